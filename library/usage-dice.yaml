format: 1
title: Usage dice
text: Supplies counted by a die, which shrinks until they run out.

catalogs:
  supplies:
    held_by: sheet
    fields:
      usage_die: {type: int, default: 6, text: The sides of its die when it is new.}
    state:
      sides: {type: int, default: self.usage_die, min: 1, shown: false, text: The sides of its die now.}
    derived:
      die: {type: text, value: "d${self.sides}"}
    summary: Starts with a d${self.usage_die}.
    defaults:
      stack: separate
      actions:
        use_some:
          text: Throws its die, which shrinks on a low throw. After the smallest die, it is gone.
          steps:
            - if: not runs_low(1d(self.sides))
              then: return
            - let smaller = usage_dice() where it < self.sides
            - if: len(smaller) > 0
              then:
                - self.sides = max(smaller)
                - say: The die for ${self.name} is down to a ${self.die}.
              else:
                - say: That was the last of ${self.name}.
                - revoke self
        restock:
          text: Brings its die back to what it was when new.
          requires:
            - if: self.sides < self.usage_die
              else: The supply of ${self.name} is not running low.
          steps: self.sides = self.usage_die

procedures:
  usage_dice:
    text: The sides of the dice that a supply goes through.
    gives: list of int
    value: [4, 6, 8, 10, 12, 20]

  runs_low:
    text: Whether this face makes the die shrink.
    params: {face: int}
    value: face <= 2
