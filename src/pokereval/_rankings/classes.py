"""Lists every class of hand under some rules, each with a key that sorts it among the rest.

A hand is its face numbers as bytes, most significant first. A key is three bytes and then such a hand: how many cards a
low is short, the category's place, and the place of its groups of equal ranks. A shorter key sorts first, which puts a
missing card below any kicker.
"""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from pokereval._rankings.categories import ACE_FACE, GROUPS, LOW_ACE_FACE, special_hands
from pokereval._rankings.rules import RankingRules

ONLY_WILD = 15  # in a hand, an ace that no real card could be
KEY_PREFIX = 3
Keys = dict[bytes, bytes]


class Classes(NamedTuple):
    plain: Keys  # of mixed suits
    suited: Keys
    four_flush: Keys  # the card of another suit comes first
    straights: list[bytes]


def _grouped(faces: list[int], groups: tuple[int, ...], size: int) -> Iterator[bytes]:
    """All hands of up to `size` cards with these groups of equal ranks."""
    choose = combinations if len(set(groups)) == 1 else permutations
    for leaders in choose(faces, len(groups)):
        head = b"".join(bytes([face]) * count for face, count in zip(leaders, groups))
        others = [face for face in faces if face not in leaders]
        for kickers in range(0 if groups else 1, size - len(head) + 1):
            for tail in combinations(others, kickers):
                yield head + bytes(tail)


def _canonical(faces: tuple[int, ...] | bytes) -> bytes:
    return bytes(sorted(faces, key=lambda face: (faces.count(face), face), reverse=True))


def _straights(rules: RankingRules) -> list[tuple[int, ...]]:
    if "straight" not in rules.order:
        return []
    ladder = [face for face in rules.faces if face != LOW_ACE_FACE]
    ladder += [LOW_ACE_FACE if rules.ace_low else ACE_FACE] * rules.low_ace
    return [tuple(ladder[top : top + rules.size]) for top in range(len(ladder) - rules.size + 1)]


def _with_lone_aces(rules: RankingRules, hands: Keys) -> Keys:
    """Lows in which wilds are further aces that pair nothing."""
    extra = {}
    for hand, key in hands.items():
        for count in range(1, rules.size - len(hand) + 1) if LOW_ACE_FACE in hand else ():
            prefix = bytes([key[0] - count, key[1] + count * rules.badugi, key[2]])
            extra[hand + bytes([ONLY_WILD]) * count] = prefix + hand + bytes([LOW_ACE_FACE]) * count
    return hands | extra


def list_classes(rules: RankingRules) -> Classes:
    lone_aces = rules.duplicates == "double-ace" and rules.ace_low
    if rules.badugi:
        badugis = {hand: bytes([4 - len(hand), len(hand) - 1, 0]) + hand for hand in _grouped(rules.faces, (), 4)}
        return Classes({}, _with_lone_aces(rules, badugis) if lone_aces else badugis, {}, [])

    places = {category: place for place, category in enumerate(rules.order)}
    plain: Keys = {}
    for grouping, (category, groups) in enumerate(GROUPS.items()):
        if category in places:
            prefixes = [bytes([(rules.size - n) * rules.low, places[category], grouping]) for n in range(6)]
            plain |= {hand: prefixes[len(hand)] + hand for hand in _grouped(rules.faces, groups, rules.size)}

    def key_as(category: str, hand: bytes, shown: tuple[int, ...] | bytes, grouped: bool = False) -> bytes:
        return bytes([0, places[category], plain[hand][2] * grouped, *shown])

    def promote(keys: Keys, hand: bytes, key: bytes) -> None:
        keys[hand] = max(keys[hand], key)

    straights = {faces: _canonical(faces) for faces in _straights(rules)}
    for faces, hand in straights.items():
        promote(plain, hand, key_as("straight", hand, faces))
    for category in rules.order:
        for faces in special_hands(category, rules.low_ace):
            if (hand := _canonical(faces)) in plain:
                promote(plain, hand, key_as(category, hand, hand if category == "blaze" else faces, grouped=True))

    suited: Keys = {}
    four_flush: Keys = {}
    copies = rules.deck_type.copies
    full_hands = [hand for hand in plain if len(hand) == rules.size] if "flush" in places else []
    for hand in full_hands:
        if hand[0] != hand[copies]:
            suited[hand] = max(plain[hand], key_as("flush", hand, bytes(sorted(hand, reverse=True))))
    for faces, hand in straights.items():
        promote(suited, hand, key_as("straight-flush", hand, faces))
    for faces in special_hands("skeet", False) if "skeet" in places else ():
        promote(suited, bytes(faces), key_as("skeet-flush", bytes(faces), faces))
    for hand in full_hands if rules.duplicates == "double-ace" and not rules.low else ():
        others = bytes(sorted(hand.replace(bytes([ACE_FACE]), b""), reverse=True))
        aces = rules.size - len(others)
        if copies < aces <= 3 and all(others.count(face) <= copies for face in others):
            held = bytes([ACE_FACE] * copies + [ONLY_WILD] * (aces - copies)) + others
            suited[held] = key_as("flush", hand, bytes([ACE_FACE] * aces) + others)
    for hand in full_hands if "four-flush" in places else ():
        if plain[hand][1] > places["four-flush"]:
            continue
        key, most_alike = key_as("four-flush", hand, hand, grouped=True), hand.count(hand[0])
        # If the hand holds more of a rank than one suit can, that rank must be the odd card.
        for odd in range(5 if most_alike <= copies else 1):
            four = hand[:odd] + hand[odd + 1 :]
            if most_alike <= copies or all(four.count(face) <= copies for face in four):
                four_flush[hand[odd : odd + 1] + four] = key
    return Classes(_with_lone_aces(rules, plain) if lone_aces else plain, suited, four_flush, list(straights.values()))
