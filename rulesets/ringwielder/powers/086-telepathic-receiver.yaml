types:
  rapport: no_contact | hunch | blurry_picture | definite_thought | definite_picture | full_communication | total_empathy

catalogs:
  powers:
    entries:
      telepathic_receiver:
        name: Telepathic Receiver
        number: 86
        doubles: false
        mental: true
        uses: hourly
        form: mind
        lasts: 30 seconds
        text: Reads a mind for 30 seconds.
        source: Section 52, P86
        actions:
          read_mind:
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              subject: {type: creature, text: "Whose mind?", from: foes_first(holder)}
            steps:
              - let contact = touch_mind(self, subject)
              - if: contact != no_contact
                then:
                  - sustain(self, self.lasts * self.effect)
                  - let thoughts = universe_tells("What is read in ${subject.name}'s mind?", "a passing mood")
                  - say: ${holder.name} reads ${thoughts}.
              - return contact

  statuses:
    entries:
      mind_known:
        shown: false
        text: Its WP has been revealed, so nothing but telepathy can attack it there.
        source: Section 59-2
        triggers:
          - when: holder is target of blow
            if: event.against == WP and not is_telepathy(event.power)
            priority: 20
            steps:
              - event.amount = 0

tables:
  telepath_chart:
    text: By how far the telepath's WP is above the subject's.
    source: Section 59-2
    gives: rapport
    rows:
      1-2: hunch
      3-4: blurry_picture
      5-7: definite_thought
      8-10: definite_picture
      11-13: full_communication
      14-15: total_empathy

procedures:
  touch_mind:
    text: Gives how clear the contact is. It takes a lead in WP, which doubling doubles, and over 15 counts as 15.
    source: Section 59-2
    origin: ruling
    params:
      power: holding of powers
      subject: creature
    gives: rapport
    steps:
      - if: not gets_through(power.holder, subject, WP, mind, power.entry)
        then:
          - say: ${subject.name}'s mind is closed.
          - return no_contact
      - say: ${subject.name} has a WP of ${subject.WP}.
      - grant statuses.mind_known to subject for 1 sequence
      - let lead = (power.holder.WP - subject.WP) * power.effect
      - return telepath_chart(min(lead, 15)) if lead > 0 else no_contact

examples:
  - name: the edges of the Telepath Chart
    steps:
      - expect (telepath_chart(lead) for lead in [1, 2, 3, 4]) == [hunch, hunch, blurry_picture, blurry_picture]
      - expect (telepath_chart(lead) for lead in [5, 7, 8, 10]) == [definite_thought, definite_thought, definite_picture, definite_picture]
      - expect (telepath_chart(lead) for lead in [11, 13, 14, 15]) == [full_communication, full_communication, total_empathy, total_empathy]
  - name: a mind that has been read is safe from other attacks on WP for the sequence
    steps:
      - let hero = new character(WP=15)
      - let ogre = new monster(score=10)
      - let receiver = grant powers.telepathic_receiver to hero
      - expect receiver.read_mind(ogre) == definite_thought and hero.statuses.sustaining.time_left == 30 seconds
      - expect not gets_through(hero, ogre, WP, mind) and gets_through(hero, ogre, ST, body)
      - end sequence
      - expect gets_through(hero, ogre, WP, mind)
  - name: telepathy needs a lead in WP, and gains nothing past 15
    steps:
      - let receiver = grant powers.telepathic_receiver to new character(WP=20)
      - expect touch_mind(receiver, new monster(score=20)) == no_contact
      - expect touch_mind(receiver, new monster(score=1)) == total_empathy
  - name: reading a mind ends neither a friendship nor a fear
    steps:
      - let hero = new character()
      - let wolf = new monster(score=5)
      - grant statuses.befriended(friend=hero, was_friendly=false) to wolf
      - grant statuses.afraid(feared=hero) to wolf
      - grant powers.telepathic_receiver to hero
      - powers.telepathic_receiver.read_mind(hero, wolf)
      - expect wolf.has(statuses.befriended) and wolf.has(statuses.afraid)
