"""Finds other dice rollers' notations in a line that has a mistake, and offers the line in ours."""

from __future__ import annotations

import re
from collections.abc import Callable

from rulewright.frontend.syntax.foreign.choices import Ambiguities, Unspellable, compared
from rulewright.frontend.syntax.foreign.modifiers import DIE, MODIFIER, translated
from rulewright.frontend.syntax.nodes import Misread

Rewrite = Callable[[re.Match[str], Ambiguities], str]
_LONGEST_LINE = 200
_ALONE = r"(?<![\w.)\]])"
_ALONE_OR_REPEATED = rf"(?:{_ALONE}|(?<=[0-9]x))"
_THROW = rf"{DIE}{MODIFIER}*+"
_BONUS = r"(?: ?[-+] ?[0-9]++)"
_SUM = rf"{_THROW}(?: ?[-+] ?(?:{_THROW}|[0-9]++))*"
_PLAINLY_MODIFIERS = rf"(?=[kd][hl]|(?:k|r[ro]?|c[sf]|min?|max?)[0-9<>=]|adv|dis|!){MODIFIER}++(?!\w)"


def hint(line: str, start: int, end: int, parse: Callable[[str], object]) -> str:
    """The line in our notation, as a hint, if the mistake between those offsets is another roller's. Otherwise ""."""
    if len(line) > _LONGEST_LINE:
        return ""
    try:
        if not _is_foreign(line, start, end):
            return ""
        usual = Ambiguities()
        readings = {_rewritten(line, usual): " and ".join(filter(None, usual.purposes.values()))}
        for topic in usual.purposes:
            other = Ambiguities(topic)
            reading = _rewritten(line, other)
            readings.setdefault(reading, other.purposes[topic])
    except Unspellable as unspellable:
        return str(unspellable)
    offers = [
        f'"{_unbracketed(reading, parse)}" {purpose}'.rstrip()
        for reading, purpose in readings.items()
        if _reads(reading, parse)
    ]
    return f"write {', or '.join(offers)}" if offers else ""


def _is_foreign(line: str, start: int, end: int) -> bool:
    found = ((match, rewrite) for pattern, rewrite in _RULES for match in pattern.finditer(line) if not match["text"])
    near = ((match, rewrite) for match, rewrite in found if match.start() <= end and start <= match.end())
    return any(rewrite(match, Ambiguities()).lower() != match[0].lower() for match, rewrite in near)


def _rewritten(line: str, choices: Ambiguities) -> str:
    for pattern, rewrite in _RULES:
        for match in reversed([match for match in pattern.finditer(line) if not match["text"]]):
            line = line[: match.start()] + rewrite(match, choices) + line[match.end() :]
    return line.strip()


def _unbracketed(line: str, parse: Callable[[str], object]) -> str:
    return line[1:-1] if line[0] + line[-1] == "()" and _reads(line[1:-1], parse) else line


def _reads(line: str, parse: Callable[[str], object]) -> bool:
    try:
        parse(line)
    except Misread:
        return False
    return True


def _repeated(match: re.Match[str], choices: Ambiguities) -> str:
    several = f"({match['sum']} for each in 1..{match['times']})"
    if match["sign"] not in ("x", "X"):
        return several
    product = f"{match['times']} * {match['sum']}"
    return choices.pick("times", (several, f"for {match['times']} throws"), (product, "to multiply"))


def _after_bonus(match: re.Match[str], choices: Ambiguities) -> str:
    """Moves a modifier that is written after a bonus back beside its dice.

    A `cs` there has two readings: it tests the total, or counts the dice that reach its number with the bonus.
    """
    dice, bonus, modifiers = match["dice"], match["bonus"], match["modifiers"]
    count = re.fullmatch(r"(?i)cs([<>=]*)([0-9]+)", modifiers)
    if not count:
        return f"{dice}{modifiers}{bonus}"
    total = f"{dice}{bonus} {compared(count[1])} {count[2]}", "to test the total"
    counted = f"{dice}cs{count[1]}{int(count[2]) - _added(bonus)}", "to count the dice that get there with the bonus"
    return choices.pick("bonus", total, counted)


def _added(bonus: str) -> int:
    return sum(map(int, re.findall(r"[-+][0-9]+", bonus.replace(" ", ""))))


