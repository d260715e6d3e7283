/* Small matrices times vectors, as in finite elements: inner loops of 3 to 8 trips, entered very often. */
#include "timed.h"

enum { ELEMENTS = 2000, MOST = 8 };
static int sizes[ELEMENTS];
static double matrices[ELEMENTS][MOST][MOST], in[ELEMENTS][MOST], out[ELEMENTS][MOST];

static void prepare(void) {
    for (int e = 0; e < ELEMENTS; e++) {
        sizes[e] = 3 + e / 50 % 6;
        for (int i = 0; i < MOST; i++) {
            in[e][i] = 1 + i;
            for (int j = 0; j < MOST; j++) matrices[e][i][j] = 1.0 / (1 + i + j);
        }
    }
}

static double step(void) {
    for (int e = 0; e < ELEMENTS; e++)
        for (int i = 0; i < sizes[e]; i++) {
            double sum = 0;
            for (int j = 0; j < sizes[e]; j++) sum += matrices[e][i][j] * in[e][j];
            out[e][i] = sum;
        }
    return out[sizes[0]][1];
}
