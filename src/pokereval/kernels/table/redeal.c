#include "table/redeal.h"

/* Attempts stop when they have read about this many bytes of the log, which takes under a second. */
enum { MAX_WORK = 40000000 };
/* Attempts also stop when the ranges have tried this many hands. */
enum { MAX_RANGE_WORK = 2000000 };

/* A place in a shuffle. Slots are numbered in the order dealt, through all the shuffles. */
typedef struct {
    uint8_t card;     /* PE_MISSING until it is known */
    bool must_be_ace; /* Its holder kept it, to draw more cards than are otherwise allowed. */
    int first;        /* the first slot of its shuffle */
    int earliest; /* The viewer mucked this card earlier, so it cannot have passed through a slot before this one. */
    int mucked;   /* In a reshuffle, the slot that lay at this place in the muck. */
} slot;

typedef struct {
    pe_held held; /* only its counts, and its bits for up cards */
    int slots[PE_MAX_HELD];
    int next_step; /* where to look for its next draw or discard */
    bool has_folded;
} slot_hand;

typedef struct {
    const pe_program *program;
    int seats, viewer;
    pe_random random;
    pe_range_deal *ranges; /* or NULL */
    slot *slots;
    int next, end, muck_end;   /* The stock is the slots from `next` to `end`, and the muck is listed in those after. */
    int *logged, logged_count; /* the slot of each card in the log, outside its shuffles */
    int replaced[PE_MAX_HELD], replaced_count; /* a draw's discards, which reach the muck after the stock is tried */
    int board[PE_MAX_BOARD], boards;
    int returned[PE_JOKER + 1]; /* for each card, the first slot of the shuffle that the viewer last mucked it for */
    slot_hand hands[PE_MAX_TABLE_SEATS];
} attempt;

typedef enum { FITS, TRY_AGAIN, NEVER_FITS } outcome;

static bool is_ace(int card) { return card >> 2 == PE_ACE; }

/* Returns whether an entry that is not a shuffle lists cards. */
static bool has_cards(const pe_entry *entry) { return PE_DISCARD <= entry->kind && entry->kind <= PE_COMMON_CARD; }

static void start_shuffle(attempt *a, int count) {
    for (slot *s = a->slots + a->end; s < a->slots + a->end + count; s++)
        s->card = PE_MISSING, s->must_be_ace = false, s->first = a->end, s->earliest = 0;
    a->muck_end = a->end += count;
}

/* Labels a slot with a card. Returns false if the number is no card, or the slot already has another card. */
static bool label(attempt *a, int number, int card) {
    slot *s = &a->slots[number];
    if (card > PE_JOKER || s->card != PE_MISSING) return card <= PE_JOKER && s->card == card;
    s->card = (uint8_t)card, s->earliest = a->returned[card];
    return true;
}

static void muck(attempt *a, int number) {
    a->slots[a->muck_end++].mucked = number;
    if (a->slots[number].card != PE_MISSING) a->returned[a->slots[number].card] = a->end;
}

static void muck_replaced_cards(attempt *a) {
    for (int i = 0; i < a->replaced_count; i++) muck(a, a->replaced[i]);
    a->replaced_count = 0;
}

/* Takes the entry's cards from the stock, into `slots`. */
static bool take_slots(attempt *a, const pe_entry *entry, bool is_seen, int *slots) {
    if (a->next + entry->length > a->end) return false;
    for (int i = 0; i < entry->length; i++) {
        slots[i] = a->logged[a->logged_count++] = a->next++;
        if (is_seen && !label(a, slots[i], entry->bytes[i])) return false;
    }
    return true;
}

static void remove_slot(slot_hand *hand, int place) {
    memmove(hand->slots + place, hand->slots + place + 1, (size_t)(hand->held.count - place - 1) * sizeof(int));
    pe_remove_place(&hand->held, place);
}

/* Counts the cards of a deal or a draw, whose slots are already in the places after the hand's others. */
static void count_dealt_cards(pe_held *held, const pe_entry *entry) {
    if (entry->kind == PE_DEAL_UP) held->up |= (uint16_t)(((1u << entry->length) - 1) << held->count);
    held->count = (uint8_t)(held->count + entry->length);
}

