"""What is said at the table. It is saved beside the history and is no part of it, so it is never undone."""

from __future__ import annotations

from types import UnionType
from typing import Any, TypedDict

from rulewright.campaign.journal import Journal
from rulewright.campaign.store import to_text

MOST_KEPT = 1_000  # of each speaker's, so that nobody's flood washes away what others have said


class Remark(TypedDict):
    """Its keys are part of the save's format."""

    speaker: str
    voice: str  # tells speakers apart, even if a later one takes the same name
    private: bool
    text: str
    throws: list[str]
    result: str | None
    when: int  # Unix time
    after: int  # how many actions were done


_TYPES: dict[str, type | UnionType] = {
    **dict.fromkeys(("speaker", "voice", "text"), str),
    **dict.fromkeys(("when", "after"), int),
    **{"private": bool, "throws": list, "result": str | None},
}


def add(journal: Journal, remark: Remark) -> None:
    with journal.writing():
        journal.store.add_talk(to_text(remark))
        journal.store.trim_talk(remark["voice"], MOST_KEPT)


def latest(journal: Journal, count: int, voice: str | None = None) -> list[tuple[int, Remark]]:
    """Oldest first, each with its number. With a `voice`, what others said in private is left out."""
    with journal.consulting():
        return [(number, read_remark(saved)) for number, saved in journal.store.talk(count, voice)]


def read_remark(saved: Any) -> Remark:
    is_sound = all(isinstance(saved[key], type) for key, type in _TYPES.items())
    if not (is_sound and all(isinstance(throw, str) for throw in saved["throws"])):
        raise ValueError("part of its talk cannot be read")
    remark: Remark = saved
    return remark
