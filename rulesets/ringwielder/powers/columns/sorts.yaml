# What sort of power its columns make it.
procedures:
  is_harmful:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: power.damage != none or power.kills > 0 or power.overcomes != none or has_lasting_harm(power)

  is_aimed_at_foes:
    text: Gives whether a power has the usual attack, which takes a turn.
    source: Section 52
    params: {power: powers}
    gives: bool
    value: power.own_action != to_harm and power.reacts_to == none and is_harmful(power)

  has_lasting_harm:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: power.damage_per_turn != none or (hinders(power) and not backfires(power))

  comes_by:
    text: The form that a power's harm must get past a defence in. One that only takes hold of the mind is like Sleep, and no blast of energy.
    source: Section 52
    origin: ruling
    params: {power: powers}
    gives: form
    value: mind if power.form == energy and power.damage == none and power.damage_per_turn == none and power.inflicts in [
      statuses.asleep, statuses.paralyzed, statuses.afraid, statuses.dazed, statuses.befriended, statuses.itching] else power.form

  hinders:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: power.weakens != none or (power.inflicts != none and not power.inflicts.boon and power.overcomes == none)

  backfires:
    text: A power that is for its user alone has its bad status or lowered ability as a drawback, as a frenzy may.
    source: Section 52
    origin: ruling
    params:
      power: powers
    gives: bool
    steps:
      - let always_on = power.passive and power.reacts_to == none
      - return hinders(power) and is_helpful(power) and (power.inflicts == none if always_on else power.helps == oneself)
          and power.damage == none and power.damage_per_turn == none and power.kills == 0 and power.overcomes == none
          and power.save == none and not power.area and not power.drains and not power.drains_half

  is_helpful:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: power.raises != none or power.heals != none or len(power.cures) > 0 or power.summons != none or power.escapes
      or power.revives or has_lasting_help(power)

  raises_apart:
    text: A plain attack and a plain raise in one row are two ways to use the power, unless it says "both at once".
    source: Section 52
    origin: ruling
    params:
      power: powers
    gives: bool
    steps:
      - let only_raises = power.raises != none and power.heals == none and len(power.cures) == 0 and power.summons == none
          and not power.escapes and not power.revives and not has_lasting_help(power) and power.helps == none
      - let only_wounds = power.damage != none and power.kills == 0 and power.overcomes == none and not has_lasting_harm(power)
          and not power.drains and not power.drains_half
      - return only_raises and (only_wounds or power.own_action == to_harm) and not power.passive and power.reacts_to == none
          and not power.both_at_once

  has_lasting_help:
    text: Other than a raise.
    source: Section 52
    params: {power: powers}
    gives: bool
    value: is_a_defence(power) or gives_an_edge(power) or power.heals_per_turn != none
      or (power.inflicts != none and power.inflicts.boon)

  gives_an_edge:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: adds_to_blows(power) or power.thorns != none or power.extra_moves > 0 or len(power.wards_off) > 0

  adds_to_blows:
    text: A power that does damage and has a bane adds to that damage instead.
    source: Section 52
    origin: ruling
    params: {power: powers}
    gives: bool
    value: power.damage == none and power.damage_per_turn == none if len(power.bane) > 0
      else power.extra_damage != none or power.damage_times > 1

  is_a_defence:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: len(power.immunity) > 0 or len(power.resistance) > 0 or power.armor > 0 or power.absorbs != none or power.dodges > 0

  has_usual_time:
    source: Section 52
    params: {power: powers}
    gives: bool
    value: power.lasts == 5 minutes and power.time_throw == none and power.lasts_out == none

  is_always_on:
    text: Nothing is always on for a friend.
    source: Section 52
    origin: ruling
    params: {power: powers}
    gives: bool
    value: power.passive and power.reacts_to == none and power.helps in [none, oneself]

  can_be_always_on:
    source: Section 52
    params:
      power: powers
    gives: bool
    steps:
      - let used_up = power.heals != none or len(power.cures) > 0 or power.absorbs != none or power.summons != none or power.escapes
          or power.revives
      - let steady = not used_up and power.by_throw == none and (power.inflicts == none or not power.inflicts.boon)
      - return steady and (is_helpful(power) or not is_harmful(power))

examples:
  - name: what the official powers' columns amount to
    steps:
      - expect is_harmful(powers.sleep) and not is_helpful(powers.sleep) and not can_be_always_on(powers.sleep)
      - expect comes_by(powers.sleep) == mind and all(comes_by(power) == power.form for power in powers if power.number <= 100)
      - expect has_usual_time(powers.invisibility) and not has_usual_time(powers.daze)
      - expect is_aimed_at_foes(powers.claws) and not is_aimed_at_foes(powers.sleep)
      - expect not is_always_on(powers.stretch) and not raises_apart(powers.stretch) and not raises_apart(powers.claws)
      - expect is_helpful(powers.fire_walker) and can_be_always_on(powers.fire_walker) and not can_be_always_on(powers.renewal)
