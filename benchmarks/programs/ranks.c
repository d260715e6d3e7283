/* Each rank does a million additions, and MPI's own start-up makes up most of its log. */
#include <mpi.h>

int main(int count, char **words) {
    MPI_Init(&count, &words);
    double sum = 0;
    for (int i = 0; i < 1000000; i++) sum += 1.5;
    MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    return MPI_Finalize();
}
