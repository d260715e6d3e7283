"""Code that a JIT compiler announces through the GDB JIT interface, as Julia and Numba do."""
