"""Reads every format of list into the same rows, with no thought of what their cells mean."""
