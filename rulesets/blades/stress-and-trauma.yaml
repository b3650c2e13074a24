sheets:
  character:
    fields:
      stress: {type: int, default: 0, min: 0, max: stress_limit}
      push_paid: {type: bool, default: false, shown: false, text: An ability has paid for a push on the next roll.}
      vice_satisfied: {type: bool, default: false, shown: false}
    derived:
      stress_limit:
        value: max(1, 9 + change_for(self, stress_boxes))
        text: The SRD does not say how many boxes there are.
        origin: ruling
        shown: false
      trauma_limit: {value: "max(1, 4 + change_for(self, trauma_boxes))", shown: false}

catalogs:
  traumas:
    source: Trauma Conditions
    held_by: character
    entries:
      cold: {name: Cold, text: Pleas and ties of affection leave you untouched.}
      haunted: {name: Haunted, text: Old horrors keep coming back before your eyes.}
      obsessed: {name: Obsessed, text: "One pursuit, person or cause has taken you over."}
      paranoid: {name: Paranoid, text: "Everything is a threat, and nobody is to be trusted."}
      reckless: {name: Reckless, text: You no longer care what becomes of you.}
      soft: {name: Soft, text: You have grown too tender for this work.}
      unstable: {name: Unstable, text: Your moods swing without warning.}
      vicious: {name: Vicious, text: "You like to cause pain, and need no excuse."}

procedures:
  take_stress:
    text: Marking the last box brings a trauma, and clears the track. Stress beyond it is lost.
    source: Stress; Trauma
    params: {who: character, amount: int}
    steps:
      - if: amount <= 0 or who.career != active
        then: return
      - who.stress += amount
      - say: ${who.name} takes ${amount} stress, and has ${who.stress} of ${who.stress_limit}.
      - if: who.stress == who.stress_limit
        then:
          - who.stress = 0
          - say: ${who.name} suffers a trauma, which clears their stress.
          - who.vice_satisfied = true
          - if: world.phase == on_a_score
            then: grant absences.taken_out to who for 1 score
          - take_trauma(who)

  clear_stress:
    source: Stress Relief
    params: {who: character, amount: int}
    steps:
      - who.stress -= amount
      - say: ${who.name} is down to ${who.stress} stress.

  take_trauma:
    source: Trauma
    params: {who: character}
    steps:
      - let open = catalogs.traumas where not who.has(it)
      - if: len(open) > 0
        then:
          - {ask: scar, text: "Which trauma does ${who.name} suffer?", from: open, detail: "${it.text}", by: who, default: "open[0]"}
          - grant scar to who
      - if: who.career == active and len(who.traumas) >= who.trauma_limit
        then:
          - who.career = retired
          - say: ${who.name} is finished as a scoundrel, and may take the fall for the crew, or retire ${retirement(who.stash)}.

  push:
    text: A push that brings a trauma still counts for its roll.
    source: Pushing Yourself
    params: {who: character, purpose: text}
    steps:
      - say: ${who.name} pushes ${purpose}.
      - take_stress(who, 0 if who.push_paid else 2)
      - who.push_paid = false

examples:
  - name: the ninth stress is a trauma, which takes one out until the score ends
    answers: [Reckless]
    steps:
      - let ann = new character(stress=7)
      - world.phase = on_a_score
      - take_stress(ann, 1)
      - expect len(ann.traumas) == 0
      - take_stress(ann, 3)
      - expect ann.stress == 0 and ann.has(traumas.reckless)
      - refused: ann.act(hunt)
        because: out of the action
      - end score
      - expect ann.present
  - name: the fourth trauma ends a career
    steps:
      - let ann = new character()
      - for: each
        in: 1..4
        do:
          - expect ann.career == active
          - take_stress(ann, 9)
      - refused: action_roll(ann, hunt)
        because: retired
