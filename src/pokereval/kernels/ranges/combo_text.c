#include "ranges/combo_text.h"

#include "ranges/combo_names.h"

typedef struct {
    char *start, *end; /* of the text */
    pe_read_double read_double;
    double factor, *weights;
    pe_note *notes;
    int note_count;

    /* what opened the current group, such as "0.5(" or "[50]"; its start is NULL outside a group */
    pe_word opener;
    pe_word group_text;  /* that group's weight as it is written, unless it is in square brackets */
    double group_weight; /* 1 outside a group */

    pe_note whole_weight; /* the first PE_WHOLE_WEIGHT warning, which is reported only if some part has no weight */
    bool has_unweighted_part;
} parser;

/* Makes this error the only note, and returns false. */
static bool fail(parser *p, pe_note_code code, pe_word word) {
    p->notes[0] = (pe_note){code, word, word}, p->note_count = 1;
    return false;
}

PE_INLINE bool is_one_of(char letter, const char *letters) {
    for (; *letters; letters++)
        if (letter == *letters) return true;
    return false;
}

PE_INLINE bool is_space(char letter) { return (letter >= '\t' && letter <= '\r') || (letter >= 0x1C && letter <= ' '); }

/* The first pass tidies the text, since pasted text has spaces beside its punctuation, decimal commas, and brackets
   around the whole. */

static bool is_blank(const parser *p) {
    const char *at = p->start;
    while (at < p->end && is_one_of(*at, " \t\r\n,;")) at++;
    return at == p->end;
}

static bool is_hand(const parser *p, pe_word digits) {
    pe_combo_name name;
    return pe_read_combo_name(digits, p->read_double, &name);
}

/* Leaves one space for each run of white space, and none at either end. */
static void collapse_spaces(parser *p) {
    char *to = p->start;
    for (const char *at = p->start; at < p->end; at++) {
        if (!is_space(*at)) *to++ = *at;
        else if (to > p->start && to[-1] != ' ') *to++ = ' ';
    }
    p->end = to - (to > p->start && to[-1] == ' ');
}

/* Refuses text such as "55 (AKs)", in which the number could be a hand or the group's weight. */
static bool check_numbers_before_groups(parser *p) {
    for (const char *at = p->start; at + 1 < p->end; at++) {
        if (at[0] != ' ' || at[1] != '(') continue;
        pe_word digits = {at, at};
        while (digits.start > p->start && pe_is_digit(digits.start[-1])) digits.start--;
        bool stands_alone = digits.start == p->start || is_one_of(digits.start[-1], " ,;[]({");
        if (stands_alone && is_hand(p, digits)) return fail(p, PE_HAND_OR_GROUP_WEIGHT, digits);
    }
    return true;
}

static void drop_spaces_beside_punctuation(parser *p) {
    char *to = p->start;
    for (const char *at = p->start; at < p->end; at++)
        if (*at != ' ' || !(is_one_of(to[-1], "-:(@") || is_one_of(at[1], "-:(@"))) *to++ = *at;
    p->end = to;
}

/* Turns ":0,5" into ":0.5". It refuses ":0,75", in which the digits could also be a hand. */
static bool replace_decimal_commas(parser *p) {
    for (char *at = p->start; p->end - at > 3; at++) {
        if (at[0] != ':' || at[1] != '0' || at[2] != ',') continue;
        pe_word digits = {at + 3, pe_after_digits((pe_word){at + 3, p->end})};
        if (digits.start == digits.end || (digits.end < p->end && !is_one_of(*digits.end, " ,;)[]}'\""))) continue;
        if (is_hand(p, digits)) return fail(p, PE_HAND_OR_DECIMALS, digits);
        at[2] = '.';
    }
    return true;
}

/* Returns the first square bracket after `at`, or the end of the text. */
static const char *next_square_bracket(const parser *p, const char *at) {
    for (at++; at < p->end && *at != '[' && *at != ']';) at++;
    return at;
}

/* Removes brackets around the whole text. A list in square brackets loses its quotes too. */
static void drop_outer_brackets(parser *p) {
    char first = *p->start, last = p->end[-1], *to = p->start;
    if ((first == '{' && last == '}') || (first == '(' && last == ')')) {
        p->start++, p->end--;
    } else if (first == '[' && last == ']' && next_square_bracket(p, p->start) == p->end - 1) {
        for (const char *at = p->start + 1; at < p->end - 1; at++)
            if (*at != '\'' && *at != '"') *to++ = *at;
        p->end = to;
    }
}

static bool tidy(parser *p) {
    bool was_blank = is_blank(p);
    collapse_spaces(p);
    if (was_blank || p->start == p->end) return fail(p, PE_EMPTY_RANGE, (pe_word){p->start, p->end});
    if (!check_numbers_before_groups(p)) return false;
    drop_spaces_beside_punctuation(p);
    if (!replace_decimal_commas(p)) return false;
    drop_outer_brackets(p);
    *p->end = '\0'; /* Otherwise read_double could run on into what tidying has left behind. */
    return true;
}

/* The second pass reads the tidied text. */

