"""Makes IR of the runtime's own Python, so that both back ends have one source. docs/native.md gives the subset."""
