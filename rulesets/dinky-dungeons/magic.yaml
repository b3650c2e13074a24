procedures:
  choose_spells:
    text: A caster starts with half as many spells as Mental, rounded up.
    source: Magic System
    params:
      caster: creature
    steps:
      - while: caster.casts_spells and len(caster.spells) < ceil(caster.mental / 2)
        do:
          - let unknown = spells where can_grant(it, caster)
          - if: len(unknown) == 0
            then: break
          - ask: spell
            text: Which spell does ${caster.name} learn?
            from: unknown
            detail: ${it.text}
            by: caster
            default: first(unknown where it.damage != none) or unknown[0]
          - grant spell to caster
          - say: ${caster.name} knows ${spell.name}.

  must_afford:
    source: Magic System
    params:
      caster: creature
      points: int
    steps:
      - must_be_able_to_attack(caster)
      - must_be_calm(caster)
      - require: not caster.has(statuses.silenced)
        else: ${caster.name} cannot utter a spell.
      - require: caster.spell_points >= points
        else: That takes ${points} spell points, and ${caster.name} has ${caster.spell_points}.

  must_be_a_price:
    source: Magic System
    params:
      caster: creature
      points: int
    steps:
      - require: points >= 1
        else: A spell must be cast for at least 1 spell point.
      - must_afford(caster, points)

  most_castings:
    text: How many times over a caster can pay a cost.
    source: Magic System
    params:
      caster: creature
      cost: int
    value: floor(caster.spell_points / max(1, cost))

  pay_for:
    text: A spell is paid for each time, whether or not it works.
    source: Magic System
    params:
      spell: holding of spells
      points: int
    steps:
      - let caster = spell.holder
      - must_be_a_price(caster, points)
      - caster.spell_points -= points
      - say: ${caster.name} casts ${spell.name}, spending ${points} of ${caster.spell_points + points} spell points.

  in_range:
    text: A wizard reaches whoever is in sight, and a bard whoever is in earshot.
    source: Wizard Magic; Bard Magic
    params:
      caster: creature
    gives: list of creature
    steps:
      - if: caster.class == classes.bard
        then: return company_of(caster) where hexes_between(caster, it) <= options.earshot
      - return company_of(caster) where in_sight(caster, it)

  foes_in_range:
    source: Wizard Magic; Bard Magic
    params:
      caster: creature
    value: foes_of(caster) where it in in_range(caster)

  spell_attack:
    text: A spell on someone unwilling must hit on the combat chart, and then get past the save.
    source: Combat Turns; Saving Throws
    origin: ruling
    params:
      caster: creature
      target: creature
      allows_save: {type: bool, default: true}
    gives: effect
    steps:
      - if: shrugs_off(target, magic) or not attack_roll(caster, target, magical=true).hits
        then: return unharmed
      - return save(target) if allows_save else full

  spell_damage:
    text: >-
      A missile spell is an attack, with its dice as the bonus roll, and a hit allows a save. It has no weapon
      to lose on double 4s.
    source: Wizard Magic; Weapon Damage
    origin: ruling
    params:
      caster: creature
      target: creature
      damage: dice
      allows_save: bool
    steps:
      - let swing = attack_roll(caster, target, magical=true)
      - let result = save(target) if swing.hits and allows_save else full
      - if: result != unharmed
        then: deal_damage(caster, target, swing, damage, share(result))

  lasting:
    text: In a fight, a spell covers as many of its target's turns as rounds were paid for.
    source: Magic System
    origin: ruling
    params:
      target: creature
      rounds: int
    gives: duration
    steps:
      - let battle = target.battle
      - let has_acted = battle != none and battle.in_round and target not in battle.waiting
      - return (rounds + 1 if has_acted else rounds) rounds

  bestow:
    text: A second casting never cuts the first one short.
    source: Magic System
    params:
      status: statuses
      target: creature
      rounds: int
    steps:
      - require: rounds >= 0
        else: A spell cannot last for less than 0 rounds.
      - if: shrugs_off(target, status.counts_as)
        then: return
      - let length = lasting(target, rounds)
      - if: any(target.statuses where it.entry == status and (it.time_left or length + 1 round) > length)
        then:
          - say: ${target.name} is ${status.name} already, and for longer.
          - return
      - grant status to target for length
      - say: ${target.name} is ${status.name} for ${rounds_in_words(rounds)}.

examples:
  - name: each class keeps to its own list
    steps:
      - refused: grant spells.confusion to malkar
        because: is not a
      - refused: grant spells.fire to roster.bard
        because: is not a
      - refused: grant spells.fire to roster.warrior
        because: cannot cast
  - name: a wizard needs sight, and a bard earshot
    options: {earshot: 3}
    steps:
      - place(malkar, cell(2, 0))
      - place(roster.bard, cell(1, 0))
      - place(brigand, cell(4, 0))
      - expect foes_in_range(malkar) == [] and foes_in_range(roster.bard) == [brigand]
      - place(brigand, cell(2, 4))
      - expect foes_in_range(malkar) == [brigand] and foes_in_range(roster.bard) == []
  - name: armor draws magic
    # Mental 5, plus 1 for the armor, against Mental 2 needs an 11.
    dice: [5, 6]
    steps:
      - grant armor.light_armor to brigand
      - expect spell_attack(malkar, brigand) == full
  - name: a spell on someone who has acted lasts through the next round
    steps:
      - let battle = start_fight([malkar], [brigand])
      - battle.waiting = [brigand]
      - expect lasting(malkar, 1) == 2 rounds and lasting(brigand, 1) == 1 round
  - name: a spell cast before the round's order is settled lasts no longer than was paid for
    steps:
      - start_fight([malkar], [brigand])
      - spells.shield.enchant(malkar, malkar, 1)
      - expect malkar.statuses.shielded.time_left == 1 round
  - name: a genius can learn no more than the seven wizard spells
    steps:
      - let sage = new creature(class=classes.wizard, physical=1, mental=20)
      - choose_spells(sage)
      - expect len(sage.spells) == 7
  - name: a caster who is struck off the list of fighters is still in range of their own spell
    steps:
      - let battle = start_fight([malkar, roster.bard], [brigand])
      - battle.fighters -= [malkar]
      - spells.shield.enchant(malkar)
      - expect malkar.has(statuses.shielded)
