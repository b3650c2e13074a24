catalogs:
  mutations:
    entries:
      mental_blast:
        kind: mental
        source: Mental Mutations
        origin: restored
        name: Mental Blast
        number: 24
        text: An assault on a mind within 15 meters, every other turn.
        damage: 3d6
        energy: psychic
        range: 15
        uses: 1 per 2 turns
      cryokinesis:
        name: Cryokinesis
        kind: mental
        number: 4
        source: Mental Mutations
        origin: restored
        text: Cold within 25 meters does a die on the first turn, and a die more for each unbroken turn, up to 10.
        energy: cold
        reach: 25
        actions: &heat_or_cold
          concentrate:
            name: Concentrate
            tags: [fight]
            requires: must_attack_with(self)
            worth: max([0] + (3.5 * (next_dice(self, foe) + 1) for foe in mutation_marks(self)))
            params:
              target:
                type: character
                text: On whom?
                from: foes_in_reach(self)
                default: max([likeliest_mark(self)] + mutation_marks(self) by next_dice(self, it))
            steps:
              - let count = next_dice(self, target)
              - revoke conditions.concentrating from holder
              - for: hit
                in: hits_with(self, target, sure=count > 1)
                do:
                  - if: hit.victim == target
                    then: grant conditions.concentrating(subject=target, count=count, granted_by=self) to holder
                      for 2 turns
                  - unleash(self, hit.user, [hit.victim], (count)d6, count)
          work_on_object:
            name: Work on an object
            requires: must_be_at_leisure(holder)
            params:
              count: {type: int, text: "For how many turns?", from: 1..10, default: 10}
            steps:
              - let amount = sum((each)d6 for each in 1..count)
              - wait (count) turns
              - ask: gives_way
                text: That is ${amount} damage. Does it ${"freeze solid" if self.energy == cold else "catch fire"}?
                type: bool
                default: count == 10
              - return gives_way
      pyrokinesis:
        name: Pyrokinesis
        kind: mental
        number: 35
        source: Mental Mutations
        origin: restored
        text: Heat within 25 meters does a die on the first turn, and a die more for each unbroken turn, up to 10.
        energy: heat
        reach: 25
        actions: *heat_or_cold
      death_field_generation:
        name: Death Field Generation
        kind: mental
        number: 5
        source: Mental Mutations
        origin: restored
        text: Everyone else within 20 meters is left with 1 hit point, and the mutant lies helpless for 1d20 turns.
        reach: 20
        recovery: 1d20
        own_steps: true
        actions:
          raise_death_field:
            name: Raise the field
            tags: [fight]
            requires: must_attack_with(self)
            worth: max(0, sum(area_worth(holder, [one], (one.hit_points_left - 1) / 4) if one in holder.foes
              else -one.hit_points_left / 2 for one in others_within(holder, attack_range(self))))
            steps:
              - for: victim
                in: "[holder] if backfires(holder) else others_within(holder, attack_range(self))"
                do:
                  - lose_hit_points(victim, max(0, victim.leeched_points + victim.hit_points_left - 1))
                  - say: ${victim.name} is drained to 1 hit point.
              - grant conditions.helpless to holder for (max(0, roll(self.recovery or 0))) turns
              - revoke conditions.flying from holder
      de_evolution:
        name: De-evolution
        kind: mental
        number: 6
        source: Mental Mutations
        origin: restored
        text: >-
          Once a week, a mental attack within 30 meters strips a foe of its best mutation for good, and of another
          each turn until the fight is over.
        reach: 30
        actions:
          regress:
            name: Regress
            tags: [fight]
            uses: 1 per week
            requires: must_attack_with(self)
            worth: 9 if any(mutation_marks(self) where len(gifts_of(it)) > 0) else 0
            params:
              target:
                type: character
                text: Whom?
                from: foes_in_reach(self) where len(it.mutations) > 0
                default: max(foes_in_reach(self) by [len(gifts_of(it)), len(it.mutations)])
            steps:
              - for: hit
                in: hits_with(self, target)
                do:
                  - strip_mutation(hit.victim)
                  - if: hit.victim != hit.user and len(hit.victim.mutations) > 0
                    then: grant conditions.regressing(agent=hit.user) to hit.victim
      life_leech:
        name: Life Leech
        kind: mental
        number: 20
        source: Mental Mutations
        origin: restored
        text: >-
          Each turn the mutant can take 6 hit points from every thinking being within 10 meters, and 3 meters more for
          each 4 of mental strength. Those it gains are lost first, and fade in 24 hours.
        reach: 10
        own_damage: 6
        drains: true
        own_steps: true
        actions:
          leech:
            name: Life Leech
            tags: [fight]
            requires: must_attack_with(self)
            # Two leeches that only took back each other's points would never finish.
            worth: area_worth(holder, (leech_victims(self) where it.leeched_points == 0
              or it not in holder.foes), 12)
            steps:
              - let amount = max(0, roll(dice_of(self))) * self.potency
              - if: backfires(holder)
                then:
                  - inflict(holder, amount, harm(form=self.energy, route=mind))
                  - return
              - let taken = 0
              - for: victim
                in: leech_victims(self)
                do:
                  - let before = victim.hit_points_left + victim.leeched_points
                  - inflict(victim, amount, harm(dealer=holder, form=self.energy, route=mind))
                  - taken += clamp(before - victim.hit_points_left - victim.leeched_points, 0, amount)
              - steal_life(holder, taken if self.drains else 0)
      molecular_disruption:
        name: Molecular Disruption
        kind: mental
        number: 29
        source: Mental Mutations
        origin: restored
        text: >-
          Up to 50 kilograms within 30 meters may be destroyed: the chance for each point of mental strength is 3% for
          metal, 4% for stone and 5% for flesh. Any try leaves the mutant 1 hit point and half its speed for a day, and
          no try can work for a secret 1d6 days after it.
        reach: 30
        actions:
          disrupt_being:
            name: Disrupt a being
            tags: [fight]
            requires: must_attack_with(self)
            worth: 70 if len(holder.foes) == 1 and holder.hit_points_left <= 6 and not holder.has(conditions.slowed)
              else 0
            params:
              target: {type: character, text: "Whom?", from: foes_in_reach(self)}
            steps:
              - let victim = holder if backfires(holder) else target
              - if: not disrupts(self, 5)
                then: return
              - let fatal = true
              - if: victim.weight > 50 * self.potency
                then:
                  - ask: vital
                    text: ${50 * self.potency} kilograms of ${victim.name} are gone. Is that fatal?
                    type: bool
                    default: victim.weight <= 200 * self.potency
                  - fatal = vital
              - if: fatal
                then: die(victim)
                else:
                  - ask: amount
                    text: How much damage does it do?
                    from: 0..victim.hit_points
                    default: floor(victim.hit_points * 50 * self.potency / victim.weight)
                  - inflict(victim, amount, harm(form=other, route=inside))
          disrupt_object:
            name: Disrupt an object
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 0
            params:
              material: {type: metal | stone, text: "What is it most like?", default: stone}
              meters: {type: int, text: "How many meters away?", from: 0..attack_range(self), default: 0}
            steps:
              - if: disrupts(self, 3 if material == metal else 4)
                then:
                  - say: Up to ${50 * self.potency} kilograms of ${material}, ${meters} meters away, are gone.
  conditions:
    entries:
      concentrating:
        name: Concentrating
        text: An injury, another move or a turn's pause breaks it.
        source: Cryokinesis; Pyrokinesis
        origin: restored
        shown: false
        passing: true
        state:
          subject: character
          count: int
        modifies:
          - {field: mind_busy, set: true}
        triggers:
          - when: holder is who of injured
            steps:
              - say: ${holder.name}'s concentration breaks.
              - revoke self
          - when: using
            if: is_exertion(event.action) and event.action.holding != self.granted_by
            steps: revoke self
      regressing:
        name: Regressing
        source: De-evolution
        origin: restored
        passing: true
        state:
          agent: character
        triggers:
          - every: 1 turn
            steps:
              - if: holder.able and self.agent.able and len(holder.mutations) > 0
                then: strip_mutation(holder)
                else: revoke self
      stolen_life:
        name: Stolen hit points
        source: Life Leech
        origin: restored
        shown: false
        stack: separate
        state:
          points: int
        modifies:
          - {field: leeched_points, add: self.points}
      sapped:
        name: Sapped
        text: These hit points come back when it ends, and not before.
        source: Molecular Disruption; Time Field Manipulation
        origin: restored
        stack: separate
        state:
          points: int
          unhealed: {type: int, text: The wounds that stay meanwhile.}
        modifies:
          - {field: lasting_wounds, add: self.unhealed}
        triggers:
          - when: lost
            steps: holder.wounds -= self.points if holder.alive else 0
      slowed:
        name: Slowed
        source: Molecular Disruption; Time Field Manipulation
        origin: restored
        stack: separate
        modifies:
          - {field: speed, times: 1/2, group: slowed}
      burnt_out:
        name: Unable to disrupt
        source: Molecular Disruption
        origin: restored
        secret: true
        stack: separate

