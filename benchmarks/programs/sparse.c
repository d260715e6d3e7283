/* A sparse matrix-vector product in compressed rows, with 5 to 27 entries in a row. */
#include "timed.h"

enum { ROWS = 100000, MOST = 27 };
static int starts[ROWS + 1], columns[ROWS * MOST];
static double values[ROWS * MOST], x[ROWS], y[ROWS];

static void prepare(void) {
    int entry = 0;
    for (int row = 0; row < ROWS; row++) {
        int length = row % 16 ? MOST : 5 + row / 16 % 22;
        for (int k = 0; k < length; k++, entry++) {
            columns[entry] = (row + k % 3 + k / 3 % 3 * 46 + k / 9 * 2116) % ROWS;
            values[entry] = 1.0 / (1 + k);
        }
        starts[row + 1] = entry;
        x[row] = row % 5;
    }
}

static double step(void) {
    for (int row = 0; row < ROWS; row++) {
        double sum = 0;
        for (int entry = starts[row]; entry < starts[row + 1]; entry++) sum += values[entry] * x[columns[entry]];
        y[row] = sum;
    }
    return y[starts[1]];
}
