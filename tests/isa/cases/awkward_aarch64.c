// AArch64 code that a translation could break. Each function's result is printed, and its FLOP are known.
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#define FUNCTION(name, body) \
    asm(".text\n.p2align 4\n.type " #name ", %function\n" #name ": bti c\n" body "\n.size " #name ", . - " #name)

// Literals of every size, and addresses taken from the program counter.
double literals(void);
FUNCTION(literals,
         "ldr d0, 1f; ldr s1, 2f; fcvt d1, s1; fadd d0, d0, d1; ldr q2, 3f; faddp d2, v2.2d; fadd d0, d0, d2\n"
         "ldrsw x1, 4f; ldr w2, 4f; ldr x3, 5f; ldr xzr, 5f; prfm pldl1keep, 5f; add x1, x1, x2; add x1, x1, x3\n"
         "adr x16, 5f; ldr x17, [x16]; add x1, x1, x17; scvtf d1, x1; fadd d0, d0, d1; ret\n"
         ".p2align 4; 3: .double 100, 200; 1: .double 1; 5: .quad 7; 2: .float 10; 4: .word -3");

// No register is free across a local call, an indirect jump or a return, nor are the flags.
long keeps_registers(void);
FUNCTION(keeps_registers,
         "mov x9, x30; mov x16, 1; mov x17, 20; mov x18, 300; mov x15, 4000; cmp x16, x17; bl 1f\n"
         "adr x1, 1f; blr x1; adr x30, 1f; blr x30; adr x1, 2f; br x1; brk 0\n"
         "2: bti j; cset x0, lo; add x0, x0, x16; add x0, x0, x17; add x0, x0, x18; add x0, x0, x15\n"
         "mov x16, x9; ret x16\n"
         "1: bti c; add x16, x16, 1; add x17, x17, 10; fadd d0, d0, d0; ret");

// A store between an exclusive load and its store can make the pair fail for ever.
long swap_if(long *place, long expected, long desired);
FUNCTION(swap_if,
         "1: ldaxr x3, [x0]; cmp x3, x1; b.ne 2f; stlxr w4, x2, [x0]; cbnz w4, 1b; fadd d0, d0, d0\n"
         "2: mov x0, x3; ret");

// The short branch just reaches here, and cannot once code is inserted.
long far_branch(long value);
FUNCTION(far_branch,
         "tbz x0, 0, 2f\n"
         ".rept 2700; cbz x0, 1f; fadd d0, d0, d0; 1: add x0, x0, 2; .endr\n"
         "2: ret");

// Counted by a 32-bit register that wraps, and by a pointer that only its load advances.
double odd_counters(const double *from, const double *end);
FUNCTION(odd_counters,
         "movi d0, 0; mov w2, -5\n"
         "1: fadd d0, d0, d0; add w2, w2, 1; cmp w2, 5; b.ne 1b\n"
         "2: ldr d1, [x0], 8; fadd d0, d0, d1; cmp x0, x1; b.ne 2b; ret");

long clear_block(void *block);
FUNCTION(clear_block, "dc zva, x0; mrs x0, dczid_el0; ret");

static __thread long own;
static long shared;

static void *add_up(void *step) {
    for (int done = 0; done < 500;) {
        long seen = __atomic_load_n(&shared, __ATOMIC_RELAXED);
        if (swap_if(&shared, seen, seen + 1) == seen) done++, own += (long)step;
    }
    return (void *)(own + (__builtin_thread_pointer() > (void *)pthread_self()));
}

static long rewritten(void) {
    uint32_t *code = mmap(0, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    long sum = 0;
    for (uint32_t value = 1; value <= 3; value++) {
        code[0] = 0xd2800000 | value << 5;  // mov x0, value
        code[1] = 0xd65f03c0;               // ret
        __builtin___clear_cache((char *)code, (char *)(code + 2));
        sum = 10 * sum + ((long (*)(void))code)();
    }
    return sum;
}

int main(void) {
    static const double values[] = {1, 2, 3, 4, 5, 6, 7};
    pthread_t other;
    void *theirs;
    pthread_create(&other, 0, add_up, (void *)2);
    long mine = (long)add_up((void *)3);
    pthread_join(other, &theirs);
    printf("%ld %ld %ld\n", shared, mine, (long)theirs);
    printf("%.1f %ld %ld %ld\n", literals(), keeps_registers(), far_branch(1), far_branch(2));
    printf("%g %ld %ld\n", odd_counters(values, values + 7), rewritten(), clear_block(aligned_alloc(2048, 2048)));
}
