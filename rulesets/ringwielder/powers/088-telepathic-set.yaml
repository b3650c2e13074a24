catalogs:
  powers:
    entries:
      telepathic_set:
        based_on: telepathic_receiver
        name: Telepathic Set
        number: 88
        rival: powers.telepathic_sender
        text: Reads a mind or sends to one, and never does damage.
        source: Section 52, P88
        requires:
          if: not holder.has(powers.telepathic_sender)
          else: Nobody has both Telepathic Sender and Telepathic Set.
        actions:
          send_thought:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              subject: {type: creature, text: "Whose mind?", from: foes_first(holder)}
            steps:
              - return touch_mind(self, subject)

procedures:
  keep_one_of:
    text: The player picks between two rival powers. The other is lost for good, and a new power is rolled for it.
    source: Section 52, P88
    origin: ruling
    params:
      hero: character
      held: powers
      offered: powers
    steps:
      - require: hero.has(held) and offered.rival == held
        else: The choice is between a power that ${hero.name} has and its rival.
      - ask: kept
        text: ${hero.name} cannot have both ${held.name} and ${offered.name}. Which is kept?
        from: [held, offered]
        by: hero
        default: held
      - hero.rejected_powers += [held, offered] - [kept]
      - if: kept == offered
        then:
          - revoke held from hero
          - grant offered to hero

  is_mere_contact:
    text: Reading or sending a thought is no attack.
    source: Section 52, P86 to P88
    params:
      touch: blow
    value: touch.outright and is_telepathy(touch.power)

  is_telepathy:
    source: Section 59-2
    params:
      power: powers or none
    value: power != none and power in [powers.telepathic_receiver, powers.telepathic_sender, powers.telepathic_set]

examples:
  - name: Telepathic Set is doubled by Double Brain, and stopped by a Mental Block
    steps:
      - let hero = new character(WP=14)
      - let ogre = new monster(score=10)
      - let power = grant powers.telepathic_set to hero
      - grant powers.double_brain to hero
      - expect power.send_thought(ogre) == definite_picture
      - wait 1 hour
      - grant statuses.mind_blocked to ogre
      - expect power.read_mind(ogre) == no_contact
      - expect not can_grant(powers.telepathic_sender, hero)
  - name: one who rolls both Sender and Set chooses between them, and is not a power short
    answers: [telepathic_set, telepathic_sender]
    steps:
      - let party = (new character() for each in 1..2)
      - for: hero
        in: party
        do: settle_powers(hero, [powers.telepathic_sender, powers.telepathic_set])
      - expect (hero.has(powers.telepathic_set) for hero in party) == [true, false]
      - expect (hero.has(powers.telepathic_sender) for hero in party) == [false, true]
      - expect all(len(hero.powers) == 2 for hero in party)
  - name: there is no choosing between powers that are not rivals
    steps:
      - let hero = new character()
      - grant powers.fear to hero
      - grant powers.werewolf to hero
      - refused: keep_one_of(hero, powers.fear, powers.werewolf)