static bool follow_deal(attempt *a, const pe_entry *entry, slot_hand *hand) {
    pe_held *held = &hand->held;
    const bool is_up = entry->kind == PE_DEAL_UP;
    if (held->count + entry->length > PE_MAX_HELD) return false;
    muck_replaced_cards(a);
    if (!take_slots(a, entry, is_up || entry->seat == a->viewer, hand->slots + held->count)) return false;
    count_dealt_cards(held, entry);
    return true;
}

/* Returns the place of `card` among a hand's down cards, or of a random one for PE_MISSING. It is PE_NONE if the hand
   has no such card. */
static int down_place(attempt *a, const slot_hand *hand, int card) {
    int places[PE_MAX_HELD], count = 0;
    for (int place = 0; place < hand->held.count; place++)
        if (!(hand->held.up >> place & 1) && (card == PE_MISSING || a->slots[hand->slots[place]].card == card))
            places[count++] = place;
    return !count ? PE_NONE : places[card == PE_MISSING ? pe_random_below(&a->random, (uint32_t)count) : 0];
}

static bool keep_an_ace(attempt *a, const slot_hand *hand) {
    for (int place = 0; place < hand->held.count; place++) {
        const slot *s = &a->slots[hand->slots[place]];
        if (s->must_be_ace || is_ace(s->card)) return true;
    }
    const int place = down_place(a, hand, PE_MISSING);
    if (place != PE_NONE) a->slots[hand->slots[place]].must_be_ace = true;
    return place != PE_NONE;
}

static bool follow_discard(attempt *a, const pe_entry *entry, slot_hand *hand) {
    const pe_step *step = &a->program->steps[hand->next_step];
    for (; step->verb != PE_STEP_DRAW && step->verb != PE_STEP_DISCARD; step++)
        if (step->verb == PE_STEP_SHOWDOWN) return false;
    hand->next_step = (int)(step - a->program->steps) + 1;
    muck_replaced_cards(a);
    for (int i = 0; i < entry->length; i++) {
        const int place = down_place(a, hand, entry->seat == a->viewer ? entry->bytes[i] : PE_MISSING);
        if (place == PE_NONE) return false;
        a->replaced[a->replaced_count++] = a->logged[a->logged_count++] = hand->slots[place];
        remove_slot(hand, place);
    }
    if (step->verb == PE_STEP_DISCARD) muck_replaced_cards(a);
    return entry->length <= step->count || keep_an_ace(a, hand);
}

/* Moves the slots as one entry of the log says. Returns false if the entry cannot come at this point. */
static bool follow_entry(attempt *a, const pe_entry *entry) {
    slot_hand *hand = entry->seat < a->seats && !a->hands[entry->seat].has_folded ? &a->hands[entry->seat] : NULL;
    switch (entry->kind) {
    case PE_DEAL_DOWN:
    case PE_DEAL_UP:
    case PE_DRAW: return hand && follow_deal(a, entry, hand);
    case PE_DISCARD:
    case PE_STAND: return hand && follow_discard(a, entry, hand);
    case PE_BOARD_UP:
    case PE_BOARD_DOWN:
    case PE_COMMON_CARD:
        a->boards += entry->length;
        return a->boards <= PE_MAX_BOARD &&
               take_slots(a, entry, entry->kind != PE_BOARD_DOWN, a->board + a->boards - entry->length);
    case PE_FLIP:
        if (entry->seat >= a->boards || entry->length != 1) return false;
        a->logged[a->logged_count++] = a->board[entry->seat];
        return label(a, a->board[entry->seat], entry->bytes[0]);
    case PE_FOLD:
        for (int place = 0; hand && place < hand->held.count; place++)
            if (!(hand->held.up >> place & 1)) muck(a, hand->slots[place]);
        return hand && (hand->has_folded = true);
    case PE_RESHUFFLE: /* A seat gets its own discards back only when the muck has no other cards. */
        if (a->muck_end == a->end) muck_replaced_cards(a);
        if (a->muck_end == a->end) return false;
        start_shuffle(a, a->muck_end - a->end);
        return true;
    default: return true;
    }
}

