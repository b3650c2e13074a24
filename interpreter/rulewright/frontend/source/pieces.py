"""Finding what an `include` names: a piece of the shipped library, or a file in the ruleset's folder."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import NamedTuple

from rulewright.base.folders import data_folder
from rulewright.base.problems import Fault, nearest, some_of
from rulewright.frontend.source import files


class Piece(NamedTuple):
    file: str
    data: bytes


def library() -> dict[str, str]:
    """The file of each piece that comes with the engine, by its name."""
    folder = data_folder("library")
    return {files.stem(name): os.path.join(folder, name) for name in files.names_in(folder) if files.is_yaml(name)}


def is_in_library(file: str) -> bool:
    return os.path.abspath(file).startswith(os.path.join(data_folder("library"), ""))


def find(name: str, ruleset: files.Found) -> Piece:
    """What a ruleset means by a name under `include`. One that is carried has only what it carries."""
    if ruleset.included is not None:
        return _carried(name, ruleset.included)
    return _in_folder(name, os.path.dirname(ruleset.main)) if files.is_yaml(name) else from_library(name)


def from_library(name: str) -> Piece:
    if name not in library():
        raise _unknown(name)
    return _read(library()[name])


def _carried(name: str, included: Mapping[str, bytes]) -> Piece:
    if name in included:
        return Piece(name if files.is_yaml(name) else f"library/{name}.yaml", included[name])
    if not files.is_yaml(name):
        raise _unknown(name)
    hint = "a pack that is added at the table can include only from the library, so copy that file's rules into it"
    raise Fault("missing-include", f'the campaign has no file "{name}"', hint)


def _in_folder(name: str, folder: str) -> Piece:
    path, top = os.path.join(folder, name), os.path.join(os.path.realpath(folder), "")
    real = "" if "\0" in name else os.path.realpath(path)
    if os.path.isabs(name) or not real.startswith(top):
        hint = "put a copy in that folder, and give its path from there"
        raise Fault("outside-folder", f'"{name}" is not a path within the ruleset\'s folder', hint)
    if not (os.path.isfile(path) and files.is_yaml(real)):
        inner, last = os.path.split(name)
        near = {files.stem(other): other for other in files.names_in(os.path.dirname(path)) if files.is_yaml(other)}
        close = nearest(files.stem(last), near.keys() - {files.stem(last)} if os.path.lexists(path) else near)
        hint = "give its path from the folder that the ruleset's main file is in"
        hint = f'did you mean "{os.path.join(inner, near[close])}"?' if close else hint
        if not close and files.stem(name) in library():
            hint = f'for the library\'s piece, write just "{files.stem(name)}"'
        raise Fault("missing-include", f'there is no YAML file "{name}"', hint)
    return _read(path)


def _read(path: str) -> Piece:
    return Piece(path, files.contents(path)[path])


def _unknown(name: str) -> Fault:
    close = nearest(name, library())
    hint = f'choose from {some_of(library())}; the name of a file of your own ends in ".yaml"'
    return Fault("missing-include", f'the library has no "{name}"', f'did you mean "{close}"?' if close else hint)
