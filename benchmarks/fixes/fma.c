/* A long polynomial at one point, where each product waits for a sum. */
#include "fix.h"

KERNEL double kernel(int n, const double *coefficients, double x) {
    double value = 0;
    for (int i = 0; i < n; i++) value = value * x + coefficients[i];
    return value;
}

int main(void) {
    ARRAY(double, coefficients, 4096, 1);
    REPEAT(50000) kernel(4096, coefficients, 0.5);
}
