"""A campaign's rules taken apart, so that one pack, the options or the game can change while the rest stays."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from rulewright import compiler
from rulewright.api.ruleset import Ruleset, load
from rulewright.base.folders import data_folder
from rulewright.base.problems import Error, Place, Problem
from rulewright.campaign.embedded_rules import Layer, Rulebook, bundled, gather, layer_of, unbundled, written
from rulewright.campaign.store import to_text
from rulewright.exchange.list_files import ListFile, contents, holds_list, is_list, with_children, with_relatives
from rulewright.frontend.arguments import as_options
from rulewright.frontend.source import files
from rulewright.frontend.source.tree import Node
from rulewright.model.rules import Rules


class Bound(NamedTuple):
    """The rules to carry, their record, and the rules themselves as they will be read back."""

    book: Rulebook
    record: str
    rules: Ruleset
    notes: list[str]


class Binder:
    """`origin` and the values of `packs` say where `update` looks. A pack with none lives only in the campaign."""

    def __init__(self, book: Rulebook, origin: str, origins: list[str | None], options: Mapping[str, str]) -> None:
        self.ruleset, self.origin, self.options = book.ruleset, origin, dict(options)
        self.packs = dict(zip(book.packs, origins, strict=True))
        self.layers = {label: layer.copy() for label, layer in book.layers.items()}
        self.lists = {name: _list_data(book, name) for name in book.lists}
        self.existing = dict(book.existing)
        self.notes: list[str] = []

    @classmethod
    def of_record(cls, book: Rulebook, record: str) -> Self:
        saved = json.loads(record)
        return cls(book, str(saved["ruleset"]), [each and str(each) for each in saved["packs"]], saved["options"])

    @classmethod
    def of_shipped(cls, game: str) -> Self:
        return cls(written(game, [], {game: _shipped(game)}, {}, {}), game, [], {})

    @classmethod
    def of_files(
        cls, path: str, ruleset: str, packs: list[str], existing: str | None = None, is_whole: bool = True
    ) -> Self:
        """For the campaign at `path`. Unless it `is_whole`, it need not make sense until other packs join it."""
        if is_whole:
            # First from the files, so that a mistake is reported where it can be mended.
            load(ruleset, packs, existing=existing)
        packs = with_relatives(packs, lambda: load(ruleset)._rules)
        book = gather(ruleset, packs, {pack: _read(pack) for pack in packs if is_list(pack)}, existing)
        return cls(book, _origin(path, ruleset), [_origin(path, pack) for pack in packs], {})

    def bound(self, options: Mapping[str, object] | None = None) -> Bound:
        """`options` go over those already chosen, of which any that the rules no longer have are dropped."""
        book = self._book()
        rules, warnings = _checked(book)
        kept = {name: value for name, value in self.options.items() if name in rules.options}
        chosen, origins = kept | as_options(options), list(self.packs.values())
        record = to_text({"rulebook": book.digest, "options": chosen, "ruleset": self.origin, "packs": origins})
        lost = [f"the rules no longer have the option {name}" for name in self.options if name not in kept]
        return Bound(book, record, Ruleset(rules, chosen, warnings), self.notes + lost)

    def tried(self) -> tuple[compiler.Loaded, dict[str, Node | None]]:
        """Checks rules that may never be played, and so are not cached. Also gives each list as the tree of a pack."""
        book = self._book()
        packs = _packs(book)
        loaded = compiler.read_carried(book.ruleset, packs, book.find, None)
        return loaded, {each.path: each.pack for each in packs if isinstance(each, ListFile)}

    def _book(self) -> Rulebook:
        wanted = (label for root in (self.ruleset, *self.packs) for label in self._chain(root))
        layers = {label: self.layers[label] for label in wanted}
        lists = {name: self.lists[name] for name in self.packs if name in self.lists}
        existing = {name: way for name, way in self.existing.items() if name in lists}
        return written(self.ruleset, list(self.packs), layers, lists, existing)

    # Packs

    def add(self, name: str, data: bytes, existing: str | None = None) -> None:
        """Takes a pack or list that has no file, in the place of any of that name. Only a list heeds `existing`."""
        if name in self._chain(self.ruleset):
            summary = f'the game itself is in a file called "{name}"'
            raise Error([Problem("name-taken", summary, Place(name), "give the pack another name")])
        self.layers.pop(name, None)
        self.lists.pop(name, None)
        self.existing.pop(name, None)
        self.packs[name] = None
        if holds_list(name, data):
            self.lists[name] = data
            self.existing |= {name: existing} if existing else {}
        else:
            self.layers[name] = layer_of(files.Found(name, name, name, {name: data}), name, is_on_disk=False)
            self.layers[name]["extends"] = self._extended(name)

    def remove(self, name: str) -> None:
        for other in self.packs.keys() - {name}:
            if name in self._chain(other):
                summary = f'"{other}" is built on "{name}"'
                raise Error([Problem("not-allowed", summary, Place(name), "take that one away first")])
        del self.packs[name]

    def _extended(self, label: str) -> str | None:
        """It is looked for only among what is carried, so no file of this computer can be named."""
        wanted = self._top(label).get("extends")
        if wanted is None:
            return None  # checking the pack will say so
        written_as, game = self._top(label).word("extends"), self._game
        name, game_id = written_as.replace("\\", "/").rstrip("/").rpartition("/")[2], self._top(game).word("id")
        if name in self.layers or written_as == game_id:
            return name if name in self.layers else game
        summary = f'this pack is for "{written_as}", which is neither this game nor one of its packs'
        hint = f'if it is meant for this game, write "extends: {game_id}"; if it needs another pack, add that first'
        raise Error([Problem("wrong-game", summary, wanted.place, hint)])

    # Newer text

    @property
    def is_outdated(self) -> bool:
        """Whether the game is a shipped one, whose text is no longer what is shipped."""
        game = self._shipped_id()
        return bool(game) and _lines(self.layers[self._game]) != _lines(_shipped(game))

    def upgrade(self) -> None:
        if game := self._shipped_id():
            self.layers[self._game] = _renamed(_shipped(game), game, self._game)

    def reread(self, path: str, ruleset: str | None, packs: list[str] | None, existing: str | None) -> Binder:
        """From the files, or from those given. A pack that has no file is kept, unless one of its name is given."""
        origins = {label: _beside(path, origin) for label, origin in self.packs.items() if origin}
        if packs is None:
            found = {label: origin for label, origin in origins.items() if os.path.exists(origin)}
            kept = [label for label in self.packs if label not in found]
        else:
            found = {}
            named = {os.path.basename(os.path.realpath(pack)) for pack in packs}
            kept = [label for label in self.packs if label not in origins and label not in named]
        ruleset = _beside(path, self.origin) if ruleset is None else ruleset
        existing = existing or next((way for label, way in self.existing.items() if label in origins), None)
        paths = list(found.values()) if packs is None else packs
        new = Binder.of_files(path, ruleset, paths, existing, is_whole=not kept)
        new.options = self.options
        # What each of the old layers is now called. The game's own may have changed their names.
        now = dict.fromkeys(self._chain(self.ruleset), new.ruleset) | {self._game: new._game}
        now |= dict(zip(found, new.packs, strict=False))
        now |= {label: label for label in new.packs if label in self.packs and label not in (*now, *kept)}
        for label in kept:
            new.packs[new._graft(self, label, now)] = self.packs[label]
            if label in origins:
                new.notes.append(f'there is no file "{origins[label]}", so the campaign keeps its own copy')
        if packs is None:
            new.packs = {now[label]: new.packs[now[label]] for label in self.packs if label in now}
        return new

    def _graft(self, old: Binder, label: str, now: dict[str, str]) -> str:
        """Copies in one of the old packs, with any others that it extends. Gives its new label."""
        if label not in now:
            now[label] = label
            while now[label] in (*self.layers, *self.lists):  # a list's own name may say which catalog it is for
                now[label] = f"other/{now[label]}" if label in old.lists else f"other-{now[label]}"
            if label in old.lists:
                self.lists[now[label]] = old.lists[label]
                if label in old.existing:
                    self.existing[now[label]] = old.existing[label]
            else:
                layer = self.layers[now[label]] = _renamed(old.layers[label], label, now[label])
                layer["extends"] = layer["extends"] and self._graft(old, layer["extends"], now)
        return now[label]

    def _shipped_id(self) -> str:
        """Someone's own copy of a shipped game is theirs, so what counts is how the game was named."""
        chain = list(self._chain(self.ruleset))
        name = self._top(chain[-2]).word("extends") if len(chain) > 1 else self.origin
        is_marked = any(os.path.basename(file) == files.NEWCOMER for file in self.layers[self._game]["files"])
        return name if name in files.shipped() and (is_marked or not files.is_newcomer(name)) else ""

    @property
    def _game(self) -> str:
        return list(self._chain(self.ruleset))[-1]

    def _chain(self, label: str | None) -> Iterator[str]:
        """A layer and all that it extends. It ends short of any circle, which checking the rules reports."""
        seen = set()
        while label is not None and label in self.layers and label not in seen:
            seen.add(label)
            yield label
            label = self.layers[label]["extends"]

    def _top(self, label: str) -> Node:
        from rulewright.frontend.source.reader import read

        main = self.layers[label]["main"]
        return read(main, self.layers[label]["files"][main].encode(errors="surrogateescape")).root or Node(Place(main))


