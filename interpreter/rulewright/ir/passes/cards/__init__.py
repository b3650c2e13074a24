"""Spares exact odds the differences between hands and pools that no rule could notice. Start at `dealing.py`."""
