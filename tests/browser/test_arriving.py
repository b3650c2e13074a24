"""The lobby, the invitation, and finding the way back to a table."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from helpers.browsing import (
    PHONE,
    button,
    close,
    do,
    look,
    menu,
    person,
    press,
    seat,
    step,
    touch,
    type_in,
    unfold,
    value,
)
from helpers.tables import DUELS, serving
from rulewright import Campaign

PACK = """format: 1
id: house
extends: plus
procedures:
  cheer:
    group: House
    steps:
      - say: ${options.%s} knife dice!
"""


def test_a_campaign_starts_with_a_name_an_option_and_a_mended_pack(lobby, tmp_path):
    page, pack = lobby("plus", PHONE), tmp_path / "house.yaml"
    name = "The Exceedingly Long Winter of the Seven Drowned Kingdoms"
    expect(page.get_by_role("heading", name="What are we playing?")).to_be_visible()
    look(page, "lobby")
    press(page, "Start P.L.U.S.")
    type_in(page.get_by_label("Campaign's name"), name)
    unfold(page, "Options")
    type_in(page.get_by_label("Dice of knife damage"), "2")
    pack.write_text(PACK % "knife_dcie")
    page.locator("[type=file]").set_input_files(pack)
    for words in ("house.yaml was not taken", "house.yaml, line 8", 'did you mean "knife_dice"'):
        expect(page.locator(".report")).to_contain_text(words, ignore_case=True)
    look(page, "faulty-pack")
    pack.write_text(PACK % "knife_dice")
    page.locator("[type=file]").set_input_files(pack)
    expect(page.locator(".report")).to_contain_text("house.yaml is in.")
    (listed := tmp_path / "weapons.csv").write_text("name,text\nKnife,Whetted.\n")
    page.locator("[type=file]").set_input_files(listed)
    expect(button(page, "Replace the game's entries")).to_be_visible()
    look(page, "names-taken")
    press(page, "Skip those rows")
    expect(page.locator(".report")).to_contain_text("weapons.csv is in.")
    (needy := tmp_path / "more-weapons.csv").write_text("name,based_on\nLong Flail,Flail\n")
    (needed := tmp_path / "my-weapons.csv").write_text("name,based_on\nFlail,Knife\n")
    page.locator("[type=file]").set_input_files([needy, needed])
    expect(page.locator(".report > p")).to_have_text(["more-weapons.csv is in.", "my-weapons.csv is in."])
    press(page, "Start the campaign")

    expect(page.locator("#header h1")).to_have_text(name)
    do(page, "Cheer")
    expect(page.locator("#notice")).to_have_text("2 knife dice!")
    look(page, "long-name")
    menu(page, "Campaign")
    expect(button(page, "Take out house.yaml")).to_be_visible()
    look(page, "settings")
    (listed := tmp_path / "burns.csv").write_text("name,based_on\nCandle,Match\n")
    page.locator("#modal [type=file]").set_input_files(listed)
    press(page, "Replace the game's entries")
    expect(page.locator("#modal .report")).to_contain_text("burns.csv is in.")
    close(page)
    menu(page, "Lobby")
    touch(page.get_by_role("button", name=name))
    expect(page.locator("#log")).to_be_visible()


def test_a_guest_joins_and_makes_a_character(yard, visit):
    referee = yard()
    menu(referee, "Players")
    invitation = referee.get_by_role("textbox", name="Invitation link").input_value()
    player = visit(invitation, PHONE)
    type_in(player.get_by_label("Your name"), "Ann")
    look(player, "joining")
    press(player, "Join the table")
    expect(player.get_by_text("You have no character yet")).to_be_visible()
    expect(referee.get_by_role("group", name="Ann plays")).to_be_visible()
    do(player, "Make a hero", "#sheet", Name="Tam")
    expect(person(player, "Tam")).to_contain_text("yours")

    unfold(referee, "Add a player yourself")
    type_in(referee.get_by_label("Player's name"), "ANN")
    press(referee, "Make a link")
    expect(referee.locator("#modal .problem")).to_contain_text("Ann is at this table already")
    close(referee)
    menu(referee, "Players")
    plays = referee.get_by_role("group", name="Ann plays").get_by_label("Tam")
    expect(plays).to_be_checked()
    plays.uncheck()
    expect(player.locator("#sheet")).to_contain_text("You have no character yet")
    plays.check()
    expect(person(player, "Tam")).to_contain_text("yours")

    player.goto(invitation)
    press(player, "Carry on as Ann")
    expect(person(player, "Tam")).to_contain_text("yours")
    player.goto(invitation[:-1])
    expect(player.get_by_text("No seat at this table")).to_be_visible()


def test_pages_find_their_way_back_to_the_table(tmp_path, visit):
    (tmp_path / "duels.yaml").write_text(DUELS)
    with Campaign.new(tmp_path / "friday.rw", tmp_path / "duels.yaml") as campaign:
        campaign.do('new hero(name="Mira")')
    with serving(folder=tmp_path) as link:
        referee, port = visit(link), urlsplit(link).port
        referee.get_by_role("button", name="friday.rw").click()
        player = seat(referee, visit, "Ann", "Mira", clock=True)
        trouble, lost = player.locator("#connection"), []
        player.goto("about:blank")
        player.route("**/api/wait", lambda route: route.abort(), times=1)
        player.go_back()
        expect(player.locator("#header")).to_contain_text("Ann")

        player.route("**/api/wait", lambda route: lost.append(route))
        with player.expect_request("**/api/wait"):
            step(referee, "hero_1.gold = 20")
        player.clock.fast_forward("00:30")
        expect(trouble).to_contain_text("The table cannot be reached")
        look(player, "dropped")
        player.unroute_all()
        player.clock.fast_forward("00:30")
        expect(trouble).to_be_empty()
    referee.route("**/api/wait", lambda route: route.abort())  # or its tab would open the campaign at once
    with serving(folder=tmp_path, port=port):
        expect(trouble).to_contain_text("No campaign is open yet")
        expect(referee.locator("#connection")).not_to_be_empty()
        referee.unroute_all()
        expect(referee.locator("#connection")).to_be_empty()
        step(referee, "hero_1.gold = 30")
        expect(value(player, "Gold")).to_have_text("Gold 30")
        expect(trouble).to_be_empty()
        menu(referee, "Players")
        press(referee, "Withdraw the link")
        expect(player.get_by_text("This link has been withdrawn")).to_be_visible()
