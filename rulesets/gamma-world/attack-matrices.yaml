tables:
  weapon_matrix:
    text: >-
      The d20 roll that hits, with a row for each armor class and a column for each weapon class.
      It has only one source, whose 10 for class 16 against armor class 4 may be a misreading of 11.
    source: Physical Attack Matrix I
    origin: restored
    gives: int
    across: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    rows:
      1:  [19, 19, 18, 15, 13, 16, 14, 18, 18, 16, 16, 16, 12, 14, 14, 12]
      2:  [17, 18, 17, 14, 12, 15, 13, 17, 16, 15, 15, 15, 11, 13, 13, 11]
      3:  [16, 16, 16, 12, 10, 15, 12, 16, 15, 14, 15, 15,  8, 12, 13, 11]
      4:  [15, 14, 15, 12, 10, 15, 11, 15, 14, 13, 15, 15,  8, 11, 13, 10]
      5:  [14, 13, 14, 12, 10, 15, 10, 14, 13, 12, 14, 15,  8, 11, 13, 11]
      6:  [13, 12, 13, 12, 10, 15,  9, 13, 12, 11, 11, 15,  8, 10, 13, 11]
      7:  [12, 11, 12, 12, 10, 13,  8, 12, 11, 10, 10, 11,  8, 10, 13, 11]
      8:  [11, 10, 11, 12, 10, 13,  7, 11, 10,  9,  9,  9,  8,  9, 13, 11]
      9:  [10,  9, 10, 12, 10,  7,  6, 10,  9,  8,  7,  6,  8,  8,  8, 11]
      10: [ 9,  8,  9, 11,  9,  6,  5,  9,  8,  7,  6,  5,  8,  8,  8, 10]
  weaponless_matrix:
    text: The d20 roll that hits, with a row for each armor class and a column for each band of hit dice.
    source: Physical Attack Matrix II
    origin: restored
    gives: int
    across: [1, 2, 3, 4, 5, 6, 7]
    rows:
      1:  [20, 19, 18, 17, 16, 15, 14]
      2:  [19, 18, 17, 16, 15, 14, 13]
      3:  [18, 17, 16, 15, 14, 13, 12]
      4:  [17, 16, 15, 14, 13, 12, 11]
      5:  [16, 15, 14, 13, 12, 11, 10]
      6:  [14, 13, 12, 11, 10,  9,  8]
      7:  [13, 12, 11, 10,  9,  8,  7]
      8:  [12, 11, 10,  9,  8,  7,  6]
      9:  [11, 10,  9,  8,  7,  6,  5]
      10: [10,  9,  8,  7,  6,  5,  4]
  hit_dice_band:
    source: Physical Attack Matrix II
    origin: restored
    gives: int
    rows:
      1: 1
      2-3: 2
      4-5: 3
      6-8: 4
      9-10: 5
      11-14: 6
      15+: 7
  weapon_class:
    text: The weapons of each class.
    source: Weapon Class Table
    origin: restored
    rows:
      1: club, hammer, lance, mace, spear
      2: axe, dagger, flail, morning star
      3: pole arm, sword
      4: vibro dagger
      5: vibro blade, energy mace
      6: stun whip
      7: robotic tentacle
      8: grenade, javelin
      9: arrow, bolt, sling
      10: pistol slug
      11: needler
      12: stun ray
      13: laser
      14: Mk V blaster, Mk VII rifle
      15: black ray
      16: fusion rifle, micro and mini missile

examples:
  - name: a sword needs 10 against a shield alone
    steps:
      - expect weapon_class(3) == "pole arm, sword"
      - expect weapon_roll_needed(3, 9) == 10
  - name: one key gives a whole row
    steps: expect weaponless_matrix(10) == [10, 9, 8, 7, 6, 5, 4]
  - name: the corners of the matrices
    steps:
      - expect [weapon_roll_needed(1, 1), weapon_roll_needed(16, 10)] == [19, 10]
      - expect [weaponless_roll_needed(1, 1), weaponless_roll_needed(20, 10)] == [20, 4]
