catalogs:
  powers:
    entries:
      web:
        name: Web
        number: 93
        doubles: false
        form: body
        lasts: 1 hour
        text: Glue, as a stream, a lump or a web. At advanced levels it holds (1d10 + 2) x 100 pounds, for an hour.
        source: Section 52, P93
        actions:
          glue:
            text: Gives whether it holds.
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              pounds: {type: int, text: "How many pounds must it hold?", default: 300}
              square_feet: {type: int, text: "Over how many square feet?", default: 1}
            steps:
              - within_limit(self, square_feet, 400, "square feet")
              - let holds = glue_holds(holder, pounds)
              - if: holds
                then: sustain(self, self.lasts)
              - return holds
          shoot_web:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: holder.AC - 1
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
              feet: {type: int, text: "How many feet away?", default: 10}
            steps:
              - within_limit(self, feet, 300, "feet")
              - if: accuracy_throw(holder)
                then: return entangle(self, target)
              - say: The web misses.
              - return false
          spray_web:
            text: A web needs no throw of AC, and catches all who are under it.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 19 if len(holder.foes) > 1 else 0
            params:
              targets:
                type: list of creature
                text: Who is within 20 feet by 20?
                default: holder.foes
            steps:
              - let caught = unique(targets) where entangle(self, it)
              - return any_overcome(caught)

  statuses:
    entries:
      webbed:
        based_on: defeated
        source: Section 52, P93

procedures:
  glue_holds:
    name: Strength of the glue
    source: Section 52, P93
    origin: ruling
    params:
      user: creature
      pounds: int
    value: not user.advanced or pounds <= (1d10 + 2) * 100

  entangle:
    text: Gives whether the target is held.
    source: Section 52, P93
    params:
      power: holding of powers
      target: creature
    gives: bool
    steps:
      - if: not glue_holds(power.holder, target.weight) or not gets_through(power.holder, target, ST, power.form, power.entry)
        then:
          - say: The web does not hold ${target.name}.
          - return false
      - grant statuses.webbed to target for power.lasts
      - say: ${target.name} ${"is stuck fast" if target.has(statuses.webbed) else "slips free"}.
      - return true

examples:
  - name: Web holds a foe for an hour on a throw of AC, and from level 4 as little as 300 pounds
    dice: [9, 1, 1, 1]
    steps:
      - let web = grant powers.web to new character(level=4, AC=10)
      - let ogre = new monster(score=30, weight=300)
      - expect web.shoot_web(ogre, 300) and ogre.statuses.webbed.time_left == 1 hour and not ogre.standing
      - refund web
      - refused: web.glue(10, 401)
      - expect not web.glue(301)
      - refund web
      - expect web.glue(300, 400)
  - name: a stream of Web misses on a throw that is not under AC
    dice: [10]
    steps:
      - let web = grant powers.web to new character(AC=10)
      - expect not web.shoot_web(new monster(score=5))
  - name: a sprayed Web holds several foes, if they are light enough
    dice: [1, 1, 1]
    steps:
      - let web = grant powers.web to new character(level=4)
      - let pack = (new monster(score=30, weight=pounds) for pounds in [300, 300, 301])
      - expect web.spray_web() and (each.standing for each in pack) == [false, false, true]
