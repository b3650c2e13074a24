# How the columns of a mutation are played. The book has no such general rule, so each step copies its nearest mutation.
catalogs:
  conditions:
    entries:
      boosted:
        name: Boosted
        origin: ruling
        stack: separate
        state:
          figure: mutation_figure
          shift: {type: int, text: More is better.}
          factor: {type: number, default: 1, min: 1/100}
        modifies:
          - if: self.factor > 1 and self.figure in ["physical strength", "dexterity", "intelligence"]
            field: attribute_limit
            times: 2
          - {if: self.figure == "physical strength", field: physical_strength, add: self.shift,
            times: self.factor, round: nearest}
          - {if: self.figure == "dexterity", field: dexterity, add: self.shift, times: self.factor, round: nearest}
          - {if: self.figure == "constitution", field: constitution, add: self.shift,
            times: self.factor, round: nearest}
          - {if: self.figure == "mental strength", field: mental_strength, add: self.shift,
            times: self.factor, round: nearest}
          - {if: self.figure == "intelligence", field: intelligence, add: self.shift,
            times: self.factor, round: nearest}
          - {if: self.figure == "charisma", field: charisma, add: self.shift, times: self.factor, round: nearest}
          - {if: self.figure == "speed", field: speed, add: self.shift, times: self.factor}
          - {if: self.figure == "attacks", field: strikes_per_turn, add: self.shift, times: self.factor, round: nearest}
          - {if: self.figure == "healing", field: healing_rate, add: self.shift, times: self.factor, round: nearest}
          - {if: self.figure == "armor class", field: armor_class, add: -self.shift}
          - {if: self.figure == "to hit", field: to_hit_bonus, add: self.shift}
          - {if: self.figure == "damage", field: damage_bonus, add: self.shift}
          - {if: self.figure == "damage reduction", field: damage_reduction, add: self.shift}
          - {if: self.figure == "dodging", field: evasion, add: self.shift}
          - {if: self.figure == "mental resistance", field: mental_guard, add: self.shift}
          - {if: self.figure == "poison resistance", field: poison_resistance, add: self.shift}
          - {if: self.figure == "radiation resistance", field: radiation_resistance, add: self.shift}
          - {if: self.figure == "artifact skill", field: artifact_adjustment, add: -self.shift}
          - {if: self.figure == "weapon dice", field: weapon_dice, add: self.shift}
          - {if: self.figure == "muscle dice", field: muscle_dice, add: self.shift}
          - {if: self.figure == "attack dice", field: combat_dice, add: self.shift}
          - {if: self.figure == "study speed", field: study_pace, times: 1 / self.factor}
      impaired:
        name: Impaired
        based_on: boosted
      endowed:
        name: Endowed
        origin: ruling
        stack: separate
        state:
          given: list of mutation_trait
        modifies:
          - {if: '"night sight" in self.given', field: sees_in_dark, set: true}
          - {if: '"true sight" in self.given', field: sees_invisible, set: true}
          - {if: '"radiation sight" in self.given', field: sees_radiation, set: true}
          - {if: '"far sight" in self.given', field: sure_sight, set: 3000}
          - {if: '"far sight" in self.given', field: bears_daylight, set: true}
          - {if: '"short sight" in self.given', field: sight_limit, set: 15}
          - {if: '"keen hearing" in self.given', field: sure_hearing, set: 60}
          - {if: '"keen smell" in self.given', field: sure_smell, set: 60}
          - {if: '"keen taste" in self.given', field: tastes_poison, set: true}
          - {if: '"echolocation" in self.given', field: sonar, set: 90 if holder.sure_hearing > 0 else 30}
          - {if: '"mind sense" in self.given', field: mind_sense, set: 30}
          - {if: '"lie detection" in self.given', field: hears_lies, set: true}
          - {if: '"direction sense" in self.given', field: never_lost, set: true}
          - {if: '"alertness" in self.given', field: can_be_surprised, set: false}
          - {if: '"sure footing" in self.given', field: sure_footed, set: true}
          - {if: '"stubborn mind" in self.given', field: mental_saves, min: 2}
          - {if: '"fast healing" in self.given', field: healing_rate, min: 4}
          - {if: '"artifact sense" in self.given', field: knows_simple_artifacts, set: true}
          - {if: '"camouflage" in self.given', field: camouflaged, set: true}
          - {if: '"invisibility" in self.given', field: invisible, set: true}
          - {if: '"glow" in self.given', field: glows, set: true}
          - {if: '"numbness" in self.given', field: numb, set: true}
          - {if: '"prey scent" in self.given', field: draws_carnivores, set: true}
      shielded:
        name: Shielded
        origin: ruling
        stack: separate
        state:
          ward: mutations
        modifies:
          - {field: armor_class, max: self.ward.armor_class}
          - {field: immunities, add: self.ward.immune_to}
          - {if: poison in self.ward.resists, field: poison_resistance, add: 3}
          - {if: radiation in self.ward.resists, field: radiation_resistance, add: 3}
        triggers:
          - when: holder is target of damage
            if: event.amount > 0
            priority: 8
            steps: event.amount = past_wards(self.ward, event.amount, event.form, event.route, weaknesses=false)
      festering:
        name: Taking damage each turn
        origin: ruling
        stack: separate
        state:
          cause: mutations
          turns_left: {type: int or none, default: none, text: "With none, it ends with the fight."}
        triggers:
          - every: 1 hour  # Whoever has borne it for that long is proof against it.
            steps: revoke self
          - every: 1 turn
            steps:
              - let throw = self.cause.ongoing or 0
              - let left = self.turns_left
              - if: left != none
                then: self.turns_left = left - 1
              - let last_one = left <= 1 if left != none else not in_melee(holder)
              - let victim = holder
              - let harming = harm(form=self.cause.energy, route=inside, dice_count=dice_in(throw))
              - if: last_one or not victim.alive
                then: revoke self
              - if: victim.alive
                then: inflict(victim, max(0, roll(throw)), harming)
      entangled:
        name: Held fast
        origin: ruling
        modifies:
          - {field: speed, max: 0}
      confused:
        name: Confused
        text: It can tell no foe to attack.
        origin: ruling
        modifies:
          - {field: deluded, set: true}
      enthralled:
        name: Controlled
        origin: ruling
        state:
          master: character
        modifies:
          - {field: commanded_by, set: self.master}
        triggers:
          - when: collapsed
            if: event.who in [holder, self.master]
            steps: revoke self
      summoned:
        name: Summoned
        text: It joins its summoner's fight, and is gone when that is over or its time is up.
        origin: ruling
        state:
          master: character
        triggers:
          - when: turn_begins
            if: event.who == self.master
            steps: take_side(holder, self.master)
          - when: holder is who of leaving
            steps: revoke self
          - when: lost
            steps:
              - say: ${holder.name} is gone.
              - revoke holder.mutations
              - for: battle
                in: every(melee)
                do:
                  - battle.party -= [holder]
                  - battle.enemies -= [holder]
              - for: one
                in: every(character)
                do:
                  - one.foes -= [holder]
                  - one.company -= [holder]
              - holder.wounds = holder.hit_points  # so that a rule which is part way through a party passes over it
              - remove holder
      until_fight_ends:
        name: Until the fight ends
        origin: ruling
        shown: false
        stack: separate
        triggers:
          - when: holder is who of leaving
            steps: revoke (holder.conditions where it.granted_by == self.granted_by)
      called_on:
        name: Has used a mutation in this fight
        origin: ruling
        shown: false
        passing: true
        stack: separate

