format: 1
id: mappings

types:
  faction: bluecoats | crows | red_sashes
  mood: calm | angry
  tree:
    fields:
      marks: {type: mapping of text to int, default: []}
      branches: {type: list of tree, default: []}
  purse:
    fields:
      gold: {type: int, default: 5}
      gems: {type: list of int, default: [1, 2]}
      spare: {type: purse or none, default: none}
  # The new words are still free as names.
  mapping:
    fields: {keys: int, values: int, to: int}

sheets:
  crew:
    fields:
      name: {type: text, default: Ravens}
      standing: {type: mapping of faction to int, default: {bluecoats: -1, red sashes: 2}}
      debts: {type: mapping of faction to int, default: [crows to 3, bluecoats to 1 + 1]}
      notes: {type: mapping of text to text, default: {Old Tom: "owes ${name}"}}
      grudges: {type: mapping of crew to int, default: {}}
      lair: {type: mapping of text to bool or none, default: none}
      purse: {type: purse, default: purse()}
      vaults: {type: mapping of faction to list of purse, default: {crows: [{gold: 1}, {gold: 2}]}}
    triggers:
      - when: holder is thief of job
        steps: event.heat[bluecoats] += 2
    derived:
      worst: min(standing.values)
      prices: "[calm to 1, angry to 3]"

events:
  job:
    fields: {thief: crew, heat: mapping of faction to int}

catalogs:
  gear:
    held_by: crew
    fields:
      resists: {type: mapping of mood to int, default: {}}
    defaults:
      actions:
        soothe: {only_if: "self.resists[angry] > 0 and angry in self.resists", steps: return true}
    entries:
      rope: {}
      pipe: {resists: {angry: 2}}
      pouch:
        state: {kept: {type: mapping of text to int, default: {}}}
        modifies: [{field: purse, set: {gold: 50, spare: {gold: 7}}}]

procedures:
  total:
    params: {m: mapping of faction to int}
    steps: return sum(m.values)
  offend:
    params: {c: crew}
    steps:
      - c.standing[bluecoats] -= 10
      - return 1