def _group(match: re.Match[str], choices: Ambiguities) -> str:
    """Several totals, of which some are kept or counted. A group of one sum stands for its dice."""
    members = [member.strip() for member in (match["braced"] or match["bracketed"]).split(",") if member.strip()]
    kind, values = (match["kind"] or "").lower(), f"[{', '.join(members)}]"
    if match["bracketed"] and not kind:
        return match[0]
    if not (kind or match["compare"]):
        return f"({' + '.join(members)})"
    if len(members) == 1 and (one := re.fullmatch(rf"(?i)({_THROW}(?: ?\+ ?{_THROW})*)({_BONUS}*)", members[0])):
        faces = " + ".join(f"faces({dice.strip()})" for dice in one[1].split("+"))
        faces = f"(face{one[2]} for face in {faces})" if one[2] else faces
        values = choices.pick("group", (faces, "for each die, as in Roll20"), (values, "for the total, as in Foundry"))
    if compare := match["compare"]:
        test = f"total {compared(compare if kind else choices.edge(compare))} {match['number']}"
        return f"len(total for total in {values} if {test})" if kind in ("", "cs") else match[0]
    number = int(match["number"] or 1)
    if number == 1 and kind in ("k", "kh", "kl"):
        return f"{'min' if kind == 'kl' else 'max'}({values})"
    ranked = f"reversed(sorted({values}))" if kind in ("k", "kh", "dh", "ph") else f"sorted({values})"
    return match[0] if kind == "cs" else f"sum({ranked}[{f':{number}' if kind[0] == 'k' else f'{number}:'}])"


def _listed_die(match: re.Match[str], choices: Ambiguities) -> str:
    """AnyDice's `d{1, 3..5, 6:2}`."""
    faces: list[int] = []
    for first, last, times in re.findall(r"(-?[0-9]+)(?:\.\.(-?[0-9]+))?(?::([0-9]+))?", match["faces"]):
        run = range(int(first), int(last or first) + 1)
        if max(0, run.stop - run.start) * int(times or 1) + int(times or 1) > _LONGEST_LINE:
            raise Unspellable('list the faces in square brackets, as in "d[1,1,2]", or add to a plain die')
        faces += [*run] * int(times or 1)
    return f"d[{','.join(map(str, faces))}]"


def _middle(match: re.Match[str], choices: Ambiguities) -> str:
    spare = int(match["count"]) - int(match["kept"])
    if spare % 2 or spare < 0:
        raise Unspellable(f'drop dice from each end, as in "{match["dice"]}dh1dl1"')
    return f"{match['dice']}dh{spare // 2}dl{spare // 2}"


def _output(match: re.Match[str], choices: Ambiguities) -> str:
    if "/" in match["shown"]:
        raise Unspellable('leave out "output"; "/" keeps the fraction here, so write "floor(a / b)" to round down')
    return match["shown"]


def _attribute(match: re.Match[str], choices: Ambiguities) -> str:
    raise Unspellable('write its number here; in a ruleset, a value of a sheet is written as in "hero.might"')


def _target(match: re.Match[str], choices: Ambiguities) -> str:
    """Dice Maiden's `t8 f2` counts faces of 8 or more, less those of 2 or less."""
    return f"{match['dice']}cs>={match['least']}" + (f"f<={match['most']}" if match["most"] else "")


def _exploded_or_unequal(match: re.Match[str], choices: Ambiguities) -> str:
    dice = match["dice"]
    return choices.pick(
        "!==", (f"{dice}! == ", "to explode and test the total"), (f"{dice} != ", "for any other total")
    )


def _as(template: str) -> Rewrite:
    return lambda match, choices: match.expand(template)


def _rule(pattern: str, rewrite: Rewrite) -> tuple[re.Pattern[str], Rewrite]:
    """A rewriting rule. Its pattern also matches quoted text, so that nothing inside quotes is rewritten."""
    return re.compile(rf'(?P<text>"[^"]*")|{pattern}', re.IGNORECASE), rewrite


