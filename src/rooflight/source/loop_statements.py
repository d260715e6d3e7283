"""The loop statements of a source file: their extents, their clauses, their nesting and the directives on them.

    #pragma omp simd                        a directive
    for (int i = 0; i < n; i++) {           the header, with the condition `i < n` and the step `i++`
        a[i] = 0;                           the body, from brace to brace
    }

Lines and columns count from 1, and columns are bytes, as in debug information.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from tree_sitter import Node

from rooflight.binary.elf.names import is_fortran
from rooflight.source import preparing
from rooflight.source.syntax import Language, language_of, nodes_of_type, parse

LONGEST_LOST_LOOP = 500
"""How many lines are parsed again for a loop that the first parse lost."""


class Span(NamedTuple):
    """A piece of text, from its first character to its last."""

    first: int
    first_column: int
    last: int
    last_column: int

    def holds(self, line: int, column: int = 0) -> bool:
        """Whether the place is inside. Column 0 is unknown, and then the line decides."""
        if not column:
            return self.first <= line <= self.last
        return (self.first, self.first_column) <= (line, column) <= (self.last, self.last_column)


class Directive(NamedTuple):
    """A `#pragma`, `_Pragma`, `!$omp` or `!dir$` before a loop, or a Julia macro such as `@simd`."""

    line: int
    text: str  # on one line, without the marks of continuation: "#pragma omp parallel for collapse(2)"
    is_conditional: bool = False  # An `#endif` lies between it and the loop, so the build may not have it.

    @property
    def is_openmp_loop(self) -> bool:
        return bool(_OPENMP_LOOP.search(self.text))


@dataclass(frozen=True)
class Statement:
    """One loop statement. One that makes several loops, as Julia's `for i in a, j in b`, is listed once for each."""

    extent: Span
    header: Span  # `for (...)`, `do i = 1, n`, or the `do` alone of a `do ... while`
    body: Span
    condition: Span | None = None  # None for `for (;;)` and a bare `do`; a loop over a range has its range here
    step: Span | None = None  # the third clause of C's `for`
    is_range: bool = False  # whether it runs over a range or a container, so that no condition is written
    is_certain: bool = True  # False if it did not parse cleanly, or holds lines that the preprocessor may replace
    parent: int | None = None  # the index of the statement around it
    directives: tuple[Directive, ...] = ()
    node: Node | ast.stmt | None = field(default=None, compare=False, repr=False)

    @property
    def first(self) -> int:
        return self.extent.first

    @property
    def last(self) -> int:
        return self.extent.last

    @property
    def tests_last(self) -> bool:
        """Whether it is a `do ... while`, whose body runs before its condition does."""
        return self.condition is not None and self.condition > self.body

    @cached_property
    def openmp(self) -> Directive | None:
        """The OpenMP directive that shares out or vectorizes this loop."""
        return next((each for each in reversed(self.directives) if each.is_openmp_loop), None)


_OPENMP_LOOP = re.compile(r"""(pragma\W+|\$)omp\s(?!\s*end\b).*\b(for|do|loop|taskloop|simd)\b""", re.IGNORECASE)
_DIRECTIVE = re.compile(r"#\s*pragma\b|_Pragma\b|!(\$(omp|acc)|(dir|dec|gcc)\$|ocl\s)", re.IGNORECASE)
_LOOP_LINE = re.compile(r"\s*(for|while(?!.*;\s*$)|do|DO)\b")
_REPLACED = re.compile(r"\s*#\s*(if|el|endif|include)")
_COLLAPSE = re.compile(r"collapse\s*\(\s*(\d\d?)\s*\)", re.IGNORECASE)
_HIDDEN_LOOP = re.compile(
    r"(?i:omp\s+atomic)|\bstd::(\w+_(bound|element)|(find|count|copy|fill|transform)(_\w+)?|accumulate|inner_product"
    r"|reduce|for_each|iota)\s*\("
)
_LOOP_TYPES: dict[Language, tuple[str, ...]] = {
    "c": ("for_statement", "while_statement", "do_statement"),
    "cpp": ("for_statement", "while_statement", "do_statement", "for_range_loop"),
    "fortran": ("do_loop",),
    "julia": ("for_statement", "while_statement"),
}


