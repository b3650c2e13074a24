procedures:
  demo:
    text: A night's work for a private detective.
    source: Tools for Gamemasters
    origin: ruling
    steps:
      - let vera = create_zip(advanced, "Vera", skills=["picking locks"], luck=2, body=20)
      - grant weapons.knife to vera
      - say: Vera, a detective, wants a ledger from a scrapyard office. Has the watchman gone home?
      - let guards = [create_animal(average_dog, "The yard dog")] as list of being
      - if: not oracle()
        then: guards += [create_zip(average, "The watchman")]
      - say: She climbs the fence, and the barking starts.
      - if: not fight([vera], guards)
        then:
          - say: Vera wakes in hospital, with no ledger.
          - return
      - say: The yard is quiet. She tries the office lock, which needs a 20.
      - if: try_skill(vera, "picking locks", 20) == success
        then:
          - say: It clicks open.
        else:
          - say: It will not turn, so she puts her shoulder to the door.
          - let door = build_object(oak, size=6, thickness=3/2, name="The oak door")
          - while: not door.breached
            do: smash(vera, door)
      - say: With the ledger on the seat, she drives a sedan at the pine gate, at 40 MPH.
      - let gate = build_object(pine, size=6, thickness=1, name="The gate")
      - damage_whole(gate, impact(sedan, mph=40))
      - say: ${"She is through and away." if gate.breached else "She leaves the car and runs."}

examples:
  - name: Vera fumbles twice, and the dog has her
    dice: [1, 1, 1, 1, 1,                       # the dog's Body, and the oracle
           1, 1, 1, 1, 1, 2, 3, 2,              # her Toxic attack, and its defence
           6, 6, 6, 6, 6,                       # its bite, with Fate and Luck
           1, 1, 1, 1, 1, 1]                    # her Toxic defence, and its extra damage
    steps:
      - demo()
      - expect (who.body for who in every(zip)) == [0, 10]
  - name: Vera picks the lock and wrecks the gate
    dice: [1, 1, 6, 6, 6,                       # the dog's Body, and the oracle
           2, 3, 4, 5, 6, 1, 1, 1, 1,           # her attack, its Toxic defence, and the knife
           2, 3, 4, 5, 6, 1,                    # the lock
           1, 1, 1, 1, 1, 1, 2, 2, 2]           # the gate's Body of 18, and a crash of 24
    steps:
      - demo()
      - expect (thing.destroyed for thing in every(object)) == [true]
  - name: Vera breaks in, and breaches the gate
    dice: [1, 1, 6, 6, 6,                       # the dog's Body, and the oracle
           2, 3, 4, 5, 6, 1, 1, 1, 1,           # her attack, its Toxic defence, and the knife
           1, 1, 1, 1, 1,                       # the lock
           1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4,  # the door's Body of 3 a section, and her shoulder
           3, 3, 3, 3, 3, 3, 1, 1, 1]           # the gate's Body of 30, and a crash of 12
    steps:
      - demo()
      - expect (thing.body for thing in every(object)) == [6, 18]
