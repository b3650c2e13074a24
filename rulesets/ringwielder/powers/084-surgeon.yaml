catalogs:
  powers:
    entries:
      surgeon:
        name: Surgeon
        number: 84
        first_choice: false
        price: 500
        needs_use_of: limbs
        text: One painless operation, for a fee of 25 to 100 gold or for nothing. It costs 500 gold to learn after creation.
        source: Section 52, P84
        actions:
          operate:
            text: Closes wounds and restores one ability, and may mend a defect.
            tags: [explore]
            requires:
              - must_be_able_to_use(self)
              - must_not_be_fighting(holder)
            params:
              patient: {type: creature, text: "On whom?", from: allies_first(holder)}
              mended:
                type: list of ability
                text: Which ability is restored?
                default: [ST]
                requires:
                  - if: len(mended) in 1..(2 if too_late_to_refuse(self) else self.effect)
                    else: An operation restores one ability, or two if doubled.
              fee:
                type: int
                text: "For what fee: 0, or 25 to 100 gold?"
                default: 0
                requires:
                  - if: fee == 0 or fee in 25..100
                    else: A surgeon who charges asks 25 to 100 gold.
                  - if: patient.gold >= fee
                    else: ${patient.name} has only ${patient.gold} gold.
              defect: {type: defects or none, text: 'Which defect is treated, if any?', default: none}
            steps:
              - if: oversteps(self, len(mended), 1, "abilities")
                then: return
              - patient.gold -= fee
              - gain_gold(holder, fee)
              - close_wounds(patient)
              - for: each
                in: mended
                do: restore(patient, each)
              - if: patient is character and defect != none and universe_allows("Can surgery mend ${defect.name}?")
                then: revoke defect from patient
              - say: ${holder.name} operates on ${patient.name}.

examples:
  - name: Surgeon is free when rolled at creation, and otherwise costs 500 gold
    steps:
      - let novice = new character()
      - settle_powers(novice, [powers.surgeon])
      - expect novice.has(powers.surgeon) and not powers.surgeon.first_choice
      - expect not can_learn(new character(gold=499), powers.surgeon)
      - let hero = new character(gold=600)
      - expect learn_power(hero, powers.surgeon) and hero.gold == 100
  - name: a Surgeon mends a patient, for 25 to 100 gold
    steps:
      - let hero = new character()
      - let patient = new character(gold=120)
      - let surgeon = grant powers.surgeon to hero
      - grant defects.bleeder to patient
      - weaken(patient, ST, 4, 3)
      - refused: surgeon.operate(patient, fee=101)
        because: 25 to 100
      - surgeon.operate(patient, fee=100, defect=defects.bleeder)
      - expect patient.ST == 10 and not patient.has(defects.bleeder) and hero.gold == 100 and patient.gold == 20
