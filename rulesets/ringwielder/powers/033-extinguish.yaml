catalogs:
  powers:
    entries:
      extinguish:
        name: Extinguish
        number: 33
        lasts: 1 hour
        text: Puts out any fire that is not fed by PME or nuclear energy. A creature's flames stay out for an hour.
        source: Section 52, P33
        actions:
          put_out:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              square_feet:
                type: int
                text: How many square feet?
                default: 100
                requires: {if: 'may_try(self, square_feet, 10000)', else: 'It takes 0 to 10000 square feet, or twice that if doubled.'}
              fed_by: {type: fuel | PME | nuclear_energy, text: "What feeds the fire?", default: fuel}
            steps:
              - if: oversteps(self, square_feet, 10000, "square feet", advanced=true)
                then: return false
              - say: The fire ${"goes out" if fed_by == fuel else "burns on"}.
              - if: square_feet <= 10000
                then: once_more(self)
              - return fed_by == fuel
          douse:
            text: The book says nothing of creatures that burn.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 14 if any(holder.foes where it.attack_form == fire) else 0
            params:
              target:
                type: creature
                text: Against whom?
                from: holder.foes
                default: first(holder.foes where it.attack_form == fire) or holder.foes[0]
            steps:
              - let doused = goal_met(self, "Does ${target.name} burn with normal fire?")
              - if: doused
                then: grant statuses.quenched(forms=[fire]) to target for self.lasts * self.effect
              - return doused

examples:
  - name: Extinguish puts out 10,000 square feet of normal fire from level 4
    steps:
      - let hero = new character(level=4)
      - let power = grant powers.extinguish to hero
      - refused: power.put_out(10001)
        because: 10000 square feet
      - expect not power.put_out(100, PME) and uses_left(power) == 0
      - end sequence
      - expect power.put_out(10000)
      - end sequence
      - let salamander = new monster(score=12, attack_form=fire)
      - expect power.douse(salamander) and hurt(salamander, hero, 4, fire) == 0
  - name: Extinguish, doubled, puts out two fires or one of twice the size
    steps:
      - let hero = new character(level=4)
      - let power = grant powers.extinguish to hero
      - grant powers.double_power to hero
      - expect power.put_out(10000) and power.put_out(10000) and uses_left(power) == 0
      - end sequence
      - expect power.put_out(20000) and uses_left(power) == 0
