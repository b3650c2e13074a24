"""The tracker, questions, talk, the watch, and what the page says came of each press."""

import re

from playwright.sync_api import expect

from helpers.browsing import (
    add,
    answer,
    asked,
    button,
    choose,
    close,
    correct,
    do,
    fill_in,
    is_over,
    look,
    next_turn,
    person,
    press,
    remove,
    seat,
    send,
    show,
    shows,
    step,
    submit,
    switch,
    throw,
    told,
    touch,
    turn_to,
    type_in,
    unfold,
)
from helpers.paths import ROOT
from helpers.tables import DUELS, SECRETS


def test_the_tracker_runs_to_an_announced_end(yard, visit):
    referee = yard()
    player = seat(referee, visit, "Ann", "Ada")
    do(referee, "Start brawl", "#tracker", Fighters=["Rat", "Ada"])
    expect(player.locator("#turn")).to_have_text(re.compile("Round 1.*Rat's turn$"))
    expect(player.locator("#sheet .offer:enabled")).to_have_count(0)
    next_turn(referee)
    expect(player.locator("#turn")).to_contain_text("Your turn, Ada")
    expect(referee.locator(".person.acting")).to_contain_text("Ada")
    turn_to(player, "People")
    look(player, "tracker")
    next_turn(player, "End my turn")
    expect(referee.locator(".fight h2")).to_have_text("Round 2")

    press(referee.locator("#tracker"), "Rat: might 10 / 10")
    submit(referee, "Damage 2")
    press(referee.locator("#tracker"), "Rat: might 8 / 10")
    expect(referee.get_by_label("Amount")).to_be_focused()
    referee.keyboard.type("8\n")
    expect(person(player, "Rat")).to_contain_text("Down")
    for page in (referee, player):
        is_over(page, "heroes")
    next_turn(referee, "Finish fight")
    expect(player.locator("#turn")).to_be_empty()


def test_a_player_goes_back_and_mends_a_throw_while_others_move(yard, visit):
    referee = yard()
    player = seat(referee, visit, "Ann", "Ada")
    switch(player, "Real dice")
    do(player, "Wager", "#sheet")
    answer(player, "Which game?", "Bones")
    answer(player, "How much?", "Back")
    answer(player, "Which game?", "Cups")
    asked(player, "How much?")
    player.keyboard.type("1")
    send(referee, "Hurry up")
    told(player, "Hurry up")
    player.keyboard.type("2\n")
    throw(player, 3, 8)
    told(player, "Ada stakes 12 at cups, and throws 3 and 8.")
    unfold(player, "Take back a throw")
    look(player, "take-back")
    touch(player.locator("#log").get_by_role("button", name="d6"))
    throw(player, 5)
    told(referee, "Ada stakes 12 at cups, and throws 5 and 8.")
    expect(referee.locator("#log")).not_to_contain_text("3 and 8")


def test_talk_private_dice_notes_and_a_hidden_sheet(yard, visit):
    referee = yard()
    player = seat(referee, visit, "Ann", "Ada")
    send(player, "3d1+4 to listen")
    told(referee, "to listen", "Total: 7")
    switch(referee, "Private")
    send(referee, "5d1+90")
    told(referee, "Total: 95")
    add(referee, "Creature", "Lurker")
    expect(person(referee, "Lurker")).to_contain_text("Hidden")
    switch(referee, "Private", on=False)
    send(referee, "You hear nothing")
    told(player, "You hear nothing")
    expect(player.locator("body")).not_to_contain_text(re.compile("Total: 95|5d1|Lurker"))
    press(referee, "Reveal")
    expect(person(player, "Lurker")).to_have_count(1)

    turn_to(player, "Sheet")
    type_in(player.get_by_label("Notes"), "Owes Tam a coin")
    show(player, "Lurker")
    expect(player.get_by_label("Notes")).to_have_count(0)
    show(referee, "Ada")
    expect(referee.get_by_label("Notes")).to_have_value("Owes Tam a coin")


def test_a_press_is_not_lost_to_anothers_move(yard, visit):
    referee = yard()
    player = seat(referee, visit, "Ann", "Ada")
    show(referee, "Ada")
    button(referee.locator("#cast"), "Rat").hover()
    referee.mouse.down()
    do(player, "Make a hero", "#cast", Name="Tam")
    told(referee, "Tam")
    referee.mouse.up()
    shows(referee, "Rat")
    expect(person(referee, "Tam")).to_be_visible()


