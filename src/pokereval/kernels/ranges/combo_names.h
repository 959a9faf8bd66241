/* Reads one word of a two-card range, such as AKs, QQ+, AhKh-AhTh or 15%, and sets the weights of its combos. */
#pragma once
#include "ranges/combos.h"
#include "ranges/words.h"

/* A shape is the combos of two ranks that have certain suits, such as AKs or AsK. */
typedef struct {
    int high, low;
    unsigned suits; /* Bit 4 * a + b allows suit a for the `high` rank beside suit b for the `low`. */
    char suffix;    /* 's' for suited, 'o' for offsuit, or 0 */
} pe_combo_shape;

/* A parsed word. It is a run of shapes, or else a percentage of the best hands. */
typedef struct {
    pe_combo_shape first;
    int shapes;             /* how many there are; the low rank rises by one from each to the next */
    bool both_rise;         /* The high rank rises with it. */
    bool is_lone_connector; /* The word is like 98s+, by which other tools mean every connector from there up. */
    /* With no shapes, the word means the best `wider` fraction of all combos, less the best `narrower`. */
    double wider, narrower;
} pe_combo_name;

/* Reads a `word` in upper or lower case. Returns false if it is not a range. */
bool pe_read_combo_name(pe_word word, pe_read_double read_double, pe_combo_name *name);
/* Sets the entry of each of the name's combos to `weight`, among the 1,326 `weights`. */
void pe_weigh_combo_name(const pe_combo_name *name, double weight, double *weights);
