"""What is fuzzed. Each target yields (input, trial) for ever; a trial gives whether its input passed the checks.

Files are written to the current folder.
"""

import io
import json
import os
import sqlite3
import zipfile
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from mutations import ODD_VALUES, Vocabulary, by_role, in_bytes, in_lines, in_tree, texts
from ruamel.yaml import YAML

import rulewright
from rulewright import Campaign, Error
from rulewright.api import loading, tables
from rulewright.check.question import check_call
from rulewright.check.scope import Scope

ROOT = Path(__file__).resolve().parents[2]
CELLAR = ROOT / "tests/samples/cellar.yaml"
FOLDERS = ("tests/language", "tests/samples", "examples/cookbook")
POWERS = 'name,number,requires,uses,text\nIron Jaw,4,claws,,Bites.\nSecond Wind,5,,once per fight,"Up, again"\n'


@cache
def samples():
    """Our own small rulesets that stand alone, as trees of text."""
    paths = [path for folder in FOLDERS for path in sorted((ROOT / folder).glob("*.yaml"))]
    trees = {path: YAML(typ="base").load(path) for path in paths}
    return {path: tree for path, tree in trees.items() if "extends" not in tree}


@contextmanager
def nothing_unsaid():
    """The checker may give up on a value only where it reports a mistake."""
    give_up, scopes = Scope.give_up, []
    Scope.give_up = lambda scope: scopes.append(scope) or give_up(scope)
    try:
        yield
    finally:
        Scope.give_up = give_up
    assert not scopes, f"the checker gave up in silence, near {scopes[0].scalar.text}"


def mangled(random, data):
    for _ in range(random.choice((1, 1, 2, 4))):
        data = random.choice((in_bytes, in_bytes, in_lines))(random, data)
    return data


def lines_from(random, words, lines):
    while True:
        line = words.mutated(random, random.choice(lines))
        if random.random() < 0.6:
            line = words.mutated(random, line)
        yield in_bytes(random, line.encode()).decode(errors="replace") if random.random() < 0.5 else line


def expressions(random):
    def trial(rules, line):
        with nothing_unsaid():
            check_call(rules._rules, line)
        with suppress(Error):
            run = rules.run(line, seed=0)
            json.dumps([run.trace, run.sheets], default=str)
        return True

    games = []
    for path, tree in samples().items():
        words = Vocabulary(texts(tree))
        games.append((path, rulewright.load(path), lines_from(random, words, list(dict.fromkeys(words.every)))))
    while True:
        path, rules, lines = random.choice(games)
        line = next(lines)
        yield f"{path.name}: {line}", partial(trial, rules, line)


