/* These kernels add up weights, four suits at a time. Every backend adds in the same order, so all round alike. */

OPERATION double sum_of_quad(quad sums) {
    double parts[4];
    store_quad(parts, sums);
    return (parts[0] + parts[1]) + (parts[2] + parts[3]);
}

KERNEL void accumulate(pe_card_sums *rows, int count) {
    for (int row = 1; row < count; row++) {
        quad all[2] = {zero_quad(), zero_quad()};
        PE_REPEAT(rank, PE_RANKS, {
            quad sums = add_quads(load_quad(rows[row] + 4 * rank), load_quad(rows[row - 1] + 4 * rank));
            store_quad(rows[row] + 4 * rank, sums);
            all[rank & 1] = add_quads(all[rank & 1], sums);
        });
        rows[row][PE_ALL_COMBOS] = sum_of_quad(add_quads(all[0], all[1])) / 2; /* Each combo counts twice. */
    }
}

OPERATION quad sums_without(const pe_combo_set *set, int low, int high, int card) {
    return subtract_quads(subtract_quads(load_quad(set->sums + card), load_quad(set->weights[low] + card)),
                          load_quad(set->weights[high] + card));
}

KERNEL double shared_cards(const pe_combo_set *first, const pe_combo_set *second, int low, int high) {
    quad all[2] = {zero_quad(), zero_quad()};
    PE_REPEAT(rank, PE_RANKS, {
        quad product =
            multiply_quads(sums_without(first, low, high, 4 * rank), sums_without(second, low, high, 4 * rank));
        all[rank & 1] = add_quads(all[rank & 1], product);
    });
    return sum_of_quad(add_quads(all[0], all[1]));
}
