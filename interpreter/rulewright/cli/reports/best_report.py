"""Best play in the terminal, and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, cast

from rulewright.base.problems import some_of
from rulewright.cli.reports import chance_data, comparing
from rulewright.cli.terminal import output
from rulewright.cli.terminal.blocks import write_table, write_text
from rulewright.present.chances.spread import spelled
from rulewright.present.chances.swept import Swept

if TYPE_CHECKING:
    from rulewright.analysis.best.advice import Advice
    from rulewright.analysis.best.result import Played

_MOST_ADVICE, _LONGEST_FRACTION = 8, 24


def write(answer: Swept, at_least: bool, has_rival: bool) -> None:
    swept = answer.by_call(answer.calls)
    every = [cast("Played", spread.found) for spread in swept.spreads]
    first = every[0]
    score = "The mean result" if first.counted is None else f'The chance of "{swept.spreads[0].label(first.counted)}"'
    write_text(f"{score}, {'lowered' if first.least else 'raised'} as far as choosing can take it:", style="bold")
    if swept.names:
        rows = [[label, *_figures(each)] for label, each in zip(swept.labels, every, strict=True)]
        write_table([[swept.name, "best play", "defaults", "difference"], *rows], "  ")
    else:
        labels = "with estimated play" if first.estimated else "with best play", "with the defaults", "difference"
        for label, text in zip(labels, _figures(first, exactly=True), strict=True):
            if text:
                output.write(f"  {label:{max(map(len, labels))}}  {text}")
    has_condition = swept.spreads[0].found.given is not None
    for note in _notes(every, has_rival, has_condition):
        write_text(note)
    output.write()
    comparing.write_answer(answer, at_least)
    if unlisted := sorted({name for each in every for name in each.unlisted}):
        write_text(f"Of those, these have no list of answers to try: {', '.join(unlisted)}.")
    if not swept.names and first.decisions:
        output.write()
        _write_advice(first, has_condition)


def as_json(answer: Swept, at_least: bool) -> dict[str, object]:
    """In a sweep, `value` is the score, so what was varied is under `at`."""
    data: dict[str, Any] = chance_data.as_json(answer, at_least)
    for own, spread in zip(data.get("results", [data]), answer.spreads, strict=True):
        if answer.names:
            own["at"] = own["value"]
        for part, found in zip(
            [own, *own.get("versus", ())], [spread.found, *spread.found.versus.values()], strict=True
        ):
            part |= _json(cast("Played", found))
    return data


def _json(found: Played) -> dict[str, object]:
    def text(figure: Fraction | None) -> str | None:
        return None if figure is None else str(figure)

    return {
        "value": text(found.value),
        "default": text(found.default),
        "approximate": found.approximate,
        "error": text(found.error),
        "estimated": found.estimated,
        **({"interval": [float(found.value + found.error * side) for side in (-1, 1)]} if found.estimated else {}),
        "advice": [{**each, "cost": text(each["cost"])} for each in found.advice],
        "unlisted": found.unlisted,
        "unasked": found.unasked,
        "secrets": found.secrets,
        "sees_cards": found.sees_cards,
        "dodges": found.dodges,
    }


def _figures(found: Played, exactly: bool = False) -> list[str]:
    def score(figure: Fraction) -> str:
        is_short = exactly and not found.error and figure.denominator > 1 and _is_short(figure)
        return _amount(found, figure) + (f" ({figure})" if is_short else "")

    if found.default is None:
        return [score(found.value), "no result", ""]
    gap = found.value - found.default
    is_none = abs(gap) <= (0 if found.estimated else found.error)
    return [score(found.value), score(found.default), "none" if is_none else "+-"[gap < 0] + _amount(found, abs(gap))]


def _is_short(figure: Fraction) -> bool:
    return figure.denominator.bit_length() < 100 and len(str(figure)) <= _LONGEST_FRACTION


def _amount(found: Played, figure: Fraction) -> str:
    """Four decimal places, or two of an estimate; a figure that is smaller keeps two digits."""
    number, places = float(figure) * (1 if found.counted is None else 100), 2 if found.estimated else 4
    text = f"{number:.{places}f}".rstrip("0").rstrip(".") if abs(number) >= 10 ** (1 - places) else f"{number:.2g}"
    return text if found.counted is None else f"{text}%"


def _notes(every: Sequence[Played], has_rival: bool, has_condition: bool) -> Iterator[str]:
    if has_rival:
        yield "With the defaults, both sides take their defaults."
    worst = max(every, key=lambda each: each.error)
    if worst.estimated:
        ends = [worst.value - worst.error, worst.value + worst.error]
        low, high = (
            _amount(worst, end if worst.counted is None else min(max(end, Fraction(0)), Fraction(1))) for end in ends
        )
        yield (
            f"Estimate: with 95% confidence, this play scores from {low} to {high}. It looks only one answer ahead, "
            "so the best play may do better."
        )
    elif worst.error:
        places = len(str(worst.error.denominator // worst.error.numerator)) - 1
        yield f"Approximate: off by at most {f'10^-{places}' if places > 3 else f'{float(worst.error) * 1.05:.2g}'}."
    if any(each.dodges for each in every):
        lost = "are refused or fail the condition" if has_condition else "are refused"
        yield (
            f"Take care: more runs {lost} with this play than with the defaults. Those do not count, so its gain may "
            "come from being rid of bad runs, and its advice may be bad."
        )
    if any(each.stalls for each in every) and any(each.decisions for each in every):
        yield "Stalling for ever is best here: a run that never ends scores 0, and ending it does no better."
    secrets = sorted({name for each in every for name in each.secrets})
    if any(each.sees_cards for each in every):
        secrets.insert(0, "all that was shuffled or drawn before a question")
    if secrets:
        bound = "a guide" if has_rival or worst.estimated else f"{'a lower' if worst.least else 'an upper'} bound"
        yield f"This is only {bound}, since the choices could see what may be secret from a player: {some_of(secrets)}."
    if not any(each.decisions for each in every):
        yield "There was nothing to choose: no question that is played can change the result."
        return
    yield "Each choice sees every die already thrown, even one that no player is shown."
    if unasked := [word for word in worst.unasked if all(word in each.unasked for each in every)]:
        yield f"No question with a list of answers is put to {', '.join(unasked)}."


def _write_advice(found: Played, has_condition: bool) -> None:
    if not found.advice:
        return write_text("No answer was found to be better than the default.")
    write_text("Where the default is not the best answer, likeliest first:", style="bold")
    for each in found.advice[:_MOST_ADVICE]:
        asked = "The referee" if each["by"] == "referee" else spelled(each["by"])
        write_text(f'{asked} is asked "{spelled(each["text"])}"', "  ")
        if each["situation"]:
            write_text(f"({spelled(each['situation'])})", "    ")
        write_text(f"{_instead(found, each, has_condition)} It comes up {_how_often(each['times'])}.", "    ")


def _instead(found: Played, advice: Advice, has_condition: bool) -> str:
    answer, cost = f'Answer "{spelled(advice["answer"])}"', advice["cost"]
    default = "the default" if advice["default"] is None else f'"{spelled(advice["default"])}"'
    if cost is None and has_condition:
        return f"{answer}: no run with a default both meets the condition and is allowed."
    if cost is None:
        return f"{answer}: there is no default that the rules allow."
    if cost <= found.error and not found.estimated:
        return f"{answer}: {default} would only go round for ever."
    return f"{answer}: {default} costs {_amount(found, cost)}."


def _how_often(times: float) -> str:
    if times >= 0.6:
        return "once a run" if round(times, 1) == 1 else f"{times:,.1f} times a run"
    return f"once in {1 / times:,.0f} runs"
