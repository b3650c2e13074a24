"""Answers questions until a step ends. An answer on offer must be accepted, and every question can be left."""

from contextlib import suppress

from . import blame, mapping, preparing
from .client import REFEREE, Failed
from .hands import difference
from .history import reopen

_PLAYFUL, _PATIENT, _MOST = 12, 30, 150  # answers in one step: of any kind; before defaults are rushed; in all
_CANCELS, _TAKES_BACK, _REOPENS = 0.015, 0.015, 0.003  # the chances at each question
_MEDDLES, _BACKS, _RETAKES = 0.03, 0.06, 0.15  # likewise, where there is something to take back
_WEIGHS = 20  # it asks for the answers' chances at one question in so many, since that starts a process
_REPEATS = 6  # of an answer that changes nothing


def see_through(hands, may_cancel=True, before=None):
    """Gives whether the step was played to its end. Cancelling it must give the records `before`."""
    random, before, answered = hands.random, before or hands.client.records(), None
    for count in range(_MOST):
        if not hands.page["question"]:
            return True
        if count == _PATIENT and _rush(hands):
            return True
        chance = random.random() if may_cancel else 1
        if chance < _CANCELS or (count == _PLAYFUL and chance < 0.3):
            break
        question, earlier, answered = hands.page["question"], answered, None
        if chance < _CANCELS + _TAKES_BACK:
            hands.reach.add("move", "take back an answer")
            hands.send(REFEREE, "undo")
            if not hands.page["question"]:
                return False
        elif chance < _CANCELS + _TAKES_BACK + _REOPENS:
            reopen(hands)
        elif may_cancel and earlier and random.random() < _BACKS:
            _back(hands, earlier)
        elif may_cancel and question["throws"] and random.random() < _RETAKES:
            retake(hands, lambda page: (page["question"] or {}).get("throws"))
        elif may_cancel and random.random() < _MEDDLES and not hands.client.campaign.question.get("reopened"):
            random.choice([preparing.talk, preparing.note, preparing.hide, mapping.fog])(hands)
            before = hands.client.records()
        elif not _reply(hands, is_leaving=count >= _PLAYFUL):
            break
        elif ": answer " in hands.last and "'then'" not in hands.last:
            answered = question
    else:
        if (question := hands.page["question"]) is None:
            return True
        hands.found("endless question", _place(hands), f"{question['title']}: {question['text']}, {_MOST} answers on")
    _cancel(hands, before)
    return False


def retake(hands, throws_on):
    """Someone takes back one of the throws that their page offers. It must be asked for again."""
    who = hands.random.choice([REFEREE, *sorted(hands.ticks & hands.players.keys())])
    if not (throws := throws_on(hands.view(who))):
        return False
    throw = hands.random.choice(throws)
    if hands.insist(who, "retake", index=throw["index"]):
        hands.reach.add("move", "retake a throw")
        if (question := hands.page["question"] or {}).get("kind") != "throw" or throw in question["throws"]:
            hands.found("history", "a throw that was taken back is not asked for", hands.last)
    return True


def _back(hands, earlier):
    """It must bring back the question that was just answered."""
    who = hands.random.choice([REFEREE, *_concerned(hands)])
    question, was_taken = hands.view(who)["question"], not hands.page["question"]["refusal"]
    if question.get("backable") and hands.insist(who, "back", question=question["id"]):
        hands.reach.add("move", "go back")
        again = hands.page["question"] or {}
        if was_taken and any(again.get(key) != earlier[key] for key in ("text", "for", "type")):
            hands.found("history", "going back gives another question", f"{earlier['text']} became {again.get('text')}")


def _concerned(hands):
    """The players whom the open question is put to, or who began its step."""
    asked = hands.client.campaign.question
    return [
        who
        for who, own in hands.players.items()
        if asked.get("player") == who or {asked["for"], asked["actor"]} & {*own}
    ]


def _cancel(hands, before):
    if not hands.page["question"]:
        return
    who = next((who for who in _concerned(hands) if hands.view(who)["question"].get("cancellable")), REFEREE)
    hands.reach.add("move", "cancel as player" if who else "cancel")
    question = hands.page["question"]
    if not question["cancellable"] or hands.send(who, "cancel", question=question["id"]) or hands.page["question"]:
        hands.found("endless question", "it cannot be cancelled", str(hands.page["question"]))
        hands.move("cancel by force", hands.client.campaign.cancel)
    elif differing := difference(before, hands.client.records()):
        hands.found("history", "a cancelled step changed the game", differing)


def _rush(hands):
    """Takes every default and throws every die in one go, since each answer plays the step again from its start."""

    def rush():
        try:
            with hands.client.guarded():
                hands.client.campaign.resume(attended=False)
        except Failed as failed:
            if not (failed.problem and failed.problem.code in ("unanswered", "bad-answer")):
                raise

    hands.move("the default for every question", rush)
    return not hands.page["question"]


