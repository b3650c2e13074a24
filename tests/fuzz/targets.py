"""What is fuzzed. Each target yields (input, trial) for ever; a trial gives whether its input passed the checks.

Files are written to the current folder.
"""

import csv
import io
import json
import os
import re
import runpy
import sqlite3
import zipfile
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from mutations import ODD_VALUES, Vocabulary, by_role, in_bytes, in_lines, in_tree, texts
from oracles import insist_on_no_name_or_type, may_stop, nothing_unsaid, watching_types
from rewrites import LET, Rewriter, as_list, as_pack
from seeds import ROOT, packs, samples, slices

import rulewright
from rulewright import Campaign, Error, compiler
from rulewright.checker.query import check_call

_ONE_IN = 10  # rulesets is compiled to native code too, which takes longer than all else
CELLAR = ROOT / "tests/samples/cellar.yaml"
# A catalog with a field of each type that a cell can hold, and a rule that reads them all.
CAVE = """\
format: 1
id: cave
clock: {units: {minute: 1}, periods: [fight]}
sheets: {hero: {}}
catalogs:
  powers:
    held_by: hero
    fields:
      number: {type: int, unique: true}
      weight: {type: number, default: 0}
      damage: {type: dice or none, default: none}
      lasts: {type: duration, default: 1 minute}
      mental: {type: bool, default: false}
      form: {type: fire | ice, default: fire}
      beats: {type: list of powers, default: []}
    entries:
      claws: {name: Claws, number: 1, weight: 1.5, damage: 1d2, form: ice, beats: [claws]}
procedures:
  trial:
    steps: >-
      return ([can_grant(p, new hero()), p.mental, p.number > p.weight, p.lasts > 1 minute, p in p.beats,
      "${p.name}${p.text}" == p.form, roll(p.damage or 0) > 1] for p in powers)[-1]
"""
POWERS = """\
name,number,requires,uses,weight,damage,lasts,mental,form,beats,text
Iron Jaw,4,claws,,1/2,1d4+1,2 minutes,yes,ice,"claws, Second Wind",Bites.
Second Wind,5,,once per fight,2.5,,,no,,,"Up, again"
"""
HEADED = """\
# Powers

## Iron Jaw

*A bite*

**Number:** 4 | **Form:** ice
- **Beats:**
- claws

| weight | damage |
|---|---|
| 2.5 | 1d4 |

Bites.

### Later

Hard.

## Gills

Number: 5
"""
JAW = {"name": "Iron Jaw", "number": 4, "weight": None, "mental": True, "beats": ["claws"], "#at": {"2": "4d4"}}
NESTED = {"name": "Gills", "number": 5, "form": {"name": "Ice", "url": "/ice"}, "tricks": [{"a": 1, "b": [{"c": 2}]}]}
ZIPPED = {"xlsx": "xl/worksheets/sheet1.xml", "ods": "content.xml"}  # each with the member that holds its cells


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
        with may_stop(), watching_types():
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
            campaign._journal.commands.ready({"step": line})
        with may_stop():
            if campaign.do(line, seed=0).number:
                campaign.undo()
        return True

    vocabularies = {path: Vocabulary(texts(tree)) for path, tree in samples().items()}
    while True:
        campaign, path, lines = played(random, "steps.rw")
        with campaign, campaign.together():
            for _, line in zip(range(400), lines_from(random, vocabularies[path], lines), strict=False):
                yield f"{path.name}: {line}\nafter some of {lines}", partial(trial, campaign, line)


def with_trial(tree):
    """Its example becomes a procedure, which odds and simulation can be asked about. That gives what was expected."""
    try:
        steps = as_list(tree["examples"][0]["steps"])
        trial = {"steps": ["let seen = [] as list of bool", *_noting(steps), "return seen"]}
        return tree | {"examples": [], "procedures": tree.get("procedures", {}) | {"trial": trial}}
    except (LookupError, TypeError):
        return tree


def _noting(steps):
    """A wrong `expect` would end the run, and a name that nothing reads would be pruned."""
    for step in steps:
        if isinstance(step, dict):
            if "refused" not in step:
                yield step | {key: [*_noting(as_list(step[key]))] for key in ("then", "do") if key in step}
        elif str(step).startswith("expect "):
            yield f"seen += [{step[7:]}]"
        else:
            yield step
            if let := LET.fullmatch(str(step)):
                yield f'seen += ["${{{let[1]}}}" == "1"]'


