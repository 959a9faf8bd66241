#include "ranges/combo_names.h"

#include "starting_hands.h"

enum { QUEEN = 10, ACE = 12, RANKS = 13 };
enum { ANY_SUITS = 0xFFFF, SUITED = 0x8421, HIGH_IS_CLUB = 0x000F, LOW_IS_CLUB = 0x1111 };
enum { MAX_LETTERS = 9 }; /* as in AhKh-AhTh */

/* Returns the rank of a letter in lower case, or -1 if it is not a rank. */
PE_INLINE int rank_of(char letter) {
    if (letter >= '2' && letter <= '9') return letter - '2';
    return letter == 'a'   ? ACE
           : letter == 'k' ? 11
           : letter == 'q' ? QUEEN
           : letter == 'j' ? 9
           : letter == 't' ? 8
                           : -1;
}

/* Returns the suit of a letter in lower case, or -1 if it is not a suit. */
PE_INLINE int suit_of(char letter) {
    return letter == 'c' ? 0 : letter == 'd' ? 1 : letter == 'h' ? 2 : letter == 's' ? 3 : -1;
}

PE_INLINE char to_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? (char)(letter + 32) : letter; }

/* Returns the `suits` of a shape whose two cards have these suits. A suit of -1 means any suit. */
PE_INLINE unsigned suits_of(int high_suit, int low_suit) {
    return (high_suit < 0 ? ANY_SUITS : HIGH_IS_CLUB << 4 * high_suit) &
           (low_suit < 0 ? ANY_SUITS : LOW_IS_CLUB << low_suit);
}

/* Returns those of the shape's suits that agree with its suffix, and that do not use one card twice. */
PE_INLINE unsigned possible_suits(pe_combo_shape shape) {
    unsigned suits = shape.suffix == 's' ? shape.suits & SUITED : shape.suits;
    return shape.suffix == 'o' || shape.high == shape.low ? suits & ~(unsigned)SUITED : suits;
}

/* Reads ak, aks, ako, ask or asks from the first `length` letters. */
static bool read_shape(const char *letters, int length, pe_combo_shape *shape) {
    if (length < 2 || length > 4) return false;
    int first = rank_of(letters[0]), first_suit = suit_of(letters[1]), second, second_suit = -1;
    char suffix = 0;
    if (first_suit < 0) {
        second = rank_of(letters[1]);
        if (length == 3) suffix = letters[2];
        if (length > 2 && suffix != 's' && suffix != 'o') return false;
    } else {
        second = length > 2 ? rank_of(letters[2]) : -1;
        if (length == 4 && (second_suit = suit_of(letters[3])) < 0) return false;
    }
    if (first > second || (first == second && first_suit > second_suit))
        *shape = (pe_combo_shape){first, second, suits_of(first_suit, second_suit), suffix};
    else *shape = (pe_combo_shape){second, first, suits_of(second_suit, first_suit), suffix};
    return shape->low >= 0;
}

/* Sets the name to the shapes from `bottom` up to `top`. Returns false unless both ranks rise together, or the lower
   rises toward the higher. */
static bool set_span(pe_combo_shape bottom, pe_combo_shape top, pe_combo_name *name) {
    if (bottom.suits != top.suits || (bottom.suffix && top.suffix && bottom.suffix != top.suffix)) return false;
    if (!bottom.suffix) bottom.suffix = top.suffix;
    name->first = bottom, name->shapes = top.low - bottom.low + 1;
    name->both_rise = bottom.high - bottom.low == top.high - top.low;
    if (!name->both_rise && (bottom.high != top.high || top.low == top.high)) return false;
    return !(bottom.suffix && bottom.high == bottom.low) && possible_suits(bottom);
}

/* Sets the name for a shape followed by +. A pair rises to aces. Of two different ranks, the lower rises to just under
   the higher. */
static bool set_span_upward(pe_combo_shape bottom, pe_combo_name *name) {
    pe_combo_shape top = bottom;
    if (bottom.high == bottom.low) top.high = top.low = ACE;
    else top.low = top.high - 1;
    return set_span(bottom, top, name);
}

/* Reads a shape, which + may follow, or two with - between them in either order. */
static bool read_span(const char *letters, int length, pe_combo_name *name) {
    pe_combo_shape first, last;
    int dash = (int)(pe_find((pe_word){letters, letters + length}, '-') - letters);
    if (dash < length) {
        if (!read_shape(letters, dash, &first) || !read_shape(letters + dash + 1, length - dash - 1, &last))
            return false;
        bool is_rising = first.high * RANKS + first.low < last.high * RANKS + last.low;
        return is_rising ? set_span(first, last, name) : set_span(last, first, name);
    }
    bool has_plus = letters[length - 1] == '+';
    if (!read_shape(letters, length - has_plus, &first)) return false;
    if (!has_plus) return set_span(first, first, name);
    name->is_lone_connector = first.suits == ANY_SUITS && first.high == first.low + 1 && first.high <= QUEEN;
    return set_span_upward(first, name);
}

