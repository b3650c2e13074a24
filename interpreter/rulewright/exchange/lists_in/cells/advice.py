"""Says which words of a cell were not understood, and finds the nearest phrase that its column does read."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from rulewright.base.tally import shortened
from rulewright.exchange.lists_in.cells.known import singulars
from rulewright.exchange.lists_in.cells.meanings import CellReader, Meaning
from rulewright.exchange.lists_in.wording.columns import PATTERNS, Column, Pattern
from rulewright.exchange.lists_in.wording.patterns import ANY, BLANK, Tokens

_LONGEST_CELL, _LONGEST_PHRASE, _LONGEST_VALUE = 40, 12, 3  # words
_MOST_PHRASES = 6  # that are tried for one stretch of words
_MOST_READINGS = 10_000  # for a whole list
_JOINTS = ("and", "or", "&", "then", "also", "plus")
_SMALL_WORDS = {
    *_JOINTS,
    *("a", "an", "the", "to", "of", "by", "for", "from", "in", "on", "at", "as", "with", "is", "are", "be", "it"),
    *("its", "them", "you", "your", "i", "who", "that", "any", "up", "over", "only", "time", "times"),
}


class _Phrase(NamedTuple):
    """One way to write a cell. Each of its `keys` is a word that it has, with the others that would do as well."""

    template: str
    keys: list[set[str]]


class Adviser:
    """This is slow, so it is only for the cells that a message shows, and stops when its budget is spent."""

    def __init__(self, reader: CellReader) -> None:
        self._reader, self._by_id, self._readings = reader, reader.columns.by_id, 0
        self._phrases: dict[Column, list[_Phrase]] = {}

    def explained(self, column: Column, text: str) -> str:
        """Empty if there is no more to say than the cell itself."""
        words = text.split()
        if len(words) > _LONGEST_CELL or self._readings > _MOST_READINGS:
            return ""
        stretches = list(self._stretches(column, words))
        unread = [stretch for is_read, stretch in stretches if not is_read]
        if not unread:
            parts = _quoted([stretch for _, stretch in stretches])
            return f"{parts} are each understood, but not together" if len(stretches) > 1 else ""
        said = f"{_quoted(unread)} {'was' if len(unread) == 1 else 'were'} not understood"
        near = next(filter(None, (self._nearest(column, stretch, words) for stretch in unread)), "")
        return f'{said}; the nearest that the rules know is "{near}"' if near else said

    def _stretches(self, column: Column, words: list[str]) -> Iterator[tuple[bool, list[str]]]:
        """From the left, the longest runs of words that can be read, and those that are left between them."""
        runs: list[tuple[int, list[str]]] = []  # each with where it ends, or 0 if it is not read
        start = 0
        while start < len(words):
            ends = range(min(len(words), start + _LONGEST_PHRASE), start, -1)
            end = next((end for end in ends if self._fits(column, words[start:end])), 0)
            runs.append((end, words[start : end or start + 1]))
            start = end or start + 1
        for end, alike in groupby(runs, key=lambda run: run[0]):
            stretch = [word for _, run in alike for word in run]
            kept = [at for at, word in enumerate(stretch) if word.casefold() not in _JOINTS and _joined([word])]
            if kept:
                yield bool(end), stretch[kept[0] : kept[-1] + 1]

    def _fits(self, column: Column, words: list[str]) -> bool:
        self._readings += 1
        return self._reader.plays(column, _joined(words))

    def _nearest(self, column: Column, unread: list[str], words: list[str]) -> str:
        """Most of the phrase's own words must be in the cell, and it must stay close to those that are `unread`."""
        if column not in self._phrases:
            self._phrases[column] = list(self._reachable(column))
        wanted, said = _keys(" ".join(unread)), _keys(" ".join(words))
        scored = []
        for phrase in self._phrases[column]:
            shared = sum(bool(key & said) for key in phrase.keys)
            if 2 * shared > len(phrase.keys) and any(key & wanted for key in phrase.keys):
                scored.append((shared, shared / len(phrase.keys), phrase.template))
        for *_, template in sorted(scored, key=lambda one: one[:2], reverse=True)[:_MOST_PHRASES]:
            example = BLANK.sub(lambda blank: self._value(self._by_id[blank[1]], unread, words), template)
            is_near = not BLANK.search(example) and _is_faithful(example, unread, words)
            meaning = self._reader.read(column, example) if is_near else None
            if isinstance(meaning, Meaning) and not meaning.unplayed:
                return shortened(example, 80)
        return ""

    def _reachable(self, top: Column) -> Iterator[_Phrase]:
        """Its patterns, and those of the columns of its blanks, each inside the plainest that leads there."""
        frames, seen = [(top, "", "")], {top}
        for column, before, after in frames:
            usable = [one for one in column.patterns if not one.unplayed and not self._is_open(one)]
            for pattern in usable:
                template = before + pattern.written.text + after
                keys = [*map(_keys, Tokens(BLANK.sub(" ", template)).words), *self._synonyms(pattern)]
                yield _Phrase(template, list(filter(None, keys)))
            for pattern in sorted(usable, key=lambda one: len(one.parts)):
                text = pattern.written.text
                blanks = [one for one in BLANK.finditer(text) if not _only_words(self._by_id[one[1]])]
                if len(blanks) == 1 and (inner := self._by_id[blanks[0][1]]) not in seen:
                    seen.add(inner)
                    frames.append((inner, before + text[: blanks[0].start()], text[blanks[0].end() :] + after))

    def _is_open(self, pattern: Pattern) -> bool:
        return any(part.blank == ANY or self._by_id[part.blank].is_words for part in pattern.parts if part.blank)

    def _synonyms(self, pattern: Pattern) -> Iterator[set[str]]:
        for column in (self._by_id[part.blank] for part in pattern.parts if part.blank):
            if _only_words(column):
                yield _keys(" ".join(one.written.text for one in column.patterns))

    def _value(self, column: Column, unread: list[str], words: list[str]) -> str:
        """For a blank: the writer's own words if some fit it, and else a figure. A name is never made up."""
        runs = (
            some[start : start + size]
            for some in (unread, words)
            for size in range(_LONGEST_VALUE, 0, -1)
            for start in range(len(some) - size + 1)
        )
        if own := next((run for run in runs if self._fits(column, run)), None):
            return _joined(own)
        if _only_words(column):
            return column.patterns[0].written.text
        example = self._reader.values.example(column)
        return example if any(map(str.isdigit, example)) else f"<{column.id}>"


