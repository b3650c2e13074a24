catalogs:
  powers:
    entries:
      telepathic_sender:
        name: Telepathic Sender
        number: 87
        rival: powers.telepathic_set
        mental: true
        uses: hourly
        form: mind
        damage: 1d20 + 6
        book_damage: true
        own_action: to_harm
        text: Sends thoughts. It can do 1d20 + 6 instead, and is then silent for the sequence.
        source: Section 52, P87
        requires:
          if: not holder.has(powers.telepathic_set)
          else: Nobody has both Telepathic Sender and Telepathic Set.
        actions:
          send_thought:
            tags: [explore]
            requires:
              - must_be_able_to_use(self)
              - must_be_rested(self)
            params:
              subject: {type: creature, text: "Whose mind?", from: foes_first(holder)}
            steps:
              - return touch_mind(self, subject)
          mind_blast:
            tags: [fight]
            uses: once per sequence
            requires:
              - must_be_able_to_use(self)
              - must_have_a_use_left(self)
            worth: 16
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - spend self
              - grant statuses.resting(power=self.entry) to holder for 1 sequence
              - assail(self, [target], roll(self.damage or 0))

examples:
  - name: Telepathic Sender does 1d20 + 6, and is then silent for the sequence
    dice: [4]
    steps:
      - let sender = grant powers.telepathic_sender to new character(WP=20)
      - let ogre = new monster(score=18)
      - expect sender.send_thought(ogre) == hunch
      - wait 1 hour
      - sender.mind_blast(ogre)
      - expect ogre.wounds == 10
      - wait 1 hour
      - refused: sender.send_thought(ogre)
      - expect not can_grant(powers.telepathic_set, sender.holder)
