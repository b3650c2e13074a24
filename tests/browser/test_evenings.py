"""An evening of each shipped game, with real dice, the referee at a laptop and a player at a phone."""

import re

from playwright.sync_api import Locator, Mouse, expect

from helpers.browsing import (
    add,
    answer,
    asked,
    button,
    choose,
    close,
    correct,
    do,
    do_it,
    drag,
    fill_in,
    is_over,
    look,
    menu,
    next_turn,
    press,
    remove,
    seat,
    show,
    shows,
    stands,
    step,
    submit,
    switch,
    tab_to,
    tap,
    throw,
    token,
    told,
    touch,
    turn_to,
    type_in,
    unfold,
    value,
)


def start(page, game):
    press(page, f"Start {game}")
    press(page, "Start the campaign")
    switch(page, "Real dice")
    return page


def test_dinky_dungeons_by_keyboard_alone(lobby, monkeypatch):
    for pointing in ("click", "tap", "check", "uncheck"):
        monkeypatch.delattr(Locator, pointing)
    monkeypatch.delattr(Mouse, "click")
    page = lobby("dinky-dungeons")
    keyboard, prompt, form = page.keyboard, page.locator("#prompt"), page.locator("#form")

    def use(name, within="body", by="Tab"):
        tab_to(button(page.locator(within), name), by)
        keyboard.press("Enter")

    def tick(box):
        tab_to(box)
        keyboard.press("Space")

    use("Start Dinky Dungeons")
    expect(page.get_by_label("Campaign's name")).to_be_focused()
    keyboard.type("Friday\n")
    use("Real dice")
    expect(button(page, "Real dice")).to_have_attribute("aria-pressed", "true")
    use("Add a sheet")
    use("Brigand", "#modal")
    expect(page.locator("#modal")).to_be_empty()
    shows(page, "Brigand")
    use("Procedures", "#side-tabs")
    use("Create character", "#actions")
    expect(form.get_by_label("Name")).to_be_focused()
    keyboard.type("Tam O'Lin\n")
    throw(page, (6, 1))
    asked(page, "Which class?")
    use("Warrior", "#prompt")
    throw(page, (7, 1))
    expect(prompt.locator(".face:out-of-range")).to_be_focused()
    keyboard.press("ControlOrMeta+A")
    keyboard.type("5\n")
    told(page, "Tam O'Lin, human warrior, has Physical 6, Mental 1 and 6 gold, which is 60 silver.")
    shows(page, "Tam O'Lin")

    use("Go shopping", "#actions")
    use("Do it")
    asked(page, "Which weapon")
    expect(prompt.get_by_role("button", name=re.compile("^No"))).to_have_count(1)
    expect(button(prompt, "Heavy weapon")).to_contain_text(re.compile("4 gold|40 silver"))
    look(page, "shopping")
    use("Heavy weapon", "#prompt")
    asked(page, "with 20 silver")
    keyboard.press("Enter")
    expect(prompt).to_be_empty()

    use("Start a fight without the map", "#actions", by="Shift+Tab")
    tick(form.get_by_role("group", name="Heroes").get_by_label("Tam"))
    tick(form.get_by_role("group", name="Enemies").get_by_label("Brigand"))
    keyboard.press("Enter")
    expect(form).to_be_empty()
    use("Next turn", "#tracker")
    asked(page, "What does Tam O'Lin do?")
    use("Heavy weapon: strike", "#prompt")
    asked(page, "Strike whom?")
    keyboard.press("Enter")
    throw(page, (2, 6), (2, 4))  # 8 is 1 under the 9 needed, and the better die adds 4
    told(page, "Brigand loses 5 physical.", "The fight is over, and the party wins.")
    is_over(page, "the party")


