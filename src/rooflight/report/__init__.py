"""Results as text, CSV, JSON and charts."""
