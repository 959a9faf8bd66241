/* Iterates over the ways to complete a board, skipping the boards that differ from another only by a renaming of suits.

   Two suits are alike if swapping them leaves the question unchanged. In AA against KK before the flop, for example,
   all four suits are alike. Boards that differ only by such swaps give the same result, so only one of them is dealt,
   and its weight is the number of boards that it stands for. */
#pragma once
#include "base/suits.h"
#include "equity/spot.h"

typedef struct {
    const pe_spot *spot;
    pe_suit_classes classes;
    uint64_t next, stop;                               /* the numbers of the boards still to visit */
    int wanted;                                        /* the number of cards to come */
    uint8_t places[PE_MAX_BOARD], picks[PE_MAX_BOARD]; /* where those cards go, and their indexes in the stub */
    uint8_t cards[PE_MAX_BOARD];                       /* the current board, including its known cards */
    int weight;                                        /* how many boards the current one stands for */
} pe_board_iterator;

/* Returns which suits the board, the stub, the wild cards and each of `count` ranges all treat alike. */
pe_suit_classes pe_find_suit_classes(const pe_spot *spot, const pe_range *const *ranges, int count);
/* Returns the pe_combo index of the combo that these two cards become under a renaming of suits. */
int pe_renamed_combo(const uint8_t renaming[4], int first, int second);
/* Starts on the boards from `first` up to `stop`, which are numbered as combinations of the stub. */
void pe_start_boards(pe_board_iterator *boards, const pe_spot *spot, pe_suit_classes classes, uint64_t first,
                     uint64_t stop);
/* Moves to the next board and sets `cards` and `weight`. Returns false when no board is left. */
bool pe_next_board(pe_board_iterator *boards);
