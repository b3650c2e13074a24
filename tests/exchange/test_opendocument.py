"""An .ods spreadsheet gives the cells that OpenDocument says it holds."""

import pytest

import rulewright
from helpers.homebrew import entries, in_a_folder, write  # noqa: F401
from helpers.opendocument import cell, ods, row, sheet
from rulewright.exchange.tabular.reading import read_grids

EMPTY = '<table:table-cell table:number-columns-repeated="{}"/>'


def texts(*sheets):
    return [[[each.text for each in line] for line in grid.rows] for grid in read_grids("a.ods", ods(*sheets), [])]


def typed(kind, value, shown, attribute="value"):
    return cell(shown, f'office:value-type="{kind}" office:{attribute}="{value}"')


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (typed("float", "1234.5678", "1.234,57"), "1234.5678"),
        (typed("float", "0.30000000000000004", "0.3"), "0.3"),
        (typed("float", "0", "00"), "00"),
        (typed("float", "2.6", "3"), "2.6"),
        (cell("2", 'table:formula="of:=1+1" office:value-type="float" office:value="2"'), "2"),
        (typed("currency", "12", "12,00 €"), "12"),
        (typed("percentage", "0.07", "7,00 %"), "7%"),
        (typed("boolean", "true", "WAHR", "boolean-value"), "true"),
        (typed("string", "kept", "shown", "string-value"), "kept"),
        (cell('a<text:s text:c="3"/>b<text:s/>c<text:tab/>d<text:line-break/>e'), "a   b c\td\ne"),
        (cell("a  b\nc"), "a  b\nc"),  # as LibreOffice Calc 7.4 shows it
        (cell("two", before="<text:p>one</text:p>\n"), "one\ntwo"),
        (cell("<text:span>Sp</text:span><text:a>ark</text:a>"), "Spark"),
        (cell("Spark", before="<office:annotation><text:p>too strong?</text:p></office:annotation>"), "Spark"),
        (cell("Spark", before="<draw:frame><text:p>a caption</text:p></draw:frame>"), "Spark"),
    ],
)
def test_a_cell(xml, text):
    assert texts(sheet(row(xml))) == [[[text]]]


def test_repeats_are_counted_and_keep_their_places():
    twice = cell("x", 'table:number-columns-repeated="2"')
    rows = row(EMPTY.format(9), repeated=3), row(EMPTY.format(26), twice, EMPTY.format(16_000), repeated=2)
    (grid,) = read_grids("a.ods", ods(sheet(*rows, row(EMPTY.format(16_384), repeated=1_048_000))), [])
    filled = [each.place.cell for line in grid.rows for each in line if each.text]
    assert filled == ["Mine!AA4", "Mine!AB4", "Mine!AA5", "Mine!AB5"]


def test_a_merged_cell_speaks_for_its_rows_and_hides_what_it_covers():
    covered = "<table:covered-table-cell><text:p>old</text:p></table:covered-table-cell>"
    rows = row("a", cell("ice", 'table:number-rows-spanned="2"'), "1"), row("b", covered, "2"), row("c")
    wide = row(cell("d", 'table:number-columns-spanned="2"'), covered, "3")
    assert texts(sheet(*rows, wide)) == [[["a", "ice", "1"], ["b", "ice", "2"], ["c"], ["d", "", "3"]]]


def test_hidden_sheets_are_left_out_and_grouped_or_hidden_rows_are_not():
    headed = f"<table:table-header-rows>{row('a')}</table:table-header-rows>"
    hidden = row("b").replace("<table:table-row ", '<table:table-row table:visibility="collapse" ')
    grouped = f'<table:table-row-group table:display="false">{hidden}</table:table-row-group>'
    assert texts(sheet(row("old"), style="hidden"), sheet(headed, grouped, row("c"))) == [[["a"], ["b"], ["c"]]]


def test_a_scenario_is_no_sheet():
    scenario = '<table:scenario table:scenario-ranges="Mine.A1:Mine.A1" table:is-active="false"/>'
    assert texts(sheet(row("a")), sheet(scenario, row("if")), sheet(row("b"))) == [[["a"]], [["b"]]]


@pytest.mark.parametrize(
    ("xml", "code"),
    [
        (typed("date", "2024-03-08", "03-08", "date-value"), "date-cell"),
        (typed("time", "PT01H02M00S", "1:02", "time-value"), "date-cell"),
        (cell("Err:502", 'office:value-type="string" office:string-value="" calcext:value-type="error"'), "bad-cell"),
        ('<table:table-cell table:formula="of:=1+1"/>', "bad-cell"),
        ('<table:table-cell table:formula="of:=1+1" office:value-type="float"/>', "bad-cell"),
        (cell("#DIV/0!", 'table:formula="of:=1/0" office:value-type="float" office:value="0"'), "bad-cell"),
        (cell("Err:502", 'table:formula="of:=SQRT(-1)" office:value-type="float" office:value="0"'), "bad-cell"),
        (typed("float", "2", "2 miles"), "passed-over"),
    ],
)
def test_a_problem_names_sheet_and_cell(xml, code):
    write("powers.ods", ods(sheet(row("name", "number", "motto"), row("Spark", "8", xml))))
    assert [(p.code, p.cell) for p in rulewright.check_list("powers.ods", "game.yaml")] == [(code, "Mine!C2")]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (ods(sheet(row("a", repeated=10**12))), "limit-size"),
        (ods(sheet(row(cell("a", f'table:number-columns-repeated="{10**12}"')))), "limit-size"),
        (ods(sheet(row(EMPTY.format(10**12), "a"))), "limit-size"),
        (ods(sheet(row(cell(f'a<text:s text:c="{10**12}"/>')))), "limit-size"),
        (ods(sheet(row("a" * 100_000, repeated=201))), "limit-size"),
        (ods(" " * 20_000_000), "limit-size"),
        (ods(sheet(row("&a;")), prologue='<!DOCTYPE d [<!ENTITY a "b">]>'), "bad-workbook"),
        (ods(sheet(row("a")), body="text"), "bad-workbook"),
        (ods(sheet(row("a")))[:-20], "bad-workbook"),
    ],
    ids=range(9),
)
def test_what_is_refused(content, code):
    assert [problem.code for problem in rulewright.check_list(write("a.ods", content), "game.yaml")] == [code]


def test_a_list_and_a_random_table():
    listed = ods(sheet(row("Name", "Number"), row("Spark", typed("float", "8", "8.00"))))
    assert entries(listed, "powers.ods") == {"spark": {"name": "Spark", "number": "8"}}
    write("road.ods", ods(sheet(row("d4", "Met"), row("1-3", "Wolves"), row("4", "A bear"), name="Road")))
    assert rulewright.import_tables("road.ods", "road.yaml").problems == []
    assert dict(rulewright.load("road.yaml").odds("road()")) == {"Wolves": 0.75, "A bear": 0.25}
