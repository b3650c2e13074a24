# How powers meet what the book leaves to judgement.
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

  within_limit:
    text: Refuses more than a power can do at any level.
    source: Section 52
    params:
      power: holding of powers
      wanted: number
      limit: int
      measure: text
    steps:
      - require: wanted > 0 and wanted <= limit * power.effect
        else: ${power.name} takes more than 0 and no more than ${limit * power.effect} ${measure}.

  last_resort:
    text: Gives whether a fighter who is left to itself would use a power that kills.
    source: Section 52
    origin: ruling
    params:
      fighter: creature
    gives: bool
    steps:
      - let battle = fighter.conflict
      - return (fighter.means_to_kill or fighter.in_danger) and not (battle != none and battle.harmless)

  exert:
    text: Pays for a power with points of an ability. One who spends the last of them faints.
    source: Section 52, P14 and P29
    origin: ruling
    params:
      user: creature
      spent: ability
      points: int
    steps:
      - weaken(user, spent, points)
      - if: score_against(user, spent) == 0
        then: knock_out(user, 1 hour)

  lose_belongings:
    source: Section 52, P20 and P23
    params:
      owner: creature
    steps:
      - owner.gold = 0
      - for: item
        in: owner.equipment
        do: discard(item)
      - say: All that ${owner.name} carried is lost.

catalogs:
  statuses:
    entries:
      immune:
        text: Unharmed by these forms of attack.
        source: Section 52, P27 and P36
        stack: separate
        state:
          forms: list of form
        triggers:
          - when: blow
            if: event.target == holder and event.form in self.forms
            priority: 20
            steps:
              - event.amount = 0
      quenched:
        text: Can do no harm with these forms of attack.
        source: Section 52, P10 and P33
        stack: separate
        state:
          forms: list of form
        triggers:
          - when: blow
            if: event.source == holder and event.form in self.forms
            priority: 20
            steps:
              - event.amount = 0
