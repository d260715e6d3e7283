"""Queries about a row's machine instructions. A result keeps them only for the rows that matter (docs/results.md)."""

from typing import NamedTuple

from rooflight.store.results.queries.reader import SubjectQueries
from rooflight.store.results.tables import MixRecord

_GROUP = (
    "part, category, data_type, lanes, loads, stores, access, stride, source_stride, carries, operator, link, callee"
)

# Each case says how many scalar instructions would replace one instruction's executions. In their order:
#  - A part that is not vectorized stays as it is.
#  - Moving lanes about would not be needed, unless the instruction also reads or writes memory.
#  - Arithmetic takes one instruction for each FLOP, or for two if it is an FMA. Lanes that a mask turned off did none.
#  - A vector load or store takes one for each element that it moved.
#  - Any other vector instruction takes one for each lane.
#  - A scalar access to memory, and scalar code outside the loop proper, stay as they are.
#  - What is left is the loop's control, which would run once for each element.
_VECTOR_WORK = """
    SELECT total(count) AS executed, total(CASE
        WHEN NOT vectorized THEN count
        WHEN category IN ('shuffle', 'mask', 'nop') THEN count * (bytes_loaded + bytes_stored > 0)
        WHEN flop > 0 THEN flop / (1.0 + (category = 'fma'))
        WHEN instructions.lanes > 1 AND category IN ('load', 'store')
            THEN 1.0 * (bytes_loaded + bytes_stored) * parts.lanes / vector_bytes
        WHEN instructions.lanes > 1 THEN count * min(instructions.lanes, parts.lanes)
        WHEN bytes_loaded + bytes_stored > 0 OR NOT is_loop THEN count
        ELSE count * parts.lanes END) AS as_scalar
    FROM instructions JOIN instruction_figures ON instruction = id JOIN parts USING (row, part)
    WHERE row = ? AND count > 0"""


class MeasuredInstruction(NamedTuple):
    """An instruction with its file's path and its figures, which are None if it has no record of them."""

    part: int
    address: int
    text: str | None
    file: str | None
    line: int | None
    category: str
    extension: str | None
    data_type: str | None
    lanes: int
    samples: int | None
    time: float | None
    executions: int | None
    flop: int | None
    intop: int | None
    bytes_loaded: int | None
    bytes_stored: int | None


class InstructionGroup(NamedTuple):
    """The instructions of one part that agree in the fields from `category` to `callee`.

    The tables `instructions` and `instruction_flow` describe those fields. The rest are taken over the group.
    """

    part: int
    category: str
    data_type: str | None
    lanes: int
    loads: int
    stores: int
    access: str | None
    stride: int | None
    source_stride: float | None
    carries: str | None
    operator: str | None
    link: str | None
    callee: str | None
    line: int | None  # the lowest
    instructions: int
    runs: int  # executions; without counts, each instruction is taken to have one
    bytes: float
    used: int
    fetched: int
    written: int


class VectorWork(NamedTuple):
    """How many instructions a loop executed, and how many a scalar loop would have executed in its place."""

    executed: float
    as_scalar: float


class UnknownInFunction(NamedTuple):
    """An instruction whose work Rooflight does not know, with the row and function that executed it."""

    row: int
    function: str
    address: int
    text: str | None
    executions: int


class InstructionQueries(SubjectQueries):
    def of_row(self, row: int) -> list[MeasuredInstruction]:
        """The row's own, without those of the loops inside it."""
        self._read.supply_details(row)
        return self._read.records(
            MeasuredInstruction,
            "SELECT part, address, instructions.text, files.path AS file, line, category, extension, data_type, lanes,"
            " samples, time, count AS executions, flop, intop, bytes_loaded, bytes_stored FROM instructions"
            " LEFT JOIN instruction_figures ON instruction = instructions.id LEFT JOIN files ON files.id = file"
            " WHERE row = ?",
            row,
        )

    def groups(self, row: int) -> list[InstructionGroup]:
        """What a hot row executed, with like instructions taken together."""
        self._read.supply_details(row)
        return self._read.records(
            InstructionGroup,
            f"SELECT {_GROUP}, min(line) AS line, count(*) AS instructions, sum(runs) AS runs,"
            " total(bytes_loaded + bytes_stored) AS bytes,"
            " sum(runs * used) AS used, sum(runs * fetched) AS fetched, sum(runs * written) AS written"
            " FROM (SELECT *, coalesce(count, 1) AS runs FROM instructions"
            " JOIN instruction_flow ON instruction_flow.instruction = id"
            " LEFT JOIN instruction_figures ON instruction_figures.instruction = id WHERE row = ?)"
            f" WHERE runs > 0 GROUP BY {_GROUP}",
            row,
        )

    def vector_work(self, row: int) -> VectorWork:
        """Both numbers are 0 if the loop's instructions were not kept, or not counted."""
        self._read.supply_details(row)
        return self._read.records(VectorWork, _VECTOR_WORK, row)[0]

    def mix(self, row: int) -> list[MixRecord]:
        """The classes of instruction that a row executed, the most frequent first."""
        self._read.supply_details(row)
        return self._read.records(MixRecord, "SELECT * FROM mix WHERE row = ? ORDER BY count DESC", row)

    def mix_of_all_rows(self) -> list[MixRecord]:
        self._read.supply_details(None)
        return self._read.records(MixRecord, "SELECT * FROM mix")

    def unknown(self) -> list[UnknownInFunction]:
        """The most frequent first."""
        return self._read.records(
            UnknownInFunction,
            "SELECT row, function, unknown.address, text, count AS executions FROM unknown_instructions AS unknown"
            " JOIN rows ON id = row ORDER BY count DESC",
        )
