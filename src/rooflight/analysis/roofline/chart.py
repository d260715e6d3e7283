"""The geometry of a roofline chart: its axes, roof segments, dots and labels, for any canvas.

`lay_out` turns a `Roofline` into positions, and the writers in `report` only draw them. The canvas may be a page or a
terminal, which `Font.rotates` tells apart: in a terminal, everything stands on a whole character and no text is turned.

Both axes are logarithmic. So a memory roof, where rate = bandwidth * intensity, is a rising line that ends at the
highest compute roof, and a compute roof is a level line that begins at the highest memory roof.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rooflight.analysis.model.metrics import GIGA
from rooflight.analysis.model.rows import Dot
from rooflight.analysis.roofline.dots import Roofline
from rooflight.analysis.roofline.labels import Board, ChartLabel, Font, Point
from rooflight.analysis.wording import shorten, significant
from rooflight.store.machine import Roof

HEAT_SHARES = (0.20, 0.05, 0.01, 0.0)
"""The least share of the time in each class of dot, hottest first."""

UNITS = {"float": ("GFLOPS", "FLOP"), "int": ("GINTOPS", "integer operations"), "all": ("GOPS", "operations")}
NUMBERED_DOTS = 10  # So many of the hottest dots are labelled with their IDs.
MOST_DOTS = 500

_NAMED_DOTS = 3  # So many are labelled with their functions too. In a chart with at most twice as many, all are.
_GREATEST_INTENSITY = 512  # Beyond it only compute roofs matter, so such a dot is put at the right edge.
_ROOMY_DECADE = 170  # A decade that is longer than this on the canvas has labels at 2 and 5 too.
_MOST_DECADES = 6  # on either axis
_PAST_DOTS, _PAST_RIDGE = (
    2.5,
    7,
)  # The axis of intensity reaches this many times beyond each, which leaves room for labels.
_NEGLIGIBLE_WORK = 1e-3  # A dot with less than this share of the greatest dot's operations does not widen the axes.


@dataclass(frozen=True)
class Canvas:
    """The area inside the axes. x runs right and y down."""

    left: float
    top: float
    right: float
    bottom: float
    font: Font
    radii: tuple[float, float]  # of a dot with none of the time, and of the hottest


@dataclass(frozen=True)
class Tick:
    position: float
    text: str | None  # None for one without a label


@dataclass(frozen=True)
class Axis:
    """A logarithmic axis that shows the values from `low` to `high`."""

    low: float
    high: float
    start: float  # where `low` is on the canvas
    end: float

    def position(self, value: float) -> float:
        along = math.log(min(max(value, self.low), self.high) / self.low) / math.log(self.high / self.low)
        return self.start + along * (self.end - self.start)

    def ticks(self) -> list[Tick]:
        decades = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)))
        is_roomy = abs(self.end - self.start) / math.log10(self.high / self.low) > _ROOMY_DECADE
        named = (1, 2, 5) if is_roomy else (1,)
        return [
            Tick(self.position(digit * 10.0**decade), f"{digit * 10.0**decade:g}" if digit in named else None)
            for decade in decades
            for digit in range(1, 10)
            if self.low <= digit * 10.0**decade <= self.high
        ]


@dataclass(frozen=True)
class RoofSegment:
    """The part of a roof that is in view."""

    roof: Roof
    start: Point
    end: Point
    top: bool  # It is the highest memory roof or the highest compute roof.
    serial: bool  # It is a roof for one thread, in a chart for several.
    label: ChartLabel | None = None


@dataclass(frozen=True)
class DotMark:
    """A dot as it is drawn."""

    dot: Dot
    x: float
    y: float
    radius: float
    heat: int  # an index into HEAT_SHARES
    serial: bool  # It is judged by the roofs for one thread, in a chart for several.
    beyond: tuple[int, int] | None  # the direction of its true place, if that is outside the axes
    label: ChartLabel | None = None


@dataclass(frozen=True)
class LevelMark:
    """Where a numbered dot stands by its simulated traffic at a level."""

    mark: DotMark
    level: str
    x: float


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    segments: list[RoofSegment]
    marks: list[DotMark]  # the hottest first
    level_marks: list[LevelMark]


def lay_out(roofline: Roofline, canvas: Canvas, also_in_view: Sequence[Dot] = ()) -> Chart:
    """Places everything on the canvas. The axes are made wide enough for `also_in_view` too, which is not drawn."""
    dots = roofline.dots[:MOST_DOTS]
    at_levels = [(index, *each) for index, dot in enumerate(dots[:NUMBERED_DOTS]) for each in _at_levels(roofline, dot)]
    moved = [replace(dots[index], intensity=intensity) for index, _, intensity in at_levels]
    left, right, low, high = limits(roofline, [*dots, *also_in_view, *moved])
    x, y = Axis(left, right, canvas.left, canvas.right), Axis(low, high, canvas.bottom, canvas.top)
    segments = _segments(roofline.roofs, x, y, serial=False) + _segments(roofline.serial_roofs, x, y, serial=True)
    marks = [_mark(dot, dots[0].time, x, y, canvas, bool(roofline.serial_roofs)) for dot in dots]

    board = Board(canvas.left, canvas.top, canvas.right, canvas.bottom, canvas.font)
    board.lines += [[segment.start, segment.end] for segment in segments if canvas.font.rotates]
    for mark in marks[:100]:
        arrow = canvas.font.height * 0.8 if mark.dot.bound and canvas.font.rotates else 0
        board.add_dot(mark.x, mark.y, mark.radius, arrow)
    unit = UNITS[roofline.operations][0]
    segments = [_label_segment(board, segment, unit) for segment in segments]
    named = 0 if not canvas.font.rotates else len(marks) if len(marks) <= 2 * _NAMED_DOTS else _NAMED_DOTS
    # Labels with names are placed last. A leader line lets them stand further off, so the bare IDs get the near places.
    marks[named:NUMBERED_DOTS] = [_label_mark(board, mark) for mark in marks[named:NUMBERED_DOTS]]
    marks[:named] = [_label_mark(board, mark, _name(roofline, mark.dot)) for mark in marks[:named]]
    in_view = (each for each in at_levels if x.low <= each[2] <= x.high)
    return Chart(
        x, y, segments, marks, [LevelMark(marks[index], level, x.position(at)) for index, level, at in in_view]
    )


def _at_levels(roofline: Roofline, dot: Dot) -> list[tuple[str, float]]:
    """A dot's intensity at each simulated level. Only a chart by L1 traffic shows these."""
    intensities = {"L2": dot.l2_intensity, "L3": dot.l3_intensity, "DRAM": dot.dram_intensity}
    return [(level, intensity) for level, intensity in intensities.items() if intensity and roofline.level == "L1"]


