/* Set-up, then a solver in two threads. Each takes a fixed CPU time, and the program prints its FLOP. */
#include <stdio.h>
#include <time.h>

#define LENGTH 20000
#define KERNEL(name, update)                            \
    __attribute__((noipa)) long name(double *values) {  \
        for (int i = 0; i < LENGTH; i++) update;        \
        return LENGTH;                                  \
    }

KERNEL(assemble, values[i] += 1)
KERNEL(product, values[i] *= 1.0000001)
KERNEL(update, values[i] -= 0.5)

static double used(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}

int main(void) {
    static double values[LENGTH];
    long assembled = 0, multiplied = 0;
    for (double end = used() + 0.3; used() < end;)
        for (int round = 0; round < 50; round++) assembled += assemble(values);
    /* Checkpoints come by the clock, and at least one falls in here. */
    nanosleep(&(struct timespec){0, 600000000}, NULL);
    #pragma omp parallel num_threads(2) reduction(+ : multiplied)
    {
        double own[LENGTH] = {0};
        for (double end = used() + 0.5; used() < end;)
            for (int round = 0; round < 50; round++) multiplied += product(own), update(own);
    }
    printf("%ld %ld\n", assembled, multiplied);
}
