# What an author is told of a mutation: the columns that cannot mean what they seem to, and what it will do.
catalogs:
  mutations:
    checks:
      - if: number_fits(self)
        else: ${self.name} has the number of another ${self.kind} mutation, the one in row ${self.number} of the chart.
          In your pack, leave out the new mutation's number, or give it one from 50 up. If it is based on another,
          give it the number "none".
      - if: self.armor_class in 1..10
        else: ${self.name} needs an armor class from 1 to 10.
      - if: self.range >= 0
        else: ${self.name} cannot have a range below 0.
      - if: not self.defect or self.damage == none or self.reacts_to != none
        else: ${self.name} is a defect, so it should not give an attack.
        severity: warning
      - if: self.chance in 1..100
        else: A chance is from 1 to 100.
        severity: warning
        at: chance
      - if: self.area >= 0
        else: An area is a radius in meters, and cannot be less than 0.
        severity: warning
        at: area
      - if: self.targets == 1 or (self.targets > 1 and self.area == 0 and not self.sweeps)
        else: The number of targets is 1 or more, and counts only where there is no area. Leave one of the two empty.
        severity: warning
        at: targets
      - if: not self.sweeps or self.area > 0 or self.range > 0 or self.reach > 0
        else: With no range or area, this takes in only those whom the mutant can touch. Give it one in meters.
        severity: warning
        at: sweeps
      - if: self.damage == none or self.range > 0 or self.reach == 0 or not gives_way(self)
        else: This damage makes a plain attack by touch, in place of the attack that the book describes. Give it a
          range, or leave the damage empty.
        severity: warning
        at: damage
      - if: not self.drains or self.damage != none or self.own_damage != none or lowers_foes(self)
        else: There is nothing to drain. Give it damage, or a foe's score to lower.
        severity: warning
        at: drains
      - if: self.heals == none or self.damage == none or self.reacts_to != none or self.own_steps
          or self.personal or self.affects == foes
        else: With damage, this heals the mutant when the attack lands. To gain what the foe loses, say yes under
          Drains. To keep it as it is, write "foe" under Target.
        severity: warning
        at: heals
      - if: self.dose == none or is_poison(self) or is_radiant(self)
        else: An intensity is of poison or of radiation. Say which, under Energy.
        severity: warning
        at: dose
      - if: (average(self.dose or 3) or 3) >= 3 and (average(self.dose or 3) or 3) <= 18
        else: An intensity is from 3 to 18, and this one counts as the nearest of those.
        severity: warning
        at: dose
      - if: self.save != "constitution" or is_venom(self) or is_poison(self) or is_radiant(self)
        else: Constitution resists only poison, radiation, or a status that a poison brings. Damage needs a roll to hit.
        severity: warning
        at: save
      - if: not is_move(self) or not self.passive or (self.heals == none and self.summons == none and
          self.barrier == none and not (harms_others(self) and spreads(self) and self.lasting == none))
        else: This takes a move each time. To have it work by itself, say when under Trigger, such as "each turn" or
          "each day".
        severity: warning
        at: passive
      - if: not self.defect or not is_move(self) or not has_riders(self)
        else: Nobody would choose to use a defect. Say under Trigger when it strikes, such as "when a fight starts".
        severity: warning
        at: defect
      - if: self.raises == [] or self.raised_by != [] or self.by_dice != none or self.factor != 1
        else: Say how much this raises, under By. Until then it is 1.
        severity: warning
        at: raises
      - if: self.lowers == [] or self.lowered_by + self.raised_by != [] or self.by_dice != none or self.factor != 1
        else: Say how much this lowers, under By. Until then it is 1.
        severity: warning
        at: lowers
      - if: len(self.raised_by) <= 1 or len(self.raised_by) == len(self.lowers if self.raises == [] else self.raises)
        else: Give one amount for all of the scores, or one for each, under By.
        severity: warning
        at: raised_by
      - if: len(self.lowered_by) <= 1 or len(self.lowered_by) == len(self.lowers)
        else: Give one amount for all of the scores, or one for each, under Lowered by.
        severity: warning
        at: lowered_by
      - if: self.defect or all(shift_by(self, figure) >= 0 for figure in self.raises)
          or (is_always_on(self) and self.range == 0 and not self.by_touch and self.affects != foes)
        else: This makes the mutant or a friend worse. To weaken a foe, put the score under Lowers.
        severity: warning
        at: raised_by
      - if: self.raises == [] or self.affects != foes or harms_others(self)
        else: What is raised is the mutant's or a friend's, and gets better. To make a foe's worse, even its armor
          class, put it under Lowers.
        severity: warning
        at: raises
      - if: not any(self.lowers where it in self.raises) or lowers_foes(self)
        else: The same score is both raised and lowered, and only the raise counts. To lower a foe's, write "foe" under
          Target.
        severity: warning
        at: lowers
      - if: self.defect or "armor class" not in self.lowers or lowers_foes(self) or self.raises != []
        else: Lowering a score always makes it worse. For a better armor class, put it under Raises.
        severity: warning
        at: lowers
      - if: self.factor == 1 or (self.factor > 0 and all(figure in ["physical strength", "dexterity", "constitution",
          "mental strength", "intelligence", "charisma", "speed", "attacks", "healing", "study speed"]
          for figure in unlisted_figures(self)))
        else: Only an attribute, speed, attacks, healing or study speed can be doubled or halved. Give the others a
          number.
        severity: warning
        at: factor
      - if: self.by_dice == none or unlisted_figures(self) != []
        else: These dice are for a score that is raised or lowered, and that has no number for how much.
        severity: warning
        at: by_dice
      - if: self.factor == 1 or unlisted_figures(self) != []
        else: This multiplies a score that is raised or lowered, and that has no number for how much.
        severity: warning
        at: factor
      - if: self.factor != 1 or "study speed" not in self.raises + self.lowers
        else: Study speed can only be multiplied. Write "double" or "half" under By.
        severity: warning
        at: raises
      - if: self.own_steps or self.damage != none or is_move(self) or not is_always_on(self) or
          self.raises + self.lowers == [] or (self.range == 0 and not spreads(self) and self.affects != friends)
        else: With no duration, this is always on, and only for the mutant. To use it on others, give it one.
        severity: warning
        at: raises
      - if: self.grants == [] or self.range == 0 or not is_always_on(self) or is_move(self) or self.own_steps
        else: A sense that is always on reaches as far as the book's own, whatever the range. Leave the range empty.
        severity: warning
        at: range
      - if: self.affects != friends or not harms_others(self)
        else: An attack is aimed at foes, and helps only its user. To help friends too, make that a second mutation.
        severity: warning
        at: affects
      - if: self.affects == "as usual" or self.raises != [] or is_move(self) or self.reacts_to != none
          or self.own_steps or (self.grants == [] and not has_wards(self))
        else: With no duration, this is always on, and only for the mutant. To use it on others, give it one.
        severity: warning
        at: affects
      - if: self.reacts_to != "when killed" or harms_others(self) or self.summons != none or spreads(self)
        else: Nothing helps the dead. To have it work before that, write "when badly hurt".
        severity: warning
        at: reacts_to
      - if: self.reacts_to not in ["when hit", "when touched"] or
          (self.barrier == none and not (has_wards(self) and is_timed(self)) and "armor class" not in self.raises)
        else: A reaction comes after the blow, so this guards only against later ones. To be ready for the first, write
          "when a fight starts".
        severity: warning
        at: reacts_to
      - if: self.reacts_to == none or self.own_steps or not is_timed(self) or has_lasting_part(self)
        else: What works by itself is always ready, and spends a use each time, so it has no duration. Leave that empty,
          and give it as many uses as it may work.
        severity: warning
        at: reacts_to
      - if: self.reacts_to != none or self.own_steps or not is_timed(self) or has_lasting_part(self) or has_wards(self)
          or (self.damage == none and self.heals == none)
        else: Nothing in this lasts, so it works once. Leave the duration empty. Damage in each turn goes under Ongoing.
        severity: warning
        at: lasts
      - if: not (has_wards(self) and is_timed(self) and harms_others(self)) or self.reacts_to != none or self.passive
          or self.own_steps
        else: Beside an attack, armor or an immunity is always on. For one that runs out, make it a second mutation.
        severity: warning
        at: lasts
      - if: '"to hit" not in self.raises or self.damage == none or self.passive or self.lasts != none
          or self.lasts_dice != none or self.reacts_to != none or self.own_steps'
        else: This bonus to hit is for all of the mutant's attacks. If that is meant, give it a number of turns, or
          "permanent". To make this attack surer, write "no roll" under Save.
        severity: warning
        at: raises
      - if: self.raised_by + self.lowered_by == [] or self.raises + self.lowers != []
        else: This amount is for no score. Name one under Raises or Lowers, or put it under Damage or Heals.
        severity: warning
        at: raised_by
      - if: self.weak_to == [] or not is_timed(self)
        else: A weakness is the mutant's own, and is always on, whatever the duration. For one that comes and goes,
          put "damage reduction" under Lowers.
        severity: warning
        at: weak_to
      - if: self.status_chance == 100 or len(self.inflicts) == 1
        else: This chance is for one status. With several it decides them all, so give each a mutation of its own.
        severity: warning
        at: status_chance

    summary:
      - if: self.armor_class != 10 and wards_always(self)
        say: Gives armor class ${self.armor_class}.
      - if: self.extra_hit_points != 0
        say: Adds ${self.extra_hit_points} hit points for each point of constitution.
      - if: is_always_on(self) and own_changes(self) != []
        say: Always gives ${own_changes(self)}.
      - if: is_always_on(self) and self.grants != []
        say: Always gives ${self.grants}.
      - if: self.immune_to != [] and wards_always(self)
        say: Immune to ${self.immune_to} damage.
      - if: self.resists != [] and wards_always(self)
        say: Halves ${self.resists} damage.
      - if: self.weak_to != []
        say: Takes double ${self.weak_to} damage${", and any poison is deadly" if poison in self.weak_to else ""}.

      - if: self.reacts_to != none and not self.own_steps
        say: Works by itself ${self.reacts_to}${" of a fight" if self.reacts_to == "each turn" else ""}.
      - if: self.damage != none and is_plain_attack(self)
        say: Does ${self.damage} ${"" if self.energy == other else "${self.energy} "}damage to one foe ${"by touch" if
          self.range == 0 else "within ${self.range} meters"}, on ${"a mental attack" if self.kind == mental else
          "a roll to hit"}.
      - if: not self.own_steps and harms_others(self) and not is_plain_attack(self)
        say: Attacks ${whom_in_words(self, "foe")}, ${"with no roll" if roll_for(self) == "no roll" else
          "on a mental attack" if roll_for(self) == "mental attack" else "on a roll to hit"}.
      - if: not self.own_steps and harms_itself(self) and (self.damage != none or has_riders(self))
        say: It strikes the mutant itself.
      - if: self.damage != none and not self.own_steps and not is_plain_attack(self)
        say: Does ${self.damage} ${"" if self.energy == other else "${self.energy} "}damage.
      - if: self.own_damage != none and not gives_way(self)
        say: Its own attack does ${self.damage or self.own_damage} damage to each victim.
      - if: self.damage != none and self.own_steps and not gives_way(self)
        say: It can also make a plain attack on one foe.
      - if: self.drains and not is_plain_attack(self)
        say: The mutant gains what is lost.
      - if: is_radiant(self) and not is_plain_attack(self)
        say: Radiation of intensity ${dose_in_words(self)} goes by the radiation matrix, and may kill.
      - if: is_poison(self) and not is_venom(self)
        say: Poison of intensity ${dose_in_words(self)} goes by the poison matrix, and may kill.
      - if: is_venom(self)
        say: What follows needs a poison of intensity ${dose_in_words(self)} to reach the victim's resistance.
      - if: not self.own_steps and timed_statuses(self) != []
        say: The victim is ${timed_statuses(self)} ${span_in_words(self)}.
      - if: not self.own_steps and killed in self.inflicts
        say: The victim dies.
      - if: not self.own_steps and self.status_chance < 100 and self.inflicts != []
        say: The chance that a victim is ${self.inflicts} is ${self.status_chance}%.
      - if: not self.own_steps and self.ongoing != none
        say: The victim takes ${self.ongoing} damage each turn, ${span_in_words(self)}.
      - if: not self.own_steps and lowers_foes(self)
        say: The victim has ${(change_in_words(self, figure, false) for figure in self.lowers)}, ${span_in_words(self)}.
      - if: not self.own_steps and self.pushes != 0
        say: The victim is ${"thrown back" if self.pushes > 0 else "pulled in"} ${abs(self.pushes)} meters.

      - if: not self.own_steps and helps(self) and self.summons == none
        say: For ${whom_in_words(self, "friend") if not harms_others(self) and (spreads(self) or
          (self.reacts_to == none and is_for_a_friend(self))) else "the mutant alone"}.
      - if: self.heals != none
        say: Heals ${self.heals} hit point${"" if average(self.heals) == 1 else "s"}.
      - if: self.cures != [] and not self.own_steps
        say: Cures one who is ${self.cures}.
      - if: not is_always_on(self) and not self.own_steps and (own_changes(self) != [] or self.grants != [])
        say: Gives ${own_changes(self) + ("${one}" for one in self.grants)}, ${span_in_words(self)}.
      - if: self.armor_class != 10 and not wards_always(self)
        say: Gives armor class ${self.armor_class} ${span_in_words(self)}.
      - if: self.immune_to + self.resists != [] and not wards_always(self)
        say: ${("Stops ${one} damage" for one in self.immune_to) + ("Halves ${one} damage" for one in self.resists)},
          ${span_in_words(self)}.
      - if: self.barrier != none
        say: A force field takes ${self.barrier} damage, ${span_in_words(self)}.
      - if: self.flies != 0
        say: Flies ${self.flies} meters a turn${" ${span_in_words(self)}" if is_timed(self) else ""}.
      - if: self.summons != none and not self.own_steps
        say: Summons ${self.how_many} of "${self.summons}" to fight for the mutant,
          ${span_in_words(self)}${"" if ends_with_fight(self) else " or until a fight ends"}.
      - if: self.by_dice != none and not self.own_steps
        say: The ${self.by_dice} is thrown once, ${"as it is gained" if is_always_on(self) and not lowers_foes(self)
          else "as it takes effect"}.
      - if: '"damage reduction" in self.raises'
        say: Damage reduction comes off each attack, but not off poison or ongoing damage.
      - if: any(self.raises
          where it in ["physical strength", "dexterity", "constitution", "intelligence", "charisma"]) and self.factor == 1
        say: Attributes stop at 18.

      - if: self.chance < 100 and not (self.damage != none and is_plain_attack(self))
        say: ${"It strikes" if self.defect else "Works"} ${self.chance}% of the time.
      - if: self.cost != none and not self.own_steps
        say: Each use costs the mutant ${self.cost} hit points.
      - if: self.recovery != none and not is_plain_attack(self)
        say: The mutant then cannot act for ${self.recovery} turns.