def exercised(file, is_read_out=False):
    with nothing_unsaid():
        rules, problems = compiler.read(file, (), caching=False)
        if rules is None:
            raise Error(problems)
    game = rulewright.Ruleset(rules, {})
    with may_stop(), watching_types():
        insist_on_no_name_or_type(failure.problem for failure in game.test().failures)
    if "trial" in rules.procedures and not rules.procedures["trial"].params:
        _three_ways(game, "trial()")
        if zlib.crc32(Path(file).read_bytes()) % _ONE_IN == 0:
            _both_back_ends(game, "trial()")
    if is_read_out:
        _read_out(game, file)
    return True


def _three_ways(game, call):
    results = []
    with may_stop(), watching_types():
        run = game.run(call, seed=0)
        results.append(run.result)
        json.dumps([run.trace, run.sheets], default=str)
    with may_stop():
        results += game.simulate(call, runs=3, seed=0)
    with may_stop():
        odds = game.odds(call)
        for result in results if not odds.unresolved else ():
            if isinstance(result, list | tuple) and all(type(item) is bool for item in result):
                assert tuple(result) in odds, "the odds lack a result that came up"


def _both_back_ends(game, call):
    def answer(backend):
        try:
            counts = game.simulate(call, runs=3, seed=0, backend=backend)
        except Error as error:
            return error.problems
        assert counts.backend == backend
        return dict(counts), counts.refusals

    assert answer("native") == answer("python"), "the back ends differ"


def _read_out(game, file):
    """Everything is compiled, listed, shown, printed and saved, whether or not the example reaches it."""
    with may_stop():
        for key in game._rules.functions:
            game._game.program.function(key)
        for section in game.contents():
            for thing in game.contents(section["id"]):
                game.describe(thing["id"])
        game.schema()
        rulewright.book(file, "book.html", force=True)
        rulewright.export(file, "export.md", force=True)
    Path("game.rw").unlink(missing_ok=True)
    with may_stop(), Campaign.new("game.rw", file) as campaign:
        if "trial" in game._rules.procedures and not game._rules.procedures["trial"].params:
            with may_stop():
                campaign.do("trial()", seed=0)
        for work in (campaign.sheets, campaign.printable, campaign.offers, campaign.log):
            with may_stop():
                work()
        Path("copy.rw").unlink(missing_ok=True)
        Campaign.restore("copy.rw", campaign.export()).close()


def mutants(random):
    """Slices with one change. One that passes may be changed again, so a line of them drifts far from our own."""
    while True:
        path, tree = random.choice(slices())
        first, rewriter = tree, Rewriter(random, path)
        for _ in range(12):
            mutant = Mutant(path, first, rewriter.changed(tree))
            yield mutant
            tree = mutant.tree if mutant.has_passed else tree


@dataclass
class Mutant:
    path: Path
    first: dict
    tree: dict
    has_passed: bool = False

    def tried(self, file, random):
        self.has_passed = exercised(file, is_read_out=random.random() < 0.05)
        return True


def written(name, tree):
    """JSON is YAML too, and much quicker to write."""
    data = json.dumps(tree, ensure_ascii=False).encode()
    Path(name).write_bytes(data)
    return data


def rulesets(random):
    for mutant in mutants(random):
        data = written("game.yaml", with_trial(mutant.tree) if random.random() < 0.8 else mutant.tree)
        yield data, partial(mutant.tried, "game.yaml", random)


def rule_packs(random):
    for mutant in mutants(random):
        if random.random() < 0.1:
            game, pack = random.choice(packs())
            mutant = Mutant(mutant.path, game, pack)
            pack = Rewriter(random, mutant.path).changed(pack | {"extends": "game.yaml"})
        else:
            game, pack = mutant.first, as_pack(random, mutant.first, with_trial(mutant.tree))
        data = written("game.yaml", game | {"examples": []}) + b"\n" + written("pack.yaml", pack)
        yield data, partial(mutant.tried, "pack.yaml", random)


def yaml_text(random):
    """Runs of lines as they were typed, with slips of the keyboard."""
    files = [path.read_bytes() for path in samples()]
    sections = [section for data in files for section in re.split(rb"(?m)^(?=\w)", data)[3:]]
    while True:
        heading, *parts = re.split(rb"(?m)^(?=  [\w-])", random.choice(sections))
        at = random.randrange(len(parts) or 1)
        data = mangled(random, b"".join([b"format: 1\nid: game\n", heading, *parts[at : at + 2]]))
        Path("game.yaml").write_bytes(data)
        yield data, partial(exercised, "game.yaml")


def exported(game, name, endings):
    for ending in endings:
        rulewright.export(game, f"seed.{ending}", [name], force=True)
        yield ending, Path(f"seed.{ending}").read_bytes()