def carried(book: Rulebook, options: Mapping[str, object]) -> Ruleset:
    rules, warnings = _checked(book)
    return Ruleset(rules, options, warnings)


def _packs(book: Rulebook) -> list[str | ListFile]:
    return with_children([_list_file(book, name) if name in book.lists else name for name in book.packs])


def _checked(book: Rulebook) -> tuple[Rules, list[Problem]]:
    rules, problems = compiler.read_carried(book.ruleset, _packs(book), book.find, book.digest)
    if rules is None:
        raise Error(problems)
    return rules, problems


def _read(path: str) -> bytes:
    read = contents([path])
    return bundled(path, read) if os.path.isdir(path) else read[path]


def _list_file(book: Rulebook, name: str) -> ListFile:
    return ListFile([name], None, book.existing.get(name), unbundled(name, _list_data(book, name)))


def _list_data(book: Rulebook, name: str) -> bytes:
    data = book.lists[name]
    if not book.gfm and b"|" in data:
        from rulewright.exchange.older_markdown import migrated

        return migrated(name, data)
    return data


def _shipped(game: str) -> Layer:
    return layer_of(files.find(os.path.join(data_folder("rulesets"), game), ""), game)  # so that no copy comes first


def _renamed(layer: Layer, old: str, new: str) -> Layer:
    texts = {new + file.removeprefix(old): text for file, text in layer["files"].items()}
    return {**layer, "main": new + layer["main"].removeprefix(old), "files": texts}


def _lines(layer: Layer) -> list[list[str]]:
    """Without the files' names and line endings, which differ between systems."""
    return sorted(text.splitlines() for text in (*layer["files"].values(), *layer.get("included", {}).values()))


def _origin(path: str, name: str) -> str:
    """Where `update` looks by default: a shipped id, or a path from the campaign's own folder."""
    if name in files.shipped() and files.locate(name) != name:
        return name
    try:
        return "./" + os.path.relpath(name, os.path.dirname(os.path.abspath(path))).replace(os.sep, "/")
    except ValueError:  # on another drive
        return os.path.abspath(name)


def _beside(path: str, origin: str) -> str:
    return os.path.normpath(os.path.join(os.path.dirname(path), origin)) if origin.startswith("./") else origin