procedures:
  next_dice:
    text: How many dice the next turn of concentration does. Only the first needs a mental attack.
    source: Cryokinesis; Pyrokinesis
    origin: restored
    params:
      held: holding of mutations
      target: character
    value: min(10, 1 + sum(one.count for one in held.holder.conditions
      if one is conditions.concentrating and one.subject == target and one.granted_by == held))
  gifts_of:
    source: De-evolution
    origin: restored
    params:
      who: character
    value: who.mutations where not it.defect
  strip_mutation:
    text: Defects go last, and a humanoid with none left is a Pure Strain Human. Losing hit points this way never kills.
    source: De-evolution
    origin: ruling
    params:
      victim: character
    steps:
      - require: len(victim.mutations) > 0
        else: ${victim.name} has no mutation to lose.
      - let left = gifts_of(victim) if len(gifts_of(victim)) > 0 else victim.mutations
      - ask: greatest
        text: Which is the greatest ability that ${victim.name} has left?
        from: left
        default: max(left by [average(it.damage or 0) or 0, it.reach])
      - let was_alive = victim.alive
      - revoke greatest
      - victim.wounds = min(victim.wounds, victim.hit_points - 1) if was_alive else victim.hit_points
      - if: len(victim.mutations) == 0 and victim.kind == humanoid
        then: victim.kind = pure_strain_human
  leech_victims:
    source: Life Leech
    origin: restored
    params:
      held: holding of mutations
    steps:
      - let meters = attack_range(held) + held.potency * 3 * floor(held.holder.mental_strength / 4)
      - return others_within(held.holder, meters) where not it.mindless
  steal_life:
    source: Life Leech
    origin: restored
    params:
      who: character
      taken: int
    steps:
      - if: taken > 0 and who.alive
        then:
          - grant conditions.stolen_life(points=taken) to who for 24 hours
          - say: ${who.name} gains ${taken} hit points, and now has ${who.leeched_points} that are stolen.
            secret: false
  sap:
    text: Takes hit points for a while. They are wounds, and not a lower maximum, so their return raises nobody.
    source: Molecular Disruption; Time Field Manipulation
    origin: restored
    params:
      who: character
      points: int
      span: duration
      stops_healing: {type: bool, default: false, text: Whether older wounds stay too.}
    steps:
      - require: points >= 0 and span >= 0 turns
        else: Neither the hit points nor the time can be less than 0.
      - who.wounds += points
      - grant conditions.sapped(points=points, unhealed=who.wounds if stops_healing else points) to who for span
      - say: ${who.name} is left with ${who.hit_points_left} hit points.
  disrupts:
    name: Disruption
    source: Molecular Disruption
    origin: restored
    params:
      held: holding of mutations
      percent: {type: int, text: The chance for each point of mental strength.}
    steps:
      - let who = held.holder
      - let thrown = d100
      - let works = thrown <= percent * who.mental_strength and not who.has(conditions.burnt_out)
      - say: ${who.name} has a ${percent * who.mental_strength}% chance at best, and throws ${thrown}.
      - if: not works
        then:
          - say: Nothing happens.
      - revoke conditions.stolen_life from who
      - sap(who, max(0, who.hit_points_left - 1), 1 day, stops_healing=true)
      - grant conditions.slowed to who for 1 day
      - grant conditions.burnt_out to who for (secret_roll(1d6)) days
      - return works

