options:
  merchants:
    name: Merchants
    default: false
    source: Section 60
    text: Everything but food is bought from a merchant, who turns up every few sequences and will haggle.

catalogs:
  statuses:
    entries:
      stocked_up:
        shown: false
        text: Has met a merchant lately, so that the next is not due yet.
        source: Section 60

procedures:
  go_shopping:
    group: Characters
    by: players
    text: Offers whatever is missing from a plain kit, and then one thing after another.
    source: Section 60
    params:
      hero: creature
    steps:
      - must_be_able_to_shop(hero)
      - let wares = equipment where it.sold == always
      - if: options.merchants and not meets_merchant(hero)
        then: wares = [equipment.food]
      - offer_plain_kit(hero, wares)
      - while: any(wares where can_buy(hero, it))
        do:
          - ask: buying
            text: Does ${hero.name} buy anything else, with ${hero.gold} gold left?
            type: bool
            by: hero
            default: false
          - if: not buying
            then: break
          - if: any(wares where not has_room_for(hero, it))
            then:
              - say: Goods need room in a sack or saddlebags, so only what ${hero.name} can carry and afford is offered.
          - ask: item
            text: What does ${hero.name} buy?
            from: wares where can_buy(hero, it)
            detail: ${it.cost} gold
            by: hero
            default: first(wares where can_buy(hero, it)) or equipment.food
          - buy(hero, item)

  offer_plain_kit:
    source: Section 60
    origin: ruling
    params:
      hero: creature
      wares: list of equipment
    steps:
      - let missing = plain_kit() where it in wares and not hero.has(it)
      - if: not any(missing where can_buy(hero, it))
        then: return
      - ask: wanted
        text: Does ${hero.name}, who has ${hero.gold} gold, stock up on a plain kit?
        type: bool
        by: hero
        default: true
      - for: item
        in: missing
        do:
          - if: wanted and can_buy(hero, item)
            then: pay_for(hero, item)

  can_buy:
    source: Section 60
    params:
      hero: creature
      item: equipment
    value: item.cost <= hero.gold and has_room_for(hero, item)

  must_be_able_to_shop:
    text: A merchant may be met in play, but otherwise nothing is bought during a sequence.
    source: Section 60
    params:
      hero: creature
    steps:
      - require: options.merchants or not hero.has(statuses.playing)
        else: Equipment is bought before or after a sequence, and not during one.

  plain_kit:
    source: Section 60
    origin: ruling
    gives: list of equipment
    steps:
      - return [equipment.food, equipment.sack, equipment.wooden_staff, equipment.torch, equipment.matches, equipment.rope_50]

  meets_merchant:
    text: By default there is one every second sequence.
    source: Section 60
    params:
      hero: creature
    gives: bool
    steps:
      - ask: met
        text: Does ${hero.name} find a merchant?
        type: bool
        default: not hero.has(statuses.stocked_up)
      - if: met
        then: grant statuses.stocked_up to hero for 2 sequences
      - return met

  has_room_for:
    text: Goods need a sack or saddlebags. Food is eaten on the way, and needs neither.
    source: Section 60
    params:
      hero: creature
      item: equipment
    gives: bool
    steps:
      - if: item.holds > 0 or item == equipment.food
        then: return true
      - let room = sum(bag.holds for bag in hero.equipment if not bag.animal)
      - return room > 0 and item.weight + sum(held.weight for held in hero.equipment if held.holds == 0) <= room

  buy:
    group: Characters
    by: players
    source: Section 60
    params:
      hero: creature
      item:
        type: equipment
        from: sorted(equipment by 0 if it.sold == always else 2 if it.sold == never else 1)
        detail: ${"not for sale" if it.sold == never else "${it.cost} gold"}
    steps:
      - must_be_able_to_shop(hero)
      - require: item.sold != never
        else: The ${item.name} is not for sale.
      - require: has_room_for(hero, item)
        else: ${hero.name} needs room in a sack or saddlebags for the ${item.name}.
      - require: options.merchants or item.cost <= hero.gold
        else: The ${item.name} costs ${item.cost} gold, and ${hero.name} has ${hero.gold}.
      - if: item.sold == specially
        then:
          - ask: earned
            text: Has ${hero.name} earned the right to buy the ${item.name}?
            type: bool
            default: true
          - if: not earned
            then:
              - say: ${hero.name} has not yet earned the right to buy the ${item.name}, and pays nothing.
              - return
      - pay_for(hero, item)

  pay_for:
    text: Gives the price paid, which is 0 if the merchant asks too much.
    source: Section 60
    params:
      hero: creature
      item: equipment
    gives: int
    steps:
      - let haggling = options.merchants and item != equipment.food
      - let price = haggle(item) if haggling else item.cost
      - if: price > hero.gold
        then:
          - require: haggling
            else: The ${item.name} costs ${price} gold, and ${hero.name} has ${hero.gold}.
          - say: The merchant wants ${price} gold for the ${item.name}, and ${hero.name} has ${hero.gold}, so there is no sale.
          - return 0
      - hero.gold -= price
      - grant item to hero
      - say: ${hero.name} pays ${price} gold for the ${item.name}.
      - begin_moment()
      - return price

  haggle:
    source: Section 60
    params:
      item: equipment
    gives: int
    steps:
      - ask: price
        text: What does the merchant settle on for the ${item.name}?
        type: int
        default: item.cost
      - require: price >= 0
        else: A price cannot be less than 0.
      - return price

  barter:
    text: By default a merchant takes an unused item for one that costs no more.
    source: Section 60
    params:
      given: holding of equipment
      wanted: equipment
    gives: bool
    steps:
      - require: options.merchants
        else: Bartering needs the option "merchants".
      - ask: agreed
        text: Does the merchant take the ${given.name} for the ${wanted.name}?
        type: bool
        default: given.used == 0 and wanted.sold == always and wanted.cost <= given.cost
      - if: agreed
        then:
          - grant wanted to given.holder
          - discard(given)
        else:
          - say: The merchant will not make that trade.
      - return agreed

