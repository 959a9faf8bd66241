#include "ranges/combo_text.h"

#include "ranges/combo_names.h"

typedef struct {
    char *start, *end; /* of the text */
    pe_read_double read_double;
    double factor, *weights;
    pe_note *notes;
    int note_count;

    pe_word opener;      /* of the group that is open, such as "0.5(" or "[50]"; its start is NULL if none is */
    pe_word group_text;  /* that group's weight as it is written, unless it is in square brackets */
    double group_weight; /* 1 outside a group */

    pe_note whole_weight; /* the first such doubt; it is reported only if some part has no weight */
    bool has_unweighted_part;
} reader;

/* Makes this fault the only note, and returns false. */
static bool fail(reader *r, pe_note_code code, pe_word word) {
    r->notes[0] = (pe_note){code, word, word}, r->note_count = 1;
    return false;
}

PE_INLINE bool is_among(char letter, const char *letters) {
    for (; *letters; letters++)
        if (letter == *letters) return true;
    return false;
}

PE_INLINE bool is_space(char letter) { return (letter >= '\t' && letter <= '\r') || (letter >= 0x1C && letter <= ' '); }

/* Tidying. Pasted text has spaces beside its punctuation, decimal commas, and brackets around the whole. */

static bool is_blank(const reader *r) {
    const char *at = r->start;
    while (at < r->end && is_among(*at, " \t\r\n,;")) at++;
    return at == r->end;
}

static bool is_hand(const reader *r, pe_word digits) {
    pe_combo_name name;
    return pe_read_combo_name(digits, r->read_double, &name);
}

/* Leaves one space for each run of white space, and none at either end. */
static void collapse_spaces(reader *r) {
    char *to = r->start;
    for (const char *at = r->start; at < r->end; at++) {
        if (!is_space(*at)) *to++ = *at;
        else if (to > r->start && to[-1] != ' ') *to++ = ' ';
    }
    r->end = to - (to > r->start && to[-1] == ' ');
}

/* In "55 (AKs)" the number could be a hand or the group's weight. */
static bool check_numbers_before_groups(reader *r) {
    for (const char *at = r->start; at + 1 < r->end; at++) {
        if (at[0] != ' ' || at[1] != '(') continue;
        pe_word digits = {at, at};
        while (digits.start > r->start && pe_is_digit(digits.start[-1])) digits.start--;
        bool stands_alone = digits.start == r->start || is_among(digits.start[-1], " ,;[]({");
        if (stands_alone && is_hand(r, digits)) return fail(r, PE_HAND_OR_GROUP_WEIGHT, digits);
    }
    return true;
}

static void drop_spaces_beside_marks(reader *r) {
    char *to = r->start;
    for (const char *at = r->start; at < r->end; at++)
        if (*at != ' ' || !(is_among(to[-1], "-:(@") || is_among(at[1], "-:(@"))) *to++ = *at;
    r->end = to;
}

/* Makes ":0,5" into ":0.5". In ":0,75" the digits could also be a hand. */
static bool replace_decimal_commas(reader *r) {
    for (char *at = r->start; r->end - at > 3; at++) {
        if (at[0] != ':' || at[1] != '0' || at[2] != ',') continue;
        pe_word digits = {at + 3, pe_after_digits((pe_word){at + 3, r->end})};
        if (digits.start == digits.end || (digits.end < r->end && !is_among(*digits.end, " ,;)[]}'\""))) continue;
        if (is_hand(r, digits)) return fail(r, PE_HAND_OR_DECIMALS, digits);
        at[2] = '.';
    }
    return true;
}

/* Where the first square bracket after `at` is, or the end of the text. */
static const char *next_square_bracket(const reader *r, const char *at) {
    for (at++; at < r->end && *at != '[' && *at != ']';) at++;
    return at;
}

/* A list in square brackets loses its quotes too. */
static void drop_outer_brackets(reader *r) {
    char first = *r->start, last = r->end[-1], *to = r->start;
    if ((first == '{' && last == '}') || (first == '(' && last == ')')) {
        r->start++, r->end--;
    } else if (first == '[' && last == ']' && next_square_bracket(r, r->start) == r->end - 1) {
        for (const char *at = r->start + 1; at < r->end - 1; at++)
            if (*at != '\'' && *at != '"') *to++ = *at;
        r->end = to;
    }
}

static bool tidy(reader *r) {
    bool was_blank = is_blank(r);
    collapse_spaces(r);
    if (was_blank || r->start == r->end) return fail(r, PE_EMPTY_RANGE, (pe_word){r->start, r->end});
    if (!check_numbers_before_groups(r)) return false;
    drop_spaces_beside_marks(r);
    if (!replace_decimal_commas(r)) return false;
    drop_outer_brackets(r);
    *r->end = '\0'; /* Otherwise read_double could run on into what tidying has left behind. */
    return true;
}

/* Reading the tidied text. */

