"""The text of a ruleset and its packs, as a campaign carries it. Reading it back never touches the disk."""

from __future__ import annotations

import json
import os
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NotRequired, TypedDict

from rulewright.base.limits import YAML_SIZE
from rulewright.base.problems import Error, Fault
from rulewright.campaign.store import to_text
from rulewright.frontend.source import files


class Layer(TypedDict):
    """A game or pack: the text of its `files`, which of them is `main`, and the label of the layer that it extends.

    `included` has the text of all that it includes, by the name that it uses.
    """

    main: str
    extends: str | None
    files: dict[str, str]
    included: NotRequired[dict[str, str]]


class Rulebook:
    """`layers` has each game or pack by its label.

    A pack may instead be one of the `lists`, such as a spreadsheet, which are kept in base 64. `gfm` says that
    any Markdown among them was meant as GitHub reads it. Older campaigns lack it. `existing` has "skip" or
    "replace" for the lists that were given with that. A folder of lists is one list, whose label ends in "/".
    """

    def __init__(self, text: str) -> None:
        data = json.loads(text)
        self.text, self.digest = text, sha256(text.encode()).hexdigest()
        self.ruleset: str = data["ruleset"]
        self.packs: list[str] = data["packs"]
        self.layers: dict[str, Layer] = data["layers"]
        self.lists = {name: b64decode(content) for name, content in data["lists"].items()}
        self.gfm = bool(data.get("gfm"))
        self.existing: dict[str, str] = dict(data.get("existing", {}))

    def find(self, name: str, beside: str) -> files.Found:
        if beside:
            name = next(layer["extends"] or "" for layer in self.layers.values() if layer["main"] == beside)
        if name not in self.layers:
            raise Fault("missing-ruleset", "the campaign does not carry all of its rules")
        layer = self.layers[name]
        contents, included = (
            {file: text.encode(errors="surrogateescape") for file, text in texts.items()}
            for texts in (layer["files"], layer.get("included", {}))
        )
        if sum(map(len, contents.values())) > YAML_SIZE.most:
            raise YAML_SIZE.fault()
        return files.Found(name, name, layer["main"], contents, included)


def gather(ruleset: str, packs: Sequence[str], lists: Mapping[str, bytes], existing: str | None) -> Rulebook:
    """`lists` has the contents of the packs that are lists. Files keep only their own names."""
    from rulewright.frontend.packs.assemble import assemble

    layers: dict[str, Layer] = {}
    names: dict[str, str] = {}  # of the layers, by identity and by main file
    roots: dict[str, str] = {}

    def find(name: str, beside: str) -> files.Found:
        found = files.find(name, beside)
        if found.identity not in names:
            label = os.path.basename(found.identity)
            while label in layers:
                label = f"other-{label}"
            layers[label] = layer_of(found, label)
            names[found.identity] = names[found.main] = label
        if beside:
            layers[names[beside]]["extends"] = names[found.identity]
        else:
            roots[name] = names[found.identity]
        return found

    tree, problems, *_ = assemble(ruleset, [pack for pack in packs if pack not in lists], find)
    if tree is None:
        raise Error(problems)
    listed: dict[str, bytes] = {}
    for path, content in lists.items():
        roots[path] = os.path.basename(os.path.abspath(path)) + ("/" if os.path.isdir(path) else "")
        if roots[path] in {**layers, **listed}:  # its own name stays, since that may say which catalog it is for
            roots[path] = f"{len(listed)}/{roots[path]}"
        listed[roots[path]] = content
    return written(
        roots[ruleset],
        [roots[pack] for pack in packs],
        layers,
        listed,
        dict.fromkeys(listed, existing) if existing else {},
    )


def bundled(folder: str, contents: Mapping[str, bytes]) -> bytes:
    """The files of a folder as one of the `lists`."""
    inner = {os.path.relpath(file, folder).replace(os.sep, "/"): data for file, data in contents.items()}
    return json.dumps({file: data.decode("latin-1") for file, data in inner.items()}).encode()


def unbundled(label: str, data: bytes) -> dict[str, bytes]:
    """The files that one of the `lists` stands for."""
    if not label.endswith("/"):
        return {label: data}
    return {label + file: text.encode("latin-1") for file, text in json.loads(data).items()}


def layer_of(found: files.Found, label: str, is_on_disk: bool = True) -> Layer:
    """One that is not on disk gets only the library's pieces, so that it can name no file of this computer."""
    from rulewright.frontend.packs.layers import included

    def inner(file: str) -> str:
        return label if file == found.path else f"{label}/{os.path.relpath(file, found.path)}"

    texts = {inner(file): data.decode(errors="surrogateescape") for file, data in found.contents.items()}
    layer: Layer = {"main": inner(found.main), "extends": None, "files": texts}
    for name, piece in included(found, lambda name: is_on_disk or not files.is_yaml(name)).items():
        if piece:
            layer.setdefault("included", {})[name] = piece.data.decode(errors="surrogateescape")
    return layer


def written(
    ruleset: str, packs: list[str], layers: Mapping[str, Layer], lists: Mapping[str, bytes], existing: Mapping[str, str]
) -> Rulebook:
    listed = {name: b64encode(content).decode() for name, content in lists.items()}
    # Only where there can be a pipe table, so that other rules keep their digest.
    dialect = {"gfm": True} if any(b"|" in content for content in lists.values()) else {}
    taken = {"existing": existing} if existing else {}
    book = {"ruleset": ruleset, "packs": packs, "layers": layers, "lists": listed, **dialect, **taken}
    return Rulebook(to_text(book))
