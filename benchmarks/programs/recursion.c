/* Nothing but calls and returns. */
#include "timed.h"

static void prepare(void) {}

KERNEL static long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

static double step(void) {
    static volatile int n = 28;
    return fibonacci(n);
}
