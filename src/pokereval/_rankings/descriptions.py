"""Hands as a dealer calls them."""

from pokereval._cards.notation import RANK_WORDS, plural
from pokereval._rankings.categories import ACE_FACE, rank_of
from pokereval._rankings.rules import RankingRules

# {0} is the first card's rank, and {s0} the same in the plural.
_CALLS = {
    "high-card": "{0} high",
    "pair": "pair of {s0}",
    "two-pair": "two pair, {s0} and {s2}",
    "three-of-a-kind": "three of a kind, {s0}",
    "straight": "straight, {0} high",
    "flush": "flush, {0} high",
    "full-house": "full house, {s0} full of {s3}",
    "four-of-a-kind": "four of a kind, {s0}",
    "straight-flush": "straight flush, {0} high",
    "five-of-a-kind": "five {s0}",
    "four-flush": "four-flush, {0} high",
    "round-the-corner": "round-the-corner straight, {0} high",
    "skip-straight": "skip straight, {0} high",
}
_FIRST_KICKER = {"high-card": 1, "pair": 2, "two-pair": 4, "three-of-a-kind": 3, "four-of-a-kind": 4}


def describe(rules: RankingRules, category: str, faces: bytes) -> str:
    names = [RANK_WORDS[rank_of(face)] for face in faces]
    paired = faces[0] in faces[1:2]
    if rules.badugi:
        top = "-".join(names[:2])
        call = f"{top} badugi" if len(faces) == rules.size else f"{category} {top}"
    elif rules.low and category == "high-card":
        call = "-".join(names[:2]) + " low"
    elif category == "straight-flush" and faces[0] == ACE_FACE and rules.size == 5:
        call = "royal flush"
    elif category == "four-flush" and paired:
        call = f"four-flush with a pair of {plural(rank_of(faces[0]))}"
    elif category == "flush" and paired and faces[0] == ACE_FACE and rules.deck_type.copies == 1:
        call = f"{'triple' if faces[2] == ACE_FACE else 'double'}-ace flush"
    else:
        plurals = {f"s{place}": plural(rank_of(face)) for place, face in enumerate(faces)}
        call = _CALLS.get(category, category.replace("-", " ")).format(*names, **plurals)
        for kicker in names[_FIRST_KICKER.get(category, len(names)) :][:1]:
            call += f" with {'an' if kicker[0] in 'ae' else 'a'} {kicker}"
    if rules.low and not rules.badugi and len(faces) < rules.size:
        call += f", {len(faces)} of {rules.size} cards"
    return call.capitalize()
