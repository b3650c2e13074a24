"""Values and what can be done with them, with no knowledge of rules or state."""
