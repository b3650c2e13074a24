# Powers that something sets off.
procedures:
  is_provoked:
    text: Gives whether a wound sets a power off. It comes before the fall, so healing can still prevent that.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      source: creature or none
      target: creature
    gives: bool
    steps:
      - let user = power.holder
      - if: user.has(statuses.reacting) or not target.standing
        then: return false
      - let felled = target.points_left == 0
      - let cause = power.reacts_to
      - if: cause == being_hit and is_harmful(power.entry) and (source == none or source == user)
        then: return false
      - return (cause == being_hit and target == user and not felled) or (cause == being_felled and target == user and felled)
          or (cause == landing_a_hit and source == user and target != user and not felled)
          or (cause == felling_a_foe and source == user and target != user and felled)
          or (cause == a_friend_felled and felled and target in user.allies) or (cause == a_foe_felled and felled and target in user.foes)

  is_near_enough:
    text: Melee is what Heat would burn.
    source: Section 52
    origin: ruling
    params:
      power: powers
      struck_with: form
      struck_by: powers or none
    gives: bool
    value: not power.melee_only or (struck_with in [body, weapon] and is_close_up(struck_by))

  respond:
    text: Uses a power that has been set off. Gives whether it worked.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      source: {type: creature or none, text: Who struck the blow.}
      target: {type: creature, text: Who took it.}
    gives: bool
    steps:
      - if: not works(power)
        then: return false
      - let user = power.holder
      - grant statuses.reacting to user
      - if: is_harmful(power.entry)
        then:
          - let culprit = target if power.reacts_to == landing_a_hit else source
          - let foes = open_to(power) where it.points_left > 0
          - let ranked = unique(([culprit] if culprit != none and culprit != user and power.reacts_to != a_foe_felled else []) + foes)
          - assail(power, ranked if power.area else ranked[0:power.foes_hit])
        else:
          - benefit(power, [target] if rescues(power.entry) else helped_by(power))
      - if: user in every(creature)
        then: revoke statuses.reacting from user
      - return true

  rescues:
    text: Gives whether a power that answers a friend's fall goes to that friend.
    source: Section 52
    origin: ruling
    params: {power: powers}
    gives: bool
    value: power.reacts_to == a_friend_felled and not power.area and not is_harmful(power)
      and (power.helps == one_friend or (power.helps == none and (power.heals != none or power.revives)))

  can_soften:
    source: Section 52
    params:
      power: holding of powers
      hit: blow
    gives: bool
    value: hit.amount > 0 and not power.holder.has(statuses.reacting)
      and (softened(power.entry, hit) < hit.amount or power.dodges > 0 or (power.absorbs != none and not hit.outright))

  ward_off:
    name: Parry
    text: Answers a blow before it lands. Gives what is left of it.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
      hit: blow
    gives: int
    steps:
      - if: not respond(power, hit.source, hit.target)
        then: return hit.amount
      - let left = 0 if evades(power.entry, hit) else max(0, softened(power.entry, hit) - roll(power.absorbs or 0) * power.effect)
      - say: ${power.name} keeps out ${hit.amount - left}.
      - return left if hit.target in every(creature) else 0  # A double is gone if its answer has killed its maker.

catalogs:
  statuses:
    entries:
      reacting:
        shown: false
        text: Is answering a blow, and so does not answer the answer.
        source: Section 52
        origin: ruling
