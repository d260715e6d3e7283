"""Loop-level time, exact FLOPs and rooflines for unmodified Linux programs."""

__version__ = "0.1.0"
DEFAULT_PROJECT = "rooflight-results"
