# Whether a power works, and how strongly.
procedures:
  percent:
    name: Percent chance
    text: Gives whether a percent roll comes off. A certainty throws no dice.
    source: Section 52
    params:
      chance: int
    value: chance >= 100 or 1d100 <= chance

  comes_about:
    text: A percent roll that says first what it is for, and what it needs.
    source: Section 52
    params:
      what: text
      chance: int
    steps:
      - if: chance < 100
        then:
          - say: ${what} on ${chance} or less.
      - return percent(chance)

  works:
    text: Throws for a power's chance of working.
    source: Section 52
    params:
      power: holding of powers
      chance: {type: int, default: power.chance}
    steps:
      - if: comes_about("${power.name} works", chance)
        then: return true
      - say: ${power.name} fails.
      - return false

  at_least:
    name: Effect (again if too low)
    text: A "minimum" in the book is read as throwing again until it is met, which is what it says for Fire.
    source: Section 52
    origin: ruling
    params:
      minimum: int
      throw: dice
    steps:
      - let total = roll(throw)
      # A minimum above the average may be out of reach. After 1,000 throws, it is itself the result.
      - let doubt = 1 if minimum > (average(throw) or minimum) else 0
      - let tries = 0
      - while: total < minimum and tries < 1000
        do:
          - total = roll(throw)
          - tries += doubt
      - return max(total, minimum)

  by_level:
    text: A figure that grows with each level over the first.
    source: Section 52
    params:
      user: creature
      start: int
      step: int
    value: start + step * (user.level - 1)

examples:
  - name: a minimum that the dice cannot reach is the result
    steps:
      - expect at_least(9, 1d6) == 9
  - name: a percent roll comes off on its number or less
    dice: [75, 76]
    steps:
      - expect percent(75) and not percent(75) and percent(100)
  - name: a power with a chance may fail
    dice: [76]
    steps:
      - let power = grant powers.sleep to new character()
      - expect not works(power, 75)