def _reply(hands, is_leaving):
    """Gives whether there is any point in going on."""
    who, question = _answerer(hands)
    hands.reach.add(
        "move", f"{'throw' if question['kind'] == 'throw' else 'answer'} as {'player' if who else 'referee'}"
    )
    if question["kind"] == "throw":
        sharers = {who, *(other for other in _concerned(hands) if who)}  # two may play one sheet
        if not (hands.ticks & sharers if who else hands.ticks):
            hands.found("real dice", "a throw is asked of one who did not want it", f"{who}: {question['text']}")
        faces = hands.typist.faces(question["die"], question["count"]) if hands.random.random() < 0.8 else None
        return not hands.send(who, "throw", faces=faces, question=question["id"])
    hands.reach.ask(hands.client.topic)
    if question.get("has_prospects") and question["id"] % _WEIGHS == 0:
        _weigh(hands, who, question)
    place, offered = _place(hands), _on_offer(question)
    if hands.random.random() < 0.4 and not is_leaving and mapping.drag_in_turn(hands, who, question):
        return True
    if question["aim"]:
        mapping.aim_at_something(hands, who, **question["aim"])
    if "several" in question["type"] and not (offered and hands.random.random() < 0.2):
        hands.reach.add("move", "choose several")
        return _pick(hands, who, question, place, hands.typist.value(question["type"] | {"optional": False}))
    is_typed = "choices" not in question["type"] and not (offered and hands.random.random() < 0.4 + is_leaving / 2)
    if is_typed:
        return _type(hands, who, question, place)
    if not offered:
        hands.found("endless question", f"nothing is on offer, {place}", question["text"])
        return False
    # Defaults press a fight on to its blows, reactions and deaths, which novelty alone seldom gets to.
    if question["default"] and hands.random.random() < (0.7 if is_leaving else 0.35):
        value = next((value for value, label in offered if label == question["default"]), None)
    else:
        value, _ = hands.freshest(offered, lambda choice: (place, choice[1]))
    return _pick(hands, who, question, place, value)


def _weigh(hands, who, question):
    """It waits a moment for each answer's chance of winning, which only those who are asked may have."""
    asked = {"question": question["id"], "serial": 1}
    if not (news := hands.look(who, "prospects", **asked) and hands.look(who, "prospects", **asked)):
        hands.found("offered move refused", "prospects", question["text"])
    elif "went wrong" in news["note"]:
        hands.found("internal error", "the trials of a question stopped short", question["text"])
    for other in hands.players:
        if not hands.view(other)["question"]["yours"]:
            with suppress(Failed):
                hands.client.call(other, "prospects", asked)
                hands.found("secret", "a player is served the chances of another's question", question["text"])


def _answerer(hands):
    """Mostly the player whom it is put to, if there is one."""
    for who in _concerned(hands):
        if hands.random.random() < 0.7:
            question = hands.view(who)["question"]
            if question["yours"] and (question["kind"] == "throw" or question["type"].get("choices") != []):
                return who, question
    return REFEREE, hands.page["question"]


def _on_offer(question):
    """The buttons of question.js, each as its value and label."""
    offered = [(choice["value"], choice["label"]) for choice in question["type"].get("choices", ())]
    if question["type"]["optional"]:
        offered.append(("none", "none"))
    if question["default"] or question["leavable"]:
        offered.append((None, "the default"))
    return offered


def _pick(hands, who, question, place, value):
    for _ in range(_REPEATS):
        before = _progress(hands)
        failed = hands.send(who, "answer", value=value, question=question["id"])
        again = hands.page["question"]
        refusal = failed.message if failed else again and again["refusal"]
        if refusal and not hands.typist.is_wild and not (failed and _is_reported(hands, failed)):
            detail = f"{question['title']}: {question['text']}\n{value!r} gets: {refusal}"
            hands.found("offered answer refused", place, detail)
        if refusal or _progress(hands) != before:
            return not refusal
        question = question | {"id": again["id"]}
    hands.found("endless question", place, f"{question['title']}: {question['text']}\n{value!r} only brings it back")
    return False


def _is_reported(hands, failed):
    return not failed.problem or blame.is_fault(failed.problem, hands.typist.typed, is_wild=False)


def _progress(hands):
    """It stays the same if an answer only brings its question back."""
    question = hands.client.campaign.question
    if not question or question["kind"] == "throw":
        return None
    deeds = [line for line in question["trace"] if line["kind"] not in ("answer", "call", "say", "modifier", "return")]
    return question["text"], question["choices"], question["for"], len(deeds)


def _type(hands, who, question, place):
    """The box does not say what it takes, but the question's words would tell a person."""
    kind = hands.client.campaign.question["type"].removesuffix(" or none")
    hands.reach.add("move", "type an answer")
    if "item" in question["type"]:
        value = hands.typist.value(question["type"] | {"optional": False})
    elif kind.startswith("list of"):
        names = [sheet["name"] for sheet in hands.page["sheets"]]
        value = ", ".join(hands.random.sample(names, min(len(names), hands.random.randint(1, 2))))
    else:
        value = hands.typist.value({"kind": kind}, question["default"])
    failed = hands.send(who, "answer", value=value, question=question["id"])
    hands.tried[place] += bool(hands.page["question"] and hands.page["question"]["refusal"])
    # Typing may just never hit on what is wanted, which is no finding.
    return not failed and (bool(_on_offer(question)) or hands.tried[place] % 8 < 7)


def _place(hands):
    topic = hands.client.topic
    return f"{topic.id} at {topic.place.file}:{topic.place.line}" if topic else "a throw"
