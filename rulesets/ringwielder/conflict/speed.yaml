procedures:
  settle_order:
    text: A side is as fast as its fastest.
    source: Section 24
    origin: ruling
    params:
      battle: conflict
    steps:
      - if: battle.over
        then: return
      - let ours = max(each.SP for each in battle.party_left)
      - let theirs = max(each.SP for each in battle.enemies_left)
      - battle.party_first = party_wins_tie(battle, ours) if ours == theirs else is_faster(ours, theirs)

  is_faster:
    name: Tie in Speed
    source: Section 24
    params:
      speed: int
      other_speed: int
    steps:
      - let lead = speed - other_speed
      - while: lead == 0
        do: lead = 1d20 - 1d20
      - return lead > 0

  party_wins_tie:
    text: A tie at one speed is thrown for once in a fight.
    source: Section 24
    params:
      battle: conflict
      speed: int
    gives: bool
    steps:
      - if: speed not in battle.ties_won + battle.ties_lost
        then:
          - say: The speeds are equal, so each side throws a d20, the party first.
          - if: is_faster(speed, speed)
            then: battle.ties_won += [speed]
            else: battle.ties_lost += [speed]
      - return speed in battle.ties_won

  can_outrun:
    text: Gives whether no foe is known to be faster. A tie that has not been thrown for may yet be lost.
    source: Section 24
    params:
      fighter: creature
    steps:
      - let battle = fighter.conflict
      - let lost_tie = battle == none or fighter.SP in (battle.ties_lost if fighter in battle.party else battle.ties_won)
      - return all(foe.SP < fighter.SP or (foe.SP == fighter.SP and not lost_tie) for foe in fighter.foes if foe.can_move)

  outruns:
    text: Gives whether a fighter is faster than every foe, and throws for a tie if need be.
    source: Section 24
    params:
      fighter: creature
    gives: bool
    steps:
      - let battle = fighter.conflict
      - if: battle != none and can_outrun(fighter) and any(fighter.foes where it.SP == fighter.SP and it.can_move)
        then: party_wins_tie(battle, fighter.SP)
      - return can_outrun(fighter)

examples:
  - name: a fast companion does not win a slower one's tie
    dice: [3, 17]
    steps:
      - let hero = new character(SP=12)
      - let battle = start_fight([hero, new character(SP=18)], [new monster(score=12)])
      - hero.run()
      - expect battle.party_first and hero.fighting
      - refused: hero.run()
        because: not fast enough
  - name: a fast foe who has fallen does not win a slower one's tie
    dice: [17, 3]
    steps:
      - let hero = new character(SP=12)
      - let hawk = new monster(score=18)
      - start_fight([hero], [hawk, new monster(score=12)])
      - knock_out(hawk)
      - hero.run()
      - expect not hero.fighting
  - name: the tie for the first blow also settles who can run
    dice: [17, 3]
    steps:
      - let hero = new character(SP=12)
      - let wolf = new monster(score=12)
      - start_fight([hero], [wolf])
      - refused: wolf.run()
      - hero.run()
      - expect not hero.fighting
