/* A set-up without FLOP, and then a main loop. Each takes its time by the CPU's clock, so that both have intervals. */
#include <time.h>

#define KERNEL __attribute__((noinline, noclone))
#define N 100000

unsigned keys[N];
double x[N];

KERNEL void assemble(void) {
    for (int i = 1; i < N; i++)
        keys[i] = keys[i - 1] * 31 + i;
}

KERNEL void relax(void) {
    for (int i = 1; i < N; i++)
        x[i] = 0.5 * x[i - 1] + 1;
}

int main(void) {
    while (clock() < CLOCKS_PER_SEC * 7 / 10)
        assemble();
    while (clock() < CLOCKS_PER_SEC * 16 / 10)
        relax();
}
