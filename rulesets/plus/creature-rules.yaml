sheets:
  animal:
    text: One of the creatures, as met in play.
    source: Creatures
    extends: being
    fields:
      scared: {type: bool, default: false}

procedures:
  create_animal:
    group: Characters
    text: Makes one creature, and rolls its Body.
    source: Creatures
    params:
      kind: creatures
      name: {type: text, default: "${kind.name}"}
    steps:
      - let made = new animal(name=name, body=roll(kind.body), luck=kind.luck,
          physical=kind.physical, mental=kind.mental, combat=kind.combat)
      - grant kind to made
      - return made

  encounter:
    name: Meet creatures
    group: Fights
    text: Makes some creatures of a kind, as many as you say or as the dice do.
    source: Creatures
    params:
      kind: creatures
      how_many: {type: int or none, default: none, text: It is rolled if this is left out.}
    steps:
      - require: how_many == none or how_many in 1..100
        else: From 1 to 100 creatures can be met at once.
      - let count = how_many or roll(kind.number_appearing)
      - say: "${kind.name}: ${count} met."
      - if: kind.note != ""
        then:
          - say: ${kind.note}
      - let earlier = len(every(animal) where it.has(kind))
      - let names = ("${kind.name} ${earlier + n}" if earlier + count > 1 else kind.name for n in 1..count)
      - let met = (create_animal(kind, name) for name in names)
      - for: beast
        in: met if kind.scared_dice > 0 else []
        do:
          - ask: scared
            text: Is ${beast.name} scared?
            type: bool
            default: false
          - beast.scared = scared
      - return met

  animal_attack:
    text: A creature's Bite, Kick, Claw or special figure is the dice that it attacks with.
    source: Creatures
    origin: ruling
    params:
      nature: holding of creatures
      target: being
      dice: number
      means: text
      knife: {type: bool, default: false}
    steps:
      - let fright = nature.scared_dice if nature.holder.scared else 0
      - let extra = nature.extra_damage + (knife_damage() if knife else 0) as dice
      - attack(nature.holder, target, ceil(dice) + fright if fright > 0 else dice, means, extra)

  special_dice:
    text: A special attack that the book gives no dice for, such as the bull's, is rolled with Combat.
    source: Creatures
    origin: ruling
    params:
      kind: creatures
    value: kind.special_dice if kind.special_dice > 0 else kind.combat

examples:
  - name: a bear has a Body of 14 to 34
    dice: [1, 1, 1, 1, 6, 6, 6, 6]
    steps:
      - expect create_animal(bear).body == 14
      - let big = create_animal(bear)
      - expect [big.body, big.physical, big.mental, big.combat, big.luck] == [34, 5, 2, 4, 2]
  - name: each animal of an encounter has its own Body
    dice: [2, 1, 3, 1, 1, 2]
    steps:
      - expect (cat.body for cat in encounter(housecat)) == [3, 5]
      - expect (beast.body for beast in encounter(cow)) == [8]
  - name: a second pride is numbered on from the first
    dice: [2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    steps:
      - expect (cat.name for cat in encounter(lioness) + encounter(lioness)) == ["Lioness 1", "Lioness 2", "Lioness 3"]
  - name: a bear bites, kicks, claws and runs
    dice: [2, 6, 2, 3, 2, 3, 4, 2, 3, 2, 3, 5, 2, 3, 2, 3, 4, 5]
    steps:
      - let beast = new animal()
      - let camper = create_zip(body=20)
      - beast.foes = [camper]
      - grant creatures.bear to beast
      - creatures.bear.use_bite(beast, camper)
      - creatures.bear.use_kick(beast, camper)
      - creatures.bear.use_claw(beast, camper)
      - expect camper.body == 20 - 3 - 4 - 5
      - expect creatures.bear.try_running(beast, 14) == success
  - name: a rattlesnake adds its venom, and cannot kick
    dice: [6, 2, 3, 4]
    steps:
      - let snake = new animal(combat=3)
      - let hiker = create_zip()
      - grant creatures.rattlesnake to snake
      - take_turn(new battle(party=[hiker], enemies=[snake]))
      - expect hiker.body == 10 - 1 - 4
      - snake.foes = [hiker]
      - expect (move.name for move in actions(snake, fight)) == ["Bite"]
  - name: a stag's antlers add knife damage
    dice: [2, 3, 4, 2, 5, 6]
    steps:
      - let deer = new animal(combat=3)
      - let hunter = create_zip()
      - grant creatures.stag to deer
      - take_turn(new battle(party=[hunter], enemies=[deer]))
      - expect hunter.body == 10 - 2 - 6
  - name: a bull gores with its Combat, and a cow butts with her own figure
    steps:
      - expect special_dice(bull) == 3
      - expect special_dice(cow) == 2
  - name: a horse strikes twice with its hooves
    dice: [2, 3, 4, 5, 6, 5, 2, 3, 4, 6, 6, 5]
    steps:
      - let mare = new animal(combat=3)
      - let rider = create_zip()
      - grant creatures.horse to mare
      - take_turn(new battle(party=[rider], enemies=[mare]))
      - expect rider.body == 10 - 3 - 4
  - name: a horse leaves off when the first hoof is enough
    dice: [2, 3, 4, 6, 2, 3]
    steps:
      - let mare = new animal(combat=3)
      - grant creatures.horse to mare
      - expect not fight([create_zip()], [mare])
  - name: a scared feral cat claws with four dice
    dice: [2, 3, 4, 5, 6, 5]
    steps:
      - let cat = new animal(scared=true)
      - let vet = create_zip()
      - grant creatures.feral_cat to cat
      - take_turn(new battle(party=[cat], enemies=[vet]))
      - expect vet.body == 7
  - name: the referee says whether a feral cat is scared when it is met
    answers: [true, false]
    steps:
      - expect encounter(feral_cat)[0].scared
      - expect not encounter(feral_cat)[0].scared
      - expect encounter(bull)[0].name == "Bull"
  - name: a small dog kicks with 1d3
    dice: [3, 2]
    steps:
      - let dog = new animal()
      - let child = new zip(combat=1, body=4)
      - dog.foes = [child]
      - grant creatures.small_dog to dog
      - creatures.small_dog.use_kick(dog, child)
      - expect child.body == 3
