"""Writes tables and catalogs for spreadsheets, Markdown and Foundry."""
