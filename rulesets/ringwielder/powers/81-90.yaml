catalogs:
  powers:
    entries:
      time_reversal:
        number: 90
        doubles: false
        source: Section 52, P90
