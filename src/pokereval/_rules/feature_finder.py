"""Sets up the kernel that describes hands on a board. It serves `features`, and the labels of a range."""

from pokereval import _core
from pokereval._rankings.rules import RankingRules
from pokereval._rules.rules import Rules
from pokereval._support.errors import RuleError

MADE = (
    *("high-card", "board", "pocket-pair", "bottom-pair", "middle-pair", "top-pair", "overpair", "two-pair"),
    *("trips", "set", "straight", "flush", "full-house", "four-of-a-kind", "straight-flush"),
)


def new_finder(rules: Rules) -> _core.FeatureFinder:
    scoring = rules.scoring
    evaluator, counts = scoring.sides[0].evaluator, scoring.counts
    plays_two = counts.hole.most >= 2 and (scoring.sides[0].use.most == 2 or counts.hole.fewest <= 2)
    if not (evaluator and _is_usual_high(evaluator.rules) and plays_two and _core.features_apply(scoring.scorer)):
        raise RuleError(f"features need a high hand of hold'em or Omaha shape, which {rules.name} lacks: use best_hand")
    names = {"pair": "pocket-pair", "three-of-a-kind": "trips", "five-of-a-kind": "four-of-a-kind"}
    meanings, least = bytearray(1 << 16), dict[str, int]()
    for value, category, rank in evaluator.scale.outline():
        meanings[value] = 16 * MADE.index(names.get(category, category)) + rank
        least.setdefault(category, value)
    # In a small deck, every flush may be a straight flush.
    least_flush = least.get("flush", least.get("straight-flush", 0))
    return _core.FeatureFinder(
        scoring.scorer, bytes(meanings), least.get("straight", 0), least_flush, evaluator.rules.low_ace
    )


def _is_usual_high(ranking: RankingRules) -> bool:
    return not ranking.low and ranking.qualifier is None and set(ranking.order) <= set(RankingRules().order)
