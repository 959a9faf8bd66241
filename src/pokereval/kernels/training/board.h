/* Every combo against an opponent's weights, on each run-out of one board. It is the sweep of equity/sweep.h, with the
   levels kept when there are few enough run-outs, so that only the sums are left to do for each vector of weights. */
#pragma once
#include "equity/sweep.h"
#include "equity/whole_weights.h"
#include "training/reach.h"
#include "training/sorted_showdown.h"

typedef struct {
    const pe_spot *spot;               /* of two seats, which goes `by_combos` */
    const pe_range *live;              /* every combo that the board and the dead cards leave */
    uint16_t combos[PE_COMBOS];        /* the place of each of those among all combos */
    uint16_t blocked[PE_COMBOS];       /* the places of the others */
    double run_outs, run_outs_for_two; /* in all, and those that two hands leave */
    pe_levels *levels;                 /* for each run-out, or NULL if they are not kept */
    uint16_t *tops;                    /* the highest level of each */
    pe_sorted_run_out *sorted;         /* for each run-out with one card to come at most; otherwise NULL */
} pe_board;

typedef enum {
    PE_MASS,
    PE_SHOWDOWN,
    /* Slower, but exact enough to divide by the mass of a combo that blocks nearly all of it. Its sums are left
       multiplied by PE_WEIGHT_SCALE. */
    PE_CAREFUL_SHOWDOWN,
    PE_STRENGTH,
    PE_HISTOGRAM
} pe_measure;

typedef struct {
    pe_measure measure;
    double power;            /* of PE_STRENGTH */
    int bins;                /* of PE_HISTOGRAM; otherwise 1 */
    pe_suit_classes classes; /* if the levels are not kept: each run-out then counts for all its renamings */
    uint64_t first, stop;    /* run-outs */
} pe_board_question;

typedef enum { PE_ANSWERED, PE_BAD_WEIGHT, PE_OUT_OF_MEMORY } pe_board_status;

/* The spot's first range has every combo. False when memory runs out. Either way, pe_free_board must follow. */
bool pe_start_board(pe_board *board, const pe_spot *spot);
void pe_free_board(pe_board *board);
/* For the 1,326 weights of `reach`, writes `bins` sums for each combo. Strengths also add to `counts` the run-outs that
 * were summed. */
pe_board_status pe_ask_board(const pe_board *board, const pe_board_question *question, pe_reach reach, double *sums,
                             double *counts);
/* Whether pe_net_row can work: the levels are kept, or ranks decide. */
bool pe_has_net_rows(const pe_board *board);
/* For live combo number `hand` against each of the 1,326 that it can meet, writes P(win) - P(lose). False when memory
 * runs out. */
bool pe_net_row(const pe_board *board, int hand, double *row);
