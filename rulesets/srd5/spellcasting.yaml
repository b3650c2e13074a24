events:
  healing:
    text: A spell is about to restore hit points.
    fields:
      caster: creature
      slot: int
      amount: int
  darting:
    text: A spell that cannot miss is aimed at a creature.
    fields:
      target: creature

tables:
  slots_by_level:
    source: Classes, Cleric and Wizard
    text: How many slots of each spell level a caster has, from the first up.
    gives: list of int
    rows:
      1: [2]
      2: [3]
      3: [4, 2]
      4: [4, 3]
      5: [4, 3, 2]
      6: [4, 3, 3]
      7: [4, 3, 3, 1]
      8: [4, 3, 3, 2]
      9: [4, 3, 3, 3, 1]
      10: [4, 3, 3, 3, 2]
      11-12: [4, 3, 3, 3, 2, 1]
      13-14: [4, 3, 3, 3, 2, 1, 1]
      15-16: [4, 3, 3, 3, 2, 1, 1, 1]
      17: [4, 3, 3, 3, 2, 1, 1, 1, 1]
      18: [4, 3, 3, 3, 3, 1, 1, 1, 1]
      19: [4, 3, 3, 3, 3, 2, 1, 1, 1]
      20: [4, 3, 3, 3, 3, 2, 2, 1, 1]

