"""From rows to the entries and ready-made sheets of a pack."""
