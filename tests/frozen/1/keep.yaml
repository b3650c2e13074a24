format: 1
id: keep
title: The Frozen Keep
credit: Written for Rulewright's tests.

options:
  grim: {default: false, text: Blows do one more.}
clock:
  units: {round: 1, minute: 10 rounds, hour: 60 minutes}
  periods: [turn, fight]
  past: {keeps: 1 minute}
grid: {shape: square, diagonal: one, height: larger}
maps:
  yard:
    gives: open | wall
    rows: [".#.", "..."]
    heights: ["000", "002"]
    legend: {".": open, "#": wall}
types:
  stat: might | wits
  loot:
    fields: {gold: int, cursed: {type: bool, default: false}}

sheets:
  world:
    fields:
      alarm: {type: int, default: 0}
  being:
    fields:
      name: {type: text, default: Nobody}
      might: {type: int, min: 0, max: 20}
      wits: {type: number, default: 7/2}
      blow: {type: dice, default: 1d6 + 1}
      at: {type: cell, default: "cell(0, 0)"}
      purse: {type: list of loot, default: []}
      foe: {type: being or none, default: none}
    derived:
      standing: might > 0
    actions:
      strike:
        tags: [fight]
        params:
          target: {type: being, from: (x for x in every(being) if x != self)}
        steps: hurt(target, roll(blow))
  monster:
    extends: being
    fields:
      rage: {type: int, default: 0, secret: true}
    triggers:
      - when: damage
        if: event.target == self
        steps: rage += 1
roster:
  ann: {sheet: being, name: Ann, might: 12, gifts: [ward]}
  ogre: {sheet: monster, name: Ogre, might: 15, at: "cell(2, 0)"}

tables:
  mood:
    roll: 2d6
    source: p. 1
    origin: ruling
    rows: {2-5: sour, 6-8: wary, 9+: "glad, with ${1d4} gifts"}
  hoard:
    columns: {gold: int, chance: {type: range, roll: d100}}
    rows: {1: [5, 01-90], 2: [50, 91-00]}
events:
  damage:
    fields: {target: being, amount: int}

catalogs:
  gifts:
    held_by: being
    fields:
      price: {type: int, default: 1}
    checks:
      - {if: self.price > 0, else: Nothing is free.}
    entries:
      ward:
        actions:
          parry:
            when: damage
            if: event.target == holder
            uses: 1 per fight
            steps: event.amount -= 2
      boost:
        stack: separate
        state: {which: stat}
        modifies:
          - {field: might, add: 3, if: self.which == might, group: boosts}
      mending:
        requires: holder.standing
        triggers:
          - {every: 1 hour, steps: holder.might += 1}

procedures:
  hurt:
    group: Fights
    params: {target: being, amount: int}
    steps:
      - let hit = emit damage(target=target, amount=amount + (1 if options.grim else 0))
      - target.might -= max(0, hit.amount)
      - say: ${target.name} has ${target.might} left.
  take_turn:
    params: {who: being}
    steps:
      - {ask: move, from: "actions(who, fight)", by: who}
      - use(move)
      - end turn for who
  wager:
    gives: won | lost
    steps:
      - {ask: call, text: High or low?, from: [high, low], default: high}
      - return won if (1d6 >= 5) == (call == high) else lost

examples:
  - name: a parry takes two off the first blow of a fight
    dice: [4, 4]
    steps:
      - ogre.strike(ann)
      - ogre.strike(ann)
      - expect ann.might == 12 - 3 - 5
  - name: boosts of one group do not add up, and they end
    steps:
      - grant gifts.boost(which=might) to ann for 1 minute
      - grant gifts.boost(which=might) to ann until next turn ends
      - expect ann.might == 15 and base(ann.might) == 12
      - start turn
      - end turn
      - wait 10 rounds
      - expect ann.might == 12
  - name: tables, maps and the past
    dice: [6, 5, 3]
    steps:
      - expect mood() == "glad, with 3 gifts" and hoard(chance=100).gold == 50
      - expect len(path(maps.yard, cell(0, 0), cell(2, 0), cost=1 if maps.yard[there] == open else none) or []) == 2
      - wait 1 round
      - world.alarm = 5
      - wait 1 round
      - rewind 1 round
      - expect world.alarm == 0
      - refused: grant gifts.ward to ann
        because: already held
