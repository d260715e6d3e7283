/* Two steps that share a kernel, and a strided sum. Its argument is only printed. */
#include <stdio.h>

#define KERNEL __attribute__((noinline, noclone))
#define N 4096

double x[N], y[N], grid[N * 4];

KERNEL void axpy(double a) {
    for (int i = 0; i < N; i++)
        y[i] += a * x[i]; // the hottest line
}

KERNEL double column_sum(void) {
    double sum = 0;
    for (int i = 0; i < N; i++)
        sum += grid[4 * i];
    return sum;
}

KERNEL double predict(int steps) {
    double sum = 0;
    for (int step = 0; step < steps; step++) {
        axpy(0.5);
        sum += column_sum();
    }
    return sum;
}

KERNEL void correct(int steps) {
    for (int step = 0; step < 12 * steps; step++)
        axpy(-0.25);
}

int main(int argc, char **argv) {
    int steps = argc > 2 ? 10 : 15000;
    double sum = predict(steps);
    correct(steps);
    printf("%s %g\n", argv[1], sum + y[0]);
}
