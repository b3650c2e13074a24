"""Gives fighters the names that the tracker has for them. A simulation numbers namesakes in its own way."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from rulewright.analysis.fights import FightReport
from rulewright.analysis.fights.losses import side_meant
from rulewright.base.problems import Error
from rulewright.campaign.player_view import PlayerView
from rulewright.model.layout import Ref
from rulewright.model.watching import Fact
from rulewright.runtime.format import row_name


class Names:
    """`played` are the handles of the players' sheets."""

    def __init__(self, view: PlayerView, fighters: list[Ref], played: list[str]) -> None:
        machine = view.state.machine()
        machine.ordinal = None
        self._namesakes = defaultdict[str, list[str]](list)  # by the simulation's name, oldest first
        for ref in sorted(fighters):
            self._namesakes[row_name(machine, ref)].append(view.name(ref))
        self._players = {view.name(ref) for ref in fighters if view.state.handles[ref] in played}

    def put_into(self, noticed: Mapping[Any, int]) -> Counter[Any]:
        unused = {name: iter(names) for name, names in self._namesakes.items()}
        oldest_first = sorted((place, who) for sort, who, _, place in noticed if sort == Fact.PLACE)
        renamed = {}
        for who in dict.fromkeys(who for _, who in oldest_first):
            if who[0] in unused and (name := next(unused[who[0]], None)):
                renamed[who] = name, who[1], 0  # so that no newcomer of that name is taken for it
        return Counter({(sort, renamed.get(who, who), *rest): n for (sort, who, *rest), n in noticed.items()})

    def side_in(self, report: FightReport) -> str | None:
        """The players', or else that of the oldest fighter, as its wins are worded. None if the rules do not say."""
        played = (each["name"] for each in report["fighters"] if each["name"] in self._players)
        try:
            return side_meant(report, next(played, None))
        except Error:
            return None
