# Says back what a power's columns will do.
catalogs:
  powers:
    summary:
      - if: self.reacts_to != none and (is_harmful(self) or is_helpful(self))
        say: Is set off when ${occasions(self.reacts_to)}, and takes no turn.
      - if: self.passive and self.reacts_to == none and is_helpful(self)
        say: ${"Its good effects do not play, since nothing for a friend is" if not is_always_on(self)
          else "Its good effects are" if is_harmful(self) else "Is"} always on.
      - if: self.only_when != none
        say: ${"But it counts" if is_always_on(self) else "Can be used"} only while its user ${
          "has lost over half of the fighting ability" if self.only_when == badly_hurt else "is wounded" if self.only_when == hurt_at_all else "is ${self.only_when}"}.
      - if: is_harmful(self) and self.own_action != to_harm
        say: Takes ${"every foe, or those whom its user names" if self.area else "up to ${self.foes_hit} foes" if self.foes_hit > 1
          else "the attacker" if self.reacts_to in [being_hit, being_felled, a_friend_felled] else "one foe, or a friend" if self.for_anyone else "one foe"}${
          ", on a throw under Accuracy" if self.needs_accuracy else ""}.
      - if: len(self.works_on) > 0
        say: 'Harms only these kinds: ${self.works_on}.'
      - if: self.damage != none
        say: Does ${self.damage} ${self.form} damage${"" if self.can_kill else ", and never kills"}.
      - if: len(self.bane) > 0 and self.damage != none
        say: 'Does ${harder_by(self)} to these kinds: ${self.bane}.'
      - if: self.overcomes != none
        say: Overcomes ${self.overcomes} points of ${ability_name(self.measured_in) if self.measured_in != none else "fighting ability"},
          in whole targets.
      - if: self.kills > 0
        say: Kills the living outright${" ${self.kills}% of the time" if self.kills < 100 else ""}.
      - if: self.damage_per_turn != none or (self.inflicts != none and self.inflicts.saps != none)
        say: Does ${self.damage_per_turn or 1} damage in each turn, for ${time_told(self)}.
      - if: self.inflicts != none and can_be_inflicted(self.inflicts)
        say: Gives ${"its user " if backfires(self) else ""}the status "${self.inflicts.name}" for ${time_told(self)}.
      - if: self.inflicts != none and self.overcomes == none and self.inflicts in [statuses.paralyzed, statuses.asleep, statuses.webbed, statuses.afraid]
        say: For a minute or less that costs its victim turns, and for longer it is a defeat.
      - if: self.damage == none and is_harmful(self) and self.own_action == none and comes_by(self) != energy
        say: An immunity to ${comes_by(self)} keeps it out.
      - if: self.inflicts == statuses.asleep
        say: A wound wakes the sleeper.
      - if: self.inflicts == statuses.afraid
        say: The victim cowers where it is. A fear that is a defeat ends if its user attacks the victim.
      - if: self.inflicts == statuses.befriended
        say: The victim leaves the fight, and is a friend no longer if its user attacks it.
      - if: self.inflicts == statuses.slowed
        say: That halves Speed.
      - if: self.inflicts != none and self.inflicts in [statuses.floored, statuses.pinned, statuses.feeble, statuses.vulnerable,
          statuses.dazed, statuses.in_darkness]
        say: 'That means: ${self.inflicts.text}'
      - if: self.weakens != none
        say: Lowers ${"its user's" if backfires(self) else "a foe's"} ${abilities_told([self.weakens] + self.also_weakens)} by ${"half" if self.by_half else
          "${abs(self.by)}" if self.weakens_by == none and self.by_throw == none else "${self.weakens_by or self.by_throw}"}${
          how_long(self) if backfires(self) else ", for ${time_told(self)}"}.
      - if: self.status_chance < 100 and has_lasting_harm(self)
        say: ${"The status" if self.inflicts != none and self.weakens == none and self.damage_per_turn == none else "The lasting harm"}
          follows ${self.status_chance}% of the time.
      - if: (self.drains or self.drains_half) and (self.damage != none or self.weakens != none)
        say: Its user gains ${"half of " if self.drains_half else ""}what the foe loses.
      - if: self.save != none and is_harmful(self)
        say: A d20 under ${ability_name(self.save)}${"" if self.save_modifier == 0 else " ${'-' if self.save_modifier < 0 else '+'} ${abs(self.save_modifier)}"}
          resists it${"" if self.damage == none else ", and halves the damage" if self.if_saved == half_damage
          else ", though not the damage" if self.if_saved == none and (has_lasting_harm(self) or self.kills > 0) else ", damage and all"}.
      - if: self.save != none and self.if_saved == no_damage and self.damage != none and (has_lasting_harm(self) or self.kills > 0)
        say: For damage that lands even so, leave "negates" out of the save.
      - if: is_helpful(self) and self.own_action == none and not (self.passive and self.reacts_to == none)
          and (self.summons == none or self.helps != none or self.heals != none or self.raises != none)
        say: Helps ${"its user and every friend" if helps_whom(self) == every_friend else "the friend who falls" if rescues(self)
          else "its user or a friend" if helps_whom(self) == one_friend else "its user"}.
      - if: self.revives
        say: Brings back one who is dead, unconscious or at 0 points, with ${self.heals or 1} of the fighting ability. What a death has cost stays lost.
      - if: self.heals != none and not self.revives
        say: Heals ${self.heals} points.
      - if: self.per_level > 0
        say: Each level over the first adds ${self.per_level} points.
      - if: self.heals_per_turn != none
        say: Heals ${self.heals_per_turn} in each turn${how_long(self)}.
      - if: len(self.cures) > 0
        say: 'Cures: ${(cured.name for cured in self.cures)}.'
      - if: self.raises != none
        say: ${"Raises" if self.times == 1 else "Multiplies"} ${
          abilities_told([self.raises, (self.also_raises if self.also_by == 0 else none) or self.raises] + self.more_raises)} by ${
          "${self.times}${' and adds ${self.by}' if self.by != 0 else ''}" if self.times != 1 else "${self.by}" if self.by_throw == none
          else "${self.by_throw}${' + ${self.by}' if self.by != 0 else ''}"}${
          " and ${ability_name(self.also_raises)} by ${self.also_by}" if self.also_raises != none and self.also_by != 0 else ""}${how_long(self)}.
      - if: self.raises != none
        say: A character's abilities stop at 20.
      - if: raises_apart(self)
        say: The attack and the raise are separate uses. To have one use do both, put "yes" under "both at once".
      - if: self.raises != none and self.damage != none and not self.passive and self.reacts_to == none and not raises_apart(self)
          and self.own_action == none
        say: One use does all of this. The raise can also be used without the attack.
      - if: not self.passive and (changes_ability(self, SP) or self.inflicts == statuses.slowed)
        say: Who strikes first is settled as a fight starts, so after that Speed counts only for running away.
      - if: changes_ability(self, AC)
        say: Accuracy counts for shots and for powers that are aimed, and not for the ring or a monster's blow, unless the striker is slipping.
      - if: changes_ability(self, IV)
        say: Invulnerability is a fighter's points in a fight with weapons, and takes nothing off a blow.
      - if: self.perfects != none
        say: Brings ${ability_name(self.perfects)} to 20 for good.
      - if: len(self.immunity) > 0
        say: Keeps out ${"every attack" if all(each in self.immunity for each in form) else "attacks of ${self.immunity}"}${how_long(self, true)}.
      - if: len(self.resistance) > 0
        say: Halves ${"all damage" if all(each in self.resistance for each in form) else "damage of ${self.resistance}"}${how_long(self, true)}.
      - if: self.armor > 0
        say: Takes ${self.armor} off a blow, unless it is of the mind, gas, poison or radiation${how_long(self, true)}.
      - if: self.absorbs != none
        say: Keeps out ${self.absorbs} points in all${how_long(self, true)}.
      - if: self.dodges > 0
        say: Makes ${self.dodges}% of attacks miss${how_long(self, true)}.
      - if: any(self.wards_off where can_be_warded_off(it))
        say: 'Keeps off these statuses${how_long(self)}: ${(status.name for status in self.wards_off if can_be_warded_off(status))}.'
      - if: self.thorns != none
        say: Does ${self.thorns} ${self.form} damage to whoever wounds the one who has it${"" if self.melee_only else ", from near or far"}${how_long(self)}.
      - if: self.melee_only and (self.thorns != none or self.reacts_to != none)
        say: It answers only a blow of the body or a hand weapon.
      - if: adds_to_blows(self)
        say: Each blow of the ring or a weapon does ${harder_by(self)}${" to these kinds (${self.bane})" if len(self.bane) > 0 else ""}${how_long(self)}.
      - if: adds_to_blows(self) or self.reacts_to in [landing_a_hit, felling_a_foe]
        say: One who has it strikes apart from the group.
      - if: self.extra_damage != none and adds_to_blows(self)
        say: Where a blow is shared among foes, the extra damage is added to each share.
      - if: self.extra_moves > 0
        say: Gives ${self.extra_moves} more ${"move" if self.extra_moves == 1 else "moves"} in each turn, to strike or do anything else${how_long(self)}.
      - if: self.summons != none
        say: Summons ${self.how_many} of "${self.summons}" to fight on its user's side for ${time_told(self)}${
          "" if self.lasts_out == the_fight else ", or until a fight ends"}.
      - if: self.escapes
        say: Takes its user out of a fight, unless cornered.
      - if: (self.chance < 100 or self.toll != none) and not is_harmful(self) and not is_helpful(self) and self.perfects == none
        say: No column gives it an effect, so the Universe says what it does, unless it has steps of its own.
      - if: self.chance < 100
        say: Works ${self.chance}% of the time.
      - if: self.toll != none and self.paid_in != none
        say: Each use costs ${self.toll} ${"gold" if self.paid_in == gold_pieces else "in wounds" if self.paid_in == hit_points
          else "${self.paid_in}, for the sequence"}.
      - if: self.daily and (is_harmful(self) or is_helpful(self))
        say: Its uses also come back after each sequence.
      - if: self.own_action != none and self.damage != none and not self.book_damage and self.reacts_to == none and not self.area
        say: It also has a plain attack, which does only that damage.
      - if: self.own_action != none
        say: Its own steps say the rest.

