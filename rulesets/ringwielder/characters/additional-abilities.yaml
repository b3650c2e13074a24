types:
  drink: beer | wine | shot

catalogs:
  statuses:
    entries:
      drinking:
        text: A tolerance on the edge of two bands counts as the milder.
        source: Section 29, A1
        state:
          points: {type: int, default: 0}
          shots: {type: int, default: 0}
          condition: {type: sober | tipsy | drunk | passed_out, default: sober}
        modifies:
          - field: AC
            add: -10
            min: 2
            if: self.condition in [drunk, passed_out]
          - field: standing
            set: false
            if: self.condition == passed_out
        triggers:
          - when: lost
            text: The morning after is the next sequence.
            origin: ruling
            if: self.condition != sober
            steps:
              - if: comes_about("${holder.name} has a hangover", 50)
                then:
                  - let points = ceil(1d6 / 2)
                  - weaken(holder, WP, points)
                  - weaken(holder, ST, points)
          - when: holder is target of died
            source: Section 47
            steps:
              - self.condition = sober
              - revoke self
      unbound_wound:
        source: Section 29, A11
        stack: separate
        triggers:
          - every: 30 minutes
            steps:
              - weaken(holder, ST, 1)
          - when: holder is target of died
            source: Section 47
            steps:
              - revoke self
      pupil:
        text: Has a teacher for Math or Reading.
        source: Section 29, A10 and A16
        stack: separate
        state:
          subject: MT | RD
          sequences_taught: {type: int, default: 0}
        triggers:
          - when: ended sequence
            steps:
              - self.sequences_taught += 1

procedures:
  take_drink:
    text: Shots cost 2, then 3, then 4, which gives the book's totals of 5 and 9.
    source: Section 29, A1
    params:
      hero: character
      drink: drink
    steps:
      - require: hero.alive
        else: ${hero.name} is dead.
      - if: not hero.has(statuses.drinking)
        then: grant statuses.drinking to hero for 1 sequence
      - let evening = hero.statuses.drinking
      - match: drink
        cases:
          beer: evening.points += 1
          wine: evening.points += 2
          shot:
            - evening.points += 2 + evening.shots
            - evening.shots += 1
      - let left = 1 - evening.points / max(1, hero.AT)
      - evening.condition = sober if left >= 3/4 else tipsy if left >= 1/2 else drunk if left >= 1/4 else passed_out
      - return evening.condition

  bind_wound:
    text: Gives whether the wound is bound. Until it is, it costs 1 ST every half hour.
    source: Section 29, A11
    params:
      medic: character
      patient: {type: creature, default: medic}
    steps:
      - require: patient.alive
        else: ${patient.name} is dead.
      - let bound = medic.can_act and (medic == patient or (medic.cooperates and patient.cooperates)) and check(medic, ML)
      - if: bound
        then: revoke statuses.unbound_wound from patient
      - if: not bound and not patient.has(statuses.unbound_wound)
        then: grant statuses.unbound_wound to patient
      - return bound

  marry:
    source: Section 29, A20
    params:
      hero: character
    steps:
      - hero.VS = max(hero.VS, 11)

  grow_additional_abilities:
    name: Growth of the additional abilities
    text: What one level does to the additional abilities. "Every 2 levels" is read as levels 3, 5 and 7.
    source: Section 29
    origin: ruling
    params:
      hero: character
      level: int
      step: {type: int, default: 1, text: 'Or -1, when that level is lost.'}
    steps:
      - let growing = [] as list of any_ability
      - if: level in 2..7
        then: growing += [AG, HD, ML, OM]
      - if: level in [3, 5, 7]
        then:
          - growing += [BA, MM, QT]
          - growing += unique(each.subject for each in hero.statuses if each is statuses.pupil and each.sequences_taught >= 2)
          - if: hero.virgin and step > 0
            then: hero.VS = 1d20
      - for: each
        in: growing
        do: change_with_level(hero, each, step)
      - if: level > 1 and level % 5 == 1
        then: change_with_level(hero, HL, step, change=-1)

examples:
  - name: two shots cost 5 and three cost 9, and a hangover follows
    dice: [50, 5]
    steps:
      - let hero = new character(AT=16, AC=11)
      - expect take_drink(hero, shot) == sober
      - expect take_drink(hero, shot) == tipsy
      - expect take_drink(hero, shot) == drunk
      - expect hero.statuses.drinking.points == 9 and hero.AC == 2
      - take_drink(hero, wine)
      - expect take_drink(hero, beer) == drunk
      - take_drink(hero, beer)
      - expect not hero.standing
      - end sequence
      - expect [hero.WP, hero.ST, hero.AC] == [7, 7, 11]
  - name: an unbound wound drains ST until somebody binds it
    dice: [10, 9]
    steps:
      - let hero = new character(ML=10)
      - expect not bind_wound(hero)
      - wait 1 hour
      - expect bind_wound(hero)
      - wait 1 hour
      - expect hero.ST == 8
  - name: the additional abilities from level 1 to level 8
    dice: [4, 11]
    steps:
      - let hero = new character(VS=1)
      - grant statuses.pupil(subject=RD) to hero
      - end sequence
      - end sequence
      - for: level
        in: 2..8
        do: grow_additional_abilities(hero, level)
      - expect [hero.AG, hero.BA, hero.RD, hero.MT, hero.HL, hero.CH] == [16, 13, 13, 10, 9, 10]
      - expect not hero.virgin
  - name: marriage settles Virgin Status for good
    dice: []
    steps:
      - let hero = new character(VS=3)
      - marry(hero)
      - grow_additional_abilities(hero, 3)
      - expect not hero.virgin
  - name: a medic who is down binds no wound, and the dead neither drink nor need binding
    dice: []
    steps:
      - let medic = new character(ML=20)
      - let patient = new character()
      - knock_out(medic)
      - expect not bind_wound(medic, patient)
      - kill(patient)
      - refused: bind_wound(medic, patient)
        because: is dead
      - refused: take_drink(patient, beer)
        because: is dead
