"""How runs are split into chunks, each with a generator of its own.

The split depends on nothing but a run's number, so it does not matter who plays which chunk. Early chunks are
small, so that a few slow runs can be shared out. Later ones are large, so that seeding costs quick runs little.
"""

from collections.abc import Iterator

Chunk = tuple[str | int, int]  # a seed, as `Random` takes it, and how many runs to play from it
_SMALLEST, _LARGEST = 4, 1024


def size_at(run: int) -> int:
    """A power of two, and every chunk starts at a multiple of its size."""
    return min(_LARGEST, max(_SMALLEST, 1 << run.bit_length() >> 6))


def boundary_after(run: int) -> int:
    """The first run of the chunk that follows the one with `run` in it."""
    size = size_at(run)
    return run - run % size + size


def chunks(seed: int, runs: range) -> Iterator[Chunk]:
    """`runs` starts at a boundary."""
    first = runs.start
    while first < runs.stop:
        end = min(runs.stop, boundary_after(first))
        yield f"{seed:x} {first:x}", end - first
        first = end
