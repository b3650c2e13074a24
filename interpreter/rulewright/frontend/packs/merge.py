"""Putting trees together: the files of a folder, and a pack on its game. No tree is changed in place."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulewright.base.problems import Place, Problem, nearest, suggest
from rulewright.frontend.packs import matrices
from rulewright.frontend.source.schema import MARKERS
from rulewright.frontend.source.text import Unwritten
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence

SECTIONS = (
    *("options", "types", "sheets", "tables", "catalogs", "roster", "events", "procedures", "maps", "dice"),
    "studies",
)
NAMES = ("format", "id", "title", "credit", "name", "text", "source", "origin", "secret")
# The keys under which a thing holds named things of its own.
GROUPS = ("fields", "derived", "actions", "params", "columns", "state", "entries")
# In these groups "might: int" is short for "might: {type: int}".
_SHORT_FOR = {"fields": "type", "params": "type", "columns": "type", "state": "type", "derived": "value"}
# A mapping under one of these keys stands for a list of one, and so replaces rather than merges.
_LISTS = ("steps", "requires")
_BODIES = ("steps", "value")  # a procedure has one or the other, so a patch's takes the place of either
_NOTES = ("name", "text", "source", "origin", "secret")

_Pair = tuple[Scalar, Node]
_Both = Callable[[_Pair, _Pair], Node]


def overlay(base: Node, over: Node) -> Node:
    """Mappings merge by key, while lists and scalars replace. Untouched nodes stay the same objects."""
    if isinstance(base, Mapping) and isinstance(over, Mapping | Unwritten):
        return _union(base, over, lambda old, new: new[1] if new[0].text in _LISTS else overlay(old[1], new[1]))
    return over


def repeated_keys(written: Node, merged: Node) -> Iterator[tuple[Place, Place]]:
    """The place of each key that a merge dropped for another of the same name, with that one's."""
    if written is not merged and isinstance(merged, Mapping):
        for key, value in written.pairs():
            if kept := merged.entries.get(key.text):
                if kept[0].place != key.place:
                    yield key.place, kept[0].place
                yield from repeated_keys(value, kept[1])


def _union(first: Node, second: Node, both: _Both) -> Node:
    """The keys of two mappings, with `both` deciding those that they share."""
    if not isinstance(second, Mapping):
        return first
    if not isinstance(first, Mapping):
        return second
    entries = dict(first.entries)
    for name, pair in second.entries.items():
        entries[name] = (entries[name][0], both(entries[name], pair)) if name in entries else pair
    return Mapping(entries, first.place)


def without(node: Node, *names: str) -> Node:
    if not isinstance(node, Mapping) or not any(name in node.entries for name in names):
        return node
    return Mapping({name: pair for name, pair in node.entries.items() if name not in names}, node.place)


def marker_of(thing: Node) -> str:
    return next((marker for marker in MARKERS if thing.word(marker) == "true"), "")


def superseded(base: Node, over: Node, catalog: Node) -> Node:
    """An entry without the values that belonged to those which a copy or a patch of it gives anew."""
    reset = (word for key, _ in over.pairs() for word in catalog.under("fields", key.text, "resets").words())
    return without(base, *reset, *_mappings_given(over, catalog))


def _mappings_given(thing: Node, kind: Node) -> Iterator[str]:
    """A value of the type `mapping of` replaces the old one whole, as a list does, so that it can lose a key."""
    return (key.text for key, _ in thing.pairs() if _is_mapping(kind.under("fields", key.text)))


def _is_mapping(field: Node) -> bool:
    type = field.text if isinstance(field, Scalar) else field.word("type")
    return type.lstrip("( ").split()[:2] == ["mapping", "of"]


def _lineage(sheets: Node, word: str) -> list[Node]:
    """A kind of sheet, and those that it extends."""
    found: dict[str, Node] = {}
    while word not in found and (sheet := sheets.get(word)):
        found[word] = sheet
        word = sheet.word("extends")
    return list(found.values())


def _chained(first: Node, second: Node) -> Node:
    return Sequence(first.items() + second.items(), first.place)


def _worded(first: Node, second: Node, clash: _Both | None, depth: int = 0, key: str = "") -> Node:
    """Merges two `wording` sections. Without `clash`, the second is a pack's, which wins and is tried first."""
    # An author's own names stand at the odd depths, and the keys of the language at the even ones.
    has_names = depth % 2 == 1

    def both(old: _Pair, new: _Pair) -> Node:
        name = new[0].text
        if (has_names and key == "words") or (not has_names and name in ("called", "notes", "headings")):
            return _chained(old[1], new[1])
        is_whole = key in ("patterns", "otherwise") if has_names else depth > 0 and name in ("type", "unit", "unplayed")
        if is_whole or (type(new[1]) is not Unwritten and isinstance(new[1], Scalar)):
            return clash(old, new) if clash else new[1]
        return _worded(old[1], new[1], clash, depth + 1, name)

    merged = _union(first, second, both)
    if has_names and key == "patterns" and not clash and isinstance(merged, Mapping) and isinstance(second, Mapping):
        return Mapping(second.entries | merged.entries, merged.place)
    return merged


