format: 1
id: dinky-dungeons
title: Dinky Dungeons
credit: Dinky Dungeons is by Denton R. Elliott (Doc's Games, 1985).
text: >-
  Pocket-sized fantasy with two attributes and two dice. Our copy of the rules lacks the combat, armor and
  weapon charts, so stand-ins take their place, each marked as a ruling.

options:
  races:
    name: Other races
    default: false
    text: Players may be elves, dwarves or Fuzzy Winkers as well as humans.
    source: Character Generation
  banked_experience:
    name: Banked experience
    default: false
    text: An adventure earns a point to spend on a saving throw, in place of a point of an attribute.
    source: Experience
  creatures_save:
    name: Creatures get saving throws
    default: false
    text: The referee's creatures get saving throws too.
    source: Saving Throws
    origin: ruling
  doubles_on_a_miss:
    name: Doubles count on a miss
    default: true
    text: Double 2s, 3s and 5s have their effect even when the attack misses.
    source: Combat Chart
    origin: ruling
  overdrawn_death_works:
    name: An overdrawn Death Spell works
    default: false
    text: A house rule. A Death Spell that kills its caster for want of spell points still strikes its target.
    source: Wizard Magic
    origin: ruling
  small_dwarves:
    name: Small dwarves
    default: true
    text: Dwarves are small enough to share a hex.
    source: Movement and Time
    origin: ruling
  earshot:
    name: Earshot in hexes
    type: int
    default: 10
    text: How many hexes a bard's voice carries.
    source: Bard Magic
    origin: ruling

# The book's "turn" and "round" are the same minute. Here a round is that minute, and a turn is one fighter's go.
clock:
  units:
    round: 1
    minute: 1 round
    hour: 60 minutes
    day: 24 hours
  periods: [fight, turn ends with fight, adventure]

grid:
  shape: hex

procedures:
  demo:
    text: A new warrior joins Malkar the wizard for one short adventure.
    steps:
      - let brenna = create_character("Brenna", warrior, human)
      # Checked before the first question, since no answer could mend these.
      - must_afford(malkar, 1)
      - must_be_solid(malkar)
      - let is_busy = any(every(fight) where malkar in it.fighters and not it.over)
      - require: malkar.has(spells.light) and malkar.idea > 0 and not is_busy
        else: The demo needs Malkar with his Light spell and an idea point, and in no fight.
      - enter_dungeon(maps.cave)
      - go_shopping(brenna)
      - say: Brenna and Malkar the wizard find a cave, and go in. It is pitch dark.
      - world.dark = true
      - spells.light.cast(malkar)
      - say: Malkar searches the floor for traps.
      - attribute_check(malkar, idea)
      - say: A brigand steps out from behind the rocks. On the map, @ is a hero and E the enemy.
      - let winner = skirmish([brenna, malkar], [copy(roster.brigand)])
      - say: ${"The survivors camp, and go home next day." if winner == party else "Nobody comes home."}
      - new_day([brenna, malkar])
      - end_adventure([brenna, malkar])

examples:
  - name: the demo plays through
    steps:
      - demo()
      - expect now > 1 day
  - name: the demo asks nothing if Malkar cannot come
    answers: []
    steps:
      - start_fight([malkar], [brigand])
      - refused: demo()
        because: in no fight
      - kill(malkar)
      - refused: demo()
        because: cannot act
  - name: the demo's brigand is a fresh one
    steps:
      - brigand.name = "Old Tom"
      - demo()
      - expect any(every(creature) where it.name == "Brigand")
