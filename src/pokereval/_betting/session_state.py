"""A session between two hands: who has which chips, who is dealt in next, and how its match stands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pokereval import _core
from pokereval._betting.carry_over import CarryOver
from pokereval._betting.shuffles import RecordingShuffler
from pokereval._betting.start import HandInProgress, Starter
from pokereval._betting.structure import Structure, read_structure, table_stakes
from pokereval._cards.shuffler import Shuffles
from pokereval._dealing.endings import Ending, Standing
from pokereval._rules.rules import HasRules
from pokereval._showdown.carried import Limits, could_have_won, limits_after
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import settlement_of
from pokereval._showdown.stakes import is_list_of_chips
from pokereval._support.seeds import Seed
from pokereval._support.wording import quoted

STAKES = ("blinds", "ante", "big_blind_ante", "bring_in", "limit", "bet", "max_bets", "open_pair", "fee")


class SessionState:
    """Dealing a hand changes nothing here, and `settle` takes its result. Lists go by player, in the order given."""

    def __init__(
        self,
        game: HasRules,
        starter: Starter,
        ending: Ending,
        stacks: Iterable[int],
        names: Iterable[str] | None,
        seed: Seed,
        rng: Shuffles | None,
        stakes: Mapping[str, Any],
    ) -> None:
        self.game, self.starter, self.ending = game, starter, ending
        self.seed, self.rng = RecordingShuffler(seed, rng).seed, rng
        stakes = dict(stakes)
        self._agree(stacks, stakes.pop("dead_money", 0), names, stakes)
        self.stacks, self.pot = list(self.agreed.stacks), self.agreed.dead_money
        self.claims: dict[int, int] = {}  # the part of the pot that each player without chips plays for
        self.order = list(range(len(self.stacks)))  # those who have not left, from the button's left
        self.standing = Standing(self.order.copy())
        self.hands_played = 0
        self.taken: dict[int, int] = {}  # what players took of a standing pot after the last hand
        # A game against the pot can be played alone, but the last of several players has won.
        self.min_players = max(ending.players(game).start, min(2, len(self.stacks)))

    def _agree(self, stacks: Iterable[int], pot: int, names: Iterable[str] | None, stakes: Mapping[str, Any]) -> None:
        for key in stakes:
            if key not in STAKES:
                raise TypeError(f"{quoted(key)} is not one of a session's stakes, which are {', '.join(STAKES)}")
        sizes = self.ending.players(self.game)
        self.agreed = read_structure(
            self.starter.rules, stacks, **stakes, dead_money=pot, names=names, table_sizes=sizes
        )
        checked = self.agreed.to_dict()
        self.stakes = {key: checked[key] for key in STAKES}
        # The least bet keeps the form that it was given in, so that it follows a later change of the blinds or limit.
        if not is_list_of_chips(bet := stakes.get("bet")):
            self.stakes["bet"] = None if bet is None else self.agreed.least_bet(is_late=False)
        self._usual_stakes: dict[tuple[int, ...], _core.TableStakes] = {}  # for each seating, when nothing is carried

    def change_stakes(self, changes: Mapping[str, Any]) -> None:
        self._agree(self.agreed.stacks, 0, self.agreed.names, {**self.stakes, **changes})

    @property
    def is_over(self) -> bool:
        return len(self.order) < self.min_players

    def seated(self) -> tuple[int, ...]:
        """The player in each seat of the next hand."""
        return tuple(self.ending.dealt_in(self.standing))

    def structure(self, seated: tuple[int, ...]) -> Structure:
        """How the next hand begins."""
        agreed, (stacks, pot) = self.agreed, self._chips_at_the_deal()
        blinds = agreed.blinds[: max(len(seated), 2)]  # Too few may be left for every straddle.
        while blinds and not blinds[-1]:
            blinds = blinds[:-1]
        carry_over = CarryOver(
            tuple([self.claims.get(player, 0) for player in seated]),
            tuple([self.standing.scores[player] for player in seated]),
            self.ending.opens_with_antes(self.standing, self.pot) and not self.ending.seats_take_turns,
        )
        return agreed._replace(
            stacks=tuple([stacks[player] for player in seated]),
            blinds=blinds,
            big_blind_ante=agreed.big_blind_ante if blinds else 0,
            ante=tuple([agreed.ante[player] for player in seated]),
            dead_money=pot,
            names=agreed.names and tuple([agreed.names[player] for player in seated]),
            carry_over=carry_over if self.claims or self.ending.has_name or self._has_odd_stack() else None,
        )

    def _has_odd_stack(self) -> bool:
        """Whether a player has too few chips to share among its hands. Only a hand in a session makes it stake them."""
        hands = self.starter.rules.plan.hands
        return hands > 1 and any(0 < stack < hands for stack in self.stacks)

    def _chips_at_the_deal(self) -> tuple[list[int], int]:
        """Where one plays at a time, the others have no seat to ante from, so everyone antes before the hand."""
        if not (self.ending.seats_take_turns and self.ending.opens_with_antes(self.standing, self.pot)):
            return self.stacks, self.pot
        # Each keeps a chip, since it could win nothing without one to wager.
        stacks = [max(stack - ante, min(stack, 1)) for stack, ante in zip(self.stacks, self.agreed.ante)]
        return stacks, self.pot + sum(self.stacks) - sum(stacks)

    def deal(self, seated: tuple[int, ...]) -> HandInProgress:
        is_usual = not (self.pot or self.ending.has_name or self._has_odd_stack())
        if is_usual and (stakes := self._usual_stakes.get(seated)):
            stacks = tuple([self.stacks[player] for player in seated])
        else:
            structure = self.structure(seated)
            stacks, stakes = structure.stacks, table_stakes(self.starter.rules, structure)
            if is_usual:
                self._usual_stakes[seated] = stakes
        # This gives the same cards in every release, so it must never change.
        seed = None if self.seed is None else (self.seed + (self.hands_played << 64)) % 2**256
        return self.starter.deal_shuffled(self.game, stakes, stacks, seed, self.rng)

    def settle(self, hand: HandInProgress, seated: tuple[int, ...]) -> None:
        """Takes the result of a hand that is over."""
        self.stacks, _ = self._chips_at_the_deal()
        for player, stack in zip(seated, hand.betting.stacks):
            self.stacks[player] = stack
        self.pot, self.claims, self.taken = hand.betting.pot, {}, {}
        self.hands_played += 1
        if self.pot or self.ending.has_name:
            self._follow_the_ending(hand, seated)
        else:  # This is the usual case, which needs no look at the showdown.
            self.standing.takers = ()
        if self.pot and sum(map(self._is_present, self.order)) < self.min_players:
            self._hand_over(self.pot, list(filter(self._is_present, self.order)) or seated)
            self.standing.takers = ()
        self._move_the_button(seated)

    def _is_present(self, player: int) -> bool:
        return self.stacks[player] > 0 or player in self.claims

    def _follow_the_ending(self, hand: HandInProgress, seated: tuple[int, ...]) -> None:
        ending, standing, plan = self.ending, self.standing, self.starter.rules.plan
        owners = [player for player in seated for _ in range(plan.hands)]
        results, in_debt = list(map(settlement_of, hand.showdowns)), set()
        standing.deals, standing.antes_due = standing.deals + 1, False
        for number, result in enumerate(results, 1):
            payers = ending.follow(standing, result, owners, is_last=number == plan.showdowns)
            if ending.lives:
                in_debt |= self._pay_for_lives(result, owners, payers)
            if standing.is_over:
                break
        if ending.lives:  # Whoever has paid for every lost life plays for the whole pot.
            limits: Limits = tuple([0 if player in in_debt else self.pot for player in seated])
        else:
            limits = limits_after(results[-1], hand.betting.stacks)
        self.claims = {player: limit for player, limit in zip(seated, limits) if limit and not self.stacks[player]}
        if standing.takers:
            won = [could_have_won(results[-1], seat) for seat, owner in enumerate(owners) if owner in standing.takers]
            self._hand_over(self.pot if ending.lives else max(won), standing.takers)
        elif not standing.is_over:
            self._drop_players()

    def _pay_for_lives(self, result: Settlement, owners: list[int], payers: list[int]) -> set[int]:
        """A showdown marks each loser with a chip, but a life costs an ante. Returns those who could not pay that."""
        for payment in result.payments:
            if payment.payee is None:
                self._pay(owners[payment.payer], -payment.chips)
        in_debt = set()
        for player in payers:
            price = self.agreed.ante[player] or 1
            if price > self.stacks[player]:
                in_debt.add(player)
            self._pay(player, min(price, self.stacks[player]))
        return in_debt

    def _pay(self, player: int, chips: int) -> None:
        self.stacks[player] -= chips
        self.pot += chips

    def _drop_players(self) -> None:
        """A claim lapses when its player is out of the match, and the match ends when it has too few players."""
        standing = self.standing
        self.claims = {player: claim for player, claim in self.claims.items() if player in standing.playing}
        if not all(map(self._is_present, standing.playing)):
            standing.playing, standing.deals = list(filter(self._is_present, self.ending.order(standing))), 0
        if len(standing.playing) < self.min_players:
            standing.takers = standing.playing
            if standing.takers:
                self._hand_over(max(self.claims.get(player, self.pot) for player in standing.takers), standing.takers)

    def _hand_over(self, chips: int, takers: Sequence[int]) -> None:
        """They share these chips of the standing pot, from its bottom, where the other claims lie too."""
        for player, share in zip(takers, _core.share_evenly(chips, len(takers))):
            self._pay(player, -share)
            self.taken[player] = self.taken.get(player, 0) + share
        claims = self.claims.items()
        self.claims = {player: claim - chips for player, claim in claims if claim > chips and not self.stacks[player]}

    def _move_the_button(self, seated: tuple[int, ...]) -> None:
        """Players with nothing left leave too, and a new match starts if the last is over."""
        standing, order = self.standing, self.order
        steps = order.index(seated[0]) + 1 if self.ending.moves_button else 0 if self.pot else 1
        self.order = list(filter(self._is_present, order[steps:] + order[:steps]))
        if standing.is_over:
            self.standing = Standing(self.order.copy())
        elif not self.ending.moves_button:
            standing.playing = [player for player in self.order if player in standing.playing]
