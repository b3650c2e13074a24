"""What a heading and a cell mean, by the wording."""
