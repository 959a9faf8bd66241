/* Finds the exact effect of later draws (later_draws.h), when no seat draws more than one card at a time.

   Such a seat discards each card that misses its target, so it ends with its given cards and one more. The possible
   final deals are therefore those of a single draw, and only their chances differ. So enumerate.h plays a single draw,
   and each deal's weight is multiplied by a factor that accounts for the discards.

   Say that a final deal leaves n cards, and that seat i discarded t[i] cards on the way. If its last card reached the
   target, t[i] can be anything under the number of draws. If that card missed too, the seat used every draw, so t[i] is
   the number of draws less one. All orders of the deck are equally likely, so the discards may as well come after the
   final cards. The factor is then the sum, over all such t, of the chance that the next t[0] + t[1] + ... of the n
   cards are all misses for the seats that get them.

   That chance depends only on how many of the n cards are misses for each set of seats, so it is cached, and most deals
   reuse it. */
#pragma once
#include "equity/draws/later_draws.h"

/* Scratch space for pe_weigh_one_card_draws, for one spot and one thread. */
typedef struct pe_one_card_draws pe_one_card_draws;

/* Returns the estimated nanoseconds to weigh one deal, or infinity for draws that this method cannot handle. */
double pe_one_card_draws_cost(const pe_later_draws *later);
/* Returns scratch space for the caller to free, or NULL when memory runs out. */
pe_one_card_draws *pe_new_one_card_draws(const pe_spot *spot);
/* Turns the `weights` of `count` deals after one draw into their weights after the last. */
void pe_weigh_one_card_draws(pe_one_card_draws *work, pe_column *columns, int count, double *weights);
