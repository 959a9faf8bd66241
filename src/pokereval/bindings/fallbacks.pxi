# What the core leaves to Python. The package hands these over on import, so the core names nothing above it.

cdef object parse_in_full = None, reject_standard = None


def set_fallbacks(parse, reject):
    """`parse(source, blanks, limit, held)` reads rarer forms of cards. `reject(hand)` raises for a bad hand."""
    global parse_in_full, reject_standard
    parse_in_full, reject_standard = parse, reject
