/* Helpers for scanning a piece of a range's text, and for recognising the numbers in it. */
#pragma once
#include "base/portable.h"

/* The characters from `start` up to `end`. */
typedef struct {
    const char *start, *end;
} pe_word;

/* Returns the nearest double to the decimal number that starts some text. The caller supplies this function, since the
   C library's strtod follows the locale, and so may expect a decimal comma. */
typedef double (*pe_read_double)(const char *text);

PE_INLINE bool pe_is_digit(char letter) { return letter >= '0' && letter <= '9'; }

PE_INLINE bool pe_ends_with(pe_word word, char letter) { return word.start < word.end && word.end[-1] == letter; }

/* Returns the first `letter` in the word, or the word's end if it has none. */
PE_INLINE const char *pe_find(pe_word word, char letter) {
    while (word.start < word.end && *word.start != letter) word.start++;
    return word.start;
}

/* Returns the end of the digits that start the word. */
PE_INLINE const char *pe_after_digits(pe_word word) {
    while (word.start < word.end && pe_is_digit(*word.start)) word.start++;
    return word.start;
}

/* Returns the word without one % at its end. */
PE_INLINE pe_word pe_without_percent(pe_word word) { return (pe_word){word.start, word.end - pe_ends_with(word, '%')}; }

/* Returns whether the whole word is a number such as 5, 0.5, .5 or 5e-1, with no sign and at most three digits of
   exponent. */
static inline bool pe_is_number(pe_word word) {
    const char *at = pe_after_digits(word);
    bool has_point = at < word.end && *at == '.';
    if (has_point) at = pe_after_digits((pe_word){at + 1, word.end});
    if (at == word.start + has_point) return false;
    if (at == word.end) return true;
    if (*at != 'e' && *at != 'E') return false;
    at++;
    if (at < word.end && (*at == '+' || *at == '-')) at++;
    return at < word.end && word.end - at <= 3 && pe_after_digits((pe_word){at, word.end}) == word.end;
}
