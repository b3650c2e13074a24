format: 1
id: derived-holdings
sheets:
  hero:
    fields: {grit: {type: int, default: 2}}
catalogs:
  vows:
    held_by: hero
    fields: {step: {type: int, default: 4}}
    state: {ticks: {type: int, default: 0}}
    derived:
      progress: floor(self.ticks / self.step)
    entries:
      quest:
        derived: {score: self.progress + holder.grit}
      saga: {based_on: quest, step: 2}
  charms:
    held_by: hero
    fields: {display: text, derived: bool}
    entries:
      oath_ring:
        display: gold
        derived: true
        modifies: [{field: progress, holdings: vows, add: 1}]
examples:
  - name: they follow the state, the entry and the holder
    steps:
      - let ada = new hero()
      - let quest = grant vows.quest(ticks=9) to ada
      - let saga = grant vows.saga(ticks=9) to ada
      - expect quest.progress == 2 and quest.score == 4 and saga.score == 6
      - quest.ticks += 3
      - ada.grit = 0
      - expect quest.score == 3
      - grant charms.oath_ring to ada
      - expect quest.score == 4
  - name: fields may have the names of the keys
    steps:
      - expect charms.oath_ring.display == "gold" and charms.oath_ring.derived
