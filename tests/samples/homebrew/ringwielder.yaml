# Powers made of the columns that no official power uses. The right values are worked out by hand.
format: 1
id: ringwielder-columns
extends: ringwielder

roster:
  hound: {sheet: monster, name: Hound, score: 8}

catalogs:
  powers:
    entries:
      fork: {number: 101, damage: 1d6, foes_hit: 2, needs_accuracy: true}
      blast: {number: 102, damage: 7, area: true, save: SP, if_saved: half_damage}
      jolt: {number: 103, damage: 4, save: WP, inflicts: dazed, lasts: 1 turn, uses: unlimited}
      leech: {number: 104, damage: 6, drains: true}
      sip: {number: 105, damage: 5, drains_half: true, raises: AC, by: 1}
      siphon: {number: 106, weakens: ST, weakens_by: 1d4, drains: true, lasts_out: the_fight}
      venom: {number: 107, inflicts: poisoned, damage_per_turn: 2, lasts: 3 turns}
      doom: {number: 108, kills: 30, works_on: [mutant]}
      freeze: {number: 109, inflicts: paralyzed, form: cold, lasts: 1 turn, uses: unlimited}
      spark: {number: 191, based_on: lightning, damage: 1d4}
      thorn_bark: {number: 192, based_on: renewal, damage: 3, raises: AC, by: 2, uses: unlimited}
      prick: {number: 110, damage: 1, uses: unlimited}
      mend: {number: 111, heals: 1d6, per_level: 2, uses: unlimited}
      purge: {number: 112, cures: [poisoned], area: true, chance: 50}
      rally: {number: 113, raises: ST, also_raises: WP, by: 2, helps: every_friend}
      bark: {number: 114, armor: 1, resistance: [fire], immunity: [cold], extra_damage: 2, lasts: 1 minute}
      bubble: {number: 115, absorbs: 1d6}
      knit: {number: 116, heals_per_turn: 2, lasts: 2 turns}
      fade: {number: 117, inflicts: invisible, lasts: 1 minute}
      blink: {number: 118, escapes: true}
      pack_call: {number: 119, summons: hound, how_many: 2, lasts: 1 minute}
      giant_blood: {number: 120, passive: true, raises: ST, also_raises: IV, by: 3, weakens: AC, weakens_by: 2}
      troll_skin: {number: 121, passive: true, resistance: [body], extra_damage: 1, heals_per_turn: 1}
      thorns: {number: 122, reacts_to: being_hit, damage: 2, uses: unlimited}
      deflect: {number: 123, reacts_to: being_hit, absorbs: 1d6, chance: 50, uses: unlimited}
      guardian: {number: 124, reacts_to: a_friend_felled, heals: 4}
      war_cry: {number: 125, reacts_to: a_fight_starting, area: true, weakens: ST, by: 2}
      strain: {number: 126, damage: 5, toll: 3, paid_in: WP, uses: unlimited}
      bloodshot: {number: 127, damage: 5, toll: 4, paid_in: hit_points, uses: unlimited}
      coin_toss: {number: 128, damage: 5, toll: 10, paid_in: gold_pieces, uses: unlimited}
      sunrise: {number: 129, damage: 5, uses: 2 per 24 hours, daily: true}
      frenzy: {number: 131, helps: oneself, raises: ST, weakens: IN, by: 4, lasts: 1 minute}
      double_tap:  # An entry's own steps for the attack may count on there being a damage.
        number: 132
        damage: 2
        actions:
          attack:
            steps: return damage_foe(self, target, roll(self.damage) * 2) > 0
      sure_feet: {number: 130, perfects: SP, doubles: false}
      flare: {number: 133, damage: 2, inflicts: floored, status_chance: 30, save: SP, save_modifier: -2, uses: unlimited}
      wilt: {number: 134, weakens: ST, also_weakens: [WP], by_half: true}
      rust: {number: 135, damage: 3, bane: [robot], for_anyone: true, uses: unlimited}
      hunter: {number: 136, passive: true, bane: [dog], extra_damage: 2}
      fury: {number: 137, damage_times: 2, lasts: 1 turn}
      raise_up: {number: 138, revives: true, heals: 3}
      phoenix: {number: 139, revives: true, reacts_to: being_felled}
      anthem: {number: 140, raises: ST, by: 2, also_raises: WP, also_by: 1, more_raises: [IV], for_anyone: true}
      last_stand: {number: 141, passive: true, raises: WP, by: 2, more_raises: [RI, PI, ST, SP, AC, IV, IN], only_when: badly_hurt}
      steady: {number: 147, passive: true, raises: ST, by: 1, more_raises: [WP]}
      desperate: {number: 142, damage: 9, only_when: outnumbered}
      slippery: {number: 143, passive: true, dodges: 25, thorns: 2, wards_off: [dazed, asleep, befriended]}
      briar: {number: 144, dodges: 50, thorns: 1, wards_off: [paralyzed], extra_moves: 1, lasts: 1 minute}
      four_arms: {number: 145, passive: true, extra_moves: 1}
      feast: {number: 146, reacts_to: felling_a_foe, heals: 2, uses: unlimited}
      rash: {number: 148, damage_per_turn: 1, lasts: 5 turns}
      muddle: {number: 149, weakens: IN, by: 2}

