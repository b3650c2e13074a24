sheets:
  world:
    display:
      map: dungeon
      lay_out: enter_dungeon(it)

  creature:
    display:
      bars:
        Physical:
          value: max(0, physical)
          max: full_physical
          damage: hurt(self, amount)
          healing: make_better(self, amount, "physical")
        Mental:
          value: mental
          max: full_mental
          damage: hurt(self, amount, "mental")
          healing: make_better(self, amount, "mental")
        Spell points:
          value: spell_points
          max: max(spell_points, full_mental) if casts_spells else none
      side: ("the ${allegiance}")
      down: not standing
      badges: [statuses, holds, enchantments]
      main: [physical_defense, mental_defense, initiative, move]
      sections:
        Weapons and armor: [armor_bonus, throwing_range, bow_range, weapons, armor]
        Magic: [spell_points, spells]
        Attributes: [physical, full_physical, mental, full_mental, condition, immune_to, resists, statuses, holds,
                     enchantments]
        About: [class, race, side]
      # The dead lie where they fell until their fight is ended.
      at: at if standing or battle != none else none
      put: put_on_hex(self, here)
      move: stroll

  character:
    display:
      bars:
        Idea points: {value: idea, max: "max(idea, full_mental)"}
        Muscle points: {value: muscle, max: "max(muscle, full_physical)"}
      sections:
        Purse and pack: [silver, gold, goods_counted, goods, belongings]
        About: [class, race, side, experience]

  fight:
    shown: false
    fight:
      order: (sorted(fighters by -it.initiative) if between_rounds and not over else
        unique(lineup + waiting + fighters where it in fighters))
      # Until their tie is rolled off, any of the quickest may be first.
      acting: ([in_turn] if in_turn != none else (waiting where it.standing)[:1] if not between_rounds else
        (fighters where it.standing and all(it.initiative >= y.initiative for y in fighters if y.standing)))
      round: max(1, rounds_begun + (1 if between_rounds and not over else 0))
      over: over
      winner: first("the ${x.allegiance}" for x in fighters if in_the_fight(x) and shadow_of(x) == none
        and all(y.allegiance == x.allegiance for y in fighters if in_the_fight(y) and shadow_of(y) == none))
      start: start_on_the_map
      turn: take_turn
      end: end_fight
