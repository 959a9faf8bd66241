#include "equity/ranks_and_flushes.h"

bool pe_ranks_decide(const pe_spot *spot, const pe_side *side, int holes) {
    const pe_game *game = spot->game;
    if (!game->plain || spot->boards != PE_HAND_SIZE || spot->markers || !pe_pairs_apply(side->ranking)) return false;
    if (side->group_count != 1 || side->groups[0] != (1u << PE_HAND_SIZE) - 1) return false;
    return side->pairs ? holes >= 2 : holes == 2 && side->use.min_hole == 0 && side->use.max_hole >= 2;
}
