catalogs:
  defects:
    held_by: character
    source: Section 58
    fields:
      number: {type: int, unique: true}
      hourly: {type: bool, default: false, text: Whether the Universe throws for it every hour.}
      lowers: {type: list of ability, default: [], text: The abilities that an attack of it lowers.}
      points: {type: dice, default: 'max(1, 1d6 - 3)', text: How far it lowers them.}
      fears: {type: creature_kind or none, default: none, text: The kind of foe that causes a panic.}
      cuts_test: {type: RI | PI or none, default: none, text: The immunity that a cut puts to the test.}
    defaults:
      triggers:
        - every: 1 hour
          if: self.hourly and holder.alive
          secret: true
          steps:
            - say: The Universe throws for ${holder.name}'s defect, ${self.name}, which strikes on 19 or 20.
            - if: 1d20 >= 19
              then:
                - self.flare_up()
                - catch_in_defect(self)
        - when: joined
          if: event.conflict == holder.conflict and any(holder.foes where self.fears in it.kinds)
          steps:
            - panic(self)
      actions:
        flare_up:
          text: The loss lasts for the sequence.
          origin: ruling
          by: referee
          only_if: self.hourly or len(self.lowers) > 0
          steps:
            - for: each
              in: self.lowers
              do: weaken(holder, each, roll(self.points))
    entries:
      asthmatic: {number: 1, hourly: true, lowers: [ST, WP, IV], points: 1, source: 'Section 58, D1'}
      failing_speed: {number: 2, hourly: true, lowers: [SP], source: 'Section 58, D2'}
      failing_radiation_immunity: {number: 3, hourly: true, lowers: [RI], source: 'Section 58, D3'}
      failing_poison_immunity: {number: 4, hourly: true, lowers: [PI], source: 'Section 58, D4'}
      failing_accuracy: {number: 5, hourly: true, lowers: [AC], source: 'Section 58, D5'}
      failing_intelligence: {number: 6, hourly: true, lowers: [IN], source: 'Section 58, D6'}
      fear_of_robots: {number: 7, fears: robot, source: 'Section 58, D7'}
      fear_of_lasers:
        number: 8
        source: Section 58, D8
        triggers:
          - when: holder is target of blow
            if: event.form == laser
            steps:
              - panic(self)
      fear_of_birds: {number: 9, fears: bird, source: 'Section 58, D9'}
      fear_of_dogs: {number: 10, fears: dog, source: 'Section 58, D10'}
      fear_of_insects: {number: 11, fears: insect, source: 'Section 58, D11'}
      fear_of_heights:
        number: 12
        source: Section 58, D12, and section 29, A19
        modifies:
          - field: VR
            max: 1
        triggers:
          - when: any gained
            text: Flying counts as a climb without support.
            origin: ruling
            if: event.sheet == holder and event.holding is statuses.flying
            steps:
              - ask: feet
                text: How many feet up does ${holder.name} fly?
                type: int
                by: holder
                default: 10 if holder.fighting else 30
              - if: not dares_climb(holder, feet)
                then: revoke statuses.flying from holder
      no_pain:
        number: 13
        cuts_test: PI
        uses: once per fight
        source: Section 58, D13
        triggers:
          - when: wounded
            text: Claws and weapons cut. All the cuts of one fight count as one.
            origin: ruling
            if: event.target == holder and event.form in [body, weapon, heavy_weapon] and uses_left(self) > 0
            steps:
              - if: holder.fighting
                then: spend self
              - say: The cut tries ${holder.name}'s defect, ${self.name}.
              - if: expose(holder, self.cuts_test or PI) > 0
                then: catch_in_defect(self)
      bleeder: {based_on: no_pain, number: 14, cuts_test: RI, source: 'Section 58, D14'}
      fainter:
        number: 15
        hourly: true
        source: Section 58, D15
        actions:
          flare_up:
            steps:
              - if: holder.standing
                then: knock_out(holder, 1d6 minutes)
                else:
                  - say: ${holder.name} is down already.
      paranoid:
        number: 16
        hourly: true
        source: Section 58, D16
        actions:
          flare_up:
            steps:
              - grant statuses.distrustful to holder for 1d20 minutes

  statuses:
    entries:
      distrustful:
        text: Strikes apart from the group, follows no leader, and neither gives nor takes first aid.
        source: Section 58, D16
        origin: ruling
        modifies:
          - field: cooperates
            set: false
      panicking:
        shown: false
        text: Has seen the thing feared, and will run or break down once it is settled who is faster.
        source: Section 58, D7 to D11, and section 24
        triggers:
          - when: lined_up
            if: event.conflict == holder.conflict
            steps:
              - revoke self
              - take_fright(holder)
              - settle_order(event.conflict)  # The fastest may just have fled.
      hysterical:
        based_on: helpless
        text: Loses every turn, and is then catatonic for 10 minutes.
        source: Section 58, D7 to D11
        origin: ruling
        state:
          began: {type: duration, default: now, shown: false}
        triggers:
          - when: lost
            text: Only if it runs its course, and not if the Universe takes it away.
            if: holder.alive and now >= self.began + 60 seconds
            steps:
              - grant statuses.catatonic to holder for 10 minutes
      catatonic:
        based_on: defeated
        source: Section 58, D7 to D11

