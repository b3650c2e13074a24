types:
  harm_form: impact | heat | cold | light | paralysis | radiation | sound | electricity | psychic | other |
    acid | poison
  harm_route: outside | mind | inside
  harm:
    text: What causes some damage. Poison, sickness and shock come from inside.
    fields:
      dealer: {type: character or none, default: none}
      form: {type: harm_form, default: impact}
      route: {type: harm_route, default: outside}
      dice_count: {type: int, default: 0}

events:
  damage:
    text: >-
      Its triggers run from the outside in. By priority: 10 fields, 9 Reflection, 8 immunity, 7 skin, 5 shells,
      1 a flawed body, 0 pain, and -5 Absorption.
    fields:
      target: character
      amount: int
      dealer: {type: character or none, default: none}
      form: {type: harm_form, default: impact}
      route: {type: harm_route, default: outside}
      dice_count: {type: int, default: 0}
      halved: {type: bool, default: false}
  injured:
    text: Some damage got through.
    fields:
      who: character
      cause: harm
  collapsed:
    text: Someone is out cold for a span of time, or dead if there is none.
    fields:
      who: character
      span: {type: duration or none, default: none}
  resting:
    fields:
      who: character
      rate: int

catalogs:
  conditions:
    entries:
      unconscious:
        name: Unconscious
        source: Poor Respiratory System; Precognition
        origin: restored
        stack: separate
        modifies:
          - field: able
            set: false
      dead:
        name: Dead
        text: Only a mark. It is the hit points that say who lives.
        source: Constitution
        origin: ruling
        shown: false
        stack: refresh
        triggers:
          - when: holder is who of turn_begins
            steps: revoke self
      helpless:
        name: Unable to act
        source: Mental Mutations
        origin: restored
        stack: separate
        modifies:
          - field: ready
            set: false

