"""What a person does at the table's page, by real key presses, clicks and touches.

With RULEWRIGHT_SCREENSHOTS set to a folder, `look` saves each screen there.
"""

import os
import re

import pytest
from playwright.sync_api import expect

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 780}
MOST_TABS = 200
CELL = 40  # a square's width in the map's drawing

UNLABELLED = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.outerHTML)"
# A box to tick is pressed by its label.
TOO_SMALL = """all => all.filter(each => {
    const {width, height} = (each.type === "checkbox" ? each.labels[0] : each).getBoundingClientRect();
    return each.checkVisibility() && Math.round(Math.min(width, height)) < 44;
}).map(each => each.outerHTML)"""
# It waits two frames, since the map is fitted to its room only once that has been laid out.
PLACE = """async (layer, [x, y]) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const point = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM());
    return [point.x, point.y];
}"""
PIXELS = """async (image, points) => {
    await image.decode();
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.drawImage(image, 0, 0, 100, 100);
    return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data].slice(0, 3));
}"""


def look(page, name):
    """Nothing may be wider than the screen, every control has a label, and on a phone each is a finger wide."""
    width = page.viewport_size["width"]
    if folder := os.environ.get("RULEWRIGHT_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}-{width}.png")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("input, select, textarea").evaluate_all(UNLABELLED) == []
    if is_phone(page):
        assert page.locator("button, summary, input, select, textarea").evaluate_all(TOO_SMALL) == []


def place_of(page, cell):
    """Where the middle of a square is on the screen."""
    expect(page.locator("#board")).to_be_visible()
    return page.locator("#board svg > g").evaluate(PLACE, [(part + 0.5) * CELL for part in cell])


def colours_of(picture, *points):
    """Each point is in hundredths of the picture's width and height."""
    return [tuple(colour) for colour in picture.evaluate(PIXELS, points)]


def is_phone(page):
    return page.viewport_size == PHONE


def touch(control):
    if is_phone(control.page):
        control.tap()
    else:
        control.click()


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(within, name):
    touch(button(within, name))


def switch(page, name, on=True):
    press(page, name)
    expect(button(page, name)).to_have_attribute("aria-pressed", str(on).lower())


def unfold(within, words):
    touch(within.locator("summary", has_text=words).last)


def turn_to(page, tab):
    """A laptop shows People and Table all the time."""
    if is_phone(page) or tab in ("Sheet", "Procedures", "Forecast"):
        press(page.locator("#tabs" if is_phone(page) else "#side-tabs"), tab)


def menu(page, place):
    if is_phone(page):
        press(page, "Menu")
    press(page, place)
    if place != "Lobby":
        expect(page.locator("#modal-title")).to_have_text(place)


def close(page):
    page.keyboard.press("Escape")
    expect(page.locator("#modal")).to_be_empty()


def submit(page, label):
    press(page.locator("#modal"), label)
    expect(page.locator("#modal")).to_be_empty()


def type_in(box, text):
    touch(box)
    box.page.keyboard.press("ControlOrMeta+A")
    box.page.keyboard.type(text)
    expect(box).to_have_value(text)


def choose(menu, label):
    menu.click()
    menu.page.keyboard.type(label)
    menu.page.keyboard.press("Enter")
    expect(menu.locator("option:checked")).to_have_text(re.compile(f"^{re.escape(label)}( — |$)", re.I))


def tab_to(control, key="Tab"):
    expect(control).to_be_visible()
    for _ in range(MOST_TABS):
        if control.and_(control.page.locator(":focus")).count():
            return
        control.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {control}")


def fill_in(page, offer, within="#actions", **values):
    """A list of names is ticked, and anything else typed or chosen."""
    turn_to(page, {"#actions": "Procedures", "#tracker": "People", "#cast": "People"}.get(within, "Sheet"))
    press(page.locator(within), offer)
    form = page.locator("#form")
    expect(form.locator("#form-title")).to_contain_text(offer, ignore_case=True)
    for label, value in values.items():
        if isinstance(value, list):
            group = form.get_by_role("group", name=label)
            while (ticked := group.get_by_role("checkbox", checked=True)).count():  # players' sheets start ticked
                ticked.first.click()
            for name in value:
                group.get_by_label(name).check()
        elif form.get_by_role("combobox", name=label).count():
            choose(form.get_by_label(label), value)
        else:
            type_in(form.get_by_label(label), value)
    return form


def do_it(page):
    press(page.locator("#form"), "Do it")
    expect(page.locator("#form")).to_be_empty()


def do(page, offer, within="#actions", **values):
    fill_in(page, offer, within, **values)
    do_it(page)


