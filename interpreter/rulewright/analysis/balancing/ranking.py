"""Tries each entry, tries the close calls again, and puts them in order."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from rulewright.analysis.balancing import likeness
from rulewright.analysis.balancing.standings import Balance, Standing, flag_of, standing_of
from rulewright.analysis.balancing.subjects import Request, Subject, official_entries, read, subjects
from rulewright.analysis.balancing.trials import Trial, Trials
from rulewright.base.problems import Error
from rulewright.checker.query import check_options
from rulewright.engines.outcomes import Progress
from rulewright.engines.simulate.backends import Backend
from rulewright.frontend.arguments import FilePath, as_backend, as_options, as_paths, as_seed, as_typed, as_whole
from rulewright.ir.passes.usage_probe import Usage
from rulewright.model.rules import SUFFIX, Rules

RUNS = 250
# Close calls are played again, up to this many times as often, with this many times `runs` to share.
_MOST_AGAIN, _SHARED_AGAIN = 8, 40


class _Settings(NamedTuple):
    options: Mapping[str, Any]
    runs: int
    seed: int
    workers: int
    backend: Backend | None
    least: bool
    progress: Progress | None


def balance(
    ruleset: FilePath,
    call: str | None = None,
    vary: str | None = None,
    *,
    catalog: str | None = None,
    packs: Iterable[FilePath] | None = (),
    options: Mapping[str, object] | None = None,
    count: str | bool | None = None,
    least: bool = False,
    runs: int = RUNS,
    seed: int | None = None,
    workers: int = 1,
    progress: Progress | None = None,
    existing: str | None = None,
    backend: str | None = None,
) -> Balance:
    """Without a `call`, it plays the scenario of each catalog that the packs add to or change, or of the one named.

    `vary` names a parameter that takes a catalog's entry. `count` is the result whose chance is wanted. With `least`,
    a lower score is the better.
    """
    runs, seed, workers = as_whole("runs", runs, 2), as_seed(seed), as_whole("workers", workers, 1)
    names = [os.fspath(ruleset), *as_paths(packs)]
    rules, problems = read(names[0], names[1:], catalog, existing)
    if rules is None:
        raise Error(problems)
    chosen, officials = check_options(rules, as_options(options)), official_entries(rules, names)
    asked = Request(*("" if given is None else as_typed(given) for given in (call, vary, count, catalog)))
    found, unweighed = subjects(rules, asked, officials)
    seed = Random().getrandbits(32) if seed is None else seed
    settings = _Settings(chosen, runs, seed, workers, as_backend(backend), least, progress)
    first, *others = (_ranked(rules, subject, officials, settings) for subject in found)
    return first._replace(others=tuple(others), unweighed=tuple(unweighed))


def _ranked(rules: Rules, subject: Subject, officials: set[int], settings: _Settings) -> Balance:
    catalog, entries, query, counted = subject
    options, runs, seed, workers, backend, least, progress = settings
    like, found = catalog.scenario.like if catalog.scenario else (), dict[int, Trial]()

    def gather(some: Iterable[tuple[int, Trial]], done: int, total: int) -> None:
        if progress:
            progress(done, total)
        for number, (entry, trial) in enumerate(some, done + 1):
            found[entry] = trial
            if progress:
                progress(number, total)

    def weighed(idle: set[int]) -> tuple[dict[int, Standing], dict[int, list[int]]]:
        """Also gives the peers of each entry of a pack that came into play."""
        each = {e: standing_of(rules, e, e in officials, found[e], e not in idle, counted, least) for e in entries}
        measured = [entry for entry, one in each.items() if one.status == "measured"]
        rivals, unused = [e for e in measured if e in officials], {e for e in measured if each[e].is_best_unused}
        homemade = (entry for entry in measured if entry not in officials)
        return each, {e: likeness.peers(rules, like, rules.kinds[e], rivals, unused) for e in homemade}

    with Trials(rules, options, query, catalog, backend) as trials:
        gather(trials.exact(entries), 0, len(entries))
        gather(trials.simulated([e for e in entries if e not in found], runs, seed, workers), len(found), len(entries))
        idle = _idle(rules, found)
        if close := _close_calls(*weighed(idle)):
            times = min(_MOST_AGAIN, _SHARED_AGAIN // len(close))
            gather(trials.simulated(close, runs * times, seed, workers), len(entries), len(entries) + len(close))
    standings, peers = weighed(idle)
    for entry, others in peers.items():
        rivals = [standings[other] for other in others]
        standings[entry] = standings[entry]._replace(
            flag=flag_of(standings[entry], rivals),
            peers=tuple(rival.id for rival in rivals),
        )
    listed = [entry for entry in entries if entry in officials]
    for entry in set(entries) - officials:
        if others := peers.get(entry, listed):
            unlike = likeness.unmatched(rules, like, rules.kinds[entry], others)
            standings[entry] = standings[entry]._replace(unlike=unlike)
    order = ("measured", "unexercised", "refused")
    ranked = sorted(standings.values(), key=lambda one: (order.index(one.status), -(one.score or 0)))
    call, word = query.text.replace(SUFFIX, ""), None if counted is None else as_typed(counted)
    is_partial = len(listed) < len(officials.intersection(catalog.entries.values()))
    return Balance(rules.about.label, call, catalog.about.id, word, seed, ranked, like, least, is_partial=is_partial)


def _idle(rules: Rules, found: Mapping[int, Trial]) -> set[int]:
    """Entries that do nothing all come out alike. One that does not has mattered some other way, as by its name.

    The fields of an entry with actions are read to see whether to use it, so that alone shows nothing. Trials in which
    a holder abstained also show what comes of doing nothing.
    """
    silent = {entry: trial for entry, trial in found.items() if trial.is_silent}
    unused = [trial.abstaining for trial in found.values() if trial.abstaining and trial.abstaining.is_silent]
    unread = {entry for entry, trial in silent.items() if Usage.READ not in trial.noticed}
    idle = {entry for entry in unread if found[entry].refusals}
    for runs in {trial.runs for trial in silent.values()}:
        results = {
            entry: frozenset(trial.results.items())
            for entry, trial in silent.items()
            if trial.runs == runs and not trial.refusals and (entry in unread or rules.kinds[entry].actions)
        }
        sure = [found for entry, found in results.items() if entry in unread]
        lacking = [frozenset(trial.results.items()) for trial in unused if trial.runs == runs and not trial.refusals]
        commonest = Counter(sure or [*results.values(), *lacking]).most_common(2)
        (usual, most), (_, next_most), *_ = *commonest, (None, 0), (None, 0)
        if most > next_most and (sure or most > 1):
            idle.update(entry for entry in results if results[entry] == usual)
    return idle


def _close_calls(standings: Mapping[int, Standing], peers: Mapping[int, list[int]]) -> list[int]:
    """A pack's entries that seem to lie outside their peers' spread, and the peers that leave that in doubt."""
    close: dict[int, None] = {}
    for entry, others in peers.items():
        one, scores = standings[entry], [standings[other].score or 0 for other in others]
        if scores and not min(scores) <= (one.score or 0) <= max(scores):
            doubts = [e for e in others if standings[e].low <= one.high and one.low <= standings[e].high]
            close |= dict.fromkeys([entry, *doubts] if doubts else ())
    return [entry for entry in close if standings[entry].runs][: _SHARED_AGAIN // 2]
