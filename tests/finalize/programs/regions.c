/* GCC gives the exit tests of OpenMP loops the lines of their bodies. Each line marked @ is a loop. */
double a[500][500], b[500][500];

void steps(int n) {
#pragma omp parallel
    for (int t = 0; t < n; t++) { // @
#pragma omp for schedule(static, 4) // @ over chunks
        for (int i = 0; i < n; i++) { // @
#pragma omp simd
            for (int j = 0; j < n; j++) { // @
                a[i][j] += b[i][j];
                b[i][j] *= 3;
            }
        }
    }
}
void nest(int n) {
#pragma omp parallel for
    for (int i = 0; i < n; i++) // @
        for (int j = 0; j < n; j++) // @
            a[i][j] += b[j][i];
}
int main(void) {}
