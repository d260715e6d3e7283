"""The tree of debugging information entries, of DWARF 2 to 5, wherever its parts are kept.

An attribute's *form* says how its value is stored: in place, or as an offset or index into another section, which may
be in another file. `Entry.get` follows all of these, so that its callers see the same values with and without split
DWARF or `dwz`. Nothing is parsed before it is asked for, and a walk steps over the subtrees that it does not want.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from rooflight.binary.cursor import Cursor
from rooflight.binary.dwarf.sections import DebugSections

# The tags and attributes that we use, by their names in the standard.
TAG_CLASS_TYPE, TAG_FORMAL_PARAMETER, TAG_STRUCTURE_TYPE = 0x02, 0x05, 0x13
TAG_INLINED_SUBROUTINE, TAG_MODULE, TAG_SUBPROGRAM, TAG_VARIABLE = 0x1D, 0x1E, 0x2E, 0x34
TAG_NAMESPACE, TAG_PARTIAL_UNIT = 0x39, 0x3C
AT_SIBLING, AT_LOCATION, AT_NAME, AT_STMT_LIST, AT_LOW_PC, AT_HIGH_PC = 0x01, 0x02, 0x03, 0x10, 0x11, 0x12
AT_COMP_DIR, AT_PRODUCER, AT_ABSTRACT_ORIGIN, AT_ARTIFICIAL = 0x1B, 0x25, 0x31, 0x34
AT_DECL_FILE, AT_DECL_LINE, AT_SPECIFICATION, AT_TYPE, AT_RANGES = 0x3A, 0x3B, 0x47, 0x49, 0x55
AT_CALL_FILE, AT_CALL_LINE, AT_LINKAGE_NAME, AT_MIPS_LINKAGE_NAME = 0x58, 0x59, 0x6E, 0x2007
AT_STR_OFFSETS_BASE, AT_ADDR_BASE, AT_RNGLISTS_BASE, AT_DWO_NAME, AT_LOCLISTS_BASE = 0x72, 0x73, 0x74, 0x76, 0x8C
AT_GNU_DWO_NAME, AT_GNU_DWO_ID, AT_GNU_RANGES_BASE, AT_GNU_ADDR_BASE = 0x2130, 0x2131, 0x2132, 0x2133

_UT_COMPILE, _UT_TYPE, _UT_SKELETON, _UT_SPLIT_COMPILE, _UT_SPLIT_TYPE = 1, 2, 4, 5, 6
_FORM_REF_ADDR, _FORM_INDIRECT, _FORM_IMPLICIT_CONST = 0x10, 0x16, 0x21
_LONGEST_REFERENCE_CHAIN = 16

# For each form: what its value is, and how that is encoded. The encoding is a number of bytes, or the name of one.
_FORMS: dict[int, tuple[str, int | str]] = {
    0x01: ("address", "address"),
    0x03: ("block", 2),
    0x04: ("block", 4),
    0x05: ("number", 2),
    0x06: ("number", 4),
    0x07: ("number", 8),
    0x08: ("string", "string"),
    0x09: ("block", "unsigned"),
    0x0A: ("block", 1),
    0x0B: ("number", 1),
    0x0C: ("number", 1),
    0x0D: ("number", "signed"),
    0x0E: ("str", "offset"),
    0x0F: ("number", "unsigned"),
    0x10: ("reference in file", "offset"),
    0x11: ("reference", 1),
    0x12: ("reference", 2),
    0x13: ("reference", 4),
    0x14: ("reference", 8),
    0x15: ("reference", "unsigned"),
    0x16: ("indirect", "unsigned"),
    0x17: ("number", "offset"),
    0x18: ("block", "unsigned"),
    0x19: ("present", 0),
    0x1A: ("string index", "unsigned"),
    0x1B: ("address index", "unsigned"),
    0x1C: ("shared reference", 4),
    0x1D: ("shared string", "offset"),
    0x1E: ("number", 16),
    0x1F: ("line_str", "offset"),
    0x20: ("type signature", 8),
    0x21: ("number", 0),
    0x22: ("list index", "unsigned"),
    0x23: ("list index", "unsigned"),
    0x24: ("shared reference", 8),
    **{0x24 + size: ("string index", size) for size in (1, 2, 3, 4)},
    **{0x28 + size: ("address index", size) for size in (1, 2, 3, 4)},
    0x1F01: ("address index", "unsigned"),
    0x1F02: ("string index", "unsigned"),
    0x1F20: ("shared reference", "offset"),
    0x1F21: ("shared string", "offset"),
}


class _Abbreviation(NamedTuple):
    """The layout that entries of one code share."""

    tag: int
    has_children: bool
    attributes: dict[int, tuple[int, int]]  # the form of each, and its value if that is implicit
    steps: list[tuple[int, int]]  # to pass an entry: so many bytes, and then a value of this form, if it is not 0


class DebugFile:
    """The units of one file. `shared` is the file into which `dwz` has moved what several files had in common."""

    def __init__(self, sections: DebugSections, shared: "DebugFile | None" = None) -> None:
        self.sections, self.shared = sections, shared
        self._units: dict[int, Unit] = {}

    def unit(self, offset: int) -> "Unit":
        if offset not in self._units:
            self._units[offset] = Unit(self, offset)
        return self._units[offset]

    def each_unit(self, skeleton: "Unit | None" = None) -> Iterator["Unit"]:
        offset = 0
        while offset < len(self.sections["info"]):
            unit = Unit(self, offset, skeleton) if skeleton else self.unit(offset)
            yield unit
            offset = unit.end

    @cached_property
    def units(self) -> list["Unit"]:
        return list(self.each_unit())

    def entry(self, offset: int) -> "Entry":
        return Entry(self.units[bisect_right(self.units, offset, key=lambda unit: unit.offset) - 1], offset)


class Unit:
    """One unit's header and entries. A split unit has its addresses and lines in the module, with its `skeleton`."""

    def __init__(self, file: DebugFile, offset: int, skeleton: "Unit | None" = None) -> None:
        self.file, self.offset, self.skeleton = file, offset, skeleton
        self.data = file.sections["info"]
        cursor = Cursor(self.data, offset)
        self.end, self.offset_size = cursor.length()
        self.version = cursor.fixed(2)
        if self.version >= 5:
            kind, self.address_size, table = cursor.fixed(1), cursor.fixed(1), cursor.fixed(self.offset_size)
        else:
            kind, table, self.address_size = _UT_COMPILE, cursor.fixed(self.offset_size), cursor.fixed(1)
        self._identity = cursor.fixed(8) if kind in (_UT_SKELETON, _UT_SPLIT_COMPILE) else None
        self._first = cursor.position + (8 + self.offset_size) * (kind in (_UT_TYPE, _UT_SPLIT_TYPE))
        self._table = table
        self._abbreviations: dict[int, _Abbreviation] = {}
        self._sizes = {"address": self.address_size, "offset": self.offset_size}

    @cached_property
    def top(self) -> "Entry":
        return Entry(self, self._first)

    @property
    def in_module(self) -> "Unit":
        """The unit that has this one's addresses, lines and folder."""
        return self.skeleton or self

    @property
    def split_identity(self) -> int | None:
        """The number that a skeleton and its split unit have in common. Other units have none."""
        return self._identity if self.version >= 5 else self.top.number(AT_GNU_DWO_ID)

    def address(self, index: int) -> int:
        unit = self.in_module
        base = unit.top.number(AT_ADDR_BASE) or unit.top.number(AT_GNU_ADDR_BASE) or 0
        return Cursor(unit.file.sections["addr"], base + index * self.address_size).fixed(self.address_size)

    def read(self, cursor: Cursor, form: int, offset_size: int | None = None) -> tuple[str, Any]:
        """The kind of a value and the value as it is stored. A line table has an `offset_size` of its own."""
        kind, encoding = _FORMS[form]
        size = offset_size if offset_size and encoding == "offset" else self._size(form)
        value = getattr(cursor, str(encoding))() if size is None else cursor.fixed(size)
        if kind == "indirect" and value != _FORM_INDIRECT:
            return self.read(cursor, value)
        return kind, cursor.take(value) if kind == "block" else value

    def resolved(self, kind: str, value: Any) -> Any:
        """What `read` gave, as a number, text, block of bytes or entry. None if it is in a file that is missing."""
        file = self.file.shared if kind.startswith("shared") else self.file
        if file is None:
            return None
        match kind:
            case "string":
                return value.decode(errors="replace")
            case "str" | "line_str" | "shared string":
                section = file.sections["line_str" if kind == "line_str" else "str"]
                return Cursor(section, value).string().decode(errors="replace")
            case "string index":
                base = self.top.number(AT_STR_OFFSETS_BASE) or (2 * self.offset_size if self.version >= 5 else 0)
                offsets = Cursor(file.sections["str_offsets"], base + value * self.offset_size)
                return self.resolved("str", offsets.fixed(self.offset_size))
            case "address index":
                return self.address(value)
            case "reference":
                return Entry(self, self.offset + value)
            case "reference in file" if self.skeleton:
                return Entry(self, value) if self.offset <= value < self.end else None
            case "reference in file" | "shared reference":
                return file.entry(value)
        return True if kind == "present" else value

    def _size(self, form: int) -> int | None:
        encoding = "address" if form == _FORM_REF_ADDR and self.version == 2 else _FORMS[form][1]
        return encoding if isinstance(encoding, int) else self._sizes.get(encoding)

    def abbreviation(self, code: int) -> _Abbreviation:
        """The table is read only as far as needed, because of most units we want just the top entry."""
        while code not in self._abbreviations:
            cursor = Cursor(self.file.sections["abbrev"], self._table)
            if not (number := cursor.unsigned()):
                raise KeyError(code)
            tag, has_children = cursor.unsigned(), bool(cursor.fixed(1))
            attributes, steps, fixed = {}, [], 0
            while (pair := (cursor.unsigned(), cursor.unsigned())) != (0, 0):
                name, form = pair
                attributes[name] = form, cursor.signed() if form == _FORM_IMPLICIT_CONST else 0
                if (size := self._size(form)) is None or _FORMS[form][0] == "block":
                    steps.append((fixed, form))
                    fixed = 0
                else:
                    fixed += size
            self._abbreviations[number] = _Abbreviation(tag, has_children, attributes, [*steps, (fixed, 0)])
            self._table = cursor.position
        return self._abbreviations[code]

    def pass_attributes(self, cursor: Cursor, abbreviation: _Abbreviation) -> None:
        for size, form in abbreviation.steps:
            cursor.position += size
            if form:
                self.read(cursor, form)


