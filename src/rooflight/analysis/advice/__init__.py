"""Findings: which loop to work on, what limits it, what to change and what that could gain."""
