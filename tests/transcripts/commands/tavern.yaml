format: 1
id: tavern
title: The Tipsy Goose

options:
  rowdy: {default: false, text: Every brawl hurts one more.}

clock:
  periods: [evening]

grid: {shape: square}
maps:
  taproom:
    gives: floor | bar
    rows: |
      ..#
      ...
    legend: {".": floor, "#": bar}

types:
  drink: ale | cider

sheets:
  patron:
    source: p. 2
    fields:
      name: {type: text, default: Stranger}
      brawn: {type: int, default: 10, min: 0}
      wits: {type: int, default: 10}
      luck: {type: int, default: 10}
      HP: {type: int, default: 6, name: Hit points}
      purse: {type: number, default: 5/2}
      motto: {type: text, default: ""}
      idol: {type: knacks or none, default: none}
    derived:
      upright: HP > 0

roster:
  olga:
    sheet: patron
    name: Olga
    brawn: 16
    idol: iron_gut
    knacks: [iron_gut]

tables:
  mood:
    name: Mood of the Room
    source: p. 4
    origin: restored
    roll: 1d6
    rows:
      1-2: sullen
      3-6: merry
  menu:
    columns: {dish: text, price: int}
    rows:
      1: [Eel pie, 3]
      2: [Turnip, 1]

catalogs:
  knacks:
    held_by: patron
    fields:
      cost: int
    entries:
      iron_gut:
        name: Iron Gut
        text: Nothing on the menu can hurt you.
        source: p. 7
        cost: 2
        modifies:
          - {field: brawn, add: 1}
      brawl:
        name: Bar Brawler
        source: p. 8
        origin: ruling
        cost: 3
        actions:
          punch:
            uses: 1 per evening
            params: {target: patron}
            steps:
              - target.HP -= 1d4

procedures:
  newcomer:
    source: p. 3
    params:
      name: {type: text, default: Stranger}
    steps:
      - let guest = new patron(name=name, brawn=3d6, wits=3d6, luck=3d6)
      - guest.motto = "Never pay today for what you can run from tomorrow, or the day after that, or ever."
      - grant knacks.iron_gut to guest
      - grant knacks.brawl to guest
      - return guest
  brawl:
    text: One punch, at the landlady.
    source: p. 9
    origin: ruling
    steps:
      - let guest = new patron(name="Pim")
      - let air = mood()
      - say: The room is ${air}.
      - grant knacks.brawl to guest for 1 evening
      - knacks.brawl.punch(guest, olga)
      - if: options.rowdy
        then: olga.HP -= 1
      - map: maps.taproom
      - end evening
      - return olga.HP
  order:
    steps:
      - let bill = 1d100
      - say: The bill is ${bill} pence.
      - ask: choice
        text: What will it be?
        from: [ale, cider]
        default: ale
      - ask: mugs
        text: How many?
        type: int
        default: 1
      - require: mugs <= 3
        else: Three is the limit.
      - return "${mugs} ${choice}"
  greet:
    params: {who: text, times: {type: int, default: 1}}
    steps:
      - say: Hello, ${who} (${times}).

examples:
  - name: a punch of 4 leaves 2
    dice: [1, 4]
    steps:
      - expect brawl() == 2
