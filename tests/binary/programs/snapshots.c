/* Interrupts itself at random, and writes its registers and stack beside the callers that libgcc finds. */
#define _GNU_SOURCE
#include <execinfo.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

#define KEEP __attribute__((noinline))
static volatile int taken;
static volatile double sink;
static char *stack_top;
static int output;

/* With signed return addresses, libgcc itself crashes at a few instructions. Those snapshots are left out. */
static sigjmp_buf before_backtrace;
static void crashed(int number) { siglongjmp(before_backtrace, 1); }

static void snapshot(int number, siginfo_t *info, void *pointer) {
    mcontext_t *saved = &((ucontext_t *)pointer)->uc_mcontext;
    struct { uint64_t columns[33], depth, size; void *frames[64]; } head = {0};
#ifdef __x86_64__
    static const int order[] = {REG_RAX, REG_RDX, REG_RCX, REG_RBX, REG_RSI, REG_RDI, REG_RBP, REG_RSP, REG_R8,
                                REG_R9, REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15, REG_RIP};
    for (int i = 0; i < 17; i++) head.columns[i] = saved->gregs[order[i]];
    char *sp = (char *)head.columns[7];
#else
    memcpy(head.columns, saved->regs, sizeof head.columns);
    char *sp = (char *)saved->sp;
#endif
    if (sigsetjmp(before_backtrace, 1)) return;
    head.depth = backtrace(head.frames, 64);
    head.size = stack_top - sp;
    if (write(output, &head, sizeof head) < 0 || write(output, sp, head.size) < 0) abort();
    taken++;
}

KEEP void leaf(int n) { for (int i = 0; i < n; i++) sink += i; }
KEEP void realigned(int n) {
    double block[64] __attribute__((aligned(64))), growing[n];
    __asm__ volatile("" : : "r"(block), "r"(growing) : "memory");
    leaf(n);
    sink += block[1];
}
KEEP void left(void) { leaf(200); sink += 1; }
KEEP void right(void) { leaf(200); sink += 2; }
KEEP int recurse(int depth) { if (depth) sink += recurse(depth - 1); else leaf(200); return sink; }
KEEP int compare(const void *a, const void *b) { leaf(5); return strcmp(a, b); }
KEEP void handler(int number) { leaf(20000); sink += 3; }

int main(int count, char **words) {
    void *warm[1];
    backtrace(warm, 1);
    stack_top = (char *)words;
    output = creat("snapshots.bin", 0600);
    signal(SIGUSR1, handler), signal(SIGSEGV, crashed);
    sigaction(SIGALRM, &(struct sigaction){.sa_sigaction = snapshot, .sa_flags = SA_SIGINFO}, 0);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 997}, {0, 997}}, 0);
    for (int pass = 0; taken < 600; pass++) {
        char names[][4] = {"d", "a", "c", "e", "b", "g", "f"};
        left(), right(), realigned(100 + pass % 7), recurse(pass % 9);
        qsort(names, 7, 4, compare);
        if (pass % 100 == 0) raise(SIGUSR1);
    }
    setitimer(ITIMER_REAL, &(struct itimerval){0}, 0);
    char text[65536];
    return write(1, text, read(open("/proc/self/maps", O_RDONLY), text, sizeof text)) < 0;
}
