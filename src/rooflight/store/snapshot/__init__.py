"""Snapshots: read-only copies of a project's results, as a folder or one file. docs/snapshots.md shows the layout."""
