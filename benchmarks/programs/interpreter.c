/* A byte-code interpreter: one indirect jump for every few instructions. */
#include "timed.h"

enum { PUSH, ADD, SUBTRACT, MULTIPLY, SWAP, COPY, DROP, REPEAT, HALT };
static unsigned char code[] = {PUSH, 3, ADD, COPY, PUSH, 5, MULTIPLY, SWAP, SUBTRACT, COPY, DROP, REPEAT, HALT};

static void prepare(void) { __asm__ volatile("" : : "r"(code) : "memory"); }

static double step(void) {
    unsigned stack[8] = {1}, *top = stack, held;
    long left = 100000;
    for (const unsigned char *next = code;;) switch (*next++) {
        case PUSH: *++top = *next++; break;
        case ADD: top--, top[0] += top[1]; break;
        case SUBTRACT: top--, top[0] -= top[1] / 2; break;
        case MULTIPLY: top--, top[0] *= top[1]; break;
        case SWAP: held = top[0], top[0] = top[-1], top[-1] = held; break;
        case COPY: top++, top[0] = top[-1]; break;
        case DROP: top--; break;
        case REPEAT: if (--left) next = code; break;
        case HALT: return *top;
    }
}
