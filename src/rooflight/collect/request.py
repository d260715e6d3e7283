"""What the user asked the collector to do."""

from dataclasses import dataclass
from pathlib import Path

COUNTING_ANALYSES = ("roofline", "tripcounts")


@dataclass(frozen=True)
class Request:
    analysis: str
    command: tuple[str, ...]
    project_dir: Path
    name: str | None = None
    working_dir: Path | None = None
    interval: float | None = None  # seconds between samples; None lets the sampler choose
    modules: tuple[str, ...] = ()  # count only these: file names, parts of them, or glob patterns
    exclude_modules: tuple[str, ...] = ()

    @property
    def counts(self) -> bool:
        return self.analysis in COUNTING_ANALYSES
