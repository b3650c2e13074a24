types:
  action_rating:
    source: Actions & Attributes
    members: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
  attribute: insight | prowess | resolve
  vice_kind: faith | gambling | luxury | obligation | pleasure | stupor | weird

tables:
  actions_under:
    name: Actions by attribute
    source: Attribute Ratings
    gives: list of action_rating
    rows:
      insight: [hunt, study, survey, tinker]
      prowess: [finesse, prowl, skirmish, wreck]
      resolve: [attune, command, consort, sway]

sheets:
  character:
    source: Characters
    fields:
      name: {type: text, default: A scoundrel}
      alias: {type: text, default: ""}
      look: {type: text, default: ""}
      heritage: {type: text, default: ""}
      background: {type: text, default: ""}
      friend: {type: text, default: ""}
      rival: {type: text, default: ""}
      vice: {type: vice_kind, default: pleasure}
      purveyor: {type: text, default: ""}
      career: {type: active | retired | dead, default: active}
      hunt: &rating {type: int, default: 0, min: 0, max: 4}
      study: *rating
      survey: *rating
      tinker: *rating
      finesse: *rating
      prowl: *rating
      skirmish: *rating
      wreck: *rating
      attune: *rating
      command: *rating
      consort: *rating
      sway: *rating
    derived:
      insight: len([hunt, study, survey, tinker] where it > 0)
      prowess: len([finesse, prowl, skirmish, wreck] where it > 0)
      resolve: len([attune, command, consort, sway] where it > 0)
      present: {value: career == active and len(self.absences) == 0, shown: false}

catalogs:
  absences:
    text: Why a scoundrel cannot act for now.
    held_by: character
    defaults:
      stack: refresh
      actions:
        come_back:
          by: referee
          source: Trauma; Incarceration; Overindulgence
          steps: revoke self
    entries:
      taken_out: {name: Taken out, source: Trauma}
      in_prison: {name: In prison, source: Incarceration}
      lost_in_vice:
        name: Lost in vice
        text: Gone for some weeks, and healed of all harm on coming back.
        source: Overindulgence
        triggers:
          - when: lost
            steps: revoke holder.harms

procedures:
  scoundrels:
    text: The characters who are still in the crew.
    source: The Characters
    value: every(character) where it.career == active

  teammates:
    source: Teamwork
    params: {who: character}
    value: every(character) where it.present and it != who

  must_be_present:
    source: Trauma
    params: {who: character}
    steps:
      - require: who.career == active
        else: ${who.name} is ${who.career}.
      - require: who.present
        else: ${who.name} is out of the action for now.

  create_character:
    name: Create a character
    group: Getting started
    by: players
    text: The playbook gives three action dots, and you place four more.
    source: Character creation
    params:
      name: text
      playbook:
        type: playbooks
        text: If you leave it, you get the first.
        from: catalogs.playbooks
        detail: ${it.text}
        default: catalogs.playbooks[0]
      heritage: {type: text, default: "", text: "Where is the family from?"}
      background: {type: text, default: "", text: "What came before the crew?"}
      vice: {type: vice_kind, default: pleasure}
      purveyor: {type: text, default: "", text: "Who supplies the vice?"}
      alias: {type: text, default: ""}
      look: {type: text, default: ""}
    gives: character
    steps:
      - require: name != ""
        else: A character needs a name.
      - let who = new character(name=name, heritage=heritage, background=background, vice=vice, purveyor=purveyor,
          alias=alias, look=look)
      - grant playbook to who
      - who[playbook.secondary] = 1
      - who[playbook.primary] = 2
      - for: reason
        in: '["for their heritage", "for their background", "by choice", "last of all"]'
        do: add_dot(who, among=action_rating, most=2, reason=reason)
      - learn_ability(who)
      - if: len(playbook.contacts) >= 2
        then:
          - ask: friend
            text: Who is close to ${name}?
            from: playbook.contacts
            by: who
            default: ${playbook.contacts[0]}
          - let others = playbook.contacts - [friend]
          - {ask: rival, text: "Who is ${name}'s rival?", from: others, by: who, default: "${others[0]}"}
          - who.friend = friend
          - who.rival = rival
      - say: ${name} has Insight ${who.insight}, Prowess ${who.prowess} and Resolve ${who.resolve}.
      - return who

  add_dot:
    source: Assign four action dots; PC Advancement
    params: {who: character, among: list of action_rating, most: int, reason: text}
    steps:
      - let open = among where who[it] < most
      - if: len(open) == 0
        then:
          - say: ${who.name} can raise none of those actions past ${most}.
          - return
      - ask: raised
        text: Which action does ${who.name} raise ${reason}?
        from: open
        detail: now ${who[it]}
        by: who
        default: open[0]
      - who[raised] += 1
      - say: ${who.name} has ${raised} ${who[raised]}.

examples:
  - name: the book's ratings give Insight 1, Prowess 2 and Resolve 3
    steps:
      - let who = new character(hunt=1, prowl=1, skirmish=2, attune=2, command=1, sway=1)
      - expect [who.insight, who.prowess, who.resolve] == [1, 2, 3]
  - name: a new character has seven dots, an ability, a friend and a rival
    answers: [wreck, wreck, hunt, command, Mule, a sentinel, a pugilist]
    steps:
      - let who = create_character("Ann", soldier)
      - expect [who.skirmish, who.command, who.wreck, who.hunt] == [2, 2, 2, 1]
      - expect who.has(abilities.mule) and who.friend == "a sentinel" and who.rival == "a pugilist"
      - add_dot(who, among=[skirmish, wreck], most=2, reason="")
      - expect sum(who[each] for each in action_rating) == 7
      - refused: create_character("")
        because: needs a name
