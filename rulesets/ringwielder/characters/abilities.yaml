types:
  any_ability: [WP, RI, PI, ST, SP, AC, IV, IN, AT, AG, BA, CH, DR, EM, HL, HG, HD, MT, ML, MM, NV, OM, QT, RD, SG, SM, VR, VS]

tables:
  ability_name:
    source: Sections 20 and 29
    rows:
      WP: Will Power
      RI: Radiation Immunity
      PI: Poison Immunity
      ST: Strength
      SP: Speed
      AC: Accuracy
      IV: Invulnerability
      IN: Intelligence
      AT: Alcoholic Tolerance
      AG: Anger
      BA: Balance
      CH: Charm
      DR: Direction
      EM: Empathy
      HL: Health
      HG: Hearing
      HD: Hide
      MT: Math
      ML: Medical
      MM: Memory
      NV: Night Vision
      OM: Open Mind
      QT: Quietness
      RD: Reading
      SG: Sight
      SM: Smell
      VR: Vertigo
      VS: Virgin Status
  rating:
    source: Section 20
    outside: clamp
    rows:
      5-8: dangerously low
      9-11: poor
      12-14: fair
      15-17: good
      18-20: excellent
  math_skill:
    source: Section 29, A10
    rows:
      1-7: no sums at all
      8-12: adding and subtracting
      13-15: all four operations
      16-20: whatever the player knows
  reading_skill:
    source: Section 29, A16
    rows:
      1-7: cannot read
      8-12: words of up to six letters
      13-15: reads normally
      16-20: reads a second language
  keenness:
    text: For Hearing, Sight and Smell.
    source: Section 29, A8, A17 and A18
    rows:
      0-12: below normal
      13-20: normal or better
  head_for_heights:
    source: Section 29, A19
    rows:
      1-6: afraid above 10 feet
      7-14: wobbly above 10 feet for each point
      15-18: sure-footed
      19-20: fearless

procedures:
  overall_performance:
    source: Section 20
    params:
      hero: creature
    value: sum(hero[each] for each in ability) / 8
  throw_under:
    name: Throw under a score
    text: Gives whether a d20 comes up below a score.
    source: Section 25
    params:
      score: int
    value: 1d20 < score
  accuracy_throw:
    source: Section 25
    params:
      thrower: creature
    steps:
      - say: ${thrower.name} throws for Accuracy, and needs under ${thrower.AC}.
      - return throw_under(thrower.AC)
  check:
    group: Characters
    by: players
    text: Tests a main or additional ability.
    source: Sections 25 and 29
    params:
      hero: character
      tested: any_ability
    steps:
      - let passed = throw_under(hero[tested])
      - say: ${hero.name} ${"passes" if passed else "fails"} a check of ${tested}, which needs under ${hero[tested]}.
      - return passed
  weaken:
    group: Characters
    text: Takes points off an ability for the rest of this sequence, or for several.
    source: Sections 52 and 56
    params:
      victim: creature
      lowered: ability
      points: int
      sequences_lost: {type: int, default: 1}
    steps:
      - take_points(victim, lowered, points, sequences_lost)
      - if: points > 0 and lowered == victim.fighting_on
        then: fall_if_spent(victim)
  take_points:
    text: The loss alone, for a rule that says for itself what comes of having none left.
    source: Sections 52 and 56
    params:
      victim: creature
      lowered: ability
      points: int
      sequences_lost: {type: int, default: 1}
    steps:
      - require: sequences_lost >= 1
        else: A loss lasts for at least one sequence.
      - if: points > 0
        then:
          - grant statuses.weakened(ability=lowered, points=points) to victim for (sequences_lost) sequences
          - say: ${victim.name} loses ${points} ${lowered} for ${"the sequence" if sequences_lost == 1 else "${sequences_lost} sequences"}.
  lasting_score:
    text: An ability without the raises that will soon be over, for a rule whose effect outlasts them.
    source: Section 52, P9 and P83
    params:
      owner: creature
      counted: ability
    gives: int
    steps:
      - if: not owner.has(statuses.raised) and not owner.has(statuses.sped_up)
        then: return owner[counted]
      - let gained = sum(each.points for each in owner.statuses if each is statuses.raised_to_twenty and each.ability == counted)
      - let lost = sum(each.points for each in owner.statuses if each is statuses.weakened and each.ability == counted and not each.made_good)
      - return clamp(base(owner[counted]) + gained - lost, 0, owner[counted])
  tire:
    text: Takes a point off each of the three fighting abilities.
    source: Sections 39 and 50
    params:
      victim: creature
    steps:
      - weaken(victim, WP, 1)
      - weaken(victim, ST, 1)
      - weaken(victim, IV, 1)
  heal:
    group: Characters
    text: Gives back lost points of one ability, the oldest loss first. Gives how many.
    source: Section 52
    params:
      patient: creature
      healed: ability
      points: int
    steps:
      - let left = points
      - for: loss
        in: patient.statuses
        do:
          - if: loss is statuses.weakened and loss.ability == healed
            then:
              - let mended = min(left, loss.points)
              - left -= mended
              - loss.points -= mended
              - if: loss.points == 0
                then: revoke loss
      - return points - left
  restore:
    text: Ends every loss of one ability.
    source: Section 52
    params:
      patient: creature
      healed: ability
    steps:
      - revoke (patient.statuses where it is statuses.weakened and it.ability == healed)

examples:
  - name: Starchild's Overall Performance
    steps:
      - let hero = new character(WP=11, RI=7, PI=5, ST=15, SP=13, AC=14, IV=10, IN=19)
      - expect hero.OP == 11.75
      - expect rating(hero.IN) == "excellent"
  - name: an Accuracy of 19 misses on a 19
    dice: [18, 19]
    steps:
      - let hero = new character(AC=19)
      - expect check(hero, AC)
      - expect not check(hero, AC)
  - name: the skills that are read off a chart
    steps:
      - expect math_skill(8) == "adding and subtracting"
      - expect reading_skill(7) == "cannot read"
      - expect keenness(12) == "below normal" and keenness(13) == "normal or better"
      - expect head_for_heights(19) == "fearless"
  - name: a loss for three sequences
    steps:
      - let hero = new character(ST=15)
      - weaken(hero, ST, 5, 3)
      - end sequence
      - end sequence
      - expect hero.ST == 10
      - end sequence
      - expect hero.ST == 15
  - name: healing gives back no more than was lost
    steps:
      - let hero = new character(ST=15)
      - weaken(hero, ST, 2)
      - weaken(hero, ST, 4)
      - expect heal(hero, ST, 5) == 5
      - expect hero.ST == 14
      - expect heal(hero, ST, 5) == 1
