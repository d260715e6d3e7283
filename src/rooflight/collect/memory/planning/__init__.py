"""Decides which probes go where. It looks at code alone, never at a process."""
