"""Odds, counts and balance, shown as charts, pictures, pages and data."""
