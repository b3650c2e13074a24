"""What `balance` found, in words for the terminal and the page, and as JSON."""

from __future__ import annotations

from fractions import Fraction
from math import isfinite

from rulewright.analysis.balancing.standings import Balance, Standing
from rulewright.base.problems import some_of
from rulewright.cli.terminal import layout, output
from rulewright.cli.terminal.output import Styled, counted
from rulewright.runtime.format import as_worded, spaced

_CEILING = 0.98
_FEWEST_TO_DOUBT = 3
FLAGS = {
    "above": "above every official entry",
    "below": "below every official entry",
    "high": "above 9 in 10 official entries",
}


def figure(found: Balance, value: Fraction | float | None) -> str:
    if value is None or not isfinite(value):
        return "?"
    return f"{float(value):,.2f}" if found.counted is None else f"{float(value):.1%}"


def measure(found: Balance) -> str:
    return "mean" if found.counted is None else f"chance of {as_worded(found.counted)}"


def sureness(found: Balance, one: Standing) -> str:
    return "exact" if one.runs is None else f"{figure(found, one.low)} to {figure(found, one.high)}"


def remark(found: Balance, one: Standing) -> str:
    parts = [] if one.official else ["pack", _flag(found, one)]
    parts += [f"like entries {_span(found, one)}"] if _has_own_peers(found, one) and not one.flag else []
    parts += [f"best left unused ({figure(found, one.if_used)} if used)"] if one.is_best_unused else []
    parts += [f"given {' and '.join(one.given)} too"] if one.given else []
    parts += ["requirements waived"] if one.waived else []
    parts += [f"refused {float(one.refused):.1%} of the time"] if 0 < one.refused < 1 else []
    return ", ".join(filter(None, parts))


def verdicts(found: Balance) -> list[str]:
    """What matters most: the official spread, and how the pack's entries stand to it."""
    official, lines = found.official, []
    homemade = [one for one in found.entries if not one.official]
    if official:
        ends = [f"{figure(found, one.score)} ({one.name})" for one in (official[-1], official[0])]
        lines.append(f"The official spread{' of those listed' if found.is_partial else ''} is {ends[0]} to {ends[1]}.")
    elif homemade:
        lines.append(f"No official entry{_listed(found)} came into play, so there is no spread to compare with.")
    for one in homemade:
        if one.flag:
            lines.append(f"{one.name}, at {figure(found, one.score)}, is {_flag(found, one)}.{_peers(found, one)}")
    for fields in dict.fromkeys(one.unlike for one in homemade if one.unlike):
        names, same = ", ".join(one.name for one in homemade if one.unlike == fields), " or ".join(map(spaced, fields))
        lines.append(f"No comparable official entry{_listed(found)} has the same {same} as {names}, so allow for that.")
    if official and homemade and not any(one.flag for one in homemade):
        lines.append(f"No entry of a pack is shown to lie outside the spread{' of its like' if found.like else ''}.")
    if unused := [one.name for one in homemade if one.is_surely_best_unused]:
        lines.append(f"In this scenario, one does better never to use {', '.join(unused)}.")
    if not found.least and sum(one.is_best_unused for one in official) >= max(_FEWEST_TO_DOUBT, len(official) * 3 / 4):
        lines.append("Most official entries score less when used. If a lower score is the better, add --least.")
    if official and found.counted is not None and official[0].high > _CEILING:
        top = [one.name for one in found.having("measured") if not one.official and one.high > _CEILING]
        if top:
            lines.append(f"Near 100%, strong and too strong look alike. Try a harder scenario for {', '.join(top)}.")
    return lines


def unranked(found: Balance) -> list[str]:
    lines = []
    if baseline := found.baseline:
        idle = sorted(found.having("unexercised"), key=lambda one: one.official)
        lines.append(
            f"This scenario never exercises these, so it says nothing of their worth ({len(idle):,}, at"
            f" {figure(found, baseline.score)}): {', '.join(map(_marked, idle))}."
        )
    for one in found.entries:
        if one.refused:
            how = "Refused" if one.status == "refused" else "Sometimes refused"
            lines.append(f"{how} with {_marked(one)}: {one.reason}")
    return lines