def played(random, name):
    """A campaign in which part of an example has been played, with that example's lines."""
    path, tree = random.choice([pair for pair in samples().items() if "examples" in pair[1]])
    lines = [line.removeprefix("expect ") for line in texts([random.choice(tree["examples"])["steps"]])]
    Path(name).unlink(missing_ok=True)
    campaign = Campaign.new(name, path)
    with campaign.together():
        for line in lines[: random.randint(len(lines) // 2, len(lines))]:
            with suppress(Error):
                campaign.do(line, seed=0)
    return campaign, path, lines


def steps(random):
    def trial(campaign, line):
        with nothing_unsaid():
            campaign._journal.orders.ready({"step": line})
        with suppress(Error):
            if campaign.do(line, seed=0).number:
                campaign.undo()
        return True

    vocabularies = {path: Vocabulary(texts(tree)) for path, tree in samples().items()}
    while True:
        campaign, path, lines = played(random, "steps.rw")
        with campaign, campaign.together():
            for _, line in zip(range(400), lines_from(random, vocabularies[path], lines), strict=False):
                yield f"{path.name}: {line}\nafter some of {lines}", partial(trial, campaign, line)


def as_procedure(tree, example):
    """An example as a procedure that odds and simulation can be asked about. It gives what it expected."""
    kept = [step for step in example["steps"] if "refused" not in step or isinstance(step, str)]
    kept = [f"seen += [{step[7:]}]" if str(step).startswith("expect ") else step for step in kept]
    trial = {"steps": ["let seen = [] as list of bool", *kept, "return seen"]}
    return tree | {"examples": [], "procedures": tree.get("procedures", {}) | {"trial": trial}}


def exercised(file):
    with nothing_unsaid():
        rules, problems = loading.read(file, (), caching=False)
        if rules is None:
            raise Error(problems)
    game = rulewright.Ruleset(rules, {})
    with suppress(Error):
        for key in rules.functions:
            game._game.program.function(key)
        game.test()
    if "trial" in rules.procedures:
        with suppress(Error):
            result = game.run("trial()", seed=0).result
            counts, odds = game.simulate("trial()", runs=5, seed=0), game.odds("trial()")
            if not odds.unresolved and isinstance(result, list) and all(type(item) is bool for item in result):
                assert {tuple(result), *counts} <= set(odds), "the odds lack a result that came up"
    return True


def rulesets(random):
    trees = list(samples().items())
    everyones = by_role(samples().values())
    kits = {path: (Vocabulary(texts(tree)), by_role([tree])) for path, tree in trees}
    while True:
        path, tree = random.choice(trees)
        words, roles = kits[path]
        if examples := tree.get("examples"):
            example = random.choice(examples)
            is_call = random.random() < 0.3 and isinstance(example["steps"], list)
            tree = as_procedure(tree, example) if is_call else tree | {"examples": [example]}
        for _ in range(random.choice((1, 1, 1, 2))):
            tree = in_tree(random, tree, random.choice((roles, roles, everyones)), partial(words.mutated, random))
        data = json.dumps(tree, ensure_ascii=False).encode()
        data = mangled(random, path.read_bytes()) if random.random() < 0.1 else data
        Path("game.yaml").write_bytes(data)
        yield data, partial(exercised, "game.yaml")


def exported(name):
    """One of the cellar's tables or catalogs, in each format that we write."""
    for ending in ("csv", "md", "xlsx", "json")[: 3 if name == "powers" else 4]:
        tables.export(CELLAR, f"seed.{ending}", [name], force=True)
        yield ending, Path(f"seed.{ending}").read_bytes()


def files_from(random, seeds):
    words = Vocabulary([line for ending, data in seeds if ending != "xlsx" for line in data.decode().splitlines()])

    def changed(data):
        if random.random() < 0.5:
            return mangled(random, data)
        return words.mutated(random, data.decode()).encode()

    while True:
        ending, data = random.choice(seeds)
        if ending == "xlsx":
            packed = io.BytesIO()
            with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
                victim = random.choice(["xl/worksheets/sheet1.xml"] * 9 + old.namelist())
                for name in old.namelist():
                    new.writestr(name, changed(old.read(name)) if name == victim else old.read(name))
            data = packed.getvalue() if random.random() < 0.8 else in_bytes(random, data)
        elif ending == "json" and random.random() < 0.7:
            data = json.dumps(odd_tree(random, json.loads(data))).encode()
        else:
            data = changed(data)
        Path(f"input.{ending}").write_bytes(data)
        yield f"input.{ending}", data


def lists(random):
    def trial(file):
        rulewright.import_list(file, CELLAR, "pack.yaml", "powers", force=True)
        errors = [problem for problem in rulewright.check("pack.yaml") if problem.severity == "error"]
        assert not errors, f"the list passed, but its pack did not: {errors[0]}"
        return True

    seeds = [("csv", POWERS.encode()), ("tsv", POWERS.replace(",", "\t").encode())]
    seeds += [("yaml", b"- name: Iron Jaw\n  number: 4\n  requires: claws\n- {name: Gills, number: 5}\n")]
    for file, data in files_from(random, [*seeds, *exported("powers")]):
        yield data, partial(trial, file)


def imported_tables(random):
    def trial(file):
        done = tables.import_tables([file], "tables.yaml", force=True)
        if errors := [problem for problem in done.problems if problem.severity == "error"]:
            raise Error(errors)
        return exercised("tables.yaml")

    seeds = [
        ("txt", b"Sky\nd6\n1-3. Sun\n4) Light\nrain\n5 - 6: Fog for 1d4 hours\n"),
        ("html", b"<h2>Sky</h2><table><tr><th>d6<th>Sky<tr><td rowspan=2>1-4<td>Sun<tr><td>hot<tr><td>5+<td>Fog"),
        ("csv", b"d2,Sky,Wind,d%,Mood\n1,Sun,2,01-50,Calm\n2,Fog,0,51-00,Wary\n"),
    ]
    for file, data in files_from(random, [*seeds, *exported("reaction"), *exported("coins")]):
        yield data, partial(trial, file)


def odd_tree(random, tree):
    def reworded(value):
        if isinstance(value, str) and random.random() < 0.5:
            return in_bytes(random, value.encode(errors="replace")).decode(errors="replace")
        return value + random.choice((-1, 1)) if type(value) is int and random.random() < 0.5 else odd()

    odd = partial(random.choice, ODD_VALUES)
    return in_tree(random, tree, by_role([tree]), reworded)


def used(opened, lines):
    with opened() as campaign:
        reads = campaign.sheets, campaign.printable, campaign.offers, campaign.export, campaign.log
        plays = [partial(campaign.do, line, seed=0) for line in lines[-3:]]
        for work in (*reads, campaign.undo, campaign.redo, *plays, campaign.undo):
            with suppress(Error):
                work()
    return True


def exports(random):
    while True:
        campaign, _, lines = played(random, "whole.rw")
        with campaign:
            whole = json.loads(json.dumps(campaign.export()))
        for _ in range(20):
            data = whole | {"things": odd_tree(random, whole["things"])} if random.random() < 0.6 else whole
            data = odd_tree(random, whole) if data is whole else data
            Path("restored.rw").unlink(missing_ok=True)
            yield json.dumps(data), partial(used, partial(Campaign.restore, "restored.rw", data), lines)


def saves(random):
    while True:
        campaign, _, lines = played(random, "whole.rw")
        campaign.close()
        whole = Path("whole.rw").read_bytes()
        for _ in range(20):
            data, at = bytearray(whole), random.choice([at for at, byte in enumerate(whole) if byte])
            if is_raw := random.random() < 0.3:
                data[at] = random.randrange(256)
            with suppress(FileNotFoundError):
                os.remove("save.rw-journal")
            Path("save.rw").write_bytes(data)
            if not is_raw:
                _edit_a_record(random, "save.rw")
            yield Path("save.rw").read_bytes(), partial(used, partial(Campaign.open, "save.rw"), lines)


def _edit_a_record(random, path):
    table, column = random.choice(
        [("things", "data")] * 3 + [("history", "entry"), ("history", "changes"), ("notes", "data")]
    )
    with closing(sqlite3.connect(path)) as database, database:
        if found := database.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
            row, text = random.choice(found)
            changed = odd_tree(random, [json.loads(text)]) or [None]
            database.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (json.dumps(changed[0]), row))


# Each with its share of a million inputs: the cheap ones carry most.
TARGETS = {
    "expressions": (expressions, 955_000),
    "steps": (steps, 33_000),
    "rulesets": (rulesets, 7_000),
    "lists": (lists, 1_000),
    "tables": (imported_tables, 2_500),
    "exports": (exports, 750),
    "saves": (saves, 750),
}
