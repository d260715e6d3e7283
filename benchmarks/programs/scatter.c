/* Particles deposited on a grid: an innermost loop whose stores go through an index. */
#include "timed.h"

enum { PARTICLES = 2000000, CELLS = 100000 };
static int cell[PARTICLES];
static double offset[PARTICLES], density[CELLS + 1];

static void prepare(void) {
    for (unsigned i = 0; i < PARTICLES; i++) cell[i] = (i / 20 + i * 2654435761u % 512) % CELLS, offset[i] = i % 7 / 7.0;
}

static double step(void) {
    for (long i = 0; i < PARTICLES; i++) {
        density[cell[i]] += 1 - offset[i];
        density[cell[i] + 1] += offset[i];
    }
    return density[99];
}
