"""Made campaign.rw and campaign.json: `python tests/frozen/1/remake.py`. Never run it once format 1 is released."""

import json
import os
from pathlib import Path

from rulewright import Campaign

os.chdir(Path(__file__).parent)
Path("campaign.rw").unlink(missing_ok=True)
with Campaign.new("campaign.rw", "keep.yaml", ["pack.yaml", "gifts.csv"], {"grim": True}) as campaign:
    for step in (
        "let hero = ann",
        "let foe = ogre",
        "hero.foe = foe",
        "hero.purse += [loot(gold=7)]",
        "let lamp = grant gifts.lantern to hero for 2 turns of foe",
        "let rat = new being(might=1)",
        "remove rat",
        # A name for each other kind of value.
        "let best = wits as stat",
        "let half = 1/2",
        "let rest = 5 minutes",
        "let odds = 2..4",
        "let spots = [cell(1, 0), cell(2, 1)]",
        "let ground = maps.yard",
        "let wish = gifts.boost",
        "let deed = actions(hero, fight)[0]",
        "let find = loot(gold=2, cursed=true)",
        "let nobody = none as being or none",
        "let swing = 1d4 + foe.rage as dice",
    ):
        campaign.do(step)
    campaign.do("foe.strike(hero)", dice=[4])  # which the parry cuts to 4 points
    campaign.do("hero.strike(foe)", dice=[1])
    for step in (
        "grant gifts.great_mending to foe",
        "wait 30 minutes",
        "grant gifts.boost(which=might) to hero for 1 minute",
        "wait 1 round",
        "world.alarm = 9",
    ):
        campaign.do(step)
    campaign.undo()
    campaign.start_watch("minute", 3600)
    campaign.pause_watch()
    campaign.do("let bet = [1d20, 1 if wager() == won else 0]", seed=1, attended=True)
    Path("campaign.json").write_text(json.dumps(campaign.export(), indent=1) + "\n")
