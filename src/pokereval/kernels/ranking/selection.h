/* Which hole and board cards may combine. */
#pragma once
#include "ranking/value.h"

typedef struct {
    int fewest, most; /* hole cards that play */
} pe_use;

/* What a rule comes to for the cards present. */
typedef enum {
    PE_ANY_CARDS,   /* it rules nothing out */
    PE_SOME_HOLE,   /* any `most` hole cards, pooled with the board */
    PE_EXACT_SPLITS /* each allowed number of hole cards, with the rest from the board */
} pe_selection;

/* Narrows `use` to what `holes` and `boards` cards allow in a hand of `size`, and says what search that leaves. */
PE_INLINE pe_selection pe_simplify(pe_use *use, int size, int holes, int boards) {
    use->most = pe_min(use->most, pe_min(holes, size));
    use->fewest = pe_min(use->fewest, use->most);
    if (use->fewest > pe_max(0, size - boards)) return PE_EXACT_SPLITS;
    return use->most == pe_min(holes, size) ? PE_ANY_CARDS : PE_SOME_HOLE;
}

/* The best value that `use` allows. `cards` holds the `holes` hole cards, then the `boards` board cards. */
int pe_select(const pe_tables *tables, pe_use use, const pe_hand *cards, int holes, int boards);
