# Binds kernels/training/indexer.h, which gives one index to all the deals that differ only by a renaming of suits.

MAX_INDEXED = PE_MAX_INDEXED


@cython.final
cdef class SuitIndexer:
    """The compiled part of Indexer. `rounds` has the number of cards that each round deals."""

    cdef pe_indexer c

    def __cinit__(self, tuple rounds not None, int lowest_rank):
        cdef int[PE_MAX_INDEXED] sizes
        if not rounds or min(rounds) < 1 or sum(rounds) > PE_MAX_INDEXED or not 0 <= lowest_rank <= 8:
            raise ValueError(f"rounds must deal 1 to {PE_MAX_INDEXED} cards in all, from a deck of five ranks or more")
        for i, size in enumerate(rounds):
            sizes[i] = size
        check_memory(pe_start_indexer(&self.c, sizes, <int>len(rounds), lowest_rank))

    def __dealloc__(self):
        pe_free_indexer(&self.c)

    @property
    def size(self):
        return self.c.size

    def index(self, bytes cards not None):
        """Returns the index of a deal, or None if it has the wrong number of cards or the deck cannot supply them."""
        cdef int64_t index
        return index if len(cards) == self.c.width and pe_index_rows(&self.c, cards, 1, &index) else None

    def cards(self, int64_t index):
        """Returns the cards of one deal that has this index."""
        cdef uint8_t[PE_MAX_INDEXED] cards
        if not 0 <= index < self.c.size:
            raise ValueError(f"no such index: {index} is not from 0 to {self.c.size - 1}")
        pe_cards_of_index(&self.c, index, cards)
        return as_bytes(cards, self.c.width)

    def index_rows(self, RowsBase rows not None, CardArray deals not None, indices, slice run):
        """Writes the indices of a run of deals. Returns the offset in the run of the first bad row, or None."""
        cdef int64_t done, count = rows.span(run).count
        if deals.width != self.c.width:
            raise ValueError(f"each row must have {self.c.width} cards, not {deals.width}")
        cdef bytes packed = rows.cards(deals, run)
        cdef const uint8_t *cards = packed
        cdef Buffers buffers = Buffers()
        cdef int64_t *found = <int64_t *>buffers.hold_results(rows, run, indices, 1, sizeof(int64_t))
        with nogil:
            done = pe_index_rows(&self.c, cards, count, found)
        return done if done < count else None

    def unindex_rows(self, RowsBase rows not None, NumberArray indices not None, bint wants_cards, found, slice run):
        """Writes a deal for each index if `wants_cards`, and otherwise how many deals have that index.

        Returns the offset in the run of the first bad row, or None.
        """
        cdef uint8_t[PE_MAX_INDEXED] cards
        cdef int64_t done = 0, count = rows.span(run).count
        cdef int width = self.c.width if wants_cards else 1, item_size = 1 if wants_cards else sizeof(int64_t)
        cdef bytes packed = rows.numbers(indices, run)
        cdef const int64_t *given = as_int64s(packed)
        cdef Buffers buffers = Buffers()
        cdef void *results = buffers.hold_results(rows, run, found, width, item_size)
        with nogil:
            while done < count and 0 <= given[done] < self.c.size:
                if wants_cards:
                    pe_cards_of_index(&self.c, given[done], <uint8_t *>results + done * width)
                else:
                    (<int64_t *>results)[done] = pe_cards_of_index(&self.c, given[done], cards)
                done += 1
        return done if done < count else None
