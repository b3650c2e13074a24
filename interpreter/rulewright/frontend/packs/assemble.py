"""From a ruleset and its packs to one tree: read, check against the schemas, merge, apply packs."""

from __future__ import annotations

import os
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple, Protocol

from rulewright.base.limits import NESTING, YAML_SIZE
from rulewright.base.problems import Error, Fault, Place, Problem
from rulewright.frontend.packs.changes import Changes, Packed
from rulewright.frontend.packs.including import on_included
from rulewright.frontend.packs.merge import NAMES, SECTIONS, apply_pack, join_files, refuse_markers, without
from rulewright.frontend.packs.shadowing import LaterNames, Path
from rulewright.frontend.source import files, pieces, tree
from rulewright.frontend.source.reader import read
from rulewright.frontend.source.schema import conform
from rulewright.frontend.source.text import Unwritten
from rulewright.frontend.source.tree import Mapping, Node, Scalar


class Assembled(NamedTuple):
    """`tree` is None when part of it could not be read. `sources` gives each path read its fingerprint.

    `documents` holds each YAML file as it was before merging.
    """

    tree: Mapping | None
    problems: list[Problem]
    sources: dict[str, str]
    documents: list[Node]


class Listed(Protocol):
    """A list of entries, which can become a pack only once the catalogs before it are known."""

    path: str
    fingerprints: dict[str, str]

    def as_pack(
        self, game: Node, later: Container[Path], problems: list[Problem], following: Callable[[], Iterable[Node]] = ...
    ) -> Node: ...


class _Layer(NamedTuple):
    """A game or a pack, with its own files merged.

    `included` has each file that it includes, after those that the file includes. A piece of the library goes by its
    name, and any other file by its bytes, which are the same however it is reached, and in a campaign.
    """

    real_path: str
    main_file: str
    tree: Node
    included: dict[str | bytes, Node]
    listed: Listed | None = None


def assemble(ruleset: str, packs: Sequence[str | Listed] = (), find: files.Finder = files.find) -> Assembled:
    """Reads a ruleset, whatever it extends, and further packs. Every problem is returned, never raised."""
    loader = _Loader(find)
    first = loader.chain(ruleset, Place(ruleset))
    chains = [loader.chain(p, Place(p)) if isinstance(p, str) else first and [*first, _list_layer(p)] for p in packs]
    problems = loader.problems
    merged = None
    if first:
        fitting = [chain for chain in chains if chain and _fits(chain, first[0], problems)]
        if len(fitting) == len(packs):
            try:
                merged = _stacked([first, *fitting], problems)
            except Error as error:
                problems += error.problems
    lists = {file: mark for pack in packs if not isinstance(pack, str) for file, mark in pack.fingerprints.items()}
    return Assembled(merged, list(dict.fromkeys(problems)), loader.sources | lists, loader.documents)


def _list_layer(listed: Listed) -> _Layer:
    return _Layer(os.path.realpath(listed.path), listed.path, Node(Place(listed.path)), {}, listed)


def _fits(chain: list[_Layer], game: _Layer, problems: list[Problem]) -> bool:
    """Whether a pack, last in its chain, is meant for this game."""
    pack, wanted, name = chain[-1], chain[0].tree.word("id"), game.tree.word("id")
    if pack.listed:
        return True
    extends = pack.tree.get("extends")
    if extends is None:
        summary = 'this is given as a pack, but it has no "extends"'
        hint = 'add "extends:" with the id or path of the game that it is for'
        problems.append(Problem("not-a-pack", summary, pack.tree.place, hint))
        return False
    # A pack that names a shipped game also fits someone's own copy of that game.
    if chain[0].real_path == game.real_path or chain[1].tree.word("extends") == wanted == name:
        return True
    summary = f'this pack is for "{wanted}" ({chain[0].main_file}), not for "{name}" ({game.main_file})'
    problems.append(Problem("wrong-game", summary, extends.place, 'use it with that game, or change "extends"'))
    return False


