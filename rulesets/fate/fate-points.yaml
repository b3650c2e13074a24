sheets:
  world:
    fields:
      pool: {name: The referee's fate points, type: int, default: 0, min: 0, source: Your Fate Points}
  actor:
    fields:
      owed:
        name: Fate points owed
        type: int
        default: 0
        min: 0
        text: For conceding and for hostile invokes. They cannot be spent in the scene that earned them.
        source: Hostile Invocations; Conceding

procedures:
  fate_points_of:
    text: NPCs share the referee's pool.
    source: Your Fate Points
    params: {who: actor}
    value: who.fate_points if who is character else world.pool

  change_fate_points:
    source: Earning Fate Points
    params: {who: actor, change: int}
    steps:
      - require: fate_points_of(who) + change >= 0
        else: ${who} has too few fate points.
      - if: who is character
        then: who.fate_points += change
        else: world.pool += change
      - say: ${who} ${"gains" if change > 0 else "spends"} ${abs(change)}
          fate ${"point" if abs(change) == 1 else "points"}, and has ${fate_points_of(who)}.

  collect_owed:
    source: Ending a Conflict; Your Fate Points
    params: {who: actor}
    steps:
      - if: who.owed > 0
        then: change_fate_points(who, who.owed)
      - who.owed = 0

  compellable:
    source: Compels; Boosts
    params: {target: actor}
    value: aspects_on([target] + surroundings()) where it is not aspects.boost

  must_allow_compel:
    source: Compels
    params: {target: actor, proposer: character or none}
    steps:
      - require: len(compellable(target)) > 0
        else: Neither ${target} nor the scene has an aspect to compel.
      - require: proposer == none or proposer == target or proposer.fate_points > 0
        else: It takes a fate point to compel someone else.

  compel:
    group: Aspects
    text: Offers a fate point for a complication that comes of an aspect. Refusing costs one.
      Gives whether it is accepted.
    source: Compels
    params:
      target: {type: actor, text: "Whose life gets harder?"}
      proposer: {type: character or none, default: none, text: "Which player's character pays for it, if any?"}
    gives: bool
    steps:
      - must_allow_compel(target, proposer)
      - let candidates = compellable(target)
      - if: proposer != none and proposer != target
        then: change_fate_points(proposer, -1)
      - ask: aspect
        text: Which aspect makes trouble for ${target}?
        from: candidates
        default: first(candidates where it is aspects.trouble) or candidates[0]
      - say: ${target} is compelled by ${aspect.name}.
      - if: fate_points_of(target) > 0
        then:
          - ask: accepts
            text: Does ${target} accept the complication from ${aspect.name}? Yes earns a fate point, and no costs one.
            by: target
            default: true
          - if: not accepts
            then:
              - change_fate_points(target, -1)
              - return false
      - change_fate_points(target, 1)
      - return true

  propose_compel:
    name: Propose a compel
    group: Aspects
    by: players
    text: Costs a fate point, unless you compel yourself. The referee takes it from there.
    source: Compels
    params:
      who: character
      target: {type: actor, text: "Whose life gets harder?"}
    steps:
      - must_allow_compel(target, who)
      - ask: fits
        text: ${who} proposes a compel on ${target}. Does the table agree that it fits?
        default: true
      - if: fits
        then: compel(target, who)
        else:
          - say: The compel is withdrawn, and costs nothing.

  declare_detail:
    name: Declare a story detail
    group: Aspects
    by: players
    text: A fate point makes something true that an aspect only makes possible.
    source: Invoking to Declare Story Details
    params:
      who: actor
      detail: {type: text, text: "What turns out to be true?"}
    steps:
      - change_fate_points(who, -1)
      - say: "${who} declares: ${detail}"

examples:
  - name: a compel earns a point, refusing costs one, and with none it cannot be refused
    answers: [Owes the Harbor Gang, true, Owes the Harbor Gang, false, Owes the Harbor Gang]
    steps:
      - expect compel(imogen) and imogen.fate_points == 4
      - imogen.fate_points = 1
      - expect not compel(imogen) and imogen.fate_points == 0
      - expect compel(imogen) and imogen.fate_points == 1
      - refused: compel(new npc())
        because: aspect to compel
  - name: a player pays to compel another, but not themselves, nor when it is withdrawn
    answers: [false, true, Hired Muscle, true, Owes the Harbor Gang, true]
    steps:
      - propose_compel(imogen, thug)
      - expect imogen.fate_points == 3
      - propose_compel(imogen, thug)
      - expect imogen.fate_points == 2 and world.pool == 1
      - propose_compel(imogen, imogen)
      - expect imogen.fate_points == 3
  - name: a story detail costs a point
    steps:
      - let ann = new character(fate_points=1)
      - declare_detail(ann, "I know the barman.")
      - refused: declare_detail(ann, "He owes me.")
        because: too few fate points
