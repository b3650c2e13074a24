catalogs:
  stunts:
    text: What a character can do that others cannot. The book has players write their own, so these are samples.
    source: Stunts
    held_by: actor
    fields:
      skill: {type: skill or none, default: none, text: The skill that it works with. Empty means any.}
      used_to: {type: list of deed, default: [], text: The actions that it works with. Empty means all four.}
      circumstance: {type: text, default: "", text: When it applies. The player is asked whether that is so.}
      cost: {type: int, default: 0, text: The fate points that each use takes.}
      bonus: {type: int, default: 0, text: What it adds to the roll.}
      instead_of: {type: skill or none, default: none, text: The skill that its own may stand in for.}
      extra_invokes: {type: int, default: 0, text: More free invokes on an advantage that succeeds.}
      extra_shifts:
        type: int
        default: 0
        text: "Added to a hit that they deal, or taken off one that they defend against."
      physical_boxes: {type: int, default: 0, text: More boxes of physical stress.}
      mental_boxes: {type: int, default: 0, text: More boxes of mental stress.}
      extra_mild: {type: bool, default: false, text: Whether it gives another mild consequence.}
      feat: {type: text, default: "", text: "Something that they can just do, with no roll."}
    effects: [bonus, instead_of, extra_invokes, extra_shifts, physical_boxes, mental_boxes, extra_mild, feat]
    checks:
      - if: self.instead_of == none or self.skill != none
        else: ${self.name} needs a skill to use in place of the other.
        at: instead_of
      - if: min(self.cost, self.extra_invokes) >= 0
        else: ${self.name} cannot have a cost or extra invokes below 0.
    summary:
      - if: changes_a_roll(self)
        say: Works with ${self.instead_of or self.skill or "any skill"}${"" if self.used_to == []
          else ", to ${self.used_to}"}.
      - if: self.instead_of != none
        say: Rolls ${self.skill} in its place.
      - if: self.bonus != 0
        say: Adds ${self.bonus} to the roll.
      - if: self.extra_invokes != 0
        say: Adds ${self.extra_invokes} to the free invokes of an advantage.
      - if: self.extra_shifts != 0
        say: Adds ${self.extra_shifts} to a hit that they deal, or takes it off one that they defend against.
      - if: self.physical_boxes != 0
        say: Adds ${self.physical_boxes} to the physical stress boxes.
      - if: self.mental_boxes != 0
        say: Adds ${self.mental_boxes} to the mental stress boxes.
      - if: self.extra_mild
        say: Gives another mild consequence.
      - if: self.feat != ""
        say: Lets them ${self.feat}.
      - if: self.circumstance != ""
        say: Only when ${self.circumstance}.
      - if: self.cost > 0
        say: Each use costs ${self.cost} in fate points.
    defaults:
      origin: ruling
      modifies:
        - {only_if: self.physical_boxes != 0, field: physical_boxes, add: self.physical_boxes}
        - {only_if: self.mental_boxes != 0, field: mental_boxes, add: self.mental_boxes}
      triggers:
        # A swap comes first, so that other stunts see the skill that is really rolled.
        - when: holder is rolling
          only_if: self.instead_of != none
          if: event.skill == self.instead_of and is_for(self, event.deed)
            and holder[self.skill or event.skill] >= holder[event.skill]
          priority: 1
          steps:
            - if: calls_on(self, self.circumstance)
              then:
                - event.skill = self.skill or event.skill
                - &adds event.bonus += self.bonus
                - &invokes event.extra_invokes += self.extra_invokes
                - &shifts event.extra_shifts += self.extra_shifts
        - when: holder is rolling
          only_if: self.instead_of == none and changes_a_roll(self)
          if: event.skill == (self.skill or event.skill) and is_for(self, event.deed)
          steps:
            - if: calls_on(self, self.circumstance)
              then: [*adds, *invokes, *shifts]
      actions:
        use:
          only_if: self.feat != ""
          requires: must_be_in_play(holder)
          steps:
            - if: self.cost > 0
              then: change_fate_points(holder, -self.cost)
            - say: ${holder} can ${self.feat}${"" if self.circumstance == "" else ", when ${self.circumstance}"}.
    entries:
      own_bonus:
        name: Write your own bonus
        text: Adds 2 to one skill, for one action, in one circumstance.
        source: Writing Stunts
        origin: printed
        stack: separate
        named_by: words
        state:
          words: {type: text, default: ""}
          with_skill: skill
          in_order_to: deed
          only_when: {type: text, default: ""}
        triggers:
          - when: holder is rolling
            if: event.skill == self.with_skill and event.deed == self.in_order_to
            steps:
              - if: calls_on(self, self.only_when)
                then: event.bonus += 2
      own_rule:
        name: Write your own exception
        text: Bends a rule in a way that the table agrees on, and plays by hand.
        source: Writing Stunts
        origin: printed
        stack: separate
        named_by: words
        state:
          words: {type: text, default: ""}
      dead_eye: {name: Dead Eye, skill: shoot, used_to: [attack], bonus: 2, circumstance: there has been time to aim}
      light_fingers:
        name: Light Fingers
        skill: burglary
        used_to: [overcome]
        bonus: 2
        circumstance: it is a lock or a pocket
      shield_wall:
        name: Shield Wall
        skill: fight
        used_to: [defend]
        bonus: 2
        circumstance: an ally stands alongside
      backstab:
        name: Backstab
        skill: stealth
        instead_of: fight
        used_to: [attack]
        circumstance: the target has not seen them
      book_learning: {name: Book Learning, skill: academics, instead_of: lore, circumstance: there are books to hand}
      rousing_speaker: {name: Rousing Speaker, skill: rapport, used_to: [create_an_advantage], extra_invokes: 1}
      haymaker: {name: Haymaker, skill: fight, used_to: [attack], extra_shifts: 3, cost: 1, uses: once per scene}
      tough_as_boots: {name: Tough as Boots, physical_boxes: 2}
      unflappable: {name: Unflappable, mental_boxes: 2}
      walk_it_off: {name: Walk It Off, extra_mild: true}
      well_prepared: {name: Well Prepared, feat: produce just the right small tool, uses: once per session}
      friend_at_court: {name: Friend at Court, feat: get a hearing from anyone in power, cost: 1}

