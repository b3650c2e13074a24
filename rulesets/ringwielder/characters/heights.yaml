procedures:
  dares_climb:
    name: Head for heights
    text: Gives whether a character will go so high. A good path or a safe cable car is firm support.
    source: Section 29, A19, and section 58, D12
    params:
      hero: character
      feet: int
      firm_support: {type: bool, default: false}
    gives: bool
    steps:
      - if: firm_support
        then: return true
      - if: not hero.has(defects.fear_of_heights)
        then: return keeps_a_steady_head(hero, feet)
      - if: feet <= at_least(10, 1d20 * 2)
        then: return true
      - catch_in_defect(hero.defects.fear_of_heights)
      - return false

  keeps_a_steady_head:
    text: A height that the book calls difficult takes a check of Vertigo.
    source: Section 29, A19
    origin: ruling
    params:
      hero: character
      feet: int
    value: hero.VR >= 15 or feet <= (10 if hero.VR <= 6 else hero.VR * 10) or check(hero, VR)

  climb_mountain:
    text: Gives whether the character goes up, which is tiring.
    source: Section 50
    params:
      hero: character
      sheer_feet: {type: int, default: 30, text: 'The longest stretch without a good path, or 0.'}
    gives: bool
    steps:
      - if: not dares_climb(hero, sheer_feet, firm_support=sheer_feet == 0)
        then:
          - say: ${hero.name} dares not climb.
          - return false
      - tire(hero)
      - return true

examples:
  - name: a fear of heights allows 1d20 x 2 feet, and at least 10
    dice: [4, 5, 10, 6]
    steps:
      - let hero = new character()
      - grant defects.fear_of_heights to hero
      - expect dares_climb(hero, 500, firm_support=true)
      - expect dares_climb(hero, 10)
      - expect not dares_climb(hero, 21) and universe.points == 60
  - name: a Vertigo of 6 is at ease to 10 feet, one of 7 to 70 feet, and one of 15 at any height
    dice: [6, 6]
    steps:
      - let timid = new character(VR=6)
      - let wobbly = new character(VR=7)
      - expect dares_climb(timid, 10) and not dares_climb(timid, 11)
      - expect dares_climb(wobbly, 70) and dares_climb(wobbly, 71)
      - expect dares_climb(new character(VR=15), 1000)
  - name: a large mountain costs a point of each fighting ability
    steps:
      - let hero = new character()
      - climb_mountain(hero)
      - expect [hero.WP, hero.ST, hero.IV] == [9, 9, 9]
  - name: one who fears heights goes up a mountain only by a good path
    dice: [14, 1]
    steps:
      - let hero = new character()
      - grant defects.fear_of_heights to hero
      - expect not climb_mountain(hero) and hero.ST == 10
      - expect climb_mountain(hero, sheer_feet=0) and hero.ST == 9
  - name: a fear of heights brings a flier down
    dice: [14, 1, 15]
    steps:
      - let hero = new character()
      - grant defects.fear_of_heights to hero
      - grant statuses.flying to hero
      - expect not hero.has(statuses.flying)
      - grant statuses.flying to hero
      - expect hero.has(statuses.flying)
