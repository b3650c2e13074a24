"""Odds and counts as people are shown them, in forms that the terminal and plots share."""