procedures:
  slots_of:
    source: Spells, Spell Slots
    text: The level of each slot that a rested creature has.
    params: {who: creature}
    gives: list of int
    steps:
      - if: who.spellcasting == none
        then: return []
      - let counts = slots_by_level(who.level)
      - return (n for n in 1..len(counts) for each in 1..counts[n - 1])

  slots_for:
    source: Spells, Spell Slots
    text: The levels at which a spell can be cast now. A cantrip needs no slot, and a turn allows only one.
    params: {who: creature, spell: spells}
    gives: list of int
    steps:
      - if: spell.level == 0
        then: return [0]
      - return unique(n for n in who.spell_slots if n >= spell.level and who not in world.slot_casters)

  must_be_able_to_cast:
    source: Classes, Fighter
    text: The extra action of a surge cannot be spent on a spell.
    params: {who: creature, spell: spells}
    steps:
      - require: can_pay(who, spell.casting) and not (world.surged and spell.casting == an_action)
        else: ${who.name} has no action left that can cast it.

  casting_modifier:
    source: Spells, Saving Throws
    params: {who: creature}
    steps:
      - return modifier(who, who.spellcasting or intelligence)

  spell_dc:
    source: Spells, Saving Throws
    params: {who: creature}
    steps:
      - return 8 + casting_modifier(who) + who.proficiency

  spell_targets:
    source: Spells, Targets
    text: Those at whom a spell can be cast, the likeliest first.
    params: {who: creature, spell: spells}
    gives: list of creature
    steps:
      - if: spell.reach == 0
        then: return [who]
      - let near = targets(who, spell.reach)
      - if: spell.helpful
        then: near = sorted(x for x in [who] + allies_within(who, spell.reach)
          by x.hit_points / max(1, x.hit_point_maximum))
      - return (x for x in near if (x == who or not spell.needs_sight or can_see(who, x))
        and spell.only in [none, x.kind])

  spell_worth:
    origin: ruling
    text: When nobody chooses, a caster heals the fallen, keeps up one lasting spell, and otherwise does most damage.
    params: {who: creature, spell: spells}
    gives: number
    steps:
      - let mean = (average(spell.dice) or 0) * cantrip_dice(who, spell)
      - if: spell.area != none
        then:
          - let aim = best_aim(who, spell.area, spell.size, max(spell.reach, spell.size))
          - return mean * aim_worth(who, spell.area, spell.size, aim)
      - let target = first(spell_targets(who, spell))
      - if: target == none or (spell.concentration and who.has(effects.concentrating))
        then: return 0
      - if: spell.gives == hit_points
        then: return 60 if target.hit_points == 0 else mean if target.bloodied else 0
      - if: spell.gives == temporary_hit_points
        then: return mean if who.bloodied and who.temporary_hit_points == 0 else 0
      - if: not spell.helpful and (not target.standing or any(target.has(c) for c in spell.conditions))
        then: return 0
      - return mean * spell.targets if mean > 0 else 10

  cantrip_dice:
    source: Spells, Cantrip Upgrade
    params: {who: creature, spell: spells}
    steps:
      - return 1 + len(n for n in [5, 11, 17] if spell.level == 0 and who.level >= n)

  spell_roll:
    source: Spells, Using a Higher-Level Spell Slot
    params:
      who: creature
      spell: spells
      slot: int
      twice: {type: bool, default: false}
    gives: int
    steps:
      - let amount = sum(damage_roll(spell.dice, twice) for n in 1..cantrip_dice(who, spell))
      - return amount + sum(damage_roll(spell.per_level, twice) for n in 1..slot - spell.level)

  begin_casting:
    source: Spells, Casting Spells
    params: {who: creature, spell: spells, slot: int}
    steps:
      - pay(who, spell.casting)
      - if: slot > 0
        then:
          - who.slots_spent = sorted(who.slots_spent + [slot])
          - if: world.acting != none
            then: world.slot_casters += [who]
      # An attack gives the caster away only once it is rolled.
      - if: not spell.attack
        then: revoke effects.hidden from who
      - if: spell.concentration
        then:
          - revoke effects.concentrating from who
          - grant effects.concentrating(spell=spell) to who for spell.lasts

  cast_at_creatures:
    source: Spells, Targets
    params: {who: creature, spell: spells, slot: int, target: creature}
    steps:
      - let chosen = [target]
      - for: n
        in: 2..spell.targets + (slot - spell.level if spell.more_targets else 0)
        do:
          - let others = spell_targets(who, spell) - ([] if spell.type != none else chosen)
          - if: len(others) == 0
            then: break
          - ask: another
            text: Who is target ${n} of ${spell.name}?
            from: others
            default: target if target in others else others[0]
            by: who
          - chosen += [another]
      - for: each
        in: chosen
        do:
          - if: each.life != dead
            then: affect(who, spell, slot, each, who.at)
      - if: spell.concentration and len(spell.conditions) > 0
        then: drop_idle_concentration(who)

  affect:
    source: Spells, Effects
    text: What a spell does to one creature.
    params:
      who: creature
      spell: spells
      slot: int
      target: creature
      origin: cell
      rolled: {type: int or none, default: none}
    steps:
      - let twice = false
      - if: spell.attack
        then:
          - let thrown = roll_to_hit(who, target, casting_modifier(who) + who.proficiency, melee=false)
          - if: thrown.result == miss
            then: return
          - twice = thrown.result == critical
      - let saved = spell.save != none and saving_throw(target, spell.save, spell_dc(who),
        disadvantage if spell.worse_for == target.kind else straight,
        0 if spell.ignores_cover else cover(origin, target.at))
      - if: saved and not spell.half
        then: return
      - if: spell.stopped_by_shield
        then:
          - emit darting(target=target)
          - if: target.has(effects.shielded)
            then:
              - say: ${target.name}'s shield stops a dart.
              - return
      - if: spell.type != none
        then:
          - let amount = rolled or spell_roll(who, spell, slot, twice)
          - suffer(target, [damage(amount=floor(amount / 2) if saved else amount, type=spell.type)], twice,
            who if spell.attack else none)
      - if: spell.gives == hit_points
        then:
          - let thrown = spell_roll(who, spell, slot)
          - let cure = emit healing(caster=who, slot=slot, amount=thrown + casting_modifier(who))
          - tell_sum(thrown, cure.amount - thrown)
          - heal(target, max(1, cure.amount))
      - if: spell.gives == temporary_hit_points
        then: gain_temporary_hit_points(target, spell_roll(who, spell, slot))
      - if: not saved and target.life != dead
        then: linger(who, spell, target)

  linger:
    source: Spells, Duration
    text: The push, condition or effect that a spell leaves.
    params: {who: creature, spell: spells, target: creature}
    steps:
      - if: spell.push > 0
        then: push(target, who.at, spell.push)
      - if: len(spell.conditions) > 0
        then:
          - let condition = spell.conditions[0]
          - if: len(spell.conditions) > 1
            then:
              - ask: picked
                text: Which condition does ${target.name} get?
                from: spell.conditions
                default: condition
                by: who
              - condition = picked
          - sustain(who, spell, impose(condition, target, who, spell.lasts, spell.save, spell_dc(who)))
      - if: spell.effect == none
        then: return
      - match: spell.ends
        cases:
          on_time:
            - let held = grant spell.effect to target for spell.lasts
            - sustain(who, spell, held)
          next_turn_starts: grant spell.effect to target until turn of who starts
          next_turn_ends: grant spell.effect to target until next turn of who ends

  sustain:
    source: Rules Glossary, Concentration
    params: {who: creature, spell: spells, held: holding or none}
    steps:
      - if: spell.concentration and held != none
        then:
          - if: who.has(effects.concentrating)
            then: who.effects.concentrating.sustains += [held]
            else: revoke held

  drop_idle_concentration:
    source: Spells, Hold Person
    text: A spell that every target has shaken off is over.
    params: {who: creature}
    steps:
      - if: who.has(effects.concentrating) and len(who.effects.concentrating.sustains) == 0
        then: revoke effects.concentrating from who

