# How powers meet what the book leaves to the Universe.
procedures:
  universe_allows:
    text: Puts a question of yes or no to the Universe.
    source: Section 52
    params:
      question: text
      usually: {type: bool, default: true}
    gives: bool
    steps:
      - ask: allowed
        text: ${question}
        type: bool
        default: usually
      - return allowed

  universe_tells:
    text: Asks the Universe for a few words of description.
    source: Section 52
    params:
      question: text
      usually: text
    gives: text
    steps:
      - ask: told
        text: ${question}
        type: text
        default: ${usually}
      - return told

  goal_met:
    text: Asks whether a power does what was hoped, and tells the Universe if it is doubled.
    source: Section 52
    params:
      power: holding of powers
      question: text
    gives: bool
    steps:
      - let met = universe_allows("${question} The power is doubled." if power.effect > 1 else question)
      - say: ${power.name} ${"does its work" if met else "is of no help"}.
      - return met

  achieves:
    text: Throws for a power's chance, and then asks the Universe whether the goal is within its reach.
    source: Section 52
    params:
      power: holding of powers
      goal: text
    value: works(power) and goal_met(power, "Is this within reach of ${power.name} - ${goal}?")
