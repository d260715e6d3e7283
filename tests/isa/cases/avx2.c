// Masks held in sign bits, and string instructions. Each function also loads its return address.
#include <immintrin.h>
#include <stdio.h>

double x[8] = {1, 2, 3, 4, 5, 6, 7, 8}, y[8];
char text[1000] = "twelve bytes", copy[1000];

__attribute__((noipa)) void move_masked(double *to, const double *from, __m256i mask) {
    _mm256_maskstore_pd(to, mask, _mm256_maskload_pd(from, mask));
}

__attribute__((noipa)) __m256d gather_masked(const double *from, __m128i indices, __m256d mask) {
    return _mm256_mask_i32gather_pd(_mm256_setzero_pd(), from, indices, mask, 8);
}

__attribute__((noipa)) void copy_words(void *to, const void *from, long count) {
    asm volatile("rep movsl" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
}

__attribute__((noipa)) long scan_bytes(const char *from, long left) {
    asm volatile("repne scasb" : "+D"(from), "+c"(left) : "a"(0) : "memory", "cc");
    return left;
}

int main(void) {
    move_masked(y, x, _mm256_setr_epi64x(-1, 1, -1, -1));
    __m256d gathered = gather_masked(x, _mm_setr_epi32(7, 6, 5, 4), _mm256_setr_pd(-1, 1, -1, 1));
    copy_words(copy, text, 250);
    printf("%g %g %g %ld\n", y[1], y[2], gathered[2], scan_bytes(copy, -1));
}