def _is_faithful(example: str, unread: list[str], words: list[str]) -> bool:
    """It must keep most of the `unread` words, or one of two, and neither stutter nor change who is spoken of."""
    tokens, has = Tokens(example).words, _keys(example)
    each = [key for word in unread if (key := _keys(word))]
    kept = sum(bool(key & has) for key in each)
    keeps_opening = unread[0].casefold() in tokens or _keys(unread[0]) & has
    adds_opening = tokens[0] not in Tokens(" ".join(words)).words and not _keys(tokens[0]) & _keys(" ".join(words))
    if any(one == other for one, other in pairwise(tokens)) or (adds_opening and not keeps_opening):
        return False
    return 2 * kept > len(each) or (len(each) <= 2 and 2 * kept == len(each))


def _only_words(column: Column) -> bool:
    """Whether it is several ways to say one thing, which fills nothing."""
    is_bare = (not (one.fills or one.unplayed or any(part.blank for part in one.parts)) for one in column.patterns)
    return column.content is PATTERNS and bool(column.patterns) and all(is_bare)


def _keys(text: str) -> set[str]:
    """Its words that say something, with and without their endings."""
    words = {word for word in Tokens(text).words if word.isalpha() and len(word) > 1} - _SMALL_WORDS
    return words | {one for word in words for one in singulars(word) if len(one) > 2}


def _joined(words: list[str]) -> str:
    return " ".join(words).strip(",;:.! ")


def _quoted(stretches: list[list[str]]) -> str:
    *others, last = (f'"{shortened(_joined(stretch))}"' for stretch in stretches)
    return f"{', '.join(others)} and {last}" if others else last
