options:
  exoskin_stops_claws:
    name: Exoskin stops claws
    default: false
    source: Section 52, P32
    text: Exoskin stops teeth, claws and fists as it does swords.

catalogs:
  powers:
    entries:
      exoskin:
        name: Exoskin
        number: 32
        lasts: 5 minutes
        text: For 5 minutes a sealed shell keeps out vacuum, gas, radiation and ordinary weapons.
        source: Section 52, P32
        actions:
          form_shell:
            tags: [fight, explore]
            requires: must_be_able_to_use(self)
            worth: 14 if any(holder.foes where shell_stops(it.attack_form)) else 0
            steps:
              - grant statuses.shelled to holder for self.lasts * self.effect
              - say: ${holder.name}'s skin hardens into a shell.

  statuses:
    entries:
      shelled:
        boon: true
        source: Section 52, P32
        triggers:
          - when: holder is target of blow
            if: shell_stops(event.form)
            priority: 20
            steps:
              - event.amount = 0

procedures:
  shell_stops:
    source: Section 52, P32
    params:
      attack: form
    gives: bool
    value: attack in [weapon, gas, radiation] or (attack == body and options.exoskin_stops_claws)

examples:
  - name: Exoskin stops swords, gas and radiation for 5 minutes, but not lasers or heavy weapons
    steps:
      - let hero = new character(ST=20)
      - grant powers.exoskin to hero
      - powers.exoskin.form_shell(hero)
      - let forms = [weapon, gas, laser, heavy_weapon, body] as list of form
      - expect (hurt(none, hero, 2, each) for each in forms) == [0, 0, 2, 2, 2]
      - expect expose(hero, RI, 20) == 0 and hero.IV == 10
      - wait 5 minutes
      - expect hurt(none, hero, 2, weapon) == 2
  - name: Exoskin may stop claws too
    options: {exoskin_stops_claws: true}
    steps:
      - let hero = new character()
      - grant powers.exoskin to hero
      - powers.exoskin.form_shell(hero)
      - expect hurt(none, hero, 2, body) == 0
