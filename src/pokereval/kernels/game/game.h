/* A game's showdown rules as data, and the value of a seat under them.

   pe_score defines that value, once pe_read_table has worked out what the table does to the cards. In a plain game the
   table does nothing, and pe_plain_score and pe_plain_columns are quicker ways to the same value. */
#pragma once
#include "ranking/selection.h"
#include "simd/backend.h"

enum { PE_MAX_SIDES = 6, PE_MAX_HOLE = 24, PE_MAX_BOARD = 32, PE_MAX_GROUPS = 512, PE_NONE = -1 };
enum { PE_WATCH_PAIRS = PE_RANKS, PE_LOWEST_TOTAL = 4096 };

_Static_assert(PE_MAX_HOLE + PE_MAX_BOARD <= PE_MAX_CARDS, "a seat's hole and board must fit in one hand");
_Static_assert(PE_MAX_HOLE <= 32 && PE_MAX_BOARD <= 32, "sets of places are 32-bit words");

typedef enum { PE_POKER_HAND, PE_SUIT_CARD, PE_POINTS, PE_BETWEEN } pe_side_kind;
typedef enum { PE_NO_CHOICE, PE_CHOOSE_RANK, PE_CHOOSE_CARD } pe_choice;

/* Places on the table, one bit each. */
typedef struct {
    uint32_t board, markers;
} pe_places;

/* One way to win a share of the pot. After `lowest` come the fields for a poker hand, for a card of a suit, and for
 * points. */
typedef struct {
    pe_side_kind kind;
    uint64_t board_counts; /* Bit n is set if a hand may be valued with n cards there. */
    bool lowest;           /* points: the lowest total wins; between: a first ace is low */

    const pe_ranking *ranking;
    pe_use use;
    const uint16_t *pairs; /* or NULL where that table does not apply */
    int group_count;
    uint32_t groups[PE_MAX_GROUPS]; /* board places that may play together */
    int largest_group;
    uint8_t group_places[PE_HAND_SIZE][PE_MAX_GROUPS]; /* each one's first five, then PE_MAX_BOARD */
    bool must_beat_markers;

    int suit; /* or PE_NONE, for the suit of the card at `suit_from` */
    pe_places suit_from;
    int lowest_under; /* the lowest card wins when the naming card's rank is under this */
    bool down_only;

    int points[PE_RANKS], ace_bonus, target, bust; /* in half points; the last two may be PE_NONE */
} pe_side;

typedef struct {
    pe_deck deck;
    int side_count;
    pe_side sides[PE_MAX_SIDES];
    bool plain; /* poker hands only, and nothing below applies */

    /* As the class Effects has them. */
    uint64_t barred_cards, void_cards;
    pe_places wild_ranks, killed_ranks, barred_held, barred_shown;
    bool last_marker_wild, low_hole_wild;
    int fewest_counted, most_counted; /* so many hole and board cards make the rank of their number wild */
    pe_choice choice;
    int follow_rank; /* the up card after this rank is wild, or PE_NONE */
    int watch;       /* a rank or PE_WATCH_PAIRS whose showing turns a new marker, or PE_NONE */
    /* Hole places: those that are up when no list of exposed cards is given, those that are up whatever the list
       says, and those that it must not name. */
    uint32_t up, always_up, down;

    uint64_t hole_counts, total_counts; /* as a side has for the board */
    int board_size, marker_size;
    int board_count; /* Together they have `board_size` places. */
} pe_game;

/* Its sets of places have one bit for each hole card. */
typedef struct {
    const uint8_t *cards;
    int count;
    uint32_t up;
    uint32_t unlisted; /* places that the table's `exposed` does not cover */
    uint32_t undealt;  /* places filled by chance, which may still turn a marker */
    bool own_wilds;    /* `wild` replaces the game's wild cards */
    uint64_t wild;
} pe_seat;

typedef struct {
    const uint8_t *board, *markers, *exposed;
    int boards, marker_count, exposed_count;
    int spare_marker; /* turned if an undealt card calls for one, or PE_MISSING */
    /* Set by pe_read_table. */
    uint64_t wild, killed, barred_held, barred_shown;
    bool is_void;
} pe_table;

/* The card at a place among `count`, or PE_MISSING past the end. */
PE_INLINE int pe_card_at(const uint8_t *cards, int count, int place) {
    return place < count ? cards[place] : PE_MISSING;
}

/* Whether so many hole and board cards make a street on which this side can be valued. */
PE_INLINE bool pe_counts_fit(const pe_game *game, const pe_side *side, int holes, int boards) {
    return holes <= PE_MAX_HOLE && boards <= PE_MAX_BOARD &&
           game->hole_counts >> holes & side->board_counts >> boards & game->total_counts >> (holes + boards) & 1;
}

/* Works out the fields that follow from `groups`. */
void pe_list_groups(pe_side *side);
/* A seat that points at `count` cards, at most PE_MAX_HOLE. `exposed` lists the cards showing; if it is NULL, the
   game's steps say which are up. */
pe_seat pe_make_seat(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count);
/* The first place whose card contradicts a list of exposed cards, or PE_NONE: a down card that it names, or an up
   card of the followed rank that it lacks. */
int pe_misplaced(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count);
/* The cards that are wild for this seat alone, when its hole and the board come to `card_count` cards. */
uint64_t pe_own_wilds(const pe_game *game, const pe_seat *seat, uint64_t killed, int card_count);
/* Fills in the last part of `table` from its cards and the seats' up cards. */
void pe_read_table(const pe_game *game, pe_table *table, const pe_seat *seats, int seat_count);
/* A seat's value for one side; 0 if it cannot win it. Also reports which cards were wild, if `wild` is not NULL. */
int pe_score(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat, uint64_t *wild);
/* The same for a plain game, with no card missing from the `hole` or the `board`. */
int pe_plain_score(const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board, int boards);
/* The same for `lanes` seats, whose cards are in `holes` and `boards` columns. */
void pe_plain_columns(const pe_side *side, pe_column *hole, int holes, pe_column *board, int boards, int lanes,
                      uint16_t *values);
/* A total in half points, with aces counted as suits the side, or PE_NONE when bust. */
int pe_total(const pe_side *side, const pe_table *table, const pe_seat *seat);
