"""The public functions, over every pass."""
