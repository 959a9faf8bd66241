/* A hand is built from its highest card down. A card may fit several slots, so the search keeps every set of slots that
   could still be open. Such a set is a number below 64, so all of them together are the bits of one word.

   The ways to finish a hand depend only on that word, and on the card that they must stay below, which just cuts their
   run of bits short. So the ways to add the last three cards, called an ending, are worked out once and then copied. */
#include "ranges/patterns.h"

#include "base/suits.h"

/* with_slot[i] has a bit for each set of slots that includes slot i. */
static const uint64_t with_slot[PE_MAX_RANGE_HAND] = {0xAAAAAAAAAAAAAAAAu, 0xCCCCCCCCCCCCCCCCu, 0xF0F0F0F0F0F0F0F0u,
                                                      0xFF00FF00FF00FF00u, 0xFFFF0000FFFF0000u, 0xFFFFFFFF00000000u};

enum { ENDING_CARDS = 3, ENDING_WORDS = 22100 / 64 + 2, MAX_ENDINGS = 20 };

typedef struct {
    uint64_t open, members[ENDING_WORDS];
    uint32_t first_word; /* the first word that has a member */
} ending;

typedef struct {
    const uint64_t *slots;
    int size;
    uint8_t fitting_slots[PE_JOKER]; /* for each card, the slots that it fits */
    uint64_t fillable[PE_JOKER + 1]; /* for each card, the sets of slots that lower cards can fill */
    uint64_t unconstrained;          /* the sets in which every slot takes any card */
    ending *endings;
    int ending_count;
    int64_t steps;
} matcher;

/* Sets up to 64 bits, from the index `first` on. */
PE_INLINE void add_bits(uint64_t *members, uint32_t first, uint64_t bits) {
    members[first / 64] |= bits << first % 64;
    members[first / 64 + 1] |= bits >> 1 >> (63 - first % 64);
}

static void add_run(matcher *m, uint64_t *members, uint32_t first, uint32_t length) {
    m->steps += length / 256;
    for (; length >= 64; first += 64, length -= 64) add_bits(members, first, UINT64_MAX);
    add_bits(members, first, pe_bit((int)length) - 1);
}

/* Returns the sets of slots that may still be open once a card has filled one of the slots that it fits. */
PE_INLINE uint64_t after_card(uint64_t open, unsigned fitting_slots) {
    uint64_t after = 0;
    for (; fitting_slots; fitting_slots &= fitting_slots - 1)
        after |= (open & with_slot[pe_lowest_bit(fitting_slots)]) >> (1 << pe_lowest_bit(fitting_slots));
    return after;
}

static void add_below(matcher *m, uint64_t *members, uint64_t open, int needed, int top, uint32_t first);

/* Does what add_below would for the last three cards, by copying. Returns false if there is no room to cache another
   ending. */
static bool copy_ending(matcher *m, uint64_t *members, uint64_t open, int top, uint32_t first) {
    ending *e = m->endings;
    while (e < m->endings + m->ending_count && e->open != open) e++;
    if (e == m->endings + MAX_ENDINGS) return false;
    if (e == m->endings + m->ending_count) {
        *e = (ending){.open = open}, m->ending_count++;
        add_below(m, e->members, open, ENDING_CARDS, PE_JOKER, 0);
        while (e->first_word + 1 < ENDING_WORDS && !e->members[e->first_word]) e->first_word++;
    }
    uint32_t length = pe_binomials[top][ENDING_CARDS], word = e->first_word;
    for (; word < length / 64; word++) add_bits(members, first + 64 * word, e->members[word]);
    add_bits(members, first + length / 64 * 64, e->members[length / 64] & (pe_bit(length % 64) - 1));
    m->steps += (word - e->first_word) / 4;
    return true;
}

/* Adds the ways to take `needed` more cards, all below `top`. Their indexes start at `first`. */
static void add_below(matcher *m, uint64_t *members, uint64_t open, int needed, int top, uint32_t first) {
    uint64_t cards = 0;
    m->steps += 2;
    if (open & m->unconstrained) {
        add_run(m, members, first, pe_binomials[top][needed]);
        return;
    }
    for (int slot = 0; slot < m->size; slot++) cards |= open & with_slot[slot] ? m->slots[slot] : 0;
    cards &= pe_bit(top) - 1;
    if (needed == 1) add_bits(members, first, cards);
    for (; needed > 1 && cards; cards &= cards - 1, m->steps++) {
        int card = pe_lowest_bit(cards);
        uint64_t after = after_card(open, m->fitting_slots[card]);
        uint32_t start = first + pe_binomials[card][needed];
        if (!(after & m->fillable[card])) continue;
        bool repeats = needed - 1 == ENDING_CARDS && m->size > needed;
        if (!repeats || !copy_ending(m, members, after, card, start))
            add_below(m, members, after, needed - 1, card, start);
    }
}

int64_t pe_add_matches(const uint64_t *slots, int size, uint64_t *members) {
    /* An ending repeats only where at least two cards come before it. */
    ending *endings = NULL;
    if (size > ENDING_CARDS + 1 && !(endings = malloc(MAX_ENDINGS * sizeof *endings))) return -1;
    matcher m = {.slots = slots, .size = size, .fillable = {1}, .unconstrained = 1, .endings = endings};
    for (int slot = 0; slot < size; slot++)
        if (slots[slot] == pe_bit(PE_JOKER) - 1) m.unconstrained |= m.unconstrained << (1 << slot);
    for (int card = 0; card < PE_JOKER; card++) {
        m.fillable[card + 1] = m.fillable[card];
        for (int slot = 0; slot < size; slot++) {
            if (!(slots[slot] >> card & 1)) continue;
            m.fitting_slots[card] |= (uint8_t)(1 << slot);
            m.fillable[card + 1] |= (m.fillable[card] & ~with_slot[slot]) << (1 << slot);
        }
    }
    add_below(&m, members, pe_bit((1 << size) - 1), size, PE_JOKER, 0);
    free(endings);
    return m.steps;
}

void pe_add_strongest(const uint32_t *order, int count, int size, double wanted, uint64_t *members) {
    uint8_t renamings[PE_MAX_RENAMINGS][4];
    pe_list_renamings((pe_suit_classes){{0}}, renamings);
    for (int i = 0, added = 0; i < count; i++) {
        uint32_t indexes[PE_MAX_RENAMINGS];
        int unchanged = 0;
        uint64_t hand = 0;
        for (int k = 0; k < size; k++) hand |= pe_bit(order[i] >> 6 * k & 63);
        for (int j = 0; j < PE_MAX_RENAMINGS; j++) {
            uint64_t renamed = pe_renamed_cards(renamings[j], hand);
            indexes[j] = pe_hand_index(renamed), unchanged += renamed == hand;
        }
        int class_size = PE_MAX_RENAMINGS / unchanged; /* how many different hands the renamings give */
        if (added + class_size / 2.0 > wanted) return;
        added += class_size;
        for (int j = 0; j < PE_MAX_RENAMINGS; j++) members[indexes[j] / 64] |= pe_bit(indexes[j] % 64);
    }
}
