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
      - if: who.has(effects.tongue_tied)
        then: return []
      - if: spell.level == 0 or spell.slotless
        then: return [0]
      - return unique(who.spell_slots where it >= spell.level and who not in world.slot_casters)

  must_be_able_to_cast:
    source: Classes, Fighter
    text: The extra action of a surge cannot be spent on a spell.
    params: {who: creature, spell: spells}
    steps:
      - let price = casting_price(spell)
      - require: can_pay(who, price) and not (world.surged and price == an_action)
        else: ${who.name} has no action left that can cast it.
      - require: can_bleed_for(who, spell)
        else: ${who.name} has too few hit points to pay for it.
      - require: spell.summons == none or world.acting == none or len(room_beside(who)) > 0
        else: There is no room on the map for what it summons.

  casting_modifier:
    source: Spells, Saving Throws
    params: {who: creature}
    value: modifier(who, who.spellcasting or intelligence)

  spell_dc:
    source: Spells, Saving Throws
    params: {who: creature}
    value: 8 + casting_modifier(who) + who.proficiency

  spell_targets:
    source: Spells, Targets
    text: Those at whom a spell can be cast, the likeliest first.
    params: {who: creature, spell: spells}
    gives: list of creature
    steps:
      - let limit = spell_reach(spell)
      - if: limit == 0
        then: return [who]
      - let near = targets(who, limit)
      - if: is_for_friends(spell)
        then:
          - near = sorted([who] + allies_within(who, spell.reach)
            by it.hit_points / max(1, it.hit_point_maximum))
          - if: spell.revives != none and spell.area == none
            then: near = dead_within(who, limit) if spell.revives == the_dead
              else (near where it.life == dying or spell.heals != none)
      - return near where (it == who or not spell.needs_sight or can_see(who, it))
        and spell.only in [none, it.kind]

  spell_worth:
    origin: ruling
    text: When nobody chooses, a caster heals the fallen, keeps up one lasting spell, and otherwise does most damage.
    params: {who: creature, spell: spells}
    gives: number
    steps:
      - let mean = (average(spell.dice) or 0) * cantrip_dice(who, spell) if spell.dealt == at_once else 0
      - if: spell.more_dice != none or spell.ongoing != none
        then: mean += (average(spell.more_dice or 0) or 0) + (average(spell.ongoing or 0) or 0)
      - if: spell.reacts_to != none or ((spell.summons != none or area_lingers(spell)) and is_under(who, spell))
        then: return 0
      # A plain row may have steps of its own, which no column shows.
      - if: (mean == 0 and spell.teleport > 0) or (is_only_described(spell) and is_read_freely(spell))
        then: return 0
      - if: spell.area != none
        then: return area_worth(who, spell, spell.area, mean)
      - let target = first(spell_targets(who, spell))
      - if: target == none or (spell.concentration and who.has(effects.concentrating))
        then: return 0
      - if: spell.revives != none and target.hit_points == 0
        then: return 50
      - if: spell.gives == hit_points or (spell.heals != none and is_for_friends(spell))
        then: return 60 if target.hit_points == 0 else (average(spell.heals or 0) or 0) + mean if target.bloodied else 0
      - if: spell.gives == temporary_hit_points or (spell.bolsters != none and is_for_friends(spell))
        then: return (average(spell.bolsters or 0) or 0) + mean if who.bloodied and who.temporary_hit_points == 0 else 0
      - if: len(spell.cures) > 0 and mean == 0
        then: return 10 if any(spell.cures where target.has(it)) else 0
      - if: not spell.helpful and (not target.standing or any(spell.conditions where target.has(it)))
        then: return 0
      - if: (mean == 0 and is_under(target, spell))
          or (target == who and spell.type != none and spell.effect == none and spell.dealt == at_once)
        then: return 0
      - return mean * spell.targets if mean > 0 else 10

  cantrip_dice:
    source: Spells, Cantrip Upgrade
    params: {who: creature, spell: spells}
    value: 1 + len([5, 11, 17] where spell.level == 0 and who.level >= it)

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
      - pay(who, casting_price(spell))
      - if: spell.hit_point_cost != none
        then: bleed(who, roll(spell.hit_point_cost))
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
          - grant effects.concentrating(spell=spell) to who for longest_span(spell)

  cast_at_creatures:
    source: Spells, Targets
    params: {who: creature, spell: spells, slot: int, target: creature}
    steps:
      - if: fizzles(who, spell)
        then: return
      - let chosen = unique([target] + spell_targets(who, spell)) if spell.all_in_range else [target]
      - for: n
        in: 2..(1 if spell.all_in_range else spell.targets + (max(0, slot - spell.level) if spell.more_targets else 0))
        do:
          - let others = spell_targets(who, spell) - ([] if may_share_a_target(spell) else chosen)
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
          - if: spell.revives == the_dead and each.life == dead
            then: bring_back(each)
          - if: each.life != dead
            then: affect(who, spell, slot, each, who.at)
      - finish_casting(who, spell, slot)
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
      more_rolled: {type: int or none, default: none}
      is_ongoing: {type: bool, default: false, text: An area that lingers deals its damage over time.}
    steps:
      - let twice = false
      - if: spell.attack
        then:
          - let thrown = roll_to_hit(who, target, casting_modifier(who) + who.proficiency, melee=is_melee(spell))
          - if: thrown.result == miss
            then: return
          - twice = thrown.result == critical
      - let saved = spell.save != none and saving_throw(target, spell.save, spell_dc(who),
        disadvantage if spell.worse_for == target.kind else straight,
        0 if spell.ignores_cover else cover(origin, target.at))
      - if: saved and not spell.half and not spell.full_damage
        then: return
      - if: spell.stopped_by_shield
        then:
          - emit darting(target=target)
          - if: target.has(effects.shielded)
            then:
              - say: ${target.name}'s shield stops a dart.
              - return
      - let harm = (spell.ongoing_type or spell.type or force) if is_ongoing else harm_done_by(spell)
      - if: harm != none
        then:
          - let amount = ongoing_roll(spell, slot) if is_ongoing else (rolled or spell_roll(who, spell, slot, twice))
            + who.damage_rolls + (casting_modifier(who) if spell.plus_modifier else 0)
          - let parts = [damage(amount=with_bane(spell, target, amount, twice), type=harm)]
          - if: spell.more_dice != none and not is_ongoing
            then: parts += [damage(amount=(more_rolled or damage_roll(spell.more_dice, twice))
              * (2 if target.kind in spell.versus and spell.versus_dice == none else 1), type=spell.more_type or harm)]
          - parts = halve(parts) if saved and spell.half else parts
          - let taken = land_blow(who, target, parts, twice, is_melee(spell), false) if spell.attack
            else suffer(target, parts)
          - if: spell.drains != none
            then: feed(who, taken, spell.drains)
      - if: spell.gives == hit_points and spell.heals == none
        then: heal_by_spell(who, slot, target, spell_roll(who, spell, slot),
          casting_modifier(who) if heals_with_modifier(spell) else 0)
      - if: spell.gives == temporary_hit_points and spell.bolsters == none
        then: gain_temporary_hit_points(target, spell_roll(who, spell, slot))
      - if: not saved and target.life != dead
        then:
          - linger(who, spell, target, origin)
          - if: spell.dealt == on_hits_against_the_target
            then: charge(who, spell, slot, target)
          - if: spell.good_for == the_target or is_for_friends(spell)
            then: emit doing_good(caster=who, spell=spell, slot=slot, target=target)

  with_bane:
    origin: ruling
    text: A spell's damage, with what it adds against some types of creature.
    params: {spell: spells, target: creature, amount: int, twice: bool}
    gives: int
    steps:
      - if: len(spell.versus) == 0 or target.kind not in spell.versus
        then: return amount
      - return amount + (amount if spell.versus_dice == none else damage_roll(spell.versus_dice, twice))

  heal_by_spell:
    source: Playing the Game, Healing
    params: {who: creature, slot: int, target: creature, thrown: int, added: int}
    steps:
      - let cure = emit healing(caster=who, slot=slot, amount=thrown + added)
      - tell_sum(thrown, cure.amount - thrown)
      - mend(target, max(1, cure.amount))

  linger:
    source: Spells, Duration
    text: The death, push, condition or effect that a spell leaves.
    params: {who: creature, spell: spells, target: creature, origin: {type: cell or none, default: none}}
    steps:
      - if: spell.rider_chance < 100 and d100 > spell.rider_chance
        then: return
      - if: spell.kills_at > 0 and target.hit_points <= spell.kills_at
        then:
          - let was_up = target.life == alive
          - die(target)
          - if: was_up
            then: tell_if_last(target)
          - return
      - if: spell.push > 0
        then: push(target, who.at, spell.push)
      - if: spell.pull > 0
        then: drag_toward(target, origin or who.at, spell.pull)
      - let given = spell.conditions
      - if: len(given) > 1 and not spell.all_conditions
        then:
          - ask: picked
            text: Which condition does ${target.name} get?
            from: spell.conditions
            default: given[0]
            by: who
          - given = [picked]
      - let imposed = [] as list of holding of conditions
      - for: condition
        in: given
        do:
          - if: condition == conditions.prone and merely_topples(spell)
            then: impose(condition, target, who)
            else:
              - let one = impose(condition, target, who, span_of(spell), own_save(spell), spell_dc(who))
              - keep_up(who, spell, target, one)
              - if: one != none
                then: imposed += [one]
      - emit taking_hold(caster=who, spell=spell, target=target)
      - if: ends_as_one(spell)
        then: struggle(who, spell, target, imposed)
      - if: spell.effect == none
        then: return
      - let timer = target if spell.timed_by_target else who
      - match: spell.ends
        cases:
          on_time:
            - let held = grant spell.effect to target for span_of(spell)
            - keep_up(who, spell, target, held)
          next_turn_starts: grant spell.effect to target until turn of timer starts
          next_turn_ends: grant spell.effect to target until next turn of timer ends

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
