"""Our betting beside PokerKit's, on seeded random hands with short stacks. docs/table.md lists where the two differ."""

import os
import random
import tomllib
from itertools import takewhile

import pytest
from random_tables import VARIANTS, any_answer, played_out, random_stacks, variant_table

import pokereval as pe

pokerkit = pytest.importorskip("pokerkit")
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

HANDS = int(os.environ.get("POKEREVAL_HANDS", "100"))  # of each variant, each way
# With burning left out, PokerKit shows its state before every wager.
AUTOMATIONS = tuple(kind for kind in pokerkit.HandHistory.automations if kind != pokerkit.Automation.CARD_BURNING)
UNIT = 840  # Every pot then divides evenly, so odd chips, where we differ, do not arise.


def has_a_low_outside_a_pot(table):
    """Returns whether some pot has no low, though a seat has one. PokerKit shares that low half among the rest."""
    (result,) = table.showdowns
    lows = result.hands.get("low", ()) if len(result.hands) > 1 else ()
    return any(lows) and any(not any(lows[seat] for seat in pot.seats) for pot in result.pots)


def is_sized_by_a_short_stack(table, choices):
    """Returns whether a rule that PokerKit lacks set a wager, after a short limit raise, blind or bring-in."""
    structure, events = table.view(None)["structure"], table.events
    if any(event.kind == "bring-in" and event.detail < structure["bring_in"] for event in events):
        return True
    if structure["limit"] == "pot-limit":
        return sum(event.detail for event in events if event.kind == "blind") < sum(structure["blinds"])
    for choice in choices if structure["limit"] == "fixed-limit" else ():
        event = events[len(choice.events)]
        if event.kind == "raise" and event.detail == all_in_totals(table, choice)[choice.seat]:
            rest = takewhile(lambda later: later.kind != "bet", events[len(choice.events) + 1 :])
            numbers = {len(choice.events) + 1 + number for number, _ in enumerate(rest)}
            if any(later.amounts and len(later.events) in numbers for later in choices):
                return True
    return False


def their_turns(history):
    """Returns what PokerKit offered before each wager in the file, and its last state."""
    turns, offer = [], None
    for state, action in history.state_actions:
        if action and action.split()[1] in ("f", "cc", "cbr", "pb"):
            turns.append(offer)
        min_raise = state.min_completion_betting_or_raising_to_amount
        amounts = min_raise and (min_raise, state.max_completion_betting_or_raising_to_amount)
        offer = state.actor_index, state.checking_or_calling_amount or 0, amounts
    return turns, state


@pytest.mark.mostly_slow(keep_every=11)
@pytest.mark.parametrize("variant", VARIANTS)
def test_our_hands_play_the_same_in_pokerkit(variant):
    compared = 0
    for seed in range(HANDS):
        rng, ours = random.Random(seed), []
        table = variant_table(variant, rng, UNIT)
        raises = max_raises = 0
        while choice := table.choice:
            answer = any_answer(choice, rng, UNIT)
            if choice.kind == "action":
                ours.append((choice, table.view(None)["wagers"]))
                raises = (raises if any(ours[-1][1]) else 0) + (answer[0] in ("bet", "raise"))
                max_raises = max(raises, max_raises)
            table.act(*answer)
        text, structure = pe.interop.to_phh(table), table.view(None)["structure"]
        is_fixed, blinds = structure["limit"] == "fixed-limit", structure["blinds"]
        if is_fixed and max_raises > 4:  # PokerKit counts short all-ins toward its cap.
            continue
        if is_sized_by_a_short_stack(table, [choice for choice, _ in ours]):
            continue
        if structure["bring_in"] and "d db" in text:  # Stud's common card comes and counts differently.
            continue
        theirs, state = their_turns(pokerkit.HandHistory.loads(text, automations=AUTOMATIONS))
        assert not state.status, text
        assert tuple(state.stacks) == table.stacks or has_a_low_outside_a_pot(table), text
        posted = [event.detail for event in table.events if event.kind == "blind"]
        if max(posted, default=0) < max(blinds, default=0):
            continue  # We call a short blind in full.
        assert len(ours) == len(theirs), text
        for (choice, wagers), (seat, to_call, amounts) in zip(ours, theirs):
            assert (choice.seat, choice.to_call) == (seat, to_call), text
            after_all_in = any(0 < wager == before for wager, before in zip(wagers, all_in_totals(table, choice)))
            is_first_round = sum(event.kind == "bet" for event in choice.events) == 1
            if choice.amounts and amounts:
                assert choice.amounts[-1] == amounts[1] or variant == "FO/8", text  # PokerKit allows the pot.
                assert choice.amounts[0] == amounts[0] or (len(blinds) > 2 and is_first_round), text
            elif amounts or choice.amounts:
                is_capped = (
                    is_fixed and (is_first_round or variant == "FO/8") and max(wagers) >= 4 * structure["bet"][0]
                )
                assert after_all_in or is_capped, text
            compared += 1
    assert compared > 2 * HANDS


