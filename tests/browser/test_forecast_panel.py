"""The referee asks how a fight will go, before it and during it."""

import re

from playwright.sync_api import expect

from helpers.browsing import button, choose, do_it, fill_in, look, menu, next_turn, press, step, submit, turn_to, unfold
from helpers.paths import TESTS

ASK = "How will this go?"


def test_the_referee_asks_how_a_fight_will_go(table):
    sheets = 'new creature(name="Ada", team=heroes, health=2)', 'new creature(name="Rat")'
    page = table(TESTS / "samples" / "tussle.yaml", *sheets)
    panel = page.locator("#forecast")
    press(fill_in(page, "Start tussle", "#tracker", Hero="Ada", Rat="Rat"), ASK)
    expect(panel).to_contain_text("From 5,000 trial fights.")
    expect(panel.locator(".headline")).to_contain_text("The heroes win 7")
    expect(panel).to_be_focused()
    unfold(panel, "Ada")
    expect(panel.get_by_role("row", name="Hit")).to_be_visible()
    press(panel, "Tell a lost fight")
    expect(panel.get_by_text("The rats win.", exact=True)).to_be_in_viewport()
    look(page, "forecast")
    press(panel, "Tell one lost by the rats")
    expect(panel).to_contain_text("Ada hits Rat.")
    choose(page.locator("#form").get_by_label("Hero"), "Rat")
    expect(panel).to_contain_text("Out of date: the form has changed.")
    choose(page.locator("#form").get_by_label("Hero"), "Ada")
    do_it(page)
    expect(panel).to_be_empty()

    press(page.locator("#tracker"), ASK)
    expect(panel.locator(".headline")).to_contain_text("The heroes win 7")
    turn_to(page, "Sheet")
    step(page, "creature_2.health = 3")
    turn_to(page, "Forecast")
    expect(panel).to_contain_text("Out of date: the game has moved on.")
    press(panel, "Ask again")
    expect(panel.locator(".headline")).to_contain_text("The heroes win 3")  # 3 or more of 4 tosses, which is 5 in 16
    page.keyboard.press("Escape")
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#tracker .forecast")).to_be_focused()


def test_each_answer_shows_its_chance_without_moving(table):
    bout = 'new bout(hero=new creature(name="Ada", team=heroes), rat=new creature(name="Rat"))'
    page = table(TESTS / "samples" / "gambit.yaml", bout)
    menu(page, "Campaign")
    choose(page.get_by_label("Show each answer's chance of winning"), "For me")
    submit(page, "Save")
    next_turn(page)
    feint = button(page, "Feint")
    place = feint.bounding_box()
    expect(page.locator("#prompt")).to_contain_text("Ada's side wins the fight, give or take 4 points")
    expect(feint).to_have_accessible_description(re.compile(r"7\d%"))
    expect(button(page, "Fly")).to_have_accessible_description("")
    expect(button(page, "Linger")).to_be_focused()
    assert feint.bounding_box() == place


def test_an_open_form_follows_the_sheets(table):
    page = table(TESTS / "samples" / "pit.yaml", *(f'new creature(name="{name}")' for name in ("Bo", "Cy", "Di")))
    form = fill_in(page, "Start brawl", "#tracker")
    for name in ("Di", "Cy", "Bo"):
        form.get_by_label(name).check()
    step(page, "remove creature_2")
    step(page, 'new creature(name="Ed")')
    expect(form.locator(".tick")).to_have_text(["Bo2", "Di1", "Ed"])
