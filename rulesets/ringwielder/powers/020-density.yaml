catalogs:
  powers:
    entries:
      density:
        name: Density
        number: 20
        text: Makes a thing too dense to move or be harmed, and may sink it.
        source: Section 52, P20
        actions:
          make_dense:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 17
            params:
              target: {type: creature, text: "Whom?", from: foes_first(holder)}
            steps:
              - let caught = one_or_two(self, target) where gets_through(holder, it, it.fighting_on, self.form, self.entry)
              - for: each
                in: caught
                do:
                  - grant statuses.dense to each for 1 sequence
                  - say: ${each.name} is too dense to move.
                  - if: sinks(each.name)
                    then: lose_belongings(each)
              - return any_overcome(caught)
          make_object_dense:
            text: Gives whether the object is still there.
            tags: [explore]
            requires: must_be_able_to_use(self)
            steps:
              - say: The object is too dense to move or harm.
              - once_more(self)
              - return not sinks("The object")

  statuses:
    entries:
      dense:
        based_on: defeated
        text: It lasts the sequence.
        source: Section 52, P20
        origin: ruling
        triggers:
          - when: holder is target of blow
            priority: 20
            steps:
              - event.amount = 0

procedures:
  sinks:
    name: Sinking
    source: Section 52, P20
    params:
      thing: text
    gives: bool
    steps:
      - if: 1d20 < 19
        then: return false
      - say: ${thing} sinks through the floor.
      - return true

examples:
  - name: Density holds a creature safe and still, and on 19 or 20 its treasure sinks with it
    dice: [18, 19, 20]
    steps:
      - let power = grant powers.density to new character()
      - let troll = new monster(score=18, gold=50)
      - grant equipment.sword to troll
      - power.make_dense(troll)
      - expect not troll.can_move and hurt(none, troll, 9) == 0 and troll.gold == 50
      - end sequence
      - power.make_dense(troll)
      - expect troll.gold == 0 and len(troll.equipment) == 0
      - end sequence
      - expect not power.make_object_dense()
  - name: Density, doubled, takes a second object
    dice: [1]
    steps:
      - let hero = new character()
      - let power = grant powers.density to hero
      - grant powers.double_power to hero
      - expect power.make_object_dense() and uses_left(power) == 1