def heat_of(dot: Dot) -> int:
    """The dot's class, which decides its colour, as an index into `HEAT_SHARES`."""
    return next(heat for heat, share in enumerate(HEAT_SHARES) if dot.share >= share)


def _tops(roofs: Sequence[Roof]) -> tuple[float, float]:
    """The greatest bandwidth and compute peak, in billions. Infinite where there is none."""
    memory, compute = ([roof.value / GIGA for roof in roofs if roof.kind == kind] for kind in ("memory", "compute"))
    return max(memory, default=math.inf), max(compute, default=math.inf)


def limits(roofline: Roofline, dots: Sequence[Dot]) -> tuple[float, float, float, float]:
    """The least and greatest intensity to show, and the least and greatest rate.

    The axes fit the dots, and go beyond them only as far as it takes to show a stretch of every roof.
    """
    fastest, peak = _tops(roofline.roofs)
    slowest = min((roof.value / GIGA for roof in roofline.roofs if roof.kind == "memory"), default=math.inf)
    # The ridge is the intensity at which the fastest memory roof meets the compute peak.
    ridge = peak / fastest if max(peak, fastest) < math.inf else 1.0
    # An interpreter that does a few FLOP must not squeeze the numerical loops into a corner.
    most = max(((dot.rate or 0.0) * dot.time for dot in dots), default=0.0)
    dots = [dot for dot in dots if (dot.rate or 0.0) * dot.time >= _NEGLIGIBLE_WORK * most]
    intensities = [dot.intensity for dot in dots if dot.intensity and dot.intensity <= _GREATEST_INTENSITY]
    right = max([ridge * _PAST_RIDGE, *(intensity * _PAST_DOTS for intensity in intensities)])
    if len(intensities) < len(dots):  # A dot at the right edge must stand clear of every memory roof.
        right = max(right, peak / slowest * _PAST_DOTS if peak < math.inf else 0.0)
    left = min([ridge / _PAST_RIDGE, *(intensity / _PAST_DOTS for intensity in intensities)])
    left = max(left, right / 10**_MOST_DECADES)
    rates = [dot.rate for dot in dots if dot.rate]
    peaks = [roof.value / GIGA for roof in (*roofline.roofs, *roofline.serial_roofs) if roof.kind == "compute"]
    high = max(rates + peaks, default=10.0) * 2.2
    low = min([high / 30, right * slowest / 10, *(rate / 2 for rate in rates + peaks)])
    return left, right, max(low, high / 10**_MOST_DECADES), high