def next_turn(page, label="Next turn"):
    press(page.locator("#turn" if is_phone(page) else "#tracker"), label)


def send(page, text, label="Words or dice"):
    box = page.get_by_label(label, exact=True)
    type_in(box, text)
    page.keyboard.press("Enter")
    expect(box).to_have_value("")


def step(page, text):
    if button(page, "Step").get_attribute("aria-pressed") == "false":
        switch(page, "Step")
    send(page, text, "Step")


def seat(referee, visit, name, sheet, **how):
    """The referee makes a link, and a phone opens it."""
    menu(referee, "Players")
    unfold(referee, "Add a player yourself")
    type_in(referee.get_by_label("Player's name"), name)
    press(referee, "Make a link")
    referee.get_by_role("group", name=f"{name} plays").get_by_label(sheet).check()
    unfold(referee, f"{name}'s own link")
    link = referee.get_by_role("textbox", name=f"{name}'s link").input_value()
    expect(person(referee, sheet)).to_contain_text(name)
    look(referee, "players")
    close(referee)
    player = visit(link, PHONE, **how)
    expect(player.locator("#sheet .top")).to_contain_text("yours")
    return player


def throw(page, *throws):
    """Each is a face, or a tuple of faces. They are typed where the page has put the keyboard."""
    box = None
    for faces in throws:
        if box:
            box.wait_for_element_state("hidden")  # the last throw's form must be gone before the next is typed
        box = page.locator("#prompt .face:focus:placeholder-shown").element_handle()
        for place, face in enumerate(faces if isinstance(faces, tuple) else [faces]):
            if place:
                page.keyboard.press("Tab")
            page.keyboard.type(str(face))
        page.keyboard.press("Enter")


def asked(page, words):
    expect(page.locator("#prompt-title")).to_contain_text(words)


def answer(page, words, choice):
    asked(page, words)
    press(page.locator("#prompt"), choice)


def told(page, *lines):
    for line in lines:
        expect(page.locator("#log")).to_contain_text(line)


def is_over(page, winner):
    expect(page.locator("#turn")).to_contain_text(f"The fight is over. Won by {winner}.")


def person(page, sheet):
    return page.locator(".person", has=page.get_by_label(sheet, exact=True))


def shows(page, sheet):
    expect(page.locator("#sheet .name")).to_have_text(sheet, ignore_case=True)


def add(page, thing, name=None):
    """A ready-made sheet, or with a name, a new one of a kind."""
    press(page, "Add a sheet")
    press(page.locator("#modal"), thing)
    if name:
        type_in(page.locator("#modal").get_by_label("Name"), name)
        page.keyboard.press("Enter")
    expect(page.locator("#modal")).to_be_empty()
    shows(page, name or thing)


def show(page, sheet):
    turn_to(page, "People")
    press(page.locator("#people"), sheet)
    shows(page, sheet)
    expect(page.locator("#sheet")).to_be_visible()


def remove(page, sheet):
    show(page, sheet)
    press(page, "Remove")
    submit(page, "Remove it")
    expect(person(page, sheet)).to_have_count(0)


def value(page, name):
    return page.locator("#sheet .value", has_text=re.compile(f"^{name}"))


def correct(page, name, text):
    turn_to(page, "Sheet")
    touch(value(page, name).first)
    type_in(page.get_by_label("Stored value"), text)
    page.keyboard.press("Enter")
    expect(page.locator("#modal")).to_be_empty()


def tap(page, cell):
    (page.touchscreen.tap if is_phone(page) else page.mouse.click)(*place_of(page, cell))


def carry(page, start, end):
    """Drags, and does not yet let go."""
    page.mouse.move(*place_of(page, start))
    page.mouse.down()
    page.mouse.move(*place_of(page, end), steps=3)


def drag(page, start, end):
    carry(page, start, end)
    page.mouse.up()


def token(page, sheet):
    return page.locator(f'.piece[aria-label="{sheet}"]')


def stands(page, sheet, cell):
    x, y = (int((part + 0.5) * CELL) for part in cell)
    expect(token(page, sheet).locator("> g")).to_have_attribute("transform", f"translate({x} {y})")


def marked(page, look, cells):
    """Waits until just these squares are drawn with that look."""
    middles = [rf"M{(x + 0.5) * CELL:.2f},{(y + 0.5) * CELL:.2f}m" for x, y in cells]
    exactly = "".join(f"(?=.*{middle})" for middle in middles) + f"(M[^M]+){{{len(middles)}}}"
    expect(page.locator(f"#board path.{look}")).to_have_attribute("d", re.compile(f"^{exactly}$"))
