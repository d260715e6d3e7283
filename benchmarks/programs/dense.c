/* A dense matrix product in tiles that stay in the caches. */
#include "timed.h"

enum { N = 384, TILE = 96 };
static double a[N * N], b[N * N], c[N * N];

static void prepare(void) {
    for (int i = 0; i < N * N; i++) a[i] = 1e-3 * (i % 11), b[i] = 1e-3 * (i % 13);
}

KERNEL static void multiply(double *restrict c, const double *a, const double *b, long n, long tile) {
    for (long k0 = 0; k0 < n; k0 += tile)
        for (long j0 = 0; j0 < n; j0 += tile)
            for (long i = 0; i < n; i++)
                for (long k = k0; k < k0 + tile; k++)
                    for (long j = j0; j < j0 + tile; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}

static double step(void) {
    static volatile long n = N, tile = TILE;
    multiply(c, a, b, n, tile);
    return c[N + 1];
}
