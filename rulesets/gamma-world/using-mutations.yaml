types:
  gas: obscuring | irritating | paralyzing | blinding | poisonous

procedures:
  mutation_hits:
    text: The book calls for no roll with a beam or a shock. We have them hit as a claw does.
    source: Electrical Generation; Heat Generation
    origin: ruling
    params:
      held: holding of mutations
      target: character
    steps:
      - if: held.kind == mental
        then: return mental_attack(held.holder, target)
      - let hit = weaponless_attack(held.holder, target)
      - if: hit and held.range == 0
        then: emit touch(toucher=held.holder, target=target)
      - return hit
  shrunken_armor:
    text: What shrinking multiplies the number of the armor class by. Half size halves it, rounding up.
    source: Density Control
    origin: ruling
    params:
      scale: number
    steps:
      - return scale
  highest_radiation_resistance:
    source: Heightened Constitution
    origin: ruling
    steps:
      - return 18
  breathe_gas:
    text: The book gives gas no figures. Poisonous gas is a poison, and any other costs its victim some turns.
    source: Gas Generation - Musk
    origin: ruling
    params:
      victim: character
      gas: gas
    steps:
      - if: gas == poisonous
        then:
          - ask: intensity
            text: How intense is the poison?
            from: 3..18
            default: random_intensity()
          - poison(victim, intensity)
        else:
          - ask: count
            text: For how many turns, counting this one, is ${victim.name} unable to act?
            type: int
            default: 2
          - if: count > 0
            then: grant conditions.overcome to victim for (count) turns
  notices:
    text: Whether someone detects another. The referee judges, unless a mutation makes it certain.
    source: Chameleon Powers; Diminished Sense; Heightened Hearing
    params:
      who: character
      other: character
      sense: {type: sense, default: sight}
    steps:
      - if: sense == hearing and who.sure_hearing > 0 and meters_between(who, other) <= who.sure_hearing
        then: return true
      - ask: noticed
        text: Does ${who.name} notice ${other.name} by ${sense}?
        type: bool
        default: sense != who.weak_sense and not (sense == sight and other.camouflaged)
      - return noticed
  keeps_footing:
    text: Whether someone avoids a fall. The referee judges, unless a mutation makes it certain.
    source: Heightened Balance
    params:
      who: character
      disturbed: {type: bool, default: false, text: Whether it is being disturbed on a wall or a wire.}
    steps:
      - if: who.sure_footed and not disturbed
        then: return true
      - ask: steady
        text: Does ${who.name} avoid a fall?
        type: bool
        default: rating(who.dexterity) == high
      - return steady

