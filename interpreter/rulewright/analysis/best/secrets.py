"""Which secrets a query can read. Best play sees the whole state, so it may know more than a player could."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulewright.dice.pool import Pool
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model.rules import About, Rules, Secrecy
from rulewright.model.types import TypeKind
from rulewright.secrecy.audiences import secrets_of

Functions = Mapping[fn.Key, c.Function]


def secrets_read(rules: Rules, checked: Functions, pruned: Functions, kinds: set[int]) -> list[str]:
    """Their names. A stored field counts only if it is still read once all that cannot matter has been pruned."""
    nodes = c.walk(*(step for function in pruned.values() for step in function.body))
    loaded = {c.value_of(node.args[2]) for node in nodes if c.applies(node, ops.LOAD)}
    found = [about for key in checked for about in _of_rule(rules, key)]
    tags = set[fn.Tag]()
    for node in c.walk(*(step for function in checked.values() for step in function.body)):
        found += _of_node(rules, node)
        tags.update(fn.fields_of(node.key) if isinstance(node, c.Call) else ())
    for field in (field for kind in kinds for field in rules.kinds[kind].fields.values()):
        if field.tag in (loaded if field.role == "stored" else tags):
            found.append(field.about)
    names = {about.label for about in found if about.secret in (Secrecy.OWNER, Secrecy.REFEREE)}
    return sorted(names | {rules.kinds[kind].about.label for kind in kinds & secrets_of(rules).kinds.keys()})


def _of_rule(rules: Rules, key: fn.Key) -> Iterator[About]:
    match key:
        case fn.Procedure() | fn.Action():
            routine = rules.actions[key.action] if isinstance(key, fn.Action) else rules.procedures[key.name]
            yield from (routine.about, *(param.about for param in routine.params.values()))
        case fn.TableRule(word):
            yield from (rules.tables[word].about, *(param.about for param in rules.tables[word].params.values()))
        case fn.Roster(word) | fn.RosterCopy(word):
            yield rules.roster[word][0]
        case fn.Trigger(index):
            yield About("a trigger", secret=rules.triggers[index].secret)


def _of_node(rules: Rules, node: c.Expr | c.Stmt) -> Iterator[About]:
    match node:
        case c.Const(Pool() as pool) if pool.die.symbols:
            yield rules.dice[pool.die.symbols.id].about
        case c.Setting(str() as option):
            yield rules.options[option].about
        case c.Op(ops.ASK, (c.Const((topic, _)), *_)):
            yield topic
        case c.Op(ops.PART, (whole, c.Const(position))) if whole.type.kind is TypeKind.RECORD:
            if record := rules.records.get(whole.type.path):
                yield list(record.fields.values())[position].about
