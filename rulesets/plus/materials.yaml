types:
  measure: feet | square_feet | pounds

catalogs:
  materials:
    text: The Body of one section of a material, one layer thick. A square yard is 9 square feet.
    source: Resistance of Objects
    fields:
      body: dice
      section: {type: number, text: How much of it makes one section.}
      measured_in: measure
      layer: {type: number, default: 0, text: "Inches of thickness in one layer, or 0 if thickness does not count."}
      has_plies: {type: bool, default: false}
      cuts: {type: bool, default: false, text: It does knife damage once broken.}
    checks:
      - if: self.section > 0 and self.layer >= 0
        else: ${self.name} needs a section above 0, and a layer of 0 or more.
    entries:
      brick:
        name: Brick
        text: The book's further figures for brick are garbled, so only its rate is used.
        origin: ruling
        body: 1d6
        section: 1/3
        measured_in: feet
        layer: 2
      round_clay:
        name: Round clay
        body: 1d3 + 1
        section: 1/4
        measured_in: feet
        layer: 1/2
      flat_clay:
        name: Flat clay
        body: 1d3
        section: 1/4
        measured_in: feet
        layer: 1/2
      canvas:
        name: Canvas
        body: 1d6
        section: 9
        measured_in: square_feet
      cotton:
        name: Cotton
        body: 1d3
        section: 9
        measured_in: square_feet
      denim:
        name: Denim
        body: 1d6
        section: 9
        measured_in: square_feet
      nylon:
        name: Nylon
        body: 1d6
        section: 1
        measured_in: square_feet
      silk:
        name: Silk
        body: 1d3
        section: 1
        measured_in: square_feet
      fibreglass:
        name: Fibreglass
        body: 3d6
        section: 9
        measured_in: square_feet
        has_plies: true
      formica:
        name: Formica
        body: 1d6
        section: 1
        measured_in: square_feet
      bulletproof_glass:
        name: Bulletproof glass
        body: 3d6
        section: 1
        measured_in: square_feet
        layer: 1/4
        cuts: true
      safety_glass:
        name: Safety glass
        body: 1d6 + 3
        section: 1
        measured_in: square_feet
        layer: 1/4
        cuts: true
      wired_glass:
        name: Wired glass
        body: 2d6
        section: 1
        measured_in: square_feet
        layer: 1/4
        cuts: true
      plain_glass:
        name: Plain glass
        text: The book's line for this has lost its label.
        origin: ruling
        body: 1d6
        section: 1
        measured_in: square_feet
        layer: 1/4
        cuts: true
      alloy:
        name: Alloy
        body: 5d6
        section: 1
        measured_in: square_feet
        layer: 1/4
      galvanized_metal:
        name: Galvanized metal
        text: The book's foot is read as a square foot.
        origin: ruling
        body: 2d6
        section: 1
        measured_in: square_feet
      iron:
        name: Iron
        body: 2d6
        section: 1
        measured_in: square_feet
        layer: 1/4
      lead:
        name: Lead
        body: 2d6
        section: 1
        measured_in: square_feet
        layer: 1/4
      steel:
        name: Steel
        body: 4d6
        section: 1
        measured_in: square_feet
        layer: 1/4
      mortar:
        name: Mortar
        body: 1d3
        section: 1
        measured_in: feet
      particleboard:
        name: Particleboard
        body: 1d3 + 1
        section: 2
        measured_in: feet
        layer: 1/2
      sheet_plastic:
        name: Sheet plastic
        body: 1d3
        section: 9
        measured_in: square_feet
        has_plies: true
      soft_plastic:
        name: Soft plastic
        body: 1d6
        section: 1
        measured_in: pounds
      thick_plastic:
        name: Thick plastic
        body: 1d6
        section: 1/2
        measured_in: pounds
      plywood:
        name: Plywood
        body: 1d6
        section: 1
        measured_in: feet
        layer: 1/2
      belted_tire:
        name: Belted tire
        text: Measured by its circumference.
        body: 4d6
        section: 2
        measured_in: feet
      tubed_tire:
        name: Tire with an inner tube
        text: Measured by its circumference.
        body: 2d6
        section: 2
        measured_in: feet
      balsa:
        name: Balsa
        body: 1d3
        section: 2
        measured_in: feet
        layer: 1/2
      oak:
        name: Oak
        body: 1d6
        section: 2
        measured_in: feet
        layer: 1/2
      pine:
        name: Pine
        text: The book's unit is cut short, and is read as feet.
        origin: ruling
        body: 1d3 + 2
        section: 2
        measured_in: feet
        layer: 1/2
      redwood:
        name: Redwood
        body: 1d3 + 1
        section: 2
        measured_in: feet
        layer: 1/2
