/* Builds side pots from bets, and divides each one's chips. docs/pots.md has the rules. */
#pragma once
#include "chips/amounts.h"
#include "game/claims.h"

/* Each seat's bet ends at most one pot, and one more pot may hold what no live seat can win. */
enum { PE_MAX_POTS = PE_MAX_TABLE_SEATS + 1 };
/* In `departures`, this marks a seat that takes no part in the showdown. */
enum { PE_SAT_OUT = UINT8_MAX };

/* The chips that are at stake in one showdown. The arrays have an entry for each seat. */
typedef struct {
    int seats;
    const pe_chips *bets;
    pe_chips dead_money; /* Dead money goes to the main pot. It includes antes that do not count as bets. */
    pe_chips rake;

    /* The `limited` seats were all in before this showdown. Each has no bet, and can win only as much of the dead money
       as its entry in `limits`. */
    uint64_t limited;
    const pe_chips *limits;

    /* The order in which seats left, counting from 1, or NULL if it is unknown, as it is outside a table. Seats that
       left together have the same number, a seat that is still in has 0, and one that sits this showdown out has
       PE_SAT_OUT. */
    const uint8_t *departures;
} pe_bets;

typedef struct {
    pe_chips amount;
    uint64_t seats;  /* the seats that can win the pot */
    bool is_vacated; /* No live seat can win the pot, so `seats` are the last that left it, and they share it. */
} pe_pot;

/* Writes the main pot and the side pots, and for each seat the chips that are `returned` because nobody matched them.
   Returns the number of pots, or 0 if they hold less than the rake. */
PE_CHIPS_API int pe_build_pots(const pe_pot_rules *rules, const pe_bets *bets, uint64_t live, pe_pot *pots,
                               pe_chips *returned);

/* Divides an `amount` among `count` claims. A seat's share of claim n is added to `chips[n * stride + seat]`, so a
   `stride` of 0 gives each seat's total. */
PE_CHIPS_API void pe_divide_pot(const pe_pot_rules *rules, const pe_contest *contest, pe_chips amount,
                                const pe_claim *claims, int count, pe_chips *chips, int stride);

/* Builds ordinary pots, finds their winners and divides them. Writes what each seat takes to `payouts`, including its
   own chips that nobody matched. Unless `vacated` is NULL, each seat's share of vacated pots is also added there.
   Returns false if the rake is more than the pots hold. */
PE_CHIPS_API bool pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const pe_bets *bets,
                              pe_chips *payouts, pe_chips *vacated);
