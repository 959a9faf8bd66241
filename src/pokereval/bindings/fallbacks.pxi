# Holds the Python functions that handle what the core does not: rare card notation, and errors in a standard hand. The
# package passes them in on import, so that the core need not import the package.

cdef object load_notation = None, reject_standard = None


def set_fallbacks(notation_loader, reject):
    """Stores the fallbacks.

    `notation_loader()` returns the module that reads rare card notation. `reject(hand)` raises the error for a hand
    that the standard deck cannot supply.
    """
    global load_notation, reject_standard
    load_notation, reject_standard = notation_loader, reject
