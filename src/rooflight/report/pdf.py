"""Writes a drawing as PDF, through matplotlib."""

import io
import logging
import math
import warnings

from rooflight.plain_text import printable
from rooflight.report.drawing import HALO, Circle, Drawing, Text

_POINTS_EACH_INCH = 72
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def write(drawing: Drawing) -> bytes:
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # It complains of a read-only home, and works.
    import matplotlib
    from matplotlib import patches, patheffects
    from matplotlib.figure import Figure
    from matplotlib.transforms import Affine2D

    # The user's own style must not change the drawing, nor hand names to TeX. Publishers refuse Type 3 fonts.
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update({"pdf.fonttype": 42, "text.parse_math": False, "lines.scale_dashes": False})
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure((drawing.width / _POINTS_EACH_INCH, drawing.height / _POINTS_EACH_INCH))
        place = Affine2D().scale(1 / drawing.width, -1 / drawing.height).translate(0, 1) + figure.transFigure
        for order, shape in enumerate(drawing.shapes):
            if isinstance(shape, Text):
                turn = math.radians(shape.angle)
                for halo in (True, False) if shape.halo else (False,):
                    figure.text(
                        shape.x - shape.drop * math.sin(turn),
                        shape.y + shape.drop * math.cos(turn),
                        printable(shape.text),
                        size=shape.size,
                        color=shape.colour,
                        weight="bold" if shape.bold else "normal",
                        horizontalalignment=_ALIGNMENTS[shape.anchor],
                        rotation=-shape.angle,
                        rotation_mode="anchor",
                        path_effects=[patheffects.Stroke(linewidth=HALO, foreground="white")] if halo else [],
                        transform=place,
                        zorder=order,
                    )
                continue
            patch: patches.Patch
            if isinstance(shape, Circle):
                patch = patches.Circle((shape.x, shape.y), shape.radius)
            else:
                dashes = (0, shape.dashes) if shape.dashes else "solid"
                patch = patches.Polygon(shape.points, closed=bool(shape.fill), linestyle=dashes, joinstyle="round")
            patch.set_facecolor(shape.fill or "none")
            patch.set_edgecolor(shape.stroke or "none")
            patch.set_linewidth(shape.width)
            patch.set_zorder(order)
            patch.set_transform(place)
            figure.add_artist(patch)
        content = io.BytesIO()
        figure.savefig(content, format="pdf", metadata={"Title": printable(drawing.title)})
    return content.getvalue()
