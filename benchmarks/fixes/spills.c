/* More running sums than there are registers. */
#include "fix.h"

typedef double Vector __attribute__((vector_size(VECTOR_BYTES)));
enum { SUMS = 72 };
#ifdef FIXED
enum { TOGETHER = 12 };
#else
enum { TOGETHER = SUMS };
#endif

KERNEL void kernel(int n, Vector *restrict sums, const Vector *restrict x, const Vector *restrict weights) {
    for (int first = 0; first < SUMS; first += TOGETHER) {
        Vector sum[TOGETHER];
#pragma GCC unroll 72
        for (int k = 0; k < TOGETHER; k++) sum[k] = sums[first + k];
        for (int i = 0; i < n; i++) {
#pragma GCC unroll 72
            for (int k = 0; k < TOGETHER; k++) sum[k] = sum[k] * x[i] + weights[i];
        }
#pragma GCC unroll 72
        for (int k = 0; k < TOGETHER; k++) sums[first + k] = sum[k];
    }
}

int main(void) {
    ARRAY(Vector, sums, SUMS, (Vector){} + 1);
    ARRAY(Vector, x, 128, (Vector){} + 0.5);
    ARRAY(Vector, weights, 128, (Vector){} + 1);
    REPEAT(100000) kernel(128, sums, x, weights);
}
