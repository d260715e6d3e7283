/* Loops of many shapes. A marked line is a loop statement: @ entries, source iterations, FLOP. */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#ifdef __clang__
#define KERNEL __attribute__((noinline))
#else
#define KERNEL __attribute__((noipa))
#endif
#define EACH(i, n) for (int i = 0; i < (n); i++)
enum { N = 203 };
double a[N], b[N], c[N], m[N][N];
int code[N];

KERNEL void lengths(int n, double *x, const double *y) {
    for (int i = 0; i < n; i++) // @ 3 272 272
        x[i] += y[i];
}
KERNEL void unswitched(int n, int which, double *restrict x) {
    for (int i = 0; i < n; i++) { // @ 2 406 406
        if (which)
            x[i] = b[i] * 3;
        else
            x[i] = c[i] + 1;
    }
}
KERNEL double skipping(int n) {
    double sum = 0;
    for (int i = 0; i < n; i++) { // @ 1 203 135
        if (code[i] == 0)
            continue;
        sum += a[i];
    }
    return sum;
}
KERNEL double sparse(int n) {
    double sum = 0;
    for (int i = 0; i < n; i++) // @ 1 203 0
        for (int k = 0; k <= code[i]; k++) // @ 203 405 405
            sum += m[i][k];
    return sum;
}
KERNEL void nest(int n) {
    for (int i = 1; i < n; i++) { // @ 1 202 0
        for (int j = 0; j < n; j++) { // @ 202 41006 41006
            m[i][j] = m[i - 1][j] * 0.5;
        }
    }
}
KERNEL int halving(double x) {
    int steps = 0;
    while (x > 1) { // @ 1 20 20
        x *= 0.5;
        steps++;
    }
    return steps;
}
KERNEL double bottom(int n, double x) {
    do { // @ 1 203 203
        x *= 0.99;
    } while (--n);
    return x;
}
KERNEL double both(int n, double x) {
    int i = 0;
    while (i < n && code[i] < 9) { // @ 1 203 203
        x += a[i];
        i++;
    }
    return x;
}
KERNEL double guarded(int n, double x) {
    for (int i = 0; i < n; i++) { // @ 1 203 203
        if (code[i] > 5)
            abort();
        x += b[i];
    }
    return x;
}
KERNEL double switches(int n, double x) {
    switch (n % 7) {
        case 0: x += 1.5; break;
        case 1: x *= 2.5; break;
        case 2: x -= a[0]; break;
        case 3: x /= 4.5; break;
        case 4: x += b[0]; break;
        case 5: x *= c[0]; break;
    }
    for (int i = 0; i < n; i++) { // @ 1 203 203
        switch (code[i] + i % 4) {
            case 0: x += 1.25; break;
            case 1: x *= 0.5; break;
            case 2: x -= a[i]; break;
            case 3: x /= 1.7; break;
            case 4: x += b[i]; break;
            case 5: x *= c[i]; break;
        }
    }
    return x;
}
KERNEL void by_macro(int n) {
    for (int i = 0; i < n; i++) { // @ 1 203 0
        EACH(j, n) { // @ 203 41209 41209
            m[i][j] += a[j];
        }
    }
}
KERNEL void two(int n) {
    for (int i = 0; i < n; i++) // @ 1 203 203
        a[i] = b[i] + 2;
    for (int i = 0; i < n; i++) // @ 1 203 203
        c[i] = a[n - 1 - i] * 0.25;
}

int main(void) {
    for (int i = 0; i < N; i++) a[i] = b[i] = c[i] = 1, code[i] = i % 3;
    lengths(N, a, b), lengths(64, a, b), lengths(5, a + 1, a);
    unswitched(N, 0, a), unswitched(N, 1, a), nest(N), by_macro(N), two(N);
    printf("%g %g %d %g\n", skipping(N), sparse(N), halving(1 << 20), bottom(N, 1));
    printf("%g %g %g\n", both(N, 0), guarded(N, 0), switches(N, 1));
}
