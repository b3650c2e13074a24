format: 1
id: actions

clock:
  periods: [fight]
sheets:
  creature:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, default: 10}
      foes: {type: list of creature, default: []}
    actions:
      punch:
        tags: [fight]
        params:
          target: {type: creature, from: foes, default: "foes[0]"}
        steps: target.might -= 1
      rest:
        tags: [camp]
        steps:
          - might += 2
          - return might
  monster:
    extends: creature
    actions:
      roar: {tags: [fight], steps: self.might += 100}
catalogs:
  powers:
    held_by: creature
    fields:
      force: {type: int, default: 0}
    entries:
      claws:
        actions:
          slash:
            name: Slash wildly
            tags: [fight]
            uses: 1 per fight
            worth: 7
            requires:
              - if: holder.might > 0
                else: ${holder.name} is down.
            params:
              target: {type: creature, from: holder.foes, default: "holder.foes[0]"}
              force: {type: int, default: 7}
            steps: target.might -= force
          rake:
            params: {target: creature}
            steps: self.slash(target, force=2)
      fumble:
        actions:
          try: {tags: [trick], steps: return false}
      jammer:
        triggers:
          - when: any using
            if: event.sheet != holder and fight in event.action.tags
            steps: event.cancelled = true
  spells:
    held_by: creature
    fields: {force: int}
    defaults:
      actions:
        cast:
          tags: [magic]
          worth: self.force
          steps: holder.might += self.force
    entries:
      spark: {force: 1}
      blaze: {force: 5}
      flare:
        force: 5
        actions:
          dim: {steps: holder.might = 0}
procedures:
  take_turn:
    params: {hero: creature}
    steps:
      - ask: move
        text: What does ${hero.name} do?
        from: actions(hero, fight)
        by: hero
      - return use(move)
  duellist:
    steps:
      - let hero = new creature(name="Ada", foes=[new creature(name="Rat"), new creature(name="Bat")])
      - grant powers.claws to hero
      - return hero
examples:
  - name: three ways to call an action
    steps:
      - let hero = duellist()
      - let rat = hero.foes[0]
      - powers.claws.slash(hero, rat)
      - end fight
      - hero.powers.claws.rake(rat)
      - hero.punch()
      - expect rat.might == 0 and hero.rest() == 12
  - name: a call is refused with its reason
    steps:
      - let hero = duellist()
      - refused: powers.claws.slash(hero, hero)
        because: cannot be Ada
      - refused: powers.claws.slash(hero.foes[0], hero)
      - expect can_use(powers.claws.slash, hero) and not can_use(powers.claws.slash, hero.foes[0])
      - hero.might = 0
      - expect not can_use(powers.claws.slash, hero)
      - refused: powers.claws.slash(hero)
        because: Ada is down
  - name: actions are listed by tag, the sheet's own first
    steps:
      - let hero = duellist()
      - let moves = actions(hero, fight)
      - expect (a.id for a in moves) == ["punch", "slash"]
      - expect (a.worth for a in moves) == [1, 7]
      - expect moves[1].name == "Slash wildly" and moves[1].holding == hero.powers.claws
      - expect moves[0].holding == none and can_use(moves[1])
      - hero.foes = []
      - expect actions(hero, fight) == []
      - expect (a.id for a in actions(new monster(foes=[hero]), fight)) == ["punch", "roar"]
  - name: unattended, the highest worth is taken
    steps:
      - let hero = duellist()
      - expect take_turn(hero) and take_turn(hero)
      - expect (f.might for f in hero.foes) == [2, 10]
  - name: use asks for each parameter
    answers: [slash, Bat, 3, 1, 2]
    steps:
      - let hero = duellist()
      - take_turn(hero)
      - take_turn(hero)
      - expect (f.might for f in hero.foes) == [10, 6]
  - name: use gives false when the action does
    steps:
      - let hero = new creature()
      - grant powers.fumble to hero
      - expect not use(actions(hero, trick)[0])
  - name: a cancelled action still spends its use
    steps:
      - let hero = duellist()
      - grant powers.jammer to hero.foes[0]
      - expect not take_turn(hero)
      - expect hero.foes[0].might == 10 and uses_left(hero.powers.claws.slash) == 0
      - expect hero.rest() == 12
  - name: a catalog's default action reads each entry
    steps:
      - let hero = new creature()
      - for: spell
        in: spells
        do: grant spell to hero
      - ask: move
        from: actions(hero, magic)
      - expect move.holding == hero.spells.blaze
      - use(move)
      - spells.flare.cast(hero)
      - for: held
        in: hero.spells
        do: held.cast()
      - expect hero.might == 31
