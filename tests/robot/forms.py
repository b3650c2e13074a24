"""Fills in the page's controls as inputs.js reads them: from their choices, or by typing."""

import re

_WORDS = ["red", "blue", "Ada", "Éowyn", 'Bo "the Bold"', "50% ${off}", "<b>x</b>", "a\\b"]
_ABSURD = ["", "0", "-1", "999", "1/0", "2.5", "an hour", "none", "99, 99", "1d", ") + (", "龍"]
_TYPEABLE = ("int", "number", "text", "duration", "cell", "dice")


class Typist:
    """`typed` has what was typed, and not picked, since it was last emptied."""

    def __init__(self, random):
        self.random, self.typed = random, []
        self.units, self.cells = [], []  # of the clock, shortest first; of the map on show
        self.is_wild = False

    def fill(self, params):
        """A form's arguments. What is optional is mostly left blank."""
        wanted = (param for param in params if param["required"] or self.random.random() < 0.3)
        return {param["id"]: self.value(param["type"], param.get("default")) for param in wanted if _has_any(param)}

    def value(self, control, near=None):
        """`near` is the default or the present value, which a sensible figure is mostly not far from."""
        random = self.random
        if control.get("optional") and (random.random() < 0.2 or control.get("choices") == []):
            return None
        if "choices" in control:
            return random.choice(control["choices"])["value"]
        if "pair" in control:
            count = random.choice([0, 1, 1, 1]) if all(part.get("choices") != [] for part in control["pair"]) else 0
            return [[self.value(part) for part in control["pair"]] for _ in range(count)]
        if "item" in control:
            count, item = random.choice([0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3]), control["item"]
            if "several" in control and not self.is_wild:
                count = random.randint(control["several"][0], max(control["several"]))
            if "choices" in item:
                return [each["value"] for each in random.sample(item["choices"], min(count, len(item["choices"])))]
            return [self.value(item | {"optional": False}) for _ in range(count)]
        self.typed.append(self._absurd(control["kind"]) if self.is_wild else self.sensible(control["kind"], near))
        return self.typed[-1]

    def sensible(self, kind, near=None):
        random = self.random
        match kind:
            case "int" | "number" if re.fullmatch(r"-?\d+", str(near)):
                close = max(min(0, int(near)), int(near) + random.randint(-3, 3))
                return random.choices([close, 0, 1], [8, 1, 1])[0]
            case "int":
                return random.choice([1, 2, 3, random.randint(1, 6), random.randint(1, 18)])
            case "number":
                return random.choice(["1", "2", "3", "10", "1.5"])
            case "duration":
                return f"{random.randint(1, 3)} {self.unit()}"
            case "cell":
                return "{}, {}".format(*random.choice(self.cells or [(x, y) for x in range(4) for y in range(4)]))
            case "throw":
                return random.choice(["6 6 2 on d6", "3, 1 on d4!", "nothing on d8"])
            case "mapping":  # a question's bare box, which only the vault has
                return random.choice(["low 2", "high: 1, low: 3", "none"])
            case "dice":
                return random.choice(["1d6", "2d6+1", "1d4", "3"])
        return random.choice(_WORDS)

    def unit(self):
        return self.random.choices(self.units, [0.6**place for place in range(len(self.units))])[0]

    def faces(self, die, count):
        """What real dice could show."""
        if die == "dF":
            faces = [-1, 0, 1]
        elif die.startswith("d["):
            faces = [int(face) for face in die[2:-1].split(",")]
        else:
            faces = range(1, int(die[1:].strip("()")) + 1)
        return [self.random.choice([0, -1, 999] if self.is_wild else faces) for _ in range(count)]

    def _absurd(self, kind):
        return self.random.choice([0, -1, -7, 999] if kind == "int" else _ABSURD)


def can_send(params):
    """The page does not send a form while a menu that it needs is empty."""
    return all(_has_any(param) for param in params if param["required"])


def is_typeable(control):
    """The typist cannot make up a record, a range, an action or a list of lists."""
    if "pair" in control:
        return all(map(is_typeable, control["pair"]))
    control = control.get("item", control)
    return "choices" in control or control["kind"] in _TYPEABLE


def _has_any(param):
    fewest, most = param["type"].get("several", (0, 0))
    return (param["type"].get("choices") != [] and fewest <= most) or param["type"].get("optional")
