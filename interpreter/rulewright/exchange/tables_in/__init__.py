"""Reads tables as other tools and books keep them, and writes them as a ruleset."""
