"""Several files, folders and `--existing`, from Python and the command line, and as a campaign carries them."""

import os
import shutil

import pytest

import rulewright
from helpers.homebrew import in_a_folder, write  # noqa: F401
from helpers.opendocument import ods, row, sheet
from rulewright.api.binder import Binder
from rulewright.api.importing import findings_in
from rulewright.cli.entry import main

LISTS = {
    "powers.json": '{"_meta": {}, "power": [{"name": "Spark", "number": 8}]}',
    "powers.md": "## Spark\n**Number:** 8\n",
    "powers.ods": ods(sheet(row("name", "number"), row("Spark", "8"))),
}
NUMBERS = "(p.number for p in powers)"


def folder():
    os.makedirs("powers/more")
    write("powers/Spark.md", LISTS["powers.md"])
    write("powers/more/powers.csv", "name,number\nGlow,9")
    for unread in (".hidden.csv", "~$lock.xlsx", "map.png"):
        write(f"powers/{unread}", b"\0")
    return "powers"


def numbers(campaign_file):
    with rulewright.Campaign.open(campaign_file) as campaign:
        return campaign.ruleset.run(NUMBERS).result


def test_several_files_and_a_folder(capsys):
    files = [f"{folder()}/Spark.md", "powers/more/powers.csv"]
    for given in (files, "powers", [*files, "powers"]):
        checked = findings_in(given, "game.yaml", "powers")
        assert checked == [] and [entry["id"] for entry in checked.entries] == ["spark", "glow"]
    assert main(["import", *files, "--ruleset", "game.yaml", "--catalog", "powers", "-o", "mine.yaml"]) == 0
    assert rulewright.load("mine.yaml").run(NUMBERS).result == [1, 2, 8, 9]
    assert main(["check", *files, "--ruleset", "game.yaml", "--catalog", "powers"]) == 0
    assert "powers/Spark.md and 1 more file: no problems" in capsys.readouterr().out
    assert main(["check", *files]) == main(["check", "powers"]) == 1
    assert "".join(capsys.readouterr()).count("--ruleset GAME") == 2
    os.mkdir("empty")
    assert [problem.code for problem in rulewright.check_list("empty", "game.yaml")] == ["not-a-list"]


def test_the_faults_of_every_file_are_reported():
    given = [write("a.json", "[{"), write("b.csv", 'name\n"Spark')]
    assert [(p.file, p.code) for p in rulewright.check_list(given, "game.yaml", "powers")] == [
        ("a.json", "bad-json"),
        ("b.csv", "unclosed"),
    ]


@pytest.mark.parametrize("name", LISTS)
def test_a_campaign_carries_each_format(name):
    rulewright.Campaign.new("a.rw", "game.yaml", [write(name, LISTS[name])]).close()
    binder = Binder.of_files("b.rw", "game.yaml", [])
    with open(name, "rb") as dropped:
        binder.add(name, dropped.read())
    os.remove(name)
    assert numbers("a.rw") == binder.bound().rules.run(NUMBERS).result == [1, 2, 8]


def test_a_campaign_carries_a_folder_and_reads_it_again():
    with rulewright.Campaign.new("a.rw", "game.yaml", [folder()]) as campaign:
        write("powers/more/powers.csv", "name,number\nGlow,7")
        assert campaign.ruleset.run(NUMBERS).result == [1, 2, 8, 9]
        campaign.update()
    shutil.rmtree("powers")
    assert numbers("a.rw") == [1, 2, 8, 7]


def test_related_files_are_named_and_joined():
    write("powers.csv", "name,number\nSpark,8")
    write("power-tricks.csv", "parent,trick\nSpark,Flash")
    write("powers-old.csv", "name,number,text\nGlow,9,like its parent")
    (warning,) = findings_in("powers.csv", "game.yaml")
    assert (warning.code, warning.summary) == ("related-files", 'more about these entries is in "power-tricks.csv"')
    with rulewright.Campaign.new("a.rw", "game.yaml", ["power-tricks.csv", "powers.csv"]) as campaign:
        assert "Flash" in campaign.ruleset.describe("spark")[0]["text"]


