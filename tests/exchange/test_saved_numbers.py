"""Numbers, failed formulas and stray lines, as programs save them in lists and tables."""

from io import BytesIO

import openpyxl
import pytest

import rulewright
from helpers.homebrew import in_a_folder, write  # noqa: F401
from helpers.imported_tables import ids, imported, shares
from rulewright.exchange.tabular.reading import read_grids

# A value, its format, what is read, and the unit that is warned of.
FORMATS = [
    (0.75, "0%_)", "75%", ""),
    (0.75, '0%" chance"', "75%", ""),
    (0.75, "0%;[Red]-0%", "75%", ""),
    (75, "0\\%", "75", ""),
    (75, '0"%"', "75", ""),
    (2.5, "0000", "2.5", ""),
    (5, "000", "005", ""),
    (12, "[$$-409]0.00_);\\(0.00\\)", "12", ""),
    (1500, "0.00E+00", "1500", ""),
    (2, '0" miles"', "2", "miles"),
    (60, "#,##0\\ \\f\\t;\\-0", "60", "ft"),
]


def test_a_workbooks_number_formats():
    book, saved, warnings = openpyxl.Workbook(), BytesIO(), []
    for row in (1, 2):
        for column, (value, style, _, _) in enumerate(FORMATS, 1):
            book.active.cell(row, column, value).number_format = style
    book.save(saved)
    (grid,) = read_grids("a.xlsx", saved.getvalue(), warnings)
    assert [cell.text for cell in grid.rows[0]] == [text for _, _, text, _ in FORMATS]
    assert [warning.summary.split('"')[1] for warning in warnings] == [unit for *_, unit in FORMATS if unit]


def test_a_number_in_brackets_may_be_below_zero():
    write("powers.csv", "name,number,weight,motto\nSpark,8,(2),(3)\nGlow,9,(1.5),\nHum,10,(1) + (2),\n")
    (warning,) = rulewright.check_list("powers.csv", "game.yaml")
    assert (warning.code, warning.severity, warning.line) == ("unclear-number", "warning", 2)
    assert warning.summary.startswith('"(2)" is read as 2 (2 times')


def test_whole_numbers_in_a_table():
    rules, codes = imported({"a.csv": "d4,Bonus\n1,\u22122\n2,1.2E+01\n3,\uff17\n4,3.0\n"})
    assert (set(dict(rules.odds("a()"))), codes) == ({-2, 12, 7, 3}, [])


@pytest.mark.parametrize("above", ["```csv", "# Exported: 2024-03-08\n# Source: Ann"])
def test_a_fence_or_remark_is_no_title(above):
    rules, codes = imported({"road.csv": f"{above}\nd4,Met\n1-3,Wolves\n4,Bear\n```\n"})
    assert (ids(rules), dict(rules.odds("road()")), codes) == (["road"], shares(Wolves=3, Bear=1), [])
    assert "```" not in str(rules.describe("road"))


def test_a_lists_heading_is_no_part_of_the_next_table():
    rules, _ = imported({"a.md": "# Sky\n\nRoll 1d6.\n\n- 1-3: Sun\n- 4-6: Rain\n\n## Omens\n\n1. Crow\n2. Comet\n"})
    assert (ids(rules), rules.describe("omens")[0].get("text")) == (["sky", "omens"], None)


@pytest.mark.parametrize(
    ("rows", "code"),
    [("1,#REF!\n2,Rope", "bad-cell"), ("1,Err:502\n2,Rope", "bad-cell"), ("one,a\ntwo,b", "guessed-dice")],
)
def test_a_table_that_would_not_roll_as_it_seems(rows, code):
    assert imported({"a.csv": f"d2,Find\n{rows}\n"})[1] == [code]


def test_a_row_of_units_under_a_tables_headings():
    write("a.csv", "d2,Find,Gold\n,,gp\n1,Rope,1\n2,Lamp,2\n")
    (problem,) = rulewright.import_tables("a.csv", "a.yaml").problems
    assert (problem.line, problem.summary) == (2, "this row has no key")


def test_an_empty_json_file_has_no_table():
    with pytest.raises(rulewright.Error, match="there is no table"):
        imported({"a.json": " \n"})
