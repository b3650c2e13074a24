# What Double Power and Double Brain do for a power that has no figure to double.
procedures:
  one_or_two:
    text: A power that takes one creature takes a second when it is doubled.
    source: Section 52, P26
    origin: ruling
    params:
      power: holding of powers
      target: creature
      among: {type: list of creature, default: power.holder.foes}
    gives: list of creature
    steps:
      - let others = among - [target]
      - if: power.effect == 1 or len(others) == 0
        then: return [target]
      - ask: another
        text: ${power.name} is doubled. Whom else does it take?
        from: others
        by: power.holder
        default: others[0]
      - return [target, another]

  once_more:
    text: A power with nothing to make larger is not spent when it is doubled.
    source: Section 52, P26
    origin: ruling
    params:
      power: holding of powers
    steps:
      - if: power.effect > 1
        then:
          - refund power
          - say: ${power.name} is doubled, and can be used once more.
