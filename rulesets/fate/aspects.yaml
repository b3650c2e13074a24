sheets:
  world:
    fields:
      scene: {type: stage or none, default: the_scene}
  place:
    text: A zone or an object, which can have aspects of its own.
    source: Zones
    fields:
      name: {type: text, default: A place}
  stage:
    name: scene
    extends: place
    text: The scene as a whole, which shows its aspects, the referee's fate points and a contest's score.
    source: Setting Up Scenes
    derived:
      score: ("${who} ${who.victories} of ${world.victories_needed}" for who in world.contestants)

roster:
  the_scene: {sheet: stage, name: The scene, source: Setting Up Scenes}

catalogs:
  aspects:
    text: Phrases that are true of someone or something. Each is named in play.
    source: Aspects and Fate Points
    held_by: sheet
    named_by: words
    state:
      words: {type: text, default: ""}
      free_invokes: {type: list of side, default: [], text: "The side that may use it, for each one."}
    defaults: {stack: separate}
    entries:
      high_concept: {name: high concept, text: Who the character is.}
      trouble: {name: trouble, text: What keeps making their life hard.}
      relationship: {name: relationship, text: Their tie to another player's character.}
      free_aspect: {name: free aspect, text: Anything else that matters about them.}
      situation: {name: situation aspect, text: True until the scene ends or someone changes it.}
      boost: {name: boost, text: "Good for one free invoke, and then gone.", source: Boosts}

  hidden_aspects:
    text: Aspects that the players have yet to discover.
    source: Create an Advantage
    secret: true
    held_by: sheet
    named_by: words
    state:
      words: {type: text, default: ""}
    defaults: {stack: separate}
    entries:
      hidden_aspect: {}

procedures:
  add_aspect:
    name: Add an aspect
    group: Aspects
    text: Puts an aspect on the scene, a place or someone. Unless it is lasting, it ends with the scene.
    source: Situation Aspects; Other Kinds of Aspects
    params:
      words: {type: text, name: Aspect, text: "What is the aspect?"}
      subject: {type: sheet, from: subjects(), default: this_scene(), name: Placed on, text: "What is it on?"}
      lasting: {type: bool, default: false}
      free_invoke_for: {type: side or none, default: none}
    steps:
      - let aspect = write_aspect(subject, words, lasting)
      - if: free_invoke_for != none
        then: give_invokes(aspect, free_invoke_for, 1)

  hide_aspect:
    name: Add a hidden aspect
    group: Aspects
    secret: true
    text: Only you know of it, until someone discovers it.
    source: Create an Advantage
    params:
      words: {type: text, name: Aspect, text: "What is the aspect?"}
      subject: {type: sheet, from: subjects(), default: this_scene(), name: Placed on, text: "What is it on?"}
    steps:
      - must_have_words(words)
      - grant hidden_aspects.hidden_aspect(words=words) to subject

  remove_aspect:
    name: Remove an aspect
    group: Aspects
    text: Ends a situation aspect or a boost that is no longer true.
    source: How Can I Add and Remove Aspects?
    steps:
      - let passing = aspects_on(subjects()) where it is aspects.situation or it is aspects.boost
      - require: len(passing) > 0
        else: There are no situation aspects or boosts in play.
      - ask: aspect
        text: Which aspect is no longer true?
        from: passing
        detail: On ${it.holder}
        default: passing[0]
      - revoke aspect

  must_have_words:
    source: Aspects
    params: {words: text}
    steps:
      - require: words != ""
        else: An aspect needs some words, such as On Fire.

  write_aspect:
    text: Gives the aspect of those words, which is new unless the subject has it already.
    source: Situation Aspects
    params:
      subject: sheet
      words: text
      lasting: {type: bool, default: false}
    gives: holding of aspects
    steps:
      - must_have_words(words)
      - let known = first(subject.aspects where it.name == words and it is not aspects.boost)
      - if: known != none
        then: return known
      - if: lasting
        then: return grant aspects.free_aspect(words=words) to subject
      - return grant aspects.situation(words=words) to subject for 1 scene

  give_invokes:
    source: Create an Advantage
    params: {aspect: holding of aspects, owners: side, how_many: int}
    steps:
      - aspect.free_invokes += (owners for each in 1..how_many)
      - say: ${aspect.name} has ${free_invokes_in_words(aspect, owners)} for the ${owners}.

  free_for:
    source: Invokes
    params: {aspect: holding of aspects, owners: side}
    value: len(aspect.free_invokes where it == owners)

  free_invokes_in_words:
    source: Invokes
    params: {aspect: holding of aspects, owners: side}
    gives: text
    value: ${free_for(aspect, owners)} free ${"invoke" if free_for(aspect, owners) == 1 else "invokes"}

  give_boost:
    text: The book lets a boost go unnamed, so it is named for how it came about.
    source: Boosts
    params: {who: actor, words: text}
    steps:
      - grant aspects.boost(words="${words} (boost)", free_invokes=[who.side]) to who for 1 scene

  this_scene:
    text: If the scene's sheet is removed, the world stands in until the next scene brings another.
    source: Setting Up Scenes
    gives: sheet
    steps:
      - let current = world.scene
      - if: current == none
        then: return world
      - return current

  subjects:
    text: Whatever can have an aspect.
    source: Aspects and Fate Points
    gives: list of sheet
    value: every(sheet) where it == this_scene() or it is place or it is actor

  surroundings:
    source: Situation Aspects
    gives: list of sheet
    value: subjects() where it is not actor

  aspects_on:
    source: Aspects and Fate Points
    params: {among: list of sheet}
    gives: list of holding of aspects
    value: (aspect for subject in among for aspect in subject.aspects)

examples:
  - name: situation aspects and boosts end with the scene, and lasting ones do not
    steps:
      - let barn = new place(name="Barn")
      - add_aspect("On Fire", barn, free_invoke_for=heroes)
      - add_aspect("On Fire", barn, free_invoke_for=heroes)
      - add_aspect("The War Drags On", lasting=true)
      - give_boost(new character(), "Opening")
      - expect (each.free_invokes for each in barn.aspects) == [[heroes, heroes]]
      - new_scene()
      - expect (each.name for each in aspects_on(subjects())) == ["The War Drags On"]
  - name: an aspect that is no longer true is removed
    steps:
      - refused: remove_aspect()
        because: no situation aspects
      - refused: add_aspect("")
        because: needs some words
      - add_aspect("Pitch Dark")
      - remove_aspect()
      - expect this_scene().aspects == []
  - name: play goes on without the scene's sheet
    steps:
      - world.scene = none
      - add_aspect("Pitch Dark")
      - expect len(world.aspects) == 1
      - new_scene()
      - expect world.aspects == [] and this_scene() is stage
