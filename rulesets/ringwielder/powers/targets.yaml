# Whom a power may be used on. An action takes the first of these unless its player picks another.
procedures:
  others_than:
    text: Everybody else who is alive, for a power that may be used on friend or foe.
    source: Section 52
    params:
      user: creature
    gives: list of creature
    steps:
      - return (other for other in every(creature) if other.alive and other != user)

  foes_first:
    text: Everybody else who is alive, starting with the nearest foe.
    source: Section 52
    params:
      user: creature
    steps:
      - return unique(user.foes + others_than(user))

  allies_first:
    text: Everybody else who is alive, starting with the nearest ally.
    source: Section 52
    params:
      user: creature
    steps:
      - return unique(user.allies + others_than(user))

  foes_among:
    text: The foes that are of one of these kinds.
    source: Section 52, P91 and P95
    params:
      fighter: creature
      kinds: list of creature_kind
    steps:
      - return (foe for foe in fighter.foes if any(kind in foe.kinds for kind in kinds))
