/* Later draws, exactly, when no seat draws more than one card.

   Such a seat throws each card away until one reaches its target, so it ends with its given cards and one more. Those
   are the deals of a single draw, and only their chances differ. Say that a deal leaves n cards, and that seat i threw
   t[i] away. That number is under the number of draws, and is just one under it if the seat's last card missed too. The
   deal's weight is multiplied by the sum, over all such t, of the chance that the next t[0] + t[1] + ... of the n cards
   are misses for the seats that they go to.

   That chance depends only on how many cards are misses for each set of seats, so most deals can reuse it. */
#pragma once
#include "equity/later_draws.h"

/* The room that pe_weigh_one_card_draws works in, for one spot and one thread. */
typedef struct pe_one_card_draws pe_one_card_draws;

/* Nanoseconds to weigh one deal, as a fixed estimate. It is infinite for draws that this method cannot weigh. */
double pe_one_card_draws_cost(const pe_later_draws *later);
/* NULL when memory runs out. The caller frees it. */
pe_one_card_draws *pe_new_one_card_draws(const pe_spot *spot);
/* Turns the `weights` of `count` deals after one draw into their weights after the last. */
void pe_weigh_one_card_draws(pe_one_card_draws *work, pe_column *columns, int count, double *weights);
