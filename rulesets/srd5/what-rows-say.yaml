# What a spell or an attack will do, said back in words, and warnings for rows that cannot mean what they seem to.
catalogs:
  spells:
    summary:
      - if: is_always_on(self) and self.reacts_to == none
        say: Always on.
      - if: not (is_always_on(self) and self.reacts_to == none)
        say: ${"A cantrip" if self.level == 0 else "A level ${self.level} spell"}, cast as ${casting_price(self)}${
          "" if self.reacts_to == none else " to ${self.reacts_to},"} ${aimed_in_words(self)}.
      - if: self.slotless
        say: It needs no slot.
      - if: self.hit_point_cost != none
        say: It costs the caster ${hit_points_in_words("${self.hit_point_cost}")}.
      - if: self.chance < 100
        say: It works ${self.chance}% of the time.
      - if: area_lingers(self)
        say: The area lingers${", and moves with the caster" if self.area == sphere and self.reach == 0 else ""}.
          It works ${"when it is cast, and again " if works_when_cast(self) else ""}on those who start a turn in it.
      - if: self.attack
        say: It needs a ${"melee" if is_melee(self) else "ranged"} attack roll.
      - if: deals_damage(self)
        say: ${"It" if self.attack or self.save != none else "With no attack roll or save, it"} deals
          ${self.dice}${" plus the spellcasting modifier in" if self.plus_modifier else ""}
          ${harm_done_by(self)}${"" if self.more_dice == none else
          " and ${self.more_dice} ${self.more_type or harm_done_by(self)}"} damage.
      - if: self.dealt != at_once
        say: ${delivery_in_words(self)}
      - if: len(self.versus) > 0
        say: Against any ${in_words(self.versus, "or")} it deals
          ${"double damage" if self.versus_dice == none else "${self.versus_dice} more"}.
      - if: self.gives != none and self.heals == none and self.bolsters == none
        say: The target gains ${self.dice}${" plus the spellcasting modifier in" if heals_with_modifier(self)
          and self.gives == hit_points else ""}
          ${self.gives}.
      - if: self.level == 0 and (deals_damage(self) or self.gives != none or self.dealt != at_once)
        say: The dice are thrown once more from each of levels 5, 11 and 17.
      - if: feeds_its_caster(self)
        say: The caster regains ${"half" if self.drains == half else "all"} of the damage.
      - if: self.rider_chance < 100
        say: The target suffers what follows only ${self.rider_chance}% of the time.
      - if: self.kills_at > 0
        say: The target dies if it is left with ${hit_points_in_words("${self.kills_at}")} or fewer.
      - if: self.ongoing != none
        say: The ${sufferer_in_words(self)} takes ${self.ongoing} ${self.ongoing_type or self.type or force} damage as
          each of its turns starts${" there" if area_lingers(self) else ""}.
      - if: self.push > 0
        say: The target is pushed ${self.push} feet.
      - if: self.pull > 0
        say: The target is pulled ${self.pull} feet toward the ${"center" if self.area == sphere else "caster"}.
      - if: len(self.conditions) > 0
        say: The ${sufferer_in_words(self)} is
          ${conditions_in_words(self.conditions, "and" if self.all_conditions else "or")}.
      - if: self.effect != none
        say: The ${sufferer_in_words(self)} ${effect_in_words(self.effect)}.
      - if: any(self.leaves where not it.boon)
        say: The ${sufferer_in_words(self)} ${in_words(effect_in_words(e) for e in self.leaves if not e.boon)}.
      - if: len(self.vulnerable_to) > 0
        say: The ${sufferer_in_words(self)} takes double ${in_words(self.vulnerable_to)} damage.
      - if: len(self.lowers) > 0
        say: It lowers the ${sufferer_in_words(self)}'s ${in_words(self.lowers)} by
          ${self.lowers_by or self.how_much or 0}.
      - if: len(self.disadvantage_on) > 0
        say: The ${sufferer_in_words(self)} has disadvantage on ${"its next" if self.next_roll_only else "every"}
          ${in_words(self.disadvantage_on)}.
      - if: self.save != none
        say: A save with ${self.save} ${"avoids it all"
          if self.ongoing != none and not deals_damage(self) and not area_lingers(self) else
          "halves the damage and avoids anything else" if self.half else
          "avoids all but the damage" if self.full_damage else
          "avoids it all"}${", and is repeated each turn to end it"
          if ends_as_one(self) or (own_save(self) != none and (lasting_conditions(self) > 0 or self.ongoing != none))
          else ""}.
      - if: len(good_in_words(self)) > 0
        say: ${"Each" if helps_friends_in_it(self) else "The"} ${beneficiary_in_words(self)}
          ${in_words(good_in_words(self))}.
      - if: self.next_roll_only and shifts_a_test(self)
        say: A change to attack rolls, saves or checks counts for the next one only.
      - if: average(self.per_level) != 0 and self.level > 0 and not self.slotless and grows_with_slots(self)
        say: Each higher slot level adds ${self.per_level}.
      - if: self.more_targets and self.area == none and self.level > 0 and not self.slotless
        say: Each higher slot level adds a target.
      - if: self.summons != none
        say: It summons ${self.summon_count} × ${roster[self.summons].name} ${
          "within ${self.reach} feet" if self.reach > 5 else "beside the caster"}, until the fight ends at the latest.
      - if: guards_one_blow(self) and softens_blows(self)
        say: The protection is used up by one blow.
      - if: is_lasting(self) and not is_always_on(self)
          and not (guards_one_blow(self) and softens_blows(self) and lasting_boons(self) + hindrances(self) == 1)
        say: It lasts ${span_in_words(self)}${", while the caster concentrates" if self.concentration else ""}.
      - if: area_lingers(self) and lasting_conditions(self) + hindrances(self) + lasting_boons(self) > 0
        say: What it leaves on a creature lasts until that creature's next turn
          ${"ends" if self.timed_by_target and self.ends == next_turn_ends else "starts"}.
      - if: self.area != none and self.ongoing != none and not area_lingers(self)
        say: The area does not linger, so it harms only those who are in it when it is cast.
      - if: is_only_described(self)
        say: Its columns do nothing more.
    checks:
      - if: self.level in 0..9
        else: ${self.name} needs a level from 0 to 9.
      - if: self.save != none or not self.half
        else: ${self.name} is halved by a save, but names none.
      - if: self.area == none or self.size > 0
        at: size
        else: ${self.name} has an area but no size, so it covers one square. Give its feet under "size".
        severity: warning
      - if: self.area in [none, sphere] or self.reach <= 5
        at: reach
        else: A ${self.area or sphere} spreads from the caster, so ${self.name} has no use for a range. For an area at
          a distance, use a sphere.
        severity: warning
      - if: self.area != none or self.size == 0
        at: size
        else: ${self.name} has a size but no area. Write sphere, cone, cube or line under "area".
        severity: warning
      - if: self.type != none or harm_done_by(self) == none
        at: type
        else: ${self.name} has no damage type, so its dice count as force damage. Give its "type", or clear the dice if
          they are not damage.
        severity: warning
      - if: average(self.dice) == 0 or harm_done_by(self) != none or self.gives != none or self.dealt != at_once
        at: dice
        else: Nothing says what the dice of ${self.name} are for, so they are not thrown. Give a "type" for damage, move
          them to "heals", or write a bonus or penalty as "+1d4 to attack rolls" under "raises" or "lowers".
        severity: warning
      - if: self.type == none or average(self.dice) != 0 or self.ongoing != none
        at: type
        else: ${self.name} has a damage type but no dice, so it deals no damage. Give them under "dice".
        severity: warning
      - if: self.type == none or self.gives == none
        at: gives
        else: ${self.name} heals the same creature that it hurts. For the caster to gain what the foe loses, clear
          "gives" and write half or full under "drains".
        severity: warning
      - if: self.casting != a_reaction or self.reacts_to != none or not (does_ill(self) or does_good(self))
          or self.area != none
        at: casting
        else: ${self.name} is a reaction, but to what? Under "reacts_to", write being hit, being hurt, a friend being
          hurt, a friend falling, a fight starting, or a cue if the referee will say when.
        severity: warning
      - if: self.reacts_to != a_cue
        at: reacts_to
        else: The rules cannot tell what ${self.name} reacts to, so it is cast by hand when the referee allows. For it
          to be offered, write being hit, being hurt, a friend being hurt, a friend falling or a fight starting under
          "reacts_to".
        severity: warning
      - if: self.reach > 0 or self.area != none or spell_reach(self) == 0
          or is_only_described(self)
        at: reach
        else: ${self.name} is meant for a foe but has no range beyond Self and no area, so it is cast at a foe within 5
          feet. If that is meant, give its range or its area. For damage that waits for a hit, write "on weapon hits"
          or "to melee attackers" under "dealt". To strike back once, give a range and fill in "reacts_to".
        severity: warning
      - if: not self.half or self.ongoing == none or deals_damage(self) or area_lingers(self)
        at: half
        else: A save avoids all the damage over time of ${self.name}, and not half of it. Only damage that is dealt at
          once can be halved, so give some under "dice", or clear this.
        severity: warning
      - if: not self.concentration or not is_over_at_once(self)
        at: concentration
        else: ${self.name} does its work once, when it is cast, and leaves nothing to concentrate on.
          ${advice_on_lasting(self)}
        severity: warning
      - if: self.concentration or not has_span(self) or not is_over_at_once(self)
        at: lasts
        else: ${self.name} does its work once, when it is cast, and nothing of it lasts. ${advice_on_lasting(self)}
        severity: warning
      - if: self.has_duration != false or has_span(self) or not is_lasting(self) or self.save_ends
          or ((self.next_roll_only or self.dealt == on_the_next_hit or (guards_one_blow(self) and softens_blows(self)))
          and lasting_conditions(self) + hindrances(self) + lasting_boons(self) <= 1)
        at: has_duration
        else: ${self.name} is instantaneous, but what it leaves lasts a minute. Write how long that should last under
          "duration", such as "1 round" or "save ends".
        severity: warning
      - if: self.area == none or self.lingers != none or self.ongoing == none or area_lingers(self)
        at: lingers
        else: The damage over time of ${self.name} follows those who were in its area. Write no under "lingers" if that
          is meant, or yes if it should hurt whoever starts a turn there.
        severity: warning
      - if: self.good_for != none or not does_good(self) or is_for_friends(self) or not is_read_freely(self)
          or self.gives != none or (self.area == none and (spell_reach(self) == 0 or self.attack or self.save != none
          or deals_damage(self)) and (self.lessens == none or self.reacts_to != none or self.reach == 0))
          or len(good_in_words(self)) == 0
          or (len(good_in_words(self)) == 1 and self.teleport > 0)
        at: good_for
        else: ${self.name} is cast at foes, and the good in it goes to its caster. Under "good_for", write
          ${"the caster or the target" if self.area == none else "the caster or friends in the area"}. To cast all of it
          on friends, write yes under "helpful".
        severity: warning
      - if: self.good_for != the_caster or not is_for_friends(self) or (self.reach == 0 and self.area == none)
        at: good_for
        else: All the good in ${self.name} goes to the friends whom it is cast on. For the caster alone, give it a range
          of Self, or make a second spell.
        severity: warning
      - if: self.good_for != friends_in_the_area or self.area != none or (is_for_friends(self) and self.reach > 0)
        at: good_for
        else: ${self.name} has no area, so its good goes to its caster alone. Give it one, such as "30-foot radius".
        severity: warning
      - if: not is_read_freely(self) or is_for_friends(self) or (spell_reach(self) == 0 and self.area == none)
          or self.good_for == the_target
          or not (any(self.conditions where it.boon) or (self.effect != none and self.effect.boon))
        at: helpful
        else: ${self.name} is cast at foes, and it is they who get its helpful condition or effect. Make a second spell
          of that part, or write yes under "helpful".
        severity: warning
      - if: not is_carried(self) or not (self.attack or self.save != none or self.ongoing != none
          or any(self.conditions where not it.boon) or self.push + self.pull + self.kills_at > 0)
        at: dealt
        else: Only the dice of ${self.name} wait for a hit. Its attack, save, condition or other harm comes when it is
          cast, so move that to the description for the referee.
        severity: warning
      - if: self.dealt == at_once or average(self.dice) != 0
        at: dealt
        else: ${self.name} has no dice to deal. Give them under "damage".
        severity: warning
      - if: self.dealt != to_melee_attackers or self.type != none
        else: ${self.name} has no damage type, so it strikes back with force damage. Give its "type".
        severity: warning
      - if: self.more_dice == none or average(self.dice) != 0
        at: more_dice
        else: The extra damage of ${self.name} is added to its own, but it has none. To add to weapon hits, move the
          dice to "damage" and write "on weapon hits" under "dealt".
        severity: warning
      - if: self.revives == none or (is_for_friends(self)
          and (self.reach > 0 if self.area == none else self.revives == the_dying))
        at: revives
        else: ${self.name} can revive only a friend whom it is cast at. Give it a range such as Touch, and no area or
          harm.
        severity: warning
      - if: self.reach > 0 or self.area != none or spell_reach(self) > 0 or not is_read_freely(self)
          or (self.targets == 1 and not self.all_in_range) or is_only_described(self) or self.summons != none
        at: targets
        else: ${self.name} has no range beyond Self, so it reaches only its caster. Give it a range or an area.
        severity: warning
      - if: not (self.attack or self.save != none) or does_harm(self) or deals_damage(self) or not does_good(self)
          or not is_read_freely(self) or is_carried(self)
        at: save
        else: ${self.name} does no harm for its attack or save to decide, and its good goes to the
          ${beneficiary_in_words(self)}. Clear the attack and the save, or write the harm.
        severity: warning
      - if: not is_read_freely(self) or spell_reach(self) > 0 or self.area != none or does_good(self)
          or (hindrances(self) == 0 and all(c.boon for c in self.conditions))
        at: reach
        else: ${self.name} has no range beyond Self, so it hinders its own caster. For a foe, give it a range. For a
          ward, write such words as "reduce damage taken by 3" or "attacks against you have disadvantage".
        severity: warning
      - if: not self.fills_gaps or self.effect not in [effects.slowed, effects.vexed, effects.drained, effects.rested,
          effects.recovering, effects.raised, effects.lowered, effects.favored, effects.hampered, effects.protected,
          effects.bolstered, effects.afflicted, effects.struggling, effects.regenerating, effects.fading,
          effects.summoned]
        at: effect
        else: The effect of ${self.name} is a word that the rules use for something of their own. Write what it does, as
          in "speed halved", "regains 1d6 HP each turn" or "resistance to fire".
        severity: warning
      - if: self.reacts_to not in [being_hit, being_hit_in_melee]
          or not (attack_roll in self.disadvantage_on or attack_rolls in self.lowers
          or effects.hard_to_hit in self.leaves or self.teleport > 0)
        at: reacts_to
        else: ${self.name} is cast once the attack has hit, and does not undo that. To turn the hit aside, raise AC, as
          in "+4 AC".
        severity: warning
      - if: not self.next_roll_only or shifts_a_test(self) or len(self.advantage_on) + len(self.disadvantage_on) > 0
        at: next_roll_only
        else: Only an attack roll, save or check can be changed just once. For damage, write "+1d6 damage on the next
          hit".
        severity: warning
      - if: average(self.per_level) == 0 or grows_with_slots(self) or is_only_described(self) or self.level == 0
        at: per_level
        else: A higher slot adds only to damage, healing or temporary hit points that come at once, so it adds nothing
          to ${self.name}. Clear this, or write "+1 target".
        severity: warning
      - if: self.drains == none or feeds_its_caster(self)
        at: drains
        else: ${self.name} deals no damage at once, so there is nothing to drain. Give dice under "damage", or write
          what is regained under "heals".
        severity: warning
      - if: self.ongoing == none or self.ongoing_type != none or self.type != none
        at: ongoing_type
        else: The damage over time of ${self.name} has no type, so it counts as force damage. Give its "type", or move
          the dice to "regenerates" if they heal.
        severity: warning
      - if: self.push >= 0 and self.pull >= 0
        else: ${self.name} moves nobody by less than nothing. Write the feet with no sign, under "push" or "pull".
        severity: warning
      - if: (self.level > 0 and not self.slotless) or not (self.more_targets or average(self.per_level) != 0)
          or (self.level == 0 and self.per_level == self.dice and not self.more_targets)
        at: per_level
        else: ${self.name} uses no slot, so a higher one adds nothing. A cantrip's damage dice grow by themselves, at
          levels 5, 11 and 17. Clear this, or give the spell a level and a slot.
        severity: warning
      - if: not (self.fills_gaps and self.ends != on_time and self.effect == none and is_lasting(self)
          and not (area_lingers(self) and self.timed_by_target)
          and (self.lasts > 1 minute or (self.has_duration == true and self.lasts > 1 round)
          or (self.concentration and self.ongoing != none)))
        at: lasts
        else: A spell has one duration, so all of ${self.name} lasts only ${span_in_words(self)}. Keep the one that
          matters more, or make two spells of it.
        severity: warning
      - if: self.area != none or self.type == none or average(self.dice) == 0 or self.dealt != at_once
          or (spell_reach(self) > 0 and not self.helpful)
        at: reach
        else: The damage of ${self.name} goes to its own caster or a friend. Give it a range and clear "helpful" to
          hurt a foe. If it waits for a hit, write "on weapon hits" or "to melee attackers" under "dealt".
        severity: warning
      - if: is_read_freely(self) or self.reach > 0 or self.area != none or self.helpful or self.type != none
          or not (self.attack or self.save != none) or is_only_described(self)
        else: ${self.name} has no range, so it is cast on its own caster. To cast it at a foe, give its feet under
          "reach".
        severity: warning
      - if: is_read_freely(self) or self.helpful or not does_only_good(self) or (self.reach == 0 and self.area == none)
        else: ${self.name} does only good, but is aimed at foes. Write yes under "helpful".
        severity: warning
      - if: is_read_freely(self) or self.area == none or not (self.helpful or (self.area == sphere and self.reach == 0))
        else: The area of ${self.name} takes in ${"foes" if self.helpful else "its own caster"} too. To leave them
          out, write yes under "fills_gaps".
        severity: warning
      - if: self.area == none or self.only == none or is_read_freely(self)
        at: only
        else: The area of ${self.name} takes in every type of creature. To keep it to one, write yes under "fills_gaps".
        severity: warning
      - if: not self.attack or self.reach != 5 or self.area != none or is_melee(self)
        else: ${self.name} is a ranged attack, so it has disadvantage beside its target. Write yes under "in_melee".
        severity: warning
      - if: is_read_freely(self) or self.lasts != 1 round or self.ends != on_time or not is_lasting(self)
        else: ${self.name} ends when the round does, perhaps before its target acts. For it to last until the caster's
          next turn, write yes under "fills_gaps".
        severity: warning
      - if: is_read_freely(self) or self.area != none or self.save == none or self.type == none
          or (self.targets == 1 and not self.more_targets)
        else: ${self.name} may be cast at one creature several times over. For different targets, write yes under
          "fills_gaps".
        severity: warning
      - if: not self.attack or self.save == none or self.half or self.full_damage or harm_done_by(self) == none
        at: full_damage
        else: ${self.name} deals damage only if it hits and the save fails too. If the save is against something else,
          write yes under "full_damage".
        severity: warning
      - if: self.how_much != none or (len(self.raises) == 0 and (len(self.lowers) == 0 or self.lowers_by != none))
        else: ${self.name} does not say by how much it raises or lowers. Give a number or dice under "by".
        severity: warning
      - if: len(self.raises) == 0 or (average(self.how_much or 0) or 0) >= 0
        else: ${self.name} raises by less than nothing, and is cast on friends. To weaken a foe, use "lowers".
        severity: warning
      - if: not self.passive or is_always_on(self)
        at: passive
        else: ${self.name} has a range or an area, so it is not always on. It is cast as usual, and never runs out.
          Clear its range to make it a passive bonus.
        severity: warning
      - if: not is_always_on(self) or len(self.raises) <= 1
        at: raises
        else: A passive spell raises only the first thing that it names. Give each of the others a row of its own.
        severity: warning
      - if: not is_always_on(self) or (self.dealt == at_once and len(self.leaves) == 0)
        at: passive
        else: A passive spell can only raise, protect, regenerate or give advantage. To have the rest of ${self.name},
          give it a duration and cast it.
        severity: warning
      - if: self.rider_chance in 1..100
        at: rider_chance
        else: The rider chance of ${self.name} must be from 1 to 100.
        severity: warning
      - if: self.chance in 1..100
        at: chance
        else: The chance of ${self.name} must be from 1 to 100.
        severity: warning

  attacks:
    summary:
      - if: self.spreads == none
        say: Attacks ${"with ${in_words(self.abilities, 'or')}" if self.to_hit == none else
          "at ${'+' if self.to_hit >= 0 else ''}${self.to_hit}"}${
          "" if self.reach == 0 else ", reach ${self.reach} feet"}${
          "" if self.normal_range == 0 else ", range ${self.normal_range}/${self.long_range} feet"}.
      - if: self.spreads != none
        say: Fills a ${self.extent}-foot ${self.spreads}, with no attack roll.
      - It deals ${self.damage}${"" if self.fixed_damage == 0 else " ${signed(self.fixed_damage)}"}${
        " plus the ability modifier in" if self.adds_modifier and self.to_hit == none and self.spreads == none else ""}
        ${self.type}${"" if self.extra_type == none or average(self.extra) == 0 else
        " and ${self.extra} ${self.extra_type}"} damage.
      - if: self.magic_bonus != 0 and self.spreads == none
        say: It adds ${self.magic_bonus} to hit and to damage.
      - if: self.topples != none and self.spreads == none
        say: A hit knocks prone a creature that is ${self.topples} or smaller.
      - if: self.drains != none
        say: The attacker regains ${"half" if self.drains == half else "all"} of the damage.
      - if: len(marks_in_words(self)) > 0
        say: ${"The" if self.chance >= 100 else "${self.chance}% of the time, the"} target
          ${in_words(marks_in_words(self))}.
      - if: len(self.inflicts - [conditions.prone, conditions.grappled]) + len(self.lowers) > 0 or self.ongoing != none
        say: That lasts ${"${self.lasts_rounds} rounds" if self.lasts_rounds != none else
          "through its next turn" if self.lasts_for == none else "${self.lasts_for}"}.
      - if: self.resisted_by != none and (self.spreads != none or len(marks_in_words(self)) > 0)
        say: A save with ${self.resisted_by}${"" if self.save_dc == none else " (DC ${self.save_dc})"}
          ${"avoids all but the damage" if self.spreads == none else
          "halves the damage and avoids anything else" if self.save_halves else "avoids it all"}.
      - if: self.recharge != none
        say: It recharges on ${self.recharge} or more.
      - if: self.whole_action
        say: It takes the whole action.
      - if: self.mastery != none
        say: Its mastery is ${self.mastery}.
      - if: len(self.raises) > 0
        say: Its holder's ${self.raises[0]} is raised by ${floor(average(self.how_much or 0) or 0)}.
      - if: len(self.resists) > 0
        say: Its holder resists ${in_words(self.resists)} damage.
      - if: len(self.immune_to) > 0
        say: Its holder is immune to ${in_words(self.immune_to)} damage.
    checks:
      - if: self.reach > 0 or self.normal_range > 0 or self.spreads != none
        else: ${self.name} needs a reach or a range.
      - if: self.long_range >= self.normal_range
        else: The long range of ${self.name} is shorter than its normal range.
      - if: self.spreads == none or self.extent > 0
        else: ${self.name} has an area but no size, so it covers one square. Give its feet under "extent".
        severity: warning
      - if: self.extra_type != none or average(self.extra) == 0
        at: extra
        else: The extra dice of ${self.name} have no type, so they are not thrown. Give it under "extra_type".
        severity: warning
      - if: self.how_much != none or len(self.raises) + len(self.lowers) == 0
        else: ${self.name} does not say by how much it raises or lowers. Give a number or dice under "by".
        severity: warning
      - if: self.spreads != none or "+" not in "${self.damage}"
        else: A critical hit with ${self.name} doubles all of ${self.damage}. Move what is added to "fixed_damage".
        severity: warning
      - if: len(self.raises) <= 1
        at: raises
        else: An attack raises only the first thing that it names. Make each of the others a passive spell.
        severity: warning
      - if: self.recharge == none or self.recharge in 1..6
        at: recharge
        else: ${self.name} recharges on a d6, so it needs a number from 1 to 6.
        severity: warning

