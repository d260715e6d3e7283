/* Starts threads and processes and takes signals all the time, so that a kill finds the collector in any state. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { N = 1000, PASSES = 100 };

__attribute__((noipa)) void axpy(double *y, const double *x) {
    for (int i = 0; i < N; i++)
        y[i] += 0.5 * x[i];
}

static void *work(void *unused) {
    double x[N] = {1}, y[N] = {0};
    for (int pass = 0; pass < PASSES; pass++)
        axpy(y, x);
    return unused;
}

static void *start_more(void *unused) {
    pthread_t thread;
    pthread_create(&thread, 0, work, 0);
    raise(SIGUSR1);
    pthread_join(thread, 0);
    return unused;
}

static void ignore(int number) { (void)number; }

/* Each round is 4 * PASSES calls. */
int main(int count, char **words) {
    signal(SIGUSR1, ignore);
    for (int round = count > 1 ? atoi(words[1]) : 1; round > 0; round--) {
        pthread_t threads[3];
        for (int i = 0; i < 3; i++)
            pthread_create(&threads[i], 0, start_more, 0);
        for (int i = 0; i < 3; i++)
            pthread_join(threads[i], 0);
        if (round % 8)
            work(0);
        else if (fork())
            wait(0);
        else
            _exit(work(0) != 0);
    }
    return 0;
}
