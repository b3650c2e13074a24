"""Setting up a new campaign of a shipped game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from rulewright.api.binder import Binder
from rulewright.api.campaign import Campaign
from rulewright.api.games import games
from rulewright.base.problems import Error
from rulewright.campaign.player_view import refusal
from rulewright.table.messages import GameOptions, PackReport
from rulewright.table.request import taken
from rulewright.web import house_rules
from rulewright.web.folder import free_path


class Starting:
    """It keeps the packs that have been dropped for each game, until a campaign is started."""

    def __init__(self) -> None:
        self._packs: dict[tuple[str, str], house_rules.Upload] = {}  # by game and name

    @cached_property
    def games(self) -> list[dict[str, str]]:
        return [{"text": "", "credit": "", **game} for game in games()]

    def options(self, values: Mapping[str, object]) -> GameOptions:
        return {"options": house_rules.option_inputs(self._chosen(values).bound().rules)}

    def pack(self, values: Mapping[str, object]) -> PackReport:
        """It may build on those dropped before it. It may also clash with one that the referee no longer wants."""
        game, pack = self._game(values), house_rules.uploaded_pack(values)
        earlier = [each for its_game, each in self._packs if its_game == game]
        made = self._tried(game, earlier, pack)
        if earlier and not made["accepted"] and (alone := self._tried(game, [], pack))["accepted"]:
            made = alone
        if made["accepted"]:
            self._packs[game, pack.name] = pack
        return made

    def start(self, folder: Path, values: Mapping[str, object]) -> Path:
        name, binder = house_rules.campaign_name(values), self._chosen(values)
        bound = binder.bound(house_rules.changed_options(binder.bound().rules, values))
        path = free_path(folder, name or self._game(values))
        with Campaign._create(str(path), bound) as campaign:
            campaign.set_setting("name", name or None)
        self._packs.clear()
        return path

    def _game(self, values: Mapping[str, object]) -> str:
        if all(taken(values, "game") != game["id"] for game in self.games):
            raise refusal("there is no such game")
        return str(values["game"])

    def _chosen(self, values: Mapping[str, object]) -> Binder:
        return self._binder(self._game(values), map(str, taken(values, "packs", list | None) or ()))

    def _binder(self, game: str, packs: Iterable[str]) -> Binder:
        binder = Binder.of_shipped(game)
        for name in packs:
            if (game, name) not in self._packs:
                raise refusal(f'the pack "{name}" is not here', "add it again")
            binder.add(*self._packs[game, name])
        return binder

    def _tried(self, game: str, earlier: list[str], pack: house_rules.Upload) -> PackReport:
        try:
            binder = self._binder(game, earlier)
            binder.add(*pack)
            return house_rules.report(pack, binder.bound().rules.warnings)
        except Error as error:
            return house_rules.report(pack, error.problems)
