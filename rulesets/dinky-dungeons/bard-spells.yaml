# Bards also learn Illusion, which is with the wizard spells.
catalogs:
  spells:
    entries:
      charm:
        name: Charm
        text: The target cooperates, for half as many points as its Mental.
        source: Bard Magic
        bard: true
        status: charmed
        book_status: true
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 8 if any(swayable(self, 1/2) where it.race.can_be_charmed) else 0
            params:
              target:
                type: creature
                text: On whom?
                from: swayable(self, 1/2)
                default: easiest_to_sway(swayable(self, 1/2))
            reach: hexes_for_casting(self)
            steps:
              - if: comes_off(self, target.mental / 2)
                then: sway(holder, target, statuses.charmed if self.id == "charm" else self.status or statuses.charmed)

      detect_magic:
        name: Detect Magic
        text: Finds magic items, beings and traps, for 1d6 rounds a point.
        source: Bard Magic
        bard: true
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              points: {type: int, text: "For how many spell points?", default: 1}
            steps:
              - if: comes_off(self, points)
                then:
                  - bestow(statuses.sensing_magic, holder, (points)d6)
                  - statuses.sensing_magic.look(holder)

      confusion:
        name: Confusion
        text: Friends and foes around the caster can do nothing. It costs 2 for each hex of radius and each round.
        source: Bard Magic
        bard: true
        cost: 2
        status: confused
        book_status: true
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              radius:
                type: int
                text: Out to how many hexes?
                from: 1..min(options.earshot, most_castings(holder, self.cost))
              rounds: {type: int, text: "For how many rounds?", default: 1}
            reach: hexes_for_spells(holder)
            steps:
              - if: comes_off(self, radius * rounds)
                then:
                  - for: victim
                    in: in_range(holder) where it != holder and hexes_between(holder, it) <= radius
                    do:
                      - if: not shrugs_off(victim, magic)
                        then:
                          - if: self.status == none or self.status == statuses.confused or self.id == "confusion"
                            then: confuse(holder, victim, rounds)
                            else: impose(holder, self.status, victim, rounds)

      song_of_power:
        name: Song of Power
        text: Adds 1d6 to the damage of attacks. It costs 2 for each target and each round.
        source: Bard Magic
        bard: true
        cost: 2
        status: empowered
        actions:
          chorus:
            text: The song for several targets at once.
            tags: [attack]
            only_if: self.cost > 0 and self.lasts == none and self.lasts_through == none and
              self.aimed_at not in [foe, foes]
            requires: must_be_castable(self, 2)
            worth: 0
            params:
              rounds: {type: int, text: "For how many rounds?", default: 1}
            reach: hexes_for_spells(holder)
            steps:
              - must_be_a_price(holder, self.cost * rounds)
              - let chosen = [] as list of creature
              - for: listener
                in: foes_open_to(self) if self.hostile else friends_open_to(self)
                do:
                  - if: len(chosen) < most_castings(holder, self.cost * rounds)
                    then:
                      - ask: included
                        text: Is the song for ${listener.name}?
                        type: bool
                        by: holder
                        default: self.hostile or (listener != holder and listener.allegiance == holder.allegiance)
                      - if: included
                        then: chosen += [listener]
                    else:
                      # Still asked, so that a list of answers has one for each listener.
                      - ask: unaffordable
                        text: Is the song for ${listener.name}?
                        from: "[false]"
                        detail: ${holder.name} has too few spell points for another listener.
                        by: holder
                        default: false
              - if: len(chosen) == 0
                then:
                  - say: ${holder.name} sings for nobody, and spends no spell points.
                  - return
              - if: comes_off(self, rounds * len(chosen))
                then:
                  - for: listener
                    in: chosen
                    do:
                      - if: self.hostile
                        then: assail(self, listener, rounds)
                        else: benefit(self, listener, rounds)

      shadowalk:
        name: Shadowalk
        text: The caster melts into one shadow, for as long as they like.
        source: Bard Magic
        bard: true
        cost: 3
        scripted: true
        actions:
          cast:
            tags: [attack]
            requires: must_be_castable(self)
            worth: 0
            params:
              shadow: {type: text, text: "Into which shadow?", default: the nearest shadow}
            steps:
              - if: comes_off(self)
                then:
                  - grant statuses.shadowalking(shadow=shadow) to holder
                  - say: ${holder.name} melts into ${shadow}.

procedures:
  must_be_solid:
    source: Bard Magic
    params:
      who: creature
    steps:
      - require: shadow_of(who) == none
        else: ${who.name} can do nothing physical from inside a shadow.

  shadow_of:
    source: Bard Magic
    params:
      who: creature
    gives: text or none
    steps:
      - return who.statuses.shadowalking.shadow if who.has(statuses.shadowalking) else none

  share_a_shadow:
    source: Bard Magic
    params:
      one: creature
      other: creature
    value: shadow_of(one) != none and shadow_of(one) == shadow_of(other)

  shadow_vanishes:
    text: Whoever is in the shadow loses half their Physical, and on a missed save half their Mental too.
    source: Bard Magic
    params:
      shadow: {type: text, default: the nearest shadow}
    steps:
      - let walkers = every(creature) where it.standing and shadow_of(it) == shadow
      - require: len(walkers) > 0
        else: Nobody is in ${shadow}.
      - for: walker
        in: walkers
        do:
          - revoke statuses.shadowalking from walker
          - let result = save(walker)
          - halve(walker, physical)
          - if: not save_is_made(result)
            then: halve(walker, mental)