# In the order in which they apply.
_RULES = (
    _rule(r"^\s*[/!](?:[gbps]?m?r|(?:gm|blind|self|public)?roll) +(?P<rest>.*)", _as(r"\g<rest>")),
    _rule(r'^\s*output +(?P<shown>.*?)(?: +named +".*")?\s*$', _output),
    _rule(r"[@?]\{[^}]*\}|(?<![\w)])@[a-z][\w.]*", _attribute),
    _rule(rf"\[\[(?P<sum>{_SUM})\]\]", _as(r"(\g<sum>)")),
    _rule(rf"{_ALONE}(?P<term>{_THROW}|[0-9]+) ?\[[a-z][a-z ]*\]", _as(r"\g<term>")),
    _rule(rf"{_ALONE}(?P<sum>{_SUM}) *(?:#|//) *[a-z].*", _as(r"\g<sum>")),
    _rule(rf"^(?P<throws>[0-9]+#{_SUM})(?: +(?!adv$|dis$)[a-z]+)+$", _as(r"\g<throws>")),
    _rule(rf"{_ALONE_OR_REPEATED}(?P<count>[0-9]+)w(?P<sides>[0-9]+)", _as(r"\g<count>d\g<sides>")),  # German
    _rule(rf"{_ALONE}(?P<sum>{_SUM}) +vs\.? +(?:[ad]c *)?(?=[0-9])", _as(r"\g<sum> >= ")),
    _rule(rf"{_ALONE}repeat\((?P<sum>{_SUM}), *(?P<times>[0-9]+)\)", _as(r"\g<times>#\g<sum>")),
    _rule(rf"{_ALONE_OR_REPEATED}(?P<dice>{DIE}) ?- ?l(?!\w)", _as(r"\g<dice>dl1")),
    _rule(rf"{_ALONE_OR_REPEATED}(?P<dice>{DIE}) ?- ?h(?!\w)", _as(r"\g<dice>dh1")),
    _rule(rf"{_ALONE_OR_REPEATED}(?P<dice>{DIE})b(?=[0-9])", _as(r"\g<dice>kh")),
    _rule(rf"{_ALONE_OR_REPEATED}(?P<dice>{DIE})w(?=[0-9])", _as(r"\g<dice>kl")),
    _rule(rf"{_ALONE}(?P<dice>{DIE}) ?ie(?P<face>[0-9]+)(?!\w)", _as(r"\g<dice>!>=\g<face>")),
    _rule(rf"{_ALONE}(?P<dice>{_THROW}) ?t(?P<least>[0-9]+)(?: ?f(?P<most>[0-9]+))?(?!\w)", _target),
    _rule(rf"{_ALONE}(?P<dice>{DIE})!== ?", _exploded_or_unequal),
    _rule(r"(?<![a-z_])d\{(?P<faces>[-0-9.:, ]+)\}", _listed_die),
    _rule(r"\[explode (?P<count>[0-9]*)(?P<die>d[0-9]+)\]", _as(r"\g<count>\g<die>!")),
    _rule(rf"\[highest (?P<kept>[0-9]+) of (?P<dice>{_THROW})\]", _as(r"\g<dice>kh\g<kept>")),
    _rule(rf"\[lowest (?P<kept>[0-9]+) of (?P<dice>{_THROW})\]", _as(r"\g<dice>kl\g<kept>")),
    _rule(r"\[middle (?P<kept>[0-9]+) of (?P<dice>(?P<count>[0-9]+)d[0-9]+)\]", _middle),
    _rule(r"\[highest of (?P<one>[^][]+) and (?P<other>[^][]+)\]", _as(r"max(\g<one>, \g<other>)")),
    _rule(r"\[lowest of (?P<one>[^][]+) and (?P<other>[^][]+)\]", _as(r"min(\g<one>, \g<other>)")),
    _rule(r"\[absolute (?P<value>[^][]+)\]", _as(r"abs(\g<value>)")),
    _rule(rf"\[count (?P<face>[0-9]+) in (?P<dice>{DIE})\]", _as(r"\g<dice>cs\g<face>")),
    _rule(
        rf"\[count \{{(?P<faces>[0-9]+\.\.[0-9]+)\}} in (?P<dice>{DIE})\]",
        _as(r"len(face for face in faces(\g<dice>) if face in \g<faces>)"),
    ),
    _rule(
        rf"\[count \{{(?P<faces>[0-9, ]+)\}} in (?P<dice>{DIE})\]",
        _as(r"len(face for face in faces(\g<dice>) if face in [\g<faces>])"),
    ),
    _rule(rf"{_ALONE}(?P<rank>[1-9][0-9]*) ?@ ?(?P<dice>{DIE})", _as(r"\g<dice>kh\g<rank>kl1")),
    _rule(rf"{_ALONE}(?P<times>[0-9]+)(?: ?(?P<sign>[x#]) ?| )(?P<sum>(?=[0-9]|(?<! )d){_SUM})(?!\w)", _repeated),
    _rule(
        rf"{_ALONE}(?:\{{(?P<braced>(?=[^{{}}]*{DIE})[^{{}}]+)\}}|\((?P<bracketed>[^(),]+,[^()]*)\))"
        r"(?P<kind>[kdp][hl]|cs|[kd])?(?:(?P<compare>[<>]=?|==?)?(?P<number>[0-9]+))?(?!\w)",
        _group,
    ),
    _rule(
        rf"{_ALONE}(?P<dice>{_THROW})(?P<bonus>{_BONUS}+) ?"
        rf"(?P<modifiers>{_PLAINLY_MODIFIERS})",
        _after_bonus,
    ),
    _rule(rf"{_ALONE}(?P<dice>{_THROW}) +(?P<modifiers>adv|dis|k[0-9]+)(?!\w)", _as(r"\g<dice>\g<modifiers>")),
    _rule(rf"{_ALONE}(?P<number>[0-9]+)x(?=[0-9]+(?!\w))", _as(r"\g<number> * ")),
    _rule(
        rf"{_ALONE}(?P<die>{DIE})(?P<modifiers>{MODIFIER}*+)(?!\w|[<>=]*\()",
        lambda match, choices: translated(match["die"], match["modifiers"], choices),
    ),
)
