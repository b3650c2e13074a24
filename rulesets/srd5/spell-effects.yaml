# What the columns of a spell do, beyond damage and conditions. A spell hears only the events that its columns need.
types:
  statistic: [strength, dexterity, constitution, intelligence, wisdom, charisma, armor_class, speed, hit_point_maximum,
              initiative, attacks_per_action, attack_rolls, damage_rolls, saving_throws, ability_checks]
  drain_share: half | full
  revival: the_dying | the_dead
  beneficiary: the_caster | the_target | friends_in_the_area
  provocation:
    text: What a spell is cast in answer to. For a cue, the referee says when, and the spell is cast by hand.
    members: [being_hit, being_hit_in_melee, being_hurt, a_friend_being_hurt, a_friend_falling, a_fight_starting, a_cue]

events:
  taking_hold:
    text: A spell has reached a creature that made no save.
    fields: {caster: creature, spell: spells, target: creature}
  doing_good:
    text: The good in a spell goes to a friend, or to the caster of a spell against foes.
    fields: {caster: creature, spell: spells, slot: int, target: creature}
  finishing_a_spell:
    text: A spell has reached all of its targets.
    fields: {caster: creature, spell: spells}

procedures:
  does_ill:
    origin: ruling
    params: {spell: spells}
    value: spell.attack or spell.save != none or does_harm(spell)

  does_harm:
    origin: ruling
    params: {spell: spells}
    value: (spell.type != none and spell.dealt == at_once) or spell.push > 0 or spell.kills_at > 0
      or spell.pull > 0 or spell.ongoing != none or spell.dealt == on_hits_against_the_target
      or hindrances(spell) > 0 or any(spell.conditions where not it.boon)
      or (spell.effect != none and not spell.effect.boon)

  does_good:
    origin: ruling
    params: {spell: spells}
    value: spell.gives != none or spell.heals != none or spell.regenerates != none or spell.bolsters != none
      or len(spell.cures) + lasting_boons(spell) > 0 or spell.revives != none or spell.teleport > 0
      or is_carried(spell) or any(spell.conditions where it.boon)
      or (spell.effect != none and spell.effect.boon)

  hindrances:
    origin: ruling
    text: How many lasting ills a spell leaves, besides conditions and damage.
    params: {spell: spells}
    gives: int
    value: len(spell.lowers) + len(spell.disadvantage_on) + len(spell.vulnerable_to)
      + len(spell.leaves where not it.boon)

  lasting_boons:
    origin: ruling
    params: {spell: spells}
    gives: int
    value: len(spell.raises) + len(spell.advantage_on) + len(spell.wards_off) + (1 if softens_blows(spell) else 0)
      + len(spell.leaves where it.boon)

  softens_blows:
    origin: ruling
    params: {spell: spells}
    value: len(spell.resists) + len(spell.immune_to) > 0 or spell.lessens != none

  is_carried:
    origin: ruling
    text: Whether a spell's dice wait on a friend, for a hit that the friend makes or takes.
    params: {spell: spells}
    value: spell.dealt != at_once and spell.dealt != on_hits_against_the_target

  is_for_friends:
    origin: ruling
    params: {spell: spells}
    steps:
      - if: spell.fills_gaps and not spell.foes_only
        then: return spell.helpful or does_only_good(spell)
      - return spell.helpful or (not spell.foes_only and does_only_good(spell) and has_later_columns(spell))

  is_always_on:
    origin: ruling
    text: A passive spell with a range or an area is cast as usual, and never runs out.
    params: {spell: spells}
    value: spell.passive and spell.reach == 0 and spell.area == none

  harm_done_by:
    origin: ruling
    text: The type of a spell's damage. In a row that is read freely, dice with no type are force if an attack or a
      save can be for nothing else. In a spell that lasts, they are as often a bonus or a penalty.
    params: {spell: spells}
    gives: damage_type or none
    steps:
      - if: spell.dealt != at_once or (spell.ongoing != none and average(spell.dice) == 0 and spell.more_dice == none)
        then: return none
      - if: spell.type != none or spell.helpful or spell.gives != none or spell.effect != none
          or not is_read_freely(spell)
        then: return spell.type
      - let is_aimed = spell.drains != none or spell.half
        or ((spell.attack or spell.save != none) and len(spell.conditions) == 0 and not has_span(spell))
      - return force if is_aimed and average(spell.dice) != 0 else none

  spell_reach:
    origin: ruling
    text: In a row that is read freely, harm with no range is for a foe beside the caster.
      A mere summons needs no target.
    params: {spell: spells}
    gives: int
    steps:
      - if: spell.summons != none and not does_ill(spell) and not does_good(spell)
        then: return 0
      - if: spell.reach > 0 or spell.helpful or not is_read_freely(spell)
        then: return spell.reach
      - let only_hurts = spell.type != none and average(spell.dice) != 0 and not does_good(spell)
      - return 5 if spell.attack or spell.save != none or only_hurts or spell.pull > 0 or spell.kills_at > 0
        or spell.dealt == on_hits_against_the_target else 0

  casting_price:
    source: Spells, Casting Time
    params: {spell: spells}
    gives: cost
    value: a_reaction if spell.casting == a_reaction or spell.reacts_to != none else spell.casting

  can_bleed_for:
    origin: ruling
    params: {who: creature, spell: spells}
    value: spell.hit_point_cost == none or who.hit_points > (average(spell.hit_point_cost) or 1)

  bleed:
    origin: ruling
    text: A price in hit points is no damage, so nothing lessens it. It never takes the last one.
    params: {who: creature, amount: int}
    steps:
      - say: ${who.name} pays ${hit_points_in_words("${max(0, amount)}")}.
      - who.hit_points -= max(0, min(amount, who.hit_points - 1))

  fizzles:
    origin: ruling
    params: {who: creature, spell: spells}
    gives: bool
    steps:
      - if: spell.chance >= 100 or d100 <= spell.chance
        then: return false
      - say: ${spell.name} fails.
      - if: spell.concentration
        then: drop_idle_concentration(who)
      - return true

  finish_casting:
    origin: ruling
    params: {who: creature, spell: spells, slot: int}
    steps:
      - if: spell.good_for != the_target and not helps_friends_in_it(spell) and not is_for_friends(spell)
          and who.life != dead
        then: emit doing_good(caster=who, spell=spell, slot=slot, target=who)
      - emit finishing_a_spell(caster=who, spell=spell)

  span_of:
    source: Spells, Duration
    text: How long the clock gives what a spell leaves. In a fight, one round is ended by the caster's next turn
      instead.
    params: {spell: spells}
    gives: duration or none
    steps:
      - if: spell.lasts_rounds != none
        then: return (max(1, roll(spell.lasts_rounds))) rounds
      - return longest_span(spell)

  longest_span:
    source: Spells, Duration
    params: {spell: spells}
    gives: duration or none
    steps:
      - if: not is_read_freely(spell)
        then: return spell.lasts
      - if: spell.lasts_rounds != none
        then: return (2 * ceil(average(spell.lasts_rounds) or 10)) rounds
      - return none if spell.endless or spell.passive else
        2 rounds if lasts_one_round(spell) and world.acting != none else spell.lasts

  keep_up:
    source: Spells, Duration
    text: Ties what a spell has left to the caster's concentration, and to the turn that ends it.
    params: {who: creature, spell: spells, target: creature, held: holding or none}
    steps:
      - sustain(who, spell, held)
      - if: held == none or world.acting == none
        then: return
      - if: area_lingers(spell) and (target != who or is_for_friends(spell)) and not target.has(effects.summoned)
        then:
          - fade([held], target, target, spell.timed_by_target and spell.ends == next_turn_ends)
          - return
      - if: (spell.ends != on_time or spell.lasts == 1 round) and is_read_freely(spell)
        then: fade([held], target, target if spell.timed_by_target else who, spell.ends == next_turn_ends)

  fade:
    source: Spells, Duration
    text: Ends some holdings as somebody's next turn starts, or as it ends.
    params: {held: list of holding, target: creature, timer: creature, at_its_end: bool}
    steps:
      - if: at_its_end
        then: grant effects.fading(sustains=held) to target until next turn of timer ends
        else: grant effects.fading(sustains=held) to target until turn of timer starts

  is_under:
    origin: ruling
    text: Whether a spell's columns have left something on a creature, or have summoned something for it.
    params: {who: creature, spell: spells}
    value: any(who.effects where it.wrought_by == spell.name) or (spell.summons != none
      and any(e.wrought_by == spell.name and e.cause == who for x in who.friends for e in x.effects))

  clear_older:
    source: Spells, Combining Spell Effects
    text: Two castings of one spell do not add up, so the newer takes the place of the older.
    params: {target: creature, effect: effects, named: text}
    steps:
      - revoke (target.effects where it.entry == effect and it.wrought_by == named)

  feed:
    origin: ruling
    params: {who: creature, taken: int, share: drain_share}
    steps:
      - mend(who, taken if share == full else floor(taken / 2))

  lower:
    origin: ruling
    text: A hit point maximum is never lowered below 1.
    params:
      target: creature
      which: list of statistic
      amount: int
      named: text
      span: duration or none
      once: {type: bool, default: false}
    gives: list of holding
    steps:
      - clear_older(target, effects.lowered, named)
      - let held = [] as list of holding
      - for: what
        in: which
        do:
          - let loss = min(abs(amount), target.hit_point_maximum - 1) if what == hit_point_maximum else abs(amount)
          - let one = grant effects.lowered(what=what, amount=loss, once=once, wrought_by=named) to target for span
          - held += [one]
      - return held

  afflict:
    origin: ruling
    text: Damage over time comes once for each round of the duration, wherever the target is in the order.
    params:
      target: creature
      thrown: dice
      type: damage_type
      named: text
      span: duration
      save: ability or none
      dc: int
    gives: holding
    steps:
      - clear_older(target, effects.afflicted, named)
      - return grant effects.afflicted(thrown=thrown, type=type, save=save, dc=dc, wrought_by=named) to target
        for (turns_in(span, target)) turns

  turns_in:
    origin: ruling
    text: A turn that has started already is not counted.
    params: {span: duration, who: creature}
    value: max(1, ceil(span / 1 round)) + (1 if world.acting == who else 0)

  ticking_span:
    origin: ruling
    text: How long a spell goes on hurting or healing.
    params: {spell: spells}
    gives: duration
    value: 1 round if lasts_one_round(spell) or spell.ends != on_time else span_of(spell) or 24 hours

  work_ill:
    origin: ruling
    params: {who: creature, spell: spells, target: creature}
    steps:
      - if: len(spell.lowers) > 0
        then:
          - for: held
            in: lower(target, spell.lowers, roll(spell.lowers_by or spell.how_much or 0), spell.name, span_of(spell),
              spell.next_roll_only)
            do: keep_up(who, spell, target, held)
      - if: len(spell.disadvantage_on) > 0
        then:
          - clear_older(target, effects.hampered, spell.name)
          - let held = grant effects.hampered(tests=spell.disadvantage_on, once=spell.next_roll_only,
            wrought_by=spell.name) to target for span_of(spell)
          - keep_up(who, spell, target, held)
      - if: len(spell.vulnerable_to) > 0
        then:
          - clear_older(target, effects.laid_bare, spell.name)
          - let held = grant effects.laid_bare(damage_types=spell.vulnerable_to, wrought_by=spell.name) to target
            for span_of(spell)
          - keep_up(who, spell, target, held)
      - leave_effects(who, spell, target, false)
      - if: spell.ongoing != none and not area_lingers(spell)
        then: sustain(who, spell, afflict(target, spell.ongoing, spell.ongoing_type or spell.type or force, spell.name,
          ticking_span(spell), own_save(spell), spell_dc(who)))

  leave_effects:
    origin: ruling
    params: {who: creature, spell: spells, target: creature, boons: bool}
    steps:
      - for: effect
        in: spell.leaves where it.boon == boons
        do:
          - clear_older(target, effect, spell.name)
          - let held = grant effect(cause=who, wrought_by=spell.name) to target for span_of(spell)
          - keep_up(who, spell, target, held)

  struggle:
    source: Spells, Hold Person
    text: Lets one save a turn end all that a spell has just left on a creature.
    params: {who: creature, spell: spells, target: creature, imposed: list of holding of conditions}
    steps:
      - let ills = target.effects where it.wrought_by == spell.name and not it.boon
        and it.entry in [effects.lowered, effects.hampered, effects.afflicted, effects.laid_bare] + spell.leaves
      - if: spell.save != none and len(imposed) + len(ills) > 0
        then: grant effects.struggling(cause=who, imposed=imposed, ills=ills, save=spell.save, dc=spell_dc(who))
          to target

  shake_off:
    source: Spells, Hold Person
    params: {held: holding, caster: creature or none}
    steps:
      - revoke held
      - if: caster != none and caster.has(effects.concentrating) and held in caster.effects.concentrating.sustains
        then:
          - caster.effects.concentrating.sustains -= [held]
          - drop_idle_concentration(caster)

  restore:
    origin: ruling
    text: A higher slot adds to the healing of a spell that does no damage.
    params: {who: creature, spell: spells, slot: int, target: creature}
    steps:
      - for: condition
        in: spell.cures
        do:
          - if: condition != conditions.unconscious or target.life == alive
            then: end_condition(condition, target)
      - let more = sum(roll(spell.per_level) for n in 1..slot - spell.level) if harm_done_by(spell) == none else 0
      - let added = casting_modifier(who) if heals_with_modifier(spell) else 0
      - if: spell.heals != none
        # The dead have come back with 1 hit point, which counts toward this.
        then: heal_by_spell(who, slot, target, roll(spell.heals) + more,
          added - (1 if spell.revives == the_dead else 0))
      - if: spell.revives == the_dying and target is character and target.life == dying
        then: stabilize(target)
      - if: spell.bolsters != none
        then:
          - let amount = roll(spell.bolsters) + (more + added if spell.heals == none else 0)
          - let is_kept = amount >= target.temporary_hit_points
          - gain_temporary_hit_points(target, amount)
          - if: is_kept and has_span(spell)
            then:
              - clear_older(target, effects.bolstered, spell.name)
              - let held = grant effects.bolstered(wrought_by=spell.name) to target for span_of(spell)
              - keep_up(who, spell, target, held)
      - if: spell.regenerates != none and heals_in_its_area(spell)
        then: mend(target, roll(spell.regenerates))
      - if: spell.regenerates != none and not heals_in_its_area(spell)
        then:
          - clear_older(target, effects.regenerating, spell.name)
          - let held = grant effects.regenerating(thrown=spell.regenerates, wrought_by=spell.name) to target
            for (turns_in(ticking_span(spell), target)) turns
          - sustain(who, spell, held)

  strengthen:
    origin: ruling
    text: Hit points rise with their maximum, and a ward ends the conditions that it keeps away.
    params: {who: creature, spell: spells, target: creature}
    steps:
      - let span = span_of(spell)
      - if: len(spell.raises) > 0
        then:
          - clear_older(target, effects.raised, spell.name)
          - let amount = roll(spell.how_much or 0)
          - for: what
            in: spell.raises
            do:
              - let held = grant effects.raised(what=what, amount=amount, once=spell.next_roll_only,
                wrought_by=spell.name) to target for span
              - keep_up(who, spell, target, held)
          - if: hit_point_maximum in spell.raises
            then: mend(target, amount)
      - if: len(spell.advantage_on) > 0
        then:
          - clear_older(target, effects.favored, spell.name)
          - let held = grant effects.favored(tests=spell.advantage_on, once=spell.next_roll_only, wrought_by=spell.name)
            to target for span
          - keep_up(who, spell, target, held)
      - leave_effects(who, spell, target, true)
      - if: softens_blows(spell) or len(spell.wards_off) > 0
        then:
          - clear_older(target, effects.protected, spell.name)
          - revoke (target.conditions where it.entry in spell.wards_off and target.life == alive)
          - let held = grant effects.protected(spell=spell, wrought_by=spell.name) to target for span
          - keep_up(who, spell, target, held)

  room_beside:
    origin: ruling
    text: The free squares, those nearest to a creature and in its sight first.
    params: {who: creature}
    gives: list of cell
    value: sorted(world.battlefield.cells where not solid(it) and occupant(it) == none
      by [1 if walled(who.at, it) else 0, distance(who.at, it)])

  call_up:
    origin: ruling
    text: Summoned monsters appear around a square that the caster picks within the spell's range, or else beside the
      caster. As many come as there is room for, and they act right after the caster.
    params: {who: creature, spell: spells, kind: roster of monster}
    steps:
      - let room = room_beside(who) if is_on_the_map(who) else []
      - let in_range = room where 5 * distance(who.at, it) <= spell.reach and not walled(who.at, it)
      - if: spell.reach > 5 and len(in_range) > 1
        then:
          - ask: square
            text: To which square does ${who.name} summon?
            from: in_range
            default: in_range[0]
            by: who
          - if: distance(who.at, square) > 1
            then: room = sorted(room by [0 if it in in_range else 1, distance(square, it)])
          - room = [square] + (room where it != square)
      - let count = min(roll(spell.summon_count), len(room) if is_on_the_map(who) else 20, 20)
      - let span = span_of(spell)
      - let made = spawn(kind, count) if count > 0 else []
      - say: ${who.name} summons ${"nothing" if len(made) == 0 else "${(x.name for x in made)}"}.
      - let place = first(n + 1 for n in 0..len(world.order) - 1 if world.order[n] == who)
      - if: place != none
        then: world.order = world.order[:place] + made + world.order[place:]
      - for: n
        in: 0..len(made) - 1
        do:
          - let one = made[n]
          - one.side = who.side
          - one.at = room[n] if n < len(room) else one.at
          - let held = grant effects.summoned(cause=who, wrought_by=spell.name) to one for span
          - keep_up(who, spell, one, held)

  send_back:
    origin: ruling
    text: A summoned creature leaves. In a fight it keeps its place in the order, as the dead do, until the end.
    params: {who: creature}
    steps:
      - if: who.life != dead
        then:
          - say: ${who.name} vanishes.
          - who.life = dead
          - who.hit_points = 0
          - lose_hold(who)
      - if: world.fighting
        then: grant effects.sent_back to who
        else:
          - world.order -= [who]
          - world.stationed -= [who]
          - remove who

  answer_target:
    source: Spells, Reaction and Bonus Action Triggers
    text: A spell that does good goes to whoever was hurt, and any other to whoever is to blame.
    params: {who: creature, spell: spells, victim: creature, culprit: creature or none}
    gives: creature or none
    steps:
      - let foe = culprit or world.acting
      - if: spell.area != none
        then:
          - let center = who if spell.area == sphere and spell.reach == 0 else victim if is_for_friends(spell) else foe
          - return center if center != none and may_aim(who, spell, spell.area, center.at) else none
      - let target = who if spell_reach(spell) == 0 else victim if is_for_friends(spell) else foe
      - return first(spell_targets(who, spell) where it == target)

  can_answer:
    source: Spells, Reaction and Bonus Action Triggers
    text: Outside a fight nobody counts reactions, so there two spells of harm could answer each other for ever.
    params: {who: creature, spell: spells, victim: creature, culprit: creature or none}
    value: who.can_react and len(slots_for(who, spell)) > 0 and can_bleed_for(who, spell)
      and (world.acting != none or spell.reacts_to == a_fight_starting or not does_ill(spell))
      and answer_target(who, spell, victim, culprit) != none

  cast_in_answer:
    source: Spells, Reaction and Bonus Action Triggers
    text: A reaction is cast with the lowest slot that will do.
    params: {who: creature, spell: spells, victim: creature, culprit: creature or none}
    steps:
      - let target = answer_target(who, spell, victim, culprit)
      - let slot = first(sorted(slots_for(who, spell)))
      - require: target != none and slot != none
        else: ${who.name} cannot cast ${spell.name} now.
      - begin_casting(who, spell, slot)
      - if: spell.area == none
        then: cast_at_creatures(who, spell, slot, target)
        else: cast_at_area(who, spell, slot, spell.area, target.at)
