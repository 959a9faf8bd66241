"""Games that nobody has played: random fields and steps, kept if the package accepts them."""

import random
from functools import cache

import pokereval as pe

DECKS = [{}] * 8 + [{"deck": "short"}, {"deck": "royal"}, {"deck": "pinochle"}, {"jokers": 2}]
HIGHS = ["high"] * 4 + [{"ranking": "high", "qualifier": "pair"}, {"points": 21, "ace": [1, 11], "bust": 21}]
LOWS = ["ace-to-five", {"ranking": "ace-to-five", "qualifier": "Q"}, "badugi", {"points": "lowest"}]
ENDINGS = {
    "match-pot": "alone",
    "pay-winner": "wins 2",
    "lowest-pays": "stacks 2",
    "between": "empty-pot",
}


class Script:
    """Steps, with the counts of cards that they lead to."""

    def __init__(self, rng):
        self.rng, self.steps, self.fields = rng, [], {}
        self.hole, self.board, self.markers = [0, 0], 0, 0
        self.showdowns = []

    def add(self, step, fewest=0, most=None):
        self.steps.append(step)
        self.hole = [self.hole[0] + fewest, self.hole[1] + (fewest if most is None else most)]

    def deal(self):
        count = self.rng.choice([1, 1, 1, 2, 3])
        faces = ["down", "down", "up", "up", "up", "blind", "down or-up", "blind or-up", "up or-down", "up passable"]
        self.add(f"deal {count} {self.rng.choice(faces)}", count)

    def lay_out(self):
        rng, count = self.rng, self.rng.randint(1, 3)
        if rng.random() < 0.6:
            first, self.board, row = self.board, self.board + count, "board"
        else:
            first, self.markers, row = self.markers, self.markers + count, "marker"
        if rng.random() < 0.5:
            self.add(f"{row} {count}")
            return
        places = " ".join(map(str, range(first, first + count)))
        self.add(f"{row} {count} down")
        self.add(*rng.choice([("bet",), ("deal 1 up", 1)]))
        words = ["", "any"] if row == "board" else ["marker", "marker any", "marker distinct"]
        self.add(f"flip {places} {rng.choice(words)}")

    def change_hands(self):
        step, *growth = self.rng.choice([
            ("discard 1", -1), ("discard 1 optional", -1, 0), ("draw 2",), ("draw 1 2",), ("pass 1 left",),
            ("buy 1 2 3", 1), ("buy 1 2 3 replace",), ("auction 2", 0, 2), ("hit", 0, self.rng.choice([1, 3, 12])),
            ("beat As", 0, 2), ("beat",), ("trade K",), ("stack",),
        ])  # fmt: skip
        self.add(step, *growth)
        if step == "stack":
            self.add("roll")

    def bet(self):
        self.add(self.rng.choice(["bet", "bet", "bet blinds", "bet high", "bet low", "bet bring-in"]))

    def rarity(self):
        step = self.rng.choice(["open", "stay", "showdown", "drop", "pile", "watch Q", "watch pair", "ante"])
        self.add(step)
        self.board -= step == "drop"
        if step in ("open", "stay"):
            self.fields["unclaimed"] = "carry"
        if step == "open":
            self.fields |= {"openers": "T T"} | self.rng.choice([{}, {"fallback": "razz", "unclaimed": "split"}])
        if step == "showdown":
            self.showdowns.append((*self.hole, self.board, self.markers))

    def counts(self):
        fewest, most, boards, markers = zip(*self.showdowns, (*self.hole, self.board, self.markers))
        found = {"hole": [min(fewest), max(most)], "board": [min(boards), max(boards)]}
        if any(step.startswith(("watch", "pile")) for step in self.steps):
            return found | {"markers": [self.rng.choice([0, 0, 1, 6]), self.rng.choice([2, 50, 60])]}
        return found | {"markers": [min(markers), max(markers)]}


def stud_script(rng):
    """Stud proper, which may need its common last card."""
    script = Script(rng)
    script.steps += ["watch Q"] * (rng.random() < 0.2)
    for count, face in [(2, "down"), (rng.randint(2, 4), "up"), (1, rng.choice(["down", "up", "down or-up"]))]:
        script.add(f"deal {count} {face}", count)
        script.bet()
    return script


def any_script(rng):
    script = Script(rng)
    script.steps += ["hands 2"] * (rng.random() < 0.04)
    moves = [script.deal] * 4 + [script.bet, script.change_hands] * 3 + [script.lay_out, script.rarity] * 2
    for move in [rng.choice([script.deal] * 5 + [script.lay_out]), *rng.choices(moves, k=rng.randint(1, 7))]:
        move()
    return script


def house_rules(rng):
    """Each field with the chance that a game has it."""
    place = rng.choice(["board 0", "board 1", "marker 0", "marker 1"])
    wilds = ["J", "low hole", "low hole", "after Q", "chosen rank", "chosen card", "last marker", "count 2-14", place]
    rules = [
        ("low", 0.3, LOWS), ("wild", 0.5, wilds), ("void", 0.25, ["Qs", "Q"]), ("kill", 0.2, [place]),
        ("bar", 0.25, ["K", "Kd", place, f"showing {place}"]), ("use", 0.15, [1, [0, 2], [1, 3], 2]),
        ("split_card", 0.15, [{"suit": "spades"}, {"suit": "spades", "down": True}, {"suit": place}]),
        ("declare", 0.15, [True, "both"]), ("unclaimed", 0.2, ["carry"]), ("must_qualify", 0.15, [True]),
        ("beat_markers", 0.1, [True]), ("odd_chips", 0.1, ["card"]), ("royalties", 0.1, [{"pair": 1}]),
        ("payout", 0.3, list(ENDINGS)),
    ]  # fmt: skip
    fields = {key: rng.choice(options) for key, chance, options in rules if rng.random() < chance}
    if "payout" in fields and rng.random() < 0.7:
        fields["ending"] = ENDINGS[fields["payout"]]
    return fields | rng.choice(DECKS) | {"high": rng.choice(HIGHS)}


def random_fields(rng):
    script = stud_script(rng) if rng.random() < 0.12 else any_script(rng)
    return house_rules(rng) | script.fields | script.counts() | {"steps": script.steps}


@cache
def random_game(seed):
    rng = random.Random(seed)
    while True:
        try:
            return pe.Game(f"random-{seed}", **random_fields(rng))
        except pe.RuleError:
            continue


def any_legal_answer(rng, folding=0.08):
    """A strategy that picks at random."""

    def strategy(choice):
        if choice.kind == "bet":
            return "fold" if rng.random() < folding else "stay"
        if choice.count is None:
            return rng.choice(choice.options)
        cards = rng.sample(choice.options, rng.choice(choice.count))
        aces = [card for card in choice.hand if card is not None and card.rank == 12]
        if choice.kind == "draw" and aces and sum(card.rank == 12 for card in cards) == len(aces):
            cards.remove(next(card for card in cards if card.rank == 12))  # The larger draw needs an ace kept.
        return cards

    return strategy
