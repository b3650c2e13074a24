"""Lists and tables as people keep them: reading them in, and writing them out."""
