catalogs:
  powers:
    entries:
      dry:
        name: Dry
        number: 27
        text: Dries up a fluid at a touch, and the fluid does no harm meanwhile.
        source: Section 52, P27
        actions:
          dry_up:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              cubic_feet: {type: int, text: "How many cubic feet?", default: 1000}
            steps:
              - if: oversteps(self, cubic_feet, 64000, "cubic feet", advanced=true)
                then: return false
              - grant statuses.immune(forms=[water]) to holder for 1 turn
              - return goal_met(self, "Is ${holder.name} touching the fluid?")
          dry_out:
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20 if any(holder.foes where it.attack_form == water) else 0
            params:
              target:
                type: creature
                text: Against whom?
                from: holder.foes
                default: first(holder.foes where it.attack_form == water) or holder.foes[0]
            steps:
              - grant statuses.immune(forms=[water]) to holder for 1 turn
              - let fluid = universe_allows("Is ${target.name} made of fluid?", target.attack_form == water)
              - return fluid and overwhelm(self, target, (holder.foes where it.attack_form == water))

examples:
  - name: Dry takes 64,000 cubic feet from level 4, and the fluid does no harm
    steps:
      - let hero = new character(level=4)
      - let power = grant powers.dry to hero
      - refused: power.dry_up(64001)
        because: 64000 cubic feet
      - expect power.dry_up(64000) and hurt(none, hero, 5, water) == 0
      - end sequence
      - let wave = new monster(score=18, attack_form=water)
      - expect power.dry_out(wave) and not wave.standing
