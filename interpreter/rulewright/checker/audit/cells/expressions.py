"""Follows entries through expressions: which fields are read, and what each test shows."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from rulewright.checker.audit.cells import values as v
from rulewright.checker.audit.cells.filters import OPEN, Filter
from rulewright.checker.audit.cells.sets import EVERY, USES, Test, set_of
from rulewright.checker.audit.cells.values import UNKNOWN, Guard, Use, Value
from rulewright.checker.context import CHANGES, THROWS
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.shapes import CAPTURED
from rulewright.model.types import TypeKind

if TYPE_CHECKING:
    from rulewright.checker.audit.cells.survey import Survey

NAMED = "named"  # the node of the entries that a rule asks for by name
_BOOKKEEPING = {ops.ENTER, ops.COVER, ops.NOTE_CALL, ops.NOTE_ACTION, ops.NOTE_TRIGGER}
_SEEKING = {ops.EQUAL, ops.UNEQUAL, ops.AMONG, ops.CONTAINS}
_COMPARING = {ops.IS, ops.SAME, ops.EQUAL, ops.UNEQUAL, ops.LESS, ops.AT_MOST, ops.MORE, ops.AT_LEAST}
_FETCHING = {ops.HELD, ops.HOLDINGS, ops.ACTION_HOLDING}
_LARGEST = 100  # parts of a term, since steps that each double it would never be worked out
_ONE_ENTRY = (TypeKind.ENTRY, TypeKind.HOLDING)


class Expressions:
    """The state of the walk through one function. `steps.Walk` adds the statements."""

    def __init__(self, survey: Survey, key: fn.Key | None) -> None:
        self.survey, self.key = survey, key
        self.rules, self.census, self.flow = survey.rules, survey.census, survey.flow
        self.names: dict[str, Value] = {}
        self.guard: Guard = {}
        self.needs: dict[Value, Guard] = {}  # where each parameter is used
        self.is_raw = False  # whether fields are read without their modifiers, as `only_if` does
        self._parts: dict[tuple[Value, Hashable], Value] = {}  # so that a test of `a.b` holds for the next `a.b`
        self.stored: dict[tuple[Value, Hashable], Value] = {}  # the same, for what a step can change

    def block(self, body: c.Block) -> None:
        raise NotImplementedError

    def value(self, node: c.Expr) -> Value:
        if isinstance(node, c.Local):
            found = self.names.get(node.name) or self._any(node.type)
            if found.is_open:
                self.flow.sources[found] |= self.census.within(node.type)
            return found
        if isinstance(node, c.Const):
            return self._constant(node)
        if isinstance(node, c.Op):
            return self._operation(node)
        if isinstance(node, c.Call | c.Closure):
            return self._call(node)
        if isinstance(node, c.Choose):
            return self._choice(node)
        if isinstance(node, c.Compute):
            self.block(node.body)
            return self.value(node.value)
        return self._any(node.type)

    def use(self, value: Value) -> None:
        """Counts the reads that went into a value."""
        for subject, end, filter in value.reads if self.guard is not None else ():
            if end is None:
                self.needs[subject] = v.either(self.needs.get(subject), self.guard)
            else:
                self.flow.join(subject, end, self._passed(subject) & filter)

    def send(self, value: Value, end: Hashable) -> None:
        if value.carries and self.guard is not None:
            self.flow.join(value, end, self._passed(value))

    def _passed(self, subject: Value) -> Filter:
        return (self.guard or {}).get(subject, OPEN)

    def outcomes(self, value: Value) -> tuple[Guard, Guard]:
        if value.outcomes is None and value.subject and value.term is not None:
            yes, no = (Test(value.catalog, value.term, wanted) for wanted in (True, False))
            value.outcomes = {value.subject: self.survey.filter(yes)}, {value.subject: self.survey.filter(no)}
        elif value.outcomes is None and isinstance(value.term, c.Const):
            value.outcomes = ({}, None) if value.term.value else (None, {})
        return value.outcomes or ({}, {})

    def merged(self, branches: Sequence[tuple[Value, Guard]]) -> Value:
        """A value that is any of these, each under its own guard."""
        result, outer = Value(), self.guard
        for value, self.guard in branches:
            self.use(value)
            self.send(value, result)
            result.carries |= value.carries
            result.made_of |= value.made_of
        self.guard = outer
        return result

    def _any(self, type: t.Type) -> Value:
        if not (entries := self.census.within(type)):
            return UNKNOWN
        self.flow.sources[value := v.carrier()] = entries
        return value

    def _constant(self, node: c.Const) -> Value:
        value, type = v.constant(node), node.type.required
        if node.value is not None and (entries := self.census.within(type)):
            if type.kind is TypeKind.ENTRY:
                entries &= 1 << node.value
            elif type.kind is TypeKind.LIST and type.inner.kind is TypeKind.ENTRY:
                entries &= set_of(node.value)
            value.carries, self.flow.sources[value] = True, entries
        return value

    def _choice(self, node: c.Choose) -> Value:
        test, outer = self.value(node.test), self.guard
        yes, no = self.outcomes(test)
        branches = []
        for guard, branch in ((yes, node.then), (no, node.otherwise)):
            self.guard = inner = v.both(outer, guard)
            branches.append((UNKNOWN if inner is None else self.value(branch), inner))
        self.guard = outer
        if node.type != t.BOOL:
            self.use(test)
            return self.merged(branches)
        (then, _), (otherwise, _) = branches
        (then_yes, then_no), (other_yes, other_no) = self.outcomes(then), self.outcomes(otherwise)
        result = Value()
        result.outcomes = (
            v.either(v.both(yes, then_yes), v.both(no, other_yes)),
            v.either(v.both(yes, then_no), v.both(no, other_no)),
        )
        # In `a and b`, a true `a` makes no difference where `b` is sure to be false. `or` is the other way round.
        matters: Guard = {}
        if node.otherwise is c.FALSE:
            matters = v.either(no, then_yes)
        elif node.then is c.TRUE:
            matters = v.either(yes, other_no)
        result.reads = (*v.under(test.reads, matters), *v.under(then.reads, yes), *v.under(otherwise.reads, no))
        return result

    def _operation(self, node: c.Op) -> Value:
        operation = node.operation
        if operation in _BOOKKEEPING or id(node) in self.survey.ratings:
            return UNKNOWN
        args = [self.value(arg) for arg in node.args]
        if operation is ops.KIND or operation is ops.OBJECTION:
            return args[0]
        if operation is ops.HOLDER and args[0] is not UNKNOWN:
            self.use(args[0])
            return self._parts.setdefault((args[0], operation), Value())
        if operation in _SEEKING and (found := self._identity(node, args)):
            return found
        if operation.fold_for_entries and args and (found := self._folded(node, args) or self._shown(node, args)):
            return found
        if operation is ops.HAS or operation is ops.HOLDING:
            self._name(args[1])
        if node.type == t.DICE and isinstance(node.args[0], c.Const) and isinstance(node.args[0].value, fn.Dice):
            self._enter(node.args[0].value, args[CAPTURED:])
        result = self._derived(node, args)
        if ops.STOPS in operation.effects:
            self.guard = None
        return result

    def _derived(self, node: c.Op, args: list[Value]) -> Value:
        """The result of any other operation, which can only have in it the entries that its arguments have."""
        type, part = node.type, None
        if node.operation is ops.ASK:
            type = c.value_of(node.args[0])[1]
        elif node.operation is ops.PART and args[0] is not UNKNOWN and isinstance(node.args[1], c.Const):
            part = args[0], node.args[1].value
        if part in self._parts:
            return self._parts[part]
        result, entries, carried = Value(), self.census.within(type), [arg for arg in args if arg.carries]
        result.reads, result.made_of = v.reads_of(args), UNKNOWN.made_of.union(*(arg.made_of for arg in args))
        if node.operation.stays and node.operation.effects not in ops.DIVIDES | ops.THROWS:
            self.use(result)
            result.reads = ()
        is_free = node.operation is ops.ASK and not args[2].carries  # there is no list to choose from
        if entries and (not carried or is_free or node.operation in _FETCHING):
            result.carries, self.flow.sources[result] = True, entries
        elif carried and (entries or type == t.UNKNOWN):
            result.carries = True
            for arg in carried:
                # A part that is remembered may be asked for again under another guard, or as a wider type.
                self.flow.join(arg, result, OPEN if part else self._passed(arg) & Filter(entries or EVERY))
        if part:
            self._parts[part] = result
        return result

    def _identity(self, node: c.Op, args: list[Value]) -> Value | None:
        """A test of which entry something is."""
        side = 1 if isinstance(node.args[0], c.Const) else 0
        subject, written, sought = args[side], node.args[side], node.args[1 - side]
        is_entry = written.type.required.kind in _ONE_ENTRY or c.applies(written, ops.KIND)
        if not (is_entry and subject.carries and subject.term is None and isinstance(sought, c.Const)):
            return None
        is_one = node.operation in (ops.EQUAL, ops.UNEQUAL)
        indexes = [index for index in ([sought.value] if is_one else sought.value) if index is not None]
        entries = set_of(indexes)
        if not any(index in self.census.catalogs for index in indexes) and not isinstance(self.key, fn.Requires):
            self.flow.sources[NAMED] |= entries
        same, other = {subject: Filter(entries)}, {subject: Filter(~entries)}
        result = Value()
        result.outcomes = (other, same) if node.operation is ops.UNEQUAL else (same, other)
        result.reads = subject.reads
        return result

    def _name(self, entry: Value) -> None:
        if isinstance(entry.term, c.Const) and not isinstance(self.key, fn.Requires):
            self.send(entry, NAMED)

    def _folded(self, node: c.Op, args: list[Value]) -> Value | None:
        """An operation on nothing but constants and the fields of one entry."""
        terms = [arg.term for arg in args if arg.term is not None]
        subjects = {arg.subject: arg.catalog for arg in args if arg.subject}
        if len(terms) < len(args) or len(subjects) > 1 or node.operation is ops.TUPLE or self.census.within(node.type):
            return None
        result = Value()
        result.size += sum(arg.size for arg in args)
        if result.size > _LARGEST:
            return None
        if not subjects:
            fixed = c.op(node.operation, *terms)
            return v.constant(fixed) if isinstance(fixed, c.Const) else None
        [(result.subject, result.catalog)] = subjects.items()
        result.term = c.Op(node.operation, tuple(terms))
        result.reads = v.reads_of(args)
        result.made_of = UNKNOWN.made_of.union(*(arg.made_of for arg in args))
        if self._is_glance(result.catalog, result.term):
            [word] = c.names_in(result.term)
            result.reads = (v.Read(result.subject, Use((result.catalog, word), True), OPEN),)
        return result

    def _is_glance(self, catalog: int, term: c.Op) -> bool:
        """Whether it compares a field with its default, as `dice != none` and `len(conditions) > 0` do."""
        if term.operation not in _COMPARING or not isinstance(fixed := term.args[1], c.Const):
            return False
        inner = term.args[0]
        column = inner.args[0] if c.applies(inner, ops.LEN) else inner
        if not isinstance(column, c.Local) or column.type.kind in (TypeKind.BOOL, TypeKind.CHOICE):
            return False  # for those, such a test is the whole meaning
        default = self.rules.field((catalog, column.name)).fallback
        return bool(fixed.value == default if column is inner else fixed.value == 0 and not default)

    def _shown(self, node: c.Op, args: list[Value]) -> Value | None:
        """A test that cannot be worked out, but still shows something."""
        result, first, last = Value(), args[0], node.args[-1]
        if node.operation is ops.NOT:
            yes, no = self.outcomes(first)
            result.outcomes = no, yes
        elif node.operation is ops.IS and last is c.MISSING and first.is_given:
            return v.constant(c.FALSE)
        elif node.operation is ops.IS and last is c.NULL and first.if_none:
            result.outcomes = first.if_none, {}
        elif node.operation is ops.CONTAINS and args[1].subject and last.type.kind is TypeKind.LIST:
            result.outcomes = self.outcomes(args[1])[0], {}
        elif node.operation is ops.EQUAL and (present := self._present(node, args)):
            result.outcomes = self.outcomes(present)[1], {}
        else:
            return None
        result.reads = v.reads_of(args)
        return result

    def _present(self, node: c.Op, args: list[Value]) -> Value | None:
        """`field is none`, for a field that is compared with what cannot be none, such as the name in a modifier."""
        for side in (0, 1):
            kind = node.args[1 - side].type.kind
            is_present = (
                isinstance(self.key, fn.Modifier) if kind is TypeKind.UNKNOWN else kind is not TypeKind.OPTIONAL
            )
            if args[side].subject and is_present:
                return self._folded(c.Op(ops.IS, ()), [args[side], v.constant(c.NULL)])
        return None

    def _call(self, node: c.Call | c.Closure) -> Value:
        key, args = node.key, [self.value(arg) for arg in node.args]
        tags = fn.fields_of(key)
        if isinstance(key, fn.Read | fn.Base | fn.Column):
            return self._field(node, key.tag, args[0])
        made_of = UNKNOWN.made_of.union(*(arg.made_of for arg in args))
        if isinstance(key, fn.Grant) or fn.access_of(key) is fn.Write or CHANGES in self.rules.effects.get(key, ()):
            self.survey.hand_over(self.key, key, made_of)
        elif isinstance(key, fn.Procedure):
            self.survey.hand_over(self.key, key, frozenset())
        if isinstance(key, fn.Rule) and not isinstance(key, fn.Roster):
            result = self._enter(key, args, node.type)
        elif isinstance(key, fn.Roll):
            result = Value()
            result.reads = args[0].reads
        else:
            for arg in args:
                self.use(arg)
            result = self._built_in(node, tags, args)
        if isinstance(key, fn.BuiltIn) or CHANGES in self.rules.effects.get(key, ()):
            self.stored.clear()
        if made_of:
            result = Value() if result is UNKNOWN else result
            result.made_of = made_of
        return result

    def _enter(self, key: fn.Key, args: list[Value], gives: t.Type = t.NOTHING) -> Value:
        summary = self.survey.called(key, args)
        pairs, outer = list(zip(args, summary.params, strict=False)), self.guard

        def here(guard: Guard) -> Guard:
            return {arg: guard[param] for arg, param in pairs if arg.carries and param in guard} if guard else {}

        result = self._any(t.ENTRY if isinstance(key, fn.Default) else gives)  # a record's default has no type
        result = Value() if result is UNKNOWN else result
        # What only works out a value reads its arguments to no effect, until that value is used.
        is_quiet = isinstance(key, fn.Procedure) and self.rules.effects.get(key, frozenset()) <= {THROWS}
        for arg, param in pairs:
            need = summary.needs.get(param)
            if is_quiet:
                result.reads += v.under(arg.reads, need and here(need))
                result.reads += (v.Read(arg, param, OPEN),) if arg.carries else ()
                continue
            self.send(arg, param)
            self.guard = v.both(outer, need and here(need))
            self.use(arg)
            self.guard = outer
        if isinstance(key, fn.Callback):
            result.if_none = here(summary.done)
            return result
        self.guard = v.both(outer, here(summary.done))
        if gives == t.BOOL:
            result.outcomes = here(summary.yes), here(summary.no)
        return result

    def _built_in(self, node: c.Call | c.Closure, tags: tuple[fn.Tag, ...], args: list[Value]) -> Value:
        key = node.key
        for tag in tags:
            if fn.access_of(key) is fn.Write:
                self._store(args[-1], self.survey.state(tag))
            elif self.rules.field(tag).role == "fixed":
                self.send(args[0], Use(tag, False))
        match key:
            case fn.Grant(kind, given):
                for word, arg in zip(given, args[3:], strict=True):
                    self._store(arg, self.survey.state(self.rules.kinds[kind].fields[word].tag))
                result = Value()
                result.carries = args[0].carries
                self.send(args[0], result)
                return result
            case fn.Emit(event):
                self._store(args[0], self.survey.event(event))
                self.flow.join(self.survey.event(event), result := v.carrier(), OPEN)
                return result
            case fn.Search(tag):
                self.send(self._any(node.type), Use(tag, False))
            case fn.Spend():
                for catalog in self.census.catalogs:
                    self.send(args[0], Use((catalog, USES), False))
            case fn.Insist(action):
                self.guard = v.both(self.guard, self._available(action, args[0]))
            case fn.Unavailable(action):
                result = Value()
                result.if_none = self._available(action, args[0])
                return result
        return self._any(node.type)

    def _store(self, value: Value, channel: Hashable) -> None:
        self.send(value, channel)
        if value.carries and not isinstance(value.term, c.Const):
            self.survey.filled.add(channel)

    def _available(self, action: int, owner: Value) -> Guard:
        """What holds of an action's owner once its `requires` is met."""
        summary = self.survey.called(fn.Obstacle(action), [UNKNOWN, UNKNOWN])
        passed = (summary.last or {}).get(summary.params[0])
        return {owner: passed} if passed and owner.carries else {}

    def _field(self, node: c.Call | c.Closure, tag: fn.Tag, owner: Value) -> Value:
        self.use(owner)  # as in `spell.effect.harmful`
        field = self.rules.field(tag)
        known = self._parts if field.role == "fixed" else self.stored
        if (found := known.get((owner, node.key))) is not None:
            return found
        if field.role == "stored" and self.census.within(field.type):
            self.flow.join(self.survey.state(tag), result := v.carrier(), OPEN)
        else:
            result = self._any(field.type)
            result = Value() if result is UNKNOWN else result
        if field.role == "fixed" and tag[0] in self.census.catalogs and owner.carries:
            result.reads, result.made_of = (v.Read(owner, Use(tag, False), OPEN),), frozenset([tag])
            if self.is_raw or isinstance(node.key, fn.Column) or tag not in self.survey.modified:
                result.term, result.subject, result.catalog = c.Local(tag[1], field.type), owner, tag[0]
        if owner is not UNKNOWN:
            known[owner, node.key] = result
        return result
