/* The engine plays a hand of a game with plain steps, from the shuffle to the showdown. It joins the dealer's cards to
   the betting and the pots of kernels/chips. Each call plays on to the next choice, and leaves the seat that must
   choose in the dealer's `turn`. If a call fails, `cards.status` says why. */
#pragma once
#include "chips/betting.h"
#include "table/dealer.h"

typedef struct {
    pe_dealing cards;
    pe_betting *betting;
} pe_engine;

/* Returns whether the seat to choose has a betting turn, and not a draw or a discard. */
PE_INLINE bool pe_is_betting(const pe_engine *engine) {
    return pe_current_step(engine->cards.program, engine->cards.dealer)->verb == PE_STEP_BET;
}

PE_INLINE uint64_t pe_shown_seats(const pe_engine *engine) {
    return pe_seats_that_show(engine->cards.program, engine->cards.dealer, engine->betting->live);
}

/* Starts a hand, in which each player has one seat. `random` makes its shuffles. */
PE_CHIPS_API void pe_start_hand(pe_engine *engine, const pe_stakes *stakes, const pe_chips *stacks, pe_random random);
/* Answers a betting turn. The caller must have checked that the turn's offer allows the answer. */
PE_CHIPS_API void pe_answer_turn(pe_engine *engine, pe_entry_kind action, pe_chips total);
/* Answers a draw or a discard. The caller must have checked the cards with pe_may_discard. */
PE_CHIPS_API void pe_answer_cards(pe_engine *engine, const uint8_t *cards, int count);
/* Starts a hand, and plays it with the shuffles and answers of a log, which may be any bytes. Everything else in the
   log is ignored. `random` makes the shuffles that come after those. */
PE_CHIPS_API void pe_replay(pe_engine *engine, const pe_stakes *stakes, const pe_chips *stacks, pe_random random,
                            const uint8_t *log, size_t size);