class Entry:
    """A debugging information entry: a unit, function, inlined call, variable or type."""

    __slots__ = ("_abbreviation", "_start", "_stored", "offset", "tag", "unit")

    def __init__(self, unit: Unit, offset: int) -> None:
        cursor = Cursor(unit.data, offset)
        self._abbreviation = unit.abbreviation(cursor.unsigned())
        self.unit, self.offset, self.tag, self._start = unit, offset, self._abbreviation.tag, cursor.position
        self._stored: dict[int, tuple[str, Any]] | None = None

    def __contains__(self, attribute: int) -> bool:
        return attribute in self._abbreviation.attributes

    def stored(self, attribute: int) -> tuple[str, Any]:
        """As `Unit.read` gives it. The entry must have the attribute."""
        if self._stored is None:
            cursor = Cursor(self.unit.data, self._start)
            self._stored = {
                name: ("number", implicit) if form == _FORM_IMPLICIT_CONST else self.unit.read(cursor, form)
                for name, (form, implicit) in self._abbreviation.attributes.items()
            }
        return self._stored[attribute]

    def get(self, attribute: int) -> Any:
        return self.unit.resolved(*self.stored(attribute)) if attribute in self else None

    def number(self, attribute: int) -> int | None:
        return value if isinstance(value := self.get(attribute), int) else None

    def text(self, attribute: int) -> str:
        return value if isinstance(value := self.get(attribute), str) else ""

    def origins(self) -> Iterator["Entry"]:
        """This entry, and those from which it takes the attributes that it lacks, such as a function's declaration."""
        entry = self
        for _ in range(_LONGEST_REFERENCE_CHAIN):
            yield entry
            entry = entry.get(AT_ABSTRACT_ORIGIN) or entry.get(AT_SPECIFICATION)
            if not isinstance(entry, Entry):
                return

    def below(self, descends: Callable[["Entry"], bool]) -> Iterator[tuple[int, "Entry"]]:
        """The entries under this one, each after its depth. Only those that `descends` accepts are entered."""
        unit, cursor = self.unit, Cursor(self.unit.data, self._start)
        unit.pass_attributes(cursor, self._abbreviation)
        depth, passed = int(self._abbreviation.has_children), 0  # `passed` counts the levels that are being skipped.
        while depth and cursor.position < unit.end:
            offset = cursor.position
            if not (code := cursor.unsigned()):
                depth, passed = (depth, passed - 1) if passed else (depth - 1, 0)
                continue
            unit.pass_attributes(cursor, abbreviation := unit.abbreviation(code))
            if passed:
                passed += abbreviation.has_children
                continue
            yield depth, (entry := Entry(unit, offset))
            if not abbreviation.has_children:
                continue
            if descends(entry):
                depth += 1
            elif AT_SIBLING in entry and (sibling := entry.stored(AT_SIBLING))[0] == "reference":
                cursor.position = max(cursor.position, unit.offset + sibling[1])
            else:
                passed = 1
