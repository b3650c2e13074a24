"""Finding a ruleset's files and reading their bytes. A cached run uses this, so it imports no parser."""

from __future__ import annotations

import os
from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple

from rulewright.base.folders import data_folder
from rulewright.base.limits import YAML_SIZE
from rulewright.base.problems import Fault, nearest, some_of

NEWCOMER = "newcomer.yaml"  # see `is_newcomer`. It is YAML so that a campaign's copy of the game has it too
_ENDINGS = (".yaml", ".yml")


class Found(NamedTuple):
    """A game's or pack's files. `identity` is the same however it was named.

    One that is not on disk has `included`: the bytes of all that it may include, by the name that it uses.
    """

    identity: str
    path: str
    main: str
    contents: dict[str, bytes]
    included: dict[str, bytes] | None = None


Finder = Callable[[str, str], Found]


def find(ruleset: str, beside: str) -> Found:
    path = locate(ruleset, beside)
    return Found(os.path.realpath(path), path, main_file(path) or path, contents(path))


def shipped() -> list[str]:
    """The ids of the games that come with the engine."""
    folder = data_folder("rulesets")
    return [name for name in names_in(folder) if main_file(os.path.join(folder, name))]


def is_newcomer(game: str) -> bool:
    """Whether a shipped game came after the first release, so that a stored pack may mean another by its id."""
    return os.path.exists(os.path.join(data_folder("rulesets"), game, NEWCOMER))


def locate(ruleset: str, beside: str = "") -> str:
    """The path of a shipped id or a path. `beside` is the file that names it, if a file does."""
    path = os.path.join(os.path.dirname(beside), ruleset)
    # On a command line your own copy of a game comes first, but a pack means the same wherever it is kept.
    if ruleset in shipped() and not (main_file(path) and (not beside or is_newcomer(ruleset))):
        return os.path.join(data_folder("rulesets"), ruleset)
    if not ruleset or not os.path.exists(path):
        raise Fault("missing-ruleset", f'there is no game or file "{ruleset}"', _instead(ruleset, path))
    if os.path.isdir(path):
        if not main_file(path):
            hint = 'name a YAML file, or add a "ruleset.yaml" with "format: 1" and an "id"'
            raise Fault("not-a-ruleset", f'the folder "{ruleset}" has no "ruleset.yaml"', hint)
    elif not os.path.isfile(path) or (beside and not is_yaml(os.path.realpath(path))):
        hint = 'name a ".yaml" file, or a folder with a "ruleset.yaml"'
        raise Fault("not-a-ruleset", f'"{ruleset}" is not a YAML file', hint)
    return path


def main_file(folder: str) -> str | None:
    """The `ruleset.yaml` of a folder."""
    paths = (os.path.join(folder, f"ruleset{ending}") for ending in _ENDINGS)
    return next(filter(os.path.isfile, paths), None)


def yaml_files(path: str) -> list[str]:
    """The file itself, or the YAML files at any depth of a folder, sorted and without hidden ones."""
    if not os.path.isdir(path):
        return [path]
    top = os.path.join(os.path.realpath(path), "")
    found, linked = [], []
    for folder, folders, files in os.walk(path, onerror=_refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = [name for name in files if is_yaml(name) and not name.startswith(".")]
        for name in folders + files:
            inner = os.path.join(folder, name)
            if not os.path.islink(inner):
                found += [inner] if name in files else []
            elif not os.path.join(os.path.realpath(inner), "").startswith(top):
                summary = f'"{inner}" is a link that leads out of the ruleset\'s folder'
                raise Fault("outside-folder", summary, "put a copy there instead")
            elif name in files:
                linked.append(inner)
    if linked:  # a link to a file that is read anyway would give everything in it twice
        found = list({os.path.realpath(file): file for file in sorted(linked) + sorted(found)}.values())
    return sorted(found, key=lambda file: file.split(os.sep))


def contents(path: str) -> dict[str, bytes]:
    """The bytes of each of a ruleset's files, within the size limit."""
    left = YAML_SIZE.most
    read = {}
    for file in yaml_files(path):
        if not os.path.isfile(file):
            raise Fault("unreadable-file", f'"{file}" is missing, or is not an ordinary file')
        try:
            with open(file, "rb") as stream:
                read[file] = stream.read(min(left, os.fstat(stream.fileno()).st_size) + 1)
        except OSError as error:
            _refuse(error, file)
        left -= len(read[file])
        if left < 0:
            raise YAML_SIZE.fault(f'reached in "{file}"')
    return read


def digest(path: str, read: dict[str, bytes]) -> str:
    """The fingerprint of what `contents(path)` gave."""
    hashed = blake2b(digest_size=20)
    for file, data in read.items():
        hashed.update(b"%b\0%d\0" % (os.fsencode(file.removeprefix(path).lstrip(os.sep)), len(data)))
        hashed.update(data)
    return hashed.hexdigest()


def fingerprint(path: str) -> str:
    """A hash of the inner names and the bytes of a ruleset's files."""
    return digest(path, contents(path))


def is_yaml(name: str) -> bool:
    return name.lower().endswith(_ENDINGS)


def names_in(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder or os.curdir))
    except (OSError, ValueError):
        return []


def _instead(ruleset: str, path: str) -> str:
    folder, games = os.path.dirname(path), shipped()
    near = [name for name in names_in(folder) if is_yaml(name) or main_file(os.path.join(folder, name))]
    given_folder, name = os.path.split(ruleset)
    # Without their endings, which would make any two short names look alike.
    stems = {stem(known): known for known in (near if given_folder else games + near)}
    if close := nearest(stem(name), stems):
        return f'did you mean "{os.path.join(given_folder, stems[close])}"?'
    return "give the path of a YAML file or a folder" + (f", or one of {some_of(games)}" if games else "")


def stem(name: str) -> str:
    return os.path.splitext(name)[0] if is_yaml(name) else name


def _refuse(error: OSError, file: str = "") -> None:
    summary = f'cannot read "{file or error.filename}": {(error.strerror or "no reason given").lower()}'
    raise Fault("unreadable-file", summary, "check that you are allowed to open it") from None