static bool label_known_hands(attempt *a, const pe_held *known) {
    for (int seat = 0; seat < a->seats; seat++) {
        const slot_hand *hand = &a->hands[seat];
        if (known[seat].count && (known[seat].count != hand->held.count || known[seat].up != hand->held.up))
            return false;
        for (int place = 0; place < known[seat].count; place++)
            if (known[seat].cards[place] != PE_MISSING && !label(a, hand->slots[place], known[seat].cards[place]))
                return false;
    }
    return true;
}

/* Returns the cards of the deck that no slot is labelled with. */
static uint64_t unseen_cards(const attempt *a) {
    uint64_t cards = 0;
    for (int i = 0; i < a->program->deck_size; i++) cards |= pe_bit(a->program->deck[i]);
    for (const slot *s = a->slots; s < a->slots + a->end; s++)
        if (s->card != PE_MISSING) cards &= ~pe_bit(s->card);
    return cards;
}

/* Labels a seat's first cards with the hand from its range, in any order that leaves its aces where it kept them. */
static bool label_range_hand(attempt *a, const pe_seat_range *range) {
    const slot_hand *hand = &a->hands[range->seat];
    pe_pool pool;
    if (hand->held.count < range->size) return false;
    pe_fill_pool(&pool, range->hand);
    pe_shuffle_front(&a->random, pool.cards, pool.count, pool.count);
    for (int place = 0; place < range->size; place++) {
        for (int other = 0; a->slots[hand->slots[place]].must_be_ace && other < range->size; other++) {
            const uint8_t card = pool.cards[other];
            if (is_ace(card) && !a->slots[hand->slots[other]].must_be_ace)
                pool.cards[other] = pool.cards[place], pool.cards[place] = card;
        }
    }
    for (int place = 0; place < range->size; place++)
        if (!label(a, hand->slots[place], pool.cards[place])) return false;
    return true;
}

/* Passes the labels of one reshuffle on to slots of the muck that it was made from. */
static bool trace_labels_back(attempt *a, int first, int end) {
    uint8_t in_muck[UINT8_MAX + 1] = {0};
    for (int i = first; i < end; i++) in_muck[a->slots[a->slots[i].mucked].card]++;
    for (const slot *s = a->slots + first; s < a->slots + end; s++) {
        if (s->card == PE_MISSING) continue;
        if (in_muck[s->card]) {
            in_muck[s->card]--;
            continue;
        }
        /* Where the deck has several of this card, the one that the viewer mucked may be another. */
        const bool may_be_another = pe_copies(&a->program->game->deck, s->card) > 1 && pe_random_below(&a->random, 2);
        const int earliest = may_be_another ? 0 : s->earliest;
        int sources[PE_MAX_CARDS], count = 0;
        for (int i = first; i < end; i++) {
            const int source = a->slots[i].mucked;
            if (a->slots[source].card == PE_MISSING && source >= earliest) sources[count++] = source;
        }
        if (!count) return false;
        slot *source = &a->slots[sources[pe_random_below(&a->random, (uint32_t)count)]];
        source->card = s->card, source->earliest = earliest;
    }
    return true;
}

/* Takes a random card out of `count`, which must not be 0. */
PE_INLINE uint8_t draw_one(pe_random *random, uint8_t *cards, int count) {
    uint8_t *chosen = cards + pe_random_below(random, (uint32_t)count);
    const uint8_t card = *chosen;
    *chosen = cards[count - 1];
    return card;
}

