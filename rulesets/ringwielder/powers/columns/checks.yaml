# Rows that cannot mean what they seem to.
catalogs:
  powers:
    checks:
      - if: self.number >= 1
        else: ${self.name} needs a number of 1 or more.
      - if: self.price >= 0
        else: The price of ${self.name} cannot be less than 0.
      - if: self.chance in 1..100
        else: The chance of ${self.name} must be from 1 to 100.
      - if: self.raises == none or self.by != 0 or self.times != 1 or self.by_throw != none
        else: ${self.name} needs both "raises" and "by", or neither.
        at: by
      - if: self.weakens == none or self.weakens_by != none or self.by_half or self.by != 0 or self.by_throw != none
        else: Say under "by" how far ${self.name} lowers that ability.
        severity: warning
        at: weakens
      - if: self.by in 0..15 or (self.raises == none and self.by in -15..0)
        else: Abilities run from 5 to 20, so ${self.name} should raise one by 1 to 15. To take points from a foe, use "lowers".
        severity: warning
      - if: self.perfects == none or not self.doubles
        else: ${self.name} brings an ability to 20, which cannot be doubled. Put "no" under "doubles".
        severity: warning
      - if: self.inflicts == none or can_be_inflicted(self.inflicts)
        else: A column cannot give "${self.inflicts.name if self.inflicts != none else ''}". Try dazed, paralyzed, asleep, afraid, slowed or poisoned, or
          use "lowers", "raises", "kills", "absorbs" or "immune to".
        severity: warning
        at: inflicts
      - if: statuses.dead not in self.cures and statuses.retired not in self.cures
        else: Death is not cured. To bring back a friend, put "yes" under "revives".
        severity: warning
        at: cures
      - if: not any(self.cures where it.boon)
        else: A cure is for its user's side, and takes no good status from a foe. Move that to the description, for the referee to judge.
        severity: warning
        at: cures
      - if: self.save == none or self.damage == none or not all(each in self.resistance for each in form)
        else: ${self.name} halves the damage that its user takes. For half damage on a save, write the save as "SP half".
        severity: warning
        at: resistance
      - if: self.reacts_to not in [felling_a_foe, a_foe_felled] or self.damage == none or not is_helpful(self)
        else: All of ${self.name} waits for a foe to fall, even its damage. For an attack and a reward for a kill, make two powers.
        severity: warning
        at: reacts_to
      - if: not self.revives or self.helps != oneself or self.reacts_to == being_felled
        else: The fallen use no powers. For ${self.name} to bring back its own user, give it the trigger "when I fall".
        severity: warning
        at: revives
      - if: all(can_be_warded_off(status) for status in self.wards_off)
        else: Only a bad status that a column can give is kept off, and not death or defeat. Give a good one under "status". To survive a fall, write "revives" with the trigger "when I fall".
        severity: warning
        at: wards_off
      - if: self.if_saved != no_damage or self.damage == none or not (has_lasting_harm(self) or self.kills > 0)
        else: A save against ${self.name} stops its damage too. If the damage should land anyway, write only the ability, as in "WP".
          If the save should stop both, write "WP negates all".
        severity: warning
      - if: self.damage == none or self.own_action != none or not (self.area or self.reacts_to == being_hit) or has_lasting_harm(self) or is_helpful(self)
          or has_usual_time(self)
        else: The damage of ${self.name} is done once, and does not last. For an area that lingers, write it as "1d6 per turn". To hurt
          attackers for a time, move it to a column "thorns", and give no trigger.
        severity: warning
        at: lasts
      - if: self.meant_to != do_harm or is_harmful(self) or not is_helpful(self) or self.summons != none or self.thorns != none or len(self.bane) > 0
        else: ${self.name} is aimed at a foe, but all that it does is good, and goes to its user's side. For harm, write "-2 ST", "blinded",
          "deals half damage" or "target takes double damage".
        severity: warning
        at: meant_to
      - if: self.meant_to != give_help or is_helpful(self) or not is_harmful(self) or self.drains or self.drains_half
        else: ${self.name} is meant to help, but only harms a foe. Put healing under "heals", and harder blows under "extra damage".
        severity: warning
        at: meant_to
      - if: self.meant_to == do_harm or not (hinders(self) and is_helpful(self)) or backfires(self) or self.damage != none or self.save != none
          or self.drains or self.area or self.reacts_to != none or self.own_action != none
        else: The bad part of ${self.name} falls on a foe. Under Target, write "one foe" if that is meant, or "self" if it is a drawback.
        severity: warning
        at: weakens
      - if: self.damage == none or not (adds_to_blows(self) or self.extra_moves > 0) or self.passive or not has_usual_time(self)
        else: ${self.name} does its damage once, and then makes its user's other blows harder or more for 5 minutes. If that is meant, give it
          a duration. If not, put all of the dice under "damage".
        severity: warning
      - if: not self.instant or not has_usual_time(self) or not (self.raises != none or self.weakens != none or self.damage_per_turn != none
          or (self.inflicts != none and self.inflicts != statuses.floored) or (has_lasting_help(self) and self.reacts_to != being_hit))
        else: What ${self.name} does has to last, and so lasts 5 minutes. Give it a duration, such as "1 turn" or "the fight".
        severity: warning
        at: instant
      - if: not self.instant or has_usual_time(self) or self.weakens == none or self.inflicts == none
        else: ${self.name} has one duration, so the points that it takes come back when its status ends. If that is meant, write them as "-2 WP",
          and put the time under Duration. For a longer loss, make two powers.
        severity: warning
        at: instant
      - if: self.status_chance == 100 or self.inflicts == none or (self.weakens == none and (self.damage_per_turn == none or self.inflicts.saps != none))
        else: That chance is for all the lasting harm of ${self.name}, and not for the status alone. Keep one of them, or make two powers.
        severity: warning
        at: status_chance
      - if: self.raises == none or (self.times <= 2 and self.by not in 11..15)
        else: A character's abilities stop at 20, so much of what ${self.name} adds is lost. Raise it by 10 or less, or give "extra damage" or "absorbs".
        severity: warning
      - if: self.toll == none or (average(self.toll) or 0) >= 0
        else: A cost below 0 takes nothing. Write that of ${self.name} with no minus sign, as in "2 WP".
        severity: warning
        at: toll
      - if: self.toll == none or self.paid_in != none
        else: Say what ${self.name} is paid in, as in "2 WP", "3 hit points" or "10 gold".
        severity: warning
        at: toll
      - if: not self.passive or self.reacts_to != none or is_helpful(self) or not is_harmful(self)
        else: No harm is permanent or always on, since everybody recovers after the sequence. Give ${self.name} a duration, such as
          "the sequence", or a trigger, such as "when hit".
        severity: warning
        at: passive
      - if: not self.passive or self.reacts_to != none or can_be_always_on(self) or not is_helpful(self)
        else: Only a raise by a fixed number, an immunity, a resistance, armor, dodging, thorns, extra damage, extra attacks or healing "per turn" can be
          always on. Give ${self.name} a trigger, such as "when hit", or a duration, such as "the sequence".
        severity: warning
        at: passive
      - if: not self.passive or is_helpful(self) or is_harmful(self) or self.perfects != none
        else: No column says what is always on, so ${self.name} is only described. To have it play, fill in "raises", "immune to",
          "resists", "armor", "dodges", "thorns", "extra damage", "extra attacks" or "heals per turn".
        severity: warning
        at: passive
      - if: not self.passive or self.reacts_to != none or is_always_on(self)
        else: What is always on can help only its user. For friends, give ${self.name} the trigger "when a fight starts" and the duration
          "the fight".
        severity: warning
        at: helps
      - if: self.if_saved != half_damage or self.damage != none
        else: ${self.name} does no damage at once for a save to halve, so a save stops all of it.
        severity: warning
        at: if_saved
      - if: self.helps == none or not is_harmful(self) or (self.helps != oneself and is_helpful(self))
          or (self.helps == oneself and (self.area or self.drains or self.reacts_to != none))
        else: The harm that ${self.name} does falls on a foe. What it does to its own user goes under "cost", and what it adds to
          blows under "extra damage".
        severity: warning
        at: helps
      - if: self.time_throw == none or self.lasts in [1 second, 1 turn, 1 minute, 1 hour]
        else: ${self.name} lasts ${self.time_throw} times ${self.lasts}. For a fixed time, put "none" under "time_throw".
        severity: warning
      - if: not has_usual_time(self) or (self.damage_per_turn == none and (self.inflicts == none or self.inflicts.saps == none))
        else: ${self.name} does damage in each turn for 5 minutes, which is 30 turns. Give it a duration in turns.
        severity: warning
      - if: self.kills == 0 or self.can_kill
        else: ${self.name} cannot both kill outright and only ever knock out. Put 0 under "kills".
        severity: warning
      - if: (average(self.how_many) or 1) <= 20
        else: ${self.name} may summon no more than 20 or so.
