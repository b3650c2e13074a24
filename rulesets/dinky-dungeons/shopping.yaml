catalogs:
  goods:
    source: Basic Goods
    held_by: character
    fields:
      silver: {type: range, text: The price in silver coins. The referee sets it within this range.}
    state:
      count: {type: int, default: 1}
    defaults:
      stack: refresh
    entries:
      clothes: {silver: 1-20}
      food: {name: Food for a week, silver: 4-30}
      rope: {name: Ten feet of rope, silver: 1}
      horse: {name: Horse with tack and harness, silver: 100-200}
      torch:
        silver: 1
        actions:
          light:
            text: A torch burns for an hour.
            origin: ruling
            requires:
              - must_be_able_to_act(holder)
              - if: not holder.has(statuses.shining)
                else: ${holder.name} has a light already.
            steps:
              - grant statuses.shining to holder for 1 hour
              - say: ${holder.name} lights a torch.
              - self.count -= 1
              - if: self.count == 0
                then: revoke self
      sack: {silver: 1}
      flint: {silver: 1}
      iron_spike: {silver: 1}

  belongings:
    source: Basic Goods
    held_by: character
    entries:
      item:
        text: Something that is on no price list.
        stack: separate
        state:
          what: text

procedures:
  silver_for:
    source: Character Generation
    params:
      gold: int
    steps:
      - return gold * 10

  pay:
    source: Character Generation
    params:
      hero: character
      silver: int
      what: text
    steps:
      - require: silver >= 0
        else: A price cannot be less than 0.
      - require: hero.silver >= silver
        else: That costs ${silver} silver, and ${hero.name} has ${hero.silver}.
      - hero.silver -= silver
      - say: "${hero.name} pays ${silver} silver: ${what}."

  buy_weapon:
    source: Character Generation
    params:
      hero: character
      weapon: weapons
    steps:
      - grant weapon to hero
      - pay(hero, silver_for(weapon.gold), weapon.name)

  buy_armor:
    source: Character Generation
    params:
      hero: character
      suit: armor
    steps:
      - grant suit to hero
      - pay(hero, silver_for(suit.gold), suit.name)

  buy_goods:
    source: Basic Goods
    params:
      hero: character
      item: goods
      count: {type: int, default: 1}
    steps:
      - require: count >= 1
        else: Buy at least one.
      - let price = min(item.silver)
      - if: len(item.silver) > 1
        then:
          - ask: asked
            text: "${item.name}: how much, in silver?"
            type: int
            default: price
          - require: asked in item.silver
            else: The price is from ${price} to ${max(item.silver)} silver.
          - price = asked
      - pay(hero, price * count, "${item.name} × ${count}")
      - grant item(count=count + sum(x.count for x in hero.goods if x.entry == item)) to hero

  buy_other:
    text: The referee says whether anything else is for sale, and for how much.
    source: Basic Goods
    params:
      hero: character
      what: text
    steps:
      - ask: for_sale
        text: Is ${what} for sale?
        type: bool
        default: true
      - require: for_sale
        else: Nobody here sells ${what}.
      - ask: price
        text: How much is ${what}, in silver?
        type: int
        default: 10
      - pay(hero, price, what)
      - grant belongings.item(what=what) to hero

  go_shopping:
    group: Characters
    by: players
    text: Offers a weapon and then armor, of those that the character can use and afford.
    source: Character Generation
    params:
      hero: character
    steps:
      - let arms = (x for x in weapons if x.gold <= hero.gold and can_grant(x, hero))
      - ask: weapon
        text: Which weapon does ${hero.name} buy?
        from: arms + [none]
        by: hero
        default: first(sorted(x for x in arms by -x.least_physical))
      - if: weapon != none
        then: buy_weapon(hero, weapon)
      - let suits = (x for x in armor if x.gold <= hero.gold and can_grant(x, hero))
      - ask: suit
        text: Which armor does ${hero.name} buy?
        from: suits + [none]
        by: hero
        default: first(sorted(x for x in suits if hero.physical + x.bonus <= 6 by -x.bonus))
      - if: suit != none
        then: buy_armor(hero, suit)

examples:
  - name: ten silver make a gold coin
    steps:
      - let hero = new character(physical=4, mental=2, silver=70)
      - go_shopping(hero)
      - expect hero.has(weapons.medium_weapon) and hero.has(armor.medium_armor) and hero.gold == 1
      - buy_goods(hero, goods.rope, 5)
      - buy_goods(hero, goods.rope, 2)
      - expect hero.silver == 3 and hero.goods.rope.count == 7
      - refused: buy_weapon(hero, weapons.light_weapon)
        because: costs 10 silver
      - refused: buy_goods(hero, goods.torch, 0)
  - name: the referee prices a horse from 10 to 20 gold
    answers: [150, 99]
    steps:
      - let hero = new character(physical=4, mental=2, silver=300)
      - buy_goods(hero, goods.horse)
      - expect hero.gold == 15
      - refused: buy_goods(hero, goods.horse)
        because: from 100 to 200
  - name: the referee prices what is not listed
    answers: [true, 12, false]
    steps:
      - let hero = new character(physical=4, mental=2, silver=30)
      - buy_other(hero, "a lantern")
      - expect hero.silver == 18 and hero.belongings.item.what == "a lantern"
      - refused: buy_other(hero, "a dragon")
        because: Nobody here sells
