catalogs:
  mutations:
    entries:
      dual_brain:
        name: Dual Brain
        kind: mental
        number: 9
        source: Mental Mutations
        origin: restored
        text: >-
          A second brain brings up to 3 more mental mutations, and takes 1 off rolls on artifacts. A mental attack must
          win two rolls, and takes over only one brain, but defending builds mental strength half as fast.
        state:
          lesson_due: {type: bool, default: false, shown: false}
        modifies:
          - &armor_class {field: armor_class, max: self.armor_class}
          - &extra_hit_points {field: hit_points, add: self.extra_hit_points * holder.constitution}
          - {field: artifact_adjustment, add: -1}
          - {field: mental_saves, min: 2}
          - {field: spare_brain, set: true}
        triggers:
          - when: gained
            steps:
              - ask: count
                text: How many more mental mutations do ${holder.name}'s brains have?
                from: 0..3
                default: 1d4 - 1
              - gain_mutations(holder, mental, min(count, len(lacking(holder, mental))))
          - when: holder is who of withstood
            steps:
              - event.counts = self.lesson_due
              - self.lesson_due = not self.lesson_due
      genius_capability:
        name: Genius Capability
        kind: mental
        number: 14
        source: Mental Mutations
        origin: restored
        text: >-
          A military genius has 4 more to hit and a die more of damage. A scientific one takes 1 off rolls on artifacts,
          and slowly makes weapons that do 4 more. An economic one triples its profits, and has 3 more charisma.
        state:
          talent: {type: military | scientific | economic, default: military}
        modifies:
          - *armor_class
          - *extra_hit_points
          - {if: self.talent == military, field: to_hit_bonus, add: 4}
          - {if: self.talent == military, field: weapon_dice, add: 1}
          - {if: self.talent == scientific, field: artifact_adjustment, add: -1}
          - {if: self.talent == economic, field: charisma, add: 3}
        triggers:
          - when: gained
            steps:
              - self.talent = kind_of_genius()
              - say: ${holder.name}'s genius is ${self.talent}.
        actions:
          make_weapon:
            name: Make a weapon
            requires:
              - if: self.talent == scientific
                else: ${holder.name} is no scientific genius.
              - must_be_at_leisure(holder)
            params:
              weapon: {type: weapons, from: (catalogs.weapons where not is_powered(it.class))}
              owner: {type: character, text: "For whom?", default: holder}
            steps:
              - ask: count
                text: How many days would anyone else need?
                from: 1..30
                default: 1
              - wait (3 * count) days
              - revoke weapon from owner
              - grant weapon(workmanship=4) to owner
          sell_goods:
            name: Sell something
            requires:
              - if: self.talent == economic
                else: ${holder.name} is no economic genius.
              - must_be_fit(holder)
            params:
              profit: {type: int, text: "What profit would anyone else make?", default: 10}
            steps:
              - say: ${holder.name} makes a profit of ${3 * profit}.
              - return 3 * profit
      heightened_brain_talent:
        name: Heightened Brain Talent
        kind: mental
        number: 15
        source: Mental Mutations
        origin: restored
        text: Artifacts take a third of the time, a mental attack must win two rolls, and no lie gets past the mutant.
        raises: [study speed]
        factor: 3
        grants: [stubborn mind, lie detection]
      heightened_intelligence:
        name: Heightened Intelligence
        kind: mental
        number: 16
        source: Mental Mutations
        origin: restored
        text: Mental resistance is 4 higher, up to 18, and rolls on artifacts are 2 lower.
        raises: [mental resistance, artifact skill]
        raised_by: [4, 2]
      intuition:
        name: Intuition
        kind: mental
        number: 19
        source: Mental Mutations
        origin: restored
        text: Knowing a foe's next move adds 1 to hit and 3 to each die of damage,
          unless another mental power is in use.
        modifies:
          - *armor_class
          - *extra_hit_points
          - {if: not holder.mind_busy, field: to_hit_bonus, add: 1}
          - {if: not holder.mind_busy, field: die_bonus, add: 3}
      molecular_understanding:
        name: Molecular Understanding
        kind: mental
        number: 30
        source: Mental Mutations
        origin: restored
        text: Every attack does a die more. The simplest artifacts are plain at once, and rolls on others are 2 lower.
        amplifiable: true
        raises: [attack dice, artifact skill]
        raised_by: [1, 2]
        grants: [artifact sense]
      precognition:
        name: Precognition
        kind: mental
        number: 34
        source: Mental Mutations
        origin: restored
        text: >-
          The mutant looks 3 minutes ahead. Seeing itself hurt does it 1d6. Seeing its death does 2d6, and knocks it out
          for 3d6 minutes.
        state:
          visions: {type: int, default: 3, text: How many times a day it can be used.}
        triggers:
          - when: gained
            steps:
              - ask: count
                text: How many times a day can ${holder.name} look ahead?
                from: 1..24
                default: 1d6
              - self.visions = count
        actions:
          foresee:
            name: Look ahead
            tags: [fight]
            uses: (self.visions) per day
            requires: must_be_fit(holder)
            worth: 0
            steps:
              - ask: seen
                text: What would the next 3 minutes bring ${holder.name}?
                type: safety | injury | death
                default: safety
              - say: ${holder.name} foresees ${seen}.
              - grant conditions.forewarned to holder for 3 minutes
              - if: seen != safety
                then: afflict(holder, 2 if seen == death else 1)
              - if: seen == death and holder.alive
                then: knock_out(holder, 3d6 minutes)
  conditions:
    entries:
      forewarned:
        name: Forewarned
        source: Precognition
        origin: restored
        modifies:
          - {field: can_be_surprised, set: false}

