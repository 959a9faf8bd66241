/* The combos that one word of a two-card range names, such as AKs, QQ+, AhKh-AhTh or 15%. */
#pragma once
#include "ranges/combos.h"
#include "ranges/words.h"

/* The combos of two ranks that have certain suits. */
typedef struct {
    int high, low;
    unsigned suits; /* Bit 4 * a + b allows suit a for the `high` rank beside suit b for the `low`. */
    char suffix;    /* 's' for suited, 'o' for offsuit, or 0 */
} pe_combo_shape;

/* A name is a run of shapes, or else the best hands. */
typedef struct {
    pe_combo_shape first;
    int shapes;             /* The low rank rises by one from each to the next. */
    bool both_rise;         /* The high rank rises with it. */
    bool is_lone_connector; /* It is a word such as 98s+, by which other tools mean every connector from there up. */
    double wider, narrower; /* With no shapes, it holds the best `wider` part of all combos less the best `narrower`. */
} pe_combo_name;

/* Reads a `word` in any case. False if it is not a range. */
bool pe_read_combo_name(pe_word word, pe_read_double read_double, pe_combo_name *name);
/* Gives the `weight` to the combos of a `name`, among all 1,326 `weights`. */
void pe_weigh_combo_name(const pe_combo_name *name, double weight, double *weights);
