/* Iterations of the logistic map, one starting point after another. */
#include "fix.h"

#ifdef FIXED
enum { TOGETHER = 8 };
#else
enum { TOGETHER = 1 };
#endif

KERNEL void kernel(int n, int steps, double *x) {
    for (int i = 0; i < n; i += TOGETHER) {
        double v[TOGETHER];
        for (int k = 0; k < TOGETHER; k++) v[k] = x[i + k];
        for (int step = 0; step < steps; step++)
            for (int k = 0; k < TOGETHER; k++) v[k] = 3.7 * v[k] * (1 - v[k]);
        for (int k = 0; k < TOGETHER; k++) x[i + k] = v[k];
    }
}

int main(void) {
    ARRAY(double, x, 1024, 0.1 + i * 1e-4);
    kernel(1024, 150000, x);
}
