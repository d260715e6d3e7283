"""Loop-level time, exact FLOPs and rooflines for unmodified Linux programs."""
