"""A ruleset's `wording`, as the columns that its lists may have."""
