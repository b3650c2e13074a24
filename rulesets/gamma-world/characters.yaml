types:
  character_type: pure_strain_human | humanoid | mutated_animal
  sense: sight | hearing | smell | taste | touch

sheets:
  character:
    source: Creating Characters
    fields:
      name: {type: text, default: Wanderer}
      kind: {type: character_type, default: humanoid}
      stock: {type: text, default: human}
      speaks: {type: bool, default: true}
      has_hands: {type: bool, default: true}
      carnivore: {type: bool, default: false}

      mental_strength: {type: int, default: 10, min: 3, text: "It grows with use, so it may pass 18."}
      intelligence: {type: int, default: 10, min: 3, max: attribute_limit}
      dexterity: {type: int, default: 10, min: 3, max: attribute_limit}
      charisma: {type: int, default: 10, min: 3, max: 18}
      constitution: {type: int, default: 10, min: 3, max: 18}
      physical_strength: {type: int, default: 10, min: 3, max: attribute_limit}

      hit_dice: {type: int, default: constitution, min: 1, origin: ruling, text: They pick the roll to hit unarmed.}
      hit_points: {type: int, default: roll_hit_points(hit_dice), min: 1}
      wounds: {type: int, default: 0, min: 0, max: hit_points}
      armor_class:
        text: From 10, for no protection, to 1. Armor and agility count first, and then a change of size.
        origin: restored
        type: int
        default: 10
        min: 1
        max: 10
        order: [set, max, times, add, min]
      natural_damage: {type: dice, default: 1d3, origin: ruling, text: What a blow does without a weapon.}
      size: {type: number, default: 1, text: A grown human is 1.}
      speed: {type: number, default: 12, min: 0, origin: ruling, text: Meters covered in a melee turn.}
      position: {type: int, default: 0, origin: ruling, text: Meters along the line of a fight.}
      mental_attacks_won: {type: int, default: 0, text: Since they last raised mental strength., shown: false}
      mental_defenses_won: {type: int, default: 0, text: Since they last raised mental strength., shown: false}

      foes: {type: list of character, default: [], shown: false}
      company: {type: list of character, default: [], shown: false, text: Everyone else in its fight.}
      in_motion: {type: bool, default: false, shown: false, text:
        "Whether its move has begun, and so goes on if it falls."}
      unlucky: {type: bool, default: false, shown: false, text: Whether its move has missed a roll that it could make.}
      incoming: {type: harm, default: harm(), shown: false, text: The cause of the damage that it is taking just now.}
      followers: {type: list of character, default: []}
      hirelings: {type: list of character, default: []}
      shuns: {type: list of character, default: [], text: Those with whom it will have no more dealings., shown: false}
      morale_adjustment: {type: int, default: 0}
    derived:
      hit_points_left: hit_points - wounds
      alive: hit_points_left > 0
      able: {value: alive and present, shown: false}
      ready: {value: able, shown: false}
      attributes:
        value: "[mental_strength, intelligence, dexterity, charisma, constitution, physical_strength]"
        shown: false
      hopeless:
        value: len(attributes where rating(it) == weak) > 3
        shown: false
      quickness: {value: dexterity, type: number, shown: false}
      to_hit_bonus: attribute_bonus(dexterity)
      damage_bonus: attribute_bonus(physical_strength)
      artifact_adjustment: max(0, 7 - intelligence) - max(0, intelligence - 15)
      poison_resistance: constitution
      radiation_resistance: constitution
      # These stay as they are until a mutation changes them.
      can_be_pierced: {value: true, shown: false}
      can_be_surprised: {value: true, shown: false}
      camouflaged: {value: false, shown: false}
      draws_carnivores: {value: false, shown: false}
      sure_footed: {value: false, shown: false}
      sure_hearing: {value: 0, shown: false}
      weak_sense: {value: none, type: sense or none, shown: false}
    actions:
      hold_back:
        name: Hold back
        origin: ruling
        tags: [fight, striking, restful]
        worth: 0
        steps: return false
      close_in:
        name: Close in
        origin: ruling
        tags: [fight]
        worth: 1/2 if speed > 0 and len(foes_within(self, 0)) == 0 and any(foes where it.altitude == altitude)
          else 0
        params:
          target:
            type: character
            text: Toward whom?
            from: foes where it.position != position
            default: min(foes where it.position != position by abs(it.altitude - altitude))
        steps:
          - if: speed == 0
            then:
              - say: ${name} cannot move, and stays ${meters_between(self, target)} meters from ${target.name}.
              - return
          - move_to(self, position + clamp(target.position - position, -ceil(speed), ceil(speed)))
          - if: target.position == position
            then:
              - say: ${name} reaches ${target.name}.
            else:
              - say: ${name} comes within ${meters_between(self, target)} meters of ${target.name}.
      strike:
        name: Strike without a weapon
        source: Use of the Attack Matrices
        origin: restored
        tags: [fight, striking]
        worth: blow_worth(self, natural_damage, (unarmed_marks(self) where impact not in it.immunities))
        params:
          target:
            type: character
            text: At whom?
            from: foes_within(self, 0)
            default: first(unarmed_marks(self)) or foes_within(self, 0)[0]
        steps:
          - if: weaponless_attack(self, target)
            then:
              - make_contact(self, target)
              - land_blow(self, target, natural_damage)
    triggers:
      # What a mutation keeps up ends with it, on whomever it lies.
      - when: lost
        if: event.holding is mutations
        steps:
          - revoke (held for one in every(character) for held in one.conditions if held.granted_by == event.holding)
  creature:
    text: A beast or plant that the referee plays.
    source: Non-Player Characters and Creatures
    extends: character
    fields:
      kind: {type: character_type, default: mutated_animal}
      speaks: {type: bool, default: false}
      has_hands: {type: bool, default: false}
      hit_points: {type: int, secret: true}
      # They stop at its hit points. If they were open, every damage die would be hidden to keep that secret.
      wounds: {type: int, default: 0, min: 0, max: hit_points, secret: true}
    derived:
      hit_points_left: {value: hit_points - wounds, secret: true}

