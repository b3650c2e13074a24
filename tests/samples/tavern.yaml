format: 1
id: tavern
title: Tavern Brawl

options:
  guard: {default: 4, text: What a blow must roll to land.}

sheets:
  brawler:
    fields:
      name: text
      health: {type: int, default: 2, min: 0}

roster:
  ann: {sheet: brawler, name: Ann}
  bob: {sheet: brawler, name: Bob}

events:
  hit:
    fields:
      target: brawler

procedures:
  swing:
    params:
      target: brawler
    steps:
      - if: 1d6 >= options.guard
        then:
          - emit hit(target=target)
          - target.health -= 1
  brawl:
    text: The hero swings first. Gives whether the hero is left standing.
    params:
      hero: brawler
      foe: brawler
    steps:
      - while: hero.health > 0 and foe.health > 0
        do:
          - swing(foe)
          - if: foe.health > 0
            then:
              - swing(hero)
      - return hero.health > 0
  wager:
    steps:
      - ask: stake
        from: [safe, risky]
        default: safe
      - return 3 if stake == safe else 1d12

studies:
  fair_brawl:
    name: The first swing is no great edge
    call: brawl(ann, bob)
    measures: {swings: tally(swing)}
    wants:
      - {chance: result, from: 40%, to: 60%}
      - {mean: swings, to: 6}
