"""Who may know what, found by following secrets through a run.

`program` compiles the rules so that each value has a `Mark` beside it (`marking`, `marks`). The `Witness` is the
machine that they run on, and `telling` turns what it saw into the words that players get.
"""
