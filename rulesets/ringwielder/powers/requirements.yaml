# What keeps a power from being used. A pack's own actions may require these too.
procedures:
  must_be_able_to_use:
    source: Sections 32 and 52
    params:
      power: holding of powers
    steps:
      - must_have_a_working_ring(power.holder)
      - must_be_able_to_act(power.holder)
      - if: power.needs_use_of in [limbs, legs]
        then: must_be_able_to_stir(power.holder)
      - if: power.needs_use_of == legs
        then: must_be_able_to_move(power.holder)
      - if: power.needs_use_of == head
        then: must_have_a_head(power.holder)
      - require: power.only_when == none or is_in_force(power)
        else: ${power.name} works only while its user is ${power.only_when}.
      - require: power.toll == none or can_pay_for(power)
        else: ${power.holder.name} cannot pay for ${power.name}.

  must_have_a_working_ring:
    text: All that is asked of a power that works without its user's will. A monster needs no ring.
    source: Section 32, and section 52, P10
    params:
      user: creature
    steps:
      - require: user.alive
        else: ${user.name} is dead.
      - require: user is not character or user.has_ring
        else: ${user.name} has no ring, and so no powers.
      - require: not user.has(statuses.powerless)
        else: ${user.name} has been robbed of energy, and has no powers for now.

  must_not_be_rooted:
    source: Section 52, P94
    params:
      user: creature
    steps:
      - require: not user.has(statuses.weighty)
        else: ${user.name} is too heavy to move.

  must_be_able_to_stir:
    text: For a power that takes the limbs or wings.
    source: Section 52, P24 and P94
    params:
      user: creature
    steps:
      - must_not_be_rooted(user)
      - require: not user.has(statuses.headless)
        else: ${user.name} has no head, and can only crawl.

  must_have_room_to_fly:
    text: For a getaway that needs no legs.
    source: Section 39
    params:
      user: creature
    steps:
      - must_be_fighting(user)
      - require: user.conflict != none and not user.conflict.cornered and not user.conflict.sealed
        else: ${user.name} cannot get out of this fight.

  must_have_a_head:
    text: For a power of the eyes, ears, nose or voice.
    source: Section 52, P24
    params:
      user: creature
    steps:
      - require: not user.has(statuses.headless)
        else: ${user.name} has no head.

  must_not_fear_lasers:
    source: Section 58, D8
    params:
      user: creature
    steps:
      - require: not user.has(defects.fear_of_lasers)
        else: ${user.name} is afraid of lasers.

examples:
  - name: one who is down, helpless, ringless or drained has no power to use
    steps:
      - for: status
        in: [statuses.dead, statuses.unconscious, statuses.paralyzed, statuses.dazed, statuses.hysterical, statuses.powerless]
        do:
          - let hero = new character(ST=15, IN=15)
          - let rat = new monster(score=5, kinds=[rodent, dog, plant, robot, ethereal])
          - for: power
            in: powers - [powers.mental_block, powers.healing]
            do:
              - if: can_grant(power, hero)
                then: grant power to hero
          - grant status to hero
          - expect len(actions(hero, fight) + actions(hero, explore)) == 0
          - remove hero
  - name: a sleeper siphons no energy, and lights no torch
    steps:
      - let hero = new character()
      - grant powers.energy_siphon to hero
      - grant equipment.torch to hero
      - grant equipment.matches to hero
      - grant statuses.asleep to hero
      - refused: equipment.torch.light(hero)
        because: no state to act
      - expect hurt(none, hero, 3, laser) == 3
  - name: the headless can only crawl, and have no eyes
    steps:
      - let hero = new character()
      - let rat = new monster(score=5)
      - for: power
        in: [powers.laser_eyes, powers.ray_eyes, powers.sight, powers.run, powers.jump, powers.flight, powers.claws, powers.sleep]
        do: grant power to hero
      - grant statuses.headless to hero
      - expect (move.id for move in actions(hero)) == ["put_to_sleep"]
  - name: without legs there is no running or jumping, but Flight and Teleport still work
    steps:
      - let hero = new character()
      - for: power
        in: [powers.run, powers.jump, powers.hyper_speed, powers.flight, powers.teleport]
        do: grant power to hero
      - grant statuses.disabled(part=left_leg) to hero
      - grant statuses.disabled(part=right_leg) to hero
      - start_fight([hero], [new monster(score=5)])
      - expect (move.id for move in actions(hero, fight)) == ["strike", "fly_away", "teleport"]
  - name: one who fears lasers cannot use Laser Eyes
    steps:
      - let hero = new character()
      - grant defects.fear_of_lasers to hero
      - grant powers.laser_eyes to hero
      - refused: powers.laser_eyes.cut(hero)
        because: afraid of lasers
  - name: an action of a power that requires nothing is still stopped by the lack of a ring or of energy
    steps:
      - let party = [new character(has_ring=false), new character()]
      - grant statuses.powerless to party[1]
      - for: hero
        in: party
        do:
          - let flyer = grant powers.winged_flyer to hero
          - flyer.suit_the_character(feathered, 0)
          - expect flyer.pounds >= 5