/* Deals the cards of one shuffle to its slots that have no labels. */
static bool fill_shuffle(attempt *a, int first, int end) {
    uint8_t labels[UINT8_MAX + 1] = {0}, others[PE_MAX_CARDS], aces[PE_MAX_CARDS];
    int count = 0, ace_count = 0;
    bool needs_aces = false;
    for (const slot *s = a->slots + first; s < a->slots + end; s++) {
        if (s->card != PE_MISSING) labels[s->card]++;
        needs_aces |= s->must_be_ace;
    }
    for (int i = first; i < end; i++) {
        const uint8_t card = first ? a->slots[a->slots[i].mucked].card : a->program->deck[i];
        if (labels[card]) {
            labels[card]--;
        } else if (needs_aces && is_ace(card)) {
            aces[ace_count++] = card;
        } else {
            others[count++] = card;
        }
    }
    for (slot *s = a->slots + first; needs_aces && s < a->slots + end; s++) {
        if (s->must_be_ace && s->card == PE_MISSING && ace_count) s->card = draw_one(&a->random, aces, ace_count--);
        if (s->must_be_ace && !is_ace(s->card)) return false;
    }
    while (ace_count) others[count++] = aces[--ace_count];
    pe_random random = a->random; /* A local copy can stay in registers while bytes are written. */
    for (slot *s = a->slots + first; s < a->slots + end; s++)
        if (s->card == PE_MISSING) s->card = draw_one(&random, others, count--);
    a->random = random;
    return !count; /* Cards are left over if a label is not among them. */
}

static int end_of_shuffle(const attempt *a, int first) {
    int end = first;
    while (end < a->end && a->slots[end].first == first) end++;
    return end;
}

/* A seat that holds two of a card always gives up the first, but its random slot may have turned out to be the second.
   So, once every slot has its card, this follows the hands through the log again to put their cards in order. */
static void order_repeated_cards(attempt *a, const uint8_t *old, size_t size) {
    const int *logged = a->logged;
    pe_entry entry;
    memset(a->hands, 0, (size_t)a->seats * sizeof *a->hands);
    for (size_t offset = 0; pe_next_entry(old, size, &offset, &entry);) {
        if (entry.kind == PE_DISCARD || entry.kind == PE_STAND) {
            slot_hand *hand = &a->hands[entry.seat];
            for (int i = 0; i < entry.length; i++) remove_slot(hand, down_place(a, hand, a->slots[logged[i]].card));
        } else if (entry.kind == PE_DEAL_DOWN || entry.kind == PE_DEAL_UP || entry.kind == PE_DRAW) {
            slot_hand *hand = &a->hands[entry.seat];
            memcpy(hand->slots + hand->held.count, logged, (size_t)entry.length * sizeof *logged);
            count_dealt_cards(&hand->held, &entry);
        }
        if (has_cards(&entry)) logged += entry.length;
    }
}

static outcome try_to_deal(attempt *a, const uint8_t *old, size_t size, const pe_held *known) {
    pe_entry entry;
    a->next = a->end = a->logged_count = a->replaced_count = a->boards = 0;
    memset(a->returned, 0, sizeof a->returned);
    memset(a->hands, 0, (size_t)a->seats * sizeof *a->hands);
    start_shuffle(a, a->program->deck_size);
    for (size_t offset = 0; pe_next_entry(old, size, &offset, &entry);)
        if (!follow_entry(a, &entry)) return NEVER_FITS;
    if (a->replaced_count) return NEVER_FITS;
    bool fits = label_known_hands(a, known);
    if (fits && a->ranges) {
        if (a->ranges->work > MAX_RANGE_WORK || !pe_deal_ranges(a->ranges, unseen_cards(a), &a->random))
            return NEVER_FITS;
        for (int i = 0; fits && i < a->ranges->count; i++) fits = label_range_hand(a, &a->ranges->seats[i]);
    }
    for (int end = a->end; fits && a->slots[end - 1].first; end = a->slots[end - 1].first)
        fits = trace_labels_back(a, a->slots[end - 1].first, end);
    for (int first = 0, end; fits && first < a->end; first = end)
        fits = fill_shuffle(a, first, end = end_of_shuffle(a, first));
    /* Until a seat gives up cards or the muck is used, no choice is random, so another attempt would fail too. */
    bool is_random = a->end > a->program->deck_size;
    for (int seat = 0; seat < a->seats; seat++) is_random |= a->hands[seat].next_step > 0;
    const pe_deck *deck = &a->program->game->deck;
    if (fits && is_random && (deck->copies > 1 || deck->jokers > 1)) {
        order_repeated_cards(a, old, size);
        fits = label_known_hands(a, known); /* Every slot has a label by now, so this only compares. */
    }
    return fits ? FITS : is_random ? TRY_AGAIN : NEVER_FITS;
}

