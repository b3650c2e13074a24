"""A mapping on a sheet, read and corrected row by row."""

from playwright.sync_api import expect

from helpers.browsing import button, touch, turn_to, type_in, value
from helpers.paths import ROOT


def test_the_referee_changes_adds_and_removes_rows(table):
    steps = ("let gang = roster.ravens", "gang.standing[crows] = 2")
    page = table(ROOT / "examples" / "cookbook" / "factions.yaml", *steps)
    turn_to(page, "Sheet")
    rows = page.locator("#sheet .pairs > span")
    expect(rows).to_have_text(["Bluecoats -1", "Crows 2"])
    touch(value(page, "Standing").first)
    type_in(page.get_by_label("Crows", exact=True), "3")
    touch(button(page, "Add a row"))
    touch(button(page, "Remove Bluecoats"))
    type_in(page.get_by_label("New row's value"), "-2")
    page.keyboard.press("Enter")
    expect(rows).to_have_text(["Crows 3", "Red sashes -2"])