examples:
  - name: a mental blast goes against mental strength, every other turn
    dice: [10, 1, 2, 3]
    steps:
      - grant mutations.mental_blast to uruk
      - face([uruk], [villager])
      - mutations.mental_blast.attack(uruk, villager)
      - expect villager.wounds == 6
      - wait 1 turn
      - expect not can_use(mutations.mental_blast.attack, uruk)
      - wait 1 turn
      - expect can_use(mutations.mental_blast.attack, uruk)
  - name: cold grows by a die a turn with no further roll, and an injury starts it again
    dice: [10, 1,  1, 1,  1, 1, 1,  10, 6]
    steps:
      - let frost = grant mutations.cryokinesis to uruk
      - start_fight([uruk], [villager], meters=25)
      - for: each
        in: 1..3
        do:
          - frost.concentrate(villager)
          - wait 1 turn
      - expect villager.wounds == 1 + 2 + 3 and uruk.mind_busy
      - hurt(uruk, 1)
      - frost.concentrate(villager)
      - expect villager.wounds == 12
      - villager.position = 26
      - expect not can_use(mutations.cryokinesis.concentrate, uruk)
  - name: heat stops growing at ten dice, and another move breaks it off
    steps:
      - let flame = grant mutations.pyrokinesis to uruk
      - uruk.mental_strength = 19
      - villager.hit_points = 1000
      - face([uruk], [villager])
      - for: each
        in: 1..11
        do:
          - expect next_dice(flame, villager) == min(each, 10)
          - flame.concentrate(villager)
          - wait 1 turn
      - uruk.strike(villager)
      - expect next_dice(flame, villager) == 1
  - name: three dice of heat do three more to Photosynthetic Skin
    dice: [10, 1,  1, 1,  2, 2, 2]
    steps:
      - let leafy = copy(roster.uruk)
      - grant mutations.photosynthetic_skin to leafy
      - let flame = grant mutations.pyrokinesis to uruk
      - face([uruk], [leafy])
      - for: each
        in: 1..3
        do: flame.concentrate(leafy)
      - expect leafy.wounds == (1 + 1) + (2 + 2) + (6 + 3)
  - name: the referee says whether an object catches fire
    dice: [1, 2, 3]
    answers: [true]
    steps:
      - let flame = grant mutations.pyrokinesis to uruk
      - expect flame.work_on_object(2) and now == 2 turns
  - name: a death field leaves 1 hit point within 20 meters, and its maker helpless
    dice: [3]
    steps:
      - let reaper = grant mutations.death_field_generation to uruk
      - start_fight([uruk, artur], [villager, spark_hound], meters=20)
      - spark_hound.position = 21
      - grant conditions.stolen_life(points=6) to villager
      - reaper.raise_death_field()
      - expect (one.hit_points_left for one in [uruk, artur, villager, spark_hound]) == [30, 1, 1, 12]
      - wait 2 turns
      - expect villager.leeched_points == 0 and not uruk.ready
      - wait 1 turn
      - expect uruk.ready
  - name: De-evolution takes a mutation a turn, and a lower maximum does not kill
    dice: [10]
    steps:
      - let victim = new character(hit_points=20)
      - grant mutations.heightened_constitution to victim
      - grant mutations.vision_defect to victim
      - hurt(victim, 30)
      - let power = grant mutations.de_evolution to uruk
      - start_fight([uruk], [victim], meters=30)
      - power.regress(victim)
      - expect [victim.hit_points, victim.hit_points_left, len(victim.mutations)] == [20, 1, 1]
      - wait 2 turns
      - expect victim.kind == pure_strain_human and len(victim.conditions) == 0 and uses_left(power.regress) == 0
  - name: mental strength 10 leeches for 16 meters from all who think, and those points go first
    steps:
      - let hunger = grant mutations.life_leech to uruk
      - let far = new character(hit_points=9)
      - start_fight([uruk, artur], [villager, spark_hound, far], meters=16)
      - far.position = 17
      - hunger.leech()
      - expect [artur.wounds, villager.wounds, spark_hound.wounds, far.wounds, uruk.leeched_points] == [6, 6, 0, 0, 12]
      - hurt(uruk, 5)
      - expect [uruk.leeched_points, uruk.wounds] == [7, 0]
      - hurt(uruk, 9)
      - expect [uruk.leeched_points, uruk.wounds] == [0, 2]
      - hunger.leech()
      - wait 24 hours
      - expect [uruk.leeched_points, uruk.wounds] == [0, 2]
  - name: mental strength 15 disrupts flesh on 75, at the price of all but 1 hit point for a day
    dice: [75, 2,  1, 1]
    steps:
      - let power = grant mutations.molecular_disruption to uruk
      - uruk.mental_strength = 15
      - hurt(uruk, 4)
      - face([uruk], [villager, artur])
      - power.disrupt_being(villager)
      - mend(uruk, 99)
      - expect not villager.alive and uruk.hit_points_left == 1 and uruk.speed == 6
      - wait 1 day
      - expect uruk.hit_points_left == 26 and uruk.speed == 12
      - power.disrupt_being(artur)
      - expect artur.alive
      - hurt(uruk, 1)
      - wait 1 day
      - expect not uruk.alive
  - name: mental strength 15 disrupts metal on 45 and stone on 60, and only wounds a giant
    dice: [45, 1,  46, 1,  60, 1,  1, 1,  1, 1]
    steps:
      - let power = grant mutations.molecular_disruption to uruk
      - uruk.mental_strength = 15
      - expect disrupts(power, 3)
      - wait 1 day
      - expect not disrupts(power, 3)
      - wait 1 day
      - power.disrupt_object(stone)
      - wait 1 day
      - artur.weight = 250
      - face([uruk], [artur])
      - power.disrupt_being(artur)
      - expect artur.wounds == 45 / 5
      - expect not disrupts(power, 5)
  - name: a flier who raises a death field ends up on the ground
    steps:
      - let mutant = new character()
      - grant mutations.wings to mutant
      - grant mutations.death_field_generation to mutant
      - face([mutant], [villager])
      - mutations.wings.take_wing(mutant)
      - mutations.death_field_generation.raise_death_field(mutant)
      - expect mutant.altitude == 0
