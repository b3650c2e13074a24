"""Tries each entry, tries the close calls again, and puts them in order."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from rulewright import compiler
from rulewright.analysis.balancing.standings import Balance, Standing, flag_of, standing_of
from rulewright.analysis.balancing.trials import Trial, Trials
from rulewright.analysis.scoring import counted_result
from rulewright.base.problems import Error
from rulewright.checker.query import check_call, check_options
from rulewright.checker.terms import Asked
from rulewright.checker.vary import axes_of
from rulewright.engines.outcomes import Progress
from rulewright.frontend.arguments import (
    FilePath,
    as_backend,
    as_options,
    as_paths,
    as_seed,
    as_typed,
    as_whole,
    bad_value,
)
from rulewright.frontend.packs import layers
from rulewright.frontend.source import files
from rulewright.frontend.source.tree import typed
from rulewright.model.rules import Kind
from rulewright.model.types import TypeKind

RUNS = 250
# Close calls are played again, up to this many times as often, with this many times `runs` to share.
_MOST_AGAIN, _SHARED_AGAIN = 8, 40


def balance(
    ruleset: FilePath,
    call: str,
    vary: str,
    *,
    packs: Iterable[FilePath] | None = (),
    options: Mapping[str, object] | None = None,
    count: str | bool | None = None,
    runs: int = RUNS,
    seed: int | None = None,
    workers: int = 1,
    progress: Progress | None = None,
    existing: str | None = None,
    backend: str | None = None,
) -> Balance:
    """`vary` names a parameter that takes a catalog's entry. `count` is the result whose chance is wanted."""
    runs, seed, workers = as_whole("runs", runs, 2), as_seed(seed), as_whole("workers", workers, 1)
    names = [os.fspath(ruleset), *as_paths(packs)]
    rules, problems = compiler.read(names[0], names[1:], existing=existing)
    if rules is None:
        raise Error(problems)
    chosen = check_options(rules, as_options(options))
    ((word, _, type, entries),) = axes_of(rules, Asked(call, vary=(typed(vary, "<vary>"),)))
    if type.kind is not TypeKind.ENTRY or not type.path:
        hint = 'vary a parameter whose type is a catalog; for other values, use "odds" or "simulate"'
        raise bad_value("vary", vary, f'"{word}" is not an entry of a catalog', hint, "bad-vary")
    entries, catalog = list(dict.fromkeys(entries)), rules.catalogs[type.path[0]]
    query = check_call(rules, call, {word: type})
    counted = counted_result(query, None if count is None else as_typed(count))
    seed = Random().getrandbits(32) if seed is None else seed
    is_official = _officials(names, catalog)
    found: dict[int, Trial] = {}

    def gather(some: Iterable[tuple[int, Trial]], done: int, total: int) -> None:
        if progress:
            progress(done, total)
        for number, (entry, trial) in enumerate(some, done + 1):
            found[entry] = trial
            if progress:
                progress(number, total)

    def standing(entry: int) -> Standing:
        kind = rules.kinds[entry]
        return standing_of(kind, is_official(kind), found[entry], counted)

    with Trials(rules, chosen, query, catalog, as_backend(backend)) as trials:
        gather(trials.exact(entries), 0, len(entries))
        gather(trials.simulated([e for e in entries if e not in found], runs, seed, workers), len(found), len(entries))
        found |= {entry: found[entry]._replace(exercised=True) for entry in _telling(found)}
        if close := _close_calls({entry: standing(entry) for entry in entries}):
            times = min(_MOST_AGAIN, _SHARED_AGAIN // len(close))
            again = trials.simulated(close, runs * times, seed, workers)
            gather(((e, trial._replace(exercised=True)) for e, trial in again), len(entries), len(entries) + len(close))
    standings = [standing(entry) for entry in entries]
    rivals = [one for one in standings if one.official and one.status == "measured"]
    standings = [one._replace(flag=flag_of(one, rivals)) for one in standings]
    order = ("measured", "unexercised", "refused")
    ranked = sorted(standings, key=lambda one: (order.index(one.status), -(one.score or 0)))
    return Balance(
        rules.about.label, call, catalog.about.id, None if counted is None else as_typed(counted), seed, ranked
    )


def _officials(names: Sequence[str], catalog: Kind) -> Callable[[Kind], bool]:
    """An entry is official if the game's own files declare it, and no pack touches it."""
    *packs, game = layers.chain(names[0])
    packs += [path for name in names[1:] for path in layers.chain(name)[:-1]]
    own, touched = set(map(os.path.realpath, [*files.yaml_files(game), *layers.included_files(game)])), set[str]()
    for root in (root for path in packs for root in layers.roots(path)):
        entries = (found := root.get("catalogs")) and (found := found.get(catalog.about.id)) and found.get("entries")
        touched.update(key.text for key, _ in (entries.pairs() if entries else ()))
    return lambda entry: entry.about.id not in touched and os.path.realpath(entry.about.place.file) in own


def _telling(found: Mapping[int, Trial]) -> list[int]:
    """Entries that do nothing all come out alike. One that does not has mattered some other way, as by its name."""
    telling = []
    for runs in {trial.runs for trial in found.values()}:
        idle = {
            entry: frozenset(trial.results.items())
            for entry, trial in found.items()
            if trial.runs == runs and not (trial.exercised or trial.refusals)
        }
        commonest = Counter(idle.values()).most_common(2)
        is_tied = len(commonest) == 2 and commonest[0][1] == commonest[1][1]
        telling += [entry for entry, results in idle.items() if is_tied or results != commonest[0][0]]
    return telling


def _close_calls(standings: Mapping[int, Standing]) -> list[int]:
    """A pack's entries that seem to lie outside the spread, and the official ones that leave that in doubt."""
    measured = {entry: one for entry, one in standings.items() if one.status == "measured"}
    rivals = {entry: one for entry, one in measured.items() if one.official}
    scores = [one.score or 0 for one in rivals.values()]
    close: dict[int, None] = {}
    for entry, one in measured.items():
        if scores and not one.official and not min(scores) <= (one.score or 0) <= max(scores):
            doubts = [other for other, rival in rivals.items() if rival.low <= one.high and one.low <= rival.high]
            close |= dict.fromkeys([entry, *doubts] if doubts else ())
    return [entry for entry in close if measured[entry].runs][: _SHARED_AGAIN // 2]
