/* Fills a ranking's tables from the values of whole hands. A wild card takes its best rank, and a hand that is too long
   drops its worst card. */
#include "ranking/tables.h"

void pe_start_tables(pe_tables *tables, pe_suit_rule rule, int size, int lowest_rank, int copies) {
    *tables = (pe_tables){.suit_rule = rule, .size = size, .lowest_rank = lowest_rank, .copies = copies};
}

void pe_attach_tables(pe_tables *tables, const uint16_t *plain, const uint16_t *suited, const uint16_t *completed,
                      const uint16_t *four_flush) {
    tables->plain = plain;
    tables->suited = suited;
    tables->completed = completed;
    tables->four_flush = four_flush;
    tables->bias = (uint64_t)(32 - pe_suited_cards(tables)) * PE_EACH_SUIT;
    tables->suit_flags = tables->suit_rule == PE_RANKS_ONLY ? 0 : PE_SUIT_FLAGS | 15 * PE_ONE_BUG;
}

void pe_standard_tables(pe_tables *tables) {
    pe_start_tables(tables, PE_FLUSH_HELPS, PE_HAND_SIZE, 0, 1);
    pe_attach_tables(tables, pe_high_plain, pe_high_suited, NULL, NULL);
}

static void raise_to(uint16_t *entry, int value) { *entry = (uint16_t)pe_max(*entry, value); }

typedef struct {
    const pe_tables *tables;
    uint16_t *values;
    int size, wilds;
    uint8_t symbols[PE_HASHED_CARDS];
} slot_walk;

/* Fills the slot of every multiset that starts with the `held` symbols. The slots of hands with fewer cards, or with
   fewer wild cards, must already be filled. */
static void fill_multisets(slot_walk *walk, int held, int from_rank, uint32_t key) {
    if (held < walk->size) {
        for (int rank = from_rank; rank < PE_RANKS; rank++) {
            walk->symbols[held] = (uint8_t)rank;
            fill_multisets(walk, held + 1, rank, key + pe_rank_keys[rank]);
        }
        return;
    }
    uint16_t *entry = &walk->values[pe_slot(key)];
    if (walk->size > walk->tables->size) {
        for (int i = 0; i < walk->size; i++)
            raise_to(entry, walk->values[pe_slot(key - pe_rank_keys[walk->symbols[i]])]);
    } else if (walk->wilds) {
        for (int rank = walk->tables->lowest_rank; rank < PE_RANKS; rank++)
            raise_to(entry, walk->values[pe_slot(key - pe_rank_keys[PE_WILD] + pe_rank_keys[rank])]);
    }
}

uint16_t *pe_fill_slots(const pe_tables *tables, pe_seeds seeds) {
    slot_walk walk = {.tables = tables, .values = calloc(PE_SLOTS, sizeof(uint16_t))};
    if (!walk.values) return NULL;
    for (size_t hand = 0; hand < seeds.count; hand++) {
        const uint8_t *symbols = seeds.symbols + hand * PE_HAND_SIZE;
        uint32_t key = 0;
        for (int i = 0; i < PE_HAND_SIZE && symbols[i] != PE_MISSING; i++) key += pe_rank_keys[symbols[i]];
        walk.values[pe_slot(key)] = seeds.values[hand];
    }
    for (walk.size = 1; walk.size <= PE_HASHED_CARDS; walk.size++) {
        for (walk.wilds = 0; walk.wilds <= walk.size; walk.wilds++) {
            memset(walk.symbols, PE_WILD, sizeof walk.symbols);
            fill_multisets(&walk, walk.wilds, tables->lowest_rank, (uint32_t)walk.wilds * pe_rank_keys[PE_WILD]);
        }
    }
    return walk.values;
}

/* Returns the rank mask of some symbols, plus PE_RANK_MASKS for each wild card. A plane is the part of a table that has
   one entry for each rank mask. */
static int plane_index(const pe_tables *tables, const uint8_t *symbols, int count) {
    int index = 0;
    for (int i = 0; i < count && symbols[i] != PE_MISSING; i++)
        index += symbols[i] == PE_WILD ? PE_RANK_MASKS : pe_rank_unit(tables, symbols[i]);
    return index;
}

static int cards_in_mask(const pe_tables *tables, int mask) {
    int size = 0;
    for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++) size += pe_copies_in_mask(tables, mask, rank);
    return size;
}

/* Returns the plane's best entry among the masks that have one more card than this one. */
static int best_with_one_more(const pe_tables *tables, const uint16_t *plane, int mask) {
    int best = 0;
    for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++)
        if (pe_copies_in_mask(tables, mask, rank) < tables->copies)
            best = pe_max(best, plane[mask + pe_rank_unit(tables, rank)]);
    return best;
}

uint16_t *pe_fill_suited(const pe_tables *tables, pe_seeds seeds) {
    uint16_t *values = calloc((PE_HAND_SIZE + 1) * PE_RANK_MASKS, sizeof(uint16_t));
    if (!values) return NULL;
    for (size_t hand = 0; hand < seeds.count; hand++)
        values[plane_index(tables, seeds.symbols + hand * PE_HAND_SIZE, PE_HAND_SIZE)] = seeds.values[hand];
    for (int wilds = 0; wilds <= PE_HAND_SIZE; wilds++) {
        uint16_t *plane = values + wilds * PE_RANK_MASKS;
        for (int mask = 0; mask < PE_RANK_MASKS; mask++) {
            if (cards_in_mask(tables, mask) + wilds > tables->size) {
                if (wilds) raise_to(&plane[mask], plane[mask - PE_RANK_MASKS]);
                for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++)
                    if (pe_copies_in_mask(tables, mask, rank))
                        raise_to(&plane[mask], plane[mask - pe_rank_unit(tables, rank)]);
            } else if (wilds) {
                raise_to(&plane[mask], best_with_one_more(tables, plane - PE_RANK_MASKS, mask));
            }
        }
    }
    return values;
}

/* Each seed gives the odd card first. A mask of fewer than four cards stands for a hand whose wild cards supply the
   rest. */
uint16_t *pe_fill_four_flush(pe_tables *tables, pe_seeds seeds) {
    uint16_t *values = calloc((PE_WILD + 1) * PE_RANK_MASKS, sizeof(uint16_t));
    if (!values) return NULL;
    for (size_t hand = 0; hand < seeds.count; hand++) {
        const uint8_t *symbols = seeds.symbols + hand * PE_HAND_SIZE;
        values[symbols[0] * PE_RANK_MASKS + plane_index(tables, symbols + 1, 4)] = seeds.values[hand];
        tables->best_four_flush = pe_max(tables->best_four_flush, seeds.values[hand]);
    }
    for (int mask = PE_RANK_MASKS - 1; mask >= 0; mask--) {
        int size = cards_in_mask(tables, mask);
        for (int odd = tables->lowest_rank; odd < PE_RANKS && size <= 4; odd++) {
            uint16_t *plane = values + odd * PE_RANK_MASKS;
            if (size < 4) raise_to(&plane[mask], best_with_one_more(tables, plane, mask));
            raise_to(&values[PE_WILD * PE_RANK_MASKS + mask], plane[mask]);
        }
    }
    return values;
}
