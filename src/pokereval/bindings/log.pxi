# Binds kernels/chips/log.h. It turns the bytes of a hand's log into events and answers, and events back into a log.

cdef enum:
    LOG_BUFFER_SIZE = 512  # bytes on the stack, enough for nearly every answer and all that follows from it
    EVERYONE = -2  # in place of a seat: a viewer who sees every card

# The kind of event for each pe_entry_kind, in the enum's order. The first shuffle makes no event.
cdef tuple EVENT_KINDS = (
    "fold", "check", "call", "bring-in", "raise", "raise", "blind", "ante", "refund", "side-pot", "discard", "stand",
    "deal", "deal", "draw", "board", "board", "flip", "board", None, "reshuffle", "bet", "wild", "showdown",
)
cdef tuple ACTIONS = ("fold", "check", "call", "bring-in", "bet", "raise")
COMMON_CARD = "for all, as the deck is short"  # the detail of the event that turns stud's common card

cdef object event_type = None, name_cards = None


def set_event_type(event, card_set_text):
    """Stores the class Event, and the function that names a set of cards, so that the core need not import them."""
    global event_type, name_cards
    event_type, name_cards = event, card_set_text


cdef bytes finish_log(pe_log *log):
    """Frees a log, and returns its bytes."""
    try:
        if log.is_incomplete:
            raise MemoryError()
        return (<const char *>log.bytes)[:log.size]
    finally:
        pe_free_log(log)


cdef tuple card_tuple(const uint8_t *cards, int count, uint64_t visible):
    """Returns Cards for these numbers, with None at each position whose bit is not set in `visible`."""
    cdef int place
    return tuple([CARDS[cards[place]] if visible >> place & 1 else None for place in range(count)])


cdef object entry_amount(const pe_entry *entry):
    cdef pe_chips amount = pe_chips_of(0)
    pe_entry_chips(entry, &amount)
    return as_int(amount)


cdef object as_event(const pe_entry *entry, int viewer):
    """Returns the Event for an entry of the log, as the viewer sees it."""
    cdef pe_entry_kind kind = entry.kind
    cdef uint64_t wild = 0
    cdef bint is_seen = True
    seat, cards, seen_by, detail = entry.seat if kind <= PE_DRAW or kind == PE_ROUND else None, (), None, None
    if PE_CALL <= kind <= PE_SIDE_POT:
        detail = entry_amount(entry)
    elif PE_DISCARD <= kind <= PE_COMMON_CARD:
        if kind <= PE_DRAW and kind != PE_DEAL_UP:
            seen_by, is_seen = (seat,), viewer == EVERYONE or viewer == entry.seat
        elif kind == PE_BOARD_DOWN:
            seen_by, is_seen = (), viewer == EVERYONE
        if kind > PE_DRAW:
            detail = COMMON_CARD if kind == PE_COMMON_CARD else entry.seat
        cards = card_tuple(entry.bytes, entry.length, UINT32_MAX if is_seen else 0)
    elif kind == PE_WILD_CARDS:
        memcpy(&wild, entry.bytes, sizeof(wild))
        detail = name_cards(wild) or "none"
    return tuple.__new__(event_type, (EVENT_KINDS[<int>kind], seat, cards, seen_by, detail))


cdef list list_events(bytes log, int viewer):
    """Returns the events of a log that the kernels wrote, with None for each card that the viewer has not seen."""
    cdef list events = []
    cdef pe_entry entry
    cdef size_t offset = 0
    while pe_next_entry(log, len(log), &offset, &entry):
        if entry.kind != PE_SHUFFLE:
            events.append(as_event(&entry, viewer))
    return events


cdef tuple list_decisions(bytes log):
    """Returns the shuffles and the answers in a log. An answer is `(action, total)` in betting, and otherwise cards."""
    cdef list shuffles = [], answers = []
    cdef pe_entry entry
    cdef size_t offset = 0
    while pe_next_entry(log, len(log), &offset, &entry):
        if entry.kind <= PE_RAISE:
            answers.append((ACTIONS[<int>entry.kind], entry_amount(&entry) if entry.kind >= PE_BET else 0))
        elif entry.kind == PE_DISCARD or entry.kind == PE_STAND:
            answers.append(list(card_tuple(entry.bytes, entry.length, UINT32_MAX)))
        elif entry.kind == PE_SHUFFLE or entry.kind == PE_RESHUFFLE:
            shuffles.append(as_bytes(entry.bytes, entry.length))
    return shuffles, answers


cdef int entry_kind_of(kind, seen_by, detail) except -2:
    """Returns the pe_entry_kind of an event, or PE_NONE if the event follows from others, so that a replay omits it."""
    if kind == "deal":
        return PE_DEAL_UP if seen_by is None else PE_DEAL_DOWN
    if kind == "board":
        return PE_COMMON_CARD if detail == COMMON_CARD else PE_BOARD_UP if seen_by is None else PE_BOARD_DOWN
    if kind in ("fold", "check", "call", "bring-in", "raise", "discard", "stand", "draw", "flip", "reshuffle"):
        return EVENT_KINDS.index(kind)
    return PE_NONE


cdef bytes as_log(events):
    """Returns the log of some events.

    Each event is `(kind, seat, cards, seen_by, detail)`, where the cards are bytes with PE_MISSING for a hidden one.
    """
    cdef uint8_t[LOG_BUFFER_SIZE] buffer
    cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
    cdef bytes cards
    cdef int kind
    try:
        for name, seat, cards, seen_by, detail in events:
            kind = entry_kind_of(name, seen_by, detail)
            if kind == PE_BET:
                pe_log_chips(&log, PE_BET, <uint8_t>seat, as_chips(detail))
            elif kind != PE_NONE:
                place = detail if kind == PE_FLIP else seat or 0
                pe_log_entry(&log, <pe_entry_kind>kind, <uint8_t>place, cards, min(<int>len(cards), PE_MAX_CARDS))
    finally:
        written = finish_log(&log)
    return written
