"""From the IR to WebAssembly, for simulation. docs/native.md explains it."""