tables:
  occasions:
    source: Section 52
    origin: ruling
    rows:
      being_hit: its user is hit
      landing_a_hit: its user wounds somebody
      felling_a_foe: its user brings somebody to 0 points
      being_felled: its user is brought to 0 points
      a_friend_felled: a friend is brought to 0 points
      a_foe_felled: a foe is brought to 0 points
      a_fight_starting: a fight starts

procedures:
  time_told:
    source: Section 52
    params:
      power: powers
    gives: text
    steps:
      - let unit = "turns" if power.lasts == 1 turn else "minutes" if power.lasts == 1 minute else "hours" if power.lasts == 1 hour
          else "times ${power.lasts}"
      - return "the fight" if power.lasts_out == the_fight else "the sequence" if power.lasts_out == the_sequence
          else "${usual_time(power)}" if power.time_throw == none else "${power.time_throw} ${unit}"

  abilities_told:
    source: Section 52
    params:
      listed: list of ability
    gives: text
    steps:
      - let names = (ability_name(each) for each in unique(listed))
      - return "every ability" if len(names) == 8 else "${names[0:-1]} and ${names[-1]}" if len(names) > 1 else "${names}"

  changes_ability:
    source: Section 52
    params:
      power: powers
      changed: ability
    gives: bool
    value: changed in [power.raises, power.also_raises, power.weakens] or changed in power.more_raises + power.also_weakens

  harder_by:
    source: Section 52
    params:
      power: powers
    gives: text
    steps:
      - return "${power.extra_damage} more damage" if multiplier_of(power) == 1
          else "${multiplier_of(power)} times the damage${' plus ${power.extra_damage}' if power.extra_damage != none else ''}"

  how_long:
    source: Section 52
    params:
      power: powers
      defends: {type: bool, default: false}
    gives: text
    steps:
      - return ", for that blow" if defends and power.reacts_to == being_hit else "" if power.passive and power.reacts_to == none
          else ", for ${time_told(power)}"

examples:
  - name: times and occasions in words
    steps:
      - expect time_told(powers.daze) == "1d6 minutes" and how_long(powers.fire_walker) == ", for 10 minutes"
      - expect abilities_told([ST, SP, ST, AC]) == "Strength, Speed and Accuracy" and changes_ability(powers.stretch, ST)
      - expect len(unique(occasions(each) for each in provocation)) == 7
