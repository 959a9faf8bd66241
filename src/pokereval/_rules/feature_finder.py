"""Sets up the kernel that describes hands on a board, for `features` and for the labels of a range."""

from pokereval import _core
from pokereval._rankings.rules import RankingRules
from pokereval._rules.rules import Rules
from pokereval._support.errors import RuleError

# The names of made hands. The kernel reports each by its position here.
MADE = (
    *("high-card", "board", "pocket-pair", "bottom-pair", "middle-pair", "top-pair", "overpair", "two-pair"),
    *("trips", "set", "straight", "flush", "full-house", "four-of-a-kind", "straight-flush"),
)


def new_feature_finder(rules: Rules) -> _core.FeatureFinder:
    """Returns the kernel's tables for this game. Raises a RuleError unless it is like hold'em or Omaha."""
    scoring = rules.scoring
    evaluator, counts = scoring.sides[0].evaluator, scoring.counts
    plays_two = counts.hole.max >= 2 and (scoring.sides[0].use.max == 2 or counts.hole.min <= 2)
    if not (evaluator and _is_usual_high(evaluator.rules) and plays_two and _core.features_apply(scoring.scorer)):
        raise RuleError(f"features need a high hand of hold'em or Omaha shape, which {rules.name} lacks: use best_hand")
    names = {"pair": "pocket-pair", "three-of-a-kind": "trips", "five-of-a-kind": "four-of-a-kind"}
    # For each value, `meanings` has the made hand in its high four bits, and the leading rank in its low four.
    meanings, min_values = bytearray(1 << 16), dict[str, int]()
    for value, category, rank in evaluator.scale.outline():
        meanings[value] = 16 * MADE.index(names.get(category, category)) + rank
        min_values.setdefault(category, value)
    # In a small deck, every flush may be a straight flush.
    min_flush = min_values.get("flush", min_values.get("straight-flush", 0))
    return _core.FeatureFinder(
        scoring.scorer, bytes(meanings), min_values.get("straight", 0), min_flush, evaluator.rules.low_ace
    )


def _is_usual_high(ranking: RankingRules) -> bool:
    """Returns whether this is a high ranking with no qualifier and no special categories."""
    return not ranking.low and ranking.qualifier is None and set(ranking.order) <= set(RankingRules().order)