examples:
  - name: the price list has 23 items, which come to 370 gold
    steps:
      - let prices = (item.cost for item in equipment if item.sold == always)
      - expect len(prices) == 23 and sum(prices) == 370
      - expect [equipment.sword.cost, equipment.mule.cost, equipment.silver_knife.cost] == [25, 40, 75]
  - name: the plain kit costs 50 gold, and is not bought twice
    steps:
      - let hero = new character(gold=70)
      - go_shopping(hero)
      - go_shopping(hero)
      - expect hero.gold == 20 and len(hero.equipment) == 6
  - name: a player may pass over the kit and pick each thing
    answers: [false, true, sack, true, sword, false]
    steps:
      - let hero = new character(gold=70)
      - go_shopping(hero)
      - expect hero.gold == 40 and hero.has(equipment.sword) and len(hero.equipment) == 2
  - name: nothing is bought during a sequence
    steps:
      - let hero = new character(gold=70)
      - grant statuses.playing to hero
      - refused: buy(hero, equipment.sack)
        because: before or after
  - name: food comes first
    steps:
      - let hero = new character(gold=9)
      - go_shopping(hero)
      - expect hero.gold == 4 and hero.has(equipment.food)
  - name: goods need gold and a sack, which holds 50 pounds
    steps:
      - let hero = new character(gold=120)
      - refused: buy(hero, equipment.sword)
        because: needs room
      - buy(hero, equipment.sack)
      - for: each
        in: 1..6
        do: buy(hero, equipment.rope_100)
      - refused: buy(hero, equipment.rope_50)
        because: needs room
      - refused: buy(hero, equipment.mule)
        because: costs 40 gold
  - name: between merchants only food is sold
    options: {merchants: true}
    steps:
      - let hero = new character(gold=10)
      - go_shopping(hero)
      - hero.gold = 100
      - end sequence
      - go_shopping(hero)
      - expect hero.gold == 95
      - end sequence
      - go_shopping(hero)
      - expect hero.gold == 50
  - name: a merchant haggles and barters
    options: {merchants: true}
    answers: [33, false, true]
    steps:
      - let hero = new character(gold=35)
      - buy(hero, equipment.mule)
      - expect not barter(hero.equipment.mule, equipment.sword)
      - barter(hero.equipment.mule, equipment.horse)
      - expect hero.gold == 2 and hero.has(equipment.horse) and not hero.has(equipment.mule)
  - name: a special purchase ends when the Universe says no, and nobody is asked about one that is too dear
    answers: [false]
    steps:
      - let hero = new character(gold=2005)
      - buy(hero, equipment.sack)
      - refused: buy(hero, equipment.disintegration_laser)
        because: costs 10000 gold
      - buy(hero, equipment.enchanted_sword)
      - expect hero.gold == 2000 and not hero.has(equipment.enchanted_sword)
  - name: there is no sale when a merchant asks too much
    options: {merchants: true}
    answers: [36]
    steps:
      - let hero = new character(gold=35)
      - buy(hero, equipment.mule)
      - expect hero.gold == 35 and len(hero.equipment) == 0
