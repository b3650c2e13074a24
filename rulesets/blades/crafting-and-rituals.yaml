types:
  craft_job: a_new_thing | a_simple_change | a_significant_change | an_exotic_change

tables:
  magnitude:
    text: A guide to a ritual's stress, and to the quality that a creation needs. The gang sizes give its scale.
    source: Magnitude
    columns: {lasting: text, reach: text, quality: text, force: text}
    rows:
      0: [moments, arm's length, poor, weak]
      1: [minutes, a dozen paces, adequate, moderate]
      2: [an hour, a stone's throw, good, strong]
      3: [hours, down the road, excellent, serious]
      4: [a day, several blocks, superior, powerful]
      5: [days, a district, impeccable, overwhelming]
      6: [a week, the city, legendary, devastating]

  modification:
    text: How far above the crew's Tier the quality must be. For a new thing, the referee says.
    source: Modifying an item
    gives: int or none
    rows: {a_new_thing: none, a_simple_change: 1, a_significant_change: 2, an_exotic_change: 3}

sheets:
  character:
    actions:
      craft:
        group: Downtime
        text: Rolls Tinker, for the quality of what you make or modify. Inventing it first is a long-term project.
        source: Crafting
        requires: must_have_time(self)
        params:
          thing: {type: text, text: "What do you make?"}
          job: {type: craft_job, default: a_new_thing}
        steps:
          - take_activity(self)
          - let quality = crew_tier() + quality_by_result(downtime_roll(self, self.tinker, [crafting], buys_levels=false))
          - quality += len(crew_upgrades() where it is upgrades.workshop)
          - quality += buy_levels(self, most=6, price=1, gain="levels of quality above ${quality}")
          - let above = modification(job)
          - deliver(self, thing, quality, least=0 if above == none else crew_tier() + above)

procedures:
  perform_ritual:
    source: Performing a Ritual
    params: {who: character}
    gives: result
    steps:
      - take_activity(who)
      - {ask: strain, text: "How much stress does the ritual cost, by its magnitude?", from: 0..12, default: 3}
      - take_stress(who, strain)
      - return downtime_roll(who, strain, [rituals])

examples:
  - name: a six, a workshop and a coin make Tier + 3, which an exotic change needs
    answers: [none, 1]
    dice: [6, 4]
    steps:
      - grant upgrades.workshop to new crew(tier=1, coin=1)
      - let ann = new character(tinker=1, activities_left=2)
      - ann.craft("Demon knife", an_exotic_change)
      - ann.craft("Long gun", a_significant_change)
      - expect (each.quality for each in ann.assets) == [4]
  - name: a ritual's stress is also the dice of its fortune roll
    dice: [1, 2, 6]
    steps:
      - new crew(coin=0)
      - let ann = new character(activities_left=1)
      - grant abilities.ritual to ann
      - expect ann.abilities.ritual.perform() == full and ann.stress == 3