def join_files(first: Node, second: Node, problems: list[Problem], hint: str = "keep one, or rename one") -> Node:
    """Merges two files of one ruleset's folder, and reports whatever both of them give."""

    def clash(old: _Pair, new: _Pair) -> Node:
        summary = f'"{new[0].text}" is given in two files'
        problems.append(Problem("clash", summary, new[0].place, hint, also=old[0].place))
        return old[1]

    def part(old: _Pair, new: _Pair) -> Node:
        name = new[0].text
        if name in ("triggers", "checks", "summary", "effects", "periods", "examples", "include"):
            return _chained(old[1], new[1])
        if name in ("sheets", "catalogs"):
            return _union(old[1], new[1], lambda one, other: _union(one[1], other[1], part))
        if name == "clock":
            return _union(old[1], new[1], part)
        if name == "wording":
            return _worded(old[1], new[1], clash)
        if name in (*SECTIONS, *GROUPS, "units"):
            return _union(old[1], new[1], clash)
        return old[1] if name in ("format", "patch") else clash(old, new)

    return _union(first, second, part)


def apply_pack(base: Node, pack: Node, problems: list[Problem]) -> Node:
    """The game with a pack's sections applied. The pack's names and examples are left to the caller."""
    return _Packer(problems, in_pack=True).sections(base, pack)


def refuse_markers(game: Node, problems: list[Problem], has_included: bool = False) -> Node:
    """Reports and takes out any `patch`, `replace` or `remove` that is left in a ruleset that is not a pack."""
    bare = without(game, *SECTIONS, "clock", "grid", "wording")
    return _Packer(problems, in_pack=False, included=game if has_included else None).sections(bare, game)