/* Reads kx, kxs or kxo, which is a rank with any lower one. */
static bool read_with_lower(const char *letters, int length, pe_combo_name *name) {
    pe_combo_shape bottom = {rank_of(letters[0]), 0, ANY_SUITS, letters[2]};
    bool has_suffix = length == 3 && (bottom.suffix == 's' || bottom.suffix == 'o');
    return bottom.high > 0 && (length == 2 || has_suffix) && set_span_upward(bottom, name);
}

/* Reads k* or ks*, which is a rank or a card with any other card. So its `low` rank rises through all thirteen. */
static bool read_with_any(const char *letters, int length, pe_combo_name *name) {
    int suit = suit_of(letters[1]);
    name->first = (pe_combo_shape){rank_of(letters[0]), 0, suits_of(suit, -1), 0}, name->shapes = RANKS;
    return length == (suit < 0 ? 2 : 3);
}

static bool read_percentage(pe_word word, pe_read_double read_double, double *fraction) {
    return pe_is_number(pe_without_percent(word)) && (*fraction = read_double(word.start) / 100) <= 1;
}

/* Reads 15% or 5%-15%, in either order. */
static bool read_percentages(pe_word word, pe_read_double read_double, pe_combo_name *name) {
    double first = 0, second = 0;
    const char *dash = word.start;
    while (dash + 1 < word.end && !(dash[0] == '%' && dash[1] == '-')) dash++;
    if (dash + 1 < word.end) {
        if (!read_percentage((pe_word){word.start, dash}, read_double, &first)) return false;
        word.start = dash + 2;
    }
    if (!read_percentage(word, read_double, &second)) return false;
    name->wider = first > second ? first : second, name->narrower = first > second ? second : first;
    return true;
}

static bool read_keyword(const char *letters, pe_combo_name *name) {
    static const char *const every_hand_words[] = {"random", "any", "xx", "*", "**"};
    for (size_t i = 0; i < sizeof every_hand_words / sizeof *every_hand_words; i++)
        if (!strcmp(letters, every_hand_words[i])) name->wider = 1;
    return name->wider > 0 || !strcmp(letters, "none");
}

bool pe_read_combo_name(pe_word word, pe_read_double read_double, pe_combo_name *name) {
    char letters[MAX_LETTERS + 1] = {0}; /* in lower case, with t for 10 */
    int length = 0;
    *name = (pe_combo_name){.shapes = 0};
    if (pe_ends_with(word, '%')) return read_percentages(word, read_double, name);
    for (const char *at = word.start; at < word.end; at++) {
        if (length == MAX_LETTERS || !*at) return false;
        bool is_ten = at[0] == '1' && at + 1 < word.end && at[1] == '0';
        letters[length++] = is_ten ? 't' : to_lower(*at);
        at += is_ten;
    }
    /* The second test is for "any", which starts with a rank. */
    if (rank_of(letters[0]) < 0 || letters[1] == 'n') return read_keyword(letters, name);
    if (letters[length - 1] == '*') return read_with_any(letters, length, name);
    return letters[1] == 'x' ? read_with_lower(letters, length, name) : read_span(letters, length, name);
}

PE_INLINE void set_shape_weight(pe_combo_shape shape, double weight, double *weights) {
    for (unsigned suits = possible_suits(shape); suits; suits &= suits - 1) {
        int both = pe_lowest_bit(suits);
        weights[pe_combo_of(4 * shape.high + (both >> 2), 4 * shape.low + (both & 3))] = weight;
    }
}

/* Sets the weight of the best starting hands. It takes whole classes such as AKs, and so comes as near as it can to
   each of the name's two fractions. */
static void set_top_hands_weight(const pe_combo_name *name, double weight, double *weights) {
    int combos = 0;
    for (const char *at = pe_starting_hands; combos < PE_COMBOS;) {
        int high = rank_of(to_lower(at[0])), low = rank_of(to_lower(at[1]));
        pe_combo_shape shape = {high, low, ANY_SUITS, high == low ? (char)0 : at[2]};
        int size = high == low ? 6 : shape.suffix == 's' ? 4 : 12, middle = combos + size / 2;
        if (middle > name->wider * PE_COMBOS) return;
        if (middle > name->narrower * PE_COMBOS) set_shape_weight(shape, weight, weights);
        combos += size, at += high == low ? 3 : 4;
    }
}

void pe_weigh_combo_name(const pe_combo_name *name, double weight, double *weights) {
    pe_combo_shape shape = name->first;
    if (!name->shapes) set_top_hands_weight(name, weight, weights);
    for (int i = 0; i < name->shapes; i++, shape.low++, shape.high += name->both_rise)
        set_shape_weight(shape, weight, weights);
}
