"""Collecting under MPI and Slurm, and steering a collection from elsewhere."""
