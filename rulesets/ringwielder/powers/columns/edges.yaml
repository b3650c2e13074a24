# What a power gives for as long as it lasts, whether it is always on or was used for a time.
procedures:
  is_so:
    text: Half is of the score without raises, which may themselves wait on it.
    source: Section 52
    origin: ruling
    params:
      user: creature
      wanted: circumstance or none
    gives: bool
    value: wanted == none or (wanted == badly_hurt and user.wounds * 2 > base(user[user.fighting_on]))
      or (wanted == hurt_at_all and user.wounds > 0) or (wanted == unhurt and user.wounds == 0)
      or (wanted == outnumbered and user.conflict != none and len(user.foes) > len(user.allies) + 1)

  is_in_force:
    source: Section 52
    params: {power: holding of powers}
    gives: bool
    value: is_so(power.holder, power.only_when)

  multiplier_of:
    text: A bane that says no more is double damage.
    source: Section 52
    origin: ruling
    params: {power: powers}
    gives: int
    value: 2 if len(power.bane) > 0 and power.extra_damage == none and power.damage_times == 1 else power.damage_times

  sharpened:
    name: Extra damage
    source: Section 52
    origin: ruling
    params:
      power: powers
      target: creature
      points: int
    gives: int
    steps:
      - if: len(power.bane) > 0 and not any(power.bane where it in target.kinds)
        then: return points
      - return points * multiplier_of(power) + roll(power.extra_damage or 0)

  evades:
    name: Dodge
    text: Only another's attack can be dodged, and not the damage in each turn that follows one.
    source: Section 52
    origin: ruling
    params:
      power: powers
      hit: blow
    gives: bool
    value: power.dodges > 0 and hit.amount > 0 and hit.source != none and hit.source != hit.target
      and not any(hit.target.statuses where it is statuses.suffering and it.power == hit.power)
      and comes_about("${hit.target.name} dodges", power.dodges)

  hurt_attacker:
    name: Thorns
    text: They do not answer an answer.
    source: Section 52
    origin: ruling
    params:
      power: powers
      owner: creature
      attacker: creature or none
    steps:
      - if: power.thorns == none or attacker == none or attacker == owner or attacker not in every(creature)
          or not attacker.standing or attacker.has(statuses.reacting) or owner.has(statuses.reacting)
        then: return
      - grant statuses.reacting to owner
      - hurt(owner, attacker, roll(power.thorns or 0), power.form, power=power)
      - if: owner in every(creature)
        then: revoke statuses.reacting from owner

  move_again:
    text: An extra move comes after those of the whole side, so its strike is a throw of its own.
    source: Section 52
    origin: ruling
    params:
      fighter: creature
      moves: int
    steps:
      - let battle = fighter.conflict
      - while: moves > 0 and battle != none and is_free_to_move(fighter, battle)
        do:
          - moves -= 1
          - say: ${fighter.name} has another move.
          - fighter.striking = false
          - take_move(fighter)
          - if: fighter.striking and is_free_to_move(fighter, battle)
            then: strike_together([fighter])

  is_free_to_move:
    source: Section 37
    params:
      fighter: creature
      battle: conflict
    gives: bool
    value: not battle.over and not battle.interrupted and fighter.conflict == battle and fighter.can_act and fighter in every(creature)

  can_be_warded_off:
    source: Section 52
    origin: ruling
    params: {status: statuses}
    gives: bool
    value: can_be_inflicted(status) and not status.boon and status not in [statuses.unconscious, statuses.defeated]

  is_proof_against:
    source: Section 52
    params:
      being: creature
      status: statuses
    gives: bool
    value: (any(being.powers where status in it.wards_off and is_always_on(it.entry) and is_in_force(it))
      or any(being.statuses where it is statuses.warded and status in it.power.wards_off)) and can_be_warded_off(status)

  shake_off:
    text: For the powers whose own steps give a status.
    source: Section 52
    origin: ruling
    params:
      being: creature
    steps:
      - for: held
        in: being.statuses where is_proof_against(being, it.entry)
        do:
          - say: ${being.name} is proof against that.
          - revoke held
