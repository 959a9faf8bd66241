"""Saves a session as JSON types, and opens it again.

The saved form has the state after the last finished hand, and the latest table.
"""

from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from pokereval._betting.carry_over import MAX_COUNT, read_claims, read_scores
from pokereval._betting.session_state import STAKES, SessionState
from pokereval._cards.shuffler import SupportsShuffle
from pokereval._dealing.endings import Standing, ending_of
from pokereval._games.files import game_from_dict, game_to_dict
from pokereval._games.game import starter_of
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import field
from pokereval._support.checks import check_bool, check_chips, check_int, check_list
from pokereval._support.errors import PokerError, RuleError
from pokereval._table.phh.replay import RecordedHand
from pokereval._table.saved_forms import check_keys, check_saved_form, read_seed_or_rng, saved_seed
from pokereval._table.table import Table, hand_of

FORMAT = 1
_KEYS = "format game names stakes seed hands_played chips stacks pot claims order match players table"
_MATCH_KEYS = ("playing", "scores", "deals", "antes_due")


def save_session(state: SessionState, table: Table | None, players: tuple[int, ...]) -> dict[str, Any]:
    standing, everyone = state.standing, range(len(state.stacks))
    return {
        "format": FORMAT,
        "game": game_to_dict(state.game),
        "names": state.base_structure.names and list(state.base_structure.names),
        "stakes": deepcopy(state.stakes),
        "seed": saved_seed(state.seed),
        "hands_played": state.hands_played,
        "chips": sum(state.stacks) + state.pot,  # This is saved only so that damage is noticed.
        "stacks": list(state.stacks),
        "pot": state.pot,
        "claims": [state.claims.get(player, 0) for player in everyone],
        "order": list(state.order),
        "match": {
            "playing": list(standing.playing),
            "scores": [standing.scores[player] for player in everyone],
            "deals": standing.deals,
            "antes_due": standing.antes_due,
        },
        "players": list(players),
        "table": table and table.to_dict(),
    }


def load_session(
    data: Mapping[str, Any], rng: SupportsShuffle | None
) -> tuple[SessionState, Table | None, tuple[int, ...]]:
    """Returns a saved session's state, its latest table, and the player in each seat of that table."""
    check_saved_form("session", data, FORMAT, rng)
    try:
        state = _read_state(check_keys(data, _KEYS.split(), ()), rng)
        players = tuple(_read_players("players", data["players"], len(state.stacks)))
        with field("table"):
            table = None if data["table"] is None else Table.from_dict(data["table"], rng=rng)
            _check_table(state, table, players)
    except (PokerError, TypeError) as error:
        raise RuleError(f"the saved session is damaged: {error}") from None
    return state, table, players


def _read_state(data: Mapping[str, Any], rng: SupportsShuffle | None) -> SessionState:
    with field("game"):
        game = game_from_dict(data["game"])
    stacks = tuple(check_chips("each stack", stack) for stack in check_list("stacks", data["stacks"], MAX_SEATS))
    pot, chips = check_chips("pot", data["pot"]), check_chips("chips", data["chips"])
    seed, rng = read_seed_or_rng(data["seed"], rng)
    if sum(stacks) + pot != chips:
        raise RuleError(f"it was saved with {chips} chips, but its stacks and pot hold {sum(stacks) + pot}")
    with field("stakes"):
        stakes = check_keys(data["stakes"], STAKES, ())
    state = SessionState(game, starter_of(game), ending_of(game), [1] * len(stacks), data["names"], seed, rng, stakes)
    state.stacks, state.pot = list(stacks), pot
    state.claims = {player: claim for player, claim in enumerate(read_claims(data["claims"], stacks, pot)) if claim}
    state.hands_played = check_int("hands_played", data["hands_played"], 0, MAX_COUNT)
    state.order = _read_players("order", data["order"], len(stacks))
    if set(state.order) != {player for player, stack in enumerate(stacks) if stack or player in state.claims}:
        raise RuleError("order must list just the players who have chips or a claim")
    if state.is_over and pot:
        raise RuleError("it has a pot, but too few players to play for it")
    with field("match"):
        state.standing = _read_standing(check_keys(data["match"], _MATCH_KEYS, ()), state)
    return state


def _read_standing(data: Mapping[str, Any], state: SessionState) -> Standing:
    playing = _read_players("playing", data["playing"], len(state.stacks))
    if not set(state.claims) <= set(playing) <= set(state.order):
        raise RuleError("playing must list every player who has a claim, and none who has left")
    if len(playing) < min(state.min_players, len(state.order)):
        raise RuleError(f"too few players are playing: the list has {len(playing)}, and a match needs more")
    scores = Counter(dict(enumerate(read_scores(data["scores"], len(state.stacks)))))
    deals = check_int("deals", data["deals"], 0, MAX_COUNT)
    return Standing(playing, scores, deals, check_bool("antes_due", data["antes_due"]))


def _read_players(what: str, data: Any, count: int) -> list[int]:
    players = [check_int(f"each of {what}", player, 0, count - 1) for player in check_list(what, data, count)]
    if len(set(players)) < len(players):
        raise RuleError(f"{what} lists a player twice")
    return players


def _check_table(state: SessionState, table: Table | None, players: tuple[int, ...]) -> None:
    if table is None:
        if players or state.hands_played:
            raise RuleError("it is missing, though the session has dealt a hand")
        return
    if table.game != state.game or len(table.stacks) != len(players):
        raise RuleError("it has another game or other players than the session")
    if table.choice is None:
        return
    hand = hand_of(table)
    is_next = not state.is_over and players == state.seated() and hand.structure == state.structure(players)
    if not is_next or hand.stakes.has_old_rules or isinstance(hand, RecordedHand):
        raise RuleError("the hand under way is not the one that the session's chips and stakes lead to")
