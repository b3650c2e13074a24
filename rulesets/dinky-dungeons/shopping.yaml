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
              - must_be_solid(holder)
              - if: not holder.has(statuses.shining)
                else: ${holder.name} has a light already.
            steps:
              - grant statuses.shining to holder for 1 hour
              - say: ${holder.name} lights a torch.
              - self.count -= 1
              - if: self.count <= 0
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
    value: gold * 10

  must_have_silver:
    source: Character Generation
    params:
      hero: character
      silver: int
    steps:
      - require: silver >= 0
        else: A price cannot be less than 0.
      - require: hero.silver >= silver
        else: That costs ${silver} silver, and ${hero.name} has ${hero.silver}.

  try_to_pay:
    text: Pays a price that the referee has named, or else leaves the shop. Gives whether it was paid.
    source: Basic Goods
    params:
      hero: character
      silver: int
      what: text
    steps:
      - if: silver > hero.silver
        then:
          - say: That costs ${silver} silver, and ${hero.name} has ${hero.silver}, so there is no sale.
          - return false
      - pay(hero, silver, what)
      - return true

  pay:
    source: Character Generation
    params:
      hero: character
      silver: int
      what: text
    steps:
      - must_have_silver(hero, silver)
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
    group: Characters
    by: players
    source: Basic Goods
    params:
      hero: character
      item:
        type: goods
        from: goods
        detail: ${min(it.silver)}${"" if len(it.silver) == 1 else " to ${max(it.silver)}"} silver
      count: {type: int, default: 1}
    steps:
      - require: count >= 1
        else: Buy at least one.
      - let price = min(item.silver)
      - must_have_silver(hero, price * count)
      - if: len(item.silver) > 1
        then:
          - ask: asked
            text: "${item.name}: how much, from ${price} to ${max(item.silver)} silver?"
            type: int
            default: price
          - require: asked in item.silver
            else: The price is from ${price} to ${max(item.silver)} silver.
          - price = asked
      - if: try_to_pay(hero, price * count, "${item.name} × ${count}")
        then: grant item(count=count + sum(x.count for x in hero.goods if x.entry == item)) to hero

  buy_other:
    group: Characters
    by: players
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
      - if: not for_sale
        then:
          - say: Nobody here sells ${what}.
          - return
      - ask: price
        text: How much is ${what}, in silver?
        type: int
        default: 10
      - if: try_to_pay(hero, price, what)
        then: grant belongings.item(what=what) to hero

  go_shopping:
    group: Characters
    by: players
    text: Offers a weapon and then armor, of those that the character can use and afford.
    source: Character Generation
    params:
      hero: character
    steps:
      - let arms = weapons where not it.innate and it.gold <= hero.gold and can_grant(it, hero)
      - ask: weapon
        text: ${offer_to(hero, "weapon", len(arms))}
        from: arms + [none]
        detail: ${"" if it == none else "${silver_for(it.gold)} silver"}
        by: hero
        default: first(sorted(arms by -it.least_physical))
      - if: weapon != none
        then: buy_weapon(hero, weapon)
      - let suits = armor where not it.innate and it.gold <= hero.gold and can_grant(it, hero)
      - ask: suit
        text: ${offer_to(hero, "armor", len(suits))}
        from: suits + [none]
        detail: ${"" if it == none else "${silver_for(it.gold)} silver, and adds ${it.bonus} to defense"}
        by: hero
        default: first(sorted(suits where hero.physical + it.bonus <= 6 by -it.bonus))
      - if: suit != none
        then: buy_armor(hero, suit)

  offer_to:
    source: Character Generation
    params:
      hero: character
      wares: text
      choices: int
    steps:
      - if: choices > 0
        then: return "Which ${wares} does ${hero.name} buy, with ${hero.silver} silver?"
      - return "With ${hero.silver} silver, ${hero.name} finds no ${wares} to buy. Choose None to go on."

  price_list:
    source: Character Generation
    params:
      prices: list of text
    steps:
      - return "(${prices})" if len(prices) > 0 else "(there is none to be had for that)"

examples:
  - name: a list of prices in words
    steps:
      - expect price_list(["bow 30"]) == "(bow 30)"

  - name: ten silver make a gold coin
    steps:
      - let hero = new character(physical=4, mental=2, silver=70)
      - go_shopping(hero)
      - expect hero.has(weapons.medium_weapon) and hero.has(armor.medium_armor) and hero.gold == 1
      - buy_goods(hero, goods.rope, 5)
      - buy_goods(hero, goods.rope, 2)
      - expect hero.silver == 3 and hero.goods.rope.count == 7
      - expect hero.goods_counted == ["Ten feet of rope × 7"]
      - expect offer_to(new character(name="Zel", physical=1, mental=1), "armor", 0) ==
        "With 0 silver, Zel finds no armor to buy. Choose None to go on."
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
    answers: [true, 12, false, true, 19]
    steps:
      - let hero = new character(physical=4, mental=2, silver=30)
      - buy_other(hero, "a lantern")
      - expect hero.silver == 18 and hero.belongings.item.what == "a lantern"
      - buy_other(hero, "a dragon")
      - buy_other(hero, "a spyglass")
      - expect hero.silver == 18 and len(hero.belongings) == 1
  - name: the referee is not asked to price what the buyer could never pay for
    answers: []
    steps:
      - refused: buy_goods(new character(physical=4, mental=2, silver=99), goods.horse)
        because: costs 100 silver
  - name: torches that were corrected to 0 do not last for ever
    steps:
      - grant goods.torch(count=0) to malkar
      - goods.torch.light(malkar)
      - expect not malkar.has(goods.torch)