procedures:
  must_afford_effort:
    origin: ruling
    params: {held: holding of mutations}
    steps:
      - let who = held.holder
      - must_be_fit(who)
      - require: can_pay_for(held)
        else: ${who.name} has too few hit points left for ${held.name}.
      - require: held.summons == none or not who.has(conditions.summoned)
        else: One who has been summoned cannot summon.
  must_be_a_span:
    origin: ruling
    params: {span: duration or none}
    steps:
      - require: span == none or span > 0 turns
        else: The time must be more than 0.
  can_pay_for:
    origin: ruling
    params: {held: holding of mutations}
    steps:
      - let price = held.cost
      - return price == none or held.holder.hit_points_left > (average(price) or 1)
  put_forth:
    name: Using a mutation
    text: Plays a mutation's columns. The cost comes first, then the chance, the harm, the help and the recovery.
    origin: ruling
    params:
      held: holding of mutations
      target: character
    steps:
      - let who = held.holder
      - let price = held.cost
      - let pause = held.recovery
      - if: len(who.company) > 0 and held.reacts_to == none
        then: grant conditions.called_on(granted_by=held) to who
      - if: price != none and who.alive
        then: drain(who, clamp(roll(price), 0, who.hit_points_left - 1), held.name)
      - if: held.chance >= 100 or percent_roll(who, "${held.name} working", held.chance)
        then: take_effect(held, target)
      - if: pause != none
        then: grant conditions.helpless to who for (1 + max(0, roll(pause))) turns
  take_effect:
    text: An attack helps its user only if it lands.
    origin: ruling
    params:
      held: holding of mutations
      target: character
    steps:
      - let who = held.holder
      - let hostile_one = held.damage != none or has_riders(held)
      - let hits = landings(held, target) if hostile_one else [] as list of mutation_hit
      - if: len(hits) == 0 and is_aimed(held)
        then: return
      - if: held.damage != none or held.drains
        then: wound_with(held, hits)
      - let span = duration_of(held)
      - for: hit
        in: hits
        do: lay_riders(held, hit.user, hit.victim, span)
      - if: helps(held)
        then:
          - let favored = [who] if hostile_one else favored_by(held, target)
          - if: held.kind == mental and not hostile_one
            then: favored = favored if not backfires(who) else sorted(who.foes where it.able
              by meters_between(who, it))[0:1]
          - for: one
            in: favored where it.alive
            do: favor(held, one, span)
          - summon_with(held, span)
  set_off:
    text: A reaction. It needs no move, and asks only if it has a limit or a price. It never answers its own doing.
    origin: ruling
    params:
      held: holding of mutations
      other: {type: character or none, default: none, text: "Who caused it, if anyone."}
    steps:
      - let who = held.holder
      - let last_gasp = held.reacts_to == "when killed"
      - if: held.answering or uses_left(held) == 0 or not (last_gasp or (who.able and can_pay_for(held)))
          or (held.summons != none and who.has(conditions.summoned))
        then: return
      - let target = (other or best_victim(held)) if is_aimed(held) else who
      - if: is_aimed(held) and (target == who or not target.alive or meters_between(who, target) > attack_range(held))
        then: return
      - if: held.heals != none and who.wounds == 0 and not harms_others(held) and not spreads(held)
          and held.raises == [] and held.grants == [] and held.cures == [] and held.barrier == none
        then: return
      - if: (uses_left(held) != none or held.cost != none) and not held.defect and not last_gasp
        then:
          - ask: wanted
            text: Does ${who.name} use ${held.name}?
            type: bool
            by: who
            default: true
          - if: not wanted
            then: return
      - if: uses_left(held) != none
        then: spend held
      - say: ${who.name}'s ${held.name} is set off.
      - held.answering = true
      - put_forth(held, target)
      - held.answering = false
  on_one_side:
    origin: ruling
    params: {one: character, other: character}
    value: not any(every(melee) where it.verdict == none and one in it.party + it.enemies and other in it.party + it.enemies
      and opposes(one, other, it.party, it.enemies))
  friends_in_reach:
    origin: ruling
    params: {held: holding of mutations}
    steps:
      - return [held.holder] + (anyone_in_reach(held) where is_friend(held.holder, it))
  is_friend:
    origin: ruling
    params: {who: character, other: character}
    value: other not in who.foes and who not in other.foes
  caught_by:
    text: Whom an attack takes in. It never takes in the mutant, and further targets are the foes next in line.
    origin: ruling
    params:
      held: holding of mutations
      target: character
    gives: list of character
    steps:
      - let who = held.holder
      - let radius = held.potency * held.area
      - if: surrounds(held)
        then:
          - radius = radius if radius > 0 else attack_range(held)
          - return foes_within(who, radius) if held.affects == foes else others_within(who, radius)
      - if: radius > 0
        then: return ([target] + others_within(target, radius)
          where it != who and (held.affects != foes or it in who.foes))
      - return ([target] + (foes_in_reach(held) where it != target))[0:max(1, held.targets)]
  favored_by:
    text: Whom a mutation helps.
    origin: ruling
    params:
      held: holding of mutations
      target: character
    gives: list of character
    steps:
      - if: held.area > 0 and not held.sweeps
        then: return [target] + ((target.company if len(target.company) > 0 else every(character))
          where it != target and it.present and is_friend(held.holder, it)
          and meters_between(it, target) <= held.potency * held.area)
      - let others = sorted(friends_in_reach(held) where it != target by -it.wounds)
      - return [target] + (others if held.sweeps else others[0:max(0, held.targets - 1)])
  roll_for:
    text: A mental mutation needs a mental attack. A physical one needs a hit, unless it fills an area or reacts.
    origin: ruling
    params: {one: mutations}
    gives: mutation_save
    steps:
      - if: one.save not in ["as usual", "constitution"]
        then: return one.save
      - return "mental attack" if one.kind == mental else
        "no roll" if one.area > 0 or one.sweeps or one.reacts_to != none else "attack roll"
  landings:
    text: On whom a mutation's harm lands.
    origin: ruling
    params:
      held: holding of mutations
      target: character
    gives: list of mutation_hit
    steps:
      - let who = held.holder
      - let decider = roll_for(held)
      - if: harms_itself(held) or (held.kind == mental and backfires(who))
        then: return [mutation_hit(user=who, victim=who)]
      - let hits = [] as list of mutation_hit
      - for: victim
        in: caught_by(held, target)
        do:
          - let lands = decider == "no roll"
          - if: decider == "attack roll"
            then: lands = weaponless_attack(who, victim)
          - if: decider == "mental attack"
            then: lands = mental_attack(who, victim) if held.kind == mental else psychic not in victim.immunities
              and mind_prevails(who, victim.mental_resistance, victim.mental_saves)
          - if: lands and decider == "attack roll" and attack_range(held) == 0 and held.area == 0
            then: make_contact(who, victim)
          - hits += [mutation_hit(user=who, victim=victim)] if lands else []
          - if: held.kind == mental and not spreads(held)
            then:
              - let reply = emit assailed(who=victim, attacker=who)
              - hits += [mutation_hit(user=victim, victim=who)] if reply.returned else []
      - return hits
  wound_with:
    text: One throw of the damage does for all of the mutant's victims.
    origin: ruling
    params:
      held: holding of mutations
      hits: list of mutation_hit
    steps:
      - let who = held.holder
      - let throw = held.damage
      - if: throw == none
        then: return
      - let victims = (hit.victim for hit in hits if hit.user == who)
      - let before = sum(one.hit_points_left + one.leeched_points for one in victims if one != who)
      - if: len(victims) > 0
        then: unleash(held, who, victims, throw)
      - if: held.drains
        then: steal_life(who, before - sum(one.hit_points_left + one.leeched_points for one in victims if one != who))
      - for: hit
        in: hits where it.user != who
        do: unleash(held, hit.user, [who], throw)
  duration_of:
    name: Duration
    text: With none given, a status or lingering damage lasts 1d4 turns, as a flash does, and all else for the fight.
    origin: ruling
    params: {one: mutations}
    gives: duration or none
    steps:
      - let throw = one.lasts_dice
      - if: one.lasts != none
        then: return max(1 turn, one.lasts or 1 turn)
      - if: throw != none
        then: return max(1 turn, roll(throw) * one.lasts_unit)
      - if: one.lasting == for_good and one.reacts_to == none
        then: return none
      - return 1 hour if ends_with_fight(one) else 1d4 turns
  ends_with_fight:
    origin: ruling
    params: {one: mutations}
    value: one.lasts == none and one.lasts_dice == none and (one.lasting == for_the_fight or
      ((one.lasting == none or one.reacts_to != none) and one.ongoing == none and timed_statuses(one) == []))
  timed_statuses:
    origin: ruling
    params: {one: mutations}
    value: one.inflicts where it not in [poisoned, irradiated, killed]
  is_venom:
    text: Whether a poison carries its other harm, which then takes the place of the poison matrix's.
    source: Poison Matrix
    origin: ruling
    params: {one: mutations}
    value: (one.save == "constitution" or is_poison(one)) and
      (timed_statuses(one) != [] or killed in one.inflicts or one.ongoing != none or lowers_foes(one))
  is_poison:
    origin: ruling
    params: {one: mutations}
    value: poisoned in one.inflicts or (one.dose != none and not is_radiant(one)
      and (one.energy == poison or one.save == "constitution"))
  is_radiant:
    origin: ruling
    params: {one: mutations}
    value: irradiated in one.inflicts or (one.dose != none and one.energy == radiation)
  dose_of:
    name: Intensity
    origin: ruling
    params: {held: holding of mutations}
    value: clamp(held.potency * roll(held.dose or 3d6), 3, 18)
  irradiate:
    source: Radiated Eyes
    origin: restored
    params: {user: character, victim: character, intensity: {type: int, from: 3..18}}
    steps:
      - let earlier = victim.incoming
      - victim.incoming = harm(dealer=user)
      - radiation(victim, intensity)
      - victim.incoming = earlier
  lay_riders:
    text: All that an attack does to a victim besides its damage. A force field keeps out what is physical.
    origin: ruling
    params:
      held: holding of mutations
      user: character
      victim: character
      span: duration or none
    steps:
      - must_be_a_span(span)
      - let spared = victim.alive and held.inflicts != [] and held.status_chance < 100
          and not percent_roll(victim, "being ${held.inflicts}", held.status_chance)
      - if: spared and (poisoned in held.inflicts or irradiated in held.inflicts)
        then: return
      - if: victim.alive and is_radiant(held)
        then: irradiate(user, victim, dose_of(held))
      - if: victim.alive and is_poison(held) and not is_venom(held)
        then: poison(victim, dose_of(held))
      - if: not victim.alive or not has_riders(held)
        then: return
      - if: held.energy in victim.immunities or (is_venom(held) and poison in victim.immunities)
          or (victim.walled and victim != user and held.kind == physical and not is_venom(held))
        then:
          - say: ${held.name} does no more to ${victim.name}.
          - return
      - if: is_venom(held)
        then:
          - let strength_of_it = dose_of(held)
          - say: ${victim.name} meets poison of intensity ${strength_of_it}, with resistance
              ${victim.poison_resistance}${"" if strength_of_it >= victim.poison_resistance else ", and shrugs it off"}.
          - if: strength_of_it < victim.poison_resistance
            then: return
      - if: span != none
        then: renew(held, victim, conditions.impaired)
      - if: lowers_foes(held)
        then:
          - let thrown = roll(held.by_dice or 0)
          - for: figure
            in: unique(held.lowers)
            do:
              - let shift = held.potency * shift_by(held, figure, thrown, better=false)
              - change_figure(held, victim, figure, shift, span, factor_of(held, figure, better=false))
              - if: held.drains and victim != user and shift != 0
                then: change_figure(held, user, figure, -shift, span)
      - if: held.ongoing != none
        then:
          - revoke (victim.conditions where it is conditions.festering and it.cause == held.entry)
          - grant conditions.festering(cause=held.entry,
            turns_left=none if span == none or ends_with_fight(held) else ceil(span / 1 turn)) to victim
      - if: held.pushes != 0 and victim != user
        then:
          - let gap = victim.position - user.position
          - let away = 1 if gap > 0 or (gap == 0 and not any(every(melee) where user in it.enemies)) else -1
          - move_to(victim, victim.position + away * max(held.pushes, -abs(gap)))
          - say: ${victim.name} is now ${meters_between(user, victim)} meters from ${user.name}.
      - for: status
        in: unique(held.inflicts) if not spared else []
        do: lay_status(held, user, victim, status, span)
      - tie_to_fight(held, victim)
  lay_status:
    origin: ruling
    params:
      held: holding of mutations
      user: character
      victim: character
      status: mutation_status
      span: duration or none
    steps:
      - must_be_a_span(span)
      # A turn that the victim has had already is not one of those that it loses.
      - let late = user.in_motion and victim.quickness >= user.quickness
      - let whole = span + 1 turn if span != none and late else span
      - if: not victim.alive or (status in [stunned, paralyzed] and paralysis in victim.immunities)
        then: return
      - match: status
        cases:
          stunned, paralyzed:
            - say: ${victim.name} is ${status}.
            - grant conditions.helpless(granted_by=held) to victim for whole
          asleep:
            - say: ${victim.name} falls asleep.
            - grant conditions.unconscious(granted_by=held) to victim for span
            - emit collapsed(who=victim, span=span or 1 day)
          dazzled:
            - grant conditions.dazzled(granted_by=held) to victim for span
          slowed:
            - grant conditions.slowed(granted_by=held) to victim for whole
          entangled:
            - grant conditions.entangled(granted_by=held) to victim for whole
          confused:
            - grant conditions.confused(granted_by=held) to victim for whole
          frightened:
            - grant conditions.fled(granted_by=held) to victim for span
            - emit moved(who=victim)
          controlled:
            - if: victim != user and is_free(user) and is_free(victim) and takes_last_brain(victim)
              then: grant conditions.enthralled(master=user, granted_by=held) to victim for whole
          disarmed:
            - if: len(in_hand(victim)) > 0
              then: grant conditions.disarmed(item=weapon_to_take(victim), granted_by=held) to victim for whole
          killed:
            - die(victim)
  is_status:
    text: Whether a condition is what people mean by a status.
    origin: ruling
    params: {held: holding of conditions, status: mutation_status}
    value: (status in [stunned, paralyzed] and (held is conditions.helpless or held is conditions.overcome))
      or (status == asleep and held is conditions.unconscious) or (status == dazzled and held is conditions.dazzled)
      or (status == slowed and held is conditions.slowed) or (status == entangled and held is conditions.entangled)
      or (status == frightened and held is conditions.fled) or (status == disarmed and held is conditions.disarmed)
      or (status == confused and (held is conditions.confused or held is conditions.under_illusion))
      or (status == controlled and (held is conditions.enthralled or held is conditions.possessed))
      or (status == irradiated and held is conditions.mutating) or (status == poisoned and
      (held is conditions.dying or (held is conditions.festering and is_poison(held.cause))))
  ailments_of:
    text: The conditions of someone that a mutation would cure.
    origin: ruling
    params: {one: mutations, who: character}
    value: who.conditions where any(is_status(it, status) for status in one.cures)
  renew:
    text: Using a mutation again starts its effect afresh, and does not add to it.
    origin: ruling
    params: {held: holding of mutations, who: character, effect: conditions}
    steps:
      - revoke (who.conditions where it.granted_by == held and it.entry == effect)
  tie_to_fight:
    origin: ruling
    params: {held: holding of mutations, who: character}
    steps:
      - if: ends_with_fight(held)
        then:
          - renew(held, who, conditions.until_fight_ends)
          - grant conditions.until_fight_ends(granted_by=held) to who for 1 hour
  change_figure:
    text: Hit points that are gained for a while are lost first, like stolen ones. Those taken come back afterwards.
    origin: ruling
    params:
      held: holding of mutations
      who: character
      figure: mutation_figure
      shift: int
      span: duration or none
      factor: {type: number, default: 1}
    steps:
      - must_be_a_span(span)
      - let better = shift > 0 or factor > 1
      - say: ${who.name}'s ${figure} ${"improves" if better else "worsens"}${"" if shift == 0 else
          " by ${abs(shift)}"}${"" if factor == 1 else ", times ${factor}"}.
      - if: figure != "hit points"
        then:
          - if: better
            then: grant conditions.boosted(figure=figure, shift=shift, factor=factor, granted_by=held) to who for span
            else: grant conditions.impaired(figure=figure, shift=shift, factor=factor, granted_by=held) to who for span
        else:
          - if: shift > 0
            then: grant conditions.stolen_life(points=shift, granted_by=held) to who for span
            else: sap(who, clamp(-shift, 0, max(0, who.hit_points_left - 1)), span or 1 week)
  favor:
    text: All the good that a mutation does someone.
    origin: ruling
    params:
      held: holding of mutations
      who: character
      span: duration or none
    steps:
      - must_be_a_span(span)
      - let throw = held.heals
      - if: throw != none
        then:
          - mend(who, max(0, held.potency * roll(throw)))
          - say: ${who.name} is healed, and has ${who.hit_points_left} hit points.
      - revoke ailments_of(held, who)
      - if: not is_always_on(held)
        then:
          - revoke (who.conditions where it.granted_by == held and (it is conditions.boosted
            or it is conditions.stolen_life or it is conditions.endowed
            or (it is conditions.impaired and not lowers_foes(held))))
          - let figures = unique(held.raises + ([] if lowers_foes(held) else held.lowers))
          - let thrown = roll(held.by_dice or 0) if len(figures) > 0 else 0
          - for: figure
            in: figures
            do: change_figure(held, who, figure, span=span, factor=factor_of(held, figure),
              shift=held.potency * shift_by(held, figure, thrown))
          - if: held.grants != []
            then:
              - say: ${who.name} has ${held.grants}.
              - grant conditions.endowed(given=held.grants, granted_by=held) to who for span
      - if: has_wards(held) and not wards_always(held)
        then:
          - renew(held, who, conditions.shielded)
          - grant conditions.shielded(ward=held.entry, granted_by=held) to who for span
      - if: held.barrier != none
        then:
          - renew(held, who, conditions.force_wall)
          - wall_in(held, who, span=span or 1 hour)
      - if: held.flies != 0
        then:
          - grant conditions.flying(pace=max(0, held.flies), by_mind=held.kind == mental, granted_by=held) to who
            for (span if is_timed(held) else none)
          - emit moved(who=who)
      - if: held.flies == 0 or is_timed(held)
        then: tie_to_fight(held, who)
  past_wards:
    text: What is left of some damage after a mutation's immunities, resistances and weaknesses.
    origin: ruling
    params:
      ward: mutations
      amount: int
      form: harm_form
      route: harm_route
      protections: {type: bool, default: true}
      weaknesses: {type: bool, default: true}
    gives: int
    steps:
      - let forms = ([form, psychic] if route == mind else [form]) as list of harm_form
      - let left = amount
      - if: weaknesses and any(forms where it in ward.weak_to)
        then: left = 2 * left
      - if: protections and any(forms where it in ward.resists)
        then: left = ceil(left / 2)
      - if: protections and any(forms where it in ward.immune_to)
        then: left = 0
      - if: left != amount
        then:
          - say: ${ward.name} makes that ${left}.
      - return left
  summon_with:
    name: Number summoned
    origin: ruling
    params:
      held: holding of mutations
      span: duration or none
    steps:
      - must_be_a_span(span)
      - let called = held.summons
      - if: called == none
        then: return
      - let who = held.holder
      - for: each
        in: 1..min(20, roll(held.how_many))
        do:
          - let helper = copy(roster[called])
          - helper.position = who.position
          - say: ${helper.name} comes to ${who.name}'s aid.
          - grant conditions.summoned(master=who) to helper for span
          - take_side(helper, who)
  take_side:
    text: Puts a newcomer beside someone in their fight, if they are in one, to act from the next melee turn.
    origin: ruling
    params:
      helper: character
      master: character
    steps:
      - for: battle
        in: every(melee)
        do:
          - if: battle.verdict == none and helper.able and helper not in battle.party + battle.enemies
              and master in battle.party + battle.enemies and not in_melee(helper)
            then:
              - move_to(helper, master.position)
              - if: master in battle.party
                then: battle.party += [helper]
                else: battle.enemies += [helper]
              - face(battle.party, battle.enemies)
