"""A throw with all of its numbers known: so many dice of one kind, and what is done to them."""

from typing import NamedTuple


class Symbols(NamedTuple):
    """What a die with symbols shows: for each of its `sides`, how many there are of each of the `names`."""

    id: str
    label: str
    names: tuple[str, ...]
    sides: tuple[tuple[int, ...], ...]


class Die(NamedTuple):
    """Faces 1 to `sides`, unless `faces` lists them. With `digits`, that many d6 are read as one number.

    With `symbols`, a face is the number of a side.
    """

    sides: int
    faces: tuple[int, ...] = ()
    digits: int = 0
    symbols: Symbols | None = None


class PoolModifier(NamedTuple):
    """`kind` is kh, kl, dh, dl, rr, ro, cs, ! or !!. `compare` is one of = < <= > >=, for rr, ro and cs."""

    kind: str
    compare: str = "="
    number: int = 0


class Pool(NamedTuple):
    """`reading` is what the kept dice give: their "total", "faces" (highest first), "product" or "symbols".

    A kept throw may have a `name`. Players are not told one that `hides_name`, wherever the throw is stored.
    """

    size: int
    die: Die
    modifiers: tuple[PoolModifier, ...] = ()
    reading: str = "total"
    name: str = ""
    hides_name: bool = False
