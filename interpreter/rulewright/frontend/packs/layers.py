"""Which files a ruleset is made of, found without checking it, so that a broken one can still be watched."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from rulewright.base.problems import Fault
from rulewright.frontend.source import files, pieces
from rulewright.frontend.source.reader import read
from rulewright.frontend.source.tree import Node

_INCLUDE = re.compile(rb"""include['"]?\s*:""")


def chain(ruleset: str) -> list[str]:
    """The path of a ruleset, then those of all that it extends, as far as they can be read. The game is last."""
    paths: dict[str, str] = {}
    main = ""
    with suppress(Fault):
        while ruleset and os.path.realpath(path := files.locate(ruleset, main)) not in paths:
            paths[os.path.realpath(path)] = path
            main = files.main_file(path) or path
            ruleset = next((root.word("extends") for root in roots(main)), "")
    return list(paths.values())


def roots(path: str) -> list[Node]:
    """What each YAML file of a ruleset holds. A list or spreadsheet has none."""
    if not os.path.isdir(path) and not path.lower().endswith((".yaml", ".yml")):
        return []
    return [root for file, data in files.contents(path).items() if (root := read(file, data).root)]


def included(ruleset: files.Found, may_open: Callable[[str], object] = bool) -> dict[str, pieces.Piece | None]:
    """All that a ruleset includes, at any depth, by the name that it uses. What cannot be found is None."""
    found: dict[str, pieces.Piece | None] = {}
    waiting = [pieces.Piece(*each) for each in ruleset.contents.items()]
    for file, data in waiting:  # the list is its own queue
        # Reading a whole game would be slow. The zeros are those of UTF-16.
        root = read(file, data).root if _INCLUDE.search(data.replace(b"\0", b"")) else None
        for name in root.under("include").words() if root else ():
            if name not in found:
                found[name] = None
                with suppress(Fault):
                    if may_open(name):
                        found[name] = piece = pieces.find(name, ruleset)
                        waiting.append(piece)
    return found


def included_files(path: str) -> list[str]:
    """The paths of what a ruleset on disk includes, even of files that are not there yet."""
    try:
        ruleset = files.find(path, "")
    except Fault:
        return []
    folder, named = os.path.dirname(ruleset.main), included(ruleset).items()
    return [
        piece.file if piece else os.path.join(folder, name) for name, piece in named if piece or files.is_yaml(name)
    ]


def stamps(paths: Iterable[str]) -> dict[str, tuple[int, ...]]:
    """Each YAML file at or under these paths, with a stamp that changes whenever the file is saved."""
    found: dict[str, tuple[int, ...]] = {}
    for path in paths:
        with suppress(Fault, OSError, ValueError):
            for file in files.yaml_files(path):
                status = os.stat(file)
                found[file] = status.st_mtime_ns, status.st_size, status.st_ino
    return found
