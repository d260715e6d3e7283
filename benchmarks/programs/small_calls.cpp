// A loop over small functions that are not inlined, as when they live in another file.
#include <vector>

#include "timed.h"

struct Vector { double x, y, z; };

__attribute__((noipa)) static Vector operator+(const Vector &a, const Vector &b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__attribute__((noipa)) static Vector operator*(double s, const Vector &a) { return {s * a.x, s * a.y, s * a.z}; }
__attribute__((noipa)) static double dot(const Vector &a, const Vector &b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static std::vector<Vector> positions, velocities;

static void prepare() {
    positions.assign(10000, {0, 0, 0});
    velocities.assign(10000, {1, 2, 3});
}

static double step() {
    double energy = 0;
    for (size_t i = 0; i < positions.size(); i++) {
        positions[i] = positions[i] + 1e-3 * velocities[i];
        energy += dot(velocities[i], velocities[i]);
    }
    return energy + positions[0].x;
}
