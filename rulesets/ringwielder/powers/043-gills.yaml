catalogs:
  powers:
    entries:
      gills:
        name: Gills
        number: 43
        doubles: false
        uses: unlimited
        text: Breathes water as well as air.
        source: Section 52, P43
        actions:
          swim_away:
            origin: ruling
            tags: [fight]
            uses: once per fight
            requires:
              - must_be_able_to_use(self)
              - must_be_able_to_stir(holder)
              - must_be_free_to_leave(holder)
            worth: getaway_worth(holder)
            steps:
              - return escape_if(holder, "Is there deep water, where the foes cannot follow?", "dives out of reach", false)
        triggers:
          - when: holder is target of blow
            if: event.form == water
            priority: 20
            steps:
              - if: universe_allows("Is the harm to ${holder.name} from drowning?", event.source == none)
                then: event.amount = 0

examples:
  - name: Gills save from drowning but not from a jet of water, and offer a way out
    answers: [true, false, true]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - grant powers.gills to hero
      - expect hurt(none, hero, 5, water) == 0 and hurt(ogre, hero, 5, water) == 5
      - start_fight([hero], [ogre])
      - expect powers.gills.swim_away(hero) and not hero.fighting