class _Packer:
    def __init__(self, problems: list[Problem], in_pack: bool, included: Node | None = None) -> None:
        self.problems, self.in_pack = problems, in_pack
        self._included = included  # a game with what it includes, where a marker is likely to be on a misspelt name
        self._catalog = Node(Place(""))  # the one whose entries are being changed
        self._sheets = Node(Place(""))

    def sections(self, base: Node, pack: Node) -> Node:
        self._sheets = base.under("sheets")
        entries = {key.text: (key, value) for key, value in base.pairs()}
        for key, value in pack.pairs():
            if key.text in SECTIONS:
                entries[key.text] = key, self._group(base.get(key.text), value, key.text, patching=False)
            elif key.text in ("clock", "grid") and not isinstance(value, Unwritten):
                self._put(entries, key, value, "", patching=False)
            elif key.text == "wording":
                entries[key.text] = key, _worded(base.under(key.text), value, None)
        return Mapping(entries, base.place)

    def _group(self, old: Node | None, new: Node, group: str, patching: bool) -> Node:
        """Applies each key of `new` to `old`. In a patch, a key that both have needs no marker."""
        if not isinstance(new, Mapping) or (old and old.broken):
            return old or new
        entries = dict(old.entries) if isinstance(old, Mapping) else {}
        for key, value in new.pairs():
            self._put(entries, key, value, group, patching)
        return Mapping(entries, old.place if isinstance(old, Mapping) else new.place)

    def _put(self, entries: dict[str, _Pair], key: Scalar, value: Node, group: str, patching: bool) -> None:
        name = key.text
        marker, value = self._unmarked(value)
        if name not in entries:
            if marker:
                summary = f'there is no "{name}" to {marker}'
                known = [other.text for other, _ in self._included.under(group).pairs()] if self._included else entries
                hint = suggest(
                    name, (other for other in known if other != name), f'to add something new, leave out "{marker}"'
                )
                self.problems.append(Problem("nothing-to-change", summary, key.place, hint))
            else:
                if group == "catalogs" and self.in_pack:
                    self._warn_of_slip(key, value, entries)
                entries[name] = key, self._fresh(value, name if patching else "")
            return
        old_key, old = entries[name]
        if group == "catalogs":
            self._catalog = old
        elif group == "entries":
            old = superseded(old, value, self._catalog)
        elif group == "roster":
            kinds = _lineage(self._sheets, old.word("sheet"))
            old = without(old, *(word for kind in kinds for word in _mappings_given(value, kind)))
        elif _is_mapping(old) and value.get("default"):
            old = without(old, "default")
        elif group == "tables" and marker == "patch":
            old = matrices.as_patched(old, value, self.problems)
        elif group == "procedures" and marker and any(map(value.get, _BODIES)):
            old = without(old, *_BODIES)
        if marker == "remove":
            del entries[name]
        elif marker == "replace":
            entries[name] = key, self._fresh(value, "")
        elif marker or patching:
            is_named = group in (*SECTIONS, *GROUPS)
            if is_named or name not in _LISTS:
                value = self._patched(old, value, "" if is_named else name, group)
            entries[name] = old_key if is_named else key, value
        elif not value.broken:
            entries[name] = old_key, self._added_to((old_key, old), (key, value), group)

    def _unmarked(self, value: Node) -> tuple[str, Node]:
        """The marker that a thing carries, if any, and the thing without it."""
        if not isinstance(value, Mapping):
            return "", value
        given = [value.entries[name] for name in MARKERS if name in value.entries]
        # Anything else under such a key is a field or action that happens to have that name.
        given = [(k, v) for k, v in given if v.broken or value.word(k.text) in ("true", "false")]
        said = [key for key, _ in given if value.word(key.text) != "false"]
        bare = without(value, *(key.text for key, _ in given))
        if said and not (self.in_pack or self._included):
            summary = f'"{said[0].text}" changes something in another ruleset, but this is not a pack'
            hint = 'remove it, or name the game with "extends:" at the top of the main file'
            self.problems.append(Problem("marker-outside-pack", summary, said[0].place, hint))
            return "", Node(value.place)
        if len(said) > 1:
            summary = f'"{said[0].text}" and "{said[1].text}" cannot both be done'
            self.problems.append(Problem("two-markers", summary, said[1].place, "keep one", also=said[0].place))
            return "patch", Mapping({}, value.place)
        if said and said[0].text == "remove" and (extra := next(bare.pairs(), None)) and extra[0].text not in _NOTES:
            summary = f'"{extra[0].text}" would have no effect on something that is removed'
            hint = 'leave it out, or say "patch: true" or "replace: true" instead'
            self.problems.append(Problem("two-markers", summary, extra[0].place, hint, also=said[0].place))
        return (said[0].text if said else ""), bare

    def _fresh(self, thing: Node, name: str) -> Node:
        """Takes in a thing that is new. A marker inside it is reported, since there is nothing for it to change."""
        if name in GROUPS:
            return self._group(None, thing, name, patching=False)
        if not isinstance(thing, Mapping):
            return thing
        entries = dict(thing.entries)
        for key, value in thing.pairs():
            if key.text in GROUPS:
                entries[key.text] = key, self._group(None, value, key.text, patching=False)
            elif key.text in ("defaults", "past"):
                del entries[key.text]
                self._put(entries, key, value, "", patching=False)
        return Mapping(entries, thing.place)

    def _patched(self, old: Node, new: Node, name: str, group: str) -> Node:
        if old.broken or (isinstance(new, Unwritten) and isinstance(old, Mapping)):
            return old
        if not isinstance(new, Mapping):
            return new
        if isinstance(old, Scalar) and group in _SHORT_FOR:
            short = _SHORT_FOR[group]
            old = Mapping({short: (Scalar(short, old.place), old)}, old.place)
        return self._group(old, new, name, patching=True)

    def _added_to(self, old: _Pair, new: _Pair, group: str) -> Node:
        """A name given again with no marker is a clash, except to add entries to a catalog or to add to the clock."""
        (old_key, before), (key, after) = old, new
        keys = {inner.text for inner, _ in after.pairs()}
        if (group == "catalogs" and keys <= {"entries"}) or (group, key.text) == ("", "clock"):
            return self._grown(before, after)
        hint = 'give yours another name, or add "patch: true" to change that one or "replace: true" to swap it'
        if group in ("units", "clock"):
            hint = 'to change it, add "patch: true" to the clock'
        elif group == "catalogs":
            hint = 'a pack may add "entries" freely; to change anything else, add "patch: true"'
        summary = f'"{key.text}" already exists'
        self.problems.append(Problem("clash", summary, key.place, hint, also=old_key.place))
        return before

    def _grown(self, before: Node, after: Node) -> Node:
        if before.broken:
            return before
        entries = {key.text: (key, value) for key, value in before.pairs()}
        for key, value in after.pairs():
            old = before.get(key.text)
            if key.text in ("entries", "units"):
                entries[key.text] = key, self._group(old, value, key.text, patching=False)
            elif key.text == "periods" and old:
                # Two packs may well need the same period, and a period is nothing but its name.
                known = {item.text for item in old.items() if isinstance(item, Scalar)}
                more = [item for item in value.items() if not (isinstance(item, Scalar) and item.text in known)]
                entries[key.text] = key, Sequence(old.items() + more, old.place)
            else:
                self._put(entries, key, value, "clock", patching=False)
        return Mapping(entries, before.place)

    def _warn_of_slip(self, key: Scalar, catalog: Node, catalogs: dict[str, _Pair]) -> None:
        if [inner.text for inner, _ in catalog.pairs()] == ["entries"] and (close := nearest(key.text, catalogs)):
            summary = f'there is no catalog "{key.text}" to add these entries to, so this makes a new one'
            self.problems.append(Problem("new-catalog", summary, key.place, f'did you mean "{close}"?', "warning"))