examples:
  - name: a carnivore goes for Attraction Odor first
    steps:
      - grant mutations.attraction_odor to uruk
      - face([spark_hound, artur], [villager, uruk])
      - expect spark_hound.foes[0] == uruk and artur.foes[0] == villager
  - name: a flawed body adds to an injury, and Double Physical Pain doubles the whole
    answers: [no hair, 2]
    steps:
      - grant mutations.double_physical_pain to uruk
      - hurt(uruk, 3)
      - expect uruk.wounds == 6
      - grant mutations.body_structure_change to uruk
      - hurt(uruk, 3)
      - expect uruk.wounds == 16
  - name: a chameleon stays hidden from sight alone
    steps:
      - grant mutations.chameleon_powers to uruk
      - expect notices(artur, uruk)
      - mutations.chameleon_powers.blend_in(uruk)
      - wait 1 day
      - expect not notices(artur, uruk) and notices(artur, uruk, smell)
  - name: shrinking makes a mutant harder and slower
    steps:
      - let dense = grant mutations.density_control to uruk
      - dense.change_size(1/2)
      - expect uruk.armor_class == 4 and uruk.speed == 6 and uruk.quickness == 5 and uruk.size == 1/2
      - dense.change_size(1/8)
      - expect uruk.armor_class == 1 and uruk.speed == 1.5
      - face([artur], [uruk])
      - expect not can_use(weapons.long_sword.attack, artur)
  - name: double size is four classes worse, weaker, and four times as fast
    steps:
      - grant mutations.heightened_dexterity to uruk
      - let dense = grant mutations.density_control to uruk
      - dense.change_size(2)
      - expect uruk.armor_class == 8 and uruk.speed == 48 and uruk.physical_strength == 8
      - refused: dense.change_size(3)
        because: 2 for double
  - name: a diminished sense misses things
    answers: [sight]
    steps:
      - grant mutations.diminished_sense to uruk
      - expect not notices(uruk, artur) and notices(uruk, artur, smell)
  - name: an electric mutant shocks by touch, and when touched
    dice: [8, 1, 2, 3,  20, 4, 4, 4, 2]
    steps:
      - face([spark_hound], [villager])
      - mutations.electrical_generation.attack(spark_hound, villager)
      - expect villager.wounds == 6
      - villager.strike(spark_hound)
      - expect [villager.wounds, spark_hound.wounds] == [18, 2]
  - name: one electric mutant that touches another is shocked in return
    dice: [20, 1, 1, 1, 2, 2, 2]
    steps:
      - grant mutations.electrical_generation to uruk
      - face([spark_hound], [uruk])
      - mutations.electrical_generation.attack(spark_hound, uruk)
      - expect [spark_hound.wounds, uruk.wounds] == [3, 6]
  - name: fat doubles bulk, and hinders as the referee says
    answers: [2, 1/2]
    steps:
      - grant mutations.fat_cell_accumulation to uruk
      - expect uruk.size == 2 and uruk.to_hit_bonus == -2 and uruk.speed == 6
  - name: gas reaches 10 meters, and costs its victim turns
    steps:
      - let gland = grant mutations.gas_generation to uruk
      - face([uruk], [villager])
      - villager.position = 11
      - expect not can_use(mutations.gas_generation.spray, uruk)
      - villager.position = 10
      - gland.spray(villager)
      - expect not villager.ready
      - wait 2 turns
      - expect villager.ready
  - name: poisonous gas is a poison
    answers: [poisonous, 7]
    dice: [5]
    steps:
      - let gland = grant mutations.gas_generation to uruk
      - face([uruk], [villager])
      - gland.spray(villager)
      - expect villager.wounds == 5
  - name: a heat beam reaches 15 meters, on turns 1 and 4
    dice: [20, 1, 2, 3, 4]
    steps:
      - face([uruk], [villager])
      - villager.position = 15
      - mutations.heat_generation.attack(uruk, villager)
      - expect villager.wounds == 10
      - wait 2 turns
      - expect not can_use(mutations.heat_generation.attack, uruk)
      - wait 1 turn
      - expect can_use(mutations.heat_generation.attack, uruk)
      - villager.position = 16
      - expect not can_use(mutations.heat_generation.attack, uruk)
  - name: Heightened Balance never fails unless disturbed
    steps:
      - expect not keeps_footing(uruk)
      - grant mutations.heightened_balance to uruk
      - expect keeps_footing(uruk) and not keeps_footing(uruk, disturbed=true)
  - name: Heightened Constitution adds hit points and resistance
    steps:
      - let hero = new character(constitution=13, hit_points=34)
      - grant mutations.heightened_constitution to hero
      - expect [hero.hit_points, hero.poison_resistance, hero.radiation_resistance] == [60, 18, 16]
      - hero.constitution = 17
      - expect hero.radiation_resistance == 18
  - name: Heightened Dexterity gives armor class 4, and never makes it worse
    steps:
      - let agile = grant mutations.heightened_dexterity to uruk
      - expect uruk.armor_class == 4
      - agile.weigh_load()
      - expect uruk.armor_class == 5
      - grant armor.plastic to uruk
      - expect uruk.armor_class == 3
  - name: Heightened Hearing is certain within 60 meters, and foils surprise
    answers: [false]
    steps:
      - grant mutations.heightened_hearing to uruk
      - artur.position = 60
      - expect notices(uruk, artur, hearing)
      - artur.position = 61
      - expect not notices(uruk, artur, hearing)
      - surprise([uruk, villager])
      - expect uruk.ready and not villager.ready