@lru_cache(maxsize=32)  # Finalizing and then the advice read the same hot files.
def loop_statements(file: str, text: str) -> list[Statement]:
    """The loop statements in `text`, in its order, so outer ones first. The name `file` tells the language."""
    language, lines = language_of(file), [line.removesuffix("\r") for line in text.split("\n")]
    if language == "python":
        found = list(_python_loops(text))
    elif language == "julia":
        found = [each for node in _loop_nodes(language, "\n".join(lines)) for each in _julia_loops(node)]
    else:
        found = _preprocessed_loops(language, preparing.in_free_form(file, lines) if is_fortran(file) else lines)
    found.sort(key=lambda statement: statement.extent[:2])
    around: list[int] = []
    for index, statement in enumerate(found):
        while around and not _encloses(found[around[-1]], statement):
            around.pop()
        found[index] = replace(statement, parent=around[-1] if around else None)
        around.append(index)
    return found


def is_collapsed(statements: list[Statement], index: int) -> bool:
    """Whether an OpenMP `collapse` without `simd` merges the statement at `index` with others into one loop."""
    statement, depth = statements[index], 1
    while statement.openmp is None:
        if statement.parent is None:
            return False
        statement, depth = statements[statement.parent], depth + 1
    found = _COLLAPSE.search(statement.openmp.text)
    return bool(found and 2 <= int(found[1]) >= depth and "simd" not in statement.openmp.text.lower())


def is_array_statement(file: str, line: str) -> bool:
    """Whether a line has a Fortran array section such as `a(1:n)`, which makes a loop without a `do`."""
    return is_fortran(file) and bool(re.search(r"\([^()]*:[^()]*\)", line.partition("!")[0]))


def hides_a_loop(line: str) -> bool:
    """Whether a line loops without a loop statement: an atomic update, which retries, or a C++ library algorithm."""
    return bool(_HIDDEN_LOOP.search(line))


def span_of(first: Node, last: Node | None = None) -> Span:
    """The text from the start of one node to the end of another, or of the same."""
    row, column = (last or first).end_point
    # A Fortran statement may take in its line's end.
    end = (row + 1, column) if column else (row, 1 << 16)
    return Span(first.start_point[0] + 1, first.start_point[1] + 1, *end)


def _encloses(outer: Statement, inner: Statement) -> bool:
    return outer.extent == inner.extent or outer.body.holds(*inner.extent[:2])


def _loop_nodes(language: Language, text: str) -> list[Node]:
    """The nodes of the loops. One that an error before it has swallowed is parsed again, from its own line on."""
    root = parse(language, text + "\n")
    found = nodes_of_type(language, root, _LOOP_TYPES[language])
    lines, rows = text.split("\n"), {node.start_point[0] for node in found}
    for row, line in enumerate(lines if root.has_error else ()):
        if row not in rows and (word := _LOOP_LINE.match(line)):
            leaf = root.descendant_for_point_range((row, word.start(1)), (row, word.end(1)))
            if leaf is not None and leaf.type not in ("comment", "raw_string_content"):
                again = parse(language, "\n" * row + "\n".join(lines[row : row + LONGEST_LOST_LOOP]) + "\n")
                found += [
                    each
                    for each in nodes_of_type(language, again, _LOOP_TYPES[language])[:1]
                    if each.start_point[0] == row
                ]
    return found


def _preprocessed_loops(language: Language, lines: list[str]) -> list[Statement]:
    by_start: dict[tuple[int, int], list[Statement]] = {}
    for reading in preparing.readings(lines if language == "fortran" else preparing.without_loop_macros(lines)):
        for node in _loop_nodes(language, reading):
            if (start := span_of(node)[:2]) not in by_start:
                loops = _fortran_loops(node) if language == "fortran" else [_c_loop(node)]
                is_replaced = any(map(_REPLACED.match, lines[loops[0].first : loops[0].last]))
                by_start[start] = [replace(each, is_certain=not (node.has_error or is_replaced)) for each in loops]
                by_start[start][0] = replace(by_start[start][0], directives=_directives_before(lines, loops[0].extent))
    return [statement for loops in by_start.values() for statement in loops]


