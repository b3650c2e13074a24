# What each use of a power costs.
procedures:
  ability_paid:
    source: Section 52
    params: {power: holding of powers}
    gives: ability or none
    value: first(ability where it == power.paid_in)

  can_pay_for:
    text: Dice count as their average. Nobody pays with the last hit point.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    gives: bool
    steps:
      - let user = power.holder
      - let spent = ability_paid(power)
      - let means = score_against(user, spent) if spent != none else user.gold if power.paid_in == gold_pieces else user.points_left - 1
      - return power.paid_in == none or means >= floor(average(power.toll or 0) or 1)

  is_too_dear:
    text: Left to itself, a fighter does not pay its way into danger.
    source: Section 52
    origin: ruling
    params: {power: holding of powers}
    gives: bool
    value: power.toll != none and (power.paid_in == hit_points or power.paid_in == power.holder.fighting_on)
      and power.holder.points_left - (average(power.toll) or 1) <= 6

  pay_for_use:
    name: Cost
    text: It is paid whether or not the power then works.
    source: Section 52
    origin: ruling
    params:
      power: holding of powers
    steps:
      - let user = power.holder
      - let points = max(0, roll(power.toll or 0))
      - let spent = ability_paid(power)
      - if: spent != none
        then: exert(user, spent, points)
      - if: power.paid_in == gold_pieces
        then:
          - say: ${user.name} pays ${min(points, user.gold)} gold.
          - user.gold -= points
      - if: power.paid_in == hit_points
        then:
          - let paid = min(points, max(0, user.points_left - 1))
          - user.wounds += paid
          - say: ${user.name} pays with a wound of ${paid}.
