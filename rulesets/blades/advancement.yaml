types:
  xp_track: insight | prowess | resolve | playbook

sheets:
  character:
    fields:
      xp: {name: XP, type: mapping of xp_track to int, default: {insight: 0, prowess: 0, resolve: 0, playbook: 0}}
  crew:
    fields:
      xp: {name: XP, type: int, default: 0, min: 0, max: 8}
      upgrade_boxes: {type: int, default: 0, min: 0, text: "Earned, and not yet spent."}
    actions:
      spend_upgrade_boxes:
        source: Crew Advancement
        requires:
          - if: upgrade_boxes > 0
            else: The crew has no upgrade boxes to spend.
        steps: buy_upgrades(self)

procedures:
  track_length:
    text: The book's example fills an attribute's track with 6. The SRD has no figure for the others.
    source: PC Advancement
    origin: ruling
    params: {track: xp_track}
    value: 8 if track == playbook else 6

  mark_xp:
    text: A full track is cleared for an advance. What does not fit carries over, which is a ruling.
    source: PC Advancement
    params: {who: character, track: xp_track, amount: int}
    steps:
      - who.xp[track] += amount
      - say: ${who.name} marks ${amount} ${track} xp.
      - if: who.xp[track] >= track_length(track)
        then:
          - who.xp[track] -= track_length(track)
          - let trait = first(attribute where it == track)
          - if: trait == none
            then: learn_ability(who)
            else: add_dot(who, among=actions_under(trait), reason="with the advance",
                most=4 if any(crew_upgrades() where it is upgrades.mastery) else 3)

  learn_ability:
    source: Choose a special ability; PC Advancement
    params: {who: character}
    steps:
      - let open = catalogs.abilities where can_grant(it, who)
      - let own = (each for each in open if any(who.playbooks where it.entry == each.playbook))
      - let offered = own + (open where it.playbook == none)
      - if: len(offered) > 0
        then:
          - {ask: ability, text: "Which special ability does ${who.name} take?", from: offered, detail: "${it.text}", by: who, default: "offered[0]"}
          - grant ability to who

  learn_crew_ability:
    source: Choose a special ability; Crew Advancement
    params: {ours: crew}
    steps:
      - let open = catalogs.crew_abilities where can_grant(it, ours)
      - let own = (each for each in open if any(ours.crew_types where it.entry == each.crew_type))
      - let offered = own + (open where it.crew_type == none)
      - if: len(offered) > 0
        then:
          - {ask: ability, text: "Which special ability does the crew take?", from: offered, detail: "${it.text}", by: ours, default: "offered[0]"}
          - grant ability to ours

  buy_upgrades:
    text: Boxes can be kept towards an upgrade that takes several.
    source: Assign crew upgrades; Crew Advancement
    params: {ours: crew}
    steps:
      - for: each
        in: 1..min(ours.upgrade_boxes, 8)
        do:
          - let offered = catalogs.upgrades where it.boxes in 1..ours.upgrade_boxes and can_grant(it, ours)
          - if: len(offered) == 0
            then: break
          - ask: upgrade
            text: "Which upgrade does the crew take? Boxes left: ${ours.upgrade_boxes}."
            from: offered + [none]
            by: ours
            default: offered[0]
          - if: upgrade == none
            then: break
          - ours.upgrade_boxes -= upgrade.boxes
          - grant upgrade to ours

  mark_crew_xp:
    text: The SRD does not say how long the track is, so 8 is a ruling.
    source: Crew Advancement; Profits
    params: {ours: crew, amount: int}
    steps:
      - let total = ours.xp + amount
      - ours.xp = total % 8
      - say: The crew marks ${amount} xp.
      - for: advance
        in: 1..floor(total / 8)
        do:
          - {ask: prize, text: "What does the crew's advance bring?", from: [a_special_ability, two_upgrade_boxes], by: ours, default: a_special_ability}
          - if: prize == a_special_ability
            then: learn_crew_ability(ours)
            else:
              - ours.upgrade_boxes += 2
              - buy_upgrades(ours)
          - say: Each scoundrel adds ${ours.tier_now + 2} to their stash.
          - for: who
            in: scoundrels()
            do: who.stash += ours.tier_now + 2

  xp_for:
    source: Advancement
    params: {earner: sheet, deed: text}
    gives: int
    steps:
      - ask: earned
        text: How much xp does ${earner} earn for ${deed}?
        from: 0..2
        detail: ${["not at all", "it happened", "it happened a lot"][it]}
        by: earner
        default: 0
      - return earned

  end_session:
    name: End the session
    group: The crew
    text: Goes through everyone's xp triggers, and then the crew's.
    source: Advancement
    steps:
      - for: who
        in: scoundrels()
        do:
          - let deeds = (each.xp_trigger for each in who.playbooks) + (each.xp_trigger for each in who.abilities)
          - deeds += ["showing beliefs, drives, heritage or background", "struggling with vice or trauma"]
          - for: deed
            in: deeds where it != ""
            do:
              - for: point
                in: 1..xp_for(who, deed)
                do:
                  - {ask: track, text: "Where does ${who.name} mark 1 xp?", from: xp_track, by: who, default: playbook}
                  - mark_xp(who, track, 1)
      - let ours = crew_in_play()
      - if: ours != none
        then:
          - let deeds = (each.xp_trigger for each in ours.crew_types)
          - deeds += ["taking on its betters", "building its reputation", "showing its goals, conflicts or nature"]
          - deeds += ["helping with someone's payback"] if any(scoundrels() where it.has(abilities.vengeful)) else []
          - mark_crew_xp(ours, sum(xp_for(ours, deed) for deed in deeds))
      - end session

examples:
  - name: Nadja's 4 xp join her 2, and raise Hunt
    answers: [2, insight, insight, 2, insight, insight, hunt, 0]
    steps:
      - let nadja = new character(hunt=2)
      - grant playbooks.soldier to nadja
      - mark_xp(nadja, insight, 2)
      - end_session()
      - expect nadja.hunt == 3 and nadja.xp[insight] == 0
  - name: a fourth dot needs Mastery, and a playbook advance is an ability
    steps:
      - let ann = new character(hunt=3)
      - grant playbooks.soldier to ann
      - mark_xp(ann, insight, 6)
      - expect ann.hunt == 3 and ann.study == 1
      - grant upgrades.mastery to new crew()
      - mark_xp(ann, insight, 6)
      - mark_xp(ann, playbook, 8)
      - expect ann.hunt == 4 and ann.has(abilities.battleborn)
  - name: a crew's advance gives two boxes, and Tier + 2 stash to each
    answers: [0, 0,  2, 1, 0, two upgrade boxes, none,  Composed,  a special ability]
    steps:
      - let ours = new crew(tier=1, xp=6, upgrade_boxes=1)
      - let ann = new character()
      - end_session()
      - expect ours.xp == 1 and ours.upgrade_boxes == 3 and ann.stash == 3
      - ours.spend_upgrade_boxes()
      - expect ann.stress_limit == 10 and ours.upgrade_boxes == 0
      - mark_crew_xp(ours, 7)
      - expect len(ours.crew_abilities) == 1
