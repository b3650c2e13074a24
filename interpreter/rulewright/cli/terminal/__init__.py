"""Printing at a terminal, and asking there."""