def _directives_before(lines: list[str], loop: Span) -> tuple[Directive, ...]:
    """The directives above a loop, with nothing between but comments, blank lines and the preprocessor's lines."""
    found: list[Directive] = []
    if before := lines[loop.first - 1].encode()[: loop.first_column - 1].decode(errors="replace").strip():
        return (Directive(loop.first, before),) if _DIRECTIVE.match(before) else ()
    end = loop.first - 1
    while end > 0:
        start = end - 1
        while start > 0 and (lines[start - 1].rstrip().endswith(("\\", "&")) or re.match(r"!\$\w{3}\S", lines[start])):
            start -= 1
        rest = (re.sub(r"^\s*!\$\w{3}\S?", "", line) for line in lines[start + 1 : end])
        text = " ".join(" ".join(line.rstrip().rstrip("\\&") for line in (lines[start], *rest)).split())
        if _DIRECTIVE.match(text):
            if re.match(r"!\$\w{3} end", text, re.IGNORECASE):
                break
            is_conditional = any(re.match(r"\s*#\s*endif", line) for line in lines[end : loop.first - 1])
            found.insert(0, Directive(start + 1, text, is_conditional))
        elif text and not text.startswith(("#", "//", "/*", "!")):
            break
        end = start
    return tuple(found)


def _c_loop(node: Node) -> Statement:
    body = node.child_by_field_name("body") or node.children[-1]
    condition = node.child_by_field_name("condition") or node.child_by_field_name("right")
    step = node.child_by_field_name("update")
    closing = next((child for child in node.children if child.type == ")"), condition)
    if condition is not None and (condition.text or b"").strip(b"() ") in (b"1", b"true"):
        condition = None
    return Statement(
        extent=span_of(node),
        header=span_of(node.children[0], None if node.type == "do_statement" else closing),
        body=span_of(body),
        condition=condition and span_of(condition),
        step=step and span_of(step),
        is_range=node.type == "for_range_loop",
        node=node,
    )


def _fortran_loops(node: Node) -> list[Statement]:
    head = next((child for child in node.children if child.type == "do_statement"), node.children[0])
    control = next((child for child in head.named_children if child.type != "statement_label_reference"), None)
    # Loops that end at one label have one last statement, and the grammar gives it to the outermost.
    ending = node
    while ending.parent is not None and any(each.type == "do_label_virtual" for each in ending.children[-1].children):
        ending = ending.parent
    extent, header = span_of(node, ending), span_of(head)
    statement = Statement(
        extent=extent,
        header=header,
        body=Span(header.last, header.last_column + 1, *extent[2:]),
        condition=control and span_of(control),
        is_range=control is not None and control.type != "while_statement",
        node=node,
    )
    return [statement] * max(len(nodes_of_type("fortran", head, ("concurrent_control",))), 1)


def _julia_loops(node: Node) -> Iterator[Statement]:
    ranges = [child for child in node.children if child.type == "for_binding"]
    clauses = ranges or [node.child_by_field_name("condition") or node.children[0]]
    extent, header = span_of(node), span_of(node, clauses[-1])
    body = Span(header.last, header.last_column + 1, *extent[2:])
    macros: list[Directive] = []
    inner = node
    while inner.parent is not None and inner.parent.type == "macro_argument_list" and inner.parent.parent is not None:
        call = inner.parent.parent
        name = (call.text or b"")[: inner.start_byte - call.start_byte].decode(errors="replace")
        macros[:0] = [Directive(call.start_point[0] + 1, each.strip()) for each in re.findall(r"\S*@[^@]*", name)]
        inner = call
    for clause in clauses:
        condition = None if clause.text == b"true" else span_of(clause)
        directives = tuple(macros) if clause == clauses[0] else ()
        yield Statement(extent, header, body, condition, None, bool(ranges), not node.has_error, None, directives, node)


def _python_loops(text: str) -> Iterator[Statement]:
    def span(first: ast.stmt | ast.expr, last: ast.stmt | ast.expr) -> Span:
        return Span(first.lineno, first.col_offset + 1, last.end_lineno or last.lineno, last.end_col_offset or 0)

    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text.removeprefix("\ufeff"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While):
            clause = node.iter if isinstance(node, ast.For) else node.test
            is_endless = isinstance(node, ast.While) and isinstance(clause, ast.Constant)
            yield Statement(
                extent=span(node, node.body[-1]),
                header=span(node, clause),
                body=span(node.body[0], node.body[-1]),
                condition=None if is_endless else span(clause, clause),
                is_range=isinstance(node, ast.For),
                node=node,
            )
