sheets:
  actor:
    fields:
      helpers: {type: list of actor, default: [], shown: false, text: Those who are helping with their next action.}
    actions:
      help:
        group: Actions
        text: Spends your action to combine your skill with an ally's, on their next roll that is not a defense.
        source: Teamwork
        requires: [must_have_action(self), must_not_be_obstacle(self)]
        params:
          ally: {type: actor, from: allies(self) where self not in it.helpers}
        steps:
          - self.has_acted = true
          - ally.helpers += [self]
          - say: ${self} helps ${ally}.

procedures:
  team_rating:
    text: The team's best rating, and 1 for each other who is at least Average, up to double. It uses up the help.
    source: Teamwork
    params: {who: actor, used: skill}
    gives: int
    steps:
      - let ratings = (each[used] for each in [who] + (who.helpers where it.standing))
      - let best = max(ratings)
      - who.helpers = []
      - return best + min(max(0, best), len((ratings - [best]) where it >= 1))

examples:
  - name: helpers who have the skill add 1 each to the best rating, up to double
    steps:
      - let team = (new character(crafts=rating) for rating in [1, 2, 1, 1, 0])
      - team[1].help(team[0])
      - team[4].help(team[0])
      - expect team_rating(team[0], crafts) == 3
      - expect team_rating(team[0], crafts) == 1
      - for: each
        in: team[1:]
        do: each.help(team[0])
      - expect team_rating(team[0], crafts) == 4
