/* The ways to answer an equity question. Each does one numbered stretch of the work, so that any stretch can run
   anywhere. Those that return a bool give false when memory runs out. */
#pragma once
#include "tally.h"

/* Every deal in turn. With `by_ranks`, the last lot is the board, and it counts as one step. */
bool pe_enumerate(const pe_spot *spot, bool by_ranks, uint64_t first, uint64_t stop, pe_tally *tally);

/* Each block of this many deals has a random stream of its own. `first` is a multiple of it. */
enum { PE_STREAM_DEALS = 1024 };
void pe_sample(const pe_spot *spot, const uint64_t seed[4], bool in_turn, uint64_t first, uint64_t stop,
               pe_tally *tally);

/* All the boards for known hands, by rank multiset. `cards` is the deal so far, and `left` what may complete it. */
typedef struct pe_board_ranks pe_board_ranks;
bool pe_board_ranks_apply(const pe_spot *spot);
pe_board_ranks *pe_new_board_ranks(const pe_spot *spot);
void pe_tally_board_ranks(pe_board_ranks *work, const uint8_t *cards, uint64_t left, double weight, pe_tally *tally);

/* Two ranges, over boards `first` up to `stop`. For each hero combo, adds to `totals`, indexed as a 1326-vector, the
   villain's weight that it beats, that it beats or ties, and that it meets. Suits with the same number in
   `suit_classes` are interchangeable, and one board stands for all its renamings: a combo's totals are right once
   averaged over its own. */
void pe_sweep(const pe_spot *spot, const pe_range *hero, const pe_range *villain, const uint8_t suit_classes[4],
              uint64_t first, uint64_t stop, double *totals);
