"""Counting under each call path."""
