"""Lists every class of hand under some rules, each with a key that sorts it among the rest.

A hand is its face numbers as bytes, most significant first. A key is three bytes and then such a hand: how many cards a
low is short, the category's place, and the place of its groups of equal ranks. A shorter key sorts first, which puts a
missing card below any kicker.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from pokereval._rankings.categories import ACE_FACE, GROUPS, LOW_ACE_FACE, special_hands
from pokereval._rankings.rules import RankingRules

ONLY_WILD = 15  # in a hand, an ace that no real card could be
CARDS_SHORT, CATEGORY, GROUPING, KEY_PREFIX = range(4)  # places in a key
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


def canonical(faces: tuple[int, ...] | bytes) -> bytes:
    """Larger groups of equal ranks first, and then from the top down."""
    return bytes(sorted(faces, key=lambda face: (faces.count(face), face), reverse=True))


def _runs(rules: RankingRules, length: int) -> list[tuple[int, ...]]:
    """Of so many ranks in a row."""
    ladder = [face for face in rules.faces if face != LOW_ACE_FACE]
    ladder += [LOW_ACE_FACE if rules.ace_low else ACE_FACE] * rules.low_ace
    return [tuple(ladder[top : top + length]) for top in range(len(ladder) - length + 1)]


def _straights(rules: RankingRules) -> list[tuple[int, ...]]:
    return _runs(rules, rules.size) if "straight" in rules.order else []


def _with_lone_aces(rules: RankingRules, hands: Keys) -> Keys:
    """Adds the lows in which wilds are further aces that pair nothing, where the rules allow those."""
    if rules.duplicates != "double-ace" or not rules.ace_low:
        return hands
    extra = {}
    for hand, key in hands.items():
        if LOW_ACE_FACE not in hand:
            continue
        for count in range(1, rules.size - len(hand) + 1):
            prefix = bytes([key[CARDS_SHORT] - count, key[CATEGORY] + count * rules.badugi, key[GROUPING]])
            extra[hand + bytes([ONLY_WILD]) * count] = prefix + hand + bytes([LOW_ACE_FACE]) * count
    return hands | extra


def _key(rules: RankingRules, category: str, faces: Iterable[int], grouping: int = 0) -> bytes:
    """The key of a full hand in this category, whose ties are broken by `faces`."""
    return bytes([0, rules.order.index(category), grouping, *faces])


def _promote(keys: Keys, hand: bytes, key: bytes) -> None:
    keys[hand] = max(keys[hand], key)


def _plain_hands(rules: RankingRules) -> Keys:
    """Hands of mixed suits, each in the best category that its ranks fit."""
    plain: Keys = {}
    for grouping, (category, groups) in enumerate(GROUPS.items()):
        if category in rules.order:
            place = rules.order.index(category)
            prefixes = [bytes([(rules.size - held) * rules.low, place, grouping]) for held in range(6)]
            plain |= {hand: prefixes[len(hand)] + hand for hand in _grouped(rules.faces, groups, rules.size)}
    for faces in _straights(rules):
        _promote(plain, canonical(faces), _key(rules, "straight", faces))
    if "four-straight" in rules.order:
        for faces in ((*run, fifth) for run in _runs(rules, 4) for fifth in rules.faces):
            _promote(plain, canonical(faces), _key(rules, "four-straight", faces))
    for category in rules.order:
        for faces in special_hands(category, rules.low_ace):
            if (hand := canonical(faces)) in plain:
                ties = hand if category == "blaze" else faces
                _promote(plain, hand, _key(rules, category, ties, plain[hand][GROUPING]))
    return plain


def _suited_hands(rules: RankingRules, full_hands: Keys) -> Keys:
    """Those of the hands that one suit can hold, as flushes or better."""
    suited = {
        hand: max(key, _key(rules, "flush", sorted(hand, reverse=True)))
        for hand, key in full_hands.items()
        if hand[0] != hand[rules.deck_type.copies]
    }
    for faces in _straights(rules):
        _promote(suited, canonical(faces), _key(rules, "straight-flush", faces))
    if "skeet" in rules.order:
        for faces in special_hands("skeet", False):
            _promote(suited, bytes(faces), _key(rules, "skeet-flush", faces))
    return suited


def _double_ace_flushes(rules: RankingRules, full_hands: Keys) -> Keys:
    """Flushes in which wilds are a second or third ace."""
    copies, flushes = rules.deck_type.copies, {}
    for hand in full_hands:
        others = bytes(sorted(hand.replace(bytes([ACE_FACE]), b""), reverse=True))
        aces = rules.size - len(others)
        if copies < aces <= 3 and all(others.count(face) <= copies for face in others):
            held = bytes([ACE_FACE] * copies + [ONLY_WILD] * (aces - copies)) + others
            flushes[held] = _key(rules, "flush", bytes([ACE_FACE] * aces) + others)
    return flushes


def _four_flushes(rules: RankingRules, full_hands: Keys) -> Keys:
    """The hands that are better for having four of a suit, once for each card that could be the odd one."""
    copies, place, found = rules.deck_type.copies, rules.order.index("four-flush"), {}
    for hand, plain_key in full_hands.items():
        if plain_key[CATEGORY] > place:
            continue
        key, most_alike = _key(rules, "four-flush", hand, plain_key[GROUPING]), hand.count(hand[0])
        # If the hand holds more of a rank than one suit can, that rank must be the odd card.
        for odd in range(5 if most_alike <= copies else 1):
            four = hand[:odd] + hand[odd + 1 :]
            if most_alike <= copies or all(four.count(face) <= copies for face in four):
                by_suited = _key(rules, "four-flush", [*sorted(four, reverse=True), hand[odd]])
                found[hand[odd : odd + 1] + four] = by_suited if rules.four_flushes_by_suit else key
    return found


def list_classes(rules: RankingRules) -> Classes:
    if rules.badugi:
        badugis = {hand: bytes([4 - len(hand), len(hand) - 1, 0]) + hand for hand in _grouped(rules.faces, (), 4)}
        return Classes({}, _with_lone_aces(rules, badugis), {}, [])
    plain = _plain_hands(rules)
    if "flush" not in rules.order:
        return Classes(_with_lone_aces(rules, plain), {}, {}, [])
    full_hands = {hand: key for hand, key in plain.items() if len(hand) == rules.size}
    suited = _suited_hands(rules, full_hands)
    if rules.duplicates == "double-ace" and not rules.low:
        suited |= _double_ace_flushes(rules, full_hands)
    four_flush = _four_flushes(rules, full_hands) if "four-flush" in rules.order else {}
    return Classes(_with_lone_aces(rules, plain), suited, four_flush, list(map(canonical, _straights(rules))))
