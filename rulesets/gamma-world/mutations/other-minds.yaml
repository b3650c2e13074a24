# Reading, swaying and taking over other beings.
catalogs:
  mutations:
    entries:
      symbiotic_attachment:
        name: Symbiotic Attachment
        number: 43
        origin: restored
        text: After a bare hit and three turns of contact, the mutant runs its victim's body too, until they are parted.
        actions:
          latch_on:
            name: Latch on
            tags: [fight]
            requires:
              - must_attack_with(self)
              - must_be_free(holder)
            worth: 11 if any(unarmed_marks(holder) where is_free(it) and it.physical_strength <= holder.physical_strength
              and not it.has(conditions.latched) and not it.walled) else 0
            params:
              target:
                type: character
                text: To whom?
                from: foes_within(holder, 0) where is_free(it) and not it.walled and not holder.walled
                default: min(foes_within(holder, 0) where is_free(it) and not it.walled
                  by [1 if it.has(conditions.latched) else 0, it.physical_strength])
            steps:
              - if: weaponless_attack(holder, target)
                then:
                  - make_contact(holder, target)
                  - land_blow(holder, target, holder.natural_damage)
                  - if: holder.alive and target.alive and not target.has(conditions.latched)
                    then: grant conditions.latched(symbiont=holder, granted_by=self) to target
      empathy:
        name: Empathy
        kind: mental
        number: 10
        source: Mental Mutations
        origin: restored
        text: The mutant senses feelings within 30 meters, and can force one on a witless being, which resists at 12.
        reach: 30
        actions:
          sense_feelings:
            name: Sense feelings
            requires: must_be_fit(holder)
            params:
              target: {type: character, text: "Whose?", from: anyone_in_reach(self)}
            steps:
              - ask: feeling
                text: What does ${target.name} feel?
                type: text
                default: ${"hatred" if holder in target.foes else "pain" if target.wounds > 0 else "calm"}
              - say: ${holder.name} senses ${feeling} in ${target.name}.
              - return feeling
          force_feeling:
            name: Force a feeling
            tags: [fight]
            requires: must_attack_with(self)
            worth: 15 if any(foes_in_reach(self) where it.mindless) else 0
            params:
              target:
                type: character
                text: On whom?
                from: anyone_in_reach(self) where it.mindless and it.able
                default: min(anyone_in_reach(self) where it.mindless and it.able by 0
                  if it in holder.foes else 1)
              feeling: {type: fear | calm | longing, text: "Which feeling?", default: fear}
            steps:
              - let victim = holder if backfires(holder) else target
              - if: victim == holder or (mind_prevails(holder, 12, victim.mental_saves) and takes_last_brain(victim))
                then:
                  - say: ${victim.name} is filled with ${feeling}.
                  - if: feeling == longing
                    then: move_to(victim, victim.position + clamp(holder.position - victim.position,
                      -ceil(victim.speed), ceil(victim.speed)))
                    else: run_away(victim)
      illusion_generation:
        name: Illusion Generation
        kind: mental
        number: 18
        source: Mental Mutations
        origin: restored
        text: Anyone within 30 meters can be made to see, hear and smell what is not there, until they try to touch it.
        reach: 30
        actions:
          cast_illusion:
            name: Cast an illusion
            tags: [fight]
            requires: must_attack_with(self)
            worth: 0
            params:
              image: {type: text, text: "Of what?", default: a charging beast}
            steps:
              - let viewers = foes_in_reach(self) if len(holder.company) > 0 else anyone_in_reach(self)
              - for: viewer
                in: "[holder] if backfires(holder) else viewers"
                do:
                  - ask: fooled
                    text: ${viewer.name} sees ${image}. Does it take all their attention?
                    type: bool
                    default: true
                  - if: fooled
                    then: grant conditions.under_illusion(image=image, granted_by=self) to viewer
      mental_control:
        name: Mental Control
        kind: mental
        number: 25
        source: Mental Mutations
        origin: restored
        text: >-
          A mental attack within 15 meters puts the mutant in another's body, at any distance from then on. Its own
          lies still, and it dies or faints if the other does.
        reach: 15
        actions:
          possess:
            name: Take over
            tags: [fight]
            requires:
              - must_attack_with(self)
              - must_be_free(holder)
            worth: 16 if any(mutation_marks(self) where is_free(it)) else 0
            params:
              target:
                type: character
                text: Whom?
                from: anyone_in_reach(self) where is_free(it) and it.able
                default: first(mutation_marks(self) + anyone_in_reach(self) where is_free(it) and it.able)
                  or holder
            steps:
              - for: hit
                in: hits_with(self, target)
                do:
                  - if: hit.user == hit.victim
                    then: grant conditions.helpless to holder for 1 turn
                  - if: hit.user != hit.victim and hit.user.able and is_free(hit.user) and takes_last_brain(hit.victim)
                    then:
                      - grant conditions.possessed(master=hit.user, granted_by=self) to hit.victim
                      - grant conditions.in_trance(subject=hit.victim) to hit.user
      telepathy:
        name: Telepathy
        kind: mental
        number: 43
        source: Mental Mutations
        origin: restored
        text: Within 10 meters the mutant reads and sends thoughts, whatever the language.
        reach: 10
        triggers:
          - when: meeting
            if: holder in [event.leader, event.stranger] and meters_between(event.leader,
              event.stranger) <= attack_range(self)
            steps: event.understood = true
        actions:
          read_thoughts:
            name: Read thoughts
            requires: must_be_fit(holder)
            params:
              target: {type: character, text: "Whose?", from: anyone_in_reach(self)}
            steps:
              - ask: thought
                text: What is ${target.name} thinking?
                type: text
                default: nothing of note
              - say: "${holder.name} reads in ${target.name}'s mind: ${thought}."
              - return thought
  conditions:
    entries:
      latched:
        shown: false
        name: Latched on to
        source: Symbiotic Attachment
        origin: restored
        state:
          symbiont: character
        triggers:
          - &parted
            when: moved
            if: event.who in [holder, self.symbiont] and not in_contact(holder, self.symbiont)
            steps: revoke self
          - &fallen
            when: collapsed
            if: event.who in [holder, self.symbiont]
            steps: revoke self
          - every: 3 turns
            steps:
              - if: in_contact(holder, self.symbiont) and is_free(holder) and is_free(self.symbiont)
                then: grant conditions.ridden(symbiont=self.symbiont, granted_by=self.granted_by) to holder
              - revoke self
        actions:
          tear_free:
            name: Tear free
            tags: [fight]
            requires: must_be_fit(holder)
            worth: 30 if holder.physical_strength > self.symbiont.physical_strength else 0
            steps:
              - ask: freed
                text: Does ${holder.name} break ${self.symbiont.name}'s hold?
                type: bool
                default: holder.physical_strength > self.symbiont.physical_strength
              - if: freed
                then: revoke self
      ridden:
        name: Run by a symbiont
        source: Symbiotic Attachment
        origin: restored
        state:
          symbiont: character
        modifies:
          - field: commanded_by
            if: in_contact(holder, self.symbiont)
            set: self.symbiont
        triggers: [*parted, *fallen]
      possessed:
        name: Under mental control
        source: Mental Control
        origin: restored
        state:
          master: character
        modifies:
          - {field: commanded_by, set: self.master}
        triggers:
          - when: collapsed
            if: event.who in [holder, self.master]
            steps:
              - let master = self.master
              - let span = event.span
              - revoke self
              - if: event.who == holder and master.alive
                then:
                  - if: span == none
                    then: die(master)
                    else: knock_out(master, span)
          - when: lost
            steps: revoke conditions.in_trance from self.master
        actions:
          # In a fight the master moves this body, and so lets go from here.
          let_go:
            name: Let this body go
            by: referee
            tags: [fight, instant]
            worth: 0
            steps: revoke self
      in_trance:
        name: In another's body
        source: Mental Control
        origin: restored
        state:
          subject: character
        modifies:
          - {field: ready, set: false}
          - {field: entranced, set: true}
        triggers:
          - when: lost
            steps: revoke conditions.possessed from self.subject
        actions:
          return_to_body:
            name: Return
            steps: revoke self
      one_brain_lost:
        name: Down to one brain
        source: Dual Brain
        origin: ruling
        passing: true
      under_illusion:
        name: Seeing things
        source: Illusion Generation
        origin: restored
        state:
          image: text
        modifies:
          - {field: deluded, set: true}
        actions:
          touch_illusion:
            name: Touch it
            tags: [fight]
            requires: must_be_fit(holder)
            steps:
              - say: ${holder.name} reaches for ${self.image}, and it is gone.
              - revoke self