def _segments(roofs: Sequence[Roof], x: Axis, y: Axis, *, serial: bool) -> list[RoofSegment]:
    bandwidth, peak = _tops(roofs)
    segments = []
    for roof in sorted(roofs, key=lambda roof: (roof.kind == "compute", -roof.value)):
        value = roof.value / GIGA
        if roof.kind == "memory":
            first, last = max(x.low, y.low / value), min(x.high, min(peak, y.high) / value)
            ends, top = ((first, first * value), (last, last * value)), value == bandwidth
        else:
            first, last = max(x.low, value / bandwidth), x.high
            ends, top = ((last, value), (first, value)), value == peak  # Its label goes on the right.
        # Of the roofs for one thread, the two highest and DRAM are enough.
        if first < last and (not serial or top or roof.level == "DRAM"):
            start, end = ((x.position(intensity), y.position(rate)) for intensity, rate in ends)
            segments.append(RoofSegment(roof, start, end, top, serial))
    return segments


def _mark(dot: Dot, longest: float, x: Axis, y: Axis, canvas: Canvas, has_serial_roofs: bool) -> DotMark:
    least, most = canvas.radii
    radius = least + (most - least) * math.sqrt(dot.time / longest)
    intensity, rate = dot.intensity or math.inf, dot.rate or 0.0
    across = min(max(x.position(intensity), canvas.left + radius), canvas.right - radius)
    down = y.position(rate) if rate >= y.low else canvas.bottom - radius
    if not canvas.font.rotates:
        across, down = across // 1 + 0.5, min(down // 1, canvas.bottom - 1) + 0.5
    return DotMark(
        dot,
        across,
        down,
        radius,
        heat=heat_of(dot),
        serial=has_serial_roofs and dot.roof_threads == 1,
        beyond=(0, 1) if rate < y.low else (1, 0) if intensity > x.high else (-1, 0) if intensity < x.low else None,
    )


def _label_segment(board: Board, segment: RoofSegment, unit: str) -> RoofSegment:
    roof = segment.roof
    name = roof.level or roof.name.removesuffix(" Peak")
    name += ", 1 thread" if segment.serial else ""
    full = f"{name}: {significant(roof.value / GIGA)} {'GB/s' if roof.level else unit}"
    label = board.along([full, name], segment.start, segment.end)
    return replace(segment, label=label)


def _name(roofline: Roofline, dot: Dot) -> str:
    return f"{dot.id} {shorten(dot.function.partition(' [')[0], 30)}{roofline.under(dot)}"


def _label_mark(board: Board, mark: DotMark, name: str | None = None) -> DotMark:
    """Labels it with its name if there is room, and else with its ID."""
    centre = mark.x, mark.y
    label = board.beside(name, centre, mark.radius) if name else None
    return replace(mark, label=label or board.beside(str(mark.dot.id), centre, mark.radius))
