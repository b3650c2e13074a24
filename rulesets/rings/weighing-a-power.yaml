catalogs:
  powers:
    balance: {call: power_trial, like: [effect]}

procedures:
  power_trial:
    text: Gives whether a Hand with this one power beats two raiders, who come across the open field.
    origin: ruling
    params:
      power: powers
    gives: bool
    steps:
      - lay_out(maps.open_field)
      - let hero = new hand(name="Hand", side="the Hands", at=cell(1, 2), health=6, dexterity=2, strength=2, will=2)
      - grant power to hero
      - let raiders = (new unit(name="Raider", side="the raiders", at=cell(5, row)) for row in 2..3)
      # Left alone, a unit places no mine or field, so one is ready in the raiders' way.
      - for: placing
        in: actions(hero, action) where it.id in ["lay_mine", "spread"]
        do:
          - let spot = min(spaces_in_reach(hero, power.reach) by distance(it, cell(2 + power.radius, 2)))
          - if: placing.id == "lay_mine"
            then: hero.powers[0].lay_mine(spot)
            else: hero.powers[0].spread(spot)
      - return fight(raiders + [hero]) == hero.side

examples:
  - name: in a power's trial, a field lies just clear of the Hand
    steps:
      - power_trial(powers.tar_pit)
      - expect every(field)[0].at == cell(3, 2)
  - name: a trial with a mine is won if no raider is left
    steps:
      - let won = power_trial(powers.spark_mine)
      - expect won == (not any(every(unit) where it.side == "the raiders" and it.standing))
