/* Several passes over arrays that fit only into the last cache. */
#include "fix.h"

enum { N = 1 << 20, PASSES = 64 };
#ifdef FIXED
enum { BLOCK = 2 << 10 };
#else
enum { BLOCK = N };
#endif

KERNEL void kernel(int n, int block, int passes, float *restrict y, const float *restrict x, const float *weights) {
    for (int start = 0; start < n; start += block)
        for (int pass = 0; pass < passes; pass++) {
            float weight = weights[pass];
            for (int i = start; i < start + block; i++) y[i] += weight * x[i];
        }
}

int main(void) {
    ARRAY(float, x, N, 1);
    ARRAY(float, y, N, 0);
    ARRAY(float, weights, PASSES, i);
    REPEAT(100) kernel(N, BLOCK, PASSES, y, x, weights);
}
