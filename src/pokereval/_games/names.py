"""Lists short names and PHH codes for games of the catalogue. Each game's own aliases are in its file."""

import re

from pokereval._support.checks import normalized

# The variant codes of PHH, the open format for hand histories, with each one's game and limit.
PHH_VARIANTS = {
    "FT": ("holdem", "fixed-limit"),
    "NT": ("holdem", "no-limit"),
    "NS": ("short-deck", "no-limit"),
    "PO": ("omaha", "pot-limit"),
    "FO/8": ("omaha-hi-lo", "fixed-limit"),
    "F7S": ("stud", "fixed-limit"),
    "F7S/8": ("stud-hi-lo", "fixed-limit"),
    "FR": ("razz", "fixed-limit"),
    "N2L1D": ("deuce-to-seven", "no-limit"),
    "F2L3D": ("deuce-to-seven-triple-draw", "fixed-limit"),
    "FB": ("badugi", "fixed-limit"),
}
_SHORT_NAMES = {
    "holdem": "NLH, NLHE, LHE, FLHE, PLH, PLHE",
    "short-deck": "Short Deck Hold'em, 6+ Holdem",
    "omaha": "4-card PLO, Omaha Hold'em",
    "omaha-5": "5-card PLO, Five-Card PLO",
    "omaha-6": "6-card PLO, Six-Card PLO",
    "omaha-hi-lo": "FLO8, NLO8, LO8, Omaha Hold'em High/Low Split Eight or Better",
    "stud-hi-lo": "Seven Card Stud High/Low Split Eight or Better",
    "deuce-to-seven": "27SD, Single Draw 2-7 Lowball, Deuce-to-Seven Lowball Single Draw",
    "deuce-to-seven-triple-draw": "27TD, Triple Draw 2-7 Lowball, Deuce-to-Seven Lowball Triple Draw",
    "chicago-mambo": "High-Low Chicago with Mambo",
    "five-card-stud-hi-lo": "Five Card Stud High-Low Split",
}
_LIMIT_WORDS = {
    "no-limit": "^(nolimit|nl)",
    "pot-limit": r"^(potlimit|pl)|plo\d?$",
    "fixed-limit": "^(fixedlimit|limit|fl|lhe$|lo8$)",
}
OTHER_NAMES = {normalized(code): slug for code, (slug, _) in PHH_VARIANTS.items()} | {
    normalized(name): slug for slug, names in _SHORT_NAMES.items() for name in names.split(", ")
}


def without_limit(name: str) -> str:
    """Removes any betting limit from the front of a normalized name, so that "nlholdem" becomes "holdem"."""
    return re.sub(r"^((no|pot|fixed)?limit|nl|pl|fl)", "", name)


def limit_in(name: str) -> str | None:
    """Returns the betting limit that a name implies, as "PLO", "Limit Hold'em" and PHH's "FR" do, or None."""
    wanted = normalized(name)
    by_code = (limit for code, (_, limit) in PHH_VARIANTS.items() if normalized(code) == wanted)
    by_words = (limit for limit, pattern in _LIMIT_WORDS.items() if re.search(pattern, wanted))
    return next(by_code, None) or next(by_words, None)
