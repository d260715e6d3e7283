/* Matrix products whose rows are a power of two apart, which is the hardest case for a sample of the cache sets. */
#include "timed.h"

enum { N = 512, TILE = 64 };
static double a[N * N], b[N * N], c[N * N];

static void prepare(void) {
    for (int i = 0; i < N * N; i++) a[i] = 1e-3 * (i % 11), b[i] = 1e-3 * (i % 13);
}

KERNEL static void naive(double *restrict c, const double *a, const double *b, long n) {
    for (long i = 0; i < n; i++)
        for (long j = 0; j < n; j++) {
            double sum = 0;
            for (long k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + j];
            c[i * n + j] = sum;
        }
}

KERNEL static void blocked(double *restrict c, const double *a, const double *b, long n, long tile) {
    for (long i0 = 0; i0 < n; i0 += tile)
        for (long k0 = 0; k0 < n; k0 += tile)
            for (long j0 = 0; j0 < n; j0 += tile)
                for (long i = i0; i < i0 + tile; i++)
                    for (long k = k0; k < k0 + tile; k++)
                        for (long j = j0; j < j0 + tile; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
}

static double step(void) {
    static volatile long n = N, tile = TILE;
    naive(c, a, b, n);
    for (int pass = 0; pass < 4; pass++) blocked(c, a, b, n, tile);
    return c[N + 1];
}