def test_ringwielder_from_the_first_throw_to_a_fight_won(lobby, visit):
    referee = start(lobby("ringwielder"), "Ringwielder")
    told(referee, "The story starts here")
    look(referee, "empty")
    do(referee, "Create character", Name="Mira")
    throw(referee, *[15] * 28)
    answer(referee, "trade among the additional abilities", "No")
    throw(referee, 4)
    asked(referee, "Which power is the first?")
    type_in(referee.get_by_label("Find a choice"), "sleep")
    expect(button(referee.locator("#prompt"), "Accuracy")).to_have_count(0)
    press(referee.locator("#prompt"), "Sleep")
    throw(referee, 1, 2, 3, 14)  # three more powers, and a defect
    answer(referee, "as the book advises", "No")
    answer(referee, "trade among the main abilities", "No")
    throw(referee, 10)
    answer(referee, "who has 100 gold", "Yes")
    answer(referee, "with 50 gold left", "No")
    shows(referee, "Mira")
    correct(referee, "Gold", "2500")
    player = seat(referee, visit, "Ann", "Mira")

    turn_to(player, "Sheet")
    touch(player.locator(".holding > button", has_text=re.compile("^Sleep")))
    expect(player.locator("#modal")).to_contain_text("Lasts 1 hour")
    expect(player.locator("#modal")).not_to_contain_text(re.compile("5 minutes|Rival"))
    look(player, "sleep")
    close(player)
    do(player, "Buy", Item="enchanted sword")
    answer(referee, "earned the right", "No")
    expect(player.locator("#notice")).to_contain_text("has not yet earned the right")
    expect(referee.locator("#prompt")).to_be_empty()
    look(player, "refused")

    form = fill_in(referee, "Check", Tested="ST")
    press(form, "Show odds")
    expect(form.get_by_role("row", name="yes")).to_contain_text("70.0%")  # under 15 on a d20
    look(referee, "odds")
    press(form, "Close")

    do(referee, "Meet monster", Party=["Mira"], Name="Ghoul")
    throw(referee, 5)
    shows(referee, "Ghoul")
    do(referee, "Start fight", "#tracker", Party=["Mira"], Enemies=["Ghoul"])
    show(player, "Ghoul")
    expect(value(player, "(Score|Strength|Points left)")).to_have_count(0)
    show(player, "Mira")
    press(player, "Wield")  # it is no free blow, but begins the turn
    expect(referee.locator(".entry.open h3")).to_contain_text("Next turn")
    told(player, "Waiting for the referee")
    expect(player.locator("#sheet .offer:enabled")).to_have_count(0)
    throw(referee, 50, 50)  # neither has an Immediate Win
    asked(player, "What does Mira do?")
    expect(player.locator(".entry.open")).to_be_in_viewport()
    look(player, "question")
    press(player.locator("#prompt"), "Strike")
    asked(referee, re.compile("d6", re.I))
    look(referee, "dice")
    throw(referee, 6)
    told(player, "Mira hits Ghoul for 6.")
    is_over(player, "the party")
    expect(referee.get_by_role("timer")).to_have_text("1 turn")
    unfold(referee, "Every step")
    expect(referee.locator(".trace")).to_contain_text("Ghoul: wounds from 0 to 5")
    look(referee, "log")

    press(referee, "Undo")
    expect(player.locator("#log")).not_to_contain_text("Mira hits Ghoul for 6.")
    press(referee, "Redo")
    is_over(referee, "the party")
    next_turn(referee, "Finish fight")
    throw(referee, 10)
    expect(player.locator("#turn")).to_be_empty()
    turn_to(player, "Sheet")
    expect(player.locator("#sheet .offer:enabled").first).to_be_visible()
    for barred in player.locator("#sheet summary", has_text="not available now").all():
        touch(barred)
    expect(player.locator("#sheet")).to_contain_text("Strike: Mira is not in a fight.")
    expect(player.locator("#sheet .waiting")).to_have_count(0)
    look(player, "player-sheet")

    menu(player, "Rules")
    type_in(player.get_by_label("Search the rules"), "damage chart")
    expect(player.locator(".found summary").first).to_contain_text("Damage chart")
    touch(player.locator(".found summary").first)
    expect(player.get_by_role("row", name="10-14 2")).to_be_visible()
    look(player, "rules")


def test_plus_from_a_new_zip_to_a_fight_won(lobby, visit):
    referee = start(lobby("plus"), "P.L.U.S.")
    for name, how in (("Ida", {"Level": "professional"}), ("Thug", {"Body": "5"})):
        do(referee, "Create a ZIP", Name=name, **how)
        shows(referee, name)
    player = seat(referee, visit, "Ann", "Ida")
    switch(player, "Real dice")
    do(referee, "Start fight", "#tracker", Party=["Ida"], Enemies=["Thug"])
    next_turn(referee)
    asked(player, "What does Ida do?")
    player.keyboard.press("Enter")
    answer(player, "Who is attacked?", "Thug")
    expect(player.locator("#prompt")).to_contain_text("For Ida.")
    look(player, "own-dice")
    throw(player, (6, 5, 3))
    expect(referee.locator("#prompt")).to_contain_text("For Thug.")
    throw(referee, (2, 3))
    told(player, "14 against 5.", "the party wins.", "Still standing: Ida.")
    is_over(player, "the party")
    look(player, "plus")


