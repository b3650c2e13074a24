tables:
  wisdom_level_chart:
    text: Every further 100,000 credits is one more level.
    source: Section 59
    columns:
      level: int
      credits: range
    rows:
      1: [1, 0-9999]
      2: [2, 10000-19999]
      3: [3, 20000-34999]
      4: [4, 35000-49999]
      5: [5, 50000-74999]
      6: [6, 75000-99999]
      7: [7, 100000-199999]

procedures:
  credits_for_level:
    source: Sections 46 and 59
    params:
      level: int
    value: wisdom_level_chart(level).credits[0] if level <= 7 else (level - 6) * 100000

  wisdom_level:
    source: Section 59
    params:
      credits: int
    gives: int
    steps:
      - require: credits >= 0
        else: Nobody has fewer than 0 Wisdom Credits.
      - return wisdom_level_chart(credits=credits).level if credits < 200000 else 6 + floor(credits / 100000)

  advance:
    text: Gives a character the levels and powers that the credits have earned.
    source: Section 53
    params:
      hero: character
    steps:
      - while: hero.level < wisdom_level(hero.credits)
        do: gain_level(hero)
      - grant_additional_powers(hero)

  gain_level:
    source: Section 46
    params:
      hero: character
    steps:
      - hero.level += 1
      - say: ${hero.name} reaches level ${hero.level}.
      - if: hero.level <= 7
        then:
          - for: each
            in: ability
            do: change_with_level(hero, each, 1)
      - grow_additional_abilities(hero, hero.level)

  lose_level:
    text: The level's ability points go with it, but powers stay. At level 1 only the credits are lost.
    source: Sections 47 and 54
    origin: ruling
    params:
      hero: character
    steps:
      - if: hero.level in 2..7
        then:
          - for: each
            in: ability
            do: change_with_level(hero, each, -1)
      - grow_additional_abilities(hero, hero.level, step=-1)
      - hero.level -= 1
      - hero.credits = min(hero.credits, credits_for_level(hero.level))
      - say: ${hero.name} is back at the start of level ${hero.level}.

  change_with_level:
    text: A level takes no ability above 20 or below 5, and losing it undoes only what it did.
    source: Sections 29 and 46
    params:
      hero: character
      changed: any_ability
      step: {type: int, text: '1 for a level gained, or -1 for a level lost.'}
      change: {type: int, default: 1, text: What gaining the level does.}
    steps:
      - let at_limit = base(hero[changed]) >= 20 if change > 0 else base(hero[changed]) <= 5
      - if: step > 0 and at_limit
        then:
          - hero.raises_missed += [changed]
          - return
      - if: step < 0 and changed in hero.raises_missed
        then: hero.raises_missed -= [changed]
        else: hero[changed] += change * step

  grant_additional_powers:
    text: Each power uses up its own span of credits, so random and chosen ones can be mixed, and none is earned twice.
    source: Section 57
    origin: ruling
    params:
      hero: character
    steps:
      - while: hero.credits - hero.credits_for_powers >= 10000
        do:
          - let open = sorted(powers where can_learn(hero, it) by it.number)
          - if: len(open) == 0
            then: return
          - let choosing = hero.level <= 7 and hero.credits_for_powers < 100000 and wants_to_choose(hero)
          - let price = 15000 if choosing else 10000
          - if: hero.credits_for_powers + price > 100000
            then:
              - price = 20000
              - choosing = false
          - if: hero.credits - hero.credits_for_powers < price
            then: return
          - let learned = choose_power(hero, open) if choosing else learn_random_power(hero)
          - if: learned != none
            then:
              - hero.credits_for_powers += price
              - say: The Ringshapers add ${learned.name} to ${hero.name}'s ring.

  wants_to_choose:
    source: Section 57
    params:
      hero: character
    steps:
      - ask: choosing
        text: Does ${hero.name} choose the next power, for 15,000 credits, instead of rolling it for 10,000?
        type: bool
        by: hero
        default: hero.chooses_powers
      - hero.chooses_powers = choosing
      - return choosing

  choose_power:
    source: Section 57
    params:
      hero: character
      open: list of powers
    gives: powers or none
    steps:
      - ask: power
        text: Which power does ${hero.name} choose?
        from: open
        by: hero
        default: pick(open)
      - return power if learn_power(hero, power) else none

  meet_monster:
    group: Fights
    text: Throws a monster, and raises it to the level of the party. In a mixed party, that is the highest.
    source: Section 46
    params:
      party: list of character
      name: {type: text, default: The monster}
      ability_dice: {type: int, default: ability_dice_for(party)}
      kinds: {type: list of creature_kind, default: []}
      score: {type: int or none, default: none, text: 'If none, it is thrown.'}
      speed: {type: int or none, default: none, text: 'If none, it is the score, or one die''s share of it.'}
      intelligence: {type: int or none, default: none, text: 'If none, it is the score, or one die''s share of it.'}
    gives: monster
    secret: true
    steps:
      - require: ability_dice >= 1
        else: A monster has at least one die.
      - let level = max([1] + (hero.level for hero in party))
      - let bonus = level_bonus(level)
      - let thrown = score or (ability_dice)d20
      - let plain = one_die_of(thrown, ability_dice)
      - return new monster(name=name, level=level, ability_dice=ability_dice, kinds=kinds, score=thrown + bonus,
          RI=plain + bonus, PI=plain + bonus, AC=plain + bonus, SP=(speed or plain) + bonus, IN=(intelligence or plain) + bonus)

