"""One function being checked: the names in reach, what tests have shown about them, and what it does."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rulewright.base.problems import Place
from rulewright.checker.context import CHANGES, REFUSES, SPEAKS, THROWS, Checker, Facts, Reader
from rulewright.frontend.source.tree import Scalar, typed
from rulewright.frontend.syntax import nodes as n
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Kind
from rulewright.model.symbols import Sort
from rulewright.model.types import UNKNOWN, Type, TypeKind

Path = tuple[Hashable, ...]
Known = dict[Path, Type]
Spanned = n.Step | n.TypeName | n.Misread
BAD = c.Const(None, UNKNOWN)
_UNSTEADY = "~"
_MISREAD = ("syntax", "ambiguous-dice", "unknown-unit", "unknown-name", "wrong-type")
T = TypeVar("T")


class Scope:
    def __init__(self, checker: Checker, owner: Kind | None = None) -> None:
        self.checker, self.rules, self.owner = checker, checker.rules, owner
        self.temporary, self.named = checker.temporaries.fresh, checker.temporaries.named
        self.names: dict[str, c.Expr] = {}
        # The locals that steps may assign: a "name", an "event", or a parameter or loop's item, which is "given".
        self.changeable: dict[str, str] = {}
        self.known: Known = {}
        self.facts = Facts()
        self.scalar, self.shift = typed(""), 0
        self.line = ""  # the part of `scalar` that was parsed
        self._parser: Callable[[str], object] = str
        self.title = ""  # the rule, as coverage names it; empty where there is nothing to cover
        self.gives: Type | None = None
        self.returns: list[tuple[Type, Place]] = []
        self.result: c.Expr | None = None  # what a bare `return` gives, in a rule that may not return a value
        self.ended = False  # whether every path through the steps so far has left, as by `return`
        self.may_end = False  # whether the only path that has not left is a `match` in which no case fits
        self.breaks: list[list[Known]] = []
        self.in_example = False
        self.tallies: dict[fn.Key, c.Local] | None = None  # what `tally` has counted, where it is known
        self.unchosen: Container[str] = ()  # an action's parameters, which `requires` and `worth` cannot read
        self.rolling = False  # inside a `dice` value, where any other `dice` value is thrown as it is read
        if owner:
            own = self.names["self"] = c.Local("self", owner.type)
            is_sheet = owner.type.kind is TypeKind.SHEET
            self.names["holder"] = own if is_sheet else c.op(ops.HOLDER, own, type=owner.holder)

    # Places and problems

    def parse(self, scalar: Scalar, parser: Callable[[str], T], span: tuple[int, int] | None = None) -> T | None:
        """Parses a scalar, or part of one, and makes it the text that offsets refer to."""
        self.scalar, self.shift = scalar, span[0] if span else 0
        self.line, self._parser = scalar.text[slice(*span)] if span else scalar.text, parser
        try:
            return parser(self.line)
        except n.Misread as misread:
            self.fail(misread.code, misread.summary, misread, misread.hint)
            return None

    def at(self, node: Spanned) -> Place:
        return self.scalar.at(self.shift + node.start, self.shift + node.end)

    def words(self, node: Spanned) -> str:
        return self.scalar.text[self.shift + node.start : self.shift + node.end]

    def fail(
        self,
        code: str,
        summary: str,
        where: Spanned | Place,
        hint: str = "",
        also: Place | None = None,
        unknown: str = "",
    ) -> c.Const:
        if code in _MISREAD and not isinstance(where, Place):
            from rulewright.frontend.syntax.foreign import lines

            if ours := lines.hint(self.line, where.start, where.end, self._parser):
                hint = ours
                if code != "ambiguous-dice":
                    code, summary, unknown = "syntax", "this is another dice roller's spelling", ""
                if not isinstance(where, n.Misread):  # mark the whole line, so that it is reported only once
                    where = self.scalar.at(self.shift, self.shift + len(self.line))
        self.checker.report(code, summary, where if isinstance(where, Place) else self.at(where), hint, also, unknown)
        return self.give_up()

    def give_up(self) -> c.Const:
        """Marks this function as flawed and gives a placeholder value, after a mistake that has been reported."""
        self.facts.flawed = True
        return BAD

    # Names

    def declare(self, word: str, type: Type, changeable: str = "", place: Place | None = None) -> c.Local:
        """A name that the language itself brings in, such as `event`, has no `place`."""
        local = self.names[word] = self.temporary(type, word)
        if place:
            self.checker.define(Sort.LOCAL, word, place, local.name)
        if changeable:
            self.changeable[local.name] = changeable
        return local

    def refer(self, where: Spanned | Place, target: Hashable) -> None:
        """Records a use of a name: see `Symbols.refer`."""
        if self.checker.symbols:
            self.checker.refer(where if isinstance(where, Place) else self.at_word(where), target)

    def at_word(self, node: Spanned) -> Place:
        """The place of a name without the brackets around it, which its node takes in."""
        if isinstance(node, n.Name) and (start := self.words(node).find(node.word)) > 0:
            node = node._replace(start=node.start + start, end=node.start + start + len(node.word))
        return self.at(node)

    @contextmanager
    def nested(self) -> Iterator[None]:
        outer = self.names
        self.names = dict(outer)
        yield
        self.names = outer

    # What tests have shown

    def path(self, value: c.Expr) -> Path | None:
        """A key that is the same for each mention of a value such as `hero.foe`, so that a test can narrow its type.

        None for a value that may differ each time, such as a throw.
        """
        step: Path
        match value:
            case c.Local():
                return (value.name,)
            case c.Const() if value.type.kind is TypeKind.SHEET:
                return ("world",)
            case c.Op(ops.HOLDER | ops.PART | ops.KIND):
                step = (value.operation, *map(c.value_of, value.args[1:]))
            case c.Call(fn.Column()):
                step = (value.key,)
            case c.Call(fn.Read(tag)):
                step = (tag,) if self.rules.field(tag).role == "fixed" else (tag, _UNSTEADY)
            case _:
                return None
        root = self.path(value.args[0])
        return root and root + step

    def narrowed(self, value: c.Expr) -> c.Expr:
        if self.known and (path := self.path(value)) in self.known:
            return value._replace(type=self.known[path])
        return value

    def knowing(self, value: c.Expr, type: Type) -> Known:
        path = self.path(value)
        return {**self.known, path: type} if path else self.known

    def forget(self, root: Path | None = None) -> None:
        """Drops the narrowed types under `root`. With no root, drops all that a change to the game could outdate."""
        self.known = {
            path: type
            for path, type in self.known.items()
            if (path[: len(root)] != root if root else _UNSTEADY not in path)
        }

    def repeated(self, check: Callable[[], T]) -> T:
        """Checks the body of a loop, again if need be, until it relies only on narrowed types that it preserves."""
        while True:
            before = self.known
            result = check()
            self.known = before if self.ended else common(before, self.known)
            if self.known == before:
                return result

    # Effects

    def effect(self, effect: str, place: Place) -> None:
        self.facts.effects.setdefault(effect, place)
        self._reach({effect})

    def depends(self, key: fn.Key, place: Place) -> None:
        """Records that this function uses `key`, so that the audit can follow effects and find cycles."""
        self.facts.calls.setdefault(key, place)

    def call(self, key: fn.Key, args: list[c.Expr], type: Type, place: Place) -> c.Call:
        """Calls one of the ruleset's own functions."""
        self.checker.need(key)
        self.depends(key, place)
        if key in self.checker.busy:
            self._reach({THROWS, CHANGES, SPEAKS, REFUSES})
        elif key in self.checker.facts:
            self._reach(self.checker.facts[key].reached)
        else:
            for effect in self.rules.effects.get(key, ()):
                self.effect(effect, place)
        return c.Call(key, tuple(args), type, place)

    @contextmanager
    def apart(self) -> Iterator[Facts]:
        """Collects the effects and calls of the code checked inside it, without adding them to this function's."""
        outer, self.facts = self.facts, Facts()
        yield self.facts
        self.facts = outer

    @contextmanager
    def reading(self, what: str, *allowed: str) -> Iterator[None]:
        with self.apart() as facts:
            yield
        if facts.effects or facts.calls:
            self.checker.readers.append(Reader(what, facts, allowed))
        # A forbidden effect is not passed on, so it is reported here and not again for every rule that uses this one.
        self.facts.calls.update(facts.calls)
        self.facts.flawed |= facts.flawed or not facts.effects.keys() <= set(allowed)

    def define(self, key: fn.Key, params: list[c.Local], body: c.Block, quiet: bool = False) -> None:
        self.checker.functions[key] = c.Function(tuple(param.name for param in params), body, quiet)
        if linked := self.checker.facts.get(key):
            self.facts.absorb(linked)
        self.checker.facts[key] = self.facts

    def formula(self, key: fn.Key, value: c.Expr, quiet: bool = True) -> c.Expr:
        """What a declaration stores for an expression of `self`: its constant value, or a call of a new function."""
        if isinstance(value, c.Const) and not self.facts.flawed:
            return value
        self.define(key, [c.SELF], [c.Return(value)], quiet)
        return c.call(key, c.SELF, type=value.type)

    def mark(self, what: str, place: Place) -> list[c.Stmt]:
        if not self.title:
            return []
        return [c.do(ops.COVER, c.Const(c.Branch(f"{what} {self.title}".strip(), place)))]

    def _reach(self, effects: set[str]) -> None:
        self.facts.reached |= effects
        if self.known and CHANGES in effects:
            self.forget()


def common(first: Known, *others: Known) -> Known:
    return {path: type for path, type in first.items() if all(other.get(path) == type for other in others)}