/* Reads the `number` in a `token` as a weight. With `is_percent`, it is a percentage whether or not % signs follow. */
static bool read_weight(parser *p, pe_word number, bool is_percent, pe_word token, double *weight) {
    double divisor = is_percent || pe_ends_with(number, '%') ? 100 : 1;
    number = pe_without_percent(number);
    while (is_percent && pe_ends_with(number, '%')) number.end--;
    if (number.start < number.end && *number.start == ' ') number.start++;
    if (pe_is_number(number) && (*weight = p->read_double(number.start) / divisor) <= PE_MAX_WEIGHT) return true;
    return fail(p, PE_NOT_A_WEIGHT, token);
}

PE_INLINE double capped(double weight) { return weight < PE_MAX_WEIGHT ? weight : PE_MAX_WEIGHT; }

/* Records a warning for a weight such as 50, which beside a part that weighs 1 was probably meant as 50%. */
static void note_whole_weight(parser *p, pe_word token, pe_word number, double weight) {
    if (weight > 1 && !p->whole_weight.word.start && number.start && pe_after_digits(number) == number.end)
        p->whole_weight = (pe_note){PE_WHOLE_WEIGHT, token, number};
}

/* Reads hands, which ":" and a weight may follow, or "@" and a weight in per cent. */
static bool read_part(parser *p, pe_word token) {
    pe_combo_name name;
    pe_word hands = {token.start, pe_find(token, '@')};
    double weight = 1;
    if (hands.end == token.end) hands.end = pe_find(token, ':');
    if (hands.end < token.end) {
        pe_word number = {hands.end + 1, token.end};
        if (!read_weight(p, number, *hands.end == '@', token, &weight)) return false;
        if (*hands.end == ':') note_whole_weight(p, token, number, weight);
    } else if (!p->opener.start) {
        p->has_unweighted_part = true;
    }
    note_whole_weight(p, token, p->group_text, p->group_weight);
    if (!pe_read_combo_name(hands, p->read_double, &name)) return fail(p, PE_NOT_A_RANGE, hands);
    if (name.is_lone_connector) p->notes[p->note_count++] = (pe_note){PE_LONE_CONNECTOR, hands, hands};
    pe_weigh_combo_name(&name, capped(capped(weight * p->group_weight) * p->factor), p->weights);
    return true;
}

/* Starts a group of parts that share a weight. Groups do not nest. */
static bool open_group(parser *p, pe_word token, pe_word number) {
    bool is_square = *token.start == '[';
    if (p->opener.start) return fail(p, PE_OUT_OF_PLACE, token);
    p->opener = token;
    if (!is_square) p->group_text = number;
    return read_weight(p, number, is_square, token, &p->group_weight);
}

/* Ends the current group. ")" closes "0.5(", and "[/50]" closes "[50]". */
static bool close_group(parser *p, pe_word token) {
    bool is_square = *token.start == '[';
    double weight = p->group_weight;
    if (!p->opener.start || is_square != (*p->opener.start == '[')) return fail(p, PE_OUT_OF_PLACE, token);
    if (is_square && !read_weight(p, (pe_word){token.start + 2, token.end - 1}, true, token, &weight)) return false;
    if (weight != p->group_weight) return fail(p, PE_OUT_OF_PLACE, token);
    p->opener = p->group_text = (pe_word){NULL, NULL}, p->group_weight = 1;
    return true;
}

/* Returns the token that starts at `at`, which is not a separator. It is a part, what opens or closes a group, or a
   stray square bracket. */
static pe_word token_at(const parser *p, const char *at) {
    const char *end = at;
    if (*at == '[') {
        end = next_square_bracket(p, at);
        return (pe_word){at, *end == ']' ? end + 1 : at + 1};
    }
    while (end < p->end && !is_one_of(*end, " ,;()[]")) end++;
    return (pe_word){at, end + (end == at || *end == '(')};
}

static bool read_token(parser *p, pe_word token) {
    char first = *token.start, last = token.end[-1];
    if (first == ']' || last == '[') return fail(p, PE_OUT_OF_PLACE, token);
    if (first == ')' || (first == '[' && token.start[1] == '/')) return close_group(p, token);
    if (first == '[' || last == '(')
        return open_group(p, token, (pe_word){token.start + (first == '['), token.end - 1});
    return read_part(p, token);
}

static bool read_tokens(parser *p) {
    for (const char *at = p->start; at < p->end;) {
        if (is_one_of(*at, " ,;")) {
            at++;
            continue;
        }
        pe_word token = token_at(p, at);
        if (!read_token(p, token)) return false;
        at = token.end;
    }
    return !p->opener.start || fail(p, PE_NEVER_CLOSED, p->opener);
}

int pe_read_combo_text(char *text, size_t length, double factor, pe_read_double read_double, double *weights,
                       pe_note *notes) {
    parser p = {.start = text, .end = text + length, .read_double = read_double, .factor = factor, .group_weight = 1};
    p.weights = weights, p.notes = notes;
    if (tidy(&p) && read_tokens(&p) && p.whole_weight.word.start && p.has_unweighted_part)
        notes[p.note_count++] = p.whole_weight;
    return p.note_count;
}