def _stacked(chains: list[list[_Layer]], problems: list[Problem]) -> Mapping:
    chains = _with_included(chains, problems)
    named, first = chains[0][-1].tree, chains[0][0]
    merged = game = refuse_markers(first.tree, problems, bool(first.included))
    packs = {layer.real_path: (layer, chain[:n]) for chain in chains for n, layer in enumerate(chain) if n}
    later = LaterNames(game if packs else Node(game.place))
    changes = Changes(game, later.paths)
    for number, (layer, extended) in enumerate(packs.values(), 1):
        following = partial(_previews, [other for other, _ in packs.values()][number:], merged, later.paths)
        pack = layer.listed.as_pack(merged, later.paths, problems, following) if layer.listed else layer.tree
        if taken := later.taken_by(pack, problems):
            merged, changes.game = later.moved_aside(merged, taken), later.moved_aside(changes.game, taken)
        problems += changes.note(merged, pack, layer.real_path, {other.real_path for other in extended})
        merged = apply_pack(merged, pack, problems)
    entries = {key.text: (key, value) for key, value in merged.pairs()}
    if packs:
        _complete(entries, game, problems)
        entries = {name: pair for name, pair in entries.items() if name not in (*NAMES, "examples")}
        entries |= {key.text: (key, value) for key, value in named.pairs() if key.text in NAMES}
        tested = {chain[-1].real_path: chain[-1].tree.get("examples") for chain in chains if len(chain) > 1}
        examples = [example for listed in tested.values() if listed for example in listed.items()]
        entries["examples"] = Scalar("examples", named.place), tree.Sequence(examples, named.place)
        return Packed(entries, named.place, changes)
    return Mapping(entries, named.place)


def _with_included(chains: list[list[_Layer]], problems: list[Problem]) -> list[list[_Layer]]:
    """The layers with all that they include in their trees. A file goes to the first layer that names it."""
    whole: dict[str, _Layer] = {}
    taken: set[str | bytes] = set()
    for layer in (layer for chain in chains for layer in chain if layer.real_path not in whole):
        fresh = [root for identity, root in layer.included.items() if identity not in taken]
        taken.update(layer.included)
        if fresh:
            entries = {key.text: (key, value) for key, value in on_included(layer.tree, fresh, problems).pairs()}
            if not whole:  # packs are completed once they are all applied
                _complete(entries, layer.tree, problems)
            layer = layer._replace(tree=Mapping(entries, layer.tree.place))
        whole[layer.real_path] = layer
    return [[whole[layer.real_path] for layer in chain] for chain in chains]


def _previews(layers: list[_Layer], game: Node, later: Container[Path]) -> Iterator[Node]:
    """The packs still to come, for a list that names something of theirs. Their problems are told in their turn."""
    for layer in layers:
        with suppress(Error):
            yield layer.listed.as_pack(game, later, []) if layer.listed else layer.tree


def _complete(entries: dict[str, tuple[Scalar, Node]], game: Node, problems: list[Problem]) -> None:
    """Checks whatever differs from `game` against the schemas again, since a patch may omit required keys."""
    for name, (key, section) in entries.items():
        before = game.get(name) or Node(key.place)
        if section is before:
            continue
        same = [k.text for k, thing in section.pairs() if name in SECTIONS and thing is before.get(k.text)]
        checked, found = conform(Mapping({name: (key, without(section, *same))}, key.place), "part")
        problems += found
        if found and (repaired := checked.get(name)):
            if same and isinstance(section, Mapping) and isinstance(repaired, Mapping):
                repaired = Mapping(section.entries | repaired.entries, section.place)
            entries[name] = key, repaired


