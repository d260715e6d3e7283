/* Prints the core's highest clock rate in Hz. Each addition waits one cycle for the one before. */
#include <stdio.h>
#include <time.h>

int main(void) {
    double best = 0;
    for (int window = 0; window < 1000; window++) {
        struct timespec began, ended;
        long sum = 0, one = 1;
        __asm__ volatile("" : "+r"(one));
        clock_gettime(CLOCK_MONOTONIC, &began);
#pragma GCC unroll 20
        for (int i = 0; i < 2000000; i++) {
            sum += one;
            __asm__ volatile("" : "+r"(sum));
        }
        clock_gettime(CLOCK_MONOTONIC, &ended);
        double rate = sum / (ended.tv_sec - began.tv_sec + 1e-9 * (ended.tv_nsec - began.tv_nsec));
        if (rate > best) best = rate;
    }
    printf("%.0f\n", best);
}
