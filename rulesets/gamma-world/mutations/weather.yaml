types:
  weather_aspect: sky | temperature | wind
  weather: [very clear, clear, partly cloudy, cloudy, deep clouds, light rain, heavy rain, fog,
    sweltering, hot, warm, cool, chilly, arctic,
    dead calm, calm air, light wind, strong wind, gale, storm, hurricane]

tables:
  weather_changes:
    text: What each weather can become in one step. Rain stands for snow, sleet and hail too, and light rain for mist.
    source: Weather Manipulation
    origin: restored
    columns: {prevailing: weather, aspect: weather_aspect, becomes: list of weather}
    rows:
      1: [clear, sky, [very clear, partly cloudy]]
      2: [partly cloudy, sky, [clear, cloudy, light rain]]
      3: [cloudy, sky, [partly cloudy, deep clouds, heavy rain, fog]]
      4: [warm, temperature, [hot, cool]]
      5: [hot, temperature, [sweltering, warm]]
      6: [cool, temperature, [warm, chilly]]
      7: [chilly, temperature, [cool, arctic]]
      8: [light wind, wind, [calm air, strong wind]]
      9: [calm air, wind, [dead calm, light wind]]
      10: [strong wind, wind, [light wind, gale]]
      11: [gale, wind, [strong wind, storm]]
      12: [storm, wind, [gale, hurricane]]

catalogs:
  mutations:
    entries:
      weather_manipulation:
        name: Weather Manipulation
        kind: mental
        number: 48
        source: Mental Mutations
        origin: restored
        text: >-
          Once a day the mutant can shift the sky, the warmth and the wind for 10 kilometers around, while it
          concentrates. One step takes 3 minutes and works 90% of the time, two take 6 at 50%, and three take 9 at 10%.
          A failure costs a week's rest.
        reach: 10000
        actions:
          change_weather:
            name: Change the weather
            tags: [fight]
            uses: 1 per day
            requires:
              - must_be_fit(holder)
              - must_be_rested(self)
            worth: 0
            steps:
              - let wanted = [] as list of weather
              - let degree = 1
              - for: aspect
                in: weather_aspect
                do:
                  - let usual = (row.prevailing for row in weather_changes if row.aspect == aspect)
                  - ask: before
                    text: What is the ${aspect} like now?
                    from: usual
                    default: usual[0]
                  - let possible = weather_within([before], 3)
                    where fog not in wanted or it not in ["strong wind", gale, storm, hurricane]
                  - ask: after
                    text: What does ${holder.name} want it to be?
                    from: possible
                    by: holder
                    default: possible[0]
                  - wanted += [after]
                  - degree = max(degree, min(1..3 where after in weather_within([before], it)))
              - grant conditions.working_weather(wanted=wanted, degree=degree, meters=attack_range(self),
                granted_by=self) to holder
  conditions:
    entries:
      working_weather:
        shown: false
        name: Working the weather
        text: The throw comes after a third of the time. An injury or another move breaks it off.
        source: Weather Manipulation
        origin: restored
        state:
          wanted: list of weather
          degree: {type: int, min: 1, max: 3, text: The steps of the largest change.}
          meters: int
          elapsed: {type: int, default: 0, text: In minutes.}
        modifies: &concentration
          - {field: mind_busy, set: true}
        triggers:
          - every: 1 minute
            steps:
              - self.elapsed += 1
              - if: self.elapsed == self.degree and not percent_roll(holder, "changing the weather", [90, 50,
                  10][self.degree - 1])
                then: revoke self
              - if: self.elapsed >= 3 * self.degree
                then:
                  - let wanted = self.wanted
                  - say: For ${self.meters / 1000} kilometers around, it is
                      ${"${wanted[0]} and ${wanted[1]}, with ${wanted[2]}" if len(wanted) == 3
                      else "as ${holder.name} wishes"}.
                  - grant conditions.holding_weather(wanted=self.wanted, granted_by=self.granted_by) to holder
                  - revoke self
          - &hit
            when: holder is who of injured
            steps: revoke self
          - &fallen
            when: holder is who of collapsed
            steps: revoke self
          - &distracted
            when: using
            if: is_exertion(event.action)
            steps: revoke self
          - when: lost
            if: self.elapsed >= self.degree and self.elapsed < 3 * self.degree
            steps: grant conditions.exhausted_power(granted_by=self.granted_by) to holder for 1 week
      holding_weather:
        shown: false
        name: Holding the weather
        source: Weather Manipulation
        origin: restored
        state:
          wanted: list of weather
        modifies: *concentration
        triggers: [*hit, *fallen, *distracted]
        actions:
          release_weather:
            name: Let it go
            steps: revoke self

procedures:
  weather_within:
    text: What some weathers can become in so many steps, themselves first.
    source: Weather Manipulation
    origin: restored
    params:
      begun: list of weather
      count: {type: int, from: 1..3}
    gives: list of weather
    steps:
      - let reached = begun
      - for: each
        in: 1..count
        do: reached = unique(reached + (one for row in weather_changes if row.prevailing in reached
          for one in row.becomes))
      - return reached

examples:
  - name: the book's clear, warm and breezy day turns hazy, hot and calm on 90, in three minutes
    answers: [clear, partly cloudy, warm, hot, light wind, calm air]
    dice: [90]
    steps:
      - let power = grant mutations.weather_manipulation to uruk
      - power.change_weather()
      - wait 17 turns
      - expect not uruk.has(conditions.holding_weather) and uruk.mind_busy
      - wait 1 turn
      - expect uruk.conditions.holding_weather.wanted == ["partly cloudy", hot, "calm air"]
      - conditions.holding_weather.release_weather(uruk)
      - wait 1 day
      - expect can_use(mutations.weather_manipulation.change_weather, uruk)
  - name: clear to light rain fails on 51 after two minutes, which costs a week
    answers: [clear, light rain]
    dice: [51]
    steps:
      - let power = grant mutations.weather_manipulation to uruk
      - power.change_weather()
      - wait 2 minutes
      - wait 6 days
      - expect not can_use(mutations.weather_manipulation.change_weather, uruk)
      - wait 1 day
      - expect can_use(mutations.weather_manipulation.change_weather, uruk)
  - name: warm to arctic works on 10 after three minutes, and a hit before the ninth costs a week
    answers: [clear, clear, warm, arctic]
    dice: [10]
    steps:
      - let power = grant mutations.weather_manipulation to uruk
      - power.change_weather()
      - wait 8 minutes
      - expect uruk.has(conditions.working_weather)
      - hurt(uruk, 1)
      - wait 1 day
      - expect not can_use(mutations.weather_manipulation.change_weather, uruk)
  - name: a break before the throw costs only the day
    dice: [1]
    steps:
      - let power = grant mutations.weather_manipulation to uruk
      - face([uruk], [villager])
      - power.change_weather()
      - uruk.strike(villager)
      - wait 1 day
      - power.change_weather()
      - knock_out(uruk, 1 minute)
      - expect not uruk.has(conditions.working_weather)
  - name: weather that the referee sets working takes three steps at most, whatever is wanted
    dice: [1]
    steps:
      - grant conditions.working_weather(wanted=[clear], degree=5, meters=1000) to uruk
      - wait 9 minutes
      - expect uruk.has(conditions.holding_weather)
