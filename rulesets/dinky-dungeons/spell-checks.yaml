# What a row of spells cannot mean, and what it does mean, in words.
catalogs:
  spells:
    checks:
      - if: self.wizard or self.bard
        else: Nobody can learn ${self.name}. Give it to wizards, bards or both.
      - if: self.cost >= 0
        else: ${self.name} cannot cost less than 0 spell points.
      - if: self.status != none or not self.hostile
        else: ${self.name} is hostile, but names no status.
      - if: self.damage == none or not is_cast_as_usual(self) or is_timed(self) or not has_lasting_part(self)
        else: ${self.name} does damage, so what lasts does not come with it. Give it a duration, such as 1 round.
        at: lasts
        severity: warning
      - if: self.status == none or self.status.counts_as == none or self.scripted or has_status_for_foes(self) or
          self.aimed_at != none or self.max_range == 0 or self.damage != none
        else: ${self.name} goes on anyone, with no attack roll or save. If it is for foes, set "hostile" to yes.
        at: hostile
        severity: warning
      - if: self.damage == none or is_against_foes(self)
        else: ${self.name} is cast on its caster or on friends, so it does no damage. Give it an area or a range,
          or aim it at a foe. What the caster loses goes under "blood_cost".
        at: damage
        severity: warning
      - if: self.aimed_at not in [foe, foes] or is_against_foes(self) or not does_anything(self) or self.scripted or
          (self.aimed_at == foe and (self.cures != [] or self.summons != none))
        else: ${self.name} does only good, so it is cast on friends. To weaken a foe, fill in "lowers" or a status.
        at: aimed_at
        severity: warning
      - if: self.raises == [] or (self.lowers == [] and (not self.hostile or self.damage != none)) or
          self.aimed_at != none or self.max_range == 0
        else: ${self.name} weakens a foe and raises the caster's score. Say so with "foe" as its target, or else
          give "friend" or "self" to put both on one creature.
        at: aimed_at
        severity: warning
      - if: self.heals == none or not is_against_foes(self) or (self.area == 0 and not is_for_all(self))
        else: ${self.name} is cast at foes, so it heals only its caster. To heal friends, make that a second spell.
        at: heals
        severity: warning
      - if: self.heals == none or self.reacts_to != ally_falling
        else: ${self.name} cannot heal the ally who fell, since nobody comes back from 0. It heals its caster.
        at: heals
        severity: warning
      - if: self.raises == [] or (average(self.changes_by) or 1) > 0
        else: ${self.name} raises a score by less than 1. To bring one down, name it under "lowers".
        at: changes_by
        severity: warning
      - if: self.raises + self.lowers != [] or average(self.changes_by) == 1
        else: ${self.name} has an amount, but no score under "raises" or "lowers". Damage goes under "damage" or
          "ongoing", and healing under "heals".
        at: changes_by
        severity: warning
      - if: not self.passive or self.reacts_to != none or self.raises == [] or
          "${self.changes_by}" == "${steady_bonus(self)}"
        else: ${self.name} is passive and throws no dice, so it adds ${steady_bonus(self)}. Give it a plain number.
        at: changes_by
        severity: warning
      - if: not self.passive or self.reacts_to != none or (self.damage == none and self.status == none and
          self.saps == none and self.ongoing == none and self.heals == none and self.summons == none and
          self.lowers + self.cures == [] and not shoves_or_slays(self))
        else: ${self.name} is passive or permanent, so it is never cast, and can only raise, protect or regenerate.
          Give it a duration such as "adventure" instead, or say what it reacts to.
        at: passive
        severity: warning
      - if: all(x in [fire, cold, lightning, acid, "poison", blows, magic] for x in self.resists)
        else: ${self.name} resists what does no damage. Put that under "immune_to".
        at: resists
        severity: warning
      - if: self.lasts == none or self.lasts_through == none
        else: ${self.name} has two durations, and lasts through the ${self.lasts_through}. Leave one empty.
        at: lasts
        severity: warning
      - if: not is_timed(self) or has_lasting_part(self) or not does_anything(self)
        else: Nothing in ${self.name} lasts, so it works once. Damage in each round goes under "ongoing", healing
          under "regenerates", and a loss that comes back under "lowers".
        at: lasts
        severity: warning
      - if: self.target_count == 1 or (self.area == 0 and not is_for_all(self))
        else: ${self.name} takes in an area or all at once, so its caster picks no number of targets. Give only one.
        at: target_count
        severity: warning
      - if: self.damage != none or self.saps != none or not self.drains
        else: ${self.name} drains what its damage takes, so it needs some under "damage".
        at: drains
        severity: warning
      - if: self.saps == none or is_against_foes(self)
        else: ${self.name} takes spell points only from a foe. Give it a range, and aim it at one.
        at: saps
        severity: warning
      - if: not shoves_or_slays(self) or is_against_foes(self)
        else: ${self.name} pushes or slays only a foe. Give it a range, and aim it at one.
        at: aimed_at
        severity: warning
      - if: self.reacts_to != being_hit or softens_a_blow(self) or (self.immune_to + self.resists == [] and
          not any(x in [damage_reduction, physical_defense, mental_defense, thorns] for x in self.raises))
        else: ${self.name} is cast once the damage is done, and so guards only against later blows. To guard against
          that one too, make it react "when attacked".
        at: reacts_to
        severity: warning
      - if: self.summons == none or (average(self.summons_count) or 1) <= 12
        else: ${self.name} summons no more than 12.
        at: summons_count
        severity: warning

    summary:
      - if: self.scripted
        say: Works as its description says, for ${spell_points_in_words(self.cost)} at a time.
      - if: not self.scripted and not does_anything(self)
        say: Its columns do nothing, so it can be cast only if it has steps of its own.
      - if: not self.scripted and does_anything(self)
        say: ${casting_in_words(self)}
      - if: self.blood_cost > 0
        say: The caster loses ${self.blood_cost} Physical.
      - if: self.chance < 100
        say: Works ${self.chance}% of the time.
      - if: self.chance < 100 and self.backfires != none
        say: If it fails, the caster takes ${self.backfires} damage.
      - if: self.damage != none and is_against_foes(self) and not is_always_on(self)
        say: Does ${self.damage}${"" if self.damage_type == none else " ${self.damage_type}"} damage to
          ${self.wounds}${"" if not self.needs_roll or self.area > 0 or is_for_all(self) else
          ", plus the margin"}${", which the caster recovers" if self.drains else ""}.
      - if: self.saps != none and is_cast_as_usual(self)
        say: Takes ${self.saps} of the target's spell points${", which the caster recovers" if self.drains else ""}.
      - if: self.slays > 0 and is_cast_as_usual(self)
        say: Kills a target that is left with ${self.slays} Physical or less.
      - if: self.pushes > 0 and is_cast_as_usual(self)
        say: Pushes the target ${self.pushes} ${"hex" if self.pushes == 1 else "hexes"} away from the caster.
      - if: self.ongoing != none and is_cast_as_usual(self)
        say: Does ${self.ongoing}${"" if self.damage_type == none else " ${self.damage_type}"} damage to ${self.wounds}
          as each round ends.
      - if: self.lowers != [] and is_cast_as_usual(self)
        say: Lowers ${loser_in_words(self)}'s ${self.lowers} by ${self.lowered_by or self.changes_by}.
      - if: self.status != none and (self.scripted or has_status_for_foes(self)) and not is_always_on(self)
        say: Makes ${"someone" if self.scripted else loser_in_words(self)} ${status_in_words(self.status)}
      - if: self.status != none and is_cast_as_usual(self) and not has_status_for_foes(self)
        say: Makes ${gainer_in_words(self)} ${status_in_words(self.status)}
      - if: self.status != none and self.status_chance < 100 and is_cast_as_usual(self)
        say: The chance of that is ${self.status_chance}%.
      - if: self.cures != [] and is_cast_as_usual(self)
        say: Rids ${gainer_in_words(self)} of ${self.cures}.
      - if: self.heals != none and is_cast_as_usual(self)
        say: Heals ${gainer_in_words(self)} by ${self.heals} ${self.restores}.
      - if: self.regenerates != none and not self.scripted
        say: Heals ${gainer_in_words(self)} by ${self.regenerates} ${self.restores}
          ${"as each of their turns starts" if is_always_on(self) else "as each round ends"}.
      - if: softens_a_blow(self)
        say: Takes ${self.changes_by} off the damage of that one hit.
      - if: self.raises != [] and not self.scripted and not softens_a_blow(self)
        say: Raises ${gainer_in_words(self)}'s ${self.raises} by
          ${"${steady_bonus(self)}" if is_always_on(self) else "${self.changes_by}"}.
      - if: self.raises + self.lowers != [] and is_cast_as_usual(self) and
          "d" in "${self.changes_by} ${self.lowered_by or 0}"
        say: That is thrown once, as it is cast.
      - if: thorns in self.raises and not self.scripted
        say: Thorns do that much damage to whoever lands a blow hand to hand.
      - if: self.immune_to != [] and not self.scripted
        say: Makes ${gainer_in_words(self)} immune to ${self.immune_to}.
      - if: self.resists != [] and not self.scripted
        say: Halves the damage that ${gainer_in_words(self)} takes from ${self.resists}.
      - if: self.summons != none and is_cast_as_usual(self)
        say: Summons ${self.summons_count} × ${self.summons}, to fight for the caster in one fight at most.
      - if: has_lasting_part(self) and self.lasts_through != none and is_cast_as_usual(self)
        say: Lasts through the ${self.lasts_through}.
      - if: has_lasting_part(self) and self.lasts_through == none and self.lasts != none and
          (is_cast_as_usual(self) or (self.scripted and self.status != none and self.status.helps))
        say: Lasts ${duration_in_words(self.lasts)}.
      - if: has_lasting_part(self) and self.damage != none and not is_timed(self) and is_cast_as_usual(self)
        say: With no duration, what lasts does not come with the damage.

