"""The rules of a betting round in plain Python, with ints of any size. It shares no code with the engine."""


class Chips:
    """`structure` is that of a view. Each player has so many `hands`, and the lists but for `stacks` go by hand."""

    def __init__(self, structure, hands):
        self.structure, self.hands = structure, hands
        self.stacks = list(structure["stacks"])
        self.live = list(range(len(self.stacks) * hands))
        self.pot = structure["dead_money"]
        for player, ante in enumerate(structure["ante"]):
            self.pay(player * hands, hands * min(ante, self.stacks[player] // hands))

    def pay(self, seat, chips):
        self.stacks[seat // self.hands] -= chips
        self.pot += chips

    def own_seats(self, seat):
        return [own for own in self.live if own // self.hands == seat // self.hands]


class Round:
    """`events` gets the (kind, seat, detail) of each thing that happens."""

    def __init__(self, chips, min_bet, largest_bet, nobody_checks):
        self.chips, self.limit, self.nobody_checks = chips, chips.structure["limit"], nobody_checks
        self.min_bet = self.min_raise = min_bet
        self.largest_bet = largest_bet
        self.wagers = [0] * len(chips.stacks) * chips.hands
        self.current_bet = self.last_full_bet = self.full_bets = self.unposted = 0
        self.acted_at = {}  # the current bet after each seat's last turn, since the last full raise
        self.raiser = None
        self.awaits_bring_in = self.awaits_completion = False
        self.events = []

    def put(self, seat, chips, kind, detail):
        self.chips.pay(seat, chips)
        self.wagers[seat] += chips
        self.events.append((kind, seat, detail))

    def post_blinds(self):
        """Returns the seat after the last blind."""
        chips, blinds = self.chips, self.chips.structure["blinds"]
        posters = [(1 - number if len(chips.stacks) == 2 else number) * chips.hands for number in range(len(blinds))]
        for poster, blind in zip(posters, blinds):
            for seat in chips.own_seats(poster):
                if posted := min(blind, self.all_in_total(seat)):
                    self.put(seat, posted, "blind", posted)
                self.unposted += blind - posted
        for seat in chips.own_seats(posters[:2][-1]):
            if paid := min(chips.structure["big_blind_ante"], chips.stacks[seat // chips.hands]):
                chips.pay(seat, paid)
                self.events.append(("ante", seat, paid))
        self.current_bet = self.last_full_bet = max(blinds)
        self.full_bets = len({blind for blind in blinds[1:] if blind}) or 1
        if self.limit != "fixed-limit":
            self.min_raise = max(self.min_raise, self.current_bet)
        return posters[-1] + chips.hands

    def turns(self, first):
        """Yields (seat, options, to_call, amounts) for each turn. The caller must `act` before asking for the next."""
        live, seats = self.chips.live, len(self.wagers)
        seat, passed_over = next((seat for seat in live if seat >= first), live[0]), 0
        self.events.append(("bet", seat, None))
        while passed_over < seats and len(live) > 1:
            passed_over += 1
            if seat in live and self.must_act(seat):
                yield seat, *self.offer(seat)
                passed_over = 1
            seat = (seat + 1) % seats
        *_, second, largest = sorted(self.wagers)
        if largest > second:
            self.put(self.wagers.index(largest), second - largest, "refund", largest - second)

    def all_in_total(self, seat):
        own = self.chips.own_seats(seat)
        return (self.chips.stacks[seat // self.chips.hands] + sum(self.wagers[hand] for hand in own)) // len(own)

    def rival_can_exceed(self, seat, total):
        rivals = set(self.chips.live) - set(self.chips.own_seats(seat))
        return any(self.all_in_total(rival) > total for rival in rivals)

    def must_act(self, seat):
        wager = self.wagers[seat]
        if (seat in self.acted_at and wager >= self.current_bet) or self.all_in_total(seat) <= wager:
            return False
        return self.rival_can_exceed(seat, wager) or any(self.wagers[own] > wager for own in self.chips.own_seats(seat))

    def is_open_to(self, seat):
        is_limit, cap = self.limit == "fixed-limit", self.chips.structure["max_bets"]
        if is_limit and cap is not None and self.full_bets >= cap:
            return False
        if seat in self.acted_at and (self.current_bet - self.acted_at[seat]) * (1 + is_limit) < self.min_raise:
            return False
        return self.raiser != seat // self.chips.hands

    def full_raise(self):
        if self.limit == "fixed-limit":
            return self.last_full_bet + self.min_raise
        return self.min_bet if self.awaits_completion else self.current_bet + self.min_raise

    def amounts(self, seat):
        all_in, bet = self.all_in_total(seat), self.current_bet
        if all_in <= bet or not self.is_open_to(seat) or not self.rival_can_exceed(seat, bet):
            return range(0)
        if self.awaits_bring_in and all_in < self.chips.structure["bring_in"]:
            return range(0)
        smallest = min(self.full_raise(), all_in)
        if self.limit == "no-limit":
            return range(smallest, all_in + 1)
        if self.limit == "fixed-limit":
            has_choice = self.largest_bet > self.min_raise
            largest = min(self.last_full_bet + self.largest_bet, all_in) if has_choice else smallest
            return range(smallest, largest + 1, largest - smallest or 1)
        pot_raise = bet + self.chips.pot + self.unposted + bet - self.wagers[seat]
        return range(smallest, max(smallest, min(pot_raise, all_in)) + 1)

    def offer(self, seat):
        amounts, to_call = self.amounts(seat), min(self.current_bet, self.all_in_total(seat)) - self.wagers[seat]
        if to_call:
            options = ("fold", "call")
        elif self.awaits_bring_in:
            options = ("bring-in",)
        elif self.nobody_checks:
            options = ("fold",) if amounts and not self.current_bet else ("call",)
        else:
            options = ("check",)
        return options + ("raise" if self.current_bet else "bet",) * bool(amounts), to_call, amounts

    def act(self, seat, action, total=None):
        if action in ("fold", "check"):
            self.events.append((action, seat, None))
            if action == "fold":
                self.chips.live.remove(seat)
        elif action in ("call", "bring-in"):
            if action == "bring-in":
                self.current_bet = self.chips.structure["bring_in"]
            chips = min(self.current_bet, self.all_in_total(seat)) - self.wagers[seat]
            self.put(seat, chips, action, chips)
        else:
            self.count_raise(total)
            self.current_bet, self.raiser = total, seat // self.chips.hands
            self.put(seat, total - self.wagers[seat], "raise", total)
        self.awaits_bring_in = False
        self.acted_at[seat] = self.current_bet

    def count_raise(self, total):
        added = total - self.last_full_bet
        if self.limit != "fixed-limit":
            if total >= self.full_raise():
                self.acted_at.clear()
            self.min_raise, self.awaits_completion = max(self.min_raise, total - self.current_bet), False
        elif 2 * added >= self.min_raise:  # Half a bet counts as a full one.
            if added >= self.min_raise or self.awaits_completion:
                self.acted_at.clear()
            if added > self.min_raise and 2 * added >= self.largest_bet:
                self.min_raise = self.largest_bet
            self.full_bets, self.last_full_bet, self.awaits_completion = self.full_bets + 1, total, False