class _Loader:
    def __init__(self, find: files.Finder) -> None:
        self.find = find
        self.problems: list[Problem] = []
        self.sources: dict[str, str] = {}
        self.documents: list[Node] = []
        self._layers: dict[str, _Layer | None] = {}
        self._room = 0  # how much more YAML the layer that is being read may have

    def chain(self, name: str, place: Place) -> list[_Layer] | None:
        """A ruleset after all that it extends, the game first. None if any of them cannot be read."""
        chain: list[_Layer] = []
        while layer := self._layer(name, chain[0].main_file if chain else "", place):
            if layer in chain:
                circle = [other.main_file for other in (layer, *chain[: chain.index(layer) + 1])][::-1]
                summary = f"packs extend one another in a circle: {' extends '.join(circle)}"
                self.problems.append(Problem("circular-extends", summary, place, "one must extend a game"))
                break
            if len(chain) > NESTING.most:
                self.problems.append(NESTING.fault("packs that extend packs").at(place)._replace(hint=""))
                break
            chain.insert(0, layer)
            extends = layer.tree.get("extends")
            if extends is None:
                return chain
            if not isinstance(extends, Scalar):
                break
            name, place = extends.text, extends.place
        return None

    def _layer(self, name: str, beside: str, place: Place) -> _Layer | None:
        try:
            found = self.find(name, beside)
            if found.identity not in self._layers:
                self._layers[found.identity] = None
                self.sources[found.path] = files.digest(found.path, found.contents)
                self._layers[found.identity] = self._merged(found)
        except Fault as fault:
            self.problems.append(fault.at(place))
            return None
        return self._layers[found.identity]

    def _merged(self, found: files.Found) -> _Layer | None:
        main, contents = found.main, found.contents
        self._room = YAML_SIZE.most - sum(map(len, contents.values()))
        roots = {}
        for file in sorted(contents, key=lambda file: file != main):
            roots[file] = self._read(file, contents[file], file == main)
            if self._room < 0 or any(problem.code == "newer-format" for problem in self.problems):
                return None
        included: dict[str | bytes, Node] = {}
        known = {contents[file]: root for file, root in roots.items()}
        sound = [
            root and self._include(root, found, known, included, {contents[main]: main, contents[file]: file})
            for file, root in roots.items()
        ]
        own = [root for file, root in roots.items() if root and contents[file] not in included]
        if not all(sound):
            return None
        return _Layer(found.identity, main, reduce(partial(join_files, problems=self.problems), own), included)

    def _include(
        self,
        root: Node,
        found: files.Found,
        known: dict[bytes, Node | None],
        included: dict[str | bytes, Node],
        within: dict[bytes, str],
    ) -> bool:
        """Adds all that a file includes to `included`, and gives whether it could.

        `known` has the files that have been read, and `within` those that lead to this one.
        """
        is_sound = True
        for item in root.under("include").items():
            if not isinstance(item, Scalar):
                is_sound = False
                continue
            try:
                file, data = pieces.find(item.text, found)
                _refuse_circle(within, file, data)
                self.sources[file] = files.digest(file, {file: data})
                if data not in known:
                    self._room -= len(data)
                    if self._room < 0:
                        raise YAML_SIZE.fault(f'reached in "{file}"')
                    known[data] = self._read(file, data, is_main=False, is_included=True)
            except Fault as fault:
                self.problems.append(fault.at(item.place))
                is_sound = False
                continue
            identity, piece = data if files.is_yaml(item.text) else item.text, known[data]
            if identity in included:
                continue
            if piece and self._include(piece, found, known, included, within | {data: file}):
                included[identity] = piece
            else:
                known[data], is_sound = None, False  # so that its mistakes are not looked for again
        return is_sound

    def _read(self, file: str, data: bytes, is_main: bool, is_included: bool = False) -> Node | None:
        document = read(file, data, self._room)
        self._room -= document.growth
        self.problems += document.problems
        root = document.root and self._checked(document.root, file, is_main, is_included)
        self.documents += [root] if root else []
        return root

    def _checked(self, root: Node, file: str, is_main: bool, is_included: bool) -> Node | None:
        if isinstance(root, Unwritten):
            hint = 'start it with "format: 1" and an "id"' if is_main else "fill it in, or delete it"
            severity = "error" if is_main else "warning"
            self.problems.append(Problem("empty-file", "this file is empty", Place(file), hint, severity))
            return None if is_main else root
        root, problems = conform(root, "ruleset" if is_main else "part")
        # A newer format may well have keys that this one lacks, so nothing else is worth saying.
        self.problems += [problem for problem in problems if problem.code == "newer-format"] or problems
        if not is_main and (extends := root.get("extends")):
            summary = 'only the main file can say what a pack "extends"'
            hint = 'move it to "ruleset.yaml" or, if this file is a pack of its own, move it out of the folder'
            if is_included:
                hint = 'a pack cannot be included; take this line out, or name the pack under "extends"'
            self.problems.append(Problem("misplaced-extends", summary, extends.place, hint))
            return None
        return None if root.broken else root


def _refuse_circle(within: dict[bytes, str], file: str, data: bytes) -> None:
    if data in within:
        circle = [*list(within.values())[list(within).index(data) :], file]
        summary = f"files include one another in a circle: {' includes '.join(circle)}"
        raise Fault("circular-include", summary, "take this line out")
    if len(within) > NESTING.most:
        raise Fault(NESTING.code, NESTING.fault("files that include files").summary, "include them from the main file")
