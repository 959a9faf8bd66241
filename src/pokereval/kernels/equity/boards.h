/* Walks the ways to complete a board, dealing only one of those that differ by swapping suits that are alike. */
#pragma once
#include "base/suits.h"
#include "equity/spot.h"

typedef struct {
    const pe_spot *spot;
    pe_suit_classes classes;
    uint64_t next, stop;
    int wanted;
    uint8_t places[PE_MAX_BOARD], picks[PE_MAX_BOARD];
    uint8_t cards[PE_MAX_BOARD]; /* the whole board */
    int weight;                  /* how many boards it stands for */
} pe_boards;

/* Which suits the board, the stub, the wild cards and each of `count` ranges treat alike. */
pe_suit_classes pe_find_suit_classes(const pe_spot *spot, const pe_range *const *ranges, int count);
/* The place among all combos of the one that these two cards become. */
int pe_renamed_combo(const uint8_t renaming[4], int first, int second);
/* For boards `first` up to `stop`, which are numbered as combinations of the stub. */
void pe_start_boards(pe_boards *boards, const pe_spot *spot, pe_suit_classes classes, uint64_t first, uint64_t stop);
/* Sets `cards` and `weight`, or returns false at the end. */
bool pe_next_board(pe_boards *boards);
