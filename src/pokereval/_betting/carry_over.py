"""What a hand in a session takes over from the hands before it, besides the stacks and the pot."""

from typing import Any, NamedTuple

from pokereval._rules.fields import check_table, field
from pokereval._showdown.carried import WinLimits
from pokereval._showdown.reading import one_per_seat
from pokereval._support.checks import check_bool, check_chips, check_int
from pokereval._support.errors import RuleError

MAX_COUNT = 10**18  # of hands, wins or losses


class CarryOver(NamedTuple):
    """What a hand needs to know of its session. Each tuple has one entry for each player."""

    claims: tuple[int, ...]  # the part of the dead money that a player without chips plays for; 0 for the others
    scores: tuple[int, ...]  # the wins or losses that the game's ending counts
    opens_with_antes: bool

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"claims": list(self.claims), "scores": list(self.scores)}

    @property
    def limits(self) -> WinLimits:
        """The claims as the pots take them: None for a player without one, and empty if nobody has one."""
        return tuple([claim or None for claim in self.claims]) if any(self.claims) else ()


def read_carry_over(data: object, stacks: tuple[int, ...], pot: int) -> CarryOver:
    with field("carry_over"):
        given = check_table(data, CarryOver._fields)
        return CarryOver(
            read_claims(given.get("claims"), stacks, pot),
            read_scores(given.get("scores"), len(stacks)),
            check_bool("opens_with_antes", given.get("opens_with_antes")),
        )


def read_claims(data: Any, stacks: tuple[int, ...], pot: int) -> tuple[int, ...]:
    claims = tuple(check_chips("each claim", claim) for claim in one_per_seat("claims", data, len(stacks)))
    if max(claims) > pot:
        raise RuleError(f"a claim of {max(claims)} is more than the pot of {pot}")
    if any(claim and stack for claim, stack in zip(claims, stacks)):
        raise RuleError("only a player without chips can have a claim")
    return claims


def read_scores(data: Any, players: int) -> tuple[int, ...]:
    return tuple(check_int("each score", score, 0, MAX_COUNT) for score in one_per_seat("scores", data, players))
