# How powers take their users out of a fight.
procedures:
  getaway_worth:
    text: Left to itself, a fighter leaves by a power only when in danger, and would sooner just run.
    source: Section 52
    origin: ruling
    params:
      user: creature
    value: 4 if user.in_danger else 0

  slip_out:
    text: A power that carries its user off also ends that user's part in a fight.
    source: Section 52
    origin: ruling
    params:
      user: creature
      how: text
    steps:
      - if: user.fighting
        then: escape(user, how)
        else:
          - say: ${user.name} ${how}.

  escape_if:
    text: A way out that needs the right surroundings. Gives whether it was taken.
    source: Section 52
    origin: ruling
    params:
      user: creature
      question: text
      how: text
      usually: {type: bool, default: true}
    gives: bool
    steps:
      - let possible = universe_allows(question, usually)
      - if: possible
        then: escape(user, how)
        else:
          - say: ${user.name} finds no way out.
      - return possible

examples:
  - name: Ether Form leaves a sealed room only if there is a crack
    answers: [false, true]
    steps:
      - let hero = new character()
      - let ether = grant powers.ether_form to hero
      - start_fight([hero], [new monster(score=12)], sealed=true)
      - expect not ether.drift_away() and hero.fighting
      - refund ether
      - expect ether.drift_away() and not hero.fighting