tables:
  rating:
    source: Creating Characters
    gives: weak | average | high
    rows:
      3-8: weak
      9-12: average
      13+: high

procedures:
  attribute_bonus:
    text: A point for each point over 15, or a minus under 6.
    source: Dexterity; Physical Strength
    params:
      score: int
    value: -attribute_minus(score) if score < 6 else max(0, score - 15)
  attribute_minus:
    text: The book gives no size for the minus under 6, so it mirrors the bonus.
    source: Dexterity; Physical Strength
    origin: ruling
    params:
      score: int
    value: 6 - score
  kaskium:
    text: One of the rare things that change constitution. The referee says by how much.
    source: Constitution
    params:
      who: character
    steps:
      - ask: change
        text: How many points of constitution does ${who.name} gain? A loss is negative.
        type: int
        default: -1
      - who.constitution += change
  recognized:
    text: Whether a robot or a security check of the Ancients accepts someone.
    source: Character Types
    params:
      who: character
      has_identification: {type: bool, default: true}
      sophisticated: {type: bool, default: false, text: Whether it is one of the very best machines.}
    steps:
      - if: who.kind == mutated_animal or not has_identification
        then: return false
      - if: who.kind == pure_strain_human
        then: return true
      - ask: passes
        text: Does ${who.name} pass for an unmutated human?
        type: bool
        default: not sophisticated and
          (who.disguise == "human" or (who.disguise == none and not any(who.mutations where it.outward)))
      - return passes

examples:
  - name: one who is held holds back, if left to itself
    steps:
      - let wolf = new creature(hit_points=9)
      - start_fight([artur], [wolf], 8)
      - grant conditions.hoisted to wolf
      - expect not act(wolf)
  - name: one who cannot move does not close in
    steps:
      - let rex = new character()
      - let wolf = new creature(hit_points=9)
      - start_fight([rex], [wolf], 8)
      - grant conditions.hoisted to wolf
      - wolf.close_in(rex)
      - expect wolf.speed == 0 and meters_between(wolf, rex) == 8
  - name: dexterity and strength count over 15 and under 6
    steps:
      - let quick = new character(dexterity=17, physical_strength=4)
      - expect [quick.to_hit_bonus, quick.damage_bonus] == [2, -2]
      - expect [attribute_bonus(6), attribute_bonus(15)] == [0, 0]
      - expect [rating(8), rating(9), rating(13)] == [weak, average, high]
  - name: Kaskium changes constitution
    answers: [2]
    steps:
      - kaskium(villager)
      - expect villager.constitution == 12
  - name: robots accept humans, some humanoids and no animals
    steps:
      - expect recognized(artur, sophisticated=true)
      - expect not recognized(artur, has_identification=false)
      - expect not recognized(spark_hound)
      - expect recognized(uruk)
      - expect not recognized(uruk, sophisticated=true)
      - grant mutations.wings to uruk
      - expect not recognized(uruk)
  - name: nobody is slower than standing still
    steps:
      - uruk.speed = -3
      - expect uruk.speed == 0