examples:
  - name: the edges of the level chart
    steps:
      - expect (wisdom_level(credits) for credits in [0, 9999, 10000, 19999, 20000, 34999, 35000]) == [1, 1, 2, 2, 3, 3, 4]
      - expect (wisdom_level(credits) for credits in [49999, 50000, 74999, 75000, 99999, 100000]) == [4, 5, 5, 6, 6, 7]
      - expect (wisdom_level(credits) for credits in [199999, 200000, 300000]) == [7, 8, 9]
  - name: levels 8 and 9 take two and three times the credits of level 7
    steps:
      - expect (credits_for_level(level) for level in 7..9) == [100000, 200000, 300000]
  - name: abilities rise to level 7 and no further
    steps:
      - let hero = new character(ST=10, WP=18, VS=20)
      - for: each
        in: 2..9
        do: gain_level(hero)
      - expect [hero.level, hero.ST, hero.WP] == [9, 16, 20]
  - name: a lost level takes back only the points that it gave
    steps:
      - let hero = new character(ST=10, WP=19, VS=20, credits=30000)
      - gain_level(hero)
      - gain_level(hero)
      - lose_level(hero)
      - expect [hero.level, hero.credits, hero.ST, hero.WP, hero.AG] == [2, 10000, 11, 20, 11]
      - lose_level(hero)
      - expect [hero.level, hero.credits, hero.ST, hero.WP] == [1, 0, 10, 19]
  - name: additional abilities at their limits are the same after a level comes and goes
    steps:
      - let hero = new character(level=5, AG=20, HL=5)
      - gain_level(hero)
      - lose_level(hero)
      - expect [hero.AG, hero.HL, hero.HD] == [20, 5, 10]
  - name: new powers come at levels 2 and 3, a third within level 3, and ten by level 7
    steps:
      - let hero = new character()
      - let counts = [] as list of int
      - for: credits
        in: [9999, 10000, 20000, 30000, 100000, 119999, 120000]
        do:
          - hero.credits = credits
          - advance(hero)
          - counts += [len(hero.powers)]
      - expect counts == [0, 1, 2, 3, 10, 10, 11]
  - name: choosing every power gives six by level 7
    steps:
      - let hero = new character(credits=100000, chooses_powers=true)
      - advance(hero)
      - expect hero.level == 7 and len(hero.powers) == 6
  - name: six starting powers become 36 at 500,000 credits, and never more
    steps:
      - let hero = new character(credits=499999)
      - for: each
        in: 1..6
        do: learn_random_power(hero)
      - advance(hero)
      - expect len(hero.powers) == 35
      - hero.credits = 500000
      - advance(hero)
      - expect len(hero.powers) == 36
      - hero.credits = 900000
      - advance(hero)
      - expect len(hero.powers) == 36
  - name: a level won back brings no second power
    steps:
      - let hero = new character(credits=10000)
      - advance(hero)
      - lose_level(hero)
      - hero.credits = 10000
      - advance(hero)
      - expect hero.level == 2 and len(hero.powers) == 1
  - name: a monster of 12 meets a level 7 character as 18
    dice: [12]
    steps:
      - expect meet_monster([new character(level=7)]).ST == 18
  - name: Zok has a Speed of its own, and a level raises every ability of a mighty monster
    dice: [11, 12, 16]
    steps:
      - let zok = meet_monster([new character()], "Zok", score=14, speed=17)
      - expect [zok.ST, zok.SP, zok.IN] == [14, 17, 14]
      - let dragon = meet_monster([new character(level=7)], ability_dice=3, intelligence=4)
      - expect [dragon.ST, dragon.SP, dragon.IN] == [45, 19, 10]
