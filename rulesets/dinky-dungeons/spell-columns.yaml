# What a row of spells can say, and the actions that it gets for it. The steps are in casting.yaml.
types:
  aiming: friend | foe | friends | foes | everyone
  stretch: fight | adventure
  ailment: [fire, cold, lightning, acid, poison, blows, magic, charm, fear, sleep, paralysis, confusion, illusion,
            blindness, silence, slowness]
  element: fire | cold | lightning | acid | poison
  rating: [physical, mental, physical_defense, mental_defense, initiative, move, attack_bonus, damage_bonus,
           damage_reduction, thorns]

catalogs:
  spells:
    text: >-
      A new spell needs only its columns: who can learn it, its cost, and what it does. One that is cast at foes
      gives its helpful parts to the caster. What lasts, and has no duration, is paid for by the round.
    source: Magic System
    held_by: creature
    fields:
      wizard: {type: bool, default: false, text: Wizards can learn it.}
      bard: {type: bool, default: false, text: Bards can learn it.}
      cost: {type: int, default: 1, text: "Spell points for one use, or for each round if it has no duration."}
      damage: {type: dice or none, default: none, text: The bonus roll of a spell that is thrown at a foe.}
      status: {type: statuses or none, default: none, resets: [book_status], text: What it gives its target for some rounds.}
      status_chance: {type: int, min: 1, max: 100, default: 100, text: The percent chance of its status alone.}
      hostile: {type: bool, default: false, text: "Its status is for foes, and so needs an attack roll."}
      allows_save: {type: bool, default: true, text: A foe who gets saving throws may make one.}
      blood_cost: {type: int, min: 0, default: 0, text: Physical that the caster loses with each casting.}
      chance: {type: int, min: 0, max: 100, default: 100, text: "The percent of castings that work. All are paid for."}
      backfires: {type: dice or none, default: none, text: Damage to the caster when its chance fails.}
      aimed_at: {type: aiming or none, default: none, text: "One or all. Empty goes by what the spell does."}
      target_count: {type: int, min: 1, default: 1, text: The most targets that the caster picks.}
      max_range: {type: int or none, min: 0, default: none, text: "Hexes. 0 is self, and empty is sight."}
      area: {type: int, min: 0, default: 0, text: "A radius in hexes, around the target."}
      needs_roll: {type: bool, default: true, text: It must hit a foe on the combat chart. An area never has to.}
      damage_type: {type: element or none, default: none, text: What its damage counts as for immunity and resistance.}
      wounds: {type: attribute, default: physical, text: The attribute that its damage comes off.}
      drains: {type: bool, default: false, text: The caster recovers what it takes.}
      saps: {type: dice or none, default: none, text: Spell points that a foe loses.}
      pushes: {type: int, min: 0, default: 0, text: Hexes that a foe is driven away from the caster.}
      slays: {type: int, min: 0, default: 0, text: It kills a foe who is left with this much Physical or less.}
      ongoing: {type: dice or none, default: none, text: Damage at the end of each round that it lasts.}
      heals: {type: dice or none, default: none, text: "Points recovered, up to the full score."}
      regenerates: {type: dice or none, default: none, text: Points recovered in each round that it lasts.}
      restores: {type: attribute, default: physical, text: The attribute that it heals.}
      cures: {type: list of ailment, default: [], text: "The statuses, ongoing damage or magic that it ends."}
      raises: {type: list of rating, default: [], text: What goes up while it lasts.}
      lowers: {type: list of rating, default: [], text: What goes down while it lasts.}
      changes_by: {name: By, type: dice, default: 1, text: How far it raises or lowers.}
      lowered_by: {type: dice or none, default: none, text: "How far it lowers, if not as far as it raises."}
      immune_to: {type: list of ailment, default: [], text: What does nothing to its target while it lasts.}
      resists: {type: list of ailment, default: [], text: What does half damage to its target while it lasts.}
      summons: {type: roster of creature or none, default: none, text: Who comes to fight for the caster.}
      summons_count: {type: dice, default: 1, text: "How many come, up to 12."}
      lasts: {type: dice or none, default: none, text: Its duration in rounds. A round is a minute.}
      lasts_through: {type: stretch or none, default: none, text: It lasts until the fight or the adventure ends.}
      passive: {type: bool, default: false, text: "It is never cast, but always raises, protects or regenerates."}
      reacts_to: {type: provocation or none, default: none, text: "It is cast only then, and takes no turn."}
      scripted: {type: bool, default: false, shown: false, text: Steps of its own say how it is cast.}
      # Stored packs call `enchant` on any spell that they gave a status to, even one with steps of its own.
      book_status: {type: bool, default: false, shown: false, text: Whether its status is only for its own steps.}
    effects: [damage, saps, status, ongoing, heals, regenerates, cures, raises, lowers, immune_to, resists, summons,
              pushes, slays]
    defaults:
      requires:
        - if: holder.casts_spells
          else: ${holder.name} cannot cast spells.
        - if: self.wizard if holder.class == classes.wizard else self.bard
          else: ${self.name} is not a ${holder.class.name}'s spell.
      actions:
        hurl:
          tags: [attack]
          only_if: self.damage != none and not self.passive and self.reacts_to == none and self.max_range != 0 and
            (self.area > 0 or self.aimed_at not in [friends, foes, everyone])
          requires: must_be_castable(self)
          worth: 3 + (average(self.damage) or 7) if self.area == 0 and self.aimed_at != friend
            else worth_of_casting(self)
          params:
            target:
              type: creature
              text: At whom?
              from: open_to(self)
              default: likeliest_target(self)
          reach: hexes_for_casting(self)
          steps:
            - if: comes_off(self)
              then: work_spell(self, target)
        enchant:
          tags: [attack]
          only_if: self.status != none and not self.passive and self.reacts_to == none and
            (not self.book_status or self.hostile if self.scripted else not is_timed(self))
          requires: must_be_castable(self)
          worth: 0
          params:
            target:
              type: creature
              text: On whom?
              from: open_to(self, by_the_round=true)
              default: likeliest_target(self, by_the_round=true)
            rounds: {type: int, text: "For how many rounds?", default: 1}
          reach: hexes_for_casting(self)
          steps:
            - if: comes_off(self, rounds)
              then: work_spell(self, target, rounds)
        invoke:
          name: Cast at a target
          tags: [attack]
          only_if: self.damage == none and not self.scripted and not self.passive and self.reacts_to == none and
            self.max_range != 0 and (self.area > 0 or self.aimed_at not in [friends, foes, everyone]) and
            (self.summons == none or self.aimed_at != none) and
            (is_timed(self) if self.status != none else does_anything(self))
          requires: must_be_castable(self)
          worth: worth_of_casting(self)
          params:
            target:
              type: creature
              text: On whom?
              from: open_to(self, is_paid_by_the_round(self.entry))
              default: likeliest_target(self, is_paid_by_the_round(self.entry))
          reach: hexes_for_casting(self)
          steps: cast_at(self, target)
        unleash:
          name: Cast
          tags: [attack]
          only_if: not self.scripted and not self.passive and self.reacts_to == none and
            (self.max_range == 0 or (self.area == 0 and self.aimed_at in [friends, foes, everyone]) or
            (self.summons != none and self.aimed_at == none and self.damage == none)) and
            (self.damage != none or (is_timed(self) if self.status != none else does_anything(self)))
          requires:
            - must_be_castable(self)
            - if: len(open_to(self, is_paid_by_the_round(self.entry))) > 0
              else: No foe is in range of ${self.name}.
          worth: worth_of_casting(self)
          steps: cast_at(self, likeliest_target(self, is_paid_by_the_round(self.entry)))
        retort:
          name: Cast in answer
          only_if: self.reacts_to != none and not self.scripted and does_anything(self) and not softens_a_blow(self)
          when: provoked
          if: event.how == self.reacts_to and len(answerable(self, event.how, event.whom, event.culprit)) > 0
          requires: must_be_castable(self)
          steps:
            - cast_at(self, weakest(answerable(self, event.how, event.whom, event.culprit)))
            - event.answered = true
        soften:
          name: Cast to soften the blow
          only_if: softens_a_blow(self)
          when: damage_coming
          if: event.whom == holder and event.points > 0
          requires: must_be_castable(self)
          steps:
            - if: comes_off(self)
              then:
                - let saved = clamp(roll(self.changes_by), 0, event.points)
                - event.points -= saved
                - say: ${self.name} takes ${saved} off the damage.
      triggers:
        - only_if: is_always_on(self) and self.regenerates != none
          when: started turn
          steps:
            - knit(holder, self.regenerates, self.restores)
      modifies:
        - {only_if: 'is_always_on(self) and self.immune_to != []', field: immune_to, add: self.immune_to}
        - {only_if: 'is_always_on(self) and self.resists != []', field: resists, add: self.resists}
        - {only_if: 'always_raises(self, physical)', field: physical, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, physical)', field: full_physical, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, mental)', field: mental, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, mental)', field: full_mental, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, physical_defense)', field: physical_defense, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, mental_defense)', field: mental_defense, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, initiative)', field: initiative, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, move)', field: move, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, attack_bonus)', field: attack_bonus, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, damage_bonus)', field: damage_bonus, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, damage_reduction)', field: damage_reduction, add: steady_bonus(self.entry)}
        - {only_if: 'always_raises(self, thorns)', field: thorns, add: steady_bonus(self.entry)}