examples:
  - name: the slot table grows from 2 slots to 22
    steps:
      - expect (sum(slots_by_level(n)) for n in 1..20) ==
        [2, 3, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
  - name: concentration ends with a second such spell, at will, and with incapacity
    steps:
      - spells.shield_of_faith.cast(odile, odile, 1)
      - expect odile.armor_class == 18
      - spells.bless.cast(odile, odile, 1)
      - expect odile.armor_class == 16
      - effects.concentrating.stop_concentrating(odile)
      - expect not odile.has(effects.blessed)
      - spells.bless.cast(odile, odile, 1)
      - impose(stunned, odile)
      - expect not odile.has(effects.blessed)
  - name: what a caster no longer concentrates on does not take hold
    steps:
      - linger(odile, bless, pell)
      - expect not pell.has(effects.blessed)
  - name: left to choose, a caster keeps up one lasting spell and does not blind the blind
    steps:
      - start_fight([odile], [ogre], maps.toe_to_toe)
      - grant effects.concentrating(spell=bless) to odile
      - impose(blinded, ogre)
      - expect spell_worth(odile, shield_of_faith) == 0 and spell_worth(odile, blindness_deafness) == 0
  - name: a spell that its only target resists leaves nothing to concentrate on
    dice: [20, 1, 15]
    steps:
      - start_fight([odile], [bandit], maps.toe_to_toe)
      - spells.hold_person.cast(odile, bandit, 2)
      - expect not odile.has(effects.concentrating)
  - name: two castings of one spell do not add up, and the second outlasts the first
    dice: [1, 10]
    steps:
      - let other = copy(odile)
      - spells.shield_of_faith.cast(odile, odile, 1)
      - spells.shield_of_faith.cast(other, odile, 1)
      - expect odile.armor_class == 18
      - spells.bless.cast(odile, odile, 1)
      - expect odile.armor_class == 18
      - spells.bless.cast(other, odile, 1)
      - expect d20_test(odile, save, none, 0).total == 11
      - effects.concentrating.stop_concentrating(odile)
      - expect odile.has(effects.blessed)
  - name: a hidden caster's fire bolt has advantage, and then gives the caster away
    dice: [20, 1, 1, 15, 2, 3]
    steps:
      - start_fight([ysolde], [ogre])
      - ogre.at = cell(4, 2)
      - grant effects.hidden to ysolde
      - spells.fire_bolt.cast(ysolde, ogre, 0)
      - expect ogre.hit_points == 68 - 5 and not ysolde.has(conditions.invisible)
  - name: outside a fight, a healer reaches any friend
    dice: [1, 2]
    steps:
      - pell.hit_points = 1
      - pell.at = cell(13, 6)
      - spells.cure_wounds.cast(odile, pell, 1)
      - expect pell.hit_points == 1 + 3 + 4 + 3