tables:
  defect_chart:
    source: Section 58
    roll: 1d20
    gives: defects or none
    rows:
      1: asthmatic
      2: failing_speed
      3: failing_radiation_immunity
      4: failing_poison_immunity
      5: failing_accuracy
      6: failing_intelligence
      7: fear_of_robots
      8: fear_of_lasers
      9: fear_of_birds
      10: fear_of_dogs
      11: fear_of_insects
      12: fear_of_heights
      13: no_pain
      14: bleeder
      15: fainter
      16: paranoid
      17-20: none

procedures:
  roll_defect:
    group: Adventures
    source: Section 30
    params:
      hero: character
    steps:
      - let defect = defect_chart()
      - if: defect != none
        then: grant defect to hero

  catch_in_defect:
    name: The Universe's points
    source: Sections 30 and 58
    params:
      defect: holding of defects
    steps:
      - say: The Universe catches ${defect.holder.name} in a defect, ${defect.name}.
      - gain_universe_points(1d20 * 10)

  panic:
    text: Runs from the thing feared. One who cannot outrun it counts as cornered.
    source: Section 58, D7 to D11
    params:
      phobia: holding of defects
      cornered: {type: bool, default: phobia.holder.fighting and not phobia.holder.may_leave}
    steps:
      - let hero = phobia.holder
      - if: not hero.standing or hero.has(statuses.hysterical) or hero.has(statuses.panicking)
        then: return
      - catch_in_defect(phobia)
      - if: hero.conflict != none and hero.conflict.lining_up
        then: grant statuses.panicking to hero
        else: take_fright(hero, cornered)

  take_fright:
    source: Section 58, D7 to D11
    params:
      hero: creature
      cornered: {type: bool, default: not hero.may_leave}
    steps:
      - if: cornered or (hero.fighting and not outruns(hero))
        then: grant statuses.hysterical to hero for 60 seconds
        else: escape(hero, "runs in terror")

