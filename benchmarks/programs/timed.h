/* The frame of each benchmark: `program STEPS` runs step() that often, and prints a result and the time taken. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define KERNEL __attribute__((noinline, noclone))

static void prepare(void);
KERNEL static double step(void);

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

int main(int argc, char **argv) {
    long steps = argc > 1 ? atol(argv[1]) : 1;
    prepare();
    double result = step(), began = now();
    for (long i = 0; i < steps; i++) {
        __asm__ volatile("" ::: "memory");
        result += step();
    }
    printf("result %.9g\nseconds %.6f\n", result, now() - began);
}
