"""Python's values as words of a program's memory, and back."""

from __future__ import annotations

from array import array
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright.model.shapes import Shape
from rulewright.native import layout
from rulewright.native.layout import Fixed, Form, is_interned, is_small
from rulewright.values.keys import Span

_INDEXED = (Shape, Span)  # the named tuples that are also read by position
_MOST_OBJECTS = 200_000  # which Python keeps too, at some hundreds of bytes each
_LONGEST_UNINDEXED = 2


class Full(Exception):
    """There is no more room for what outlasts a run."""


class Image(NamedTuple):
    """Memory up to the end of a program's constants, and what Python must know of them."""

    memory: bytes
    objects: dict[int, Any]
    interned: dict[object, int]


class Heap:
    """Writes in the lasting region, whose top it shares with native code."""

    def __init__(self, memory: memoryview, image: Image | None = None) -> None:
        self.bytes = memory.cast("B")
        self.words = self.bytes.cast("q")
        self._seen: dict[int, tuple[object, int]] = {}  # by identity. Keeping the value keeps that its own
        self._objects: dict[int, Any] = dict(image.objects) if image else {}
        self._interned: dict[object, int] = dict(image.interned) if image else {}
        if image:
            self.bytes[: len(image.memory)] = image.memory
        else:
            self._begin()

    def __enter__(self) -> Heap:
        return self

    def __exit__(self, *_: object) -> None:
        self.words.release()
        self.bytes.release()

    @property
    def top(self) -> int:
        return self.words[layout.OTHER_TOP >> 3]

    @property
    def is_crowded(self) -> bool:
        return len(self._interned) > _MOST_OBJECTS // 2

    def image(self) -> Image:
        interned = {key: word for key, word in self._interned.items() if word in self._objects}
        return Image(bytes(self.bytes[: self.top + 1]), self._objects, interned)

    def stand_in(self, fixed: Fixed, value: object) -> None:
        self._objects[self.word(fixed)] = value

    def word(self, value: Any) -> int:
        if value is None or type(value) is bool:
            return layout.TRUE if value else layout.NONE if value is None else layout.FALSE
        if is_small(value):
            return int(value) << 1
        if (seen := self._seen.get(id(value))) is None:
            seen = self._seen[id(value)] = value, self._written(value)
            if len(self._seen) > 2 * _MOST_OBJECTS:
                self._seen.clear()
        return seen[1]

    def value(self, word: int) -> Any:
        if not word & 1:
            return word >> 1
        if word in self._objects:
            return self._objects[word]
        form, items = self.bytes[word + layout.HEADER + 4], self.items(word)
        values = [self.value(item) if item & 1 else item >> 1 for item in items]
        if form == Form.FRACTION:
            return Fraction(*values)
        return values if form == Form.LIST else range(*values) if form == Form.RANGE else tuple(values)

    def items(self, word: int) -> list[int]:
        header = (word + layout.HEADER) >> 3
        return self.words[header + 1 : header + 1 + (self.words[header] & 0xFFFFFFFF)].tolist()

    def pairs(self, word: int) -> list[tuple[Any, Any]]:
        """Of a dict."""
        keys, values, _ = self.items(word)
        return list(zip(self.value(keys), self.value(values), strict=True))

    def _begin(self) -> None:
        self.words[layout.OTHER_TOP >> 3], self.words[layout.LIMIT >> 3] = layout.LASTING - 1, layout.END
        for word, form, value in (
            (layout.NONE, Form.OBJECT, None),
            (layout.FALSE, Form.BOOL, False),
            (layout.TRUE, Form.BOOL, True),
            (layout.EMPTY_TUPLE, Form.TUPLE, ()),
            (layout.EMPTY_TEXT, Form.TEXT, ""),
        ):
            self.words[(word + layout.HEADER) >> 3], self._objects[word] = form << 32, value
        self.words[(layout.EMPTY_LIST + layout.HEADER) >> 3] = Form.LIST << 32
        self._interned[""] = layout.EMPTY_TEXT
        state = array("I", [19650218])  # the twister's, before any key
        for number in range(1, 624):
            state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + number) & 0xFFFFFFFF)
        self.bytes[layout.UNSEEDED : layout.UNSEEDED + 4 * len(state)] = state.tobytes()

    def _written(self, value: Any) -> int:
        if type(value) in (tuple, list):
            return self._sequence(Form.TUPLE if type(value) is tuple else Form.LIST, [self.word(v) for v in value])
        if isinstance(value, str):
            return self._kept(str(value), str(value), Form.TEXT)
        if isinstance(value, Fraction) and value.denominator == 1:
            return self.word(value.numerator)
        if isinstance(value, Fraction) and is_small(value.numerator) and is_small(value.denominator):
            return self._sequence(Form.FRACTION, [value.numerator << 1, value.denominator << 1])
        if isinstance(value, int | Fraction):
            sign = 0 if isinstance(value, Fraction) else 1 if value > 0 else -1
            return self._kept(value, value, Form.HUGE, [sign << 1])
        if isinstance(value, range):
            return self._sequence(Form.RANGE, [self.word(value.start), self.word(value.stop)])
        if isinstance(value, Mapping):
            return self._dict(value)
        if isinstance(value, set | frozenset):
            return self._dict(dict.fromkeys(sorted(value, key=repr))) if value else layout.EMPTY_TUPLE
        if value is Fixed.ROWS or value is Fixed.REGISTERS:
            return (layout.ROWS_AT if value is Fixed.ROWS else layout.REGISTERS_AT) - 1
        items = [self.word(item) for item in value] if type(value) in _INDEXED else []
        # To Python, 1 and True are one key, even inside a named tuple.
        return self._kept((repr(value),) if isinstance(value, tuple) else value, value, Form.OBJECT, items)

    def _dict(self, table: Mapping[Any, Any]) -> int:
        if is_dense(table):
            items = [self.word(Fixed.ABSENT)] * (max(table) + 2)
            for key, value in table.items():
                items[key] = self.word(value)
            return self._sequence(Form.TABLE, items, len(items) - 1)
        keys, index = [self.word(key) for key in table], layout.NONE
        if len(keys) > _LONGEST_UNINDEXED and all(map(is_interned, table)):
            places = [-2] * (4 << len(keys).bit_length())
            for position, key in enumerate(keys):
                slot = layout.scattered(key)
                while places[slot % len(places)] >= 0:
                    slot += 1
                places[slot % len(places)] = position << 1
            index = self._sequence(Form.LIST, places)
        values = self._sequence(Form.LIST, [self.word(value) for value in table.values()])
        return self._sequence(Form.DICT, [self._sequence(Form.LIST, keys), values, index])

    def _sequence(self, form: Form, items: list[int], length: int | None = None) -> int:
        if not items:
            return layout.EMPTY_TUPLE if form is Form.TUPLE else layout.EMPTY_LIST
        key = form, array("q", items).tobytes()
        if key not in self._interned:
            self._interned[key] = self._allocated(form, len(items) if length is None else length, items)
        return self._interned[key]

    def _kept(self, key: object, value: Any, form: Form, items: Sequence[int] = ()) -> int:
        """The room before a text stands for what Python spends on its letters."""
        if key not in self._interned:
            length = len(value) if form is Form.TEXT else len(items)
            before = layout.ATTRIBUTES if form is Form.OBJECT else length >> 3
            word = self._interned[key] = self._allocated(form, length, items, before)
            self._objects[word] = value
        return self._interned[key]

    def _allocated(self, form: Form, length: int, items: Sequence[int], before: int = 0) -> int:
        header = ((self.top + layout.HEADER) >> 3) + before
        end = header + 1 + len(items)
        if end << 3 >= layout.ROWS_AT or len(self._interned) > _MOST_OBJECTS:
            raise Full
        self.words[header] = form << 32 | length
        self.words[header + 1 : end] = array("q", items)
        self.words[layout.OTHER_TOP >> 3] = (end << 3) - layout.HEADER
        return (header << 3) - layout.HEADER


def is_dense(keys: Collection[object]) -> bool:
    """Whether a dict or set with these keys is written as a table."""
    most = 16 * len(keys) + 1024
    return bool(keys) and all(type(key) is int and 0 <= key < most for key in keys)
