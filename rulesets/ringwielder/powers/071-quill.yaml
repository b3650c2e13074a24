catalogs:
  powers:
    entries:
      quill:
        name: Quill
        number: 71
        doubles: false
        uses: 4 per sequence
        form: body
        damage: 1d10 + 6
        book_damage: true
        own_action: to_harm
        text: Two quills in each arm, which do 1d10 + 6 on a throw of AC.
        source: Section 52, P71
        actions:
          fire_quill:
            text: All four grow back between sequences.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: floor(holder.AC / 2)
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
              feet: {type: int, text: "How many feet away?", default: 10}
            steps:
              - within_limit(self, feet, 300, "feet")
              - if: accuracy_throw(holder)
                then: assail(self, [target], roll(self.damage or 0))
                else:
                  - say: The quill misses.

examples:
  - name: there are four Quills, which reach 300 feet on a throw of AC
    dice: [9, 4, 10, 10, 10]
    steps:
      - let quill = grant powers.quill to new character(AC=10)
      - let ogre = new monster(score=30)
      - refused: quill.fire_quill(ogre, 301)
        because: 300 feet
      - for: each
        in: 1..4
        do: quill.fire_quill(ogre)
      - expect ogre.wounds == 10 and uses_left(quill) == 0
