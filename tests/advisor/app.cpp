// A program for the lines of command-lines.txt, with loops at the places that they name. It runs for as long as the
// file `keep-running` exists.
#include <cstdio>
#include <unistd.h>
#ifdef WITH_MPI
#include <mpi.h>
#endif

const int N = 32;
double a[N][N], b[N][N], c[N][N];

#line 29 "app.cpp"
__attribute__((noinline)) void multiply() {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            for (int k = 0; k < N; k++) c[i][j] += a[i][k] * b[k][j];
}

#line 191 "app.cpp"
template <int Row> __attribute__((noinline)) void smooth() {
    for (int i = 1; i < N; i++) a[Row][i] = a[Row][i - 1] * 0.5 + 1;
    if constexpr (Row > 0) smooth<Row - 1>();
}

#line 539 "app.hpp"
__attribute__((noinline)) void scale() {
    for (int i = 0; i < N; i++) b[0][i] = 3 * a[0][i];
}

int main(int argc, char **argv) {
#ifdef WITH_MPI
    MPI_Init(&argc, &argv);
#endif
    for (int pass = 0; pass < 1500; pass++) {
        multiply();
        for (int again = 0; again < 8; again++) smooth<11>();
        scale();
    }
    while (access("keep-running", F_OK) == 0) multiply();
    printf("done with %d arguments\n", argc - 1);
#ifdef WITH_MPI
    MPI_Finalize();
#endif
}
