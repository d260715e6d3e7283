"""Raw records and binaries become rows with times and counts."""
