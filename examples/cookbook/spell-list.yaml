format: 1
id: spell-list
title: A spell list

sheets:
  mage:
    fields:
      health: {type: int, default: 10}
      mana: {type: int, default: 3}

catalogs:
  spells:
    held_by: mage
    fields:
      cost: int
      damage: {type: dice or none, default: none}
      healing: {type: dice or none, default: none}
    defaults:
      actions:
        hurl:
          only_if: self.damage != none
          requires: must_afford(holder, self.cost)
          params: {target: mage}
          steps:
            - holder.mana -= self.cost
            - target.health -= roll(self.damage)
        mend:
          only_if: self.healing != none
          requires: must_afford(holder, self.cost)
          steps:
            - holder.mana -= self.cost
            - holder.health += roll(self.healing)
    entries:
      spark: {cost: 1, damage: 1d4}
      salve: {cost: 2, healing: 1d6}

procedures:
  must_afford:
    params: {caster: mage, cost: int}
    steps:
      - require: caster.mana >= cost
        else: That takes ${cost} mana.

roster:
  ione: {sheet: mage, spells: [spark, salve]}

examples:
  - name: each spell does what its columns say, until the mana is gone
    dice: [3, 5]
    steps:
      - let rival = new mage()
      - spells.spark.hurl(ione, rival)
      - spells.salve.mend(ione)
      - expect rival.health == 7 and ione.health == 15
      - refused: spells.spark.hurl(ione, rival)
        because: takes 1 mana
