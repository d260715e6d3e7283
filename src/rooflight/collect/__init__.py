"""Runs the program and writes raw records."""
