procedures:
  new_scene:
    name: Start a new scene
    group: Scenes
    text: >-
      Ends the last scene, with its stress, situation aspects and boosts. You get a fate point for each player's
      character, and those that are owed to NPCs who appear.
    source: Recovering from Conflicts; Your Fate Points
    steps:
      - end_scene()
      - world.scene = world.scene or copy(roster.the_scene)
      - world.pool = len(every(character))
      - say: A new scene begins. The referee's fate points are ${world.pool}.
      - let creditors = every(npc) where it.owed > 0 and it.standing
      - if: len(creditors) > 0
        then:
          - ask: present
            text: These NPCs are owed fate points. Which of them are in this scene?
            from: creditors
            count: 0..len(creditors)
            default: creditors
          - for: who
            in: present
            do: collect_owed(who)

  end_scene:
    text: Everyone comes back into play, except NPCs who were taken out.
    source: Recovering from Conflicts
    steps:
      - for: conflict
        in: every(turn_order)
        do: end_fight(conflict)
      - world.contestants = []
      - end scene
      - for: who
        in: every(actor)
        do:
          - who.physical_stress = 0
          - who.mental_stress = 0
          - who.helpers = []
          - who.paid_for = []
          - who.next_roll = 0
          - who.cover = none
          - if: who is character or who.presence == conceded
            then: who.presence = in_play
          - if: who is character
            then: collect_owed(who)

  end_session:
    name: End the session
    group: Scenes
    text: Ends the scene too. Anyone with fewer fate points than their refresh goes back up to it.
    source: Refresh
    steps:
      - end_scene()
      - end session
      - say: The session is over.
      - for: who
        in: every(character) where it.fate_points < it.refresh
        do: change_fate_points(who, who.refresh - who.fate_points)

examples:
  - name: as in the book, four heroes and a villain who conceded with a consequence give the referee 6
    steps:
      - let party = (new character(physical_stress=2) for each in 1..4)
      - let alice = new npc(major=true)
      - start_conflict(party, [alice])
      - take_hit(alice, 7)
      - concede(alice)
      - new_scene()
      - expect world.pool == 6 and alice.standing and party[0].physical_stress == 0 and every(turn_order) == []
  - name: as in the book, 5 fate points are kept and 1 becomes 3
    steps:
      - let party = [new character(fate_points=5, full_refresh=2), new character(fate_points=1)]
      - end_session()
      - expect (who.fate_points for who in party) == [5, 3]
