"""A holding's line on the sheet, with its state and a bar that the referee can press."""

from playwright.sync_api import expect

from helpers.browsing import button, look, touch, turn_to
from helpers.paths import ROOT


def test_a_stress_track_shows_its_boxes_and_is_marked(table):
    page = table(ROOT / "library" / "examples" / "stress.yaml", "mark_stress(ada.stress.body, 1)")
    turn_to(page, "Sheet")
    body = page.locator(".holding").first
    expect(page.get_by_role("timer")).to_have_count(0)
    look(page, "holding-bars")
    touch(body.get_by_label("Marked 1 / 4"))
    touch(button(page, "Mark 2"))
    expect(body).to_contain_text("3 / 4")