procedures:
  in_words:
    origin: ruling
    params:
      words_to_join: list of text
      joiner: {type: text, default: and}
    gives: text
    steps:
      - let joined = ""
      - for: n
        in: 0..len(words_to_join) - 1
        do: joined += ("" if n == 0 else ", " if n < len(words_to_join) - 1 else " ${joiner} ") + words_to_join[n]
      - return joined

  hit_points_in_words:
    origin: ruling
    params: {amount: text, sort: {type: text, default: hit}}
    gives: text
    steps:
      - return "${amount} ${sort} point${'' if amount == '1' else 's'}"

  is_lasting:
    origin: ruling
    params: {spell: spells}
    value: spell.effect != none or spell.ongoing != none or spell.regenerates != none or spell.summons != none
      or lasting_conditions(spell) + hindrances(spell) + lasting_boons(spell) > 0 or spell.dealt != at_once
      or area_lingers(spell) or (spell.bolsters != none and has_span(spell))

  grows_with_slots:
    origin: ruling
    params: {spell: spells}
    value: harm_done_by(spell) != none or spell.gives != none or spell.heals != none or spell.bolsters != none
      or spell.dealt != at_once or (spell.ongoing != none and area_lingers(spell))

  shifts_a_test:
    origin: ruling
    params: {spell: spells}
    value: any(spell.raises + spell.lowers where it in [attack_rolls, saving_throws, ability_checks])

  is_over_at_once:
    origin: ruling
    params: {spell: spells}
    value: spell.fills_gaps and not is_lasting(spell) and not is_only_described(spell)

  advice_on_lasting:
    origin: ruling
    params: {spell: spells}
    gives: text
    steps:
      - return "If that is meant, and its other cells all play, write Instantaneous for its duration. " + (
        'For the area to stay and work each turn, write yes under "lingers".' if spell.area != none
        else 'For damage each turn use "ongoing". If it waits for a hit, write "on weapon hits" or '
        + '"to melee attackers" under "dealt".' if deals_damage(spell)
        else 'For healing each turn use "regenerates", and for temporary hit points that run out use "temp hp".')

  effect_in_words:
    origin: ruling
    params: {effect: effects}
    gives: text
    steps:
      - return "is ${effect.name}" if effect.in_a_summary == "" else effect.in_a_summary

  conditions_in_words:
    origin: ruling
    params: {listed: list of conditions, joiner: text}
    value: in_words(("exhausted" if c == conditions.exhaustion else c.name for c in listed), joiner)

  sufferer_in_words:
    origin: ruling
    params: {spell: spells}
    gives: text
    steps:
      - return "caster" if spell.area == none and spell_reach(spell) == 0 else "target"

  beneficiary_in_words:
    origin: ruling
    params: {spell: spells}
    gives: text
    steps:
      - return "friend in the area" if helps_friends_in_it(spell) else "target"
        if (is_for_friends(spell) or spell.good_for == the_target) and (spell.reach > 0 or spell.area != none)
        else "caster"

  delivery_in_words:
    origin: ruling
    params: {spell: spells}
    gives: text
    steps:
      - let who = beneficiary_in_words(spell)
      - let type = spell.type or (force if spell.dealt == to_melee_attackers else none)
      - let harm = "${spell.dice}${' plus the spellcasting modifier in' if spell.plus_modifier else ''}${
        '' if type == none else ' ${type}'} damage"
      - return "Whoever hits the ${who} in melee takes ${harm}." if spell.dealt == to_melee_attackers
        else "Each of the caster's hits on the target deals an extra ${harm}." if not is_carried(spell)
        else "${'Each' if spell.dealt == on_weapon_hits else 'The next'} weapon hit by the ${who} deals an extra ${
        harm}."

  aimed_in_words:
    origin: ruling
    params: {spell: spells}
    gives: text
    steps:
      - let sort = "creature" if spell.area != none and not is_read_freely(spell) else "friend" if is_for_friends(spell)
        else "foe" if spell.area == none or spell.foes_only or helps_friends_in_it(spell) else "creature"
      - if: spell.revives != none and spell.area == none and (spell.revives == the_dead or spell.heals == none)
        then: sort = "${'dead' if spell.revives == the_dead else 'dying'} ${sort}"
      - let whom = sort if spell.only == none or (spell.area != none and not is_read_freely(spell))
        else "${spell.only} ${sort}"
      - let whence = "within ${spell.reach} feet" if spell.area == sphere and spell.reach > 0 else "from the caster"
      - let is_spared = spell.area == sphere and spell.reach == 0 and sort == "creature" and is_read_freely(spell)
      - whence += ", who is spared" if is_spared else ""
      - return "on every ${whom} in a ${spell.size}-foot ${spell.area} ${whence}" if spell.area != none
        else "on the caster" if spell_reach(spell) == 0
        else "on every ${whom} within ${spell_reach(spell)} feet" if spell.all_in_range
        else "on ${spell.targets} ${whom}${'' if spell.targets == 1 else 's'} within ${spell_reach(spell)} feet"

  span_in_words:
    origin: ruling
    params: {spell: spells}
    gives: text
    steps:
      - let whose = "the target's" if spell.timed_by_target else "the caster's"
      - return "until ${whose} next turn ${'ends' if spell.ends == next_turn_ends else 'starts'}"
        if not (area_lingers(spell) and spell.timed_by_target) and ((spell.ends != on_time and spell.effect != none)
          or ((spell.ends != on_time or spell.lasts == 1 round) and is_read_freely(spell)))
        else "${spell.lasts_rounds} round${'' if '${spell.lasts_rounds}' == '1' else 's'}" if spell.lasts_rounds != none
        else "for good" if spell.endless or spell.passive else "${spell.lasts}"

  good_in_words:
    origin: ruling
    params: {spell: spells}
    gives: list of text
    steps:
      - let added = " plus the spellcasting modifier in" if heals_with_modifier(spell) else ""
      - let healing = hit_points_in_words("1" if spell.heals == none else "${spell.heals}${added}")
      - let parts = [
          "" if spell.revives != the_dead else "returns to life with ${healing}",
          "" if spell.revives != the_dying or spell.heals != none else "becomes stable",
          "" if spell.heals == none or spell.revives == the_dead else "regains ${healing}",
          "" if spell.teleport <= 0 else "teleports up to ${spell.teleport} feet",
          "" if spell.lessens == none else "takes ${spell.lessens} less damage from a blow",
          "" if spell.bolsters == none else
            "gains " + hit_points_in_words("${spell.bolsters}${added if spell.heals == none else ''}", "temporary hit"),
          "" if spell.regenerates == none else "regains ${hit_points_in_words('${spell.regenerates}')} each turn",
          "" if len(spell.cures) == 0 else "is no longer ${conditions_in_words(spell.cures, 'or')}",
          "" if len(spell.raises) == 0 else "has ${in_words(spell.raises)} raised by ${spell.how_much or 0}",
          "" if len(spell.advantage_on) == 0 else
            "has advantage on ${'its next' if spell.next_roll_only else 'every'} ${in_words(spell.advantage_on)}",
          "" if len(spell.resists) == 0 else "resists ${in_words(spell.resists)} damage",
          "" if len(spell.immune_to) == 0 else "is immune to ${in_words(spell.immune_to)} damage",
          "" if len(spell.wards_off) == 0 else "cannot be ${conditions_in_words(spell.wards_off, 'or')}"]
      - return (parts where it != "") + (effect_in_words(e) for e in spell.leaves if e.boon)

  marks_in_words:
    origin: ruling
    params: {weapon: attacks}
    gives: list of text
    steps:
      - let parts = [
          "" if weapon.pushes == 0 else "is pushed ${weapon.pushes} feet",
          "" if len(weapon.inflicts) == 0 else "is ${conditions_in_words(weapon.inflicts, 'and')}",
          "" if len(weapon.lowers) == 0 else "has ${in_words(weapon.lowers)} lowered by ${weapon.how_much or 0}",
          "" if weapon.ongoing == none else
            "takes ${weapon.ongoing} ${weapon.ongoing_type or weapon.type} damage each turn"]
      - return parts where it != ""
