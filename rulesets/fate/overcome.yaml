sheets:
  actor:
    actions:
      overcome:
        group: Actions
        text: Gets past something that is in the way.
        source: Overcome
        requires: [must_have_action(self), must_not_be_obstacle(self)]
        params:
          skill: {type: skill, from: "best_first(self, skill)", detail: "${rated(self[it])}"}
          opponent: {type: actor or none, from: others(self), default: none, text: "Who opposes it, if anyone?"}
        steps:
          - self.has_acted = true
          - let shifts = face_opposition(self, skill, overcome, opponent)
          - if: opponent is npc and opponent.obstacle == block and shifts < 0
            then:
              - stopped_by(self, opponent, -shifts)
              - return false
          - return settle_overcome(self, shifts, opponent)

procedures:
  settle_overcome:
    text: Gives whether they get what they were after, at a cost or not.
    source: Overcome; Outcomes
    params:
      who: actor
      shifts: int
      opponent: {type: actor or none, default: none}
    gives: bool
    steps:
      - if: shifts > 0
        then:
          - say: ${who} succeeds${" with style" if outcome_of(shifts) == style else ""}.
          - if: outcome_of(shifts) == style
            then: give_boost(who, "Momentum")
          - return true
      - ask: at_a_cost
        text: ${who} ${"ties" if shifts == 0 else "fails by ${-shifts}"}. Is it a success at a
          ${"minor" if shifts == 0 else "major"} cost?
        default: shifts == 0
      - if: not at_a_cost
        then:
          - say: ${who} fails.
          - if: shifts == 0
            then: give_boost(who, "So Close")
          - return false
      - say: ${who} succeeds at a ${"minor" if shifts == 0 else "major"} cost.
      - if: opponent != none and shifts == 0
        then: give_boost(opponent, "Opening")
      - return true

examples:
  - name: the book's search of the wreckage, and then one with style
    dice: [0, 0, 1, 1, 1, 1, 1, 1]
    steps:
      - let charles = new character(investigate=1)
      - expect charles.overcome(investigate) and charles.aspects == []
      - expect charles.overcome(investigate) and charles.has(aspects.boost)
  - name: a failure may be a success at a major cost, and a tie a failure with a boost
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    answers: [2, false, 2, true, 0, false]
    steps:
      - let ann = new character()
      - expect not ann.overcome(lore)
      - expect ann.overcome(lore) and ann.aspects == []
      - expect not ann.overcome(lore) and ann.has(aspects.boost)
  - name: the minor cost of a tie is a boost for the opponent
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let rat = new npc()
      - expect new character().overcome(lore, rat) and rat.has(aspects.boost)