def all_in_totals(table, choice):
    """Returns the total in this choice's round at which each seat would be all in."""
    structure = table.view(None)["structure"]
    left, wagers = [stack - ante for stack, ante in zip(structure["stacks"], structure["ante"])], {}
    for event in choice.events:
        if event.kind in ("deal", "board", "discard", "stand", "draw"):
            left, wagers = [chips - wagers.get(seat, 0) for seat, chips in enumerate(left)], {}
        elif event.kind in ("blind", "bring-in", "call", "raise"):
            wagers[event.seat] = event.detail + wagers.get(event.seat, 0) * (event.kind != "raise")
    return left


def their_hand(variant, rng):
    players = rng.choice(pe.game(variant).players[:7])
    antes = rng.choice([0, UNIT, [0, 2 * UNIT]])
    forced = UNIT if variant.startswith(("F7", "FR")) else [2 * UNIT, 4 * UNIT, rng.choice([0, 0, 8, -4]) * UNIT]
    forced = forced if isinstance(forced, int) else forced[:players]
    bets = (4 * UNIT, 8 * UNIT) if variant.startswith("F") else (4 * UNIT,)
    trims = antes == UNIT and rng.random() < 0.5
    kind = pokerkit.HandHistory.game_types[variant]
    game = kind(tuple(pokerkit.Automation), trims, antes, forced, *bets)
    state = game(random_stacks(rng, players, UNIT), players)
    while state.status:
        roll = rng.random()
        if state.can_stand_pat_or_discard():
            held = state.hole_cards[state.stand_patter_or_discarder_index]
            state.stand_pat_or_discard(rng.sample(held, rng.randint(0, len(held))))
        elif roll < 0.3 and state.can_complete_bet_or_raise_to():
            min_raise = state.min_completion_betting_or_raising_to_amount
            max_raise = state.max_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(
                rng.choice([min_raise, max_raise, rng.randrange(min_raise, max_raise + 1, UNIT)])
            )
        elif state.can_post_bring_in():
            state.post_bring_in()
        elif roll > 0.85 and state.can_fold():
            state.fold()
        else:
            state.check_or_call()
    return pokerkit.HandHistory.from_game_state(game, state, rng.random() < 0.5, ante_trimming_status=trims), state


@pytest.mark.mostly_slow(keep_every=11)
@pytest.mark.parametrize("variant", VARIANTS)
def test_pokerkits_hands_play_the_same_in_ours(variant, tmp_path):
    hands = []
    for seed in range(HANDS):
        random.seed(seed)  # PokerKit shuffles with this.
        hands.append(their_hand(variant, random.Random(seed)))
    path = tmp_path / "hands.phhs"
    path.write_text(pokerkit.HandHistory.dumps_all(history for history, _ in hands))
    for table, (history, state) in zip(pe.interop.read_phh(path), hands, strict=True):
        assert table.stacks == tuple(state.stacks) or has_a_low_outside_a_pot(table), history.dumps()
        assert tomllib.loads(pe.interop.to_phh(table))["actions"] == history.actions


@pytest.mark.parametrize("blinds", [(2, 2), (2,), (1, 2, 0, 4), (2, 1), (2, 4)], ids=str)
def test_unusual_blinds_load_in_pokerkit(blinds):
    for seed in range(HANDS // 2):
        rng = random.Random(seed)
        players = rng.randint(max(2, len(blinds)), 5)
        stacks = [UNIT * rng.randint(1, rng.choice([4, 50])) for _ in range(players)]
        options = {"blinds": [UNIT * blind for blind in blinds], "ante": [0, 2 * UNIT] + [0] * (players - 2)}
        table = played_out(pe.game("holdem").start(stacks, seed=seed, **options), rng, UNIT)
        *_, state = pokerkit.HandHistory.loads(pe.interop.to_phh(table))
        assert tuple(state.stacks) == table.stacks
