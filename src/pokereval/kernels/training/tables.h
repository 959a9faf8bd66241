/* The kernels behind Tables. They run the engine of kernels/table in a loop, with 64-bit chips.

   Each table is a row in one block of memory, and a `pe_table_rows` names a run of those rows. Every array that these
   functions take is packed, starts at the first row of the run, and cannot be changed by another thread. A function
   that can fail returns its first bad row, PE_ALL_GOOD or PE_NO_MEMORY. */
#pragma once
#include "batch/batch.h"
#include "table/dealer.h"

enum { PE_MAX_RAISE_SIZES = 60 };
enum { PE_ACTION_FOLD, PE_ACTION_CALL, PE_FIRST_RAISE };
/* Every sum that the betting makes fits 63 bits if no stack, blind or bet is above this. */
#define PE_MAX_TABLE_CHIPS INT64_C(10000000000000000)

/* The parts of an observation, in order. docs/tables.md explains them, and trained agents depend on them, so they never
   change. */
typedef enum {
    PE_SEEN_HAND,
    PE_SEEN_BOARD,
    PE_SEEN_UP_CARDS,
    PE_SEEN_DISCARDS,
    PE_SEEN_WILD,
    PE_SEEN_STREET,
    PE_SEEN_POSITION,
    PE_SEEN_TURN,
    PE_SEEN_LIVE,
    PE_SEEN_STACKS,
    PE_SEEN_BETS,
    PE_SEEN_WAGERS,
    PE_SEEN_POT,
    PE_SEEN_TO_CALL,
    PE_SEEN_RAISE_RANGE,
    PE_SEEN_ROUND_WAGERS,
    PE_SEEN_ROUND_RAISES,
    PE_SEEN_DRAWS,
    PE_SEEN_PARTS
} pe_observation_part;

/* The plan holds what all the rows share. The caller fills in the first group of fields, and pe_plan_tables the
   others. */
typedef struct {
    const pe_program *program;
    int size_count; /* the number of raise sizes, which are fractions of the pot with terms up to 10**12 and 10**6 */
    int64_t numerators[PE_MAX_RAISE_SIZES], denominators[PE_MAX_RAISE_SIZES];
    uint8_t board_kinds[PE_MAX_BOARD]; /* Places of one kind are alike to the rules. The kinds count from 0. */

    void *stakes; /* a pe_stakes of 64-bit chips, which the caller must free */
    int seats;
    int hand_width, board_width;   /* the most cards that a hand and the board hold */
    int max_dealt, chosen_width;   /* the most that a seat is dealt, and that a seat or the board is */
    int cards_needed;              /* the most that a whole hand takes from the deck */
    int rounds, exchanges;         /* the numbers of betting steps, and of draws and discards */
    int wager_actions, actions;    /* The actions after the wagers give up cards. */
    uint8_t streets[PE_MAX_STEPS]; /* for each step, how many steps with choices come before it */
    int card_numbers;              /* 52, or 53 with a joker */
    int parts[PE_SEEN_PARTS + 1];  /* where each part of an observation starts, and then its length */
    /* Where each part of a row starts, and then its length. */
    size_t betting_at, dealer_at, discards_at, wagers_at, raises_at, draws_at, log_at, chosen_at, row_size;
} pe_tables_plan;

typedef struct {
    const pe_tables_plan *plan;
    uint8_t *first; /* aligned to eight bytes */
    int64_t count;
} pe_table_rows;

/* Completes a plan. `wide_stakes` is a pe_stakes of wide chips, with no amount above PE_MAX_TABLE_CHIPS. Returns false
   if there is no memory. */
bool pe_plan_tables(pe_tables_plan *plan, const void *wide_stakes);

/* Turns raw memory into rows that have no hand yet. Each gets a generator of its own from `random`. */
void pe_make_rows(pe_table_rows rows, pe_random *random);
/* Works as pe_make_rows does, but each row is a copy of the row among `sources` that its entry of `numbers` names. */
int64_t pe_copy_rows(pe_table_rows rows, pe_table_rows sources, const int64_t *numbers, pe_random *random);
void pe_free_rows(pe_table_rows rows);

/* Stacks and chosen cards for new hands. Each array has a step from one row to the next, which may be 0. */
typedef struct {
    const uint8_t *where; /* NULL, or for each row whether it gets a new hand */
    const int64_t *stacks;
    const uint8_t *chosen; /* NULL, or as pe_dealing has them */
    size_t stacks_step, chosen_step;
} pe_new_hands;

/* Finds the first row with chosen cards that the deck cannot supply. */
int64_t pe_check_new_hands(pe_table_rows rows, const pe_new_hands *hands);
int64_t pe_deal_new_hands(pe_table_rows rows, const pe_new_hands *hands);

/* Finds the first row whose action is illegal. `amounts` may be NULL. */
int64_t pe_check_actions(pe_table_rows rows, const int64_t *actions, const int64_t *amounts);
/* Takes actions that have been checked. A row is bad only if its deck runs out, and it is then over. */
int64_t pe_take_actions(pe_table_rows rows, const int64_t *actions, const int64_t *amounts);

/* Here and below, `viewers` is NULL for each row's seat to choose, or has a seat for each row. */
int64_t pe_redeal_rows(pe_table_rows rows, const int64_t *viewers);

/* This state and a log are enough to rebuild a row. */
typedef struct {
    int64_t stacks[PE_MAX_TABLE_SEATS]; /* as its hand began */
    const uint8_t *chosen;
    pe_random shuffles, stream; /* for the hand's next shuffle, and for the row's resets and redeals */
} pe_row_state;

/* Writes the first row's whole log, and the rest of its state. */
void pe_save_row(pe_table_rows rows, pe_row_state *state, pe_log *log);
/* Rebuilds the first row from a state and a log. The stacks must have been checked, but the rest may be any bytes. */
pe_status pe_load_row(pe_table_rows rows, const pe_row_state *state, const uint8_t *log, size_t size);

/* These name the array properties of the class Tables, whose docstrings explain them. */
typedef enum {
    PE_CURRENT_PLAYER,
    PE_TERMINATED,
    PE_LEGAL_ACTION_MASK,
    PE_REWARDS,
    PE_STACKS,
    PE_WAGERS,
    PE_POT,
    PE_TO_CALL,
    PE_HANDS,
    PE_BOARDS
} pe_tables_array;

void pe_fill_tables_array(pe_table_rows rows, pe_tables_array which, void *array);
void pe_observe_rows(pe_table_rows rows, const int64_t *viewers, float *observations);
void pe_key_rows(pe_table_rows rows, const int64_t *viewers, uint64_t *keys);