def test_gamma_world_from_the_first_throw_to_a_fight_won(lobby):
    page = start(lobby("gamma-world"), "Gamma World")
    do(page, "Create character", Name="Oro")
    asked(page, "Which type of character?")
    page.locator("#prompt").get_by_role("button", name="Pure").click()
    throw(page, *[(4, 4, 4)] * 6, (3,) * 12)  # a die of hit points for each point of constitution
    told(page, "Oro has 36 hit points")
    shows(page, "Oro")
    do(page, "Equip", Weapon="spear")
    told(page, "Oro gains spear")
    add(page, "Spark Hound")
    add(page, "Villager")
    correct(page, "Wounds", "30")  # of 35
    do(page, "Start fight", "#tracker", Party=["Oro"], Enemies=["Spark Hound", "Villager"])
    remove(page, "Spark Hound")
    next_turn(page)
    answer(page, "What does Oro do?", "Spear: attack")
    answer(page, "At whom?", "Villager")
    throw(page, 20, 5)
    told(page, "Villager takes 5 damage", "The fight is won by the party.")
    is_over(page, "the party")
    look(page, "gamma-world")


def test_a_rolled_mutant_wins_with_its_mutations(lobby):
    page = start(lobby("gamma-world"), "Gamma World")
    do(page, "Create character", Name="Oro")
    answer(page, "Which type of character?", "Humanoid")
    throw(page, *[(4, 4, 4)] * 6, (3,) * 12, 1, 1)  # attributes, hit points, and one mutation of each kind
    throw(page, 30, 50)
    told(page, "Oro gains Heightened Strength", "Oro gains Life Leech", "Oro has 36 hit points")
    do(page, "Equip", Who="Oro", Weapon="mace", Armor="furs or skins")
    told(page, "Oro has armor class 8")
    add(page, "Villager")
    do(page, "Start fight", "#tracker", Party=["Oro"], Enemies=["Villager"])

    next_turn(page)
    answer(page, "What does Oro do?", "Life Leech")
    answer(page, "What does Villager do?", "Hold back")
    told(page, "Villager takes 6 damage", "Oro gains 6 hit points")
    look(page, "gamma-world-mutant")

    for is_last in (False, True):  # 29 hit points are left, and each blow does 6 + 1 + 18
        next_turn(page)
        answer(page, "What does Oro do?", "Mace: attack")
        answer(page, "At whom?", "Villager")
        throw(page, 9, 6, (6, 6, 6))
        if not is_last:
            answer(page, "What does Villager do?", "Hold back")
        told(page, "Oro needs 9", "Oro's mutations add 3d6", "Villager takes 25 damage")
    is_over(page, "the party")
    next_turn(page, "Finish fight")
    expect(page.locator(".fight")).to_have_count(0)


def test_rings_from_a_new_unit_to_a_later_encounter_won(lobby):
    page = start(lobby("rings"), "RINGS")
    add(page, "Unit", "Kit")
    press(page, "Place Kit")
    tap(page, (7, 2))
    stands(page, "Kit", (7, 2))
    correct(page, "Damage", "4")
    add(page, "Lookout")
    do(page, "Start encounter", "#tracker", Units=["Lookout", "Kit"])
    unfold(page.locator("#cast"), "Bookkeeping")
    remove(page, "encounter 1")
    add(page, "Crawler")
    do(page, "Start encounter", "#tracker", Units=["Crawler", "Kit"])
    shows(page, "Crawler")
    remove(page, "Crawler")
    is_over(page, "Kit")

    add(page, "Orrin")
    do(page, "Start encounter", "#tracker", Units=["Orrin", "Kit", "Lookout"])
    expect(page.locator("#turn")).to_contain_text("Orrin's turn")
    shows(page, "Orrin")
    unfold(page.locator("#sheet"), "Bookkeeping")
    correct(page, "At ", "40, 2")
    next_turn(page)
    told(page, "Orrin is off the map, at (40, 2)")
    remove(page, "Orrin")
    next_turn(page)
    answer(page, "What does Kit do?", "Attack")
    answer(page, "What does Kit attack?", "Lookout")
    asked(page, "beat Lookout")
    page.keyboard.press("Enter")  # leaves it to the dice
    throw(page, (6, 6), 1)
    told(page, "Lookout takes 4 damage, and is down.")
    answer(page, "What does Kit do?", "Stay")
    told(page, "The encounter is over, and is won by Kit.")
    is_over(page, "Kit")


