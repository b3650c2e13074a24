"""What CPython does in C, written in the subset of Python that `translator` reads. It only ever runs as WebAssembly."""
