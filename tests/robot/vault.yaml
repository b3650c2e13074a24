format: 1
id: vault
title: Vault
text: A small game for the robot. Every secret has a word or a figure in it that players must never be sent.
include: [clocks]
maps:
  room:
    gives: open | wall
    rows: |
      ...#
      ....
    legend: {".": open, "#": wall}
  cellar:
    gives: open | wall
    rows: |
      ....#
      .#...
      .....
    legend: {".": open, "#": wall}

dice:
  fortune: {sides: [blank, star, 2 star, cloud], cancels: {cloud: star}}
  canary_bone: {secret: true, sides: [cloud, star]}

sheets:
  world:
    fields:
      place: {type: map of open | wall, default: maps.room}
    display: {map: place}
  creature:
    fields:
      name: {type: text, default: Somebody}
      at: {type: cell or none, default: "cell(0, 0)"}
      health: {type: int, default: 6, min: 0}
      luck: {type: int, default: 3}
      knack: {type: dice, default: 1d4}
      cup: {type: throw, default: throw(0d6)}
      lot: {type: int, default: 1d9999, secret: owner}
      fear: {type: text, default: "canary${lot}fear", secret: owner}
      debts: {type: mapping of creature to int, default: {}}
      hoard: {type: mapping of text to int, default: {canaryhoard: 1}, secret: true}
      fight: {type: fight or none, default: none, shown: false}
    derived:
      standing: health > 0
      foes: every(creature) where it != self
      worry: '"It is ${fear}."'
      edge: luck - sum(foe.might for foe in every(monster))
      omen: canary_omen()
      nearby: "[] if at == none else reachable(world.place, at, 2)"
    display:
      bars:
        Health: {value: health, max: 6}
        Lot: {value: lot, max: 9999}
      down: not standing
      badges: [marks, canary_plots]
      main: [luck]
      at: at
      move: walk
    actions:
      walk:
        tags: [fight]
        params:
          goal: {type: cell}
        reach: nearby
        covers: "[goal]"
        steps:
          - self.at = goal
          - say: ${name} walks to ${goal}.
      rally:
        tags: [fight]
        params:
          friends: {type: list of creature, from: every(creature), count: 1..2, detail: "${it.name} fears ${it.fear}"}
        steps:
          - for: friend
            in: friends
            do: friend.luck += 1
      strike:
        tags: [fight]
        params:
          foe: {type: creature, from: foes, text: "Whom, for all your ${fear}?"}
        steps:
          - foe.health -= 1d4
          - say: ${name} strikes ${foe.name}, who fears ${foe.fear}, with a luck of ${luck}.
          - say: Only the referee hears canarywhisper.
            secret: true
          - say: ${name} thinks of ${fear}.
            secret: owner
          - return edge
      size_up:
        tags: [fight]
        requires:
          - if: edge < 1000
            else: You are ${edge} ahead.
        params:
          foe: {type: monster, from: every(monster)}
        steps:
          - boast(foe.might * 2)
          - ask: guess
            text: Is it more than ${foe.might}?
            type: int
            default: foe.might + 1
            by: self
          - ask: ruling
            text: Does canaryruling apply?
            default: true
            secret: true
          - let total = 1d6 + foe.might
          - say: ${name} guesses ${"canarybig" if foe.might > 9 else "canarysmall"}, and throws ${total}.
          - return foe.might
      pry:
        params:
          foe: {type: creature, from: foes}
        steps:
          - require: foe.fear == fear
            else: ${foe.name} fears ${foe.fear} instead.
      wait_and_see:
        tags: [fight]
        steps:
          - let rumour = canary_rumours()
          - say: ${name} hears of ${rumour}.
      canary_scheme:
        secret: true
        steps:
          - say: It is canaryscheme.
          - return 1d6
  monster:
    extends: creature
    fields:
      might: {type: int, default: 1d9000000 + 8000000, secret: true}
      motto: {type: text, default: canarymotto, secret: true}
  canary_lurker:
    extends: creature
    secret: true
    fields:
      name: {type: text, default: Canarylurker}
  fight:
    fields:
      party: {type: list of creature, default: []}
      enemies: {type: list of creature, default: []}
    derived:
      over: not (any(each.standing for each in party) and any(each.standing for each in enemies))
    fight:
      order: party + enemies
      over: over
      start: start_fight
      turn: take_turn
      end: end_fight