def method(found: Balance) -> str:
    runs = sorted(one.runs for one in found.entries if one.runs)
    parts = [f"{exact:,} worked out exactly"] if (exact := len(found.entries) - len(runs)) else []
    if runs:
        more = f" ({runs[-1]:,} for close calls)" if runs[-1] > runs[0] else ""
        parts.append(f"{len(runs):,} simulated, {counted(runs[0], 'run')} each{more}, with seed {found.seed}")
    return f"{'; '.join(parts)}."


def unweighed(found: Balance) -> str:
    words = " or ".join(map(spaced, found.unweighed))
    return words and f"The packs' other entries are not weighed, since the game has no scenario for {words}."


def write(found: Balance) -> None:
    _write_ranking(found)
    for other in found.others:
        output.write()
        _write_ranking(other)
    for line in output.wrapped(unweighed(found), output.width()) if found.unweighed else ():
        output.write(line)


def _write_ranking(found: Balance) -> None:
    if measured := found.having("measured"):
        heading = ["", found.catalog, measure(found), "95% interval", ""]
        rows = [
            [str(rank), one.name, figure(found, one.score), sureness(found, one), remark(found, one)]
            for rank, one in enumerate(measured, 1)
        ]
        styles = ["bold", *("yellow" if one.flag else "" if one.official else "cyan" for one in measured)]
        for lines, style in zip(layout.table([heading, *rows], output.width()), styles, strict=True):
            for line in lines:
                output.write(Styled(line, style))
        output.write()
    for paragraph in filter(None, (unranked(found), verdicts(found))):
        for line in output.wrapped("\n".join(paragraph), output.width()):
            output.write(line)
        output.write()
    output.write(Styled(method(found), "dim"))


def as_json(found: Balance) -> dict[str, object]:
    return {
        "catalog": found.catalog,
        "call": found.call,
        "like": found.like,
        "measure": "mean" if found.counted is None else f"chance of {found.counted}",
        "seed": found.seed,
        "spread": found.spread and list(map(float, found.spread)),
        "entries": [
            {
                "id": one.id,
                "name": one.name,
                "official": one.official,
                "status": one.status,
                "score": None if one.score is None else float(one.score),
                "exact": str(one.score) if one.runs is None and one.score is not None else None,
                "interval": one.interval,
                "runs": one.runs,
                "refused": float(one.refused),
                "reason": one.reason,
                "flag": one.flag,
                "if_used": None if one.if_used is None else float(one.if_used),
                "given": one.given,
                "waived": one.waived,
                "peers": one.peers,
                "unlike": one.unlike,
            }
            for one in found.entries
        ],
        "others": [as_json(other) for other in found.others],
        "unweighed": found.unweighed,
    }


def _has_own_peers(found: Balance, one: Standing) -> bool:
    return 0 < len(one.peers) < len(found.official)


def _flag(found: Balance, one: Standing) -> str:
    if not one.flag:
        return ""
    return FLAGS[one.flag] + (" like it" if _has_own_peers(found, one) else "") + _listed(found)


def _listed(found: Balance) -> str:
    return " among those listed" if found.is_partial else ""


def _span(found: Balance, one: Standing) -> str:
    peers = found.peers_of(one)
    return f"{figure(found, peers[-1].score)} to {figure(found, peers[0].score)}"


def _peers(found: Balance, one: Standing) -> str:
    """The sentence that follows a flag, and says what the entry was weighed against."""
    if not _has_own_peers(found, one):
        return ""
    names = some_of([peer.name for peer in found.peers_of(one)])
    return f" The nearest in {' and '.join(map(spaced, found.like))} score {_span(found, one)}: {names}."


def _marked(one: Standing) -> str:
    return one.name if one.official else f"{one.name} (pack)"