procedures:
  hurt:
    group: Fights
    source: Constitution
    params:
      target: character
      amount: int
    steps:
      - require: amount >= 0
        else: Damage cannot be less than 0.
      - let cause = target.incoming
      - let was_alive = target.alive
      - let injury = emit damage(target=target, amount=amount,
        dealer=cause.dealer, form=cause.form, route=cause.route, dice_count=cause.dice_count)
      - if: target.damage_reduction != 0 and injury.amount > 0 and cause.route != inside
        then:
          - injury.amount = max(0, injury.amount - target.damage_reduction)
          - say: Damage reduction of ${target.damage_reduction} makes that ${injury.amount}.
      - if: target.leeched_points > 0 and injury.amount > 0
        then:
          - say: Stolen hit points cover ${min(target.leeched_points, injury.amount)} of it.
      - lose_hit_points(target, injury.amount)
      - if: injury.amount == 0 and amount > 0
        then:
          - say: None of it gets through to ${target.name}.
        else:
          - say: ${target.name} takes ${injury.amount} damage${", and dies" if was_alive and not target.alive else ""}.
            secret: false
      - if: target.alive and injury.amount > 0
        then: emit injured(who=target, cause=cause)
      - if: was_alive and not target.alive
        then:
          - grant conditions.dead to target
          - emit collapsed(who=target)
  inflict:
    text: Damage with a known cause. The cause waits on the sheet, so that a pack's own `hurt` needs no more parameters.
    source: Constitution
    origin: ruling
    params:
      target: character
      amount: int
      cause: harm
    steps:
      - let earlier = target.incoming
      - target.incoming = cause
      - hurt(target, amount)
      - target.incoming = earlier
  expose:
    text: Some dice of damage from a fire, a laser, a stun ray or the like.
    source: Hazards
    origin: ruling
    params:
      victim: character
      count: {type: int, from: 1..20, text: How many dice.}
      form: {type: harm_form, default: heat, text: A laser is light.}
      dealer: {type: character or none, default: none, text: "Who does it, if anyone."}
    steps:
      - let route = mind if form == psychic else outside as harm_route
      - inflict(victim, (count)d6, harm(dealer=dealer, form=form, route=route, dice_count=count))
  afflict:
    name: Damage from within
    text: Some dice of damage that no field or reflection can keep out.
    source: Hazards
    origin: ruling
    params:
      victim: character
      count: int
      form: {type: harm_form, default: other}
    steps:
      - require: count >= 0
        else: There cannot be less than 0 dice.
      - inflict(victim, (count)d6, harm(form=form, route=inside, dice_count=count))
  dice_in:
    text: How many dice a throw has, as it is written.
    source: Dice in Gamma World
    params:
      throw: dice
    steps:
      - let written = " ${throw}"
      - return sum(count for count in 1..20 if " ${count}d" in written) + (1 if " d" in written else 0)
  lose_hit_points:
    text: Takes hit points that nothing halves or doubles. Stolen ones go first.
    source: Constitution; Life Leech
    origin: restored
    params:
      who: character
      amount: int
    steps:
      - let left = amount
      - for: pool
        in: who.conditions
        do:
          - if: pool is conditions.stolen_life
            then:
              - let taken = min(left, pool.points)
              - pool.points -= taken
              - left -= taken
      - revoke (who.conditions where it is conditions.stolen_life and it.points <= 0)
      - who.wounds += left
  drain:
    text: A loss of hit points that is no injury, such as bleeding or hunger.
    source: Hemophilia; Increased Metabolism
    origin: ruling
    params:
      who: character
      amount: int
      reason: text
    steps:
      - require: amount >= 0
        else: A loss cannot be less than 0.
      - lose_hit_points(who, amount)
      - say: ${who.name} loses ${amount} hit points to ${reason}${"" if who.alive else ", and dies"}.
        secret: false
      - if: not who.alive
        then:
          - grant conditions.dead to who
          - emit collapsed(who=who)
  die:
    source: Hazards
    origin: restored
    params:
      victim: character
    steps:
      - victim.wounds = victim.hit_points
      - say: ${victim.name} dies.
      - grant conditions.dead to victim
      - emit collapsed(who=victim)
  knock_out:
    source: Poor Respiratory System; Precognition
    origin: restored
    params:
      who: character
      span: duration
    steps:
      - require: span >= 0 turns
        else: The time cannot be less than 0.
      - say: ${who.name} passes out for ${span}.
      - grant conditions.unconscious to who for span
      - emit collapsed(who=who, span=span)
  mend:
    text: Heals the living, as far as their wounds can be healed.
    source: Healing of Body Damage
    origin: restored
    params:
      who: character
      amount: int
    steps:
      - require: amount >= 0
        else: Healing cannot be less than 0.
      - who.wounds -= min(amount, max(0, who.wounds - who.lasting_wounds)) if who.alive else 0
  rest:
    group: Characters
    text: Each day of rest heals a hit point.
    source: Healing of Body Damage
    origin: restored
    params:
      party: list of character
      count: {type: int, default: 1, text: How many days.}
    steps:
      - require: count >= 0
        else: A rest cannot be of less than 0 days.
      - wait (count) days
      - for: one
        in: party where it.alive
        do:
          - let rested = emit resting(who=one, rate=one.healing_rate)
          - mend(one, count * rested.rate)
          - say: ${one.name} heals ${rested.rate} a day, and has ${one.hit_points_left} hit points.

examples:
  - name: damage in each turn ends after an hour, though the fight is left open
    steps:
      - start_fight([artur], [uruk])
      - grant conditions.festering(cause=mutations.density_control_others) to artur
      - wait 59 minutes
      - expect artur.has(conditions.festering)
      - rest([artur], 3)
      - expect not artur.has(conditions.festering)
  - name: one whom the referee brings back loses the mark in the next melee turn
    steps:
      - die(villager)
      - villager.wounds = 0
      - emit turn_begins(who=villager)
      - expect not villager.has(conditions.dead)
  - name: the dead are marked, and the unconscious are not
    steps:
      - hurt(artur, 45)
      - drain(uruk, 30, "hunger")
      - die(villager)
      - knock_out(spark_hound, 1 minute)
      - expect (one.has(conditions.dead) for one in [artur, uruk, villager, spark_hound]) == [true, true, true, false]
  - name: rest heals the living by a point a day
    steps:
      - hurt(artur, 5)
      - hurt(villager, 99)
      - rest([artur, villager], 3)
      - expect artur.wounds == 2 and not villager.alive
      - refused: rest([artur], -1)
        because: less than 0 days
  - name: a fire does the dice that the referee gives it
    dice: [2, 5]
    steps:
      - expose(villager, 2)
      - expect villager.wounds == 7
  - name: dice are counted, and what is added to them is not
    steps:
      - expect [dice_in(d8), dice_in(1d6 + 1), dice_in(12d4), dice_in(2d4 + 1d6), dice_in(25)] == [1, 1, 12, 3, 0]