examples:
  - name: a bard charms for half the target's Mental, rounded up
    dice: [1, 2]
    steps:
      - brigand.mental = 5
      - spells.charm.cast(roster.bard, brigand)
      - expect roster.bard.spell_points == 1 and brigand.allegiance == party
  - name: Detect Magic lasts 1d6 rounds a point
    dice: [2, 5]
    steps:
      - place(malkar, cell(0, 0))
      - grant spells.detect_magic to roster.bard
      - spells.detect_magic.cast(roster.bard, 2)
      - expect roster.bard.statuses.sensing_magic.time_left == 7 rounds and roster.bard.spell_points == 2
  - name: Confusion out to 2 hexes for a round costs 4, and catches friends too
    steps:
      - place(roster.bard, cell(0, 2))
      - place(malkar, cell(1, 2))
      - place(brigand, cell(2, 2))
      - place(roster.warrior, cell(3, 2))
      - grant spells.confusion to roster.bard
      - spells.confusion.cast(roster.bard, 2, 1)
      - expect roster.bard.spell_points == 0
      - expect not malkar.can_act and not brigand.can_act
      - expect roster.bard.can_act and roster.warrior.can_act
      - wait 1 round
      - expect brigand.can_act
  - name: Song of Power adds a die of damage
    dice: [3, 5, 1, 2]
    steps:
      - spells.song_of_power.enchant(roster.bard, roster.warrior, 2)
      - weapons.medium_weapon.strike(roster.warrior, brigand)
      - expect brigand.physical == 1 and roster.bard.spell_points == 0
  - name: Song of Power costs 2 for each target
    steps:
      - start_fight([roster.bard, roster.warrior, malkar], [brigand])
      - spells.song_of_power.chorus(roster.bard, 1)
      - expect [roster.warrior.extra_damage_dice, malkar.extra_damage_dice, brigand.extra_damage_dice] == [1, 1, 0]
      - expect roster.bard.spell_points == 0
  - name: a song may be for nobody, and is offered for no more than can be paid for
    answers: [false, false, false, true, false, false]
    steps:
      - start_fight([roster.bard, malkar], [brigand])
      - spells.song_of_power.chorus(roster.bard, 1)
      - expect roster.bard.spell_points == 4
      - refused: spells.song_of_power.chorus(roster.bard, 3)
        because: takes 6 spell points
      - spells.song_of_power.chorus(roster.bard, 2)
      - expect roster.bard.extra_damage_dice == 1 and roster.bard.spell_points == 0
  - name: a shadowalker is intangible to a trap, and lights no torch
    dice: []
    steps:
      - grant goods.torch to roster.bard
      - grant statuses.shadowalking to roster.bard
      - hazard(roster.bard, 2)
      - expect roster.bard.physical == 3
      - refused: goods.torch.light(roster.bard)
        because: nothing physical
  - name: the confused can do nothing at all
    steps:
      - for: status
        in: [statuses.shining, statuses.sensing_magic, statuses.shadowalking, statuses.confused]
        do: grant status to roster.bard
      - expect len(actions(roster.bard, instead_of_attack)) == 0
      - expect not can_use(statuses.shining.put_out, roster.bard)
      - expect not can_use(statuses.sensing_magic.look, roster.bard)
  - name: a shadowalker meets only those in the same shadow
    steps:
      - grant spells.shadowalk to roster.bard
      - spells.shadowalk.cast(roster.bard, "the arch")
      - expect roster.bard.spell_points == 1
      - refused: brigand.punch(roster.bard)
      - refused: weapons.bow.shoot(roster.bard, brigand)
      - refused: attribute_check(roster.bard, muscle)
        because: nothing physical
      - grant statuses.shadowalking(shadow="the arch") to brigand
      - expect foes_of(brigand) == [roster.bard]
      - statuses.shadowalking.step_out(roster.bard)
      - expect foes_of(brigand) == []
  - name: a vanished shadow costs half of Physical, and on a missed save half of Mental too
    dice: [3, 4, 1, 2]
    steps:
      - let hero = new character(class=classes.bard, physical=4, mental=6)
      - refused: shadow_vanishes()
        because: Nobody is in
      - grant statuses.shadowalking to hero
      - shadow_vanishes()
      - expect [hero.physical, hero.mental] == [2, 6]
      - grant statuses.shadowalking to hero
      - shadow_vanishes()
      - expect [hero.physical, hero.mental] == [1, 3]
  - name: a shadowalker stays in the shadow, and can reach anyone else in it
    steps:
      - place(roster.bard, cell(2, 0))
      - place(brigand, cell(4, 0))
      - grant statuses.shadowalking to roster.bard
      - refused: walk(roster.bard, cell(1, 0))
        because: cannot get to
      - grant statuses.shadowalking to brigand
      - expect foes_within(brigand, 1) == [roster.bard]
