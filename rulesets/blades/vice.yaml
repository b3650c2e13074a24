types:
  overindulgence: attract_trouble | brag | get_lost | be_cut_off

sheets:
  character:
    actions:
      indulge_vice:
        name: Indulge vice
        group: Downtime
        text: Rolls your lowest attribute, and clears that much stress. Clearing more than you have is overindulging.
        source: Indulging Your Vice
        requires:
          - must_have_time(self)
          - if: world.phase == in_downtime
            else: A vice can be indulged only in downtime.
        steps:
          - take_activity(self)
          - vice_roll(self)

procedures:
  vice_roll:
    name: Vice roll
    source: Vice Roll
    params: {who: character}
    steps:
      - the_crew()  # Overindulging can bring it trouble.
      - {ask: helped, text: "Does a friend or contact help ${who.name}, for a die?", by: who, default: false}
      - let dice = min(who.insight, who.prowess, who.resolve) + (1 if helped else 0) + boons_for(who, [indulging]).dice
      - let relief = throw_pool(dice).highest
      - let too_much = relief > who.stress
      - who.vice_satisfied = true
      - clear_stress(who, relief)
      - if: not too_much
        then: return
      - {ask: folly, text: "${who.name} overindulges. What comes of it?", from: overindulgence, by: who, default: brag}
      - match: folly
        cases:
          attract_trouble: entangle()
          brag: add_heat(2)
          get_lost: grant absences.lost_in_vice to who
          be_cut_off:
            - who.purveyor = ""
            - say: ${who.name} must find a new purveyor.

examples:
  - name: a vice roll needs a crew, before anything is asked
    steps:
      - refused: vice_roll(new character())
        because: no crew
  - name: clearing exactly what is marked is safe, and more is overindulging
    dice: [4, 1]
    steps:
      - let ours = new crew()
      - let ann = new character(hunt=1, study=1, prowl=1, sway=1, stress=4)
      - refused: ann.indulge_vice()
        because: only in downtime
      - begin_downtime()
      - ann.indulge_vice()
      - expect ann.stress == 0 and ours.heat == 0
      - ann.indulge_vice()
      - expect ours.heat == 2
  - name: one may be cut off, draw trouble, or vanish and come back healed
    answers: [no, be cut off, no, attract trouble, no, get lost]
    dice: [1, 1,  1, 1, 6, 6,  1, 1]
    steps:
      - new crew()
      - let ann = new character(purveyor="Mother Gin")
      - take_harm(ann, 3, "Broken leg")
      - for: each
        in: 1..3
        do: vice_roll(ann)
      - expect ann.purveyor == "" and not ann.present
      - ann.absences.lost_in_vice.come_back()
      - expect len(ann.harms) == 0
  - name: an ignored vice costs stress equal to trauma, but not straight after one
    steps:
      - new crew()
      - let ann = new character()
      - take_stress(ann, 9)
      - for: craving
        in: 0..1
        do:
          - begin_downtime()
          - end_downtime()
          - expect ann.stress == craving