procedures:
  has_lasting_part:
    text: Whether anything that it does goes by its duration.
    origin: ruling
    params: {one: mutations}
    value: timed_statuses(one) != [] or one.ongoing != none or one.raises + one.lowers != [] or one.grants != []
      or one.barrier != none or one.flies != 0 or one.summons != none or (has_wards(one) and not wards_always(one))
  whom_in_words:
    origin: ruling
    params: {one: mutations, who: text}
    steps:
      - let near = "by touch" if one.range == 0 else "within ${one.range} meters"
      - let crowd = "the mutant and all friends" if who == "friend" else "all foes" if one.affects == foes
        else "everyone else, friends too,"
      - return "${crowd} within ${one.area if one.area > 0 else one.range} meters" if surrounds(one)
        else "${'all friends' if who == 'friend' else crowd} within ${one.area} meters of a ${who} ${near}"
        if one.area > 0 else "up to ${one.targets} ${who}s ${near}" if one.targets > 1
        else "the mutant, or one friend ${near}" if who == "friend"
        else "whoever did it, if ${'in touch' if one.range == 0 else near}"
        if one.reacts_to in ["when hit", "when touched", "when killed"] else "one foe ${near}"
  span_in_words:
    origin: ruling
    params: {one: mutations}
    steps:
      - let unit = one.lasts_unit
      - let units = "turns" if unit == 1 turn else "minutes" if unit == 1 minute else "hours" if unit == 1 hour
        else "days" if unit == 1 day else "times ${unit}"
      - return "for ${one.lasts}" if one.lasts != none
        else "for ${one.lasts_dice} ${units}" if one.lasts_dice != none
        else "until the fight ends" if ends_with_fight(one)
        else "for good" if one.lasting == for_good and one.reacts_to == none else "for 1d4 turns"
  change_in_words:
    origin: ruling
    params: {one: mutations, figure: mutation_figure, better: bool}
    steps:
      - let shift = shift_by(one, figure, better=better)
      - let amount = "${one.by_dice}" if one.by_dice != none and amounts_of(one, better) == [] else "${abs(shift)}"
      - let factor = factor_of(one, figure, better)
      - return "${factor} times the ${figure}" if factor != 1
        else "a ${'bonus' if better and shift >= 0 else 'penalty'} of ${amount} to ${'hit' if figure == 'to hit'
        else figure}"
  own_changes:
    origin: ruling
    params: {one: mutations}
    value: (change_in_words(one, figure, figure in one.raises)
      for figure in unique(one.raises + ([] if lowers_foes(one) else one.lowers)))
  unlisted_figures:
    text: The figures for which a mutation gives no number.
    origin: ruling
    params: {one: mutations}
    gives: list of mutation_figure
    value: (one.raises if one.raised_by == [] else []) + (one.lowers if one.lowered_by == [] else [])
  dose_in_words:
    origin: ruling
    params: {one: mutations}
    steps:
      - return "3d6" if one.dose == none else "${one.dose}"
