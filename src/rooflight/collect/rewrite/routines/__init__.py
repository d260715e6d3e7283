"""Slow paths that run inside the program: written here in Python, and compiled for the host."""