def test_an_encounter_on_the_map_in_rings(table, visit):
    referee = table("rings")
    press(referee, "Map: open field")
    submit(referee, "Quarry")
    for name in ("Crawler", "Lookout", "Orrin", "Vega"):
        add(referee, name)
    player = seat(referee, visit, "Ann", "Vega")
    step(referee, "crawler.other_spaces = [cell(6, 1), cell(5, 0)]")
    drag(referee, (0, 1), (2, 0))
    stands(referee, "Vega", (2, 0))
    do(referee, "Start encounter", "#tracker", Units=["Vega", "Crawler", "Orrin", "Lookout"])

    switch(referee, "Real dice")
    next_turn(referee)
    answer(player, "What does Vega do?", "Move")
    asked(player, "Where does Vega move?")
    tap(player, (2, 5))  # a wall
    press(player, "Answer")
    expect(player.locator("#prompt .problem")).to_have_text("Vega has no way to (2, 5).")
    look(player, "pick-cell")
    tab_to(player.get_by_role("application"), "Shift+Tab")
    for key in ["ArrowUp"] * 5 + ["ArrowRight"] * 2 + ["Enter"]:
        player.keyboard.press(key)
    expect(player.get_by_role("textbox", name="Where")).to_have_value("4, 0")
    press(player, "Answer")
    answer(player, "What does Vega do?", "Attack")
    asked(player, "What does Vega attack?")
    stands(player, "Vega", (4, 0))  # though the turn is not over
    look(player, "pick-target")
    tap(player, (5, 0))  # not the Crawler's first cell
    expect(player.locator(".caption")).to_have_text("Catches Crawler. Press again to choose it.")
    tap(player, (5, 0))

    press(referee, "Leave it to the rules")
    throw(referee, (6, 6, 6, 6), 1)  # four sixes from Vega's skill and Dexterity, against a one from the Crawler
    for page in (referee, player):
        told(page, "Crawler takes 1 damage, and has 5 health left.")
        expect(page.locator("#prompt")).to_be_empty()
    expect(referee.locator("#log")).not_to_contain_text("Where does Vega move?")
    look(referee, "table")

    step(referee, "lookout.health = 0")
    expect(token(player, "Lookout")).to_have_class(re.compile("down"))
    remove(referee, "Lookout")
    next_turn(referee)
    asked(referee, "What does Crawler do?")
    told(player, "Waiting for")
    expect(player.locator("#prompt")).to_be_empty()
    look(player, "waiting")


def test_srd5_from_a_new_character_to_a_fight_won(lobby):
    page = start(lobby("srd5"), "SRD 5.2.1 combat")
    add(page, "Character", "Kit")
    press(page, "Give something")
    type_in(page.get_by_label("Find a choice"), "mace")
    look(page, "give")
    press(page.locator("#modal"), "Mace")
    submit(page, "Give")
    told(page, "Kit gains mace")
    correct(page, "Strength", "16")
    add(page, "Goblin Minion")
    do(page, "Start fight", "#tracker", Heroes=["Kit"], Enemies=["Goblin Minion"], Battlefield="toe to toe")
    throw(page, 15, 2)
    expect(page.locator("#turn")).to_contain_text("Kit's turn")
    shows(page, "Kit")
    do(page, "Attack", "#sheet .holding:has-text('Mace')", Target="Goblin Minion")
    throw(page, 7, 4)  # 7 + 3 + 2 meets armor class 12, and 4 + 3 is all of its hit points
    told(page, "Goblin Minion takes 7 damage.")
    next_turn(page)
    told(page, "The fight is over, and the party wins.")
    is_over(page, "the party")


