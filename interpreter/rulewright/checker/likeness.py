"""Finds names that are a slip apart, in time that grows only with the number of names.

Two names a letter apart become equal when each loses at most one letter, so every such shortening is indexed.
"""

from __future__ import annotations

import re
import unicodedata

_SHORTEST, _LONGEST = 6, 40  # short words are often a letter apart by chance
_WORD = re.compile(r"[-+]?\d+|(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0eff])+|\+")
# What tells the members of a series apart, as in "Shield II" or "Sword +1".
_RANK = re.compile(r"[-+]?\d+|[ivx]+|.")


def spoken(name: str) -> str:
    """A name in the form used to compare it: in lower case, with spaces, apostrophes and Unicode made uniform."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


class Likeness:
    def __init__(self) -> None:
        self._forms: dict[str, tuple[int, int]] = {}  # the first name with each, and where it lost a letter

    def add(self, name: str, number: int) -> int | None:
        """Gives the number of an earlier name that is much like this one."""
        bare = re.sub("(?<=[a-z])[\u0300-\u036f]+|'", "", unicodedata.normalize("NFD", spoken(name)))
        words = _WORD.findall(bare)
        rank = " ".join(word for word in words if _RANK.fullmatch(word)) + "/"
        words = [word.removesuffix("s") for word in words if not _RANK.fullmatch(word) and word not in ("the", "of")]
        letters = "".join(words)
        forms = {rank + letters: -1, rank + "".join(sorted(words)): -1}
        if _SHORTEST <= len(letters) <= _LONGEST:
            # The first letter is never dropped: it is seldom mistyped, and tells Flight from Blight.
            forms = {rank + letters[:n] + letters[n + 1 :]: n for n in range(1, len(letters))} | forms
        found = None
        for form, lost in forms.items():
            other, where = self._forms.setdefault(form, (number, lost))
            if other != number and (min(lost, where) < 0 or abs(lost - where) <= 1):
                found = other
        return found if words else None
