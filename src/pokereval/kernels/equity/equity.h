/* The ways to answer an equity question. Each does one numbered part of the work, so that any part can run
   anywhere. Those that return a bool give false when memory runs out. */
#pragma once
#include "equity/tally.h"

/* Every deal in turn. With `by_ranks`, the last draw is the board, and it counts as one step. */
bool pe_enumerate(const pe_spot *spot, bool by_ranks, uint64_t first, uint64_t stop, pe_tally *tally);

/* Each block of this many deals has a random stream of its own. `first` is a multiple of it. */
enum { PE_STREAM_DEALS = 1024 };
void pe_sample(const pe_spot *spot, const uint64_t seed[4], bool in_turn, uint64_t first, uint64_t stop,
               pe_tally *tally);

/* All the boards for known hands, by rank multiset. `cards` is the deal so far, and `left` what may complete it. */
typedef struct pe_rank_multisets pe_rank_multisets;
bool pe_rank_multisets_apply(const pe_spot *spot);
pe_rank_multisets *pe_new_rank_multisets(const pe_spot *spot);
void pe_tally_rank_multisets(pe_rank_multisets *work, const uint8_t *cards, uint64_t left, double weight,
                             pe_tally *tally);

/* Two ranges, over boards `first` up to `stop`. For each hero combo, adds to `totals`, indexed as a 1326-vector, the
   villain's weight that it beats, that it beats or ties, and that it meets. Suits with the same number in
   `suit_classes` are interchangeable, and one board stands for all its renamings: a combo's totals are right once
   averaged over its own. */
void pe_sweep(const pe_spot *spot, const pe_range *hero, const pe_range *villain, const uint8_t suit_classes[4],
              uint64_t first, uint64_t stop, double *totals);
