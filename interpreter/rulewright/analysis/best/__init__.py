"""Best play: who chooses, what it achieves, and what a person can learn from it."""
