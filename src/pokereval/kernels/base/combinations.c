#include "base/combinations.h"

/* The last index is found first, and each is as large as the position allows. This function is not inline, because GCC
   for Arm would vectorise it in callers with short arrays, and then warn of stores that never run. */
void pe_combination_at(uint64_t position, int k, uint8_t *indexes) {
    for (; k; k--) {
        int top = k - 1;
        while (position && pe_choose(top + 1, k) <= position) top++;
        position -= pe_choose(top, k);
        indexes[k - 1] = (uint8_t)top;
    }
}
