"""A result in a Jupyter notebook: its chart, or the whole page."""

from dataclasses import dataclass
from html import escape

from rooflight.analysis.result import Result
from rooflight.gui import standalone
from rooflight.report import formats, kinds
from rooflight.report.document import Options


def chart(result: Result) -> str | None:
    """The roofline as SVG, which shows even in a notebook that runs no scripts. A result without counts has none."""
    if result.sources.counts is None:
        return None
    return str(formats.render(kinds.build("roofline", result, Options()), "svg"))


@dataclass(frozen=True)
class Page:
    """Shows as the whole page, in a frame that cannot reach the notebook."""

    result: Result
    with_sources: bool = False
    height: int = 720

    def _repr_html_(self) -> str:
        content = standalone.write(
            self.result, with_sources=self.with_sources, with_timeline=True, view={"view": "survey"}
        )
        return (
            f'<iframe sandbox="allow-scripts allow-downloads" style="width: 100%; border: 0" height="{self.height:d}"'
            f' title="Rooflight" srcdoc="{escape(content)}"></iframe>'
        )
