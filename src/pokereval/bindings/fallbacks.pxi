# What the core leaves to Python. The package hands these over on import, so the core names nothing above it.

cdef object notation = None, reject_standard = None


def set_fallbacks(load_notation, reject):
    """`load_notation()` gives the module that reads rare forms of cards. `reject(hand)` raises for a bad hand."""
    global notation, reject_standard
    notation, reject_standard = load_notation, reject
