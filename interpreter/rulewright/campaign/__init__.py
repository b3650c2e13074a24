"""Campaigns: a game that lasts, saved in one file."""
