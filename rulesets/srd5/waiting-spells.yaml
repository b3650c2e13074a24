# Spells whose dice wait for a hit, or for a turn that starts in their area. An effect only marks where the spell lies.
# The spell's own triggers do the work, so that `check` can still tell which cells each spell reads.
types:
  delivery:
    text: When a spell's dice are dealt. The last four wait for as long as it lasts.
    members: [at_once, on_weapon_hits, on_the_next_hit, on_hits_against_the_target, to_melee_attackers]

events:
  starting_somewhere:
    text: A creature has started its turn, perhaps in an area that lingers.
    fields: {who: creature}

procedures:
  charge:
    origin: ruling
    params: {who: creature, spell: spells, slot: int, target: creature}
    steps:
      - clear_older(target, effects.bearing_a_spell, spell.name)
      - let held = grant effects.bearing_a_spell(cause=who, wrought_by=spell.name, slot=slot) to target
        for span_of(spell)
      - keep_up(who, spell, target, held)

  charge_on:
    origin: ruling
    text: What one caster's spell has left waiting on a creature.
    params: {bearer: creature, who: creature, spell: spells}
    gives: holding of effects or none
    value: first(bearer.effects where it is effects.bearing_a_spell and it.cause == who
      and it.wrought_by == spell.name)

  waiting_damage:
    origin: ruling
    params: {who: creature, spell: spells, held: holding of effects, victim: creature, twice: bool}
    gives: int
    steps:
      - let thrown = spell_roll(who, spell, held.slot if held is effects.bearing_a_spell else 0, twice)
      - return with_bane(spell, victim, thrown + (casting_modifier(who) if spell.plus_modifier else 0), twice)

  added_to_a_hit:
    origin: ruling
    text: A critical hit doubles these dice too. With no type of their own, they have that of the blow.
    params:
      {who: creature, spell: spells, attacker: creature, target: creature, by_weapon: bool, twice: bool,
       type: damage_type}
    gives: list of damage
    steps:
      - let is_mark = spell.dealt == on_hits_against_the_target
      - let held = charge_on(target if is_mark else attacker, who, spell)
      - if: held == none or not (attacker == who if is_mark else by_weapon)
        then: return []
      - say: ${spell.name} adds to the blow.
      - let amount = waiting_damage(who, spell, held, target, twice)
      - if: spell.dealt == on_the_next_hit
        then: shake_off(held, who)
      - return [damage(amount=amount, type=spell.type or type)]

  prick:
    origin: ruling
    params: {who: creature, spell: spells, bearer: creature, attacker: creature}
    steps:
      - let held = charge_on(bearer, who, spell)
      - if: held != none
        then:
          - say: ${spell.name} strikes back at ${attacker.name}.
          - deal_damage(attacker, waiting_damage(who, spell, held, attacker, false), spell.type or force)

  settle:
    origin: ruling
    text: An area that lingers is kept by its caster, who has only one of each spell at a time.
    params: {who: creature, spell: spells, slot: int, aim: cell}
    steps:
      - clear_older(who, effects.keeping_an_area, spell.name)
      - let held = grant effects.keeping_an_area(wrought_by=spell.name, slot=slot, cast_from=who.at, aimed_at=aim,
        follows=spell.area == sphere and spell.reach == 0) to who for span_of(spell)
      - sustain(who, spell, held)
      - if: world.acting != none and (lasts_one_round(spell) or (spell.ends != on_time and not spell.timed_by_target))
        then: fade([held], who, who, spell.ends == next_turn_ends)

  ongoing_roll:
    origin: ruling
    text: A higher slot adds to an area's damage over time, if it has no other.
    params: {spell: spells, slot: int}
    value: roll(spell.ongoing or 0)
      + (0 if deals_damage(spell) else sum(roll(spell.per_level) for n in 1..slot - spell.level))

  haunt:
    origin: ruling
    text: What an area that lingers does to a creature as its turn starts.
    params: {who: creature, spell: spells, target: creature}
    steps:
      - let form = spell.area or sphere
      - for: held
        in: who.effects
        do:
          - if: held is effects.keeping_an_area and held.wrought_by == spell.name
            then:
              - let aim = who.at if held.follows else held.aimed_at
              - if: target in caught(form, spell.size, held.cast_from, aim)
                then: work_in_area(who, spell, held.slot, target, aim if form == sphere else held.cast_from,
                  is_later=true)
