"""Lists every class of hand under some rules, each with a key that sorts it among the rest.

A class is all the hands that tie. Here a hand is written as its faces in bytes, most significant first.

A key is three bytes followed by such a hand. The three are the number of cards by which a low is short, the index of
the category in the ranking's order, and the index in GROUPS of the hand's pattern of equal ranks. A shorter key sorts
first, which puts a missing card below any kicker.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from pokereval._rankings.categories import ACE_FACE, GROUPS, LOW_ACE_FACE, special_hands
from pokereval._rankings.rules import RankingRules

ONLY_WILD = 15  # the face of an extra ace that only a wild card can supply
CARDS_SHORT, CATEGORY, GROUPING, KEY_PREFIX = range(4)  # three indexes into a key, and the length of its prefix
Keys = dict[bytes, bytes]  # the key of each hand


class HandClasses(NamedTuple):
    plain: Keys  # hands of mixed suits
    suited: Keys  # hands of one suit; for badugi, every hand
    four_flush: Keys  # hands with four of a suit, written with the odd card first
    straights: list[bytes]  # the hands in `plain` that a bug may complete


def _hands_with_groups(faces: list[int], groups: tuple[int, ...], size: int) -> Iterator[bytes]:
    """Yields every hand of up to `size` cards that has these groups of equal ranks."""
    choose = combinations if len(set(groups)) == 1 else permutations
    for leaders in choose(faces, len(groups)):
        head = b"".join(bytes([face]) * count for face, count in zip(leaders, groups))
        others = [face for face in faces if face not in leaders]
        for kickers in range(0 if groups else 1, size - len(head) + 1):
            for tail in combinations(others, kickers):
                yield head + bytes(tail)


def canonical(faces: tuple[int, ...] | bytes) -> bytes:
    """Sorts the faces as a hand is written: larger groups of equal ranks first, and then from the highest down."""
    return bytes(sorted(faces, key=lambda face: (faces.count(face), face), reverse=True))


def _consecutive_faces(rules: RankingRules, length: int) -> list[tuple[int, ...]]:
    """Returns every sequence of `length` faces in a row, each from its highest card down."""
    ladder = [face for face in rules.faces if face != LOW_ACE_FACE]
    ladder += [LOW_ACE_FACE if rules.ace_low else ACE_FACE] * rules.low_ace
    return [tuple(ladder[top : top + length]) for top in range(len(ladder) - length + 1)]


def _straights(rules: RankingRules) -> list[tuple[int, ...]]:
    return _consecutive_faces(rules, rules.size) if "straight" in rules.order else []


def _with_extra_low_aces(rules: RankingRules, hands: Keys) -> Keys:
    """Adds the lows in which wild cards are extra aces that make no pair, if the rules allow double aces."""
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
    """Returns the key of a full hand in this category, whose ties are broken by `faces`."""
    return bytes([0, rules.order.index(category), grouping, *faces])


def _promote(keys: Keys, hand: bytes, key: bytes) -> None:
    """Gives the hand this key, if it is higher than the one that the hand has."""
    keys[hand] = max(keys[hand], key)


def _plain_hands(rules: RankingRules) -> Keys:
    """Returns the keys of the hands of mixed suits, each in the highest category that its ranks fit."""
    plain: Keys = {}
    for grouping, (category, groups) in enumerate(GROUPS.items()):
        if category in rules.order:
            place = rules.order.index(category)
            prefixes = [bytes([(rules.size - held) * rules.low, place, grouping]) for held in range(6)]
            plain |= {hand: prefixes[len(hand)] + hand for hand in _hands_with_groups(rules.faces, groups, rules.size)}
    for faces in _straights(rules):
        _promote(plain, canonical(faces), _key(rules, "straight", faces))
    if "four-straight" in rules.order:
        for faces in ((*run, fifth) for run in _consecutive_faces(rules, 4) for fifth in rules.faces):
            _promote(plain, canonical(faces), _key(rules, "four-straight", faces))
    for category in rules.order:
        for faces in special_hands(category, rules.low_ace):
            if (hand := canonical(faces)) in plain:
                ties = hand if category == "blaze" else faces
                _promote(plain, hand, _key(rules, category, ties, plain[hand][GROUPING]))
    return plain


def _suited_hands(rules: RankingRules, full_hands: Keys) -> Keys:
    """Returns the keys of the hands that one suit can hold, as flushes or better."""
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
    """Returns the keys of the flushes in which wild cards are a second or third ace."""
    copies, flushes = rules.deck_type.copies, {}
    for hand in full_hands:
        others = bytes(sorted(hand.replace(bytes([ACE_FACE]), b""), reverse=True))
        aces = rules.size - len(others)
        if copies < aces <= 3 and all(others.count(face) <= copies for face in others):
            held = bytes([ACE_FACE] * copies + [ONLY_WILD] * (aces - copies)) + others
            flushes[held] = _key(rules, "flush", bytes([ACE_FACE] * aces) + others)
    return flushes


def _four_flushes(rules: RankingRules, full_hands: Keys) -> Keys:
    """Returns the keys of the hands that four of a suit improve, once for each card that could be the odd one."""
    copies, place, found = rules.deck_type.copies, rules.order.index("four-flush"), {}
    for hand, plain_key in full_hands.items():
        if plain_key[CATEGORY] > place:
            continue
        key, max_alike = _key(rules, "four-flush", hand, plain_key[GROUPING]), hand.count(hand[0])
        # If the hand holds more of a rank than one suit can, that rank must be the odd card.
        for odd in range(5 if max_alike <= copies else 1):
            four = hand[:odd] + hand[odd + 1 :]
            if max_alike <= copies or all(four.count(face) <= copies for face in four):
                by_suited = _key(rules, "four-flush", [*sorted(four, reverse=True), hand[odd]])
                found[hand[odd : odd + 1] + four] = by_suited if rules.four_flushes_by_suit else key
    return found


def list_classes(rules: RankingRules) -> HandClasses:
    """Returns every hand that the rules tell apart, with its key."""
    if rules.badugi:
        badugis = {
            hand: bytes([4 - len(hand), len(hand) - 1, 0]) + hand for hand in _hands_with_groups(rules.faces, (), 4)
        }
        return HandClasses({}, _with_extra_low_aces(rules, badugis), {}, [])
    plain = _plain_hands(rules)
    if "flush" not in rules.order:
        return HandClasses(_with_extra_low_aces(rules, plain), {}, {}, [])
    full_hands = {hand: key for hand, key in plain.items() if len(hand) == rules.size}
    suited = _suited_hands(rules, full_hands)
    if rules.duplicates == "double-ace" and not rules.low:
        suited |= _double_ace_flushes(rules, full_hands)
    four_flush = _four_flushes(rules, full_hands) if "four-flush" in rules.order else {}
    return HandClasses(_with_extra_low_aces(rules, plain), suited, four_flush, list(map(canonical, _straights(rules))))
