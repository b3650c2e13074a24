format: 1
id: gamma-world
title: Gamma World
credit: >-
  Gamma World, first edition, by James M. Ward and Gary Jaquet (TSR). Restored figures come from the
  transcriptions at github.com/j-loquat/gamma-world and github.com/morrigangirl/gamma-world-1e.
text: >-
  Humans, mutants and talking beasts explore the ruins of the 24th century. Our copy of the book stops after
  physical mutation 14 and has lost many figures, so each rule says whether it is printed, restored or a ruling.

options:
  best_of_four:
    name: Best three of four dice
    default: false
    text: Each attribute is the best three of four dice.
    source: Creating Characters
  pick_mutations:
    name: Players pick their mutations
    default: false
    text: Players pick their mutations, and the referee adds the defects.
    source: Creating Characters
  averaged_hit_points:
    name: Averaged hit points
    default: false
    text: Hit points are thrown on averaging dice. The book offers these dice without saying where to use them.
    source: Dice in Gamma World
    origin: ruling
  poison_disables:
    name: Poison disables
    default: true
    text: A victim of deadly poison cannot act while waiting for an antidote.
    source: Hazards
    origin: ruling

clock:
  units:
    turn: 1             # a melee turn, of ten seconds
    minute: 6 turns
    hour: 60 minutes
    day: 24 hours
    week: 7 days
  periods: [skirmish]   # one fight, for what can be used once in each

procedures:
  demo:
    text: Artur finds a companion, fights a mutant, and crosses a radioactive desert.
    origin: ruling
    steps:
      - say: Artur Pendragon sets out for a base of the Ancients, and meets a stranger on the road.
      - let stranger = create_character("Vesh", humanoid)
      - grant weapons.spear to stranger
      - say: Artur offers food, and asks Vesh to come along.
      - let party = [artur] as list of character
      - let has_room = len(artur.followers where it.alive) < standing_with(artur, stranger).followers
      - if: has_room and recruit(artur, stranger, offer=1)
        then: party += [stranger]
      - say: A hound with a crackling coat bars the way.
      - fight(party, [spark_hound])
      - if: artur.able
        then:
          - say: Three days of glowing sand remain.
          - cross_desert((party where it.alive), 3)
      - if: artur.alive
        then: military_installation()

examples:
  - name: a hardy Artur wins the demo's fight, and spends three days in the desert
    steps:
      - artur.hit_points = 500
      - demo()
      - expect not spark_hound.able
      - expect now > 3 days
  - name: the demo goes on when Artur can lead nobody
    steps:
      - artur.charisma = 3
      - demo()
      - expect artur.followers == []