def files_from(random, seeds):
    words = Vocabulary([line for ending, data in seeds if ending not in ZIPPED for line in data.decode().splitlines()])

    def changed(data):
        if random.random() < 0.5:
            return mangled(random, data)
        return words.mutated(random, data.decode()).encode()

    while True:
        ending, data = random.choice(seeds)
        if ending in ZIPPED:
            packed = io.BytesIO()
            with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
                victim = random.choice([ZIPPED[ending]] * 9 + old.namelist())
                for name in old.namelist():
                    new.writestr(name, changed(old.read(name)) if name == victim else old.read(name))
            data = packed.getvalue() if random.random() < 0.8 else in_bytes(random, data)
        elif ending == "json" and random.random() < 0.7:
            data = json.dumps(odd_tree(random, json.loads(data))).encode()
        else:
            data = changed(data)
        Path(f"input.{ending}").write_bytes(data)
        yield f"input.{ending}", data


def as_ods(text):
    opendocument = SimpleNamespace(**runpy.run_path(str(ROOT / "tests/helpers/opendocument.py")))  # not on our path
    merged = opendocument.cell("2", 'office:value-type="float" office:value="2" table:number-rows-spanned="2"')
    rows = (
        opendocument.row(*(merged if cell == "1/2" else cell for cell in row)) for row in csv.reader(text.splitlines())
    )
    return opendocument.ods(opendocument.sheet(*rows, opendocument.row("", repeated=1000)))


def lists(random):
    def trial(file):
        given = [file, "input-tricks.csv"] if random.random() < 0.2 else file
        existing = random.choice([None, "skip", "replace"])
        rulewright.import_list(given, "cave.yaml", "pack.yaml", "powers", force=True, existing=existing)
        try:
            return exercised("pack.yaml")
        except Error as error:
            raise AssertionError("the list passed, but its pack did not") from error

    Path("cave.yaml").write_text(CAVE)
    seeds = [("csv", POWERS.encode()), ("tsv", re.sub(",(?! )", "\t", POWERS).encode())]
    seeds += [("yaml", b"- name: Iron Jaw\n  number: 4\n  requires: claws\n- {name: Gills, number: 5, damage: 1d4}\n")]
    dumped = [{"model": "power", "pk": number, "fields": row} for number, row in enumerate((JAW, NESTED))]
    seeds += [
        ("json", json.dumps(tree, indent=1).encode()) for tree in ([JAW], {"_meta": {}, "power": [NESTED]}, dumped)
    ]
    seeds += [("md", HEADED.encode()), ("ods", as_ods(POWERS))]
    seeds += [("csv", f'name,number,form,tricks\nGills,5,"{NESTED["form"]}","{NESTED["tricks"]}"\n'.encode())]
    Path("input-tricks.csv").write_text("parent,trick\nIron Jaw,Snap\n1,Dive\n")
    for file, data in files_from(random, [*seeds, *exported("cave.yaml", "powers", ("csv", "md", "xlsx"))]):
        yield data, partial(trial, file)


def imported_tables(random):
    def trial(file):
        done = rulewright.import_tables([file], "tables.yaml", force=True)
        if errors := [problem for problem in done.problems if problem.severity == "error"]:
            raise Error(errors)
        game = rulewright.Ruleset(compiler.read("tables.yaml", (), caching=False).rules, {})
        for table in done.tables:
            if table["roll"]:
                _three_ways(game, f"{table['id']}()")
        return True

    seeds = [
        ("txt", b"Sky\nd6\n1-3. Sun\n4) Light\nrain\n5 - 6: Fog for 1d4 hours\n"),
        ("html", b"<h2>Sky</h2><table><tr><th>d6<th>Sky<tr><td rowspan=2>1-4<td>Sun<tr><td>hot<tr><td>5+<td>Fog"),
        ("csv", b"d2,Sky,Wind,d%,Mood\n1,Sun,2,01-50,Calm\n2,Fog,0,51-00,Wary\n"),
    ]
    seeds += [seed for name in ("reaction", "coins") for seed in exported(CELLAR, name, ("csv", "md", "xlsx", "json"))]
    for file, data in files_from(random, seeds):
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
        in_use = [at for at, byte in enumerate(whole) if byte]
        for _ in range(20):
            data, at = bytearray(whole), random.choice(in_use)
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


# Each with its share of a million inputs. A ruleset costs as much as forty expressions.
TARGETS = {
    "rulesets": (rulesets, 28_000),
    "packs": (rule_packs, 5_000),
    "yaml": (yaml_text, 14_000),
    "lists": (lists, 6_000),
    "tables": (imported_tables, 7_000),
    "exports": (exports, 2_500),
    "saves": (saves, 2_500),
    "steps": (steps, 85_000),
    "expressions": (expressions, 850_000),
}
