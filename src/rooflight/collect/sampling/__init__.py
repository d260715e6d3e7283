"""Time and call stacks."""
