#include "equity/draws/prospects.h"

#include "base/combinations.h"

void pe_number_deck(pe_numbered_deck *numbered, const pe_deck *deck) {
    memset(numbered, 0, sizeof *numbered);
    for (int card = 0; card <= PE_JOKER; card++) {
        numbered->first[card] = (uint8_t)numbered->size;
        for (int copy = 0; copy < pe_copies(deck, card); copy++) numbered->cards[numbered->size++] = (uint8_t)card;
    }
    for (int k = 0; k <= PE_MAX_DRAW_HAND; k++) {
        for (int n = 0; n <= numbered->size; n++)
            numbered->ways[k][n] = !k ? 1 : !n ? 0 : numbered->ways[k][n - 1] + numbered->ways[k - 1][n - 1];
        if (k) numbered->starts[k] = numbered->starts[k - 1] + numbered->ways[k - 1][numbered->size];
    }
}

PE_INLINE void raise_to(uint16_t *prospect, int value) { *prospect = (uint16_t)pe_max(*prospect, value); }

/* Passes the value or prospect of each hand of `count` + 1 cards down to the hands of `count` cards within it. Each
   longer hand is some `picks` with a `top` card above them. `is_complete` says that the longer hands are complete. */
static void pass_down(const pe_numbered_deck *deck, const pe_side *side, int count, bool is_complete,
                      uint16_t *prospects) {
    uint16_t *shorter = prospects + deck->starts[count];
    const uint16_t *longer = prospects + deck->starts[count + 1];
    uint8_t picks[PE_MAX_DRAW_HAND], cards[PE_MAX_DRAW_HAND];
    pe_combination_at(0, count, picks);
    for (uint32_t place = 0; place < deck->ways[count][deck->size]; place++, pe_next_combination(count, picks)) {
        uint32_t without[PE_MAX_DRAW_HAND] = {0}; /* the index of the picks when each in turn is left out */
        for (int i = 0; i < count; i++) {
            cards[i] = deck->cards[picks[i]];
            for (int other = 0; other < count; other++)
                if (other != i) without[i] += deck->ways[other + (other < i)][picks[other]];
        }
        for (int top = count ? picks[count - 1] + 1 : 0; top < deck->size; top++) {
            cards[count] = deck->cards[top];
            int value = is_complete ? pe_plain_score(side, cards, count + 1, cards, 0)
                                    : longer[place + deck->ways[count + 1][top]];
            raise_to(&shorter[place], value);
            for (int i = 0; i < count; i++) raise_to(&shorter[without[i] + deck->ways[count][top]], value);
        }
    }
}

void pe_list_prospects(const pe_numbered_deck *deck, const pe_side *side, int size, uint16_t *prospects) {
    for (int count = size - 1; count >= 0; count--) pass_down(deck, side, count, count == size - 1, prospects);
}