procedures:
  hero_with:
    params: {power: powers}
    gives: character
    steps:
      - let hero = new character(ST=15, SP=15)
      - grant power to hero
      - return hero
  favourite:
    params: {fighter: creature}
    gives: text
    steps:
      - return max(move for move in actions(fighter, fight) by move.worth).id

examples:
  - name: left to itself, a fighter allows for a miss or a save, and prefers the ring's 3.5
    steps:
      - let hero = hero_with(blast)
      - let foe = new monster(score=12, SP=11)
      - start_fight([hero], [foe])
      - expect likely_damage(hero.powers.blast, foe) == 7 * 3/4 and favourite(hero) == "sweep"
      - revoke powers.blast from hero
      - grant powers.fork to hero
      - hero.AC = 15
      - expect likely_damage(hero.powers.fork, foe) == 3.5 * 14/20 and favourite(hero) == "strike"
  - name: a point a turn beats the ring only against a foe who will last, and lowering another ability never does
    steps:
      - let hero = hero_with(rash)
      - grant powers.muddle to hero
      - let foe = new monster(score=21)
      - start_fight([hero], [foe])
      - expect likely_suffering(hero.powers.rash, foe) == 5 and favourite(hero) == "beset"
      - foe.wounds = 14
      - expect likely_suffering(hero.powers.rash, foe) == 2 and favourite(hero) == "strike"
      - let hex = grant powers.doom to hero
      - expect attack_worth(hex) == 10
  - name: one throw of damage serves two targets, and each takes a throw of Accuracy
    dice: [4, 9, 10]
    steps:
      - let foes = (new monster(score=12) for each in 1..3)
      - powers.fork.attack(hero_with(fork), foes[1])
      - expect (foe.wounds for foe in foes) == [0, 4, 0]
  - name: a save halves the damage of an area
    dice: [11, 12]
    steps:
      - let foes = (new monster(score=12) for each in 1..2)
      - powers.blast.sweep(hero_with(blast))
      - expect (foe.wounds for foe in foes) == [3, 7]
  - name: a save stops the status, and not the damage that comes with it
    dice: [1, 20]
    steps:
      - let hero = hero_with(jolt)
      - let ogre = new monster(score=18)
      - powers.jolt.attack(hero, ogre)
      - expect ogre.wounds == 4 and ogre.can_act
      - powers.jolt.attack(hero, ogre)
      - expect ogre.wounds == 8 and not ogre.can_act
  - name: a status does not follow a blow that does no harm
    dice: [20]
    steps:
      - let ogre = new monster(score=18, immune_to=[energy, cold])
      - powers.jolt.attack(hero_with(jolt), ogre)
      - expect not powers.freeze.beset(hero_with(freeze), ogre) and ogre.can_act
  - name: a drain gives no more than the foe had
    steps:
      - let hero = hero_with(leech)
      - grant powers.sip to hero
      - hurt(none, hero, 10)
      - powers.leech.attack(hero, new monster(score=4))
      - expect hero.wounds == 6
      - powers.sip.attack(hero, new monster(score=9))
      - expect hero.wounds == 3 and hero.AC == 11
  - name: stolen Strength goes back when the fight ends
    dice: [3]
    steps:
      - let hero = hero_with(siphon)
      - let ogre = new monster(score=12)
      - let battle = start_fight([hero], [ogre])
      - powers.siphon.beset(hero, ogre)
      - wait 10 minutes
      - expect [hero.ST, ogre.ST] == [18, 9]
      - call_off_fight(battle)
      - expect [hero.ST, ogre.ST] == [15, 12]
  - name: three turns of poison hurt three times
    steps:
      - let ogre = new monster(score=12)
      - powers.venom.beset(hero_with(venom), ogre)
      - expect ogre.has(statuses.poisoned) and ogre.wounds == 0
      - wait 1 minute
      - expect ogre.wounds == 6 and len(ogre.statuses) == 0
  - name: a power kills only the kind that it works on
    dice: [30]
    steps:
      - let hero = hero_with(doom)
      - let rat = new monster(score=3)
      - expect not can_use(powers.doom.beset, hero)
      - let troll = new monster(score=40, kinds=[mutant])
      - powers.doom.beset(hero)
      - expect rat.alive and not troll.alive
  - name: a turn of paralysis costs a faster foe one turn, and does not win the fight
    dice: [2, 3]
    answers: [beset, the monster, strike]
    steps:
      - let hero = hero_with(freeze)
      - let ogre = new monster(score=18)
      - let battle = start_fight([hero], [ogre], cornered=true)
      - fight_turn(battle)
      - expect favourite(hero) == "strike" and not battle.over
      - fight_turn(battle)
      - expect [hero.wounds, ogre.wounds] == [2, 3] and ogre.can_act
  - name: a weak power is used only where the ring is no use
    steps:
      - let heroes = [hero_with(prick), hero_with(prick), hero_with(freeze)]
      - start_fight([heroes[0], heroes[2]], [new monster(score=12)])
      - start_fight([heroes[1]], [new monster(score=12, immune_to=[ring])])
      - expect (favourite(hero) for hero in heroes) == ["strike", "attack", "beset"]
  - name: healing goes to the most wounded, and is not all that an unattended fighter does
    dice: [1]
    steps:
      - let hero = hero_with(mend)
      - hero.level = 2
      - let friend = new character()
      - start_fight([hero, friend], [new monster(score=12)])
      - hurt(none, friend, 9)
      - expect favourite(hero) == "invoke"
      - powers.mend.invoke(hero)
      - expect friend.wounds == 6 and favourite(hero) == "strike"
  - name: a cure ends poison and its damage, for every friend
    dice: [51, 50]
    steps:
      - let hero = hero_with(purge)
      - let friend = new character()
      - let snake = new monster(score=12)
      - grant powers.venom to snake
      - start_fight([hero, friend], [snake])
      - powers.venom.beset(snake, friend)
      - expect favourite(hero) == "invoke" and not powers.purge.invoke(hero)
      - refund hero.powers.purge
      - powers.purge.invoke(hero)
      - wait 1 minute
      - expect friend.wounds == 0
  - name: two abilities of every friend are raised
    steps:
      - let hero = hero_with(rally)
      - let friend = new character()
      - powers.rally.boost(hero)
      - expect [hero.ST, hero.WP, friend.ST, friend.WP] == [17, 12, 12, 12]
  - name: what a power for its user alone lowers is its user's
    steps:
      - let hero = hero_with(frenzy)
      - powers.frenzy.boost(hero)
      - expect [hero.ST, hero.IN] == [19, 6]
  - name: an unattended fighter does not pay its way into danger
    steps:
      - let hero = hero_with(bloodshot)
      - start_fight([hero], [new monster(score=12)])
      - expect favourite(hero) == "attack"
      - hurt(none, hero, 5)
      - expect favourite(hero) == "strike"
  - name: defences and extra damage last their time
    dice: [3]
    steps:
      - let hero = hero_with(bark)
      - let ogre = new monster(score=12)
      - start_fight([hero], [ogre])
      - expect favourite(hero) == "invoke"
      - powers.bark.invoke(hero)
      - expect (hurt(ogre, hero, 5, each) for each in [body, fire, cold, mind]) == [4, 1, 0, 5]
      - expect gets_through(ogre, hero, ST, fire) and not is_wanted(hero.powers.bark)
      - hero.strike()
      - wait 1 minute
      - expect ogre.wounds == 5 and hurt(ogre, hero, 1, cold) == 1
  - name: a smaller shield does not take the place of a better one
    dice: [5, 2]
    steps:
      - let hero = hero_with(bubble)
      - powers.bubble.invoke(hero)
      - refund hero.powers.bubble
      - powers.bubble.invoke(hero)
      - expect hurt(none, hero, 7) == 2
  - name: two turns of healing
    steps:
      - let hero = hero_with(knit)
      - hurt(none, hero, 9)
      - powers.knit.invoke(hero)
      - wait 1 minute
      - expect hero.wounds == 5
  - name: a good status goes to the user
    steps:
      - let hero = hero_with(fade)
      - powers.fade.invoke(hero)
      - expect hero.statuses.invisible.time_left == 1 minute
  - name: a getaway, but not from a corner
    steps:
      - let hero = hero_with(blink)
      - let battle = start_fight([hero], [new monster(score=12)], cornered=true)
      - refused: powers.blink.invoke(hero)
      - battle.cornered = false
      - expect favourite(hero) == "strike"
      - powers.blink.invoke(hero)
      - expect not hero.fighting
  - name: the summoned join their summoner's side, and leave on time
    steps:
      - let hero = hero_with(pack_call)
      - let battle = start_fight([hero], [new monster(score=12)])
      - expect favourite(hero) == "invoke"
      - powers.pack_call.invoke(hero)
      - expect (ally.ST for ally in hero.allies) == [8, 8]
      - wait 1 minute
      - expect battle.party == [hero] and len(every(creature)) == 2
  - name: passive powers are always on
    dice: [3]
    steps:
      - let hero = hero_with(giant_blood)
      - grant powers.troll_skin to hero
      - let ogre = new monster(score=12)
      - start_fight([hero], [ogre])
      - hero.strike()
      - expect [hero.ST, hero.IV, hero.AC, ogre.wounds, hurt(ogre, hero, 7)] == [18, 13, 8, 4, 3]
      - wait 3 turns
      - expect hero.wounds == 0 and len(hero.statuses) == 0
  - name: an answer is not answered for ever, and a fall is nobody's blow
    steps:
      - let hero = hero_with(thorns)
      - let briar = new monster(score=12)
      - grant powers.thorns to briar
      - hurt(none, hero, 1)
      - hurt(briar, hero, 3)
      - expect [hero.wounds, briar.wounds] == [6, 2]
  - name: a defence that answers a blow is for that blow alone
    dice: [50, 4, 51]
    steps:
      - let hero = hero_with(deflect)
      - expect [hurt(none, hero, 6), hurt(none, hero, 6)] == [2, 6]
  - name: healing that answers a friend's fall prevents it
    steps:
      - let hero = hero_with(guardian)
      - let friend = new character()
      - hurt(none, friend, 30)
      - expect friend.standing and friend.points_left == 4
  - name: a power that opens a fight
    steps:
      - let foes = (new monster(score=12) for each in 1..2)
      - start_fight([hero_with(war_cry)], foes)
      - expect (foe.ST for foe in foes) == [10, 10]
  - name: each use is paid for, until it cannot be
    steps:
      - let hero = new character(WP=5, ST=8, gold=15)
      - let giant = new monster(score=50)
      - for: power
        in: [powers.strain, powers.bloodshot, powers.coin_toss]
        do:
          - let held = grant power to hero
          - held.attack(giant)
          - refused: held.attack(giant)
            because: cannot pay
      - expect [hero.WP, hero.points_left, hero.gold, giant.wounds] == [2, 4, 5, 15]
  - name: a day's uses come back with the sequence
    steps:
      - let power = grant powers.sunrise to new character()
      - spend 2 of power
      - end sequence
      - expect uses_left(power) == 2
  - name: an ability is perfect while the power is held
    steps:
      - let hero = hero_with(sure_feet)
      - weaken(hero, SP, 3, 2)
      - end sequence
      - expect hero.SP == 20
      - hero.SP = 16
      - emit trading(hero=hero, donor=SP, points=4)
      - expect hero.SP == 20
      - revoke powers.sure_feet from hero
      - expect hero.SP == 15
  - name: the attack may have steps of its own
    steps:
      - let ogre = new monster(score=12)
      - powers.double_tap.attack(hero_with(double_tap), ogre)
      - expect ogre.wounds == 4
  - name: a foe that is gone takes no damage
    steps:
      - let rat = new monster(score=3)
      - remove rat
      - expect damage_foe(hero_with(prick).powers.prick, rat, 1) == 0
  - name: beside an action of its own, a copy's attack only damages
    dice: [75, 3, 76, 75, 2, 51]
    steps:
      - let ogre = new monster(score=18)
      - expect powers.spark.attack(hero_with(spark), ogre) and ogre.wounds == 3
      - expect not powers.spark.attack(hero_with(spark), ogre)
      - expect powers.spark.hurl_bolt(hero_with(spark), ogre) and ogre.wounds == 5
  - name: beside an action of its own, a copy's attack and boost heal nobody
    steps:
      - let hero = new character(AC=10, wounds=4)
      - let ogre = new monster(score=18)
      - let power = grant powers.thorn_bark to hero
      - power.attack(ogre)
      - power.boost()
      - expect [ogre.wounds, hero.AC, hero.wounds] == [3, 12, 4]
  - name: a save at -2, and then a chance for the knock-down alone
    dice: [9, 10, 31, 10, 30]
    steps:
      - let power = hero_with(flare).powers.flare
      - let ogre = new monster(score=12)
      - power.attack(ogre)
      - power.attack(ogre)
      - expect ogre.wounds == 4 and ogre.can_act
      - power.attack(ogre)
      - expect not ogre.can_act
      - wait 1 turn
      - expect ogre.wounds == 6 and ogre.can_act
  - name: two abilities are halved
    steps:
      - let ogre = new monster(score=13)
      - powers.wilt.beset(hero_with(wilt), ogre)
      - expect [ogre.ST, ogre.WP, ogre.IV] == [6, 6, 13]
  - name: a bane takes double, and a power for any creature can be turned on a friend
    steps:
      - let friend = new character()
      - let robo = new monster(score=12, kinds=[robot])
      - let power = hero_with(rust).powers.rust
      - power.attack(robo)
      - power.attack(friend)
      - expect [robo.wounds, friend.wounds] == [6, 3]
  - name: one whose blows are harder strikes apart, wherever in the party
    dice: [3, 1, 1]
    steps:
      - let party = [new character(SP=15), hero_with(hunter)]
      - let wolf = new monster(score=14, SP=5, kinds=[dog])
      - fight_turn(start_fight(party, [wolf]))
      - expect wolf.wounds == 3 + 2 + 1 and sharpened(powers.hunter, party[0], 3) == 3
      - expect harder_by(powers.hunter) == "2 more damage"
  - name: one turn of harder blows is the turn after it is used
    dice: [1, 3, 1, 2, 1]
    steps:
      - let ogre = new monster(score=14, SP=5)
      - let battle = start_fight([hero_with(fury)], [ogre])
      - for: each
        in: 1..3
        do: fight_turn(battle)
      - expect ogre.wounds == 3 * 2 + 2
  - name: the dead are brought back, if there are any
    steps:
      - let hero = hero_with(raise_up)
      - let friend = new character()
      - refused: powers.raise_up.invoke(hero)
        because: has fallen
      - hurt(none, friend, 30)
      - expect help_worth(hero.powers.raise_up) == 12
      - powers.raise_up.invoke(hero)
      - expect friend.standing and friend.points_left == 3
  - name: one who rises again does so once
    steps:
      - let hero = hero_with(phoenix)
      - hurt(none, hero, 30)
      - expect hero.standing and hero.points_left == 1
      - hurt(none, hero, 30)
      - expect not hero.alive
  - name: unequal raises go to a friend
    answers: [Vega]
    steps:
      - let friend = new character(name="Vega")
      - powers.anthem.boost(hero_with(anthem))
      - expect [friend.ST, friend.WP, friend.IV] == [12, 11, 12]
  - name: a passive raise waits until over half is lost
    steps:
      - let hero = hero_with(last_stand)
      - hurt(none, hero, 7)
      - expect hero.WP == 10
      - hurt(none, hero, 1)
      - expect [hero.ST, hero.WP, hero.RI, hero.PI, hero.SP, hero.AC, hero.IV, hero.IN] == [17, 12, 12, 12, 17, 12, 12, 12]
      - expect hero_with(steady).WP == 11
  - name: a power for the outnumbered
    steps:
      - let hero = hero_with(desperate)
      - let battle = start_fight([hero], [new monster(score=12)])
      - refused: powers.desperate.attack(hero)
        because: outnumbered
      - join_fight(battle, new monster(score=12))
      - expect can_use(powers.desperate.attack, hero)
  - name: dodging, thorns and proof against a status, always on
    dice: [25, 26]
    steps:
      - let hero = hero_with(slippery)
      - let ogre = new monster(score=12)
      - expect [hurt(ogre, hero, 3), hurt(ogre, hero, 3), ogre.wounds] == [0, 3, 2]
      - let power = grant powers.jolt to ogre
      - grant statuses.asleep to hero
      - win_over(ogre, hero)
      - expect not impose(power, statuses.dazed, hero, 1 turn) and hero.can_act and len(hero.statuses) == 0
  - name: the same for a time, with an extra move
    dice: [4, 51, 2, 50]
    steps:
      - let hero = hero_with(briar)
      - let ogre = new monster(score=12, SP=5)
      - powers.briar.invoke(hero)
      - grant statuses.paralyzed to hero
      - let battle = start_fight([hero], [ogre])
      - emit side_acted(side=[hero])
      - expect [hurt(ogre, hero, 3), ogre.wounds] == [3, 5]
      - hero.strike()
      - expect hurt(ogre, hero, 3) == 0
      - wait 1 minute
      - expect hurt(ogre, hero, 1) == 1 and ogre.wounds == 7
  - name: an extra attack in each turn
    dice: [2, 3, 1]
    steps:
      - let ogre = new monster(score=12, SP=5)
      - fight_turn(start_fight([hero_with(four_arms)], [ogre]))
      - expect ogre.wounds == 5
  - name: a power that answers its user's own kill
    steps:
      - let hero = hero_with(feast)
      - hurt(none, hero, 5)
      - hurt(new character(), new monster(score=3), 3)
      - hurt(hero, new monster(score=3), 3)
      - expect hero.wounds == 3