procedures:
  does_anything:
    origin: ruling
    params: &entry {spell: spells}
    value: spell.damage != none or spell.heals != none or spell.cures != [] or spell.saps != none or
      shoves_or_slays(spell) or has_lasting_part(spell)

  is_always_on:
    origin: ruling
    params: *entry
    value: spell.passive and spell.reacts_to == none

  always_raises:
    origin: ruling
    params: {spell: spells, score: rating}
    value: is_always_on(spell) and score in spell.raises

  is_cast_as_usual:
    origin: ruling
    params: *entry
    value: not spell.scripted and not is_always_on(spell)

  rounds_in_words:
    origin: ruling
    params: {count: int}
    steps:
      - return "1 round" if count == 1 else "${count} rounds" if count < 60 else "${(count) rounds}"

  duration_in_words:
    origin: ruling
    params: {length: dice}
    steps:
      - let mean = floor(average(length) or 0)
      - return rounds_in_words(max(1, mean)) if "${length}" == "${mean}" else "${length} rounds"

  score_in_words:
    origin: ruling
    params: {score: rating}
    steps:
      - return "Physical defense" if score == physical_defense else "Mental defense" if score == mental_defense else
          "attack bonus" if score == attack_bonus else "damage bonus" if score == damage_bonus else
          "damage reduction" if score == damage_reduction else "${score}"

  spell_points_in_words:
    origin: ruling
    params: {points: int}
    steps:
      - return "${points} spell point${'' if points == 1 else 's'}"

  status_in_words:
    origin: ruling
    params: {status: statuses}
    steps:
      - >-
        return "${status.name}, which means: ${status.text}" if status.text != "" else "${status.name}."

  gainer_in_words:
    origin: ruling
    params: *entry
    steps:
      - let is_personal = spell.area == 0 and not is_for_all(spell) and
          (spell.max_range == 0 or spell.reacts_to != none)
      - return "the caster" if is_personal or is_always_on(spell) or is_against_foes(spell) else
          "each one" if spell.area > 0 or is_for_all(spell) or spell.target_count > 1 else "the target"

  loser_in_words:
    origin: ruling
    params: *entry
    steps:
      - return "the target" if is_against_foes(spell, true) or is_against_foes(spell) else gainer_in_words(spell)

  casting_in_words:
    origin: ruling
    params: *entry
    steps:
      - let harms = is_against_foes(spell)
      - let is_wide = spell.area > 0 or is_for_all(spell)
      - let crowd = "every foe" if harms and spell.aimed_at == foes else "everyone but the caster" if harms else
          "everyone" if spell.aimed_at == everyone else "every friend"
      - let hexes = spell.max_range or 0
      - let near = " within ${hexes} ${'hex' if hexes == 1 else 'hexes'}" if hexes > 0 else " in sight or earshot"
      - let one = "the attacker" if harms and spell.reacts_to in [being_attacked, being_hit] else "a foe" if harms else
          "a creature"
      - let centre = "the caster" if spell.max_range == 0 or (spell.reacts_to != none and not harms) else one + near
      - let aim = " on ${crowd} within ${spell.area} ${'hex' if spell.area == 1 else 'hexes'} of ${centre}"
          if spell.area > 0 else " on ${crowd}${near}" if is_wide else
          "" if not harms and (spell.summons != none or spell.max_range == 0 or spell.reacts_to != none) else
          " on ${one}${near}${'' if spell.target_count == 1 else ' and up to ${spell.target_count - 1} more'}"
      - let moment = "" if spell.reacts_to == none else " on ${spell.reacts_to}, out of turn,"
      - let price = spell_points_in_words(spell.cost) + (" a round" if is_paid_by_the_round(spell) else "")
      - let test = "" if not harms else " It needs ${'no' if is_wide or not spell.needs_roll else 'an'} attack roll, and
          ${'characters may save' if spell.allows_save else 'allows no save'}."
      - return "Is always on." if is_always_on(spell) else
          "Cast${moment}${aim}${'' if aim == '' else ','} for ${price}.${test}"

examples:
  - name: a spell is put into words
    steps:
      - expect casting_in_words(spells.shield) == "Cast on a creature in sight or earshot, for 1 spell point a round."
      - 'expect status_in_words(statuses.shielded) == "shielded, which means: Adds 1 to both defenses."'
      - expect [gainer_in_words(spells.shield), gainer_in_words(spells.fire)] == ["the target", "the caster"]
      - expect [duration_in_words(3), duration_in_words(1d6)] == ["3 rounds", "1d6 rounds"]
      - expect how_long(spells.shield, 1 + 2) == "3 rounds"
      - expect [loser_in_words(spells.fire), loser_in_words(spells.shield)] == ["the target", "the target"]
      - expect [score_in_words(attack_bonus), score_in_words(move)] == ["attack bonus", "move"]
      - expect not always_raises(spells.shield, move)
      - expect is_cast_as_usual(spells.fire) and not does_anything(spells.death)
