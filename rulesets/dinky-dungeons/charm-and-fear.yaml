procedures:
  foes_to_sway:
    text: The foes whom the caster has the spell points to charm.
    source: Wizard Magic; Bard Magic
    params:
      caster: creature
      cost_per_mental: number
    value: foes_in_range(caster) where rounded(it.mental * cost_per_mental) <= caster.spell_points

  swayable:
    text: The foes in a spell's range whom its caster can pay to sway.
    source: Wizard Magic; Bard Magic
    params:
      spell: holding of spells
      times_per_mental: number
    value: foes_to_sway(spell.holder, spell.cost * times_per_mental) where is_within_range(spell, it)

  easiest_to_sway:
    text: Whom a caster tries to charm when nobody is playing them.
    source: Wizard Magic; Bard Magic
    origin: ruling
    params:
      targets: list of creature
    value: min(targets by [0 if it.race.can_be_charmed else 1, it.mental])

  sway:
    text: Charm or Fear. Doubles on the save send the target berserk, and the referee says how long it all lasts.
    source: Wizard Magic; Bard Magic
    params:
      caster: creature
      target: creature
      feeling: statuses
    steps:
      - if: not target.race.can_be_charmed
        then:
          - say: ${target.name} is immune.
          - return
      - let result = unharmed if shrugs_off(target, feeling.counts_as) else spell_attack(caster, target)
      - if: result == unharmed
        then: return
      - let status = statuses.berserk if result == half else feeling
      - ask: span
        text: Is ${target.name} ${status.name} for the fight, a day or the adventure?
        from: [fight, day, adventure]
        default: fight
      - let held = none as holding of statuses or none
      - match: span
        cases:
          fight: held = grant status to target for 1 fight
          day: held = grant status to target for 1 day
          adventure: held = grant status to target for 1 adventure
      - if: held != none and held is statuses.charmed
        then: held.serves = caster.allegiance
      - say: ${target.name} is ${status.name}.

examples:
  - name: Charm costs the target's Mental, and wins it over
    dice: [1, 2]
    steps:
      - grant spells.charm_fear to malkar
      - let battle = start_fight([malkar], [brigand])
      - spells.charm_fear.cast(malkar, brigand, statuses.charmed)
      - expect malkar.spell_points == 3 and battle.over
      - expect end_fight(battle) == party
      - expect brigand.allegiance == enemy
  - name: a charm for the adventure outlasts a rival's charm for one fight
    dice: [1, 2, 1, 2]
    answers: [adventure, fight]
    steps:
      - let rival = new creature(class=classes.wizard, physical=1, mental=5)
      - sway(malkar, brigand, statuses.charmed)
      - sway(rival, brigand, statuses.charmed)
      - expect brigand.allegiance == enemy
      - end fight
      - expect brigand.allegiance == party
  - name: Fear lasts as long as the referee says
    dice: [1, 2]
    answers: [day]
    steps:
      - grant spells.charm_fear to malkar
      - spells.charm_fear.cast(malkar, brigand, statuses.afraid)
      - end fight
      - expect not in_the_fight(brigand)
      - wait 1 day
      - expect in_the_fight(brigand)
  - name: doubles on the save send the target berserk
    options: {creatures_save: true}
    dice: [1, 2, 4, 4]
    answers: [adventure]
    steps:
      - let friend = copy(brigand)
      - grant spells.charm_fear to malkar
      - spells.charm_fear.cast(malkar, brigand, statuses.afraid)
      - expect friend in foes_of(brigand) and malkar in foes_of(brigand)
  - name: neither Charm nor Fear works on an elf
    dice: []
    steps:
      - brigand.race = races.elf
      - grant spells.charm_fear to malkar
      - spells.charm_fear.cast(malkar, brigand, statuses.afraid)
      - expect len(brigand.statuses) == 0 and malkar.spell_points == 3
  - name: a charm that misses is still paid for
    dice: [5, 6]
    steps:
      - let battle = start_fight([roster.bard], [brigand])
      - take_turn(battle)
      - expect roster.bard.spell_points == 3 and not battle.over
