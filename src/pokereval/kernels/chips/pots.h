/* Builds side pots from bets, and divides each one's chips. docs/pots.md has the rules. */
#pragma once
#include "chips/amounts.h"
#include "game/claims.h"

/* Each seat closes at most one pot. One more may hold what no live seat can win. */
enum { PE_MAX_POTS = PE_MAX_TABLE_SEATS + 1 };
enum { PE_SAT_OUT = UINT8_MAX };

/* The chips that are at stake in one showdown. The arrays have an entry for each seat. */
typedef struct {
    int seats;
    const pe_chips *bets;
    pe_chips dead_money; /* It goes to the main pot, as do antes that do not count as bets. */
    pe_chips rake;

    /* These seats were all in before this showdown, so each has no bet and can win only its limit of the dead money. */
    uint64_t limited;
    const pe_chips *limits;

    /* A table knows in which order seats left, counting from 1. Seats that left at once have the same number, a seat
       that is still in has 0, and one that sits this showdown out has PE_SAT_OUT. Elsewhere this is NULL. */
    const uint8_t *departures;
} pe_bets;

typedef struct {
    pe_chips amount;
    uint64_t seats;  /* those that can win it */
    bool is_vacated; /* No live seat is in it, so its seats, which were the last to leave, simply share it. */
} pe_pot;

/* Writes the main pot and the side pots, and for each seat the chips that are `returned` because nobody matched them.
   Returns the number of pots, or 0 if they hold less than the rake. */
PE_CHIPS_API int pe_build_pots(const pe_pot_rules *rules, const pe_bets *bets, uint64_t live, pe_pot *pots,
                               pe_chips *returned);

/* Divides an `amount` among `count` claims. A seat's share of claim n is added to `chips[n * stride + seat]`, so a
   `stride` of 0 gives each seat's total. */
PE_CHIPS_API void pe_divide_pot(const pe_pot_rules *rules, const pe_contest *contest, pe_chips amount,
                                const pe_claim *claims, int count, pe_chips *chips, int stride);

/* Builds, judges and divides ordinary pots. Writes what each seat takes, with its own chips that nobody matched, and
   with its share of vacated pots also in `vacated`, unless that is NULL. Returns false if the rake is too large. */
PE_CHIPS_API bool pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const pe_bets *bets,
                              pe_chips *payouts, pe_chips *vacated);
