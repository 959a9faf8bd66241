"""Describes a hand in the words that a dealer would use."""

from pokereval._cards.notation import ACE, RANK_WORDS, plural
from pokereval._rankings.categories import ACE_FACE, rank_of
from pokereval._rankings.rules import RankingRules

# {0} is the rank of the first card. {s0}, {s2} and {s3} are the ranks of the cards at those indexes, in the plural.
_TEMPLATES = {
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
    "four-straight": "four-straight, {0} high",
    "four-flush": "four-flush, {0} high",
    "round-the-corner": "round-the-corner straight, {0} high",
    "skip-straight": "skip straight, {0} high",
}
_FIRST_KICKER = {
    "high-card": 1,
    "pair": 2,
    "two-pair": 4,
    "three-of-a-kind": 3,
    "four-of-a-kind": 4,
    "four-straight": 4,
}
# For these categories, the short description already tells a hand from every other.
_FULLY_NAMED = ("straight", "straight-flush", "full-house", "five-of-a-kind", "round-the-corner", "skip-straight")


def describe(rules: RankingRules, category: str, faces: bytes, full: bool) -> str:
    """Returns the description of a hand. With `full`, it names every rank that can decide between two hands."""
    names = [RANK_WORDS[rank_of(face)] for face in faces]
    top = "-".join(names if full else names[:2])
    if rules.badugi:
        return (f"{top} badugi" if len(faces) == rules.size else f"{category} {top}").capitalize()
    if rules.low and category == "high-card":
        text = f"{top} low"
    elif category in _FIRST_KICKER:
        kickers = names[_FIRST_KICKER[category] :]
        text = _category_text(rules, category, faces) + _kicker_text(kickers if full else kickers[:1])
    elif not full or category in _FULLY_NAMED:
        text = _category_text(rules, category, faces)
    elif category == "four-flush" and rules.four_flushes_by_suit:
        text = f"four-flush, {'-'.join(names[:4])}{_kicker_text(names[4:])}"
    else:
        text = f"{category if category == 'four-flush' else category.replace('-', ' ')}, {top}"
    if rules.low and len(faces) < rules.size:
        text += f", {len(faces)} of {rules.size} cards"
    return text.capitalize()


def _kicker_text(kickers: list[str]) -> str:
    if len(kickers) == 1:
        return f" with {'an' if kickers[0][0] in 'ae' else 'a'} {kickers[0]}"
    return f" with {'-'.join(kickers)}" if kickers else ""


def _category_text(rules: RankingRules, category: str, faces: bytes) -> str:
    """Returns the description without its kickers, such as "pair of aces"."""
    paired = faces[0] in faces[1:2]
    if is_royal(rules, category, rank_of(faces[0])):
        return "royal flush"
    if category == "four-flush" and paired and not rules.four_flushes_by_suit:
        return f"four-flush with a pair of {plural(rank_of(faces[0]))}"
    if category == "flush" and paired and faces[0] == ACE_FACE and rules.deck_type.copies == 1:
        return f"{'triple' if faces[2] == ACE_FACE else 'double'}-ace flush"
    plurals = {f"s{place}": plural(rank_of(face)) for place, face in enumerate(faces)}
    return _TEMPLATES.get(category, category.replace("-", " ")).format(RANK_WORDS[rank_of(faces[0])], **plurals)


def is_royal(rules: RankingRules, category: str, top_rank: int) -> bool:
    return category == "straight-flush" and top_rank == ACE and rules.size == 5
