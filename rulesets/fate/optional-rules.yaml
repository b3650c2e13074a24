options:
  weapons_and_armor:
    name: Weapon and armor ratings
    default: false
    text: A Weapon rating adds to a physical hit, even on a tie, and an Armor rating takes from it.
    source: Weapon and Armor Ratings
  full_defense:
    name: Full defense
    default: false
    text: An action can be given up for 2 more on every defense until the next turn.
    source: Full Defense
  scale:
    name: Scale
    default: false
    text: Whoever is of a higher scale than their opponent has a benefit for each level between them.
    source: Scale

types:
  scale: mundane < supernatural < otherworldly < legendary < godlike
  benefit: add_before_the_roll | add_double_after_a_success | extra_free_invokes
  quantity: half | about_one | a_few | several
  time_unit: second | minute | hour | day | week | month | year

sheets:
  actor:
    fields:
      weapon: {type: int, default: 0, min: 0, source: Weapon and Armor Ratings}
      armor: {type: int, default: 0, min: 0, source: Weapon and Armor Ratings}
      scale: {type: scale, default: mundane, source: Scale}
    actions:
      full_defense:
        group: Actions
        text: Adds 2 to your defenses until your next turn. If you make none, you get a boost.
        source: Full Defense
        requires:
          - if: options.full_defense and in_conflict(self)
            else: It needs a conflict, and the option Full defense.
          - must_have_action(self)
        steps:
          - self.has_acted = true
          - grant stances.full_defense to self until turn starts

catalogs:
  stances:
    source: Full Defense
    held_by: actor
    entries:
      full_defense:
        state:
          tested: {type: bool, default: false}
        triggers:
          - when: holder is rolling
            if: event.deed == defend
            steps:
              - event.bonus += 2
              - self.tested = true
          - when: lost
            if: not self.tested
            steps: give_boost(holder, "Ready")

procedures:
  weapon_of:
    text: A hazard has its rating with or without the option.
    source: Weapon and Armor Ratings; Hazards
    params: {who: actor}
    value: who.weapon if options.weapons_and_armor or who.is_obstacle else 0

  armor_of:
    source: Weapon and Armor Ratings
    params: {who: actor}
    value: who.armor if options.weapons_and_armor else 0

  apply_scale:
    source: Scale
    params: {who: actor, purpose: deed, rivals: list of actor}
    steps:
      - let levels = who.scale - max(each.scale for each in rivals) if options.scale and len(rivals) > 0 else 0
      - if: levels <= 0
        then: return
      - ask: chosen
        text: ${who} is ${levels} higher in scale. What does that do?
        from: benefit where it != extra_free_invokes or purpose == create_an_advantage
        by: who
        default: add_before_the_roll
      - match: chosen
        cases:
          add_before_the_roll: who.modifier += levels
          add_double_after_a_success: who.late_bonus = 2 * levels
          extra_free_invokes: who.extra_invokes += levels

  start_clock: {patch: true, name: Start a countdown, group: Scenes, source: Countdowns}
  tick: {patch: true, name: Mark a countdown, group: Scenes, source: Countdowns}

  time_taken:
    text: How long a task takes. Each shift is a step faster, and each below 0 a step slower.
    source: Time Shifts
    params:
      amount: {type: quantity, default: a_few}
      unit: {type: time_unit, default: hour}
      shifts: {type: int, default: 0}
    gives: text
    steps:
      - let steps = (phrase for each in time_unit for phrase in time_phrases(each))
      - let start = first(n for n in 0..27 if time_unit[floor(n / 4)] == unit and quantity[n % 4] == amount) or 0
      - return steps[clamp(start - shifts, 0, 27)]

  time_phrases:
    source: Time Shifts
    params: {unit: time_unit}
    gives: list of text
    value:
      - half ${"an" if unit == hour else "a"} ${unit}
      - about one ${unit}
      - a few ${unit}s
      - several ${unit}s

examples:
  - name: a weapon hurts on a tie, and armor can turn a hit into a boost
    options: {weapons_and_armor: true}
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  1, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(weapon=2)
      - let rat = new npc(stress_boxes=3)
      - ann.attack(rat, shoot)
      - expect rat.physical_stress == 2 and ann.aspects == []
      - rat.armor = 3
      - ann.attack(rat, shoot)
      - expect rat.physical_stress == 2 and ann.has(aspects.boost)
  - name: full defense adds 2, or else earns a boost
    options: {full_defense: true}
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character()
      - let rat = new npc(fight=1)
      - let conflict = start_conflict([ann], [rat])
      - ann.full_defense()
      - next_turn(conflict)
      - rat.attack(ann, fight)
      - next_turn(conflict)
      - expect ann.effort == 2 and ann.aspects == [] and ann.stances == []
      - ann.full_defense()
      - next_turn(conflict)
      - next_turn(conflict)
      - expect ann.has(aspects.boost)
  - name: two levels of scale add 2 before, 4 after a success, or 2 free invokes
    options: {scale: true}
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0]
    answers: [add before the roll, add double after a success, will, extra free invokes]
    steps:
      - let ghost = new npc(scale=otherworldly, lore=1)
      - let ann = new character(fate_points=0)
      - expect (against_defense(ghost, lore, overcome, ann, will) for each in 1..2) == [3, 5]
      - ghost.create_advantage("Cursed", lore, ann)
      - expect len(ann.aspects.situation.free_invokes) == 3
  - name: the book's few hours, from three shifts faster to three slower
    steps:
      - expect (time_taken(a_few, hour, n) for n in [3, 2, 1]) == ["several minutes", "half an hour", "about one hour"]
      - expect (time_taken(a_few, hour, -n) for n in 1..3) == ["several hours", "half a day", "about one day"]
