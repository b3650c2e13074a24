types:
  harm: physical | mental
  severity: mild < moderate < severe < extreme
  slot:
    source: Consequences; Conditions
    members: [mild, mild_physical, mild_mental, moderate, severe, extreme, hurt, scared, injured, shaken, wounded,
      demoralized]
  toll:
    text: The ways to meet a hit.
    source: Taking Harm; Conditions
    members: [stress, mild, mild_physical, mild_mental, moderate, severe, extreme,
              hurt, scared, injured, shaken, wounded, demoralized, be_taken_out]

options:
  one_stress_track:
    name: One stress track
    default: false
    text: Physical and mental harm share a track. It has three more boxes, and goes by the higher of Physique and Will.
    source: Stress and Consequences
  extra_stress_boxes:
    name: Extra stress boxes
    type: int
    default: 0
    text: Boxes added to each track, for sturdier characters. The book suggests 1 or 2.
    source: Stress and Consequences
  extreme_consequences:
    name: Extreme consequences
    default: false
    text: Once between major milestones, a character can absorb 8 shifts by having an aspect replaced for good.
    source: Extreme Consequences
  conditions:
    name: Conditions
    default: false
    text: Each consequence is split into two conditions of half its worth, which come ready named.
    source: Conditions

tables:
  stress_boxes:
    source: Stress and Consequences
    gives: int
    rows:
      0 or less: 3
      1-2: 4
      3+: 6

sheets:
  actor:
    fields:
      physical_stress: {type: int, default: 0, min: 0, max: physical_boxes, source: Stress}
      mental_stress: {type: int, default: 0, min: 0, max: mental_boxes, source: Stress}
      consequence_slots: {type: list of slot, default: [mild, moderate, severe], source: Consequences}
      took_extreme: {type: bool, default: false, shown: false, text: Since their last major milestone.}
    derived:
      one_track: {value: options.one_stress_track, shown: false}
      physical_boxes: {value: "track_length(self, physique)", shown: false}
      mental_boxes: {value: "track_length(self, will)", shown: false}

catalogs:
  aspects:
    entries:
      consequence:
        name: consequence
        text: Harm that outlasts the scene.
        source: Consequences
        state:
          slot: slot
          kind: {type: harm, default: physical}
          treated: {type: bool, default: false}

procedures:
  severity_of:
    source: Consequences; Conditions
    params: {taken: slot}
    gives: severity
    steps:
      - match: taken
        cases:
          extreme: return extreme
          severe, wounded, demoralized: return severe
          moderate, injured, shaken: return moderate
      - return mild

  full_worth:
    text: The shifts that a consequence absorbs, which are 2, 4, 6 or 8, and also the difficulty of treating it.
    source: Consequences; Recovering from Conflicts
    params: {taken: slot}
    value: 2 + 2 * (severity_of(taken) - mild)

  is_condition:
    source: Conditions
    params: {taken: slot}
    value: taken in [hurt, scared, injured, shaken, wounded, demoralized]

  absorbs:
    source: Consequences; Conditions
    params: {taken: slot}
    value: floor(full_worth(taken) / 2) if is_condition(taken) else full_worth(taken)

  track_length:
    source: Stress and Consequences; Minor NPCs
    params: {who: actor, rating: int}
    gives: int
    steps:
      - if: who is npc and not who.major
        then: return who.stress_boxes
      - let boxes = 3 + stress_boxes(max(who.physique, who.will)) if who.one_track else stress_boxes(rating)
      - return boxes + max(0, options.extra_stress_boxes)

  clear_boxes:
    source: Stress
    params: {who: actor, kind: harm}
    value: who.physical_boxes - who.physical_stress if kind == physical else who.mental_boxes - who.mental_stress

  mark_stress:
    text: Marks boxes, or clears them if the number is below 0.
    source: Stress
    params: {who: actor, boxes: int, kind: harm}
    steps:
      - if: kind == physical or who.one_track
        then: who.physical_stress += boxes
      - if: kind == mental or who.one_track
        then: who.mental_stress += boxes
      - say: ${who} has ${clear_boxes(who, kind)} ${"" if who.one_track else "${kind} "}stress left.

  open_slots:
    text: The consequences that could still be taken against that kind of harm, from least to most.
    source: Stress and Consequences; Extreme Consequences; Conditions
    params: {who: actor, kind: harm}
    gives: list of slot
    steps:
      - let all_slots = who.consequence_slots
      - for: each
        in: who.stunts where it.extra_mild
        do: all_slots += [mild]
      - if: len(who.consequence_slots) > 0 and (who.physique if kind == physical else who.will) >= 5
        then: all_slots += [mild_physical if kind == physical else mild_mental]
      - if: options.conditions
        then: all_slots = (half for slot in all_slots for half in halves(slot))
      - if: options.extreme_consequences and who is character and not who.took_extreme and len(rewritable(who)) > 0
        then: all_slots += [extreme]
      - let used = (each.slot for each in who.aspects if each is aspects.consequence)
      - return sorted(all_slots - used by absorbs(it))

  halves:
    source: Conditions
    params: {slot: slot}
    gives: list of slot
    steps:
      - match: slot
        cases:
          mild_physical: return [hurt, hurt]
          mild_mental: return [scared, scared]
          mild: return [hurt, scared]
          moderate: return [injured, shaken]
      - return [wounded, demoralized] if slot == severe else [slot]

  take_hit:
    name: Take a hit
    group: Harm
    text: Absorbs shifts with stress and consequences, or else is taken out.
    source: Taking Harm
    params:
      who: actor
      shifts: int
      kind: {type: harm, default: physical}
      dealt_by: {type: side, default: other_side(who), text: "Which side gets a free invoke on a consequence?"}
    steps:
      - must_be_in_play(who)
      - require: shifts >= 0
        else: A hit cannot be less than 0.
      - say: ${who} takes a ${kind} hit of ${shifts}.
      - let left = shifts
      - while: left > 0
        do:
          - let way = choose_toll(who, left, kind)
          - if: way == stress
            then:
              - mark_stress(who, left, kind)
              - return
          - let taken = first(slot where it == way)
          - if: taken == none
            then:
              - who.presence = taken_out
              - say: ${who} is taken out.
              - return
          - take_consequence(who, taken, kind, dealt_by)
          - left -= absorbs(taken)

  choose_toll:
    text: Stress comes last, once it can take all that is left. Unattended, the least consequence that will do is taken.
    source: Taking Harm; Getting Taken Out
    params: {who: actor, left: int, kind: harm}
    gives: toll
    steps:
      - let open = open_slots(who, kind)
      - let over = left - clear_boxes(who, kind)
      - if: over > sum(absorbs(each) for each in open)
        then: return be_taken_out
      - if: len(open) == 0
        then: return stress
      - let ways = unique(open) as list of toll
      - ways += [be_taken_out]
      - if: over <= 0
        then: ways = [stress] + ways
      - let usual = open - [extreme]
      - ask: way
        text: ${who} has ${left} to absorb, and ${clear_boxes(who, kind)} stress left. What takes it?
        from: ways
        detail: ${first("Absorbs ${absorbs(each)}" for each in open if each == it) or
          ("Marks ${left}" if it == stress else "The other side decides what happens")}
        by: who
        default: stress if over <= 0 else first(usual where absorbs(it) >= over) or first(reversed(usual)) or extreme
      - return way

  take_consequence:
    source: Consequences; Extreme Consequences; Conditions
    params: {who: actor, slot: slot, kind: harm, dealt_by: side}
    steps:
      - require: slot != extreme or len(rewritable(who)) > 0
        else: ${who} has no aspect for an extreme consequence to take the place of.
      - let words = "${slot}"
      - if: not is_condition(slot)
        then:
          - let usual = ["Rattled", "Battered", "Broken", "Never the Same"][severity_of(slot) - mild]
          - words = ask_for_words(who, "What is ${who}'s ${severity_of(slot)} consequence?", usual)
      - who.consequences_taken += 1
      - if: slot == extreme
        then:
          - who.took_extreme = true
          - give_invokes(rewrite_aspect(who, choose_aspect(who), words), dealt_by, 1)
        else:
          - let taken = grant aspects.consequence(words=words, slot=slot, kind=kind) to who
          - give_invokes(taken, dealt_by, 1)

  ask_for_words:
    source: Aspects
    params: {who: actor, question: text, usual: text}
    gives: text
    steps:
      - ask: words
        text: ${question}
        type: text
        by: who
        default: ${usual}
      - return words if words != "" else usual

  strain:
    text: Damage by hand. It marks stress if there is room, and is otherwise a hit.
    source: Stress
    params: {who: actor, shifts: int, kind: harm}
    steps:
      - if: shifts <= clear_boxes(who, kind)
        then: mark_stress(who, shifts, kind)
        else: take_hit(who, shifts, kind)

