catalogs:
  powers:
    entries:
      jump:
        name: Jump
        number: 56
        doubles: false
        uses: hourly
        form: body
        needs_use_of: legs
        damage: 2d10
        book_damage: true
        own_action: to_harm
        text: A great leap once an hour, and a great kick once a sequence.
        source: Section 52, P56
        actions:
          jump:
            text: Gives the feet jumped.
            tags: [explore]
            requires: must_be_able_to_use(self)
            steps:
              - return leap(holder)
          jump_away:
            name: get away
            origin: ruling
            tags: [fight]
            requires:
              - must_be_able_to_use(self)
              - must_be_free_to_leave(holder)
            worth: getaway_worth(holder)
            steps:
              - leap(holder)
              - escape(holder, "is out of reach")
          kick:
            tags: [fight]
            uses: once per sequence
            requires: must_be_able_to_use(self)
            worth: 11
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - say: ${holder.name} leaps and kicks.
              - strike_alone(holder, target, self.damage or 0, self.form, holder.means_to_kill)

procedures:
  leap:
    name: Length of the leap
    source: Section 52, P56
    params:
      jumper: creature
    steps:
      - let feet = 1d20 * 20
      - say: ${jumper.name} jumps ${feet} feet.
      - return feet

examples:
  - name: Jump comes back in an hour, and its kick does not
    dice: [7, 4, 5, 1]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - grant powers.jump to hero
      - expect powers.jump.jump(hero) == 140
      - start_fight([hero], [ogre])
      - powers.jump.kick(hero, ogre)
      - expect ogre.wounds == 9
      - refused: powers.jump.jump_away(hero)
      - wait 1 hour
      - refused: powers.jump.kick(hero, ogre)
      - powers.jump.jump_away(hero)
      - expect not hero.fighting
