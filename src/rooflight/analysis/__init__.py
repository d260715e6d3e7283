"""The public Python API: rows, call tree and roofline."""
