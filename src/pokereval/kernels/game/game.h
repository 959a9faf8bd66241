/* Holds a game's showdown rules as data, and values a seat under them.

   pe_score defines a seat's value, once pe_read_table has worked out which cards the table makes wild, kills or bars.
   In a plain game the table does none of that, and pe_plain_score and pe_plain_columns are quicker ways to the same
   value. */
#pragma once
#include "ranking/selection.h"
#include "simd/backend.h"

enum { PE_MAX_SIDES = 6, PE_MAX_HOLE = 24, PE_MAX_BOARD = 32, PE_MAX_GROUPS = 512, PE_NONE = -1 };
enum { PE_WATCH_PAIRS = PE_RANKS, PE_LOWEST_TOTAL = 4096 };

_Static_assert(PE_MAX_HOLE + PE_MAX_BOARD <= PE_MAX_CARDS, "a seat's hole and board must fit in one hand");
_Static_assert(PE_MAX_HOLE <= 32 && PE_MAX_BOARD <= 32, "sets of places are 32-bit words");

typedef enum { PE_POKER_HAND, PE_SUIT_CARD, PE_POINTS, PE_BETWEEN } pe_side_kind;
typedef enum { PE_NO_CHOICE, PE_CHOOSE_RANK, PE_CHOOSE_CARD } pe_choice;

/* A set of places on the board and among the markers, with one bit for each. */
typedef struct {
    uint32_t board, markers;
} pe_places;

/* One way to win a share of the pot. The first group of fields is for every kind of side. The next three are for a
   poker hand, for a card of a suit, and for points. */
typedef struct {
    pe_side_kind kind;
    uint64_t board_counts; /* Bit n is set if a hand may be valued with n board cards. */
    bool lowest;           /* For points, the lowest total wins. For between, a first ace is low. */

    const pe_ranking *ranking;
    pe_use use;
    const uint16_t *pairs; /* the table of ranking/pairs.h, or NULL where it does not apply */
    int group_count;
    uint32_t groups[PE_MAX_GROUPS]; /* board places that may play together */
    int largest_group;
    /* Each group's first five places are here, padded with PE_MAX_BOARD. */
    uint8_t group_places[PE_HAND_SIZE][PE_MAX_GROUPS];
    bool must_beat_markers;

    int suit; /* or PE_NONE, for the suit of the card at `suit_from` */
    pe_places suit_from;
    int lowest_under; /* The lowest card wins if the card that names the suit is under this rank. */
    bool down_only;

    int points[PE_RANKS], ace_bonus, target, bust; /* in half points; the last two may be PE_NONE */
} pe_side;

/* Everything that decides the value of a seat in one game. */
typedef struct {
    pe_deck deck;
    int side_count;
    pe_side sides[PE_MAX_SIDES];
    bool plain; /* Every side is a poker hand, and the table changes no card. */

    /* The Python class Effects explains these fields. */
    uint64_t barred_cards, void_cards;
    pe_places wild_ranks, killed_ranks, barred_held, barred_shown;
    bool last_marker_wild, low_hole_wild;
    int min_counted, max_counted; /* A seat with n hole and board cards in this range has rank n wild. */
    pe_choice choice;
    int follow_rank; /* The rank of the up card after one of this rank is wild. It may be PE_NONE. */
    int watch;       /* a rank or PE_WATCH_PAIRS whose showing turns a new marker, or PE_NONE */
    /* These are sets of hole places. `up` is face up when no list of exposed cards is given, `always_up` is face up
       whatever the list says, and the list must not name a card in `down`. */
    uint32_t up, always_up, down;

    uint64_t hole_counts, total_counts; /* bits for the allowed numbers of cards, like a side's `board_counts` */
    int board_size, marker_size;
    int board_count; /* the number of boards, which share `board_size` places */
} pe_game;

/* One seat's hole cards. Its sets of places have one bit for each hole card. */
typedef struct {
    const uint8_t *cards;
    int count;
    uint32_t up;
    uint32_t unlisted; /* places that the table's `exposed` does not cover */
    uint32_t undealt;  /* places filled by chance, which may still turn a marker */
    bool own_wilds;    /* The field `wild` replaces the game's wild cards. */
    uint64_t wild;
} pe_seat;

/* The cards that belong to no seat, and what the face-up cards do to the others. Sets of cards are bits. */
typedef struct {
    const uint8_t *board, *markers, *exposed;
    int boards, marker_count, exposed_count;
    int spare_marker; /* the marker to turn if an `undealt` card calls for one, or PE_MISSING */
    /* pe_read_table sets the fields below. */
    uint64_t wild, killed, barred_held, barred_shown;
    bool is_void;
} pe_table;

/* Returns the card at a place among `count` cards, or PE_MISSING if the place is past the end. */
PE_INLINE int pe_card_at(const uint8_t *cards, int count, int place) {
    return place < count ? cards[place] : PE_MISSING;
}

/* Returns whether these numbers of hole and board cards make a street on which the side can be valued. */
PE_INLINE bool pe_counts_fit(const pe_game *game, const pe_side *side, int holes, int boards) {
    return holes <= PE_MAX_HOLE && boards <= PE_MAX_BOARD &&
           game->hole_counts >> holes & side->board_counts >> boards & game->total_counts >> (holes + boards) & 1;
}

/* Fills in a side's `group_places` and `largest_group` from its `groups`. */
void pe_list_groups(pe_side *side);
/* Returns a seat that points at `count` cards, which must be at most PE_MAX_HOLE. `exposed` lists the cards that are
   face up. If it is NULL, the game's steps say which those are. */
pe_seat pe_make_seat(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count);
/* Returns the first place whose card contradicts a list of exposed cards, or PE_NONE. That is a down card that the list
   names, or an up card of the `follow_rank` that it lacks. */
int pe_misplaced(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count);
/* Returns the cards that are wild for this seat alone, when its hole and the board come to `card_count` cards. */
uint64_t pe_own_wilds(const pe_game *game, const pe_seat *seat, uint64_t killed, int card_count);
/* Fills in which cards the `table` makes wild, kills and bars, and whether the deal is void. */
void pe_read_table(const pe_game *game, pe_table *table, const pe_seat *seats, int seat_count);
/* Returns a seat's value for one side, or 0 if the seat cannot win it. Unless `wild` is NULL, a poker hand also writes
   there which cards were wild. */
int pe_score(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat, uint64_t *wild);
/* Returns what pe_score would in a plain game. No card may be missing from the `hole` or the `board`. */
int pe_plain_score(const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board, int boards);
/* Writes what pe_plain_score would return for each of `lanes` seats. `hole` has `holes` columns of cards, and `board`
   has `boards`. */
void pe_plain_columns(const pe_side *side, pe_column *hole, int holes, pe_column *board, int boards, int lanes,
                      uint16_t *values);
/* Returns a seat's total in half points, or PE_NONE if it is bust. Each ace counts in the way that is best for the
   seat. */
int pe_total(const pe_side *side, const pe_table *table, const pe_seat *seat);
