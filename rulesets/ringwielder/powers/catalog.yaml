options:
  advanced_for_all:
    name: Advanced limits at every level
    default: false
    source: Section 52
    text: The advanced limits of powers bind every level, and not only level 4 and up.

types:
  beneficiary: oneself | one_friend | every_friend
  currency: [WP, RI, PI, ST, SP, AC, IV, IN, hit_points, gold_pieces]
  provocation: being_hit | landing_a_hit | felling_a_foe | being_felled | a_friend_felled | a_foe_felled | a_fight_starting
  circumstance: badly_hurt | hurt_at_all | unhurt | outnumbered

catalogs:
  powers:
    held_by: creature
    source: Section 52
    fields:
      number: {type: int, unique: true, text: Its place among the powers that are rolled.}
      doubles: {type: bool, default: true, text: Whether Double Power works on it.}
      mental: {type: bool, default: false, text: Whether Double Brain doubles it.}
      damage: {type: dice or none, default: none, resets: [book_damage], text: "What it does to a foe, which is never worked out from an ability."}
      form: {type: form, default: energy, text: What its damage or other harm is made of.}
      can_kill: {type: bool, default: true, text: 'If false, it only ever knocks out.'}
      chance: {type: int, default: 100, text: 'How often it works, in percent.'}
      raises: {type: ability or none, default: none, text: The ability that it raises.}
      by: {type: int, default: 0, text: How far it raises or lowers an ability.}
      times: {type: int, default: 1, text: What it multiplies that ability by.}
      lasts: {type: duration, default: 5 minutes, resets: [time_throw], text: How long its effect lasts.}
      perfects: {type: ability or none, default: none, text: The ability that it brings to 20 for good.}
      first_choice: {type: bool, default: true, text: Whether a new character may choose it.}
      may_reject: {type: bool, default: false, text: Whether a player may turn it down.}
      price: {type: int, default: 0, text: The gold that it costs to learn after creation.}
      rival: {type: powers or none, default: none, text: A power that cannot be held along with it.}
      needs_use_of: {type: will | limbs | legs | head, default: will, text: 'What its user must have the use of. Wings count as limbs, and eyes as the head.'}
      # Harm
      damage_per_turn: {type: dice or none, default: none, text: What it does to a foe in each turn that it lasts.}
      drains: {type: bool, default: false, text: Whether its user gains the points that the foe loses.}
      drains_half: {type: bool, default: false, text: Whether its user gains half of them.}
      kills: {type: int, default: 0, min: 0, max: 100, text: 'How often it kills a living foe outright, in percent.'}
      overcomes: {type: dice or none, default: none, text: 'How many points of foes it knocks out, or gives its status to. Each is taken whole or not at all.'}
      measured_in: {type: ability or none, default: none, text: 'The ability that those points are counted in, if not the one that the fight is on.'}
      per_level: {type: int, default: 0, min: 0, text: 'What each level over the first adds to the damage, the healing or the points overcome.'}
      inflicts: {type: statuses or none, default: none, text: 'The status that it gives: a bad one to a foe, or a good one to its user or a friend.'}
      status_chance: {type: int, default: 100, min: 1, max: 100, text: 'How often its lasting harm follows, in percent. The damage lands anyway.'}
      weakens: {type: ability or none, default: none, text: The ability of a foe that it lowers.}
      weakens_by: {type: dice or none, default: none, text: 'How far it lowers that ability, if not as far as "by" says.'}
      by_half: {type: bool, default: false, text: Whether it lowers that ability by half.}
      also_weakens: {type: list of ability, default: [], text: Other abilities that it lowers in the same way.}
      needs_accuracy: {type: bool, default: false, text: Whether its user must throw under Accuracy to hit.}
      save: {type: ability or none, default: none, text: The ability that a foe throws under on a d20 to resist.}
      save_modifier: {type: int, default: 0, text: 'What is added to that ability for the save, so -2 makes it harder.'}
      if_saved: {type: half_damage | no_damage | no_harm or none, default: none, text: 'What a save does to the damage. If empty, it stops the damage only of a power that does no other harm. The last two play alike, but no_harm is never queried.'}
      area: {type: bool, default: false, text: 'Whether it takes every foe at once, or every friend if it does no harm.'}
      foes_hit: {type: int, default: 1, min: 1, max: 20, text: How many foes it takes.}
      works_on: {type: list of creature_kind, default: [], text: The only kinds of foe that it harms.}
      bane: {type: list of creature_kind, default: [], text: 'The kinds that take double damage, or the only ones that take its extra or multiplied damage.'}
      # Help
      heals: {type: dice or none, default: none, text: 'The points that it gives back, first wounds and then lasting damage.'}
      heals_per_turn: {type: dice or none, default: none, text: The wounds that it closes in each turn that it lasts.}
      cures: {type: list of statuses, default: [], text: The statuses that it ends.}
      revives: {type: bool, default: false, text: 'Whether it brings back a dead or unconscious friend, with the points that it heals or else 1.'}
      also_raises: {type: ability or none, default: none, text: A second ability that it raises as far.}
      also_by: {type: int, default: 0, min: 0, text: 'How far it raises the second ability, if that differs.'}
      more_raises: {type: list of ability, default: [], text: Further abilities that it raises as far as the first.}
      by_throw: {type: dice or none, default: none, text: Dice that are added to "by".}
      both_at_once: {type: bool, default: false, text: 'Whether a power that only does damage and raises an ability does both in one use.'}
      immunity: {type: list of form, default: [], text: The forms of attack that it keeps out.}
      resistance: {type: list of form, default: [], text: The forms of attack that it halves.}
      wards_off: {type: list of statuses, default: [], text: The statuses that it keeps off.}
      dodges: {type: int, default: 0, min: 0, max: 100, text: 'How often an attack misses, in percent.'}
      thorns: {type: dice or none, default: none, text: What it does to whoever wounds the one who has it.}
      armor: {type: int, default: 0, min: 0, text: The points that it takes off each blow.}
      absorbs: {type: dice or none, default: none, text: The points in all that its shield keeps out.}
      extra_damage: {type: dice or none, default: none, text: What it adds to each blow of the ring or of a weapon.}
      damage_times: {type: int, default: 1, min: 1, text: What it multiplies each such blow by.}
      extra_moves: {type: int, default: 0, min: 0, max: 5, text: How many more attacks or other moves it gives in each turn.}
      summons: {type: roster of creature or none, default: none, text: The ready-made creature that it calls to fight on its user's side.}
      how_many: {type: dice, default: 1, text: How many it summons.}
      escapes: {type: bool, default: false, text: Whether it takes its user out of a fight.}
      helps: {type: beneficiary or none, default: none, text: 'Whom it helps. If empty, its user, though a power that heals or cures and does no harm may go to a friend.'}
      for_anyone: {type: bool, default: false, text: 'Whether it may be used on any one creature, so that its help, or its harm, can go to a friend.'}
      meant_to: {type: do_harm | give_help or none, default: none, shown: false, text: 'What its row says that it is for. Only checks read this.'}
      # When, for how long, and at what cost
      passive: {type: bool, default: false, text: 'Whether its raise, defences, extra damage and healing in each turn are always on.'}
      only_when: {type: circumstance or none, default: none, text: 'What must be so of its user, for it to be used or to be on. Badly hurt is under half points.'}
      reacts_to: {type: provocation or none, default: none, text: What sets it off. It then takes no turn.}
      melee_only: {type: bool, default: false, text: 'Whether its trigger or thorns answer only a blow of the body or a hand weapon.'}
      instant: {type: bool, default: false, shown: false, text: 'Whether its row says that it is over at once. Only checks read this.'}
      time_throw: {type: dice or none, default: none, text: 'Dice that multiply "lasts", so 1d6 and 1 minute are 1d6 minutes.'}
      lasts_out: {type: the_fight | the_sequence or none, default: none, text: 'What it lasts to the end of, in place of "lasts".'}
      daily: {type: bool, default: false, text: 'Whether its uses also come back when a sequence ends, as those of one day do.'}
      toll: {type: dice or none, default: none, text: What each use costs.}
      paid_in: {type: currency or none, default: none, text: 'What that is paid in. Points of an ability are gone for the sequence, and hit points are wounds.'}
      own_action: {type: to_harm | to_help or none, default: none, text: 'Which of the usual actions it goes without, since an action of its own reads the columns.'}
      # Stored packs call `attack` on any power that they gave damage to, even one with an action of its own.
      book_damage: {type: bool, default: false, shown: false, text: Whether its damage is only for its own action. If not it has a plain attack too.}
    effects: [damage, damage_per_turn, kills, overcomes, inflicts, weakens, heals, heals_per_turn, cures, raises, perfects,
      immunity, resistance, armor, absorbs, extra_damage, summons, escapes, revives, wards_off, dodges, thorns, bane, damage_times, extra_moves]
    state:
      effect: {type: int, default: 1, min: 1, text: What its figures are multiplied by. Double Brain and Double Power make it 2.}
      unperfected: {type: int, default: 0, shown: false, text: What the ability that it perfects was without it.}

    # What the columns give a power. Whichever action it gets does all that its row says, but see `raises_apart` and `own_action`.
    defaults:
      uses: once per sequence
      actions:
        attack:
          tags: [fight]
          only_if: self.damage != none and not self.book_damage and self.reacts_to == none and not self.area
          requires: must_be_able_to_use(self)
          worth: attack_worth(self)
          params:
            target: {type: creature, text: "Against whom?", from: may_aim_at(self)}
          steps:
            - let targets = one_or_more(self, target)
            - if: not works(self)
              then: return false
            - let points = roll(self.damage)
            - if: self.own_action == none
              then: return assail(self, targets, points)
            - for: each  # The rest of the row is for its own action.
              in: targets
              do: damage_foe(self, each, points)
            - return true
        beset:
          name: attack
          tags: [fight]
          only_if: self.damage == none and is_aimed_at_foes(self.entry) and not self.area
          requires: must_be_able_to_use(self)
          worth: attack_worth(self)
          params:
            target: {type: creature, text: "Against whom?", from: may_aim_at(self)}
          steps:
            - let targets = one_or_more(self, target)
            - return works(self) and assail(self, targets)
        sweep:
          name: attack
          tags: [fight]
          only_if: is_aimed_at_foes(self.entry) and self.area
          requires:
            - must_be_able_to_use(self)
            - if: len(open_to(self)) > 0
              else: There is no foe for ${self.name} to harm.
          worth: attack_worth(self)
          params:
            targets: {type: list of creature, text: "Who is caught in it?", default: open_to(self)}
          steps:
            - return works(self) and assail(self, targets, roll(self.damage or 0))
        boost:
          tags: [fight, warm_up]
          only_if: self.raises != none and not self.passive and self.reacts_to == none
            and (self.damage != none or self.own_action == to_harm or not is_harmful(self.entry))
          requires: must_be_able_to_use(self)
          worth: 8 if self.raises == holder.fighting_on and holder[holder.fighting_on] < 20 else help_worth(self)
          steps:
            - if: self.own_action != to_help
              then: return lend_aid(self)
            - let worked = works(self)
            - if: worked
              then: raise_for_a_time(self, self.raises)
            - return worked
        invoke:
          name: use
          tags: [fight, explore, warm_up]
          only_if: self.own_action != to_help and self.raises == none and not self.passive and self.reacts_to == none
            and is_helpful(self.entry) and not is_harmful(self.entry)
          requires:
            - must_be_able_to_use(self)
            - if: not (self.escapes and is_cornered(holder))
              else: ${holder.name} cannot get out of this fight.
            - if: not self.revives or len(fallen_friends(holder)) > 0
              else: No friend of ${holder.name} has fallen.
          worth: help_worth(self)
          steps:
            - return lend_aid(self)
        react:
          only_if: self.reacts_to != none and self.reacts_to != a_fight_starting and (is_harmful(self.entry) or is_helpful(self.entry))
            and not (self.reacts_to == being_hit and is_a_defence(self.entry))
          when: wounded
          if: is_provoked(self, event.source, event.target) and is_near_enough(self.entry, event.form, event.dealt_with)
          requires: must_be_able_to_use(self)
          steps:
            - respond(self, event.source, event.target)
        parry:
          only_if: self.reacts_to == being_hit and is_a_defence(self.entry)
          when: blow
          if: event.target == holder and can_soften(self, event) and is_near_enough(self.entry, event.form, event.power)
          priority: 12
          requires: must_be_able_to_use(self)
          steps:
            - event.amount = ward_off(self, event)
        open_the_fight:
          name: use
          only_if: self.reacts_to == a_fight_starting and (is_harmful(self.entry) or is_helpful(self.entry))
          when: lined_up
          if: event.conflict == holder.conflict and not event.conflict.over
          requires: must_be_able_to_use(self)
          steps:
            - respond(self, none, holder)
      modifies:
        - only_if: is_always_on(self.entry) and self.raises != none
          field: ${self.raises}
          <<: &steady_raise {add: self.by, times: self.times, if: is_in_force(self)}
        - only_if: is_always_on(self.entry) and self.raises != none and self.also_raises != none
          field: ${self.also_raises}
          <<: *steady_raise
          add: self.by if self.also_by == 0 else self.also_by
        - {only_if: WP in self.more_raises and is_always_on(self.entry), field: WP, <<: *steady_raise}
        - {only_if: RI in self.more_raises and is_always_on(self.entry), field: RI, <<: *steady_raise}
        - {only_if: PI in self.more_raises and is_always_on(self.entry), field: PI, <<: *steady_raise}
        - {only_if: ST in self.more_raises and is_always_on(self.entry), field: ST, <<: *steady_raise}
        - {only_if: SP in self.more_raises and is_always_on(self.entry), field: SP, <<: *steady_raise}
        - {only_if: AC in self.more_raises and is_always_on(self.entry), field: AC, <<: *steady_raise}
        - {only_if: IV in self.more_raises and is_always_on(self.entry), field: IV, <<: *steady_raise}
        - {only_if: IN in self.more_raises and is_always_on(self.entry), field: IN, <<: *steady_raise}
        - only_if: is_always_on(self.entry) and self.weakens != none and backfires(self.entry)
          field: ${self.weakens}
          add: -abs(self.by if self.weakens_by == none else floor(average(self.weakens_by) or 0))
          if: is_in_force(self)
        - only_if: (is_always_on(self.entry) and adds_to_blows(self.entry)) or self.reacts_to in [landing_a_hit, felling_a_foe]
          field: strikes_apart
          set: true
      triggers:
        - only_if: self.toll != none
          when: using
          if: event.action.holding == self and not event.cancelled and follow_up not in event.action.tags
          priority: -1
          steps:
            - pay_for_use(self)
        - only_if: self.daily
          when: ended sequence
          steps:
            - refund 1000 of self
        - only_if: is_always_on(self.entry) and is_a_defence(self.entry)
          when: holder is target of blow
          if: softened(self.entry, event) < event.amount and is_in_force(self)
          priority: 20
          steps:
            - if: works(self)
              then: event.amount = softened(self.entry, event)
        - only_if: is_always_on(self.entry) and self.dodges > 0
          when: holder is target of blow
          if: is_in_force(self)
          priority: 25
          steps:
            - if: works(self) and evades(self.entry, event)
              then: event.amount = 0
        - only_if: is_always_on(self.entry) and self.thorns != none
          when: holder is target of wounded
          if: is_in_force(self) and is_near_enough(self.entry, event.form, event.dealt_with)
          steps:
            - if: works(self)
              then: hurt_attacker(self.entry, holder, event.source)
        - only_if: is_always_on(self.entry) and self.extra_moves > 0
          when: side_acted
          if: holder in event.side and is_in_force(self)
          steps:
            - if: works(self)
              then: move_again(holder, self.extra_moves)
        - only_if: is_always_on(self.entry) and len(self.wards_off) > 0
          when: any gained
          if: event.sheet == holder
          steps:
            - shake_off(holder)
        - only_if: is_always_on(self.entry) and adds_to_blows(self.entry)
          when: holder is source of blow
          if: event.thrown != none and event.amount > 0 and is_in_force(self)
          priority: 30
          steps:
            - if: works(self)
              then: event.amount = sharpened(self.entry, event.target, event.amount)
        - only_if: is_always_on(self.entry) and self.heals_per_turn != none
          when: holder is target of wounded
          if: not holder.has(statuses.regenerating)
          steps:
            - grant statuses.regenerating(throw=self.heals_per_turn, until_whole=true, only_when=self.only_when) to holder
        - only_if: self.perfects != none
          when: gained
          steps:
            - self.unperfected = base(holder[self.perfects])
            - holder[self.perfects] = 20
        - only_if: self.perfects != none
          when: ended sequence
          steps:
            - restore(holder, self.perfects)
            - holder[self.perfects] = 20
        - only_if: self.perfects != none
          when: lost
          source: Section 48
          if: self.unperfected > 0
          steps:
            - unperfect(holder, self.perfects, self.unperfected)
        - only_if: self.perfects != none
          when: trading
          text: A trade that the old score could have paid for counts as made before the power.
          source: Section 28
          if: event.hero == holder and event.donor == self.perfects and self.unperfected - event.points >= 10
          steps:
            - event.hero[event.donor] = 20