examples:
  - name: written in YAML
    steps:
      - let c = new crew()
      - expect c.standing.keys == [bluecoats, red_sashes] and c.standing.values == [-1, 2] and c.worst == -1
      - expect c.debts == [crows to 3, bluecoats to 2] and c.notes["Old Tom"] == "owes Ravens"
      - expect len(c.grudges) == 0 and c.grudges == [] and c.lair == none and c.prices[angry] == 3
  - name: written in an expression
    steps:
      - expect total([crows to 2, bluecoats to -5]) == -3 and total([]) == 0
      - expect total(f to 4 for f in faction if f != crows) == 8
      - expect (n % 2 to n for n in 1..5).keys == [1, 0] and (n % 2 to n for n in 1..5).values == [5, 4]
  - name: a key that is thrown twice has its last value
    dice: [3, 3]
    steps: expect [1d6 to 1, 1d6 to 2] == [3 to 2]
  - name: a missing key gives what is empty
    steps:
      - expect [1 to 5][2] == 0 and not [1 to true][2] and [1 to "a"][2] == "" and [1 to [5]][2] == []
      - expect [1 to [2 to 3]][2][2] == 0 and [1 to calm, 2 to none][3] == none and [1 to 1/2][2] == 0
      - expect [1 to calm][1] == calm and [crows to 1][bluecoats] == 0
  - name: every kind of key
    steps:
      - let a = new crew()
      - let b = new crew()
      - let h = grant gear.rope to a
      - expect [a to 1, b to 2][b] == 2 and [h to 3][h] == 3 and [gear.rope to 4][h] == 4 and [gear.rope to 4][pipe] == 0
      - expect [true to 1, false to 2][1 > 2] == 2
  - name: going through the keys
    steps:
      - let m = [crows to 2, bluecoats to -1]
      - expect crows in m and red_sashes not in m and len(m) == 2
      - expect (m[k] * 2 for k in m) == [4, -2] and min(k for k in m by m[k]) == bluecoats
      - let said = ""
      - for: k
        in: m
        do: said += k
      - expect said == "crowsbluecoats"
  - name: joining and taking away leave the original
    steps:
      - let m = [crows to 2, bluecoats to -1]
      - let more = m + [red_sashes to 1, crows to 5]
      - expect more.keys == [crows, bluecoats, red_sashes] and more.values == [5, -1, 1]
      - more -= [crows]
      - more += [crows to 0]
      - expect more.keys == [bluecoats, red_sashes, crows] and m - [crows, red_sashes] == [bluecoats to -1]
      - expect m + [] == m and m - [] == m and m.values == [2, -1]
  - name: order makes no difference to a comparison, at any depth
    steps:
      - let m = ["a" to 1, "b" to 2]
      - let w = ["b" to 2, "a" to 1]
      - expect m == w and m != ["a" to 2, "b" to 1] and ["a" to 0] != []
      - expect [m] == [w] and [1 to m] == [1 to w] and w in [m] and unique([m, w])[0].keys == ["a", "b"]
      - expect len(unique([m, w])) == 1 and len([m, m] - [w]) == 1
      - expect tree(branches=[tree(marks=m)]) == tree(branches=[tree(marks=w)])
      - expect [1 to [1, 2]] != [1 to [2, 1]]
  - name: in text
    steps:
      - let m = [gear.rope to [1, 2], gear.pipe to []]
      - expect "${[crows to 2, bluecoats to -1]}" == "crows 2, bluecoats -1" and "${m}" == "rope [1, 2], pipe []"
      - expect "${[1 to 2]}" == '1:' + ' 2' and "${[crows to calm]}" == 'crows:' + ' calm'
  - name: an entry's mapping can decide its actions
    steps:
      - let c = new crew()
      - grant gear.rope to c
      - grant gear.pipe to c
      - expect (a.holding == c.gear.pipe for a in actions(c)) == [true]
  - name: the new words are still names
    steps:
      - let to = mapping(keys=1, values=2, to=3) as mapping
      - expect [to.keys, to.values, to.to] == [1, 2, 3] and [to.to to to][3] == to
  - name: the short forms go through the keys
    steps:
      - let m = [crows to 2, bluecoats to -1]
      - expect (m where m[it] < 0) == [bluecoats] and min(m by m[it]) == bluecoats and any(m.values where it > 1)
      - expect (k to m[k] for k in m where m[k] > 0) == [crows to 2]
  - name: one value of a mapping changes, and a missing one starts empty
    steps:
      - let c = new crew()
      - let before = c.standing
      - c.standing[crows] += 1
      - c.standing[bluecoats] = 3
      - c.notes["Ada"] += "late"
      - c.grudges[c] -= 2
      - expect c.standing.keys == [bluecoats, red_sashes, crows] and c.standing.values == [3, 2, 1]
      - expect before.values == [-1, 2] and c.notes["Ada"] == "late" and c.grudges[c] == -2
  - name: one item of a list changes
    steps:
      - let xs = [1, 2, 3]
      - let ys = xs
      - xs[0] = 5
      - xs[-1] += 4
      - expect xs == [5, 2, 7] and ys == [1, 2, 3]
  - name: at any depth
    steps:
      - let c = new crew()
      - c.purse.gold -= 1
      - c.vaults[crows][1].gems[0] += 8
      - c.vaults[bluecoats] += [c.purse]
      - expect c.purse == purse(gold=4) and c.vaults[crows] == [purse(gold=1), purse(gold=2, gems=[9, 2])]
      - expect c.vaults[bluecoats][0].gold == 4
      - let nested = [] as mapping of text to mapping of int to int
      - nested["a"][2] += 3
      - expect nested == ["a" to [2 to 3]]
  - name: a sheet inside a list is changed itself
    steps:
      - let crews = [new crew()]
      - let c = crews[0]
      - crews[0].standing[crows] = 2
      - expect c.standing[crows] == 2
  - name: a key is thrown once, and before the value
    dice: [2, 5]
    steps:
      - let xs = [0, 0, 1]
      - xs[1d2] += 1d6
      - expect xs == [0, 0, 6]
  - name: what the right side changes is kept
    steps:
      - let c = new crew()
      - c.standing[crows] = offend(c)
      - c.standing[bluecoats] += offend(c)
      - expect c.standing[crows] == 1 and c.standing[bluecoats] == -20
  - name: a part that may be none is tested first
    steps:
      - let p = purse(spare=purse())
      - require: p.spare != none
      - p.spare.gold += 1
      - p.spare.gold += 1
      - expect p.spare.gold == 7
      - p.spare = none
      - expect p == purse()
  - name: the stored value changes, and not a modifier's
    steps:
      - let c = new crew()
      - let pouch = grant gear.pouch to c
      - pouch.kept["pins"] += 2
      - c.purse.gold += 1
      - expect c.purse.gold == 50 and base(c.purse).gold == 6 and pouch.kept["pins"] == 2
      - require: c.purse.spare != none
      - c.purse.spare.gold += 1
      - expect base(c.purse).spare == purse(gold=8)
  - name: a trigger changes one value in its event
    steps:
      - let done = emit job(thief=new crew(), heat=[bluecoats to 1])
      - expect done.heat == [bluecoats to 3]
  - name: a mapping is asked for
    answers: ["red sashes 2, crows: -1", none]
    steps:
      - {ask: m, type: mapping of faction to int}
      - {ask: empty, type: mapping of faction to int}
      - expect m == [red_sashes to 2, crows to -1] and empty == []