/* Logs the shuffle that starts at this slot, and returns its end. */
static int log_shuffle(const attempt *a, int first, pe_log *log) {
    const int end = end_of_shuffle(a, first);
    uint8_t cards[PE_MAX_CARDS];
    for (int i = first; i < end; i++) cards[i - first] = a->slots[i].card;
    pe_log_entry(log, first ? PE_RESHUFFLE : PE_SHUFFLE, 0, cards, end - first);
    return end;
}

static void write_log(const attempt *a, const uint8_t *old, size_t size, pe_log *log) {
    const int *logged = a->logged;
    int first = log_shuffle(a, 0, log);
    pe_entry entry;
    for (size_t offset = 0; pe_next_entry(old, size, &offset, &entry);) {
        uint8_t cards[PE_MAX_BOARD];
        if (entry.kind == PE_RESHUFFLE) first = log_shuffle(a, first, log);
        if (entry.kind == PE_RESHUFFLE || entry.kind == PE_SHUFFLE) continue;
        for (int i = 0; has_cards(&entry) && i < entry.length; i++) cards[i] = a->slots[*logged++].card;
        pe_log_entry(log, entry.kind, entry.seat, has_cards(&entry) ? cards : entry.bytes, entry.length);
    }
}

static void write_dealer(const attempt *a, pe_dealer *dealer) {
    dealer->top = (uint8_t)(a->program->deck_size - (a->end - a->next));
    dealer->mucked = (uint8_t)(a->muck_end - a->end);
    for (int i = a->next; i < a->end; i++) dealer->deck[dealer->top + i - a->next] = a->slots[i].card;
    for (int i = a->end; i < a->muck_end; i++) dealer->deck[i - a->end] = a->slots[a->slots[i].mucked].card;
    for (int place = 0; place < a->boards; place++) dealer->board[place] = a->slots[a->board[place]].card;
    for (int seat = 0; seat < a->seats; seat++) {
        const slot_hand *hand = &a->hands[seat];
        dealer->held[seat].up = hand->held.up;
        for (int place = 0; place < hand->held.count; place++)
            dealer->held[seat].cards[place] = a->slots[hand->slots[place]].card;
    }
}

void pe_list_known_hands(const pe_dealer *dealer, uint64_t visible, pe_held *known) {
    for (int seat = 0; seat < dealer->seats; seat++) {
        pe_held *held = &known[seat];
        *held = dealer->held[seat];
        for (int place = 0; place < held->count && !(visible >> seat & 1); place++)
            if (!(held->up >> place & 1)) held->cards[place] = PE_MISSING;
        if (held->departure) held->count = 0;
    }
}

void pe_redeal(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
               pe_random *random) {
    pe_redeal_in_ranges(dealing, old, size, viewer, known, NULL, random);
}

void pe_redeal_in_ranges(pe_dealing *dealing, const uint8_t *old, size_t size, int viewer, const pe_held *known,
                         pe_range_deal *ranges, pe_random *random) {
    /* Each slot after the first shuffle is a card that was dealt before, and so a byte of the log. */
    const size_t room = PE_MAX_CARDS + size;
    attempt a;
    a.program = dealing->program, a.seats = dealing->dealer->seats, a.viewer = viewer, a.random = *random;
    a.ranges = ranges;
    a.slots = size < INT32_MAX - PE_MAX_CARDS ? malloc(room * (sizeof(slot) + sizeof(int))) : NULL;
    if (!a.slots) {
        dealing->status = PE_MEMORY_RAN_OUT;
        return;
    }
    a.logged = (int *)(a.slots + room);
    outcome found = TRY_AGAIN;
    for (size_t attempts = 100 + MAX_WORK / room; attempts && found == TRY_AGAIN; attempts--)
        found = try_to_deal(&a, old, size, known);
    if (found == FITS) {
        write_log(&a, old, size, dealing->log);
        write_dealer(&a, dealing->dealer);
        dealing->dealer->random = pe_new_generator(&a.random);
    } else {
        dealing->status = PE_IMPOSSIBLE;
    }
    *random = a.random;
    free(a.slots);
}
