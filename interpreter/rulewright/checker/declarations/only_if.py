"""`only_if`, which says which entries have an action, trigger or modifier. It is settled by folding constants."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.base.problems import Fault
from rulewright.checker import tasks
from rulewright.checker.context import Checker
from rulewright.checker.expressions import conditions
from rulewright.checker.scope import Known, Scope
from rulewright.frontend.source.tree import Node
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import Kind
from rulewright.model.types import TypeKind

_ENTRY = object()  # stands for the entry that is being tested, so that every use of it is noticed
_IDENTITY = ""  # among the names of the fields that a test read: it asked which entry this is


class _NotFixed(Exception):
    pass


class _Fork(NamedTuple):
    """A node of a decision tree: the field that a test reads next, and what follows from each value."""

    word: str
    branches: dict[Any, _Fork | bool]


def declare(checker: Checker, kind: Kind, rule: fn.Key, node: Node) -> None:
    """Notes the `only_if` of the rule that is written in `node`, if it has one."""
    if not (condition := node.get("only_if")):
        return
    if kind.type.kind is not TypeKind.SHEET:
        checker.conditional[rule] = kind, condition
    elif isinstance(rule, fn.Action):
        hint = 'say when the action is available under "requires"'
        checker.report("not-allowed", '"only_if" is for the actions of a catalog', condition.place, hint)
    else:
        checker.report("not-allowed", '"only_if" is for the triggers of a catalog', condition.place, 'write "if"')


def shows(checker: Checker, rule: fn.Key) -> Known:
    """The types that a rule's `only_if` narrows, which the rest of the rule may rely on."""
    return _read(checker, rule)[1] if rule in checker.conditional else {}


class Sieve:
    """Says whether a rule is for an entry. Entries that agree in all that its test reads share one answer."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._tests = checker.only_ifs
        self._trees: dict[Any, _Fork | bool] = {}

    def fits(self, rule: fn.Key, entry: Kind) -> bool:
        checker = self._checker
        if rule not in checker.conditional:
            return True
        known = self._trees.get(rule)
        while isinstance(known, _Fork):
            known = known.branches.get(entry.values.get(known.word, entry.index))
        if known is not None:
            return known
        if rule not in self._tests:
            self._tests[rule] = _read(checker, rule)[0]
        place = checker.conditional[rule][1].place
        try:
            return self._decide(rule, entry)
        except _NotFixed:
            hint = f'what depends on the game goes under "{"requires" if isinstance(rule, fn.Action) else "if"}"'
            checker.report("not-fixed", '"only_if" can only compare the fields of the entry', place, hint)
            self._tests[rule] = c.TRUE
        except Fault as fault:
            checker.problems[fault.at(place)] = None
        except (TypeError, ValueError):
            pass  # one of the entry's values is missing, which has been reported
        return True

    def _decide(self, rule: fn.Key, entry: Kind) -> bool:
        folder = _Folder(self._checker, entry)
        answer = bool(folder.value(self._tests[rule], {c.SELF.name: _ENTRY}))
        branches = self._trees
        key: Any = rule
        for word, value in folder.read.items():
            fork = branches.setdefault(key, _Fork(word, {}))
            assert isinstance(fork, _Fork)  # the same values so far lead to the same next field
            branches, key = fork.branches, value
        branches[key] = answer
        return answer


def settle(checker: Checker, catalog: Kind, written: dict[str, Node]) -> None:
    """Takes from each entry the actions and triggers that are not for it. Those left alike share a mapping."""
    rules, fits = checker.rules, Sieve(checker).fits
    alike: dict[tuple[int, ...], dict[str, int]] = {}
    for entry in rules.entries(catalog):
        kept = {word: action for word, action in entry.actions.items() if fits(rules.actions[action].key, entry)}
        entry.triggers = tuple(index for index in entry.triggers if fits(rules.triggers[index].key, entry))
        if len(kept) < len(entry.actions):
            _warn_of_own(checker, entry, kept, written[entry.about.id])
            entry.actions = alike.setdefault(tuple(kept.values()), kept)


def _warn_of_own(checker: Checker, entry: Kind, kept: dict[str, int], node: Node) -> None:
    for name, _ in node.under("actions").pairs():
        if name.text in entry.actions and name.text not in kept:
            summary = f'"{entry.about.id}" does not get this action, since it fails "only_if"'
            condition = checker.conditional[fn.Action(entry.actions[name.text])][1]
            checker.warn("lost-action", summary, name.place, 'add "only_if: true", or remove it', condition.place)


def _read(checker: Checker, rule: fn.Key) -> tuple[c.Expr, Known]:
    kind, node = checker.conditional[rule]
    scope = Scope(checker, kind)
    test, if_true, _ = conditions.read(scope, node)
    return c.TRUE if scope.facts.flawed else test, if_true


class _Folder:
    """Works out a test for one entry. `read` has the fields that it took, in order."""

    def __init__(self, checker: Checker, entry: Kind) -> None:
        self._checker, self._entry = checker, entry
        self._calling: list[fn.Key] = []
        self.read: dict[str, Any] = {}

    def value(self, node: c.Expr, names: dict[str, Any]) -> Any:
        match node:
            case c.Const():
                return node.value
            case c.Local(name) if name in names:
                return names[name]
            case c.Choose(test, then, otherwise):
                return self.value(then if self.value(test, names) else otherwise, names)
            case c.Op(ops.KIND, (holding,)):
                return self.value(holding, names)
            case c.Op(operation, args) if fold := operation.fold_for_entries:
                return fold(*(self._plain(self.value(arg, names)) for arg in args))
            case c.Call(fn.Read(tag) | fn.Column(tag), (owner,)):
                return self._field(self.value(owner, names), *tag)
            case c.Call(fn.Procedure() as key, args):
                return self._call(key, [self.value(arg, names) for arg in args])
            case c.Compute(body, result):
                self._run(body, names)
                return self.value(result, names)
        raise _NotFixed

    def _plain(self, value: Any) -> Any:
        return self.read.setdefault(_IDENTITY, self._entry.index) if value is _ENTRY else value

    def _field(self, owner: Any, catalog: int, word: str) -> Any:
        self._checker.need(tasks.Values(catalog))
        values = (self._entry if owner is _ENTRY else self._checker.rules.kinds[owner]).values
        if word not in values:
            raise _NotFixed
        return self.read.setdefault(word, values[word]) if owner is _ENTRY else values[word]

    def _call(self, key: fn.Procedure, args: list[Any]) -> Any:
        checker = self._checker
        checker.need(key)
        if key in self._calling or key not in checker.functions or len(self._calling) >= limits.NESTING.most:
            raise _NotFixed
        if checker.facts[key].flawed:
            return False  # its mistake has been reported
        function = checker.functions[key]
        self._calling.append(key)
        names = dict(zip(function.params, args, strict=True))
        ending = self._run(function.body, names)
        result = ending and self.value(ending.value, names)
        self._calling.pop()
        return result

    def _run(self, body: c.Block, names: dict[str, Any]) -> c.Return | None:
        """Gives the `return` that the steps come to, if any."""
        for step in body:
            match step:
                case c.Assign("", c.Op(ops.ENTER | ops.COVER | ops.NOTE_CALL)):
                    pass
                case c.Assign(name, value):
                    names[name] = self.value(value, names)
                case c.If(test, then, otherwise):
                    if ending := self._run(then if self.value(test, names) else otherwise, names):
                        return ending
                case c.Return():
                    return step
                case _:
                    raise _NotFixed
        return None