tables:
  kind_of_genius:
    source: Genius Capability
    origin: restored
    roll: 1d6
    gives: military | scientific | economic
    rows: {1-2: military, 3-4: scientific, 5-6: economic}

examples:
  - name: a second brain brings more mutations, and helps with artifacts
    answers: [2]
    dice: [85, 14, 5]
    steps:
      - grant mutations.dual_brain to uruk
      - expect uruk.has(mutations.telepathy) and uruk.has(mutations.empathy) and artifact_roll(uruk) == 4
  - name: two brains save twice, not four times with a talent, and grow after ten defenses
    answers: [0]
    dice: [10, 10,  10, 9,  1, 1, 1, 1, 1, 1, 1, 1,  1]
    steps:
      - let twofold = copy(roster.uruk)
      - grant mutations.dual_brain to twofold
      - grant mutations.heightened_brain_talent to twofold
      - expect mental_attack(uruk, twofold) and twofold.spare_brain
      - expect len(each for each in 1..9 if mental_attack(uruk, twofold)) == 0 and twofold.mental_strength == 10
      - expect not mental_attack(uruk, twofold) and twofold.mental_strength == 11
  - name: a military genius hits on 5 with a club, for a die more
    dice: [2,  5, 3, 6]
    steps:
      - grant mutations.genius_capability to uruk
      - face([uruk], [villager])
      - weapons.club.attack(uruk, villager)
      - expect villager.wounds == 3 + 6 + 1
  - name: a scientific genius takes three times as long over a bow that does 4 more
    answers: [2]
    dice: [3,  5,  20, 1]
    steps:
      - let genius = grant mutations.genius_capability to uruk
      - genius.make_weapon(weapons.bow, artur)
      - expect now == 6 days and artifact_roll(uruk) == 4
      - face([artur], [villager])
      - weapons.bow.attack(artur, villager)
      - expect villager.wounds == 5
  - name: an economic genius triples a profit, and has 3 more charisma up to 18
    dice: [5]
    steps:
      - let genius = grant mutations.genius_capability to uruk
      - expect genius.sell_goods(20) == 60 and uruk.charisma == 7
      - uruk.charisma = 17
      - expect uruk.charisma == 18
  - name: a talented brain makes ten rolls in 40 minutes, and hears every lie
    steps:
      - grant mutations.heightened_brain_talent to uruk
      - study_artifact(uruk)
      - expect now == 40 minutes and detects_lie(uruk) and uruk.mental_saves == 2
  - name: Heightened Intelligence raises resistance to 18 at most, and leaves attacks alone
    dice: [5]
    steps:
      - grant mutations.heightened_intelligence to uruk
      - expect [uruk.mental_strength, uruk.mental_resistance, artifact_roll(uruk)] == [10, 14, 3]
      - uruk.mental_strength = 16
      - expect uruk.mental_resistance == 18
      - uruk.mental_strength = 20
      - expect uruk.mental_resistance == 20
  - name: Intuition adds 1 to hit, and 3 to each die of a club or a heat beam
    dice: [8, 2,  5, 1, 1, 1, 1]
    steps:
      - grant mutations.intuition to uruk
      - face([uruk], [villager])
      - weapons.club.attack(uruk, villager)
      - expect villager.wounds == 2 + 3 + 1
      - mutations.heat_generation.attack(uruk, villager)
      - expect villager.wounds == 6 + 4 + 12
  - name: Molecular Understanding adds a die to any attack, and sees through simple artifacts
    dice: [20, 2, 5,  20, 1, 1, 1, 1, 6,  5]
    steps:
      - grant mutations.molecular_understanding to uruk
      - face([uruk], [villager])
      - weapons.club.attack(uruk, villager)
      - mutations.heat_generation.attack(uruk, villager)
      - expect villager.wounds == 8 + 10
      - expect study_artifact(uruk, A) == none and now == 0 turns and artifact_roll(uruk) == 3
  - name: a foreseen injury does a die, and a foreseen death two and a faint
    answers: [2, injury, death]
    dice: [4,  1, 2,  1, 1, 2]
    steps:
      - let seer = grant mutations.precognition to uruk
      - seer.foresee()
      - expect uruk.wounds == 4 and not uruk.can_be_surprised
      - seer.foresee()
      - wait 3 minutes
      - expect uruk.wounds == 7 and not uruk.able and uruk.can_be_surprised
      - wait 1 minute
      - expect uruk.able and uses_left(seer.foresee) == 0
