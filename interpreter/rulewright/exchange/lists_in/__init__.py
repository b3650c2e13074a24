"""From a list of entries, as people keep one, to a pack."""