examples:
  - name: hysteria that is taken away leaves nothing behind
    steps:
      - let hero = new character()
      - grant statuses.hysterical to hero for 60 seconds
      - revoke statuses.hysterical from hero
      - expect hero.can_act
  - name: 17 is no defect, and 12 is a fear of heights
    dice: [17, 12]
    steps:
      - let hero = new character(VR=18)
      - roll_defect(hero)
      - expect len(hero.defects) == 0
      - roll_defect(hero)
      - expect hero.has(defects.fear_of_heights) and hero.VR == 1
  - name: asthma strikes on an hourly 19, and the Universe scores
    dice: [18, 19, 7]
    steps:
      - let hero = new character()
      - grant defects.asthmatic to hero
      - wait 1 hour
      - expect hero.ST == 10
      - wait 1 hour
      - expect [hero.ST, hero.WP, hero.IV, universe.points] == [9, 9, 9, 70]
      - end sequence
      - expect hero.ST == 10
  - name: defects 2 to 6 cost 1d6 - 3 points, and at least 1
    dice: [20, 6, 1, 20, 5, 1, 20, 4, 1, 20, 3, 1, 20, 1, 1]
    steps:
      - let hero = new character()
      - for: number
        in: 2..6
        do: grant defects(number=number) to hero
      - wait 1 hour
      - expect [hero.SP, hero.RI, hero.PI, hero.AC, hero.IN] == [7, 8, 9, 9, 9]
  - name: each phobia sends its holder running from its own kind of foe only
    steps:
      - for: phobia
        in: [defects.fear_of_robots, defects.fear_of_birds, defects.fear_of_dogs, defects.fear_of_insects]
        do:
          - let hero = new character(SP=15)
          - grant phobia to hero
          - let battle = start_fight([hero], [new monster(score=5, kinds=[plant])])
          - expect hero.fighting
          - join_fight(battle, new monster(score=5, kinds=[phobia.fears or plant]))
          - expect outcome_of(battle) == escaped
  - name: D7 with 24, at equal Speed only the winner of the d20 gets away
    dice: [1, 1, 20]
    steps:
      - let h = new character(SP=12)
      - grant defects.fear_of_robots to h
      - let z = new monster(score=12, kinds=[robot])
      - let b = start_fight([h], [z])
      - expect not b.party_first
      - expect h.fighting
  - name: the winner of that d20 does get away, and is caught only once
    dice: [1, 20, 1]
    steps:
      - let hero = new character(SP=12)
      - grant defects.fear_of_robots to hero
      - start_fight([hero, new character()], [new monster(score=12, kinds=[robot])])
      - expect not hero.fighting and universe.points == 10
  - name: one who flees at the sight of the foe wins no first blow for the rest
    steps:
      - let hero = new character(SP=18)
      - grant defects.fear_of_dogs to hero
      - expect not start_fight([hero, new character(SP=5)], [new monster(score=12, kinds=[dog])]).party_first
  - name: a fight may be over before its first turn
    steps:
      - let hero = new character(SP=18)
      - grant defects.fear_of_birds to hero
      - expect fight([hero], [new monster(score=12, kinds=[bird])]) == escaped and now == 0 seconds
  - name: a sealed room leaves nowhere to run from a dog
    steps:
      - let hero = new character(SP=18)
      - grant defects.fear_of_dogs to hero
      - start_fight([hero], [new monster(score=12, kinds=[dog])], sealed=true)
      - expect hero.has(statuses.hysterical)
  - name: a robot companion is no cause for fear
    steps:
      - let hero = new character(SP=15)
      - grant defects.fear_of_robots to hero
      - start_fight([hero, new creature(kinds=[robot])], [new monster(score=5)])
      - expect hero.fighting and hero.can_act
  - name: cornered by a dog, a character is hysterical for a minute and then catatonic
    dice: [3]
    steps:
      - let hero = new character(SP=15)
      - grant defects.fear_of_dogs to hero
      - let battle = start_fight([hero], [new monster(score=5, kinds=[dog])], cornered=true)
      - join_fight(battle, new monster(score=5, kinds=[dog]))
      - wait 59 seconds
      - expect hero.standing and not hero.can_act and universe.points == 30
      - wait 1 second
      - expect hero.has(statuses.catatonic) and battle.over
  - name: a laser shot sends one who fears lasers running
    steps:
      - let hero = new character(SP=15)
      - let guard = new monster(score=5)
      - grant defects.fear_of_lasers to hero
      - start_fight([hero], [guard])
      - hurt(guard, hero, 1, laser)
      - expect not hero.fighting
  - name: an unfelt cut is a throw on the poison chart
    dice: [10, 19, 2]
    steps:
      - let hero = new character()
      - grant defects.no_pain to hero
      - hurt(none, hero, 1, weapon)
      - expect hero.PI == 5 and universe.points == 20
  - name: a bleeder throws on the radiation chart once in a fight
    dice: [10, 10, 2]
    steps:
      - let hero = new character()
      - let rat = new monster(score=5)
      - grant defects.bleeder to hero
      - start_fight([hero], [rat])
      - hurt(rat, hero, 1)
      - hurt(rat, hero, 1)
      - expect hero.RI == 7 and hero.PI == 10
  - name: a fainter is out for 1d6 minutes
    dice: [19, 4, 1]
    steps:
      - let hero = new character()
      - grant defects.fainter to hero
      - wait 63 minutes
      - expect not hero.standing
      - wait 1 minute
      - expect hero.standing
  - name: one who is down already does not faint
    dice: []
    steps:
      - let hero = new character()
      - grant defects.fainter to hero
      - grant statuses.asleep to hero
      - defects.fainter.flare_up(hero)
      - expect not hero.has(statuses.unconscious)
  - name: paranoia lasts 1d20 minutes
    dice: [20, 12, 1]
    steps:
      - let hero = new character()
      - grant defects.paranoid to hero
      - wait 1 hour
      - expect hero.statuses.distrustful.time_left == 12 minutes
  - name: a paranoid character strikes apart, votes for nobody else and refuses first aid
    dice: [6, 5, 1]
    steps:
      - let wary = new character(SP=20)
      - let friend = new character(ML=20)
      - let ogre = new monster(score=18)
      - grant statuses.distrustful to wary
      - fight_turn(start_fight([friend, wary], [ogre]))
      - expect ogre.wounds == 11
      - expect not bind_wound(friend, wary)
      - expect choose_leader([wary, new character(ST=20, WP=20)], vote) == wary
