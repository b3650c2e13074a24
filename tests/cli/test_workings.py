"""`--explain` shows a rule's working, and changes nothing else."""

import json

import pytest

import rulewright
from helpers.transcript import execute
from rulewright.base import limits

RULES = """
format: 1
id: well
sheets:
  diver:
    fields:
      name: {type: text, default: Ada}
      air: {type: int, default: 3, secret: true}
    derived: {calm: is_deep(air)}
procedures:
  is_deep: {params: {depth: int}, value: depth > 4}
  dive:
    steps:
      - let ada = new diver()
      - let depth = 1d6 + 1
      - require: ada.air > 0 and not ada.calm
      - while: depth < 5
        do: depth += 2
      - if: is_deep(depth)
        then: {say: Dark.}
      - match: 1d6
        cases: {1-2: return "eel", 3-4: return "pearl"}
      - return "mud"
  count:
    params: {n: int}
    steps:
      - for: each
        in: 1..n
        do: let twice = each * 2
      - say: Done.
"""
DIVE = """\
dive()
  new diver: Ada
  let ada = Ada
  1d6: 2
  let depth = 3
  require ada.air > 0 and not ada.calm: yes
  while depth < 5: yes
  depth is now 5
  while depth < 5: no
  is_deep(depth=5)
    is_deep gives yes
  if is_deep(depth): yes
  Dark.
  1d6: 4
  match 1d6: 4 is case 3-4
  dive gives "pearl"
"""


@pytest.fixture
def well(tmp_path):
    (tmp_path / "well.yaml").write_text(RULES)
    return tmp_path / "well.yaml"


def test_the_working_is_shown(well):
    assert execute(f"rulewright run {well} dive --dice 2,4 --explain").startswith(DIVE)
    assert "match 1d6: 6 fits no case" in execute(f"rulewright run {well} dive --dice 2,6 --explain")


def test_json_is_as_it_is_without_the_flag(well):
    plain = execute(f"rulewright run {well} dive --dice 2,4 --json")
    assert execute(f"rulewright run {well} dive --dice 2,4 --json --explain") == plain
    assert "working" not in {line["kind"] for line in json.loads(plain)["trace"]}


def test_a_campaign_keeps_the_working_for_the_referee_alone(well):
    file = well.with_suffix(".rw")
    rulewright.Campaign.new(file, well).close()
    execute(f"rulewright campaign do {file} dive --dice 2,4")
    assert "  let depth = 3\n" in execute(f"rulewright campaign do {file} dive --dice 2,4 --explain")
    with rulewright.Campaign.open(file) as campaign:
        plain, explained = (entry["trace"] for entry in campaign.log())
    workings = [line for line in explained if line["kind"] == "working"]
    assert len(workings) == len(explained) - len(plain) == 10
    assert not any("seen" in line for line in workings)


def test_a_long_working_leaves_the_trace_its_room(well):
    told = execute(f"rulewright run {well} count n={limits.TRACE_LINES + 5} --explain")
    assert "let twice = 20000\n  the working stops here, at its limit of 10,000 lines\n  Done.\n" in told
