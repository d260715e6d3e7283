"""The loops that read address records, compiled by Numba. They check no bounds and allocate nothing."""
