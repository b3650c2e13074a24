"""How values and memory are laid out.

A value is a word of 64 bits. An even word is twice a whole number. Any other is the address of an object, less one.
An object is a header (four bytes of length, one of `Form`, one of a list's room, and two of marks), and then its
items. A value has just one form, and texts and objects are interned, so only the `STRUCTURED` are compared by content.
"""

from enum import Enum, IntEnum, auto
from fractions import Fraction
from typing import Any, NamedTuple

LOWEST, HIGHEST = -(1 << 62), (1 << 62) - 1


class Form(IntEnum):
    INT = 0
    TUPLE = auto()
    LIST = auto()
    FRACTION = auto()  # its numerator and denominator
    RANGE = auto()  # its start and stop
    TABLE = auto()  # a fixed dict or set of small numbers: the value for each, or ABSENT, and one more ABSENT
    DICT = auto()  # or a set: a list of keys, a list of values, and their index or None
    BOOL = auto()
    TEXT = auto()  # it has a length, but its letters stay in Python
    OBJECT = auto()  # any other of Python's. Its attributes come before its header, each when it is first read
    HUGE = auto()  # a number that is too large: its sign, or 0 for a fraction


STRUCTURED = (tuple, list, Fraction, range)
ATTRIBUTES = 64  # the names of attributes that one program may read
HEADER, ITEMS = 1, 9  # from a word to its object's parts

# All that is false, but for 0, is in the first 64 bytes.
NONE, FALSE, EMPTY_TUPLE, EMPTY_TEXT, EMPTY_LIST, TRUE = 7, 15, 23, 31, 39, 71
UNWINDING = 1  # what a function gives while a refusal is on its way out


class Fixed(Enum):
    """Objects that every program has."""

    MACHINE = auto()
    ROWS = auto()
    REGISTERS = auto()
    ABSENT = auto()
    REFUSED = auto()


class Slot(NamedTuple):
    """Stands for the position of an attribute, which each program chooses for itself."""

    name: str


class Register(IntEnum):
    """The items of `REGISTERS`."""

    ANSWER = 0  # Python's, to the last request
    MEMO = auto()  # a dict of requests and their answers
    RESULTS = auto()  # a dict of how many runs of this call gave each result
    NOTICED = auto()  # and in how many each thing was noticed
    NOTICING = auto()  # the set for this run
    STEPS = auto()  # that the last run took
    LIVING = auto()  # a list of rows, in which some may have ended if HAS_LOST
    HAS_LOST = auto()
    MAP = auto()  # the name of the last that was asked about
    GROUND = auto()  # and its cells
    TERRAIN = auto()
    REASON = auto()  # of the refusal that is on its way out
    SITE = auto()  # the number of its place, or 0 until one is known


REGISTERS: Any = Fixed.REGISTERS
ABSENT: Any = Fixed.ABSENT

# Addresses. The first few hold bare numbers, which `machine.wat` shares with Python.
OTHER_TOP = 128  # the next word to be given out in the region that is not in use
LIMIT = 136  # the end of the one that is
CURSOR = 144  # the next chunk's place among the KEYS
CHUNK, LEFT = 148, 152  # how many chunks are begun, and how many runs of the last one are not
POSITION = 156  # of the twister, in bytes
DRAWN, BEFORE = 160, 168  # bytes that it gave before its present state, and before this run
REGISTERS_AT = 256
TWISTER, UNSEEDED, TEMPERED = 1024, 6144, 9216
KEYS = 1 << 14  # for each chunk its runs, the length of its key, and the key. Then 0
LASTING = 1 << 19  # constants, and then whatever outlasts a run
ROWS_AT = 64 << 20
ROWS_ROOM = 22  # for more rows than the arena can hold
ARENA = ROWS_AT + (16 << 20) + 8  # all that one run makes
END = 192 << 20

_GOLDEN = 0x9E3779B97F4A7C15


def scattered(word: int) -> int:
    """The hash of a word that is not structured, as `primitives.scattered` gives it."""
    return (word * _GOLDEN) % (1 << 64) >> 34


def is_small(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and LOWEST <= value <= HIGHEST


def is_interned(value: object) -> bool:
    """Whether whatever equals it is the same word."""
    return type(value) not in STRUCTURED or value == ()
