format: 1
id: text

sheets:
  creature:
    fields:
      name: {type: text, default: no}
      code: {type: text, default: 00}
      price: {type: text, default: "$${57.10} or $5"}
      sum: {type: text, default: 1 + 1}
      quoted: {type: int, default: "1 + 1"}
      nickname: {type: text or none, default: none}
      motto:
        type: text
        default: >-
          I am
          ${name}
examples:
  - name: values stay as typed
    steps:
      - let c = new creature()
      - expect [c.name, c.code, c.sum, c.motto] == ["no", "00", "1 + 1", "I am no"]
      - expect c.price == "$" + "{57.10} or $5" and c.quoted == 2 and c.nickname == none
  - name: templates
    steps:
      - let who = new creature(name="Ada")
      - expect "${who.name} rolls ${4 + 1}" == "Ada rolls 5"
      - expect "${who}" == "Ada" and "${4/2}" == "2" and "${-3}" == "-3"
      - expect "a${'b${1}'}c" == "ab1c"
      - expect "${'}'}" == "}"
  - name: joining and comparing
    steps:
      - let words = "a"
      - words += "b"
      - expect words + "c" == "abc" and words != "AB" and words in ["ab"]
      - expect "say \"hi\"" == 'say "hi"' and “curly” == "curly"
