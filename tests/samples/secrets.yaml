format: 1
id: secrets
title: Secrets
text: Every way in which a secret could reach a player.
types:
  mood: [very angry, calm]
grid: {shape: hex}
maps:
  room:
    gives: open | wall
    rows: |
      ..#
      ...
    legend: {".": open, "#": wall}

sheets:
  creature:
    fields:
      name: {type: text, default: Somebody}
      at: {type: cell, default: "cell(0, 0)"}
      might: {type: int, default: 10, max: 100000}
      fear: {type: text, default: nothing, secret: owner}
      mood: {type: mood, default: calm}
    derived:
      twice: might * 2
      foes: every(monster)
      edge: might - sum(foe.might for foe in foes)
      omen: fate()
    actions:
      swing:
        uses: 2
        steps: return 1d6 + might
      wrestle:
        requires:
          - if: edge > -50000
            else: You are ${edge} short.
        params:
          foe: {type: creature, from: foes}
        steps:
          - let gap = foe.might - might
          - boast(gap)
          - boast(1)
          - say: ${name} grabs ${foe.name}, whose might is ${foe.might}.
          - say: Only the referee hears ${foe.might}.
            secret: true
          - say: ${name} trembles.
            secret: owner
          - ask: grip
            text: Hold on against ${gap}?
            type: int
            default: gap
            by: self
          - require: grip > 0
            else: ${name} needs more than ${gap}.
          - say: ${name} holds with ${grip}, for ${steps_down(3)} breaths.
          - ask: ruling
            text: Is ${foe.might} enough?
            default: true
          - return gap + hidden_roll()
      fumble:
        steps: return [1, 2][foes[0].might]
      scheme:
        by: referee
        steps: self.might += 1
  monster:
    extends: creature
    fields:
      might: {type: int, default: 1d90000, secret: true}
  lurker:
    extends: creature
    secret: true

catalogs:
  marks:
    held_by: creature
    entries:
      blessing:
        modifies: [{field: at, set: "cell(1, 1)"}]
      doom:
        secret: true
        state: {weight: int}
        modifies: [{field: at, set: "cell(self.weight, 0)"}]
        triggers:
          - when: using
            steps:
              - say: Doom stirs.

procedures:
  boast:
    params: {amount: int}
    steps:
      - say: The crowd shouts ${amount}.
  steps_down:
    params: {count: int}
    gives: int
    steps: return 0 if count == 0 else 1 + steps_down(count - 1)
  fate:
    secret: true
    steps: return 4242
  hidden_roll:
    secret: true
    params:
      bonus: {type: int, default: 1d80000}
    steps: return 1d70000 + bonus
  summon:
    steps:
      - let might = 1d60000
      - say: Something comes.
      - return new monster(name="Imp", might=might)
  cheer:
    by: players
    params: {who: creature, whom: {type: creature or none, default: none}}
    steps:
      - say: ${who.name} cheers, with a might of ${who.might}.
      - return 1d4
