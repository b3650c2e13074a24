options:
  weight_factor:
    name: Weight factor
    default: false
    source: Section 68
    text: A load slows its bearer, and too much of one is punished if the Universe notices.

tables:
  speed_lost:
    text: By pounds carried. The book's text frees an eighth of the bearer's weight, but only this table has figures.
    source: Section 68
    gives: int
    rows:
      0-24: 0
      25-49: 2
      50-75: 4
      76-100: 6
      101-125: 8
      126+: 10

catalogs:
  equipment:
    entries:
      cargo:
        text: Anything else that is hauled, such as a carcass. Give it its pounds.
        source: Section 68
        sold: never
  statuses:
    entries:
      burdened:
        text: Speed follows the load.
        source: Section 68
        modifies:
          - field: SP
            add: -speed_lost(floor(load_of(holder)))
      hernia:
        source: Section 68
        modifies:
          - {field: WP, times: 0.5, round: nearest}
          - {field: RI, times: 0.5, round: nearest}
          - {field: PI, times: 0.5, round: nearest}
          - {field: ST, times: 0.5, round: nearest}
          - {field: SP, times: 0.5, round: nearest}
          - {field: AC, times: 0.5, round: nearest}
          - {field: IV, times: 0.5, round: nearest}
          - {field: IN, times: 0.5, round: nearest}

procedures:
  feel_the_weight:
    text: From now on the bearer's Speed follows the load.
    source: Section 68
    params:
      bearer: creature
    steps:
      - if: options.weight_factor and not bearer.has(statuses.burdened)
        then: grant statuses.burdened to bearer

  load_of:
    text: The pounds on a person, or on one of that person's animals. Sixteen gold pieces weigh a pound.
    source: Section 68
    params:
      owner: creature
      animal: {type: holding of equipment or none, default: none}
    gives: number
    steps:
      - let gold = max(0, owner.gold - sum(each.gold_packed for each in owner.equipment))
      - if: animal != none
        then: gold = min(owner.gold, animal.gold_packed)
      - let items = owner.equipment where it.packed_on == animal
      - return gold / 16 + sum(max(0, item.pounds or item.weight) for item in items)

  pack:
    text: Puts an item on an animal, or takes it back if none is named.
    source: Section 68
    params:
      item: holding of equipment
      animal: {type: holding of equipment or none, default: none}
    steps:
      - require: animal == none or (animal.animal and animal.holder == item.holder and not item.animal)
        else: Only goods can be packed, and only on their owner's horse or mule.
      - item.packed_on = animal

  pack_gold:
    text: Sets how much of its owner's gold an animal carries.
    source: Section 68
    params:
      animal: holding of equipment
      gold: int
    steps:
      - let spare = animal.holder.gold - sum(each.gold_packed for each in animal.holder.equipment if each != animal)
      - require: animal.animal and gold in 0..max(0, spare)
        else: A horse or mule can be given from 0 to ${max(0, spare)} gold.
      - animal.gold_packed = gold

  within_reach:
    text: Taken unawares, a fighter needs a saving throw to get a weapon off an animal.
    source: Section 68
    params:
      item: holding of equipment
    gives: bool
    steps:
      - if: not options.weight_factor or item.packed_on == none
        then: return true
      - ask: unawares
        text: Was ${item.holder.name} taken unawares?
        type: bool
        default: true
      - if: unawares
        then:
          - say: ${item.holder.name} reaches the ${item.name} on an even throw.
      - if: unawares and not saving_throw()
        then:
          - say: ${item.holder.name} cannot reach the ${item.name}.
          - return false
      - pack(item)
      - return true

  inspect_load:
    name: Overloading
    text: The Universe looks for overloading, and gains points for each fault found. Gives those points.
    source: Section 68
    params:
      hero: creature
    gives: int
    steps:
      - require: options.weight_factor
        else: Inspecting a load needs the option "weight_factor".
      - let points = 0
      - if: load_of(hero) > hero.weight and not hero.has(statuses.hernia)
        then:
          - grant statuses.hernia to hero for 1 sequence
          - say: ${hero.name} suffers a hernia.
          - fall_if_spent(hero)
          - points += 1d20 * 20
      - for: animal
        in: hero.equipment where it.animal and load_of(hero, it) > it.holds
        do:
          - say: ${hero.name}'s ${animal.name} dies under its load.
          - discard(animal)
          - points += 1d20 * 20
      - gain_universe_points(points)
      - return points

examples:
  - name: 1,000 gold weighs 62.5 pounds and costs 4 points of Speed, until a mule takes it
    options: {weight_factor: true}
    steps:
      - let hero = new character(gold=1000, SP=15)
      - let mule = grant equipment.mule to hero
      - expect load_of(hero) == 62.5 and hero.SP == 11
      - pack_gold(mule, 650)
      - expect hero.SP == 15
  - name: a load decides who strikes first
    options: {weight_factor: true}
    steps:
      - expect not start_fight([new character(gold=400, SP=15)], [new monster(score=14)]).party_first
  - name: the edges of the weight table
    steps:
      - expect (speed_lost(pounds) for pounds in [24, 25, 49, 50, 75, 76, 100, 101, 125, 126]) == [0, 2, 2, 4, 4, 6, 6, 8, 8, 10]
  - name: more than one's own weight brings a hernia for the sequence
    options: {weight_factor: true}
    dice: [7]
    steps:
      - let hero = new character(weight=210, ST=16, IN=15)
      - grant equipment.cargo(pounds=210) to hero
      - expect inspect_load(hero) == 0
      - hero.gold = 1
      - expect inspect_load(hero) == 140
      - expect (hero[each] for each in ability) == [5, 5, 5, 8, 0, 5, 5, 8]
      - end sequence
      - expect hero.ST == 16
  - name: a load that a mule bears kills a horse
    options: {weight_factor: true}
    dice: [20]
    steps:
      - let hero = new character()
      - let mule = grant equipment.mule to hero
      - let horse = grant equipment.horse to hero
      - let carcass = grant equipment.cargo(pounds=800) to hero
      - pack(carcass, mule)
      - expect inspect_load(hero) == 0
      - pack(carcass, horse)
      - expect inspect_load(hero) == 400 and not hero.has(equipment.horse) and load_of(hero) == 800
  - name: a packed weapon is reached on an even throw
    options: {weight_factor: true}
    dice: [3, 3, 3, 4, 5]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - let mule = grant equipment.mule to hero
      - let knives = grant equipment.two_knives(packed_on=mule) to hero
      - grant equipment.bow(packed_on=mule) to hero
      - grant equipment.arrows to hero
      - expect not equipment.bow.loose(hero, ogre) and not equipment.two_knives.throw(hero, ogre)
      - expect not equipment.two_knives.wield(hero, ogre)
      - equipment.two_knives.wield(hero, ogre)
      - expect ogre.wounds == 5 and knives.packed_on == none
  - name: Cure and Healing bring all abilities back to full, so they end a hernia
    steps:
      - let party = [new character(ST=16), new character(ST=16)]
      - grant powers.cure to party[0]
      - grant powers.healing to party[0]
      - grant statuses.hernia to party[0]
      - grant statuses.hernia to party[1]
      - powers.cure.cure_abilities(party[0], party[1])
      - powers.healing.heal_self(party[0])
      - expect party[0].ST == 16 and party[1].ST == 16
