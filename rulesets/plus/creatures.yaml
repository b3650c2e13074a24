catalogs:
  creatures:
    text: Everyday animals. Ratings and attacks are numbers of d6, with 1/2 for 1d3 and 0 for an attack that it lacks.
    source: Creatures
    held_by: animal
    fields:
      number_appearing: {type: dice, default: 1}
      physical: int
      mental: int
      combat: int
      luck: int
      body: dice
      bite: {type: number, default: 0}
      kick: {type: number, default: 0}
      claw: {type: number, default: 0}
      run: {type: number, default: 0}
      special_attack: {type: text, default: ""}
      special_dice: {type: number, default: 0, text: Left at 0 where the book gives no figure.}
      special_is_knife: {type: bool, default: false}
      special_per_round: {type: int, default: 1}
      extra_damage: {type: dice, default: 0, text: Added to every hit.}
      scared_dice: {type: int, default: 0, text: Added to its attack rolls while it is scared.}
      note: {type: text, default: ""}
    checks:
      - if: all(rating in 1..6 for rating in [self.physical, self.mental, self.combat])
        else: ${self.name} needs 1 to 6 dice in each of Physical, Mental and Combat.
      - if: all(dice == 1/2 or (dice == floor(dice) and dice >= 0 and dice <= 6)
          for dice in [self.bite, self.kick, self.claw, self.run, self.special_dice])
        else: ${self.name} needs 0 to 6 whole dice, or 1/2, in each attack and in Run.
      - if: max(self.bite, self.kick, self.claw) > 0 or self.special_attack != ""
        else: ${self.name} needs at least one attack.
      - if: max(self.bite, self.kick, self.claw, self.special_dice) + self.scared_dice <= 6
        else: ${self.name} would attack with more than 6 dice when scared.
      - if: self.special_attack != "" or self.special_dice == 0
        else: ${self.name} has dice for a special attack, and needs a name for it.
    defaults:
      shown: false  # an animal does not gain its own kind
      actions:
        use_bite:
          name: Bite
          tags: [fight]
          only_if: self.bite > 0
          worth: self.bite
          params: &victim
            target: {type: being, text: "Who is attacked?", from: holder.foes}
          steps:
            - animal_attack(self, target, self.bite, "bite")
        use_kick:
          name: Kick
          tags: [fight]
          only_if: self.kick > 0
          worth: self.kick
          params: *victim
          steps:
            - animal_attack(self, target, self.kick, "kick")
        use_claw:
          name: Claw
          tags: [fight]
          only_if: self.claw > 0
          worth: self.claw
          params: *victim
          steps:
            - animal_attack(self, target, self.claw, "claw")
        use_special:
          name: Special attack
          tags: [fight]
          only_if: self.special_attack != "" and self.special_per_round > 0
          worth: special_dice(self.entry) * self.special_per_round + (1 if self.special_is_knife else 0)
          params: *victim
          steps:
            - let dice = special_dice(self.entry)
            - for: blow
              in: 1..self.special_per_round
              do:
                - if: target.standing
                  then: animal_attack(self, target, dice, self.special_attack, self.special_is_knife)
        try_running:
          name: Run
          text: Rolls Run against a target, to give chase or to get away.
          only_if: self.run > 0
          params:
            target: int
          steps:
            - return judge(roll_for(holder, self.run), target)
    entries:
      bear:
        name: Bear
        number_appearing: 1d3
        physical: 5
        mental: 2
        combat: 4
        luck: 2
        body: 10 + 4d6
        bite: 2
        kick: 3
        claw: 3
        run: 4
        note: The book marks it +8 Adv, without saying what that means.
      bull:
        name: Bull
        physical: 4
        mental: 1
        combat: 3
        luck: 2
        body: 6 + 2d6
        bite: 1
        kick: 4
        run: 3
        special_attack: gore
        special_is_knife: true
      cow:
        name: Cow
        number_appearing: 1d6
        physical: 2
        mental: 1
        combat: 1
        luck: 2
        body: 5 + 2d6
        bite: 1
        kick: 3
        run: 2
        special_attack: butt
        special_dice: 2
        note: It takes a lot to provoke one.
      doe:
        name: Doe
        number_appearing: 1d3
        physical: 3
        mental: 2
        combat: 2
        luck: 1
        body: 3 + 2d6
        bite: 1
        kick: 2
        run: 1
        special_attack: butt
        special_dice: 1
      stag:
        name: Stag
        physical: 4
        mental: 2
        combat: 3
        luck: 2
        body: 5 + 2d6
        bite: 2
        kick: 2
        run: 2
        special_attack: gore
        special_dice: 3
        special_is_knife: true
      small_dog:
        name: Small dog
        number_appearing: 1d3
        physical: 1
        mental: 2
        combat: 1
        luck: 1
        body: 1 + 2d6
        bite: 1
        kick: 1/2
        run: 2
        note: It might wet the floor before it does anything else.
      average_dog:
        name: Average dog
        number_appearing: 1d3
        physical: 2
        mental: 2
        combat: 2
        luck: 2
        body: 3 + 2d6
        bite: 2
        kick: 1
        run: 2
        extra_damage: 1d6
      large_dog:
        name: Large dog
        number_appearing: 1d3
        physical: 3
        mental: 2
        combat: 3
        luck: 2
        body: 4 + 2d6
        bite: 2
        kick: 1
        run: 3
        extra_damage: 2d6
      feral_cat:
        name: Feral cat
        physical: 2
        mental: 2
        combat: 2
        luck: 1
        body: 4 + 1d6
        bite: 1
        claw: 2
        run: 3
        scared_dice: 2
      horse:
        name: Horse
        number_appearing: 1d6
        physical: 4
        mental: 2
        combat: 3
        luck: 3
        body: 4 + 5d6
        bite: 2
        run: 4
        special_attack: hooves
        special_dice: 4
        special_per_round: 2
        text: The book gives it no Kick.
      housecat:
        name: Housecat
        number_appearing: 1d3
        physical: 2
        mental: 3
        combat: 2
        luck: 3
        body: 2 + 1d3
        bite: 1
        claw: 1
        text: The book gives it no Run.
      lioness:
        name: Lioness
        number_appearing: 1d3
        physical: 5
        mental: 2
        combat: 4
        luck: 2
        body: 10 + 3d6
        bite: 2
        claw: 2
        run: 4
        note: They hunt as a team.
      mountain_lion:
        name: Mountain lion
        number_appearing: 1d3
        physical: 4
        mental: 2
        combat: 3
        luck: 2
        body: 10 + 2d6
        bite: 2
        claw: 2
        run: 4
        note: It goes after anyone who flees.
      mule:
        name: Mule
        number_appearing: 2d3
        physical: 3
        mental: 2
        combat: 2
        luck: 2
        body: 5 + 3d3
        bite: 2
        kick: 3
        claw: 2
        run: 2
        text: The book does give it a Claw.
      tiger:
        name: Tiger
        physical: 4
        mental: 2
        combat: 3
        luck: 2
        body: 10 + 2d6
        bite: 2
        claw: 2
        run: 4
        note: It creeps up on its prey after dark.
      rattlesnake:
        name: Rattlesnake
        physical: 2
        mental: 1
        combat: 3
        luck: 1
        body: 1 + 1d6
        bite: 1
        extra_damage: 1d6
        note: Its bite is venomous.
