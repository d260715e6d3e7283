/* A seven-point stencil in three dimensions. With -fopenmp, its planes are shared among threads. */
#include "timed.h"

enum { N = 96 };
static double grids[2][N][N][N];

static void prepare(void) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            for (int k = 0; k < N; k++) grids[0][i][j][k] = grids[1][i][j][k] = 1 + (i * j + k) % 7;
}

KERNEL static void sweep(double (*restrict to)[N][N], double (*restrict from)[N][N], int n) {
#pragma omp parallel for
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
            for (int k = 1; k < n - 1; k++)
                to[i][j][k] = 0.4 * from[i][j][k] + 0.1 * (from[i - 1][j][k] + from[i + 1][j][k] + from[i][j - 1][k] +
                                                           from[i][j + 1][k] + from[i][j][k - 1] + from[i][j][k + 1]);
}

static double step(void) {
    static volatile int n = N;
    sweep(grids[1], grids[0], n);
    sweep(grids[0], grids[1], n);
    return grids[0][N / 2][N / 2][N / 2];
}
