/* Values a hand in a game that limits how many hole cards may play. */
#pragma once
#include "ranking/value.h"

typedef struct {
    int min_hole, max_hole; /* the bounds on the number of hole cards that play */
} pe_use;

/* The search that a limit on hole cards needs, given how many cards there are. */
typedef enum {
    PE_ANY_CARDS,   /* any cards, since the limit rules nothing out */
    PE_SOME_HOLE,   /* the maximum number of hole cards, pooled with the board */
    PE_EXACT_SPLITS /* each allowed number of hole cards, with the rest from the board */
} pe_selection;

/* Narrows `use` to what is possible in a hand of `size` cards, made from `holes` hole cards and `boards` board cards.
   Returns the search that is then needed. */
PE_INLINE pe_selection pe_narrow_use(pe_use *use, int size, int holes, int boards) {
    use->max_hole = pe_min(use->max_hole, pe_min(holes, size));
    use->min_hole = pe_min(use->min_hole, use->max_hole);
    if (use->min_hole > pe_max(0, size - boards)) return PE_EXACT_SPLITS;
    return use->max_hole == pe_min(holes, size) ? PE_ANY_CARDS : PE_SOME_HOLE;
}

/* Returns the best value that `use` allows. `cards` holds the `holes` hole cards, then the `boards` board cards. */
int pe_best_allowed(const pe_tables *tables, pe_use use, const pe_hand *cards, int holes, int boards);