/* Reads the `number` in a `token`. If it is in per cent anyway, any per cent signs may follow it. */
static bool read_weight(reader *r, pe_word number, bool is_percent, pe_word token, double *weight) {
    double divisor = is_percent || pe_ends_with(number, '%') ? 100 : 1;
    number = pe_without_percent(number);
    while (is_percent && pe_ends_with(number, '%')) number.end--;
    if (number.start < number.end && *number.start == ' ') number.start++;
    if (pe_is_number(number) && (*weight = r->read_double(number.start) / divisor) <= PE_MAX_WEIGHT) return true;
    return fail(r, PE_NOT_A_WEIGHT, token);
}

PE_INLINE double capped(double weight) { return weight < PE_MAX_WEIGHT ? weight : PE_MAX_WEIGHT; }

/* A weight such as 50 is seldom meant beside a part that weighs 1. */
static void note_whole_weight(reader *r, pe_word token, pe_word number, double weight) {
    if (weight > 1 && !r->whole_weight.word.start && number.start && pe_after_digits(number) == number.end)
        r->whole_weight = (pe_note){PE_WHOLE_WEIGHT, token, number};
}

/* Reads hands, which ":" and a weight may follow, or "@" and a weight in per cent. */
static bool read_part(reader *r, pe_word token) {
    pe_combo_name name;
    pe_word hands = {token.start, pe_find(token, '@')};
    double weight = 1;
    if (hands.end == token.end) hands.end = pe_find(token, ':');
    if (hands.end < token.end) {
        pe_word number = {hands.end + 1, token.end};
        if (!read_weight(r, number, *hands.end == '@', token, &weight)) return false;
        if (*hands.end == ':') note_whole_weight(r, token, number, weight);
    } else if (!r->opener.start) {
        r->has_unweighted_part = true;
    }
    note_whole_weight(r, token, r->group_text, r->group_weight);
    if (!pe_read_combo_name(hands, r->read_double, &name)) return fail(r, PE_NOT_A_RANGE, hands);
    if (name.is_lone_connector) r->notes[r->note_count++] = (pe_note){PE_LONE_CONNECTOR, hands, hands};
    pe_weigh_combo_name(&name, capped(capped(weight * r->group_weight) * r->factor), r->weights);
    return true;
}

/* Groups do not nest. */
static bool open_group(reader *r, pe_word token, pe_word number) {
    bool is_square = *token.start == '[';
    if (r->opener.start) return fail(r, PE_OUT_OF_PLACE, token);
    r->opener = token;
    if (!is_square) r->group_text = number;
    return read_weight(r, number, is_square, token, &r->group_weight);
}

/* ")" closes "0.5(", and "[/50]" closes "[50]". */
static bool close_group(reader *r, pe_word token) {
    bool is_square = *token.start == '[';
    double weight = r->group_weight;
    if (!r->opener.start || is_square != (*r->opener.start == '[')) return fail(r, PE_OUT_OF_PLACE, token);
    if (is_square && !read_weight(r, (pe_word){token.start + 2, token.end - 1}, true, token, &weight)) return false;
    if (weight != r->group_weight) return fail(r, PE_OUT_OF_PLACE, token);
    r->opener = r->group_text = (pe_word){NULL, NULL}, r->group_weight = 1;
    return true;
}

/* The token that starts `at` something other than a separator: a part, what opens or closes a group, or a stray
   square bracket. */
static pe_word token_at(const reader *r, const char *at) {
    const char *end = at;
    if (*at == '[') {
        end = next_square_bracket(r, at);
        return (pe_word){at, *end == ']' ? end + 1 : at + 1};
    }
    while (end < r->end && !is_among(*end, " ,;()[]")) end++;
    return (pe_word){at, end + (end == at || *end == '(')};
}

static bool read_token(reader *r, pe_word token) {
    char first = *token.start, last = token.end[-1];
    if (first == ']' || last == '[') return fail(r, PE_OUT_OF_PLACE, token);
    if (first == ')' || (first == '[' && token.start[1] == '/')) return close_group(r, token);
    if (first == '[' || last == '(')
        return open_group(r, token, (pe_word){token.start + (first == '['), token.end - 1});
    return read_part(r, token);
}

static bool read_tokens(reader *r) {
    for (const char *at = r->start; at < r->end;) {
        if (is_among(*at, " ,;")) {
            at++;
            continue;
        }
        pe_word token = token_at(r, at);
        if (!read_token(r, token)) return false;
        at = token.end;
    }
    return !r->opener.start || fail(r, PE_NEVER_CLOSED, r->opener);
}

int pe_read_combo_text(char *text, size_t length, double factor, pe_read_double read_double, double *weights,
                       pe_note *notes) {
    reader r = {.start = text, .end = text + length, .read_double = read_double, .factor = factor, .group_weight = 1};
    r.weights = weights, r.notes = notes;
    if (tidy(&r) && read_tokens(&r) && r.whole_weight.word.start && r.has_unweighted_part)
        notes[r.note_count++] = r.whole_weight;
    return r.note_count;
}
