procedures:
  throw_for_immediate_wins:
    group: Fights
    text: Every fighter throws once, the faster side first, against the nearest foe.
    source: Section 36
    params:
      battle: conflict
    steps:
      - battle.opened = true
      - for: fighter
        in: battle.faster_side + battle.slower_side
        do:
          - if: not battle.over and fighter.conflict == battle and fighter.can_act and fighter.can_strike
            then:
              - if: throws_immediate_win(fighter)
                then: immediate_win(battle, fighter, fighter.foes[0])
                else:
                  - say: ${fighter.name} throws no Immediate Win, which takes 99 or 100.

  throws_immediate_win:
    name: Immediate Win (99 or 100)
    source: Section 36
    params:
      fighter: creature
    value: 1d100 >= 99

  immediate_win:
    source: Section 36
    params:
      battle: conflict
      winner: creature
      loser: creature
    steps:
      - say: ${winner.name} throws an Immediate Win!
      - if: not gets_through(winner, loser, loser.fighting_on, winner.attack_form)
        then:
          - say: ${loser.name} is unharmed.
          - return
      - if: loser is not character or battle.harmless
        then:
          - knock_out(loser, 1 hour)
          - return
      - say: ${loser.name} lives on an even throw.
      - if: saving_throw(loser)
        then:
          - knock_out(loser, 1 hour)
          - weaken(loser, loser.fighting_on, 3)
        else: kill(loser, immediate_win=true)

  saving_throw:
    name: Saving throw
    source: Section 36
    params:
      who: {type: creature or none, default: none, text: Whose throw it is.}
    value: 1d20 % 2 == 0

examples:
  - name: one who has left for another fight throws for no Immediate Win in this one
    dice: [50, 50]
    steps:
      - let party = [new character(SP=15), new character()]
      - let battle = start_fight(party, [new monster(score=5)])
      - party[0].run()
      - start_fight([party[0]], [new monster(score=5)])
      - throw_for_immediate_wins(battle)
      - expect not battle.over
  - name: an Immediate Win does nothing to a monster that is immune to rings
    dice: [100, 1]
    steps:
      - let tree = new monster(score=5, immune_to=[ring])
      - throw_for_immediate_wins(start_fight([new character()], [tree]))
      - expect tree.standing
  - name: an Immediate Win puts a monster out for an hour
    dice: [99]
    steps:
      - let rat = new monster(score=5)
      - throw_for_immediate_wins(start_fight([new character()], [rat]))
      - expect rat.statuses.unconscious.time_left == 1 hour
