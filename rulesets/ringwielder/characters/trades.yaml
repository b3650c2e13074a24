events:
  trading:
    text: Points have just been traded away from an ability.
    fields:
      hero: character
      donor: any_ability
      points: int

procedures:
  trade:
    text: Two points of one ability buy one point of another.
    source: Sections 28 and 29
    params:
      hero: character
      donor: any_ability
      gainer: any_ability
      points: int
    steps:
      - must_not_be_raised(hero)
      - require: donor != gainer and (donor in ability) == (gainer in ability)
        else: Trade between two main abilities, or between two additional ones.
      - require: VS not in [donor, gainer]
        else: Virgin Status cannot be traded.
      - require: donor not in hero.traded and gainer not in hero.traded
        else: An ability takes part in only one trade.
      - require: points > 0 and points % 2 == 0
        else: Trade an even number of points.
      - require: hero[donor] - points >= 10
        else: ${donor} may not fall below 10.
      - hero[donor] -= points
      - hero[gainer] += floor(points / 2)
      - hero.traded += [donor, gainer]
      - emit trading(hero=hero, donor=donor, points=points)
      - say: ${hero.name} trades ${points} ${donor} for ${points / 2} ${gainer}.

  trade_main_abilities:
    text: The book's advice is to feed WP, ST, SP and IV from the rest. The weakest is fed from the best.
    source: Section 28
    params:
      hero: character
    steps:
      - must_not_be_raised(hero)
      - ask: advised
        text: Does ${hero.name} trade main abilities as the book advises?
        type: bool
        by: hero
        default: true
      - if: not advised
        then:
          - offer_trades(hero, ability)
          - return
      - let favoured = [WP, ST, SP, IV] as list of any_ability
      - while: true
        do:
          - let spare = able_to_give(hero, ability) where it not in favoured
          - let needy = favoured - hero.traded where hero[it] < 20
          - if: len(spare) == 0 or len(needy) == 0
            then: break
          - let donor = max(spare by hero[it])
          - let gainer = min(needy by hero[it])
          - trade(hero, donor, gainer, most_worth_giving(hero, donor, gainer))

  offer_trades:
    text: The player makes one trade after another. By default, none.
    source: Sections 28 and 29
    params:
      hero: character
      group: list of any_ability
    steps:
      - must_not_be_raised(hero)
      - require: group == unique(group) and VS not in group and len(unique(each in ability for each in group)) <= 1
        else: List main abilities or additional ones, each once, and not Virgin Status.
      - while: len(able_to_give(hero, group)) > 0 and len(group - hero.traded) >= 2
        do:
          - ask: willing
            text: Does ${hero.name} make a trade among the ${"main" if ST in group else "additional"} abilities?
            type: bool
            by: hero
            default: false
          - if: not willing
            then: break
          - ask: donor
            text: Which ability gives?
            detail: ${ability_name(it)}, now ${hero[it]}
            from: able_to_give(hero, group)
            by: hero
            default: max(able_to_give(hero, group) by hero[it])
          - let open = group - hero.traded - [donor]
          - ask: gainer
            text: Which ability gains?
            detail: ${ability_name(it)}, now ${hero[it]}
            from: open
            by: hero
            default: min(open by hero[it])
          - ask: points
            text: How many points are given?
            from: 2..(hero[donor] - 10) where it % 2 == 0
            by: hero
            default: most_worth_giving(hero, donor, gainer)
          - trade(hero, donor, gainer, points)

  must_not_be_raised:
    text: A trade is for good, so points that will soon be gone cannot pay for it.
    source: Section 28
    origin: ruling
    params:
      hero: character
    steps:
      - require: not any([statuses.raised, statuses.raised_to_twenty, statuses.sped_up] where hero.has(it))
        else: ${hero.name} cannot trade while an ability is raised for a time.

  able_to_give:
    source: Section 28
    params:
      hero: character
      group: list of any_ability
    value: group - hero.traded where hero[it] >= 12

  most_worth_giving:
    source: Sections 27 and 28
    params:
      hero: character
      donor: any_ability
      gainer: any_ability
    value: 2 * clamp(20 - hero[gainer], 1, floor((hero[donor] - 10) / 2))

examples:
  - name: Starchild's trades
    steps:
      - let hero = new character(WP=11, RI=7, PI=5, ST=15, SP=13, AC=14, IV=10, IN=19)
      - trade(hero, IN, RI, 6)
      - trade(hero, AC, SP, 4)
      - expect (hero[each] for each in ability) == [11, 10, 5, 15, 15, 10, 10, 13]
      - refused: trade(hero, IN, WP, 2)
        because: only one trade
      - refused: trade(hero, ST, WP, 3)
        because: even
      - refused: trade(hero, ST, WP, 6)
        because: below 10
      - refused: trade(hero, ST, HD, 2)
        because: two main abilities
      - refused: trade(hero, HD, VS, 2)
        because: Virgin Status
  - name: points that Stretch lends cannot be traded, and do not qualify for Ape
    steps:
      - let hero = new character(ST=8)
      - grant powers.stretch to hero
      - powers.stretch.boost(hero)
      - refused: trade(hero, ST, WP, 6)
        because: raised for a time
      - expect hero.ST == 16 and not can_learn(hero, powers.ape)
  - name: by default a spare ability feeds the weakest fighting one
    steps:
      - let hero = new character(IN=19, IV=6, ST=15)
      - trade_main_abilities(hero)
      - expect [hero.IN, hero.IV, hero.ST] == [11, 10, 15]
  - name: a player may trade against the advice
    answers: [false, true, IN, RI, 6, false]
    steps:
      - let hero = new character(IN=19, RI=7, AC=14)
      - trade_main_abilities(hero)
      - expect [hero.IN, hero.RI, hero.AC] == [13, 10, 14]
  - name: with nothing over 11 there is nothing to trade
    steps:
      - let hero = new character(IN=11)
      - trade_main_abilities(hero)
      - expect hero.IN == 11 and len(hero.traded) == 0
  - name: trades are offered only among abilities that can be traded for one another
    steps:
      - let hero = new character(ST=16, AT=16)
      - refused: offer_trades(hero, [ST, AT])
        because: main abilities or additional ones
      - refused: offer_trades(hero, [ST, ST])
        because: each once
      - refused: offer_trades(hero, [AT, VS])
        because: Virgin Status
