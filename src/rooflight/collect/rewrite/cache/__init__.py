"""Translated code in a running process: its memory, its door table and its counters."""
