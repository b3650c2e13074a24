catalogs:
  powers:
    entries:
      heat:
        name: Heat
        number: 48
        form: fire
        lasts: 5 minutes
        text: For 5 minutes the skin is at 3,500 degrees. A touch does 1d10 + 6, and kills on a 1.
        source: Section 52, P48
        actions:
          turn_white_hot:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 12 if any(holder.foes where it.attack_form in [body, weapon]) else 0
            steps:
              - grant statuses.white_hot(strength=self.effect) to holder for self.lasts
              - say: ${holder.name}'s skin turns white hot.
          touch:
            tags: [fight, follow_up]
            uses: unlimited
            requires:
              - must_be_able_to_use(self)
              - must_be_able_to_stir(holder)
              - if: holder.has(statuses.white_hot)
                else: ${holder.name} is not white hot.
            worth: 11 if holder.means_to_kill and not holder.in_danger else 0
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - return scorch(holder, target, holder.statuses.white_hot.strength) > 0

  statuses:
    entries:
      white_hot:
        boon: true
        text: Burns whoever strikes with the body or a hand weapon.
        source: Section 52, P48
        state:
          strength: int
        triggers:
          - when: holder is target of blow
            if: event.amount > 0 and event.form in [body, weapon] and is_close_up(event.power)
            steps:
              - if: event.source != none and not (event.form == weapon and universe_allows("Is the blow from a distance?", false))
                then: scorch(holder, event.source, self.strength)
              - if: holder not in every(creature)  # A double that burns its maker to death is not there to be hit.
                then: event.amount = 0

procedures:
  scorch:
    name: Scorching
    text: Gives the points that got through.
    source: Section 52, P48
    params:
      source: creature
      target: creature
      strength: int
    gives: int
    steps:
      - let throw = 1d10
      - let points = (throw + 6) * strength
      - return hurt(source, target, max(points, target.points_left) if throw == 1 else points, powers.heat.form, lethal=throw == 1, power=powers.heat)

examples:
  - name: Heat burns an attacker for 1d10 + 6 for 5 minutes, and kills on a 1
    dice: [4, 1]
    steps:
      - let hero = new character()
      - let giant = new monster(score=50)
      - let heat = grant powers.heat to hero
      - heat.turn_white_hot()
      - hurt(giant, hero, 1, body)
      - hurt(giant, hero, 1, laser)
      - expect giant.wounds == 10 and hero.statuses.white_hot.time_left == 5 minutes
      - heat.touch(giant)
      - expect not giant.alive
  - name: a white-hot double that kills its maker is gone before the blow lands
    dice: [1, 1]
    steps:
      - let hero = new character()
      - let twin = new character()
      - grant statuses.double(original=hero) to twin for 5 minutes
      - grant statuses.white_hot(strength=1) to twin
      - expect hurt(hero, twin, 3) == 0 and not hero.alive