procedures:
  changes_a_roll:
    source: Using Stunts
    params: {stunt: stunts}
    value: stunt.bonus != 0 or stunt.instead_of != none or stunt.extra_invokes != 0 or stunt.extra_shifts != 0

  is_for:
    source: Using Stunts
    params: {stunt: holding of stunts, purpose: deed}
    value: stunt.used_to == [] or purpose in stunt.used_to

  calls_on:
    text: Whether a stunt counts for this roll. The player is asked if it has a circumstance, a cost or a limit.
    source: Using Stunts
    params: {stunt: holding of stunts, circumstance: text}
    gives: bool
    steps:
      - let who = stunt.holder
      - if: uses_left(stunt) == 0 or fate_points_of(who) < stunt.cost
        then: return false
      - if: circumstance != "" or stunt.cost > 0 or uses_left(stunt) != none
        then:
          - ask: applies
            text: Does ${who} use ${stunt.name}?${"" if circumstance == "" else " It works when ${circumstance}."}${
              "" if stunt.cost == 0 else " It costs ${stunt.cost} in fate points."}
            by: who
            default: stunt.cost == 0
          - if: not applies
            then: return false
      - say: ${who} uses ${stunt.name}.
      - spend stunt
      - if: stunt.cost > 0
        then: change_fate_points(who, -stunt.cost)
      - return true

  can_afford_stunt:
    text: Three are free. Each other costs a point of refresh, which cannot go below 1.
    source: Stunts
    params: {who: character}
    value: len(who.stunts) < 3 or who.refresh > 1

  choose_stunt:
    text: Gives whether one was taken.
    source: Writing Stunts
    params: {who: character}
    gives: bool
    steps:
      - ask: stunt
        text: Which stunt does ${who} take? ${"It is free." if len(who.stunts) < 3 else "It costs a point of refresh."}
        from: (stunts where can_grant(it, who)) + [none]
        by: who
        default: none
      - if: stunt == none
        then: return false
      - if: stunt == stunts.own_bonus
        then: write_bonus_stunt(who)
        else:
          - if: stunt == stunts.own_rule
            then: grant stunts.own_rule(words=ask_for_words(who, "What can ${who} do, and when?", "A Trick")) to who
            else: grant stunt to who
      - return true

  write_bonus_stunt:
    source: Writing Stunts
    params: {who: character}
    steps:
      - let words = ask_for_words(who, "What is the stunt called?", "A Knack")
      - ask: used
        text: Which skill does ${words} add 2 to?
        from: best_first(who, listed_skills())
        by: who
        default: best_first(who, listed_skills())[0]
      - ask: purpose
        text: For which action?
        from: deed
        by: who
        default: overcome
      - let circumstance = ask_for_words(who, "It works only when… what?", "the moment is right")
      - grant stunts.own_bonus(words=words, with_skill=used, in_order_to=purpose, only_when=circumstance) to who

examples:
  - name: a stunt of one's own adds 2 to its skill and action, when it applies
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    answers: [Write your own bonus, Sniper, shoot, attack, they are in my sights, true, false,
              Write your own exception, Ignores magic once a session]
    steps:
      - let ann = new character()
      - choose_stunt(ann)
      - expect against_difficulty(ann, shoot, overcome, 0) == 0 and against_difficulty(ann, shoot, attack, 0) == 2
      - expect against_difficulty(ann, shoot, attack, 0) == 0
      - choose_stunt(ann)
      - expect (each.name for each in ann.stunts) == ["Sniper", "Ignores magic once a session"]
  - name: one stunt swaps a skill, and another adds a free invoke
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(stealth=3, rapport=3)
      - grant stunts.backstab to ann
      - grant stunts.rousing_speaker to ann
      - expect against_difficulty(ann, fight, attack, 0) == 3
      - ann.create_advantage("Fired Up", rapport)
      - expect this_scene().aspects.situation.free_invokes == [heroes, heroes]
  - name: a stunt may cost a fate point, and run out
    dice: [0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0]
    answers: [athletics, true, athletics]
    steps:
      - let ann = new character(fight=1)
      - let ox = new npc(stress_boxes=9)
      - grant stunts.haymaker to ann
      - ann.attack(ox, fight)
      - ann.attack(ox, fight)
      - expect ox.physical_stress == 5 and ann.fate_points == 2
  - name: stunts add boxes and consequences, or just do something
    steps:
      - let ann = new character()
      - for: each
        in: [stunts.tough_as_boots, stunts.unflappable, stunts.walk_it_off, stunts.well_prepared,
          stunts.friend_at_court]
        do: grant each to ann
      - expect [ann.physical_boxes, ann.mental_boxes] == [5, 5]
          and open_slots(ann, mental) == [mild, mild, moderate, severe]
      - stunts.friend_at_court.use(ann)
      - stunts.well_prepared.use(ann)
      - refused: stunts.well_prepared.use(ann)
        because: no uses left
      - expect ann.fate_points == 2
      - expect changes_a_roll(stunts.haymaker) and not changes_a_roll(stunts.well_prepared)
