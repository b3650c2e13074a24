studies:
  even_match:
    name: A skill against its own rating
    text: An even match is a little in the roller's favour, since a tie still gets the thing done.
    origin: ruling
    call: overcome_result(2, 2)
    versus: ["overcome_result(4, 2)"]
    wants:
      - {chance: result >= tie, from: 55%, to: 70%}
      - {chance: result == style, to: 10%}
