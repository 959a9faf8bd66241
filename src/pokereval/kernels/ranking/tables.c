/* Fills tables from the values of whole hands: a wild takes the best rank, and a long hand drops its worst card. */
#include "ranking/tables.h"

static void set_alert(pe_tables *tables) {
    tables->bias = (uint64_t)(32 - pe_suited_cards(tables)) * PE_EACH_SUIT;
    tables->alert = tables->suit_rule == PE_RANKS_ONLY ? 0 : PE_SUIT_FLAGS | 15 * PE_ONE_BUG;
}

void pe_shape_tables(pe_tables *tables, pe_suit_rule rule, int size, int lowest_rank, int copies) {
    *tables = (pe_tables){.suit_rule = rule, .size = size, .lowest_rank = lowest_rank, .copies = copies};
}

void pe_attach_tables(pe_tables *tables, const uint16_t *plain, const uint16_t *suited, const uint16_t *completed,
                      const uint16_t *four_flush) {
    tables->plain = plain;
    tables->suited = suited;
    tables->completed = completed;
    tables->four_flush = four_flush;
    set_alert(tables);
}

void pe_standard_tables(pe_tables *tables) {
    pe_shape_tables(tables, PE_FLUSH_HELPS, PE_HAND_SIZE, 0, 1);
    pe_attach_tables(tables, pe_high_plain, pe_high_suited, NULL, NULL);
}

static void raise_to(uint16_t *entry, int value) { *entry = (uint16_t)pe_max(*entry, value); }

typedef struct {
    const pe_tables *tables;
    uint16_t *values;
    int size, wilds;
    uint8_t symbols[PE_HASHED_CARDS];
} slot_walk;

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

/* The field of some symbols, plus PE_FIELDS for each wild. */
static int plane_index(const pe_tables *tables, const uint8_t *symbols, int count) {
    int index = 0;
    for (int i = 0; i < count && symbols[i] != PE_MISSING; i++)
        index += symbols[i] == PE_WILD ? PE_FIELDS : pe_field_unit(tables, symbols[i]);
    return index;
}

static int field_size(const pe_tables *tables, int field) {
    int size = 0;
    for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++) size += pe_field_copies(tables, field, rank);
    return size;
}

static int best_with_one_more(const pe_tables *tables, const uint16_t *plane, int field) {
    int best = 0;
    for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++)
        if (pe_field_copies(tables, field, rank) < tables->copies)
            best = pe_max(best, plane[field + pe_field_unit(tables, rank)]);
    return best;
}

uint16_t *pe_fill_suited(const pe_tables *tables, pe_seeds seeds) {
    uint16_t *values = calloc((PE_HAND_SIZE + 1) * PE_FIELDS, sizeof(uint16_t));
    if (!values) return NULL;
    for (size_t hand = 0; hand < seeds.count; hand++)
        values[plane_index(tables, seeds.symbols + hand * PE_HAND_SIZE, PE_HAND_SIZE)] = seeds.values[hand];
    for (int wilds = 0; wilds <= PE_HAND_SIZE; wilds++) {
        uint16_t *plane = values + wilds * PE_FIELDS;
        for (int field = 0; field < PE_FIELDS; field++) {
            if (field_size(tables, field) + wilds > tables->size) {
                if (wilds) raise_to(&plane[field], plane[field - PE_FIELDS]);
                for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++)
                    if (pe_field_copies(tables, field, rank))
                        raise_to(&plane[field], plane[field - pe_field_unit(tables, rank)]);
            } else if (wilds) {
                raise_to(&plane[field], best_with_one_more(tables, plane - PE_FIELDS, field));
            }
        }
    }
    return values;
}

/* A seed gives the odd card first. Wilds make up a field of fewer than four cards. */
uint16_t *pe_fill_four_flush(pe_tables *tables, pe_seeds seeds) {
    uint16_t *values = calloc((PE_WILD + 1) * PE_FIELDS, sizeof(uint16_t));
    if (!values) return NULL;
    for (size_t hand = 0; hand < seeds.count; hand++) {
        const uint8_t *symbols = seeds.symbols + hand * PE_HAND_SIZE;
        values[symbols[0] * PE_FIELDS + plane_index(tables, symbols + 1, 4)] = seeds.values[hand];
        tables->best_four_flush = pe_max(tables->best_four_flush, seeds.values[hand]);
    }
    for (int field = PE_FIELDS - 1; field >= 0; field--) {
        int size = field_size(tables, field);
        for (int odd = tables->lowest_rank; odd < PE_RANKS && size <= 4; odd++) {
            uint16_t *plane = values + odd * PE_FIELDS;
            if (size < 4) raise_to(&plane[field], best_with_one_more(tables, plane, field));
            raise_to(&values[PE_WILD * PE_FIELDS + field], plane[field]);
        }
    }
    return values;
}
