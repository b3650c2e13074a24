# Whom a power may be used on. An action takes the first of these unless its player picks another.
procedures:
  others_than:
    text: Everybody else who is alive, for a power that may be used on friend or foe.
    source: Section 52
    params:
      user: creature
    gives: list of creature
    value: every(creature) where it.alive and it != user

  foes_first:
    text: Everybody else who is alive, starting with the nearest foe.
    source: Section 52
    params:
      user: creature
    value: unique(user.foes + others_than(user))

  allies_first:
    text: Everybody else who is alive, starting with the nearest ally.
    source: Section 52
    params:
      user: creature
    value: unique(user.allies + others_than(user))

  foes_among:
    text: The foes that are of one of these kinds.
    source: Section 52, P91 and P95
    params:
      fighter: creature
      kinds: list of creature_kind
    value: fighter.foes where any(kind in it.kinds for kind in kinds)
