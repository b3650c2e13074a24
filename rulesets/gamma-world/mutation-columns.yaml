# The columns of a mutation, and what a row gets by filling them in. The steps are in mutation-effects.yaml.
types:
  mutation_figure: [physical strength, dexterity, constitution, mental strength, intelligence, charisma, speed, attacks,
    healing, armor class, hit points, to hit, damage, dodging, mental resistance, poison resistance,
    radiation resistance, artifact skill, weapon dice, muscle dice, attack dice, study speed, damage reduction]
  mutation_trait: [night sight, true sight, radiation sight, far sight, short sight, keen hearing, keen smell,
    keen taste, echolocation, mind sense, lie detection, direction sense, alertness, sure footing, stubborn mind,
    fast healing, artifact sense, camouflage, invisibility, glow, numbness, prey scent]
  mutation_status: [stunned, paralyzed, asleep, dazzled, slowed, entangled, frightened, confused, controlled, disarmed,
    poisoned, irradiated, killed]
  mutation_reach: [as usual, friends, foes, everyone]
  mutation_save: [as usual, attack roll, mental attack, constitution, no roll]
  mutation_cue: [when hit, when touched, when badly hurt, when killed, when a friend falls, when a fight starts,
    each turn, each hour, each day]

catalogs:
  mutations:
    held_by: character
    source: Mutations
    fields:
      kind: {type: mutation_kind, default: physical, text: "It picks the chart, and the matrix for its attacks."}
      number: {type: int or none, default: none, text: "Its row of the chart, if it has one."}
      defect: {type: bool, default: false, text: "Whether it is a drawback, whose effects fall on the mutant."}
      outward: {type: bool, default: false, origin: ruling, text: Whether it shows.}
      damage: {type: dice or none, default: none, text: With this the mutation is an attack.}
      range: {type: int, default: 0, text: "In meters, where 0 is touch."}
      armor_class: {type: int, default: 10, text: The mutant's armor class is at least this good.}
      extra_hit_points: {type: int, default: 0, text: For each point of constitution.}
      energy: {type: harm_form, default: other, text: The form of the damage that it does.}

      # What it does to a foe
      drains: {type: bool, default: false, text: "Whether the mutant gains the hit points or scores that foes lose."}
      ongoing: {type: dice or none, default: none, text: Damage in each later turn of the duration.}
      inflicts: {type: list of mutation_status, default: [], text: What its victim is for the duration.}
      status_chance: {type: int, min: 1, max: 100, default: 100, text: The chance in a hundred of its status alone.}
      dose: {type: dice or none, default: none, text: "The intensity of its poison or radiation, from 3 to 18."}
      pushes: {type: int, default: 0, text: "How many meters it throws its victim back. Below 0, it pulls."}
      lowers: {type: list of mutation_figure, default: [], text: "What it makes worse, for a foe or for the mutant."}
      lowered_by: {type: list of int, default: [], text: "By how much, if not as much as it raises."}

      # What it does for the mutant or a friend
      raises: {type: list of mutation_figure, default: [], text: What it makes better.}
      raised_by: {type: list of int, default: [], text: "By how much: one figure for all, or one for each."}
      by_dice: {type: dice or none, default: none, text: Dice for how much it raises or lowers.}
      factor: {type: number, default: 1, text: "What it multiplies by: 2 doubles what it raises, and 1/2 halves."}
      grants: {type: list of mutation_trait, default: [], text: The senses and traits that it gives.}
      immune_to: {type: list of harm_form, default: [], text: The forms of damage that do nothing.}
      resists: {type: list of harm_form, default: [], text: The forms of damage that are halved.}
      weak_to: {type: list of harm_form, default: [], text: The forms of damage that are doubled.}
      heals: {type: dice or none, default: none, text: The hit points that it gives back.}
      cures: {type: list of mutation_status, default: [], text: What it puts an end to.}
      barrier: {type: dice or none, default: none, text: The damage that its force field can take.}
      flies: {type: int, default: 0, text: Meters flown in a melee turn.}
      summons: {type: roster of character or none, default: none, text: Who comes to fight on the mutant's side.}
      how_many: {type: dice, default: 1, text: "How many it summons, up to 20."}

      # On whom, when, for how long and at what price
      area: {type: int, default: 0, text: "A radius in meters: around its target, or with no range around the mutant."}
      sweeps: {type: bool, default: false, text: Whether it takes in all who are within its range.}
      targets: {type: int, default: 1, text: How many within its range it works on at once.}
      affects: {type: mutation_reach, default: as usual, text: Whom it is for. An area of `foes` spares friends.}
      by_touch: {type: bool, default: false, text: Whether it is for someone whom the mutant touches.}
      personal: {type: bool, default: false, text: Whether it is for the mutant alone.}
      save: {type: mutation_save, default: as usual, text: The roll that decides whether it lands.}
      chance: {type: int, default: 100, text: The chance in a hundred that it works at all.}
      reacts_to: {type: mutation_cue or none, default: none, text: "What sets it off, in place of a move."}
      passive: {type: bool, default: false, text: Whether its scores and traits are always on.}
      lasts: {type: duration or none, default: none, text: Its duration.}
      lasts_dice: {type: dice or none, default: none, text: "Its duration, if that is thrown."}
      lasts_unit: {type: duration, default: 1 turn, text: What those dice count.}
      lasting: {type: for_the_fight | for_good or none, default: none, text: A duration that is no length of time.}
      cost: {type: dice or none, default: none, text: The hit points that each use takes from the mutant.}
      recovery: {type: dice or none, default: none, text: For how many turns a use leaves the mutant unable to act.}

      # For mutations with steps of their own
      reach: {type: int, default: 0, text: "In meters, for its own actions. A `range` takes its place."}
      own_damage: {type: dice or none, default: none, text: For its own actions. A `damage` takes its place.}
      own_steps: {type: bool, default: false, shown: false, text: Whether its own steps play these columns.}
      amplifiable: {type: bool, default: false, shown: false, text: Whether it can be doubled though it has no reach.}
      needs_great_mind: {type: bool, default: false, shown: false, text: Whether it takes intelligence 18.}
    effects: [damage, armor_class, extra_hit_points, ongoing, inflicts, dose, pushes, lowers, raises, grants, immune_to,
      resists, weak_to, heals, cures, barrier, flies, summons]
    state:
      potency: {type: int, default: 1, min: 1, shown: false, text: What multiplies its strength and reach just now.}
      as_thrown: {type: int or none, default: none, shown: false, text: What its dice gave as it was gained.}
      answering: {type: bool, default: false, shown: false, text: Whether it is reacting just now.}
    defaults:
      source: Physical Mutations
      requires:
        - if: holder.kind != pure_strain_human
          else: A Pure Strain Human has no mutations.
      actions:
        attack:
          tags: [fight]
          only_if: self.damage != none and (self.own_steps or is_plain_attack(self))
          worth: attack_worth(self.damage, mutation_marks(self))
          params:
            target:
              type: character
              text: At whom?
              from: foes_in_reach(self)
              default: likeliest_mark(self)
          steps:
            - for: hit
              in: hits_with(self, target)
              do: unleash(self, hit.user, [hit.victim], self.damage)
        assail:
          name: Attack
          tags: [fight]
          only_if: is_move(self) and is_aimed(self) and not is_plain_attack(self)
          requires: must_afford_effort(self)
          worth: effort_worth(self, best_victim(self))
          params:
            target: {type: character, text: "At whom?", from: foes_in_reach(self), default: best_victim(self)}
          steps: put_forth(self, target)
        bestow:
          name: Use on someone
          tags: [fight]
          only_if: is_move(self) and is_for_a_friend(self)
          requires: must_afford_effort(self)
          worth: effort_worth(self, neediest_friend(self))
          params:
            target: {type: character, text: "On whom?", from: friends_in_reach(self), default: neediest_friend(self)}
          steps: put_forth(self, target)
        activate:
          name: Use
          tags: [fight]
          only_if: is_move(self) and not is_aimed(self) and not is_for_a_friend(self)
          requires:
            - must_afford_effort(self)
            - if: not harms_others(self) or helps(self) or len(caught_by(self, holder)) > 0
              else: Nobody is near enough to ${holder.name}.
          worth: effort_worth(self, holder)
          steps: put_forth(self, holder)
      triggers:
        - when: gained
          only_if: self.by_dice != none and is_always_on(self)
          steps: self.as_thrown = roll(self.by_dice)
        - when: holder is target of damage
          only_if: self.weak_to != [] or ((self.immune_to != [] or self.resists != []) and wards_always(self))
          if: event.amount > 0
          priority: 8
          steps: event.amount = past_wards(self.entry, event.amount, event.form, event.route, wards_always(self))
        - when: holder is who of injured
          only_if: self.reacts_to == "when hit"
          if: event.cause.route != inside
          steps: set_off(self, event.cause.dealer or holder)
        - when: holder is target of touch
          only_if: self.reacts_to == "when touched"
          steps: set_off(self, event.toucher)
        - when: holder is who of injured
          only_if: self.reacts_to == "when badly hurt"
          if: holder.wounds * 2 >= holder.hit_points
          steps: set_off(self)
        - when: holder is who of collapsed
          only_if: self.reacts_to == "when killed"
          if: not holder.alive
          steps: set_off(self, holder.incoming.dealer)
        - when: collapsed
          only_if: self.reacts_to == "when a friend falls"
          if: event.who in holder.company and event.who not in holder.foes and on_one_side(holder, event.who)
          steps: set_off(self)
        - when: holder is who of joining
          only_if: self.reacts_to == "when a fight starts"
          steps: set_off(self)
        - when: holder is who of turn_begins
          only_if: self.reacts_to == "each turn"
          steps: set_off(self)
        # Outside a fight no turns are played, so what heals in each of them is made up by the hour.
        - every: 1 hour
          only_if: self.reacts_to == "each turn" and self.heals != none and self.cost == none and not harms_others(self)
          if: uses_left(self) == none
          steps: mend(holder, max(0, floor(3.6 * self.chance * (average(self.heals) or 1))))
        - every: 1 hour if self.reacts_to == "each hour" else 1 day
          only_if: self.reacts_to == "each hour" or self.reacts_to == "each day"
          steps: set_off(self)
      # An entry's own list replaces this one, and so repeats the first two.
      modifies:
        - {only_if: self.armor_class != 10 and wards_always(self), field: armor_class, max: self.armor_class}
        - {only_if: self.extra_hit_points != 0, field: hit_points, add: self.extra_hit_points * holder.constitution}
        - {only_if: 'self.immune_to != [] and wards_always(self)', field: immunities, add: self.immune_to}
        - {only_if: 'poison in self.resists and wards_always(self)', field: poison_resistance, add: 3}
        - {only_if: 'radiation in self.resists and wards_always(self)', field: radiation_resistance, add: 3}
        - {only_if: poison in self.weak_to, field: poison_resistance, max: 0}
        - {only_if: radiation in self.weak_to, field: radiation_resistance, add: -3}
        - {only_if: doubles_an_attribute(self) and is_always_on(self), field: attribute_limit, times: 2}
        - only_if: always_changes(self, "physical strength")
          field: physical_strength
          add: shift_of(self, "physical strength")
          times: factor_of(self, "physical strength")
          round: nearest
        - only_if: always_changes(self, "dexterity")
          field: dexterity
          add: shift_of(self, "dexterity")
          times: factor_of(self, "dexterity")
          round: nearest
        - only_if: always_changes(self, "constitution")
          field: constitution
          add: shift_of(self, "constitution")
          times: factor_of(self, "constitution")
          round: nearest
        - only_if: always_changes(self, "mental strength")
          field: mental_strength
          add: shift_of(self, "mental strength")
          times: factor_of(self, "mental strength")
          round: nearest
        - only_if: always_changes(self, "intelligence")
          field: intelligence
          add: shift_of(self, "intelligence")
          times: factor_of(self, "intelligence")
          round: nearest
        - only_if: always_changes(self, "charisma")
          field: charisma
          add: shift_of(self, "charisma")
          times: factor_of(self, "charisma")
          round: nearest
        - only_if: always_changes(self, "speed")
          field: speed
          add: shift_of(self, "speed")
          times: factor_of(self, "speed")
        - only_if: always_changes(self, "attacks")
          field: strikes_per_turn
          add: shift_of(self, "attacks")
          times: factor_of(self, "attacks")
          round: nearest
        - only_if: always_changes(self, "healing")
          field: healing_rate
          add: shift_of(self, "healing")
          times: factor_of(self, "healing")
          round: nearest
        - only_if: always_changes(self, "armor class")
          field: armor_class
          add: -shift_of(self, "armor class")
        - only_if: always_changes(self, "hit points")
          field: hit_points
          add: shift_of(self, "hit points")
        - only_if: always_changes(self, "to hit")
          field: to_hit_bonus
          add: shift_of(self, "to hit")
        - only_if: always_changes(self, "damage")
          field: damage_bonus
          add: shift_of(self, "damage")
        - only_if: always_changes(self, "damage reduction")
          field: damage_reduction
          add: shift_of(self, "damage reduction")
        - only_if: always_changes(self, "dodging")
          field: evasion
          add: shift_of(self, "dodging")
        - only_if: always_changes(self, "mental resistance")
          field: mental_guard
          add: shift_of(self, "mental resistance")
        - only_if: always_changes(self, "poison resistance")
          field: poison_resistance
          add: shift_of(self, "poison resistance")
        - only_if: always_changes(self, "radiation resistance")
          field: radiation_resistance
          add: shift_of(self, "radiation resistance")
        - only_if: always_changes(self, "artifact skill")
          field: artifact_adjustment
          add: -shift_of(self, "artifact skill")
        - only_if: always_changes(self, "weapon dice")
          field: weapon_dice
          add: shift_of(self, "weapon dice") * self.potency
        - only_if: always_changes(self, "muscle dice")
          field: muscle_dice
          add: shift_of(self, "muscle dice") * self.potency
        - only_if: always_changes(self, "attack dice")
          field: combat_dice
          add: shift_of(self, "attack dice") * self.potency
        - only_if: always_changes(self, "study speed")
          field: study_pace
          times: 1 / factor_of(self, "study speed")
        - {only_if: 'always_grants(self, "night sight")', field: sees_in_dark, set: true}
        - {only_if: 'always_grants(self, "true sight")', field: sees_invisible, set: true}
        - {only_if: 'always_grants(self, "radiation sight")', field: sees_radiation, set: true}
        - {only_if: 'always_grants(self, "far sight")', field: sure_sight, set: 3000}
        - {only_if: 'always_grants(self, "far sight")', field: bears_daylight, set: true}
        - {only_if: 'always_grants(self, "short sight")', field: sight_limit, set: 15}
        - {only_if: 'always_grants(self, "keen hearing")', field: sure_hearing, set: 60}
        - {only_if: 'always_grants(self, "keen smell")', field: sure_smell, set: 60}
        - {only_if: 'always_grants(self, "keen taste")', field: tastes_poison, set: true}
        - {only_if: 'always_grants(self, "echolocation")', field: sonar, set: 90 if holder.sure_hearing > 0 else 30}
        - {only_if: 'always_grants(self, "mind sense")', field: mind_sense, set: 30}
        - {only_if: 'always_grants(self, "lie detection")', field: hears_lies, set: true}
        - {only_if: 'always_grants(self, "direction sense")', field: never_lost, set: true}
        - {only_if: 'always_grants(self, "alertness")', field: can_be_surprised, set: false}
        - {only_if: 'always_grants(self, "sure footing")', field: sure_footed, set: true}
        - {only_if: 'always_grants(self, "stubborn mind")', field: mental_saves, min: 2}
        - {only_if: 'always_grants(self, "fast healing")', field: healing_rate, min: 4}
        - {only_if: 'always_grants(self, "artifact sense")', field: knows_simple_artifacts, set: true}
        - {only_if: 'always_grants(self, "camouflage")', field: camouflaged, set: true}
        - {only_if: 'always_grants(self, "invisibility")', field: invisible, set: true}
        - {only_if: 'always_grants(self, "glow")', field: glows, set: true}
        - {only_if: 'always_grants(self, "numbness")', field: numb, set: true}
        - {only_if: 'always_grants(self, "prey scent")', field: draws_carnivores, set: true}

procedures:
  gives_way:
    text: Whether `damage` takes the place of a mutation's own attack.
      In a copy, which is off the charts, it may change just the dice.
    origin: ruling
    params: {one: mutations}
    value: one.damage != none and (one.own_damage == none or (one.number or 50) < 50)
  is_plain_attack:
    text: Whether a mutation's move is one roll to hit one foe, and damage.
    origin: ruling
    params: {one: mutations}
    steps:
      - if: one.own_steps
        then: return gives_way(one)
      - return one.damage != none and not (spreads(one) or helps(one) or has_riders(one) or one.drains
        or one.save != "as usual" or one.chance != 100 or one.reacts_to != none
        or one.cost != none or one.recovery != none or one.affects == friends)
  is_move:
    text: Whether its columns give a mutation something to do in its turn.
    origin: ruling
    params: {one: mutations}
    value: not one.own_steps and one.reacts_to == none and
      (one.damage != none or has_riders(one) or helps(one))
  has_riders:
    text: Whether it does a victim any harm besides damage.
    origin: ruling
    params: {one: mutations}
    value: one.inflicts != [] or one.ongoing != none or one.dose != none or one.pushes != 0 or lowers_foes(one)
  lowers_foes:
    text: Whether what it lowers is a foe's. Otherwise that is the mutant's own drawback.
    origin: ruling
    params: {one: mutations}
    steps:
      - if: one.lowers == [] or one.defect or one.own_steps
        then: return false
      - if: one.affects != "as usual"
        then: return one.affects == foes or one.affects == everyone
      - if: one.passive or one.personal
        then: return one.range > 0 or one.by_touch or spreads(one) or one.reacts_to != none
      - return one.damage != none or one.drains or one.inflicts != [] or (one.raises == [] and one.grants == [])
  harms_itself:
    text: Whether its harm falls on the mutant, as that of a defect does when something sets it off.
    origin: ruling
    params: {one: mutations}
    steps:
      - if: spreads(one) or one.range > 0
        then: return false
      - return one.defect if one.reacts_to != none else
        one.personal and one.damage == none and not one.by_touch and one.affects != foes
  harms_others:
    text: Whether it is an attack of any sort.
    origin: ruling
    params: {one: mutations}
    value: (one.damage != none or has_riders(one)) and not harms_itself(one)
  helps:
    text: Whether using it does the mutant or a friend some good.
    origin: ruling
    params: {one: mutations}
    value: one.heals != none or one.cures != [] or one.barrier != none or one.flies != 0 or one.summons != none
      or (has_wards(one) and not wards_always(one))
      or ((one.raises != [] or one.grants != [] or (one.lowers != [] and not lowers_foes(one)))
      and not is_always_on(one))
  spreads:
    text: Whether it works on several at once.
    origin: ruling
    params: {one: mutations}
    value: one.area > 0 or one.sweeps or one.targets > 1
  surrounds:
    text: Whether it takes in those around the mutant, and so needs no target.
    origin: ruling
    params: {one: mutations}
    value: one.sweeps or (one.area > 0 and one.range == 0)
  is_aimed:
    text: Whether it is used on a foe whom the mutant picks.
    origin: ruling
    params: {one: mutations}
    value: harms_others(one) and not surrounds(one)
  is_for_a_friend:
    text: Whether it is used on a friend whom the mutant picks. Healing is, unless it says otherwise.
    origin: ruling
    params: {one: mutations}
    steps:
      - if: one.damage != none or has_riders(one) or surrounds(one) or one.summons != none
        then: return false
      - if: one.personal and one.affects != friends
        then: return false
      - return one.affects == friends or one.by_touch or one.range > 0 or one.targets > 1
        or one.heals != none or one.cures != []
  is_timed:
    text: Whether it has a duration that comes to an end.
    origin: ruling
    params: {one: mutations}
    value: one.lasts != none or one.lasts_dice != none or one.lasting == for_the_fight
  is_always_on:
    text: Whether the mutant has its scores and traits all the time, as it does if they have no duration.
    origin: ruling
    params: {one: mutations}
    value: one.reacts_to == none and (one.passive or not is_timed(one))
  has_wards:
    text: Whether it is armor, or keeps off some form of damage.
    origin: ruling
    params: {one: mutations}
    value: one.immune_to != [] or one.resists != [] or one.armor_class != 10
  wards_always:
    text: Whether it does that all the time. The duration of an attack is its victim's.
    origin: ruling
    params: {one: mutations}
    value: one.passive or not is_timed(one) or harms_others(one) or one.own_steps
  always_changes:
    text: Whether it raises or lowers one of the mutant's figures all the time.
    origin: ruling
    params: {one: mutations, figure: mutation_figure}
    value: (figure in one.raises or (figure in one.lowers and not lowers_foes(one))) and is_always_on(one)
  always_grants:
    text: Whether it gives the mutant a trait all the time.
    origin: ruling
    params: {one: mutations, given: mutation_trait}
    value: given in one.grants and is_always_on(one)
  doubles_an_attribute:
    text: Whether it lifts the limit of 18, as Will Force does.
    origin: ruling
    params: {one: mutations}
    value: one.factor != 1 and one.raised_by == [] and
      ("physical strength" in one.raises or "dexterity" in one.raises or "intelligence" in one.raises)
  amounts_of:
    text: The figures that say how much it raises, or lowers. Its dice and its factor are for the side that has none.
    origin: ruling
    params: {one: mutations, better: bool}
    gives: list of int
    value: one.raised_by if better or (one.lowered_by == [] and one.by_dice == none and one.factor == 1)
      else one.lowered_by
  shift_by:
    text: What a mutation adds to a figure, where more is better. If nothing says how much, that is 1.
    origin: ruling
    params:
      one: mutations
      figure: mutation_figure
      thrown: {type: int, default: 0, text: What its dice gave.}
      better: {type: bool, default: figure in one.raises}
    gives: int
    steps:
      - let figures = one.raises if better else one.lowers
      - let amounts = amounts_of(one, better)
      - let amount = (thrown if one.by_dice != none else 1 if one.factor == 1 else 0) if len(amounts) == 0
        else amounts[0] if len(amounts) == 1
        else first(amounts[place] for place in 0..min(len(amounts), len(figures)) - 1 if figures[place] == figure)
        or amounts[-1]
      # People write a better armor class as +2 or as -2.
      - return -abs(amount) if not better else abs(amount) if figure == "armor class" else amount
  shift_of:
    text: The same for a mutation that is always on. One that is held in the roster has its dice's average.
    origin: ruling
    params: {held: holding of mutations, figure: mutation_figure}
    gives: int
    steps:
      - let throw = held.by_dice
      - return shift_by(held, figure, 0 if throw == none else held.as_thrown or floor(average(throw) or 1))
  factor_of:
    text: What it multiplies a figure by. What is raised grows and what is lowered shrinks, however that is written.
    origin: ruling
    params:
      one: mutations
      figure: mutation_figure
      better: {type: bool, default: figure in one.raises}
    gives: number
    steps:
      - let larger = 1 if one.factor <= 0 or amounts_of(one, better) != [] else max(one.factor, 1 / one.factor)
      - return larger if better else 1 / larger
