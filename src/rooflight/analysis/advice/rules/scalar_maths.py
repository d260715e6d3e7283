"""A loop calls a maths function for one element at a time."""

from rooflight.analysis.advice import scalar_loops as scalar
from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.rows import LOW, MEDIUM
from rooflight.analysis.advice.subject import Estimate, Subject
from rooflight.analysis.advice.toolchain import CLANG, INTEL


def check(subject: Subject) -> Idea | None:
    if not subject.is_tunable or not (names := scalar.maths_functions(subject)):
        return None
    row, toolchain = subject.row, subject.toolchain
    is_single = all(name.endswith("f") and name != "erf" for name in names)
    lanes = subject.lanes * (2 if is_single and "float32" not in row.data_types else 1)
    before = subject.time_with_calls
    action = toolchain.words(
        {
            INTEL: "Build with -fp-model=fast or -fimf-use-svml, so that SVML's vector functions are called.",
            CLANG: "Build with -O3 -ffast-math -fveclib=libmvec, so that glibc's vector functions are called.",
        }.get(toolchain.compiler or "", "Build with -O3 -ffast-math, so that glibc's vector functions are called."),
        julia="Put LoopVectorization's `@turbo` before the loop, which calls vector functions.",
        numba="Install Intel's SVML (intel-cmplr-lib-rt) and add `fastmath=True`, or call NumPy on whole arrays.",
    )
    in_callees = 1 - row.self_time / (row.total_time or 1)
    # A vector function does a scalar one's work for each lane; at worst it takes every path of it, in twice the time.
    estimate = Estimate(before, before / lanes, min(2 * before / lanes, before) if subject.is_counted else before)
    return Idea(
        problem="scalar maths functions",
        evidence=f"It calls {', '.join(names)} for one element at a time{scalar.lines_of(scalar.calls(subject))}. "
        f"Calls take {in_callees:.0%} of its time.",
        action=f"{action} They may differ in the last bits.",
        estimate=estimate,
        confidence=LOW if scalar.carrying(subject, "recurrence") else MEDIUM,
        also=tuple(subject.times_below),
    )
