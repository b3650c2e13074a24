events:
  side_acted:
    text: All of a side have had their move, and their conflict throw has landed.
    fields:
      side: list of creature

procedures:
  fight_it_out:
    source: Section 37
    params:
      battle: conflict
    steps:
      - throw_for_immediate_wins(battle)
      - while: not battle.over
        do: fight_turn(battle)

  carry_on_fighting:
    name: Next turn
    text: One turn, which at the start of a fight follows the throws for an Immediate Win.
    source: Sections 36 and 37
    params:
      battle: conflict
    steps:
      - if: not battle.opened and battle.turns_begun == 0 and wounds_in(battle) == 0
        then: throw_for_immediate_wins(battle)
      - if: battle.over
        then:
          - say: The fight is over.
        else: fight_turn(battle)

  fight_turn:
    group: Fights
    text: Each side acts once, and ten seconds pass.
    source: Section 37
    params:
      battle: conflict
    steps:
      - begin_moment()
      - battle.interrupted = false
      - battle.bad_luck = 0
      - battle.idle_turns += 1  # A wound sets it back to 0.
      - battle.mid_turn = true
      - battle.turns_begun += 1
      - side_acts(battle, battle.faster_side)
      - side_acts(battle, battle.slower_side)
      - if: battle.undone
        then: return
      - battle.mid_turn = false
      - if: not battle.interrupted
        then: wait 1 turn
      - if: battle.idle_turns > 0
        then: watch_for_stalemate(battle)
      - if: battle.over
        then:
          - say: The fight is over.

  side_acts:
    text: Powers come first. Whoever strikes, or sees a power fail, shares the conflict throw that follows.
    source: Section 57-2
    params:
      battle: conflict
      side: list of creature
    steps:
      - if: battle.undone or battle.interrupted
        then: return
      - battle.side_in_turn = side
      - for: fighter
        in: side where it.conflict == battle
        do: fighter.striking = false
      - for: fighter
        in: side
        do:
          - if: not battle.over and fighter.conflict == battle and fighter.can_act
            then: take_move(fighter)
            else:
              - if: not fighter.can_act and fighter.standing and fighter.conflict == battle and not battle.over
                then:
                  - say: ${fighter.name} cannot act, and loses the turn.
          - if: battle.interrupted
            then: return
      - if: not battle.undone
        then: strike_together(side where it.striking and it.fighting and it.conflict == battle)
      - emit side_acted(side=side)

  take_move:
    source: Sections 52 and 53
    params:
      fighter: creature
    steps:
      - let moves = moves_of(fighter)
      - if: len(moves) == 0
        then: return
      - let chosen = moves[0]
      - if: len(moves) > 1
        then:
          - ask: move
            text: What does ${fighter.name} do?
            from: moves
            by: fighter
          - chosen = move
      - if: chosen.id == "strike" or not use(chosen)
        then: join_the_throw(fighter)

  moves_of:
    text: Powers need a ring. Between turns the Universe may have a monster run or bribe, and so is not asked each time.
    source: Sections 32 and 53
    params:
      fighter: creature
    gives: list of action
    steps:
      - let moves = actions(fighter, fight)
      - if: fighter is character
        then: return moves if fighter.has_ring else (moves where not is_a_power(fighter, it))
      - return moves where it.id not in ["run", "bribe"]

  is_mid_turn:
    text: Gives whether a fighter is acting in a turn, and not between turns or outside a fight.
    source: Section 37
    params:
      fighter: creature
    value: fighter.conflict != none and fighter.conflict.mid_turn

  watch_for_stalemate:
    text: A turn is idle if it hurts nobody, unless that is because most of the throws to hit missed. An hour of them is the end.
    source: Section 37
    origin: ruling
    params:
      battle: conflict
    steps:
      - if: battle.bad_luck > 0
        then:
          - battle.idle_turns -= 1
          - return
      - if: battle.over
        then: return
      - let idle = (battle.idle_turns) turns
      - if: idle >= 1 hour
        then:
          - say: Nobody has been hurt for an hour.
          - walk_away(battle)
          - return
      - if: (idle / 10 minutes) % 1 == 0
        then: offer_truce(battle)

  wounds_in:
    source: Section 37
    params:
      battle: conflict
    value: sum(fighter.wounds for fighter in battle.party + battle.enemies)

  offer_truce:
    text: Each side may be immune to the other. The party counts as having escaped, even from a corner.
    source: Section 37
    origin: ruling
    params:
      battle: conflict
    steps:
      - ask: called_off
        text: Nobody has been hurt for ten minutes. Is the fight called off?
        type: bool
        default: true
      - if: called_off
        then: walk_away(battle)

  walk_away:
    source: Section 37
    origin: ruling
    params:
      battle: conflict
    steps:
      - for: fighter
        in: battle.party_left
        do: escape(fighter, "gives up and walks away")

examples:
  - name: the first turn begins with the throws for an Immediate Win
    dice: [99]
    steps:
      - let battle = start_fight([new character(SP=12)], [new monster(score=5)])
      - carry_on_fighting(battle)
      - expect battle.over and battle.turns_begun == 0

  - name: the throws for an Immediate Win are made only once
    dice: [50, 50]
    seed: 1
    steps:
      - let battle = start_fight([new character(SP=12, ST=20)], [new monster(score=100, SP=5)])
      - throw_for_immediate_wins(battle)
      - carry_on_fighting(battle)
      - expect battle.turns_begun == 1

  - name: Zok's 5 leaves Starchild 10, and Starchild's 3 leaves Zok 11
    dice: [54, 87, 5, 3]
    steps:
      - let starchild = new character(ST=15, SP=15)
      - let zok = new monster(score=14, SP=17)
      - let battle = start_fight([starchild], [zok])
      - throw_for_immediate_wins(battle)
      - fight_turn(battle)
      - expect [starchild.points_left, zok.points_left] == [10, 11] and wounds_in(battle) == 8
  - name: a fight that nobody can win is called off after ten minutes, unless the Universe lets it run
    answers: [false, true]
    steps:
      - let hero = new character(SP=15, has_ring=false)
      - grant statuses.immune(forms=[body]) to hero
      - expect fight([hero], [new monster(score=5)], cornered=true) == escaped
      - expect now == 20 minutes and len(every(conflict)) == 0
  - name: a hopeless fight is called off even though half the blows miss
    options: {probability_of_hit: true}
    steps:
      - let hero = new character(SP=15)
      - grant statuses.immune(forms=[body]) to hero
      - expect fight([hero], [new monster(score=5, immune_to=[ring])], cornered=true) == escaped
  - name: a hopeless fight that is played a turn at a time ends after an hour, whatever the Universe says
    answers: [false, false, false, false, false]
    steps:
      - let hero = new character(SP=15, has_ring=false)
      - grant statuses.immune(forms=[body]) to hero
      - let battle = start_fight([hero], [new monster(score=5)], cornered=true)
      - for: each
        in: 1..360
        do: fight_turn(battle)
      - expect now == 1 hour and finish_fight(battle) == escaped
