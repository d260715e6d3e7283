// Masked AVX-512 code: only the active lanes count.
#include <immintrin.h>
#include <stdio.h>

enum { N = 1003 };
double x[N], y[N];
long order[N];

static inline __mmask8 first(long count) { return _bzhi_u32(0xff, count < 8 ? count : 8); }

__attribute__((noipa)) void daxpy(long n, __m512d a, const double *x, double *y) {
    for (long i = 0; i < n; i += 8) {  // @daxpy
        __mmask8 inside = first(n - i);
        __m512d xs = _mm512_maskz_loadu_pd(inside, x + i), ys = _mm512_maskz_loadu_pd(inside, y + i);
        _mm512_mask_storeu_pd(y + i, inside, _mm512_mask3_fmadd_pd(a, xs, ys, inside));
    }
}

// The mask changes within the block.
__attribute__((noipa)) void halve_large(long n, double *y, __m512d limit, __m512d half) {
    for (long i = 0; i < n; i += 8) {  // @halve
        __mmask8 inside = first(n - i);
        __m512d values = _mm512_maskz_loadu_pd(inside, y + i);
        __mmask8 large = _mm512_mask_cmp_pd_mask(inside, values, limit, _CMP_GE_OQ);
        _mm512_mask_storeu_pd(y + i, large, _mm512_maskz_mul_pd(large, values, half));
    }
}

__attribute__((noipa)) void reorder(long n, const long *order, const double *x, double *y) {
    for (long i = 0; i < n; i += 8) {  // @reorder
        __mmask8 inside = first(n - i);
        __m512i indices = _mm512_maskz_loadu_epi64(inside, order + i);
        _mm512_mask_storeu_pd(y + i, inside, _mm512_mask_i64gather_pd(_mm512_setzero_pd(), inside, indices, x, 8));
    }
}

int main(void) {
    for (int i = 0; i < N; i++) x[i] = i, order[i] = N - 1 - i;
    daxpy(N, _mm512_set1_pd(2), x, y);
    halve_large(N, y, _mm512_set1_pd(1000), _mm512_set1_pd(0.5));
    reorder(N, order, y, x);
    printf("%g %g\n", x[0], x[N - 1]);
}