examples:
  - name: an extreme consequence needs an aspect to take the place of
    steps:
      - refused: take_consequence(new character(), extreme, physical, opposition)
        because: no aspect for an extreme consequence
  - name: Physique and Will lengthen the tracks, and at Superb add a mild consequence
    steps:
      - expect (new character(physique=n).physical_boxes for n in 0..5) == [3, 4, 4, 6, 6, 6]
      - let ann = new character(will=5)
      - expect open_slots(ann, mental) == [mild, mild_mental, moderate, severe]
      - expect open_slots(ann, physical) == [mild, moderate, severe]
  - name: the book's ghoul deals Charles 2, then 5, and then 9
    answers: [stress, moderate, Gaping Chest Wound, stress]
    steps:
      - let charles = new character()
      - take_hit(charles, 2)
      - take_hit(charles, 5)
      - let wound = charles.aspects.consequence
      - expect charles.physical_stress == 3 and wound.name == "Gaping Chest Wound"
          and wound.free_invokes == [opposition]
      - take_hit(charles, 9)
      - expect charles.presence == taken_out and len(charles.aspects) == 1
      - refused: take_hit(charles, 1)
        because: out of this scene
  - name: by hand, stress is marked while there is room
    steps:
      - let ann = new character()
      - strain(ann, 2, mental)
      - strain(ann, 2, mental)
      - expect ann.mental_stress == 2 and ann.aspects.consequence.slot == mild
      - refused: take_hit(ann, -1)
        because: less than 0
  - name: one track has three more boxes, and takes both kinds of harm
    options: {one_stress_track: true, extra_stress_boxes: 1}
    steps:
      - let ann = new character(will=1)
      - take_hit(ann, 2, physical)
      - take_hit(ann, 3, mental)
      - expect ann.physical_boxes == 8 and clear_boxes(ann, physical) == 3
  - name: an extreme consequence absorbs 8, and replaces an aspect
    options: {extreme_consequences: true}
    answers: [extreme, One Hand, Owes the Harbor Gang]
    steps:
      - take_hit(imogen, 8)
      - expect imogen.aspects.trouble.name == "One Hand" and extreme not in open_slots(imogen, physical)
  - name: conditions are worth half, and come named
    options: {conditions: true}
    steps:
      - let ann = new character(physique=5, will=5)
      - expect open_slots(ann, physical) == [hurt, scared, hurt, hurt, injured, shaken, wounded, demoralized]
      - expect len(open_slots(ann, mental) where it == scared) == 3
      - take_hit(ann, 8)
      - expect ann.aspects.consequence.name == "injured" and ann.physical_stress == 6
