types:
  side: heroes | opposition
  presence: in_play | conceded | taken_out

sheets:
  actor:
    text: What players' characters and NPCs have in common.
    source: Create Your Characters
    fields:
      name: {type: text, default: Someone}
      side: {type: side, default: opposition, text: Those on one side share their free invokes and boosts.}
      presence: {type: presence, default: in_play}
    derived:
      standing: {value: presence == in_play, shown: false}
  character:
    extends: actor
    text: A player's character.
    source: Create Your Characters
    fields:
      side: {type: side, default: heroes}
      fate_points: {type: int, default: 3, min: 0}
      full_refresh: {name: Refresh before stunts, type: int, default: 3, min: 1, source: Refresh}
      skill_points: {name: Saved skill points, type: int, default: 0, min: 0, source: Improving Skill Ratings}
    derived:
      refresh: {value: "max(1, full_refresh - max(0, len(self.stunts) - 3))", source: Stunts}

procedures:
  create_character:
    group: Characters
    by: players
    text: Five aspects, a pyramid of ten skills, and stunts. Aspects and stunts can wait until you are playing.
    source: Create Your Characters
    params:
      name: {type: text, default: A new hero}
    gives: character
    steps:
      - let who = new character(name=name)
      - for: kind
        in: unwritten(who)
        do: ask_for_aspect(who, kind)
      - for: rating
        in: [4, 3, 2, 1]
        do:
          - let unrated = listed_skills() where who[it] == 0
          - ask: chosen
            text: What is ${who} ${rated(rating)} at? Choose ${5 - rating}.
            from: unrated
            count: 5 - rating
            by: who
            default: unrated[:5 - rating]
          - for: each
            in: chosen
            do: who[each] = rating
      - while: can_afford_stunt(who)
        do:
          - if: not choose_stunt(who)
            then: break
      - who.fate_points = who.refresh
      - say: ${who} is ready, with a refresh of ${who.refresh}.
      - return who

  unwritten:
    text: Which of a character's five aspects are still blank.
    source: Aspects
    params: {who: character}
    gives: list of aspects
    steps:
      - let five = [aspects.high_concept, aspects.trouble, aspects.relationship, aspects.free_aspect,
          aspects.free_aspect]
      - return five - (each.entry for each in who.aspects)

  ask_for_aspect:
    source: Aspects
    params: {who: character, kind: aspects}
    steps:
      - ask: words
        text: What is ${who}'s ${kind.name}? Leave it blank to decide later.
        type: text
        by: who
        default: ""
      - if: words != ""
        then: grant kind(words=words) to who

  fill_in_character:
    name: Fill in aspects and stunts
    group: Characters
    by: players
    text: Writes the aspects and the free stunts that were left for later.
    source: Stunts; Character Creation As You Play
    params: {who: character}
    steps:
      - require: len(unwritten(who)) > 0 or len(who.stunts) < 3
        else: ${who} has all five aspects and three stunts. Changes wait for a milestone.
      - for: kind
        in: unwritten(who)
        do: ask_for_aspect(who, kind)
      - while: len(who.stunts) < 3
        do:
          - if: not choose_stunt(who)
            then: break

  must_be_in_play:
    source: Getting Taken Out
    params: {who: actor}
    steps:
      - require: who.standing
        else: ${who} is out of this scene.

  others:
    text: Everyone else who is in play.
    source: Setting Up Scenes
    params: {who: actor}
    value: every(actor) where it != who and it.standing

  allies:
    source: Teamwork
    params: {who: actor}
    value: others(who) where it.side == who.side and not it.is_obstacle

  other_side:
    source: Conflicts
    params: {who: actor}
    gives: side
    value: opposition if who.side == heroes else heroes

examples:
  - name: a character has a pyramid of skills, and pays refresh for a fourth and fifth stunt
    answers: [Last of the Lamplighters, Owes Everyone, Raised by Odile, Never Lost, Light Sleeper,
              will, "fight, lore", "notice, shoot, drive", "crafts, empathy, rapport, physique",
              Dead Eye, Backstab, Tough as Boots, Rousing Speaker, Well Prepared]
    steps:
      - let ann = create_character("Ann")
      - expect [ann.will, ann.lore, ann.drive, ann.rapport, ann.stealth] == [4, 3, 2, 1, 0]
      - expect len(ann.aspects) == 5 and ann.aspects.trouble.name == "Owes Everyone"
      - expect ann.refresh == 1 and ann.fate_points == 1
      - refused: fill_in_character(ann)
        because: wait for a milestone
  - name: aspects and stunts can wait
    steps:
      - let ann = create_character("Ann")
      - fill_in_character(ann)
      - expect len(unwritten(ann)) == 5 and len(ann.stunts) == 0 and ann.refresh == 3
  - name: the first three stunts are free, however late they come
    answers: [Smuggler, Wanted, Sister of Bo, Lucky, Loud, Dead Eye, Backstab, Well Prepared]
    steps:
      - let ann = new character()
      - fill_in_character(ann)
      - expect unwritten(ann) == [] and len(ann.stunts) == 3 and ann.refresh == 3
