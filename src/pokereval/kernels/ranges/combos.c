#include "ranges/combos.h"

void pe_combine_combos(const double *first, const double *second, char operation, double *PE_RESTRICT result) {
    if (operation == '|')
        for (int i = 0; i < PE_COMBOS; i++) result[i] = first[i] > second[i] ? first[i] : second[i];
    else if (operation == '&')
        for (int i = 0; i < PE_COMBOS; i++) result[i] = first[i] < second[i] ? first[i] : second[i];
    else if (operation == '*')
        for (int i = 0; i < PE_COMBOS; i++) result[i] = first[i] * second[i];
    else
        for (int i = 0; i < PE_COMBOS; i++) {
            double weight = first[i]; /* With the load outside the choice, compilers vectorise the loop. */
            result[i] = second[i] == 0 ? weight : 0;
        }
}

void pe_block_combos(double *weights, int card) {
    for (int other = 0; other < PE_JOKER; other++)
        if (other != card) weights[pe_combo_of(card, other)] = 0;
}

/* Returns a double's bits. Doubles that are not negative sort as their bits do, and loops over integers vectorise on
   any CPU. */
PE_INLINE uint64_t bits_of(double weight) {
    uint64_t bits;
    memcpy(&bits, &weight, sizeof bits);
    return bits;
}

int pe_count_combos(const double *weights) {
    uint64_t count = 0;
    for (int i = 0; i < PE_COMBOS; i++) count += (0 - bits_of(weights[i])) >> 63;
    return (int)count;
}

bool pe_are_weights(const double *weights) {
    uint64_t signs = 0;
    for (int i = 0; i < PE_COMBOS; i++) signs |= bits_of(weights[i]) | (bits_of(PE_MAX_WEIGHT) - bits_of(weights[i]));
    return !(signs >> 63);
}
