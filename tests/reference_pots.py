"""The rules of pots in plain Python, with ints of any size. It shares no code with the kernels."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

Seats = tuple[int, ...]
Declared = Sequence[str | None] | None


class Claim(NamedTuple):
    """A share of a pot. The pot is divided evenly among the parts that have a claim, and each among its claims."""

    side: int | None  # None when no hand decided it
    seats: Seats  # who share it; none if it is carried
    part: int = 0


CARRIED = Claim(None, ())


def layers(bets: Sequence[int], live: Seats, dead_money: int) -> tuple[list[int], list[tuple[int, Seats]]]:
    """The chips that return unmatched, and each pot's amount with the seats that can win it."""
    ceiling = sorted(bets)[-2] if len(bets) > 1 else 0
    matched = [min(bet, ceiling) for bet in bets]
    returned = [bet - kept for bet, kept in zip(bets, matched)]
    levels = sorted({matched[seat] for seat in live}) or [0]
    pots, taken = [], -dead_money
    for level in levels:
        # The last pot also takes what folded seats put in above every live bet.
        reached = sum(matched) if level == levels[-1] else sum([min(bet, level) for bet in matched])
        if reached > taken or level == levels[-1]:
            pots.append((reached - taken, tuple([seat for seat in live if matched[seat] >= level])))
        taken = reached
    return returned, pots


def best_seats(values: Sequence[int], seats: Sequence[int]) -> Seats:
    """Those of the seats that have the best value; none if all have 0."""
    best = 1
    found: Seats = ()
    for seat in seats:
        if values[seat] >= best:
            found = (*found, seat) if values[seat] == best else (seat,)
            best = values[seat]
    return found


def winners(values: list[list[int]], seats: Seats, declared: Declared) -> list[Seats]:
    """For each side. A seat that declares both ways, and fails at either, drops out of both."""
    if declared is None:
        return [best_seats(side, seats) for side in values]

    def among(competing: Sequence[int]) -> list[Seats]:
        entered = [[seat for seat in competing if declared[seat] in (way, "both")] for way in ("high", "low")]
        return list(map(best_seats, values, entered))

    high, low = among(seats)
    return among([seat for seat in seats if declared[seat] != "both" or (seat in high and seat in low)])


def raked(pots: list[tuple[int, Seats]], rake: int) -> list[tuple[int, Seats]]:
    """Each pot pays in proportion, rounded down, and the rest comes from the first that can pay it."""
    total = sum(amount for amount, _ in pots)
    amounts = [amount - rake * amount // total for amount, _ in pots]
    owed = sum(amounts) - (total - rake)
    for number, amount in enumerate(amounts):
        amounts[number], owed = max(amount - owed, 0), max(owed - amount, 0)
    return [(amount, seats) for amount, (_, seats) in zip(amounts, pots)]


def evenly(amount: int, ways: int) -> list[int]:
    """Odd chips go to the first."""
    each, odd = divmod(amount, ways or 1)
    return [each + 1] * odd + [each] * (ways - odd) if ways else []


def _amounts(amount: int, claims: list[Claim]) -> list[int]:
    sizes = Counter(claim.part for claim in claims)
    shares = {part: evenly(share, size) for (part, size), share in zip(sizes.items(), evenly(amount, len(sizes)))}
    return [shares[claim.part].pop(0) for claim in claims]


def divide(amount: int, claims: list[Claim]) -> list[list[int]]:
    """Odd chips go to the first part, within it to the first claim, and within that to its first seats."""
    chips = [evenly(share, len(claim.seats)) for share, claim in zip(_amounts(amount, claims), claims)]
    # Among seats that won the same sides, one must not collect the odd chip of each.
    alike: dict[tuple[int, ...], list[int]] = {}
    for seat in dict.fromkeys(seat for claim in claims for seat in claim.seats):
        alike.setdefault(tuple(n for n, claim in enumerate(claims) if seat in claim.seats), []).append(seat)
    for numbers, seats in alike.items():
        turn = 0
        for number in numbers:
            places = [claims[number].seats.index(seat) for seat in seats]
            total = sum(chips[number][place] for place in places)
            for place, share in zip(places[turn:] + places[:turn], evenly(total, len(places))):
                chips[number][place] = share
            turn = (turn + total) % len(places)
    return chips


def list_claims(game, won: list[Seats], seats: Seats) -> list[Claim]:
    """The shares of a pot that `seats` contest, given those that `won` each side."""
    if len(seats) == 1 and not game.must_qualify and not all(won):
        return [Claim(None, seats)]
    if not any(won):
        return [CARRIED if game.unclaimed == "carry" else Claim(None, seats)]
    boards = [name.rpartition("-")[0] if game.boards > 1 and game.low else name for name in game.sides]
    return [Claim(side, winners, boards.index(boards[side])) for side, winners in enumerate(won) if winners]


def awards(game, hands, values, bets, dead_money, rake, declared):
    """Each seat's unmatched chips, and for each pot its amount and the (seat, chips) of each award."""
    returned, pots = layers(bets, tuple(seat for seat, hand in enumerate(hands) if hand), dead_money)
    paid = []
    for amount, seats in raked(pots, rake) if rake else pots:
        claims = list_claims(game, winners(values, seats, declared), seats)
        if game.odd_chips == "card":
            claims = [one._replace(seats=sorted(one.seats, key=lambda seat: -max(hands[seat]))) for one in claims]
        chips = divide(amount, claims)
        paid.append((amount, [pair for claim, won in zip(claims, chips) for pair in zip(claim.seats, won)]))
    return returned, paid
