// A marked line is a loop: @ entries, source iterations, FLOP.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <stdexcept>
#include <vector>
#define KERNEL __attribute__((noinline))
using Vector = std::vector<double>;

struct Field {
    Vector values;
    double &at(int i) { return values[i]; }
    void relax(int i) {
        at(i) = at(i) * 0.5;
    }
};
KERNEL void ranged(Vector &x) {
    for (double &value : x) // @ 1 1001 1001
        value *= 1.5;
}
KERNEL void algorithm(Vector &x) {
    std::transform(x.begin(), x.end(), x.begin(), [](double value) { // @ 1 1001 1001
        return value + 2;
    });
}
KERNEL double total(const Vector &x) {
    return std::accumulate(x.begin(), x.end(), 0.0); // @ 1 1001 1001
}
KERNEL void region(Field &field, int n) {
#pragma omp parallel for num_threads(1)
    for (int i = 0; i < n; i++) { // @ 1 1001 1001
        field.relax(i);
    }
}
KERNEL double checked(const Vector &x, int n) {
    double sum = 0;
    for (int i = 0; i < n; i++) { // @ 1 1001 1001
        if (x.at(i) < 0)
            throw std::runtime_error("negative");
        sum += x[i];
    }
    return sum;
}
int main(int count, char **) {
    int n = 1000 + count;
    Field field{Vector(n, 1)};
    ranged(field.values), algorithm(field.values), region(field, n);
    std::printf("%g %g\n", total(field.values), checked(field.values, n));
}