def test_typed_text_stays_text_and_the_watch_runs(table):
    markup = "<img src=x onerror=alert(1)>"
    page = table(SECRETS)
    send(page, markup)
    told(page, markup)
    step(page, f'new creature(name="{markup}")')
    shows(page, markup)
    expect(page.locator("img")).to_have_count(0)
    type_in(page.get_by_label("Step", exact=True), "creature_1.mihgt")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("might")
    look(page, "hexes")

    clock = page.get_by_title("The clock")
    clock.click()
    type_in(page.get_by_label("Takes, in real seconds"), "0.5")
    look(page, "clock")
    submit(page, "Start the watch")
    expect(page.get_by_role("timer")).not_to_have_text("0 seconds")
    clock.click()
    submit(page, "Pause the watch")
    expect(clock).not_to_contain_text("running")
    clock.click()
    submit(page, "Start the watch")
    expect(clock).to_contain_text("running")
    press(page, "Undo")
    expect(page.locator("#notice")).to_contain_text(re.compile("Undid “a new creature.*The watch is paused", re.I))
    expect(page.locator("#cast")).not_to_contain_text(markup)


def test_the_page_says_what_came_of_each_press(table, visit, tmp_path):
    (tmp_path / "duels.yaml").write_text(DUELS)
    referee = table(tmp_path / "duels.yaml", 'new hero(name="Mira")')
    player, notice = seat(referee, visit, "Ann", "Mira"), referee.locator("#notice")
    correct(referee, "Gold", "-5")
    expect(notice).to_contain_text("Mira: gold is now 0, since -5 is past its limits.")
    told(referee, "Mira: gold from 10 to 0")
    expect(referee.locator("#log")).not_to_contain_text("-5")
    look(referee, "limits")

    referee.get_by_title("The clock").click()
    do(player, "Beg", "#sheet")
    asked(referee, "a coin to spare")
    expect(referee.get_by_label("How long")).to_be_focused()
    close(referee)
    expect(button(referee, "Yes")).to_be_focused()
    press(referee, "Cancel")
    expect(player.locator("#notice")).to_contain_text("The referee cancelled “Mira: beg”.")
    look(player, "cancelled")
    type_in(referee.get_by_label("Words or dice"), "1d6")
    do(player, "Beg", "#sheet")
    asked(referee, "a coin to spare")
    referee.keyboard.type(" + 1")
    expect(referee.get_by_label("Words or dice")).to_have_value("1d6 + 1")
    press(referee, "Cancel")
    expect(referee.locator("#prompt")).to_be_empty()

    press(referee, "Remove")
    look(referee, "remove")
    submit(referee, "Keep it")
    remove(referee, "Mira")
    expect(person(player, "Mira")).to_have_count(0)
    press(referee, "Undo")
    expect(notice).to_contain_text("Undid “removed: Mira”.")
    expect(person(player, "Mira")).to_contain_text("yours")

    step(referee, "grant charms.tally to hero_1")
    expect(referee.locator("#sheet")).to_contain_text("Bookkeeping")
    expect(referee.locator(".holding")).to_have_count(0)
    unfold(referee.locator("#sheet"), "Bookkeeping")
    expect(referee.locator(".holding")).to_contain_text("Tally")

    step(referee, "new duel(who=hero_1, over=true)")
    step(referee, "new duel(who=hero_1)")
    press(referee, "Remove")
    press(referee, "Remove it")
    expect(referee.locator("#modal .problem")).to_contain_text("the who of duel 1")
    look(referee, "in-use")
    submit(referee, "Keep it")
    expect(fill_in(referee, "Turn").locator("option:checked")).to_have_text("Duel 2")


def test_real_dice_with_symbols_are_given_by_what_they_show(table):
    referee = table(ROOT / "examples" / "cookbook" / "symbols.yaml")
    switch(referee, "Real dice")
    do(referee, "Attempt", "#actions", Skill="2", Difficulty="0")
    asked(referee, "2 boost")
    for die, side in (("Die 1", "success + advantage"), ("Die 2", "2 advantage")):
        choose(referee.locator("#prompt").get_by_label(die, exact=True), side)
    look(referee, "symbols")
    press(referee.locator("#prompt"), "Use these")
    told(referee, "2 boost: [success + advantage, 2 advantage]", "That leaves 1 success, 3 advantage.")
