sheets:
  world:
    fields:
      contestants: {type: list of actor, default: [], text: One for each side of the contest that is on.}
      victories_needed: {type: int, default: 3, shown: false}
      contest_harm: {type: harm or none, default: none, shown: false}
  actor:
    fields:
      victories: {type: int, default: 0, shown: false}
      forfeits: {type: bool, default: false, shown: false, text: Whether their side has lost its roll in this exchange.}

procedures:
  start_contest:
    name: Start a contest
    group: Challenges and contests
    text: Name one contestant for each side. Between exchanges, they and their allies can help and create advantages.
    source: Contests
    params:
      contestants: list of actor
      victories: {type: int, from: 3..5, default: 3, text: "How many victories win it?"}
      harm: {type: harm or none, default: none, text: "What harm do heroes take when beaten, if any?"}
    steps:
      - let able = unique(contestants) where it.standing
      - require: len(able) >= 2
        else: A contest needs at least two sides that are in play.
      - world.contestants = able
      - world.victories_needed = victories
      - world.contest_harm = harm
      - for: who
        in: able
        do:
          - who.victories = 0
          - who.forfeits = false
      - say: A contest begins, and the first to ${victories} victories wins.

  contest_exchange:
    name: Roll a contest's exchange
    group: Challenges and contests
    text: Each side rolls to overcome, and the best effort marks a victory. Gives the contest's winner,
      once there is one.
    source: Contests
    params:
      difficulty: {type: int or none, default: none, text: "The difficulty, if they do not roll against each other"}
    gives: actor or none
    steps:
      - require: len(world.contestants) > 0
        else: No contest is on. Start one first.
      - let sides = still_contesting()
      - if: len(sides) > 1
        then: roll_exchange(sides, difficulty)
      - sides = still_contesting()
      - let winner = first(sides where it.victories >= world.victories_needed or len(sides) == 1)
      - if: winner != none or len(sides) == 0
        then:
          - say: The contest is over, and is won by ${"nobody" if winner == none else winner.name}.
          - world.contestants = []
      - return winner

  still_contesting:
    source: Contests
    value: world.contestants where it in every(actor) and it.standing

  roll_exchange:
    source: Contests
    params: {sides: list of actor, difficulty: int or none}
    steps:
      - let everyone = (each for who in sides for each in [who] + who.helpers)
      - let rollers = sides where not it.forfeits
      - for: who
        in: rollers
        do:
          - ask: used
            text: Which skill does ${who} use in this exchange?
            from: best_first(who, skill)
            detail: ${rated(who[it])}
            by: who
            default: best_first(who, skill)[0]
          - roll_skill(who, used, overcome, rollers - [who])
      - trade_invokes(rollers, difficulty or 0)
      - let best = rollers where all(it.effort >= each.effort for each in rollers)
      - if: len(best) == 1
        then:
          - mark_victory(best[0], rollers, difficulty)
          - harm_the_beaten(best[0], unique(everyone), rollers)
        else:
          - ask: twist
            text: Nobody is ahead, so there is a twist. What is the new aspect?
            type: text
            default: An Unexpected Twist
          - write_aspect(this_scene(), twist if twist != "" else "An Unexpected Twist")
      - for: who
        in: sides
        do: who.forfeits = false

  mark_victory:
    text: It counts twice if the victor alone succeeded with style.
    source: Contests
    params: {victor: actor, rollers: list of actor, difficulty: int or none}
    steps:
      - let stylish = rollers where outcome_of(it.effort - (difficulty or mark_to_beat(it, rollers, 0))) == style
      - victor.victories += 2 if stylish == [victor] else 1
      - say: ${victor} takes the exchange${" with style" if stylish == [victor] else ""}, and has
          ${victor.victories} of ${world.victories_needed} victories.

  harm_the_beaten:
    text: Helpers take the same hit as the one they helped. A side that forfeited counts as Mediocre.
    source: Contests; Teamwork
    params: {victor: actor, everyone: list of actor, rollers: list of actor}
    steps:
      - let kind = world.contest_harm
      - if: kind == none or victor.side == heroes
        then: return
      - for: who
        in: everyone where it.side == heroes and it in every(actor) and it.standing
        do:
          - let effort = first(each.effort for each in rollers if each == leader_of(who)) or 0
          - take_hit(who, max(0, victor.effort - effort), kind)

  leader_of:
    text: The contestant whom someone is, or else the first of their own side.
    source: Contests
    origin: ruling
    params: {who: actor}
    gives: actor or none
    value: who if who in world.contestants else first(still_contesting() where it.side == who.side)

  are_rivals:
    source: Creating Advantages in a Contest
    params: {one: actor, another: actor}
    value: one in world.contestants and another in world.contestants

  forfeit_roll:
    source: Creating Advantages in a Contest
    params: {who: actor}
    steps:
      - let leader = leader_of(who)
      - if: leader != none
        then:
          - leader.forfeits = true
          - say: ${leader} forfeits the next roll of the contest.

examples:
  - name: a tie brings a twist, a win one victory, and a win with style two
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  1, 1, 0, 0, 0, 0, 0, 0,  1, 1, 1, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character()
      - refused: start_contest([ann, ann])
        because: two sides
      - start_contest([ann, new npc()])
      - expect contest_exchange() == none and ann.victories == 0 and this_scene().has(aspects.situation)
      - expect contest_exchange() == none and the_scene.score == ["Someone 1 of 3", "Someone 0 of 3"]
      - expect contest_exchange() == ann
      - refused: contest_exchange()
        because: No contest
  - name: against a difficulty, style counts twice only if nobody else had it
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(drive=4)
      - start_contest([ann, new npc(drive=3)], 5)
      - contest_exchange(0)
      - expect ann.victories == 1
      - contest_exchange(1)
      - expect ann.victories == 3
  - name: a dangerous contest hurts the beaten and their helpers, and a failed advantage forfeits the roll
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0]
    steps:
      - let ann = new character(athletics=1)
      - let bo = new character()
      - let flood = new npc(specialty=2)
      - start_contest([ann, flood], harm=physical)
      - bo.help(ann)
      - contest_exchange()
      - expect [ann.physical_stress, bo.physical_stress] == [1, 1]
      - bo.create_advantage("Sandbags", crafts)
      - contest_exchange()
      - expect flood.victories == 2 and ann.physical_stress == 3 and not ann.forfeits
  - name: a rival in a contest defends against an advantage, even if both are heroes
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let rivals = [new character(deceive=2), new character(will=1)]
      - start_contest(rivals)
      - expect rivals[0].create_advantage("Wrong Turn", deceive, rivals[1]) == success
