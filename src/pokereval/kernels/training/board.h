/* Compares every two-card combo with an opponent's weights, on each run-out of one board.

   It uses the sweep of equity/sweeps/sweep.h. A combo's level is the position of its value among the different values
   on a run-out. When there are few enough run-outs, the levels are cached, so that each vector of weights needs only
   the sums. */
#pragma once
#include "equity/sweeps/integer_weights.h"
#include "equity/sweeps/sweep.h"
#include "training/reach.h"
#include "training/sorted_showdown.h"

typedef struct {
    const pe_spot *spot;               /* a spot of two seats, with `by_combos` set */
    const pe_range *live;              /* every combo that the board and the dead cards leave */
    uint16_t combos[PE_COMBOS];        /* the index of each live combo among all combos */
    uint16_t blocked[PE_COMBOS];       /* the indices of the other combos */
    double run_outs, run_outs_for_two; /* how many run-outs there are, and how many two hands leave */
    pe_levels *levels;                 /* the levels on each run-out, or NULL if they are not cached */
    uint16_t *tops;                    /* the highest level on each run-out */
    pe_sorted_run_out *sorted;         /* each run-out's order, or NULL if over one card is to come */
} pe_board;

typedef enum {
    PE_MASS,     /* the weight that a combo does not block */
    PE_SHOWDOWN, /* the weight that it beats, less the weight that it loses to */
    /* This is slower than PE_SHOWDOWN, but precise enough to be divided by the mass of a combo that blocks nearly all
       the weight. Its sums are left multiplied by PE_WEIGHT_SCALE. */
    PE_PRECISE_SHOWDOWN,
    PE_STRENGTH, /* the sum of a combo's equities on the run-outs, each raised to a power */
    PE_HISTOGRAM /* how many run-outs put its equity in each bin */
} pe_measure;

typedef struct {
    pe_measure measure;
    double power;            /* the exponent for PE_STRENGTH */
    int bins;                /* the number of bins for PE_HISTOGRAM, and otherwise 1 */
    pe_suit_classes classes; /* Without cached levels, a run-out counts for its permutations of these suits. */
    uint64_t first, stop;    /* the run-outs to sum over */
} pe_board_question;

typedef enum { PE_ANSWERED, PE_BAD_WEIGHT, PE_OUT_OF_MEMORY } pe_board_status;

/* Sets up a board for a spot whose first range has every combo. Returns false when memory runs out. Either way, the
   caller must call pe_free_board. */
bool pe_start_board(pe_board *board, const pe_spot *spot);
void pe_free_board(pe_board *board);
/* Writes `bins` sums for each combo, against the 1,326 weights of `reach`. For PE_STRENGTH, it also adds the number of
   run-outs that were summed to each combo's entry in `counts`. */
pe_board_status pe_ask_board(const pe_board *board, const pe_board_question *question, pe_reach reach, double *sums,
                             double *counts);
/* Returns whether pe_net_row can be called, which needs cached levels or a game in which ranks decide. */
bool pe_has_net_rows(const pe_board *board);
/* Writes P(win) - P(lose) for live combo number `hand` against each combo that it does not block, at that combo's index
   in `row`. Returns false when memory runs out. */
bool pe_net_row(const pe_board *board, int hand, double *row);
