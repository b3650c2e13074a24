sheets:
  actor:
    actions:
      treat:
        name: Treat a consequence
        group: Actions
        text: Starts its recovery, with Academics for the body or Empathy for the mind. Treating yourself is 2 harder.
        source: Recovering from Conflicts
        requires:
          - must_be_in_play(self)
          - if: not in_conflict(self)
            else: Treatment must wait until the conflict is over.
        params:
          consequence:
            type: holding of aspects.consequence
            from: untreated(every(actor))
            detail: ${it.holder}, ${severity_of(it.slot)}
        steps:
          - let difficulty = full_worth(consequence.slot) + (2 if consequence.holder == self else 0)
          - say: ${self} treats ${consequence.name}, against ${rated(difficulty)}.
          - let used = remedy(consequence.kind)
          - if: not settle_overcome(self, against_difficulty(self, used, overcome, difficulty))
            then: return false
          - begin_recovery(consequence)
          - return true

procedures:
  remedy:
    source: Recovering from Conflicts
    params: {kind: harm}
    gives: skill
    value: academics if kind == physical else empathy

  untreated:
    source: Recovering from Conflicts
    params: {among: list of actor}
    gives: list of holding of aspects.consequence
    value: (each for each in aspects_on(among) if each is aspects.consequence and not each.treated)

  begin_recovery:
    text: Renames it. A mild one clears after a whole scene, a moderate after a whole session,
      a severe at a major milestone.
    source: Recovering from Conflicts
    params: {wound: holding of aspects.consequence}
    steps:
      - let who = wound.holder
      - require: who is actor
        else: Only a character or an NPC can recover.
      - let words = ask_for_words(who, "What is ${wound.name} called, now that it is mending?",
          "${wound.name} (mending)")
      - let slot = wound.slot
      - let kind = wound.kind
      - let free = wound.free_invokes
      - revoke wound
      # The scene or session that is under way counts as the first of the two.
      - match: severity_of(slot)
        cases:
          mild: grant aspects.consequence(words=words, slot=slot, kind=kind, free_invokes=free, treated=true) to who
            for 2 scenes
          moderate: grant aspects.consequence(words=words, slot=slot, kind=kind, free_invokes=free, treated=true)
            to who for 2 sessions
          else: grant aspects.consequence(words=words, slot=slot, kind=kind, free_invokes=free, treated=true) to who
            for 1 arc

examples:
  - name: a mild consequence needs Fair, or Great from its bearer, and clears after a whole scene
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(academics=3)
      - let wound = grant aspects.consequence(words="Cut", slot=mild) to ann
      - expect not ann.treat(wound)
      - expect new character(academics=3).treat(wound)
      - new_scene()
      - expect ann.aspects.consequence.name == "Cut (mending)"
      - new_scene()
      - expect ann.aspects == []
  - name: a moderate one needs Great, and clears after a whole session
    dice: [-1, 0, 0, 0, 1, 0, 0, 0]
    steps:
      - let ann = new character()
      - let bo = new character(empathy=4)
      - let wound = grant aspects.consequence(words="Dread", slot=moderate, kind=mental) to ann
      - expect not bo.treat(wound) and bo.treat(wound)
      - end_session()
      - expect len(ann.aspects) == 1
      - end_session()
      - expect ann.aspects == []
