catalogs:
  equipment:
    text: Gear, animals and devices. The book leaves weights to the Universe, so those here are suggestions.
    held_by: creature
    source: Section 60
    fields:
      cost: {type: int, default: 0, text: In gold pieces.}
      sold: {type: always | specially | never, default: always, text: 'Special gear needs the Universe''s leave, and devices are found.'}
      weight: {type: number, default: 1, origin: ruling, text: In pounds.}
      good_for: {type: int or none, default: none, text: How many uses there are in it.}
      keeps: {type: int or none, default: none, text: How many sequences it takes to spoil.}
      damage: {type: dice or none, default: none, text: Its conflict throw as a hand weapon.}
      form: {type: form, default: weapon, text: What its damage is made of.}
      lethal: {type: bool, default: false}
      first_hit: {type: int, default: 0, text: What it adds to its first hit in each sequence.}
      holds: {type: int, default: 0, text: The pounds that a bag holds or an animal carries.}
      animal: {type: bool, default: false}
    state:
      used: {type: int, default: 0}
      has_hit: {type: bool, default: false, text: In this sequence.}
      age: {type: int, default: 0, text: In sequences.}
      packed_on: {type: holding of equipment or none, default: none, text: The animal that carries it.}
      gold_packed: {type: int, default: 0, text: How much of its owner's gold an animal carries.}
      charges: {type: int or none, default: none, text: Takes the place of "good_for" in this one item.}
      pounds: {type: int or none, default: none, text: Takes the place of "weight" in this one item.}
      power: {type: powers or none, default: none, text: What a special ring lends.}
      purpose: {type: text, default: It hums., secret: true, text: What a secret device does.}
      fake: {type: bool, default: false, secret: true, source: Section 48}
    defaults:
      stack: separate
      actions:
        wield:
          tags: [fight]
          only_if: self.damage != none
          requires: must_be_able_to_wield(holder)
          worth: weapon_worth(self)
          params:
            target: {type: creature, text: "Against whom?", from: holder.foes}
          steps:
            - return swing(self, target)
      triggers:
        - when: gained
          steps:
            - feel_the_weight(holder)
        - when: ended sequence
          steps:
            - self.has_hit = false
            - self.age += 1
            - if: self.age == self.keeps
              then: discard(self)
        - when: using
          if: self.fake and event.action.holding == self
          source: Section 48
          steps:
            - event.cancelled = true
            - say: Click. The ${self.name} is a fake.
            - discard(self)
    checks:
      - if: self.cost > 0 or self.sold == never
        else: ${self.name} is for sale, so it needs a cost.
      - if: self.weight >= 0 and (self.good_for or 1) > 0 and (self.keeps or 1) > 0
        else: ${self.name} cannot weigh less than nothing, and "good_for" and "keeps" must be 1 or more.

procedures:
  is_carried:
    text: Gives whether an item is still there. A blow may cost its owner everything, or end a double.
    source: Section 60
    params:
      item: holding of equipment
    value: item in item.holder.equipment and (item.holder.conflict != none or item.holder in every(creature))

  use_up:
    text: Tallies a use, and throws the item away after its last.
    source: Section 60
    params:
      item: holding of equipment
      times: {type: int, default: 1}
    steps:
      - let limit = item.charges or item.good_for
      - if: limit == none or not is_carried(item)
        then: return
      - item.used += times
      - if: item.used >= limit
        then:
          - say: That is the last of ${item.holder.name}'s ${item.name}.
          - discard(item)

  discard:
    text: Whatever an animal carried goes back to its owner.
    source: Section 60
    params:
      item: holding of equipment
    steps:
      - for: other
        in: item.holder.equipment where it.packed_on == item
        do: other.packed_on = none
      - revoke item

  hand_over:
    text: An item changes hands as it is, worn or stale.
    source: Section 49
    params:
      item: holding of equipment
      taker: creature
    steps:
      - let kind = item.entry
      - let taken = grant kind(charges=item.charges, pounds=item.pounds, power=item.power, purpose=item.purpose, fake=item.fake) to taker
      - taken.used = item.used
      - taken.age = item.age
      - taken.has_hit = item.has_hit
      - say: ${taker.name} takes ${item.holder.name}'s ${item.name}.
      - discard(item)

examples:
  - name: a sword changes hands with its wear
    steps:
      - let loser = new character()
      - let winner = new character()
      - let sword = grant equipment.sword(used=12) to loser
      - hand_over(sword, winner)
      - expect winner.equipment.sword.used == 12 and len(loser.equipment) == 0
  - name: a fake is found out at its first use
    steps:
      - let hero = new character()
      - let rat = new monster(score=5)
      - grant equipment.sword(fake=true) to hero
      - equipment.sword.wield(hero, rat)
      - expect rat.wounds == 0 and not hero.has(equipment.sword)
  - name: nothing weighs less than nothing
    steps:
      - let hero = new character()
      - grant statuses.burdened to hero
      - grant equipment.cargo(pounds=-5) to hero
      - expect load_of(hero) == 0 and hero.SP == 10
