// Predicated SVE code, whose counts must not depend on the vector length.
#include <arm_sve.h>
#include <stdio.h>

enum { N = 1003 };
double x[N], y[N];
long order[N];

__attribute__((noipa)) void daxpy(long n, double a, const double *restrict x, double *restrict y) {
    for (long i = 0; i < n; i += svcntd()) {  // @daxpy
        svbool_t inside = svwhilelt_b64(i, n);
        svst1(inside, y + i, svmla_m(inside, svld1(inside, y + i), svld1(inside, x + i), a));
    }
}

// Counted by a register whose step is the vector length.
__attribute__((noipa)) void double_all(long n, double *y) {
    long i = 0;
    asm volatile("whilelo p0.d, %0, %1\n"
                 "1: ld1d z0.d, p0/z, [%2, %0, lsl 3]; fadd z0.d, p0/m, z0.d, z0.d; st1d z0.d, p0, [%2, %0, lsl 3]\n"
                 "incd %0; whilelo p0.d, %0, %1; b.any 1b"
                 : "+r"(i) : "r"(n), "r"(y) : "z0", "p0", "cc", "memory");
}

// Its arguments are live when it is first translated, and the request for that is a system call.
__attribute__((noipa)) static double sum_through(svbool_t some, svfloat64_t values) { return svadda(some, 0, values); }
double (*volatile summing)(svbool_t, svfloat64_t) = sum_through;

// The predicate changes within the block.
__attribute__((noipa)) void halve_large(long n, double *y) {
    for (long i = 0; i < n; i += svcntd()) {  // @halve
        svbool_t inside = svwhilelt_b64(i, n);
        svfloat64_t values = svld1(inside, y + i);
        svbool_t large = svcmpge(inside, values, 1000.0);
        svst1(large, y + i, svmul_z(large, values, 0.5));
    }
}

__attribute__((noipa)) void reorder(long n, const long *restrict order, const double *restrict x, double *restrict y) {
    for (long i = 0; i < n; i += svcntd()) {  // @reorder
        svbool_t inside = svwhilelt_b64(i, n);
        svst1(inside, y + i, svld1_gather_index(inside, x, svld1(inside, order + i)));
    }
}

int main(void) {
    for (int i = 0; i < N; i++) x[i] = i, order[i] = N - 1 - i;
    daxpy(N, 2.0, x, y);
    halve_large(N, y);
    reorder(N, order, y, x);
    double_all(N, x);
    double sum = summing(svcmpgt(svptrue_b64(), svindex_s64(0, 1), 0), svld1(svptrue_b64(), x));
    printf("%g %g %g %ld\n", x[0], x[N - 1], sum, svcntb());
}
