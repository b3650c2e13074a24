sheets:
  actor:
    actions:
      create_advantage:
        name: Create an advantage
        group: Actions
        text: Makes a new aspect, with free invokes for your side.
        source: Create an Advantage
        requires: must_have_action(self)
        params:
          words: {type: text, default: An Advantage, name: Aspect, text: "What is the aspect?"}
          skill: &skill {type: skill, from: "best_first(self, skill)", detail: "${rated(self[it])}"}
          subject: &subject {type: sheet, from: subjects(), default: this_scene(), name: Placed on,
            text: "What is it on?"}
        steps:
          - must_have_words(words)
          - let result = try_for_advantage(self, skill, subject)
          - if: result >= success
            then: give_invokes(write_aspect(subject, words), side, invokes_earned(self, result))
          - if: result == tie
            then: give_boost(self, words)
          - if: result == fail
            then:
              - ask: at_a_cost
                text: ${self} fails. Create ${words} anyway, with a free invoke for the ${other_side(self)}?
                  ${"If not, this side forfeits its roll in the contest." if leader_of(self) != none else ""}
                by: self
                default: false
              - if: at_a_cost
                then: give_invokes(write_aspect(subject, words), other_side(self), 1)
                else: forfeit_roll(self)
          - return result

      build_on_aspect:
        name: Build on an aspect
        group: Actions
        text: Creates an advantage from an aspect that is known already.
        source: Create an Advantage
        requires: must_have_action(self)
        params:
          aspect:
            type: holding of aspects
            from: aspects_on(subjects()) where it is not aspects.boost
            detail: On ${it.holder}
          skill: *skill
        steps:
          - let result = try_for_advantage(self, skill, aspect.holder)
          - if: result == fail
            then: give_invokes(aspect, other_side(self), 1)
            else: give_invokes(aspect, side, invokes_earned(self, result))
          - return result

      discover_aspect:
        name: Discover an aspect
        group: Actions
        text: Creates an advantage from an aspect that is not known yet.
        source: Create an Advantage
        requires: must_have_action(self)
        params:
          subject: *subject
          skill: *skill
        steps:
          - let result = try_for_advantage(self, skill, subject)
          - if: result >= success
            then: give_invokes(reveal_aspect(subject), side, invokes_earned(self, result))
          - if: result == tie
            then: give_boost(self, "A Hunch")
          - if: result == fail
            then:
              - ask: reveals
                text: ${self} fails. Reveal an aspect of ${subject} anyway, for a free invoke
                  for the ${other_side(self)}?
                default: false
              - if: reveals
                then: give_invokes(reveal_aspect(subject), other_side(self), 1)
                else: forfeit_roll(self)
          - return result

procedures:
  try_for_advantage:
    text: An enemy defends against an advantage that is on them. Anything else has a difficulty.
    source: Create an Advantage
    params: {who: actor, used: skill, subject: sheet}
    gives: outcome
    steps:
      - who.has_acted = true
      - let opponent = first(others(who) where it == subject and (it.side != who.side or are_rivals(it, who)))
      - let result = outcome_of(face_opposition(who, used, create_an_advantage, opponent))
      - say: ${who} ${"fails" if result == fail else "ties" if result == tie else "succeeds with style"
          if result == style else "succeeds"}.
      - return result

  invokes_earned:
    source: Create an Advantage
    params: {who: actor, result: outcome}
    value: (2 if result == style else 1) + (who.extra_invokes if result >= success else 0)

  reveal_aspect:
    text: The referee names it. A hidden aspect of those words is hidden no more.
    source: Create an Advantage
    params: {subject: sheet}
    gives: holding of aspects
    steps:
      - ask: words
        text: Which aspect of ${subject} comes to light?
        type: text
        secret: true
        default: ${first(each.name for each in subject.hidden_aspects) or "A Weak Spot"}
      - revoke subject.hidden_aspects where it.name == words
      - return grant aspects.free_aspect(words=words if words != "" else "A Weak Spot") to subject

examples:
  - name: the book's Molotov cocktail, and then one with style
    dice: [0, 1, 1, 1, 1, 1, 1, 1]
    answers: [3, 2]
    steps:
      - let ethan = new character(crafts=1, fate_points=0)
      - expect ethan.create_advantage("On Fire", crafts) == success
      - expect this_scene().aspects.situation.name == "On Fire"
          and this_scene().aspects.situation.free_invokes == [heroes]
      - expect ethan.create_advantage("Smoke", crafts) == style
          and this_scene().aspects[1].free_invokes == [heroes, heroes]
  - name: a failure makes nothing or helps the enemy, and a tie is only a boost
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    answers: [1, false, 1, true, 0]
    steps:
      - let ann = new character(fate_points=0)
      - expect ann.create_advantage("Smoke", crafts) == fail and this_scene().aspects == []
      - expect ann.create_advantage("Smoke", crafts) == fail
          and this_scene().aspects.situation.free_invokes == [opposition]
      - expect ann.create_advantage("Sparks", crafts) == tie and len(this_scene().aspects) == 1
          and ann.has(aspects.boost)
  - name: a known aspect gives the enemy an invoke on a failure, and you one on a tie
    dice: [0, 0, 0, 0, 1, 1, 0, 0]
    steps:
      - let ann = new character()
      - let smoke = write_aspect(this_scene(), "Smoke")
      - ann.build_on_aspect(smoke, crafts)
      - ann.build_on_aspect(smoke, crafts)
      - expect smoke.free_invokes == [opposition, heroes]
  - name: an enemy defends a hidden aspect, which a tie leaves hidden and a success reveals
    dice: [0, 0, 0, 0, 1, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character()
      - let rat = new npc()
      - hide_aspect("Afraid of Fire", rat)
      - expect ann.discover_aspect(rat, empathy) == fail
      - expect ann.discover_aspect(rat, empathy) == tie and rat.aspects == []
      - expect ann.discover_aspect(rat, empathy) == success  # by the boost from the tie
      - expect rat.hidden_aspects == [] and rat.aspects[0].name == "Afraid of Fire"
      - expect rat.aspects[0].free_invokes == [heroes]
  - name: after a failure, the enemy may reveal the aspect for an invoke of their own
    dice: [0, 0, 0, 0]
    answers: [2, true, Rotten Floor]
    steps:
      - new character().discover_aspect(this_scene(), notice)
      - expect this_scene().aspects[0].name == "Rotten Floor" and this_scene().aspects[0].free_invokes == [opposition]
