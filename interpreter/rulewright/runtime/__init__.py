"""What generated code calls: the state of one run, and the operations on it."""
