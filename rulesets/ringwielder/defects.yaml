catalogs:
  defects:
    held_by: character
    source: Section 58
    fields:
      number: {type: int, unique: true}
    entries:
      asthmatic: {number: 1, source: 'Section 58, D1'}
      failing_speed: {number: 2, source: 'Section 58, D2'}
      failing_radiation_immunity: {number: 3, source: 'Section 58, D3'}
      failing_poison_immunity: {number: 4, source: 'Section 58, D4'}
      failing_accuracy: {number: 5, source: 'Section 58, D5'}
      failing_intelligence: {number: 6, source: 'Section 58, D6'}
      fear_of_robots: {number: 7, source: 'Section 58, D7'}
      fear_of_lasers: {number: 8, source: 'Section 58, D8'}
      fear_of_birds: {number: 9, source: 'Section 58, D9'}
      fear_of_dogs: {number: 10, source: 'Section 58, D10'}
      fear_of_insects: {number: 11, source: 'Section 58, D11'}
      fear_of_heights:
        number: 12
        source: Section 58, D12, and section 29, A19
        modifies:
          - field: VR
            max: 1
      no_pain: {number: 13, source: 'Section 58, D13'}
      bleeder: {number: 14, source: 'Section 58, D14'}
      fainter: {number: 15, source: 'Section 58, D15'}
      paranoid: {number: 16, source: 'Section 58, D16'}

tables:
  defect_chart:
    source: Section 58
    roll: 1d20
    gives: defects or none
    rows:
      1: asthmatic
      2: failing_speed
      3: failing_radiation_immunity
      4: failing_poison_immunity
      5: failing_accuracy
      6: failing_intelligence
      7: fear_of_robots
      8: fear_of_lasers
      9: fear_of_birds
      10: fear_of_dogs
      11: fear_of_insects
      12: fear_of_heights
      13: no_pain
      14: bleeder
      15: fainter
      16: paranoid
      17-20: none

procedures:
  roll_defect:
    source: Section 30
    params:
      hero: character
    steps:
      - let defect = defect_chart()
      - if: defect != none
        then: grant defect to hero

examples:
  - name: 17 is no defect, and 12 is a fear of heights
    dice: [17, 12]
    steps:
      - let hero = new character(VR=18)
      - roll_defect(hero)
      - expect len(hero.defects) == 0
      - roll_defect(hero)
      - expect hero.has(defects.fear_of_heights) and hero.VR == 1
