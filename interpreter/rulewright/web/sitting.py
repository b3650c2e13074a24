"""The campaign that is open, with the referee's requests that change its rules or need the server's address."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from rulewright.api.campaign import Campaign
from rulewright.base.problems import Error
from rulewright.campaign.commit import Outcome
from rulewright.campaign.player_view import refusal
from rulewright.table.messages import Links, PackReport, Receipt, Settings
from rulewright.table.players import invitation, seats_of
from rulewright.table.request import taken
from rulewright.table.seats import SharedTable
from rulewright.web import house_rules, made_list
from rulewright.web.reach import Origin

_VERSIONS_APART = 2**32


class Sitting:
    """`number` counts the campaigns that this server opened before it. `users` counts the requests in flight."""

    def __init__(self, path: Path, number: int) -> None:
        self.path, self.number, self.users = path, number, 0
        self.campaign = Campaign.open(path)
        try:
            self.table = SharedTable(self.campaign)
        except BaseException:
            self.campaign.close()
            raise
        self._outdated: dict[str, bool] = {}  # by the record of the rules

    def close(self) -> None:
        self.table.close()
        self.campaign.close()

    def version(self, revision: int) -> int:
        """No two sittings share one, so a page that waits notices when another campaign is opened."""
        return self.number * _VERSIONS_APART + revision

    def tokens(self) -> list[str]:
        """Of the players and the invitation."""
        kept = (self.campaign.setting("invitation"), *(seat["token"] for seat in seats_of(self.campaign)))
        return [token for token in kept if token]

    def is_outdated(self) -> bool:
        with self.campaign.reading() as state:
            if (record := state.records["rules"]) not in self._outdated:
                self._outdated[record] = self.campaign._binder().is_outdated
            return self._outdated[record]

    def links(self, origin: Origin) -> Links:
        token = invitation(self.campaign)
        with self.campaign.reading() as state:
            seats = seats_of(self.campaign)
            sheets = [[handle for handle in seat["sheets"] if f"row {handle}" in state.records] for seat in seats]
        return {
            "local": origin.is_local,
            "invitation": origin.link(token),
            "players": [
                {"name": seat["name"], "sheets": present, **origin.link(seat["token"])}
                for seat, present in zip(seats, sheets, strict=True)
            ],
        }

    def settings(self, _: Mapping[str, object]) -> Settings:
        with self.campaign.reading():
            rules = self.campaign.ruleset
            return {
                "name": self.campaign.setting("name") or rules.title,
                "game": rules.title,
                "options": house_rules.option_inputs(rules),
                "packs": list(self.campaign._binder().packs),
            }

    def configure(self, values: Mapping[str, object]) -> Receipt:
        name = house_rules.campaign_name(values)
        with self.campaign.together():
            receipt: Receipt = {}
            if changed := house_rules.changed_options(self.campaign.ruleset, values):
                outcome = self.campaign._adopt(self.campaign._binder().bound(changed), "Change the options")
                receipt = _receipt("The options are changed.", outcome)
            if values.get("name") is not None:
                self.campaign.set_setting("name", name or None)
            return receipt

    def pack(self, values: Mapping[str, object]) -> PackReport:
        pack = house_rules.uploaded_pack(values)
        try:
            with self.campaign.together():
                binder = self.campaign._binder()
                words = f"{'Replace' if pack.name in binder.packs else 'Add'} the pack {pack.name}"
                binder.add(*pack)
                made_list.keep_last(binder)
                self.campaign._adopt(bound := binder.bound(), words)
        except Error as error:
            return house_rules.report(pack, error.problems)
        return house_rules.report(pack, bound.rules.warnings)

    def drop_pack(self, values: Mapping[str, object]) -> Receipt:
        with self.campaign.together():
            name, binder = taken(values, "name"), self.campaign._binder()
            if name not in binder.packs:
                raise refusal("this campaign has no such pack")
            binder.remove(name)
            return _receipt(
                f"{name} is taken away.", self.campaign._adopt(binder.bound(), f"Take away the pack {name}")
            )

    def upgrade(self, _: Mapping[str, object]) -> Receipt:
        with self.campaign.together():
            if not self.is_outdated():
                return {"made": "There are no newer rules for this campaign."}
            binder = self.campaign._binder()
            binder.upgrade()
            self.campaign._adopt(binder.bound(), "Move to the newer rules")
            return {"made": "The campaign now plays by the newer rules. Undo takes it back."}


def _receipt(words: str, outcome: Outcome) -> Receipt:
    return {"made": words} if outcome.number else {}
