/* The dealer holds the cards of a hand that a program plays, and moves them. It knows nothing of chips. */
#pragma once
#include "base/random.h"
#include "chips/log.h"
#include "table/program.h"

typedef enum {
    PE_GOOD,
    PE_OUT_OF_CARDS,
    PE_SHUFFLE_FAILED, /* The caller's own shuffle function reported a failure. */
    PE_IMPOSSIBLE,     /* A log does not describe a hand that could have happened. */
    PE_MEMORY_RAN_OUT
} pe_status;

/* One seat's cards. They stay here when the seat folds, though its down cards are then in the muck as well. */
typedef struct {
    uint8_t cards[PE_MAX_HELD];
    uint8_t count;
    uint8_t dealt;     /* how many it has been dealt in all, up to 255 */
    uint8_t departure; /* its place in the order of folding, counting from 1; or 0 */
    uint16_t up;       /* a bit for each place */
} pe_held;

/* The dealer's state holds no pointers, so a memcpy of pe_dealer_size bytes copies it. */
typedef struct {
    pe_random random; /* for the next shuffle */
    uint64_t wild;    /* the cards that the table makes wild */
    /* The stock runs from `top` to the deck's size. The muck fills the room that it leaves, from the start. */
    uint8_t deck[PE_MAX_CARDS];
    uint8_t board[PE_MAX_BOARD];
    uint32_t board_up;
    uint8_t seats, top, mucked, boards, folds;
    uint8_t step; /* the number of the step under way */
    int8_t turn;  /* the seat that must choose, or PE_NONE once the hand is over */
    pe_held held[];
} pe_dealer;

/* All that the dealer needs for one call. It is put together for each call, so that the state holds no pointers. */
typedef struct {
    const pe_program *program;
    pe_dealer *dealer;
    pe_log *log;
    /* Unless this is NULL, it has the cards to deal, in order. It has a row of `chosen_width` for each seat, and then
       one for the board. A place with PE_MISSING is left to the shuffle. The deck must hold all these cards. */
    const uint8_t *chosen;
    int chosen_width;
    /* Unless this is NULL, it puts `count` cards in their shuffled order, in place of the dealer's own generator. */
    bool (*shuffle)(void *context, uint8_t *cards, int count);
    void *context;
    /* If this is not 0, the first shuffle mixes only so many cards from the top, and is left out of the log. */
    int unlogged_shuffle;
    pe_status status; /* Once it is not PE_GOOD, the state is of no use. */
} pe_dealing;

PE_INLINE size_t pe_dealer_size(int seats) { return (sizeof(pe_dealer) + (size_t)seats * sizeof(pe_held) + 7) / 8 * 8; }

PE_INLINE const pe_step *pe_current_step(const pe_program *program, const pe_dealer *dealer) {
    return &program->steps[dealer->step];
}

/* Returns the seats whose cards everyone has seen at the showdown. A seat that takes the pot unopposed need not
   show. */
PE_INLINE uint64_t pe_seats_that_show(const pe_program *program, const pe_dealer *dealer, uint64_t live) {
    return dealer->turn == PE_NONE && (pe_several(live) || program->pot->must_qualify) ? live : 0;
}

/* Takes the card at one place out of a hand. */
PE_INLINE void pe_remove_place(pe_held *held, int place) {
    const unsigned before = (1u << place) - 1;
    memmove(held->cards + place, held->cards + place + 1, (size_t)(--held->count - place));
    held->up = (uint16_t)((held->up & before) | (held->up >> 1 & ~before));
}

/* Copies a hand's up cards, or its down cards, and returns their count. */
PE_INLINE int pe_cards_facing(const pe_held *held, bool is_up, uint8_t *cards) {
    int count = 0;
    for (int place = 0; place < held->count; place++)
        if ((held->up >> place & 1) == is_up) cards[count++] = held->cards[place];
    return count;
}

/* Clears the table and shuffles the deck. */
void pe_shuffle_up(pe_dealing *dealing, int seats, pe_random random);
/* Plays a step that deals or turns cards, for the `live` seats. */
void pe_deal_step(pe_dealing *dealing, uint64_t live);
/* Returns the seat that opens a betting round by this rule. */
int pe_opening_seat(const pe_program *program, const pe_dealer *dealer, uint64_t live, pe_opener opener);
/* Returns whether some live seat shows exactly two cards, and they are a pair. */
bool pe_has_open_pair(const pe_dealer *dealer, uint64_t live);
void pe_muck_hand(pe_dealer *dealer, int seat);

/* Finds the smallest and the largest number of cards that the seat to choose may give up, in a draw or a discard. */
void pe_discard_limits(const pe_program *program, const pe_dealer *dealer, int *min_count, int *max_count);
/* Returns whether the seat to choose may give up these cards, which can be any bytes. */
bool pe_may_discard(const pe_program *program, const pe_dealer *dealer, const uint8_t *cards, int count);
/* Takes away cards that pe_may_discard allows, and replaces them if the step is a draw. */
void pe_discard(pe_dealing *dealing, uint64_t live, const uint8_t *cards, int count);

/* Writes every up card in the order dealt, and returns their count. */
int pe_list_exposed(const pe_program *program, const pe_dealer *dealer, uint8_t *cards);
/* Values the hands of the `live` seats. */
void pe_value_hands(const pe_program *program, const pe_dealer *dealer, uint64_t live, pe_contest *contest);
