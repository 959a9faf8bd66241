"""A session between two hands: who has which chips, who is dealt in next, and how its match stands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pokereval import _core
from pokereval._betting.carry_over import CarryOver
from pokereval._betting.shuffles import RecordingShuffler
from pokereval._betting.start import HandInProgress, HandStarter
from pokereval._betting.structure import Structure, read_structure, table_stakes
from pokereval._cards.shuffler import SupportsShuffle
from pokereval._dealing.endings import Ending, Standing
from pokereval._showdown.carried import WinLimits, could_have_won, limits_after
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import settlement_of
from pokereval._showdown.stakes import is_list_of_chips
from pokereval._support.hints import pe
from pokereval._support.seeds import Seed
from pokereval._support.wording import quoted

STAKES = ("blinds", "ante", "big_blind_ante", "bring_in", "limit", "bet", "max_bets", "open_pair", "fee")


class SessionState:
    """The chips, the seating and the standing of a session. Players are numbered in the order that they were given.

    Dealing a hand changes none of these. `settle` updates them when the hand is over.
    """

    def __init__(
        self,
        game: "pe.Game",
        starter: HandStarter,
        ending: Ending,
        stacks: Iterable[int],
        names: Iterable[str] | None,
        seed: Seed,
        rng: SupportsShuffle | None,
        stakes: Mapping[str, Any],
    ) -> None:
        self.game, self.starter, self.ending = game, starter, ending
        self.seed, self.rng = RecordingShuffler(seed, rng).seed, rng
        stakes = dict(stakes)
        self._set_stakes(stacks, stakes.pop("dead_money", 0), names, stakes)
        self.stacks, self.pot = list(self.base_structure.stacks), self.base_structure.dead_money
        self.claims: dict[int, int] = {}  # the part of the pot that each player without chips plays for
        self.order = list(range(len(self.stacks)))  # the players who have not left, from the button's left
        self.standing = Standing(self.order.copy())
        self.hands_played = 0
        self.taken: dict[int, int] = {}  # what each player took from a carried pot after the last hand
        # A game against the pot can be played alone, but a session that began with several ends when one is left.
        self.min_players = max(ending.players(game).start, min(2, len(self.stacks)))

    def _set_stakes(
        self, stacks: Iterable[int], pot: int, names: Iterable[str] | None, stakes: Mapping[str, Any]
    ) -> None:
        for key in stakes:
            if key not in STAKES:
                raise TypeError(f"{quoted(key)} is not one of a session's stakes, which are {', '.join(STAKES)}")
        sizes = self.ending.players(self.game)
        self.base_structure = read_structure(
            self.starter.rules, stacks, **stakes, dead_money=pot, names=names, table_sizes=sizes
        )
        checked = self.base_structure.to_dict()
        self.stakes = {key: checked[key] for key in STAKES}
        # The minimum bet keeps the form that it was given in, so that it follows a later change of the blinds or limit.
        if not is_list_of_chips(bet := stakes.get("bet")):
            self.stakes["bet"] = None if bet is None else self.base_structure.min_bet(is_late=False)
        self._cached_stakes: dict[tuple[int, ...], _core.TableStakes] = {}  # for each seating, when nothing is carried

    def change_stakes(self, changes: Mapping[str, Any]) -> None:
        self._set_stakes(self.base_structure.stacks, 0, self.base_structure.names, {**self.stakes, **changes})

    @property
    def is_over(self) -> bool:
        return len(self.order) < self.min_players

    def seated(self) -> tuple[int, ...]:
        """Returns the player in each seat of the next hand."""
        return tuple(self.ending.dealt_in(self.standing))

    def structure(self, seated: tuple[int, ...]) -> Structure:
        """Returns the stacks and stakes with which the next hand begins."""
        base, (stacks, pot) = self.base_structure, self._chips_at_the_deal()
        blinds = base.blinds[: max(len(seated), 2)]  # There may be too few players left to post every straddle.
        while blinds and not blinds[-1]:
            blinds = blinds[:-1]
        carry_over = CarryOver(
            tuple([self.claims.get(player, 0) for player in seated]),
            tuple([self.standing.scores[player] for player in seated]),
            self.ending.opens_with_antes(self.standing, self.pot) and not self.ending.seats_take_turns,
        )
        return base._replace(
            stacks=tuple([stacks[player] for player in seated]),
            blinds=blinds,
            big_blind_ante=base.big_blind_ante if blinds else 0,
            ante=tuple([base.ante[player] for player in seated]),
            dead_money=pot,
            names=base.names and tuple([base.names[player] for player in seated]),
            carry_over=carry_over if self.claims or self.ending.has_name or self._has_odd_stack() else None,
        )

    def _has_odd_stack(self) -> bool:
        """Returns whether some player has fewer chips than hands. A hand in a session makes that player ante them."""
        hands = self.starter.rules.plan.hands
        return hands > 1 and any(0 < stack < hands for stack in self.stacks)

    def _chips_at_the_deal(self) -> tuple[list[int], int]:
        """Returns the stacks and the pot as the next hand gets them.

        Where one player is dealt in at a time, the others have no seat to ante from, so everyone antes before the hand.
        """
        if not (self.ending.seats_take_turns and self.ending.opens_with_antes(self.standing, self.pot)):
            return self.stacks, self.pot
        # An ante never takes a player's last chip, since a player needs a chip to bet against the pot.
        stacks = [max(stack - ante, min(stack, 1)) for stack, ante in zip(self.stacks, self.base_structure.ante)]
        return stacks, self.pot + sum(self.stacks) - sum(stacks)

    def deal(self, seated: tuple[int, ...]) -> HandInProgress:
        is_usual = not (self.pot or self.ending.has_name or self._has_odd_stack())
        if is_usual and (stakes := self._cached_stakes.get(seated)):
            stacks = tuple([self.stacks[player] for player in seated])
        else:
            structure = self.structure(seated)
            stacks, stakes = structure.stacks, table_stakes(self.starter.rules, structure)
            if is_usual:
                self._cached_stakes[seated] = stakes
        # A seeded session must deal the same cards in every release, so this formula must never change.
        seed = None if self.seed is None else (self.seed + (self.hands_played << 64)) % 2**256
        return self.starter.deal_shuffled(self.game, stakes, stacks, seed, self.rng)

    def settle(self, hand: HandInProgress, seated: tuple[int, ...]) -> None:
        """Updates the session with the result of a hand that is over."""
        self.stacks, _ = self._chips_at_the_deal()
        for player, stack in zip(seated, hand.betting.stacks):
            self.stacks[player] = stack
        self.pot, self.claims, self.taken = hand.betting.pot, {}, {}
        self.hands_played += 1
        if self.pot or self.ending.has_name:
            self._follow_the_ending(hand, seated)
        else:  # In the usual case nothing is carried, so the showdown need not be built.
            self.standing.takers = ()
        if self.pot and sum(map(self._is_present, self.order)) < self.min_players:
            self._share_pot(self.pot, list(filter(self._is_present, self.order)) or seated)
            self.standing.takers = ()
        self._move_the_button(seated)

    def _is_present(self, player: int) -> bool:
        return self.stacks[player] > 0 or player in self.claims

    def _follow_the_ending(self, hand: HandInProgress, seated: tuple[int, ...]) -> None:
        """Passes each of the hand's showdowns to the ending, and then updates the claims and pays any takers."""
        ending, standing, plan = self.ending, self.standing, self.starter.rules.plan
        owners = [player for player in seated for _ in range(plan.hands)]
        results, in_debt = list(map(settlement_of, hand.showdowns)), set()
        standing.deals, standing.antes_due = standing.deals + 1, False
        for number, result in enumerate(results, 1):
            payers = ending.update_standing(standing, result, owners, is_last=number == plan.showdowns)
            if ending.lives:
                in_debt |= self._pay_for_lives(result, owners, payers)
            if standing.is_over:
                break
        if ending.lives:  # Whoever has paid for every lost life plays for the whole pot.
            limits: WinLimits = tuple([0 if player in in_debt else self.pot for player in seated])
        else:
            limits = limits_after(results[-1], hand.betting.stacks)
        self.claims = {player: limit for player, limit in zip(seated, limits) if limit and not self.stacks[player]}
        if standing.takers:
            won = [could_have_won(results[-1], seat) for seat, owner in enumerate(owners) if owner in standing.takers]
            self._share_pot(self.pot if ending.lives else max(won), standing.takers)
        elif not standing.is_over:
            self._drop_players()

    def _pay_for_lives(self, result: Settlement, owners: list[int], payers: list[int]) -> set[int]:
        """Collects an ante for each lost life, and returns the players who could not pay it in full.

        The showdown took one chip from each loser only to mark it, so that chip is given back first.
        """
        for payment in result.payments:
            if payment.payee is None:
                self._pay(owners[payment.payer], -payment.chips)
        in_debt = set()
        for player in payers:
            price = self.base_structure.ante[player] or 1
            if price > self.stacks[player]:
                in_debt.add(player)
            self._pay(player, min(price, self.stacks[player]))
        return in_debt

    def _pay(self, player: int, chips: int) -> None:
        self.stacks[player] -= chips
        self.pot += chips

    def _drop_players(self) -> None:
        """Ends the claims of players who are out of the match, and ends the match if it has too few players."""
        standing = self.standing
        self.claims = {player: claim for player, claim in self.claims.items() if player in standing.playing}
        if not all(map(self._is_present, standing.playing)):
            standing.playing, standing.deals = list(filter(self._is_present, self.ending.order(standing))), 0
        if len(standing.playing) < self.min_players:
            standing.takers = standing.playing
            if standing.takers:
                self._share_pot(max(self.claims.get(player, self.pot) for player in standing.takers), standing.takers)

    def _share_pot(self, chips: int, takers: Sequence[int]) -> None:
        """Shares these chips of the carried pot among the takers.

        Every claim is to the bottom of the pot, and these chips come from there, so each other claim shrinks by as
        many.
        """
        for player, share in zip(takers, _core.share_evenly(chips, len(takers))):
            self._pay(player, -share)
            self.taken[player] = self.taken.get(player, 0) + share
        claims = self.claims.items()
        self.claims = {player: claim - chips for player, claim in claims if claim > chips and not self.stacks[player]}

    def _move_the_button(self, seated: tuple[int, ...]) -> None:
        """Moves the button, drops the players who have no chips and no claim, and starts a new match if one is over."""
        standing, order = self.standing, self.order
        steps = order.index(seated[0]) + 1 if self.ending.moves_button else 0 if self.pot else 1
        self.order = list(filter(self._is_present, order[steps:] + order[:steps]))
        if standing.is_over:
            self.standing = Standing(self.order.copy())
        elif not self.ending.moves_button:
            standing.playing = [player for player in self.order if player in standing.playing]
