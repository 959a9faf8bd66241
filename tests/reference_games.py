"""Every catalogue game's showdown by brute force, written out apart from the catalogue's files."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product

from reference import NOTHING, Reference, named_cards

HIGH, A5, A6 = Reference(), Reference("ace-to-five"), Reference("ace-to-six")
EIGHT, DEUCE = Reference("ace-to-five", qualifier=8), Reference("deuce-to-seven")
H_BOMB = [(0, 1, 2), (4, 5, 6), (1, 3, 5), (0, 3, 6), (2, 3, 4)]
ELEVATOR = [*H_BOMB, (0, 3, 4), (2, 3, 6)]
LINES = [range(at, at + 4) for at in (0, 4, 8, 12)] + [range(at, 16, 4) for at in range(4)]


def is_connected(group):
    reached = {group[0]}
    for _ in group:
        reached |= {a for a in group for b in reached if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1}
    return len(reached) == len(group)


TETROMINOES = list(filter(is_connected, combinations(range(16), 4)))


def games(names, value):
    return dict.fromkeys(names.split(), value)


RANKINGS = {
    **games("omaha-hi-lo omaha-5-hi-lo omaha-6-hi-lo courchevel-hi-lo stud-hi-lo", [HIGH, EIGHT]),
    **games("tahoe-split sumatran-high-low thai-low", [HIGH, EIGHT]),
    **games("risskov-loseem double-trouble window-pane glass-house five-card-stud-hi-lo", [HIGH, A6]),
    **games("puff-and-sluff anaconda junkyard-dog auction buy-a-card", [HIGH, A6]),
    **games("super-stud-hi-lo double-board-omaha-hi-lo", [HIGH, EIGHT]),
    **games("razz lowball hoyle-lowball ace-to-five-triple-draw", [A5]),
    **games("badacey razzdugi", [A5, Reference("badugi")]),
    "badeucy": [DEUCE, Reference("ace-high-badugi")],
    "archie": [Reference(qualifier="9 9"), EIGHT],
    "drawmaha": [HIGH, HIGH],
    "drawmaha-2-7": [HIGH, DEUCE],
    "soko": [Reference(specials=["four-straight", "four-flush"])],
    "short-deck-trips": [Reference("short-deck", order=["straight", "three-of-a-kind"])],
    **games("deuce-to-seven deuce-to-seven-triple-draw deuce-to-seven-razz", [DEUCE]),
    "jacks-or-better": [Reference(qualifier="three-of-a-kind")],
    "tahoe-pineapple": [HIGH, Reference("ace-to-six", qualifier=8)],
    "three-card-manila": [Reference(deck="piquet")],
    "manila": [Reference(deck="piquet", order=["full-house", "flush"])],
    "pinochle-holdem": [Reference("pinochle")],
    "short-deck": [Reference("short-deck")],
    "royal": [Reference(deck="royal")],
    "kuhn": [Reference(deck="Js Qs Ks")],
    "leduc": [Reference(deck="Jh Js Qh Qs Kh Ks")],
    "reverse-high-lowball": [Reference("reverse-high")],
    "badugi": [Reference("badugi")],
}
USE = {
    **games("omaha omaha-hi-lo omaha-5 omaha-5-hi-lo omaha-6 omaha-6-hi-lo courchevel courchevel-hi-lo", (2, 2)),
    **games("three-card-manila pitch-two-after-the-flop greek manila double-board-omaha", (2, 2)),
    **games("tahoe pinochle-holdem tahoe-pineapple tahoe-split double-trouble", (0, 2)),
    **games("double-board-omaha-5 double-board-omaha-hi-lo drawmaha drawmaha-2-7", (2, 2)),
    "yogi-holdem": (3, 3),
    "denton": (1, 3),
}
GROUPS = {"h-bomb": H_BOMB, "window-pane": LINES, "glass-house": TETROMINOES} | games(
    "elevator elevator-shaft", ELEVATOR
)
PYRAMIDS = ("pyramid", "no-pair-pyramid", "slow-and-painful-pyramid")
CARRIES = ("death-ray", "baseball", "good-bad-ugly", "jacks-or-better", "jacks-back", "chicago-mambo")


def ranks(*cards):
    return frozenset(card & ~3 | suit for card in cards for suit in range(4))


def wild_choices(name, hand, board, markers, up_cards):
    if name in ("choose-a-rank", "choose-a-card"):
        return [ranks(card) if name == "choose-a-rank" else {card} for card in hand]
    queens = [at for at, card in enumerate(up_cards) if card >> 2 == 10]
    naming = {
        **games("elevator-shaft forty-four death-ray", board[3:4]),
        **games("spinner dirty-schultz", markers[-1:]),
        **dict.fromkeys(PYRAMIDS, markers[:2]),
        "spit-in-the-ocean": board,
        "good-bad-ugly": markers[:1],
        "baseball": named_cards("3 9"),
        "low-hole": [min([*hand[:2], *hand[6:]])],
        "follow-the-queen": up_cards[queens[-1] + 1 :][:1] if queens else [],
        "six-seven-eight": [4 * (len(hand) + len(board) - 2)],
    }
    return [ranks(*naming.get(name, []))]


def totals(hand, face):
    points = [(1, 11) if card >> 2 == 12 else (face,) if card >> 2 > 8 else ((card >> 2) + 2,) for card in hand]
    return {sum(chosen) for chosen in product(*points)}


def other_scores(name, hand, board):
    """The sides that are not poker hands."""
    if name in ("chicago", "chicago-mambo"):
        return [max([(-card,) for card in [*hand[:2], hand[6]] if card & 3 == 3], default=NOTHING)]
    if name == "hoyle-cincinnati":
        way = 1 if board[3] >> 2 >= 6 else -1
        return [max([(way * card,) for card in hand if card & 3 == board[3] & 3], default=NOTHING)]
    if name == "pig":
        return [(max(totals(hand, 10)),), (-min(totals(hand, 10)),)]
    if name == "seven-twenty-seven":
        alive = [total for total in totals(hand, 0.5) if total <= 27]
        return [max([(-abs(total - goal), total <= goal) for total in alive], default=NOTHING) for goal in (27, 7)]
    if name == "between-the-sheets":
        first, second, third = (card >> 2 for card in hand)
        ends = [(first, second), (-1 if first == 12 else first, second)]
        return [(0 if third in pair else 2 if min(pair) < third < max(pair) else 1,) for pair in ends]
    return [(((hand[0] >> 2) + 1) % 13,)] if name == "monostack" else []


@cache
def seat_scores(name, hand, board, markers, up_cards):
    killed = ranks(*markers[2:] if name in PYRAMIDS else markers[1:2] if name == "good-bad-ugly" else ())
    killed |= ranks(*markers) if name == "pig" else set()
    alive = [card for card in hand if card not in killed]
    halves = (
        [[range(5)], [range(5, 10)]] if name.startswith("double-board") else [GROUPS.get(name, [range(len(board))])]
    )
    poker = name not in ("pig", "seven-twenty-seven", "between-the-sheets", "monostack")
    scores = [
        max(
            ranking.score(alive)
            if name.startswith("drawmaha") and side
            else ranking.score(
                alive, [board[at] for at in group if board[at] not in killed], USE.get(name, (0, 5)), wild
            )
            for group in groups
            for wild in wild_choices(name, hand, board, markers, up_cards)
        )
        for groups in halves
        for side, ranking in enumerate(RANKINGS.get(name, [HIGH]) * poker)
    ] + other_scores(name, alive, board)
    if name == "junkyard-dog" and scores[0] <= HIGH.score(markers):
        scores[0] = NOTHING
    barred = (
        (name == "death-ray" and ranks(board[2]) & set(hand))
        or (name == "baseball" and named_cards("4d 4h") & set(hand))
        or (name == "good-bad-ugly" and (ranks(markers[2]) - killed) & set(hand[2:6]))
        or (name == "chicago-mambo" and named_cards("Qs") & set(up_cards))
    )
    return [NOTHING] * len(scores) if barred else scores


def table_scores(name, hands, board, markers):
    """For each side, each seat's score."""
    matter = name in ("follow-the-queen", "chicago-mambo")
    up_cards = tuple(hand[street] for street in range(2, 6) for hand in hands if matter)
    return list(zip(*(seat_scores(name, tuple(hand), tuple(board), tuple(markers), up_cards) for hand in hands)))


def shares(name, hands, board, markers):
    """When cards speak."""
    sides = table_scores(name, hands, board, markers)
    won = [[seat for seat, score in enumerate(side) if score == max(side) != NOTHING] for side in sides]
    if name == "double-board-omaha-hi-lo":  # Without a low, a board's high takes that quarter too.
        won = [won[0], won[1] or won[0], won[2], won[3] or won[2]]
    parts = [seats for number, seats in enumerate(won) if seats or (name, number) == ("junkyard-dog", 0)]
    if not any(won):
        parts = [[] if name in CARRIES else range(len(hands))]
    return [sum(Fraction(1, len(parts) * len(seats)) for seats in parts if seat in seats) for seat in range(len(hands))]