catalogs:
  marks:
    held_by: creature
    entries:
      blessing:
        modifies: [{field: luck, add: 1}, {field: "debts[holder]", add: 1}]
      letter:
        state:
          words: {type: text, default: canaryletter, secret: true}
          seals: {type: int, default: 2, min: 0, max: 3}
        derived:
          copy: self.words
        display:
          bars:
            Seals: {value: self.seals, max: 3}
        actions:
          read:
            steps:
              - say: It says ${self.words}.
              - return self.words
      aspect:
        named_by: name
        state:
          name: {type: text, default: On Fire}
        actions:
          fan:
            steps: self.name = "Ablaze"
      alias:
        named_by: name
        stack: refresh
        state:
          name: {type: text, default: canaryalias, secret: true}
        actions:
          drop:
            tags: [fight]
            steps:
              - say: ${holder.name} drops ${self}.
              - revoke self
      canary_doom:
        secret: true
        state:
          weight: {type: int, default: 9000000}
        modifies: [{field: luck, add: self.weight}]
        triggers:
          - when: using
            steps:
              - say: Canarydoom stirs.
  canary_plots:
    held_by: creature
    secret: true
    entries:
      canary_treason:
        text: It is canaryplot.

tables:
  portent:
    by: players
    group: Oracles
    params: {who: creature}
    roll: 1d2
    rows: [Nothing stirs, "A dream of ${who.fear}"]
  scar:
    params: {who: creature}
    across: [1, 2+]
    outside: clamp
    rows:
      1: [Scratch, "Dread of ${who.fear}"]
      2:
        value: [Limp, Shakes]
        steps:
          - who.luck -= 1d2
          - say: ${who.name} is shaken by ${who.fear}.
  canary_curses:
    secret: true
    params: {who: creature}
    roll: 1d2
    rows:
      1-2: {text: canarycurse, steps: {say: "Canarycurse falls on ${who.name}."}}
  canary_rumours:
    secret: true
    roll: 1d2
    rows:
      1: canaryrumour
      2: canarygossip

roster:
  ada: {sheet: creature, name: Ada}
  imp: {sheet: monster, name: Imp}

procedures:
  bid:
    by: players
    params: {who: creature, stake: low < fair < high}
    value: stake + who.fear
  gamble:
    by: players
    params: {who: creature}
    steps:
      - let cup = throw(3d4, name="${who.fear} dice")
      - {ask: kept, text: "Which do you keep?", from: cup.faces, count: 0..3, by: who, default: []}
      - who.cup = again(cup, keep=kept)
      - who.knack = altered(stepped(1d4, roll_symbols(fortune=2).star), explodes=true)
      - return roll_symbols(canary_bone=1).star + roll(who.knack)
  borrow:
    by: players
    params: {who: creature, sums: mapping of creature to int}
    steps:
      - for: lender
        in: sums
        do: who.debts[lender] += sums[lender]
      - who.hoard["canaryloan"] += 1
      - ask: pledges
        text: What is pledged?
        type: mapping of low | high to int
        default: {low: 1}
        by: who
      - say: ${who.name} owes ${who.debts}, pledges ${pledges} and keeps ${who.hoard}.
      - return who.hoard
  tempt_fate:
    by: players
    params: {who: creature}
    steps:
      - let mark = scar(1d2, 1d3, who=who)
      - let curse = canary_curses(who=who)
      - say: ${who.name} gets ${mark}, and ${curse}.
  boast:
    params: {amount: int}
    steps:
      - say: The crowd shouts ${amount}.
  canary_omen:
    secret: true
    value: '"canaryomen"'
  cheer:
    by: players
    params: {who: creature, whom: creature}
    steps:
      - say: ${who.name} cheers for ${whom.name}.
      - return whom.fear
  create_hero:
    by: players
    steps:
      - let hero = new creature(name="Hero")
      - ask: gifts
        text: Which two gifts?
        from: "[1, 2, 3]"
        count: 2
        by: hero
      - hero.luck = sum(gifts) + 1d4
      - return hero
  start_fight:
    group: Fights
    params: {party: list of creature, enemies: list of creature}
    steps:
      - require: all(each.fight == none for each in party + enemies)
        else: Somebody is in a fight already.
      - let battle = new fight(party=party, enemies=enemies)
      - for: fighter
        in: party + enemies
        do: fighter.fight = battle
  take_turn:
    group: Fights
    params: {battle: fight}
    steps:
      - require: not battle.over
        else: This fight is over.
      - for: fighter
        in: battle.party + battle.enemies where it.standing
        do:
          - ask: move
            text: What does ${fighter.name} do?
            from: actions(fighter, fight)
            by: fighter
          - use(move)
  end_fight:
    group: Fights
    params: {battle: fight}
    steps:
      - for: fighter
        in: every(creature)
        do:
          - if: fighter.fight == battle
            then: fighter.fight = none
      - remove battle