def test_a_fight_with_a_reaction_in_srd5(table, visit):
    huge = ["foe.hit_point_maximum = 7777", "foe.hit_points = 7777"]
    referee = table("srd5", "let hero = roster.brannoc", "let foe = roster.ogre", *huge)
    player, received = seat(referee, visit, "Ann", "Brannoc"), []

    def overhear(request):
        received.append(request.response())

    player.on("requestfinished", overhear)
    switch(referee, "Real dice")
    do(referee, "Start fight", "#tracker", Heroes=["Brannoc"], Enemies=["Ogre"])
    throw(referee, 20, 1)
    expect(player.locator("#turn")).to_contain_text("Your turn, Brannoc")
    switch(referee, "Real dice", on=False)
    step(referee, "foe.at = cell(4, 2)")
    step(referee, "hero.at = cell(1, 2)")

    stands(player, "Brannoc", (1, 2))
    drag(player, (1, 2), (3, 2))
    stands(referee, "Brannoc", (3, 2))
    fill_in(player, "Attack", "#sheet .holding:has-text('Greatsword')")
    tap(player, (4, 2))
    look(player, "srd5-aim")
    do_it(player)
    told(player, re.compile("Brannoc (hits|misses) Ogre"))
    next_turn(player, "End my turn")
    expect(referee.locator("#turn")).to_contain_text("Ogre's turn")

    shows(referee, "Ogre")
    expect(value(referee, "Hit point maximum")).to_contain_text("7777")
    fill_in(referee, "Move", "#sheet")
    tap(referee, (7, 2))
    do_it(referee)
    asked(player, "Does Brannoc use opportunity attack")
    look(player, "srd5-reaction")
    press(player.locator("#prompt"), "Yes")
    stands(player, "Ogre", (7, 2))
    told(player, "Brannoc uses opportunity attack")
    look(referee, "srd5")
    press(referee, "Undo")
    stands(player, "Ogre", (4, 2))

    show(player, "Ogre")
    expect(player.locator("#sheet")).to_contain_text("The rest is the referee's to tell.")
    expect(value(player, "(Armor class|Hit point|Strength|Challenge|Initiative|Proficiency)")).to_have_count(0)
    player.remove_listener("requestfinished", overhear)
    bodies = [response.text() for response in list(received)]
    assert any("Ogre" in body for body in bodies)
    assert not any(re.search(r"(?<![\w.-])77\d\d\b", body) for body in bodies)  # two blows take less than 77


def test_an_advantage_is_created_and_invoked_in_fate(table, visit):
    referee = table("fate", "let hero = roster.imogen", "let foe = roster.thug")
    player = seat(referee, visit, "Ann", "Imogen")
    switch(referee, "Real dice")
    do(referee, "Start a conflict", "#tracker", Heroes=["Imogen"], Opposition=["Thug"])
    expect(player.locator("#turn")).to_contain_text("Your turn, Imogen")
    fill_in(player, "Create an advantage", "#sheet", Aspect="Deep Shadows")
    do_it(player)
    answer(referee, "How hard is it for Imogen", "2")
    for die, side in enumerate("+-+-"):  # her Great burglary is 2 better
        choose(referee.locator("#prompt select").nth(die), side)
    press(referee.locator("#prompt"), "Use these")
    asked(player, "Invoke an aspect?")
    look(player, "fate-invoke")
    answer(player, "Invoke an aspect?", "Knows Every Rooftop")
    answer(player, "What does Knows Every Rooftop do?", "Add to the roll")
    told(player, "Imogen spends 1 fate point, and has 2.", "Deep Shadows has 2 free invokes for the heroes.")
    look(referee, "fate")
    turn_to(player, "Sheet")
    look(player, "fate")


def test_a_score_with_a_push_and_resisted_harm_in_blades(table, visit):
    referee = table("blades", "let ours = roster.the_moths", "let thief = roster.wren", 'start_clock("The vault")')
    player = seat(referee, visit, "Ann", "Wren")
    switch(referee, "Real dice")
    do(referee, "Start a score")
    asked(player, "What load does Wren carry?")
    player.keyboard.press("Enter")
    throw(referee, 4)
    told(player, "Engagement roll", "The crew starts in a risky position.")
    expect(player.locator("#log")).not_to_contain_text("Dice pool")  # that procedure is not shown

    fill_in(player, "Action roll", "#sheet", Action="prowl", Clock="The vault")
    look(player, "blades-form")
    do_it(player)
    answer(referee, "What is the position?", "Desperate")
    answer(referee, "And the effect?", "Great")
    asked(player, "What does Wren add to the roll")
    touch(player.locator("#prompt").get_by_label("Push for a die"))
    look(player, "blades-extras")
    press(player.locator("#prompt"), "Answer")
    throw(referee, (5, 2, 1))
    asked(referee, "What does it cost Wren?")
    touch(referee.locator("#prompt").get_by_label("Harm"))
    look(referee, "blades")
    press(referee.locator("#prompt"), "Answer")
    answer(player, "Wren faces level 3 harm", "Resist")
    answer(referee, "Which attribute", "Prowess")
    answer(referee, "avoid it altogether", "Yes")
    throw(referee, (3, 1))
    told(player, "Wren takes 3 stress, and has 5 of 9.", "The vault stands at 3 of 4.")
    turn_to(player, "Sheet")
    look(player, "blades")
