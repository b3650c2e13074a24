procedures:
  challenge:
    name: Run a challenge
    group: Challenges and contests
    text: A series of overcome actions, shared out among a team. Gives how many succeeded, for you to weigh.
    source: Challenges
    params:
      team: list of actor
      tasks: {type: int or none, default: none, text: "How many tasks, if not one each?"}
    gives: int
    steps:
      - let able = unique(team) where it.standing
      - let total = tasks or len(able)
      - require: len(able) > 0 and total >= 1 and total <= 20
        else: A challenge needs someone who is in play, and from 1 to 20 tasks.
      - let done = 0
      - for: task
        in: 1..total
        do:
          - ask: who
            text: Who takes on task ${task} of ${total}?
            from: able
            default: able[(task - 1) % len(able)]
          - ask: used
            text: Which skill does it need from ${who}?
            from: best_first(who, skill)
            detail: ${rated(who[it])}
            default: best_first(who, skill)[0]
          - if: settle_overcome(who, face_opposition(who, used, overcome, none))
            then: done += 1
      - say: The challenge ends with ${done} of ${total} done.
      - return done

examples:
  - name: each task of a challenge is an overcome action of its own
    dice: [0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0]
    steps:
      - expect challenge([new character(lore=3), new character(drive=1)], 3) == 2
      - refused: challenge([])
        because: needs someone
