"""Writes a drawing as PNG. Pillow does so in less time than matplotlib takes to load."""

import functools
import importlib.util
import io
import itertools
import math
import pathlib
from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageFont

from rooflight.analysis.labels import Point
from rooflight.plain_text import printable
from rooflight.report.drawing import HALO, Circle, Drawing, Path, Text

_SMOOTHING = 2  # Pillow's shapes have hard edges, so they are drawn larger and reduced.
_SCALE = 2 * _SMOOTHING
_DPI = 260  # The figure then spans a page's text.
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


def write(drawing: Drawing) -> bytes:
    image = Image.new("RGB", (round(drawing.width) * _SCALE, round(drawing.height) * _SCALE), "white")
    pen = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        if isinstance(shape, Text):
            _text(image, pen, shape)
        elif isinstance(shape, Circle):
            x, y, radius = (_SCALE * value for value in (shape.x, shape.y, shape.radius + shape.width / 2))
            box = (x - radius, y - radius, x + radius, y + radius)
            pen.ellipse(box, shape.fill, shape.stroke, round(shape.width * _SCALE))
        else:
            _path(pen, shape)
    content = io.BytesIO()
    image.reduce(_SMOOTHING).save(content, "png", compress_level=2, dpi=(_DPI, _DPI))
    return content.getvalue()


def _path(pen: ImageDraw.ImageDraw, path: Path) -> None:
    points = [(x * _SCALE, y * _SCALE) for x, y in path.points]
    if path.fill:
        pen.polygon(points, path.fill)
        points += points[:2]
    if path.stroke:
        for stretch in _dashed(points, *path.dashes) if path.dashes else [points]:
            pen.line(stretch, path.stroke, round(path.width * _SCALE), "curve")


def _dashed(points: list[Point], dash: float, gap: float) -> Iterator[list[Point]]:
    for (x1, y1), (x2, y2) in itertools.pairwise(points):
        length = math.dist((x1, y1), (x2, y2)) / _SCALE
        for step in range(math.ceil(length / (dash + gap))):
            start = step * (dash + gap)
            ends = (start / length, min((start + dash) / length, 1.0))
            yield [(x1 + (x2 - x1) * along, y1 + (y2 - y1) * along) for along in ends]


def _text(image: Image.Image, pen: ImageDraw.ImageDraw, text: Text) -> None:
    words, font, anchor = printable(text.text), _font(text.size, text.bold), _ANCHORS[text.anchor]
    x, y, drop = round(text.x * _SCALE), round(text.y * _SCALE), text.drop * _SCALE
    halo = round(HALO * _SCALE / 2) if text.halo else 0
    if not text.angle:
        pen.text((x, y + drop), words, text.colour, font, anchor, stroke_width=halo, stroke_fill="white")
        return
    half_width = round(font.getlength(words) / (2 if text.anchor == "middle" else 1)) + 2 * halo + _SCALE
    half_height = round(text.size * _SCALE)
    strip = Image.new("RGBA", (2 * half_width, 2 * half_height))
    ImageDraw.Draw(strip).text(
        (half_width, half_height + drop), words, text.colour, font, anchor, stroke_width=halo, stroke_fill="white"
    )
    strip = strip.rotate(-text.angle, Image.Resampling.NEAREST, expand=True)
    image.paste(strip, (x - strip.width // 2, y - strip.height // 2), strip)


@functools.cache
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    """The PDF's own, which comes with matplotlib."""
    package = importlib.util.find_spec("matplotlib")
    assert package and package.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    path = pathlib.Path(package.origin).parent / "mpl-data" / "fonts" / "ttf" / name
    return ImageFont.truetype(path, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)
