# What a power's columns do to foes.
procedures:
  open_to:
    text: The foes that a power can harm.
    source: Section 52
    params:
      power: holding of powers
      usual: {type: list of creature_kind, default: [], text: The kinds that it works on if it names none.}
    gives: list of creature
    steps:
      - let only = power.works_on if len(power.works_on) > 0 else usual
      - return power.holder.foes if len(only) == 0 else foes_among(power.holder, only)

  may_aim_at:
    source: Section 52
    origin: ruling
    params: {power: holding of powers}
    gives: list of creature
    value: open_to(power) + power.holder.allies if power.for_anyone and len(open_to(power)) > 0 else open_to(power)

  one_or_more:
    text: Asks for the other targets of a power that takes several.
    source: Section 52
    params:
      power: holding of powers
      target: creature
    gives: list of creature
    steps:
      - let targets = [target]
      - while: len(targets) < power.foes_hit and len(open_to(power) - targets) > 0
        do:
          - let others = open_to(power) - targets
          - ask: another
            text: Whom else does ${power.name} take?
            from: others
            by: power.holder
            default: others[0]
          - targets += [another]
      - return targets

  attack_worth:
    text: Left to itself, a fighter prefers the ring to a power that does less, and gives no foe the same trouble twice.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    gives: number
    steps:
      - let user = power.holder
      - let foe = first(open_to(power))
      - if: is_too_dear(power)
        then: return 0
      - if: foe == none or power.kills > 0 or power.overcomes != none
        then: return 10
      - let is_fresh = has_lasting_harm(power.entry) and not is_troubled(foe, power)
      - if: is_fresh and (power.inflicts != none or foe.fighting_on in [power.weakens] + power.also_weakens)
        then: return 10
      - if: power.damage == none and not is_fresh
        then: return 0
      - let reached = len(open_to(power)) if power.area else min(power.foes_hit, len(open_to(power)))
      - let points = likely_damage(power, foe) + (likely_suffering(power, foe) if is_fresh else 0)
      - let gained = 2 if power.drains and user.wounds > 0 else 1
      - if: points * power.effect * reached * gained >= 3.5 or not user.can_strike or shrugs_off(foe, user.attack_form)
        then: return 10
      - return max(0.5, help_worth(power))

  likely_damage:
    text: A power's mean damage, allowing for a miss or a save. Its own chance is left out, since the ring still strikes if it fails.
    source: Section 52
    origin: ruling
    params: {power: holding of powers, foe: creature}
    gives: number
    steps:
      - if: power.damage == none
        then: return 0
      - let hits = clamp((power.holder.AC - 1) / 20, 0, 1) if power.needs_accuracy else 1
      - let saves = 0 if power.save == none else clamp((foe[power.save] + power.save_modifier - 1) / 20, 0, 1)
      - let spared = 1/2 if power.if_saved == half_damage else 0 if power.if_saved == none and has_lasting_harm(power.entry) else 1
      - return (by_level(power.holder, 0, power.per_level) + (average(power.damage) or 10)) * hits * (1 - saves * spared)

  likely_suffering:
    text: A power's damage in each turn, until it ends or the ring would have felled the foe.
    source: Section 52
    origin: ruling
    params: {power: holding of powers, foe: creature}
    gives: number
    steps:
      - let turns = foe.points_left / 3.5
      - if: power.lasts_out == none
        then: turns = min(turns, (average(power.time_throw or 1) or 1) * (power.lasts / 1 turn))
      - return (average(power.damage_per_turn or 0) or 10) * turns

  is_troubled:
    text: Gives whether a foe suffers already from what a power would bring.
    source: Section 52
    origin: ruling
    params:
      foe: creature
      power: holding of powers
    gives: bool
    value: any(foe.statuses where it.entry == power.inflicts or (it is statuses.sapped and it.ability == power.weakens)
      or (it is statuses.suffering and power.damage_per_turn != none))

  assail:
    name: Power's effect
    text: Does all that the columns say, for a power that has worked. Gives false if it came to nothing.
    source: Section 52
    params:
      power: holding of powers
      targets: list of creature
      damage: {type: int, default: roll(power.damage or 0), text: One throw serves for all the targets.}
      points: {type: int, default: roll(power.overcomes or 0)}
      time: {type: duration or none, default: none, text: 'If none, as the columns say.'}
    gives: bool
    steps:
      - let user = power.holder
      - let bonus = power.per_level * (user.level - 1)
      - let caught = unique(targets) where len(power.works_on) == 0 or any(kind in it.kinds for kind in power.works_on)
      - let took = power.damage != none
      - if: power.overcomes != none and overpower(power, caught, points + bonus, time)
        then: took = true
      - if: power.damage != none or power.kills > 0 or has_lasting_harm(power.entry)
        then:
          - for: victim
            in: caught
            do:
              - if: victim in every(creature) and user in every(creature) and harm_one(power, victim, damage + bonus)
                then: took = true
      - if: is_helpful(power.entry) and (power.reacts_to != none or not power.passive) and not raises_apart(power.entry)
          and user.standing and user in every(creature)
        then:
          - benefit(power, helped_by(power))
          - took = true
      - return took

  overpower:
    text: Spends a power's points on whole targets, which it knocks out or gives its status to.
    source: Section 52
    params:
      power: holding of powers
      targets: list of creature
      points: int
      time: duration or none
    gives: bool
    steps:
      - let against = power.measured_in or power.holder.fighting_on
      - let status = power.inflicts
      - if: status == none or status.boon
        then: return defeat_several(power, targets, points, against)
      - return afflict(power, targets, against, points, status, time or time_of(power), onset_of(status))

  harm_one:
    text: The throw to hit comes first, then the save, the damage, and what lasts. Gives whether the foe was affected.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      victim: creature
      points: int
    gives: bool
    steps:
      - let user = power.holder
      - if: power.needs_accuracy and not accuracy_throw(user)
        then:
          - say: ${power.name} misses ${victim.name}.
          - return false
      - let lingers = has_lasting_harm(power.entry)
      - if: power.save != none and throws_save(victim, power.save, power.save_modifier)
        then:
          - if: power.if_saved != no_damage and power.if_saved != no_harm and power.damage != none and (power.if_saved == half_damage or lingers or power.kills > 0)
            then: wound_foe(power, victim, floor(points / 2) if power.if_saved == half_damage else points, false)
          - return false
      - if: power.damage != none
        then:
          - if: not wound_foe(power, victim, points, power.kills > 0)
            then: return false
        else:
          - if: not gets_through(user, victim, power.save or victim.fighting_on, comes_by(power.entry), power.entry)
            then:
              - say: ${victim.name} is unaffected.
              - return false
          - if: power.kills > 0 and is_life_form(victim) and comes_about("${power.name} kills", power.kills)
            then:
              - fall(user, victim, true, power.entry)
              - return true
      - if: lingers and victim.standing and victim in every(creature) and comes_about("The rest of ${power.name} follows", power.status_chance)
        then: trouble(power, victim, time_of(power) * power.effect)
      - return lingers

  throws_save:
    name: Save
    text: It is a check like any other. What a monster needs is not told.
    source: Section 25
    origin: ruling
    params:
      victim: creature
      tested: ability
      modifier: {type: int, default: 0}
    gives: bool
    steps:
      - let saved = 1d20 < victim[tested] + modifier
      - say: ${victim.name} ${"resists" if saved else "fails to resist"}, on a throw against ${tested}.
      - return saved

  wound_foe:
    text: Gives whether any damage got through.
    source: Section 52
    params:
      power: holding of powers
      victim: creature
      points: int
      deadly: bool
    gives: bool
    steps:
      - let had = victim.wounds
      - if: len(power.bane) > 0
        then: points = sharpened(power.entry, victim, points)
      - if: deadly
        then: damage_or_kill(power, victim, points, power.kills)
        else: damage_foe(power, victim, points)
      - let lost = victim.wounds - had
      - if: (power.drains or power.drains_half) and lost > 0 and power.holder.standing and power.holder in every(creature)
        then: give_back(power.holder, ceil(lost / 2) if power.drains_half else lost)
      - return lost > 0

  trouble:
    name: Lasting harm
    text: One who has moved already in this turn suffers for a turn longer, so that a single turn is not over unfelt.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      victim: creature
      time: duration
    steps:
      - let battle = victim.conflict
      - let has_moved = battle != none and battle.mid_turn and (victim in battle.faster_side or victim in battle.side_in_turn)
      - let felt = time + (1 turn if has_moved else 0 seconds)
      - let status = power.inflicts
      - let sapping = status.saps if status != none else none
      - if: (power.damage_per_turn != none or sapping != none) and not (status != none and sapping != none and is_proof_against(victim, status))
        then:
          - let harm = grant statuses.suffering(throw=power.damage_per_turn or 1, form=sapping or power.form, source=power.holder,
              power=power.entry) to victim for timer_for(power, time + 1 second)  # It must outlast its last turn.
          - see_out(power, harm)
          - say: ${victim.name} will take ${harm.throw} in each turn.
      - if: status != none and not status.boon and power.overcomes == none and impose(power, status, victim, felt if sapping == none else time + 1 second)
        then:
          - say: ${victim.name} ${onset_of(status)}.
          - if: time <= 1 minute and power.lasts_out == none and not victim.standing and status != statuses.unconscious
            then: grant statuses.stalled(status=status) to victim for felt
      - if: power.weakens != none
        then:
          - for: lowered
            in: unique([power.weakens] + power.also_weakens)
            do:
              - if: victim in every(creature)
                then: sap(power, victim, lowered, time if power.raises != none and backfires(power.entry) else felt)

  sap:
    name: Points lowered
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      victim: creature
      lowered: ability
      time: duration
    steps:
      - let points = ceil(victim[lowered] / 2) if power.by_half
          else max(0, abs(power.by) + roll(power.by_throw or 0) if power.weakens_by == none else abs(roll(power.weakens_by)))
      - let taken = min(points, victim[lowered])
      - let loss = grant statuses.sapped(ability=lowered, points=points) to victim for timer_for(power, time)
      - see_out(power, loss)
      - say: ${victim.name} loses ${points} ${lowered} for now.
      - if: (power.drains or power.drains_half) and power.damage == none and power.holder in every(creature)
        then:
          - let gained = ceil(taken / 2) if power.drains_half else taken
          - let gain = grant statuses.raised(ability=lowered, points=gained, raised_by=power.entry) to power.holder for timer_for(power, time)
          - see_out(power, gain)
          - say: ${power.holder.name}'s ${lowered} is ${power.holder[lowered]} for now.
      - fall_if_spent(victim)
