events:
  invoking:
    text: An aspect is about to add `bonus` to a roll.
    source: Invoking Aspects
    fields: {who: actor, rivals: list of actor, paid: bool, bonus: int}

procedures:
  invocable:
    text: >-
      The aspects that someone can invoke for a roller. Free invokes stack, but a fate point buys each aspect only
      once a roll, and never a boost.
    source: Invoking Aspects; Boosts
    params: {who: actor, roller: actor, rivals: list of actor}
    gives: list of holding of aspects
    steps:
      - let free = aspects_on(subjects()) where free_for(it, who.side) > 0
      - if: fate_points_of(who) == 0
        then: return free
      - let at_hand = aspects_on([who, roller] + rivals + surroundings())
      - return unique(free + (at_hand where it is not aspects.boost and it not in roller.paid_for))

  price_of:
    source: Invokes
    params: {aspect: holding of aspects, who: actor}
    gives: text
    value: On ${aspect.holder}; ${free_invokes_in_words(aspect, who.side) if free_for(aspect, who.side) > 0
      else "a fate point"}

  pay_for_invoke:
    text: Uses a free invoke if there is one. Gives whether it took a fate point,
      which goes to an enemy whose aspect it is.
    source: Invokes; Hostile Invocations
    params: {who: actor, aspect: holding of aspects, roller: actor}
    gives: bool
    steps:
      - say: ${who} invokes ${aspect.name}.
      - if: free_for(aspect, who.side) > 0
        then:
          - aspect.free_invokes -= [who.side]
          - if: aspect is aspects.boost
            then: revoke aspect
          - return false
      - change_fate_points(who, -1)
      - roller.paid_for += [aspect]
      - let owner = aspect.holder
      - if: owner is actor and owner.side != who.side and aspect is not aspects.situation
        then:
          - owner.owed += 1
          - say: That is a hostile invoke, so ${owner} gets the point afterwards.
      - return true

  offer_invokes:
    name: Invoke
    text: Lets a roller invoke aspects until they stop. Unattended, they use free ones while not ahead.
      Gives whether they did.
    source: Invoking Aspects
    params: {who: actor, rivals: list of actor, target: int}
    gives: bool
    steps:
      - let invoked = false
      # Against a fixed difficulty, nothing betters a success with style.
      - while: len(invocable(who, who, rivals)) > 0 and (len(rivals) > 0 or outcome_of(who.effort - target) < style)
        do:
          - let choices = invocable(who, who, rivals)
          - ask: aspect
            text: ${who} has ${rated(who.effort)} against ${rated(target)}. Invoke an aspect?
            from: choices + [none]
            detail: ${"Let the roll stand" if it == none else price_of(it, who)}
            by: who
            default: first(choices where free_for(it, who.side) > 0 and who.effort <= target)
          - if: aspect == none
            then: break
          - ask: benefit
            text: The dice came to ${who.thrown}. What does ${aspect.name} do?
            from: [add_to_the_roll, roll_again]
            by: who
            default: roll_again if who.thrown <= -3 else add_to_the_roll
          - let paid = pay_for_invoke(who, aspect, who)
          - if: benefit == roll_again
            then: who.thrown = fate_dice(who)
            else:
              - let invoke = emit invoking(who=who, rivals=rivals, paid=paid, bonus=2)
              - who.modifier += invoke.bonus
          - say: ${who} now has ${rated(who.effort)}.
          - invoked = true
      - return invoked

  invoke_for_another:
    name: Invoke on another's roll
    group: Aspects
    by: players
    text: Adds 2 to an ally's next roll, or makes an enemy's 2 harder. It comes before that roll, and takes no action.
    source: Modifying the Dice; Teamwork
    origin: ruling
    params:
      who: actor
      roller: {type: actor, text: "Whose roll?"}
    steps:
      - must_be_in_play(who)
      - let choices = invocable(who, roller, [])
      - require: len(choices) > 0
        else: ${who} has no free invoke, and no fate point or no aspect to spend it on.
      - ask: aspect
        text: Which aspect does ${who} invoke?
        from: choices
        detail: ${price_of(it, who)}
        by: who
        default: choices[0]
      - pay_for_invoke(who, aspect, roller)
      - roller.next_roll += 2 if roller.side == who.side else -2
      - say: ${roller}'s next roll is 2 ${"easier" if roller.side == who.side else "harder"}.

examples:
  - name: free invokes stack, and then a fate point buys the same aspect once
    dice: [0, 0, 0, 0]
    answers: [Smoke, add to the roll, Smoke, add to the roll, Smoke, add to the roll]
    steps:
      - let ann = new character()
      - give_invokes(write_aspect(this_scene(), "Smoke"), heroes, 2)
      - expect price_of(this_scene().aspects[0], ann) == "On The scene; 2 free invokes"
      - expect against_difficulty(ann, stealth, overcome, 5) == 1 and ann.fate_points == 2
  - name: a boost rerolls all four dice, and is gone
    dice: [-1, -1, -1, 0, 1, 1, 0, 0]
    steps:
      - let ann = new character()
      - give_boost(ann, "Opening")
      - expect against_difficulty(ann, stealth, overcome, 0) == 2 and ann.aspects == [] and ann.fate_points == 3
  - name: a hostile invoke pays its victim after the scene, and the other side may answer it
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    answers: [none, Bad Knee, add to the roll, Bad Knee, add to the roll]
    steps:
      - let ann = new character()
      - write_aspect(ann, "Bad Knee", lasting=true)
      - world.pool = 1
      - expect against_defense(ann, drive, overcome, new npc(), drive) == 0
      - expect [world.pool, ann.fate_points, ann.owed] == [0, 2, 1]
      - new_scene()
      - expect [ann.fate_points, ann.owed] == [3, 0]
  - name: an invoke helps an ally's next roll, or hinders an enemy's
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let ann = new character(fate_points=2)
      - let bo = new character(fate_points=0)
      - let rat = new npc()
      - add_aspect("Smoke")
      - invoke_for_another(ann, bo)
      - invoke_for_another(ann, rat)
      - refused: invoke_for_another(ann, bo)
        because: no free invoke
      - expect (against_difficulty(who, drive, overcome, 0) for who in [bo, rat, bo]) == [2, -2, 0]
