/* `program THREADS CHILDREN ROUNDS SECONDS`: the main thread, and each thread and child, runs every linked unit ROUNDS
   times, spread over SECONDS. Every other child executes the program anew. */
#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define LENGTH 256

typedef void Unit(double *values, long length);
extern Unit *const __start_units[], *const __stop_units[];

static long rounds, pause_microseconds;
static pthread_barrier_t everyone;

__attribute__((noinline)) static void work(void) {
    double values[LENGTH] = {0};
    for (long round = 0; round < rounds; round++) {
        for (Unit *const *unit = __start_units; unit < __stop_units; unit++) (*unit)(values, LENGTH);
        if (pause_microseconds) usleep(pause_microseconds);
    }
}

static void *work_together(void *unused) {
    pthread_barrier_wait(&everyone);
    work();
    pthread_barrier_wait(&everyone);
    return unused;
}

int main(int argc, char **argv) {
    long threads = atol(argv[1]), children = atol(argv[2]);
    rounds = atol(argv[3]);
    pause_microseconds = atol(argv[4]) * 1000000 / rounds;

    pthread_t started[threads + 1];
    pthread_barrier_init(&everyone, NULL, threads + 1);
    for (long i = 0; i < threads; i++)
        if (pthread_create(&started[i], NULL, work_together, NULL)) return 1;
    work_together(NULL);
    for (long i = 0; i < threads; i++) pthread_join(started[i], NULL);

    for (long i = 0; i < children; i++) {
        if (!fork()) {
            if (i % 2) _exit(execl(argv[0], argv[0], "0", "0", argv[3], "0", NULL));
            work();
            _exit(0);
        }
        int status;
        if (wait(&status) < 0 || status) return 1;
    }
}
