"""The shipped games, and the pieces of the library."""

from __future__ import annotations

import os

from rulewright.base.folders import data_folder
from rulewright.base.problems import Place
from rulewright.frontend.source import files, pieces
from rulewright.frontend.source.tree import Node


def games() -> list[dict[str, str]]:
    """The shipped games. Only the main file of each is read, so that none has to be checked."""
    folder = data_folder("rulesets")
    return [_heading(game, files.main_file(os.path.join(folder, game)) or "") for game in files.shipped()]


def library() -> list[dict[str, str]]:
    """The pieces that any ruleset can include."""
    return [_heading(name, path) for name, path in pieces.library().items()]


def _heading(id: str, path: str) -> dict[str, str]:
    from rulewright.frontend.source.reader import read

    top = read(path, files.contents(path)[path])[0] or Node(Place(path))
    said = {key: top.word(key).strip() for key in ("text", "credit", "source", "origin") if top.word(key)}
    return {"id": id, "name": top.word("title") or top.word("name") or id, **said}
