"""A record on a sheet, corrected field by field."""

from playwright.sync_api import expect

from helpers.browsing import button, touch, turn_to, type_in, value
from helpers.paths import TESTS


def test_the_referee_changes_one_field_and_adds_a_record_to_a_list(table):
    page = table(TESTS / "samples" / "satchel.yaml", "find(new hero())")
    turn_to(page, "Sheet")
    before = value(page, "Haul").first.text_content()
    touch(value(page, "Haul").first)
    type_in(page.get_by_label("Gold", exact=True).first, "7")
    page.keyboard.press("Enter")
    expect(value(page, "Haul").first).to_have_text(before.replace("gold: 5", "gold: 7", 1))
    touch(value(page, "Bag").first)
    touch(button(page, "Add a row"))
    page.keyboard.type("Cup")
    type_in(page.get_by_label("Gold", exact=True).last, "2")
    page.keyboard.press("Enter")
    expect(value(page, "Bag").first).to_contain_text("(name: Ring, bent; gold: 5; cursed: no), (name: Cup; gold: 2;")