procedures:
  is_free:
    text: Whether a mind is in its own body, and rules it.
    source: Mental Control
    origin: ruling
    params:
      who: character
    value: who.commanded_by == none and not who.entranced
  must_be_free:
    source: Mental Control
    origin: ruling
    params:
      who: character
    steps:
      - require: is_free(who)
        else: ${who.name} is under another's control.
  in_contact:
    source: Symbiotic Attachment
    origin: restored
    params:
      one: character
      other: character
    value: meters_between(one, other) == 0 and one.present and other.present
  takes_last_brain:
    text: Whether a won mental attack takes over a whole being. A second brain carries on, once in each fight.
    source: Dual Brain
    origin: ruling
    params:
      victim: character
    steps:
      - if: not victim.spare_brain or victim.has(conditions.one_brain_lost)
        then: return true
      - grant conditions.one_brain_lost to victim for 1 hour
      - return false

examples:
  - name: after three turns of contact a victim fights for the symbiont, until they part
    dice: [20, 1]
    steps:
      - let tendril = grant mutations.symbiotic_attachment to uruk
      - let battle = start_fight([uruk], [villager, artur])
      - tendril.latch_on(villager)
      - conditions.latched.tear_free(villager)
      - wait 2 turns
      - expect is_free(villager)
      - wait 1 turn
      - face([uruk], [villager, artur])
      - expect villager.wounds == 2 and villager.foes == [artur] and uruk.foes == [artur] and uruk.ready
      - move_to(uruk, 1)
      - move_to(uruk, 0)
      - expect is_free(villager)
  - name: the stronger victim tears free, and a dead symbiont lets go
    dice: [20, 1, 20, 1]
    steps:
      - let tendril = grant mutations.symbiotic_attachment to uruk
      - villager.physical_strength = 17
      - face([uruk], [villager])
      - tendril.latch_on(villager)
      - act(villager)
      - expect not villager.has(conditions.latched)
      - tendril.latch_on(villager)
      - die(uruk)
      - expect not villager.has(conditions.latched)
  - name: Empathy lures a beast or drives it off on 12, and only reads a human
    dice: [12, 11, 12]
    steps:
      - let heart = grant mutations.empathy to uruk
      - start_fight([uruk], [spark_hound, villager], meters=30)
      - expect heart.sense_feelings(villager) == "hatred"
      - refused: heart.force_feeling(villager)
        because: cannot be
      - heart.force_feeling(spark_hound, longing)
      - heart.force_feeling(spark_hound, fear)
      - expect spark_hound.position == 18 and spark_hound.able
      - heart.force_feeling(spark_hound, fear)
      - expect not spark_hound.able
  - name: an illusion holds a foe within 30 meters until it is touched
    dice: []
    steps:
      - let dream = grant mutations.illusion_generation to uruk
      - start_fight([uruk], [villager, artur], meters=30)
      - artur.position = 31
      - dream.cast_illusion()
      - face([uruk], [villager, artur])
      - expect villager.foes == [] and artur.foes == [uruk]
      - act(villager)
      - expect not villager.deluded
  - name: a controlled body changes sides, and its death is the controller's
    dice: [10]
    steps:
      - let grip = grant mutations.mental_control to uruk
      - start_fight([uruk], [villager, artur], meters=15)
      - grip.possess(villager)
      - villager.position = 1000
      - face([uruk], [villager, artur])
      - expect villager.foes == [artur] and artur.foes == [uruk, villager] and not uruk.ready and uruk.entranced
      - hurt(villager, 35)
      - expect not uruk.alive and is_free(uruk)
  - name: taking over the last foe wins, and the controller can return, let go, or faint with it
    dice: [10, 10, 10]
    steps:
      - let grip = grant mutations.mental_control to uruk
      - expect fight([uruk], [villager], meters=15) == won
      - conditions.in_trance.return_to_body(uruk)
      - expect is_free(villager)
      - grip.possess(villager)
      - conditions.possessed.let_go(villager)
      - expect uruk.ready
      - grip.possess(villager)
      - knock_out(villager, 1 minute)
      - expect uruk.alive and not uruk.able
  - name: two brains must both be taken, and control that backfires costs the turn
    answers: [0]
    dice: [10, 10,  10, 10,  25]
    steps:
      - let twofold = new character(hit_points=9)
      - grant mutations.dual_brain to twofold
      - let grip = grant mutations.mental_control to uruk
      - grip.possess(twofold)
      - expect is_free(twofold)
      - grip.possess(twofold)
      - expect twofold.commanded_by == uruk
      - conditions.in_trance.return_to_body(uruk)
      - grant mutations.anti_reflection to uruk
      - grip.possess(twofold)
      - expect is_free(twofold) and not uruk.ready
  - name: a telepath needs no language within 10 meters
    answers: [false, rabbits]
    dice: [4, 4, 4, 4]
    steps:
      - let envoy = new character(hit_points=20, charisma=18)
      - let inner_ear = grant mutations.telepathy to envoy
      - spark_hound.position = 11
      - expect reaction(envoy, spark_hound) == uncertain and not can_use(mutations.telepathy.read_thoughts, envoy)
      - spark_hound.position = 10
      - expect inner_ear.read_thoughts(spark_hound) == "rabbits"
      - expect reaction(envoy, spark_hound) == friendly
