/* Region markers for Rooflight, in C and C++. There is nothing to link, and alone they do nothing.
 *
 *   rooflight_begin("solve"); ... rooflight_end("solve");
 *   ROOFLIGHT_REGION("solve");                  to the end of the enclosing block
 *   rooflight_pause(); ... rooflight_resume();
 *
 * Each is one system call on a descriptor that no file has, and leaves errno alone.
 * -DROOFLIGHT_DISABLE compiles them away.
 */
#ifndef ROOFLIGHT_H
#define ROOFLIGHT_H

#if defined(__linux__) && defined(__LP64__) && defined(__GNUC__) && !defined(ROOFLIGHT_DISABLE)

#ifdef __cplusplus
extern "C"
#else
extern
#endif
int rooflight_mark_(int, long, long, int) __asm__("posix_fadvise");

#define ROOFLIGHT_INLINE_ static __inline__ __attribute__((always_inline, unused))

ROOFLIGHT_INLINE_ const char *rooflight_say_(int kind, const char *name) {
    union { const char *text; long address; } at;
    union { unsigned long measured; long passed; } length;
    at.text = name;
    length.measured = __builtin_strlen(name);
    __asm__ __volatile__("" : : "r"(name) : "memory");
    rooflight_mark_(-0x524F4F46, at.address, length.passed, kind);
    return name;
}

ROOFLIGHT_INLINE_ void rooflight_begin(const char *name) { rooflight_say_(1, name); }
ROOFLIGHT_INLINE_ void rooflight_end(const char *name) { rooflight_say_(2, name); }
ROOFLIGHT_INLINE_ void rooflight_pause(void) { rooflight_say_(3, ""); }
ROOFLIGHT_INLINE_ void rooflight_resume(void) { rooflight_say_(4, ""); }
ROOFLIGHT_INLINE_ void rooflight_leave_(const char **name) { rooflight_end(*name); }

#define ROOFLIGHT_JOIN_(a, b) a##b
#define ROOFLIGHT_NAME_(number) ROOFLIGHT_JOIN_(rooflight_region_, number)
/* The name must last as long as the block. */
#define ROOFLIGHT_REGION(name) \
    const char *ROOFLIGHT_NAME_(__COUNTER__) __attribute__((cleanup(rooflight_leave_), unused)) = rooflight_say_(1, name)

#else

#define rooflight_begin(name) ((void)(name))
#define rooflight_end(name) ((void)(name))
#define rooflight_pause() ((void)0)
#define rooflight_resume() ((void)0)
#define ROOFLIGHT_REGION(name) ((void)(name))

#endif
#endif