TRICKS, COSTS, MOODS = "power-tricks.csv", "power-tricks-costs.csv", "power-moods.csv"


def children():
    write(TRICKS, "parent,name\nSpark,Flash")
    write(COSTS, "parent,cost\nFlash,27")
    write(MOODS, "parent,mood\nSpark,Merry")


@pytest.mark.parametrize("given", [[TRICKS], [COSTS], [TRICKS, MOODS]])
def test_children_alone_are_read_with_their_relatives(given):
    write("powers.csv", "name,number\nSpark,8")
    children()
    found = findings_in(given, "game.yaml")
    assert [entry["id"] for entry in found.entries] == ["spark"]
    (said,) = (one for one in found if one.code == "related-files")
    assert (said.severity, said.file) == ("warning", given[0])
    assert 'so they were read with "powers.csv"' in said.summary
    with rulewright.Campaign.new("a.rw", "game.yaml", given) as campaign:
        campaign.update()
        for rules in (rulewright.load("game.yaml", given), campaign.ruleset):
            assert all(words in rules.describe("spark")[0]["text"] for words in ("Flash", "27", "Merry"))


@pytest.mark.parametrize("child", [TRICKS, COSTS])
def test_children_whose_parent_is_nowhere_get_one_error(child):
    children()
    os.mkdir("alone")
    (error,) = findings_in(shutil.move(child, "alone"), "game.yaml")
    assert (error.code, error.severity) == ("related-files", "error")
    assert "cannot be read without the file that has those" in error.summary


def test_a_list_whose_parents_are_only_notes_keeps_its_own_errors():
    write("powers.csv", "name,number,parent\nClaws,8,Beast")
    assert [one.code for one in findings_in("powers.csv", "game.yaml") if one.severity == "error"] == ["name-taken"]


def test_a_glossary_among_the_files_is_passed_over():
    write("powers.csv", "name,number\nSpark,8")
    write("terms.json", '[{"model": "term", "pk": "aura", "fields": {"desc": "A glow.", "describes": "light"}}]')
    found = findings_in(["powers.csv", "terms.json"], "game.yaml")
    assert [(one.code, one.file) for one in found] == [("passed-over", "terms.json")]
    assert [entry["id"] for entry in found.entries] == ["spark"]


@pytest.mark.parametrize(("existing", "right"), [("skip", [1, 2, 8]), ("replace", [5, 2, 8])])
def test_existing(existing, right):
    write("powers.csv", "name,number\nClaws,5\nSpark,8")
    assert rulewright.load("game.yaml", ["powers.csv"], existing=existing).run(NUMBERS).result == right
    assert [problem.code for problem in rulewright.check("game.yaml", ["powers.csv"])] == ["name-taken"]
    with pytest.raises(rulewright.Error, match="--existing"):
        rulewright.load("game.yaml", ["powers.csv"])
    flag = ["--existing", existing]
    assert main(["check", "powers.csv", "--ruleset", "game.yaml", *flag]) == 0
    assert main(["import", "powers.csv", "--ruleset", "game.yaml", "-o", "mine.yaml", *flag]) == 0
    assert rulewright.load("mine.yaml").run(NUMBERS).result == right
    for command in (
        ["list", "game.yaml"],
        ["export", "game.yaml", "-o", "a.md"],
        ["book", "game.yaml", "-o", "a.html"],
    ):
        assert main([*command, "--pack", "powers.csv", *flag]) == 0
    assert main(["campaign", "new", "a.rw", "game.yaml", "--pack", "powers.csv", *flag]) == 0
    write("powers.csv", "name,number\nClaws,5\nSpark,8\nGlow,9")
    assert numbers("a.rw") == right
    assert main(["campaign", "update", "a.rw"]) == 0
    assert numbers("a.rw") == [*right, 9]


def test_existing_takes_only_its_two_words():
    (problem,) = findings_in(write("powers.csv", "name,number\nA,8"), "game.yaml", existing="keep")
    assert problem.code == "bad-flag" and '"skip"' in problem.hint
