/* All-pairs forces with a cut-off, so the inner loop has a branch, a square root and a division. */
#include <math.h>

#include "timed.h"

enum { N = 1500 };
static struct body { double x, y, z, fx, fy, fz; } bodies[N];

static void prepare(void) {
    for (int i = 0; i < N; i++) bodies[i] = (struct body){i % 11, i / 11 % 11, i / 121, 0, 0, 0};
}

static double step(void) {
    for (int i = 0; i < N; i++) {
        double fx = 0, fy = 0, fz = 0;
        for (int j = 0; j < N; j++) {
            double dx = bodies[j].x - bodies[i].x, dy = bodies[j].y - bodies[i].y, dz = bodies[j].z - bodies[i].z;
            double squared = dx * dx + dy * dy + dz * dz;
            if (j == i || squared > 90) continue;
            double pull = 1 / (squared * sqrt(squared));
            fx += pull * dx, fy += pull * dy, fz += pull * dz;
        }
        bodies[i].fx = fx, bodies[i].fy = fy, bodies[i].fz = fz;
    }
    return bodies[0].fx;
}
