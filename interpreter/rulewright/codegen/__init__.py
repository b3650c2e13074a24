"""From the IR to running Python."""
