# Numbers deals up to a renaming of suits.

MAX_INDEXED = PE_MAX_INDEXED


@cython.final
cdef class SuitIndexer:
    cdef pe_indexer c

    def __cinit__(self, tuple rounds not None, int lowest_rank):
        cdef int[PE_MAX_INDEXED] sizes
        if not rounds or min(rounds) < 1 or sum(rounds) > PE_MAX_INDEXED or not 0 <= lowest_rank <= 8:
            raise ValueError("unusable rounds")
        for i, size in enumerate(rounds):
            sizes[i] = size
        require(pe_start_indexer(&self.c, sizes, <int>len(rounds), lowest_rank))

    def __dealloc__(self):
        pe_free_indexer(&self.c)

    @property
    def size(self):
        return self.c.size

    def index(self, bytes cards not None):
        """None unless these are the right number of cards, and the deck can supply them."""
        cdef int64_t index
        return index if len(cards) == self.c.width and pe_index_rows(&self.c, cards, 1, &index) else None

    def cards(self, int64_t index):
        cdef uint8_t[PE_MAX_INDEXED] cards
        if not 0 <= index < self.c.size:
            raise ValueError("no such index")
        pe_cards_of_index(&self.c, index, cards)
        return as_bytes(cards, self.c.width)

    def index_rows(self, RowsBase rows not None, CardArray deals not None, indices, slice run):
        """Returns the place in the run of the first bad row, or None."""
        cdef int64_t done, count = rows.span(run).count
        if deals.width != self.c.width:
            raise ValueError("unusable rows")
        cdef bytes packed = rows.cards(deals, run)
        cdef const uint8_t *cards = packed
        cdef Buffers buffers = Buffers()
        cdef int64_t *found = <int64_t *>buffers.hold_results(rows, run, indices, 1, sizeof(int64_t))
        with nogil:
            done = pe_index_rows(&self.c, cards, count, found)
        return done if done < count else None

    def unindex_rows(self, RowsBase rows not None, NumberArray indices not None, bint wants_cards, found, slice run):
        """Writes the cards of each class, or else how many deals it has. Returns as `index_rows` does."""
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
