# Numbers deals up to a renaming of suits.

MOST_INDEXED = PE_MOST_INDEXED


@cython.final
cdef class SuitIndexer:
    cdef pe_indexer c

    def __cinit__(self, tuple rounds not None, int lowest_rank):
        cdef int[PE_MOST_INDEXED] sizes
        if not rounds or min(rounds) < 1 or sum(rounds) > PE_MOST_INDEXED or not 0 <= lowest_rank <= 8:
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
        cdef uint8_t[PE_MOST_INDEXED] cards
        if not 0 <= index < self.c.size:
            raise ValueError("no such index")
        pe_cards_of_index(&self.c, index, cards)
        return as_bytes(cards, self.c.width)

    def index_rows(self, rows, indices):
        """`rows` is a packed copy. Returns the first bad one, or None."""
        cdef int64_t done, count = len(indices)
        cdef Buffers buffers = Buffers()
        cdef const uint8_t *cards = <uint8_t *>buffers.hold(rows, count * self.c.width, 1)
        cdef int64_t *found = <int64_t *>buffers.hold(indices, count, sizeof(int64_t), PyBUF_WRITABLE)
        with nogil:
            done = pe_index_rows(&self.c, cards, count, found)
        return done if done < count else None

    def unindex_rows(self, indices, rows, counts):
        """Writes the cards of each class, and how many deals it has. Returns the first bad index's place, or None."""
        cdef int64_t done = 0, count = len(indices)
        cdef Buffers buffers = Buffers()
        cdef const int64_t *given = <int64_t *>buffers.hold(indices, count, sizeof(int64_t))
        cdef uint8_t *cards = <uint8_t *>buffers.hold(rows, count * self.c.width, 1, PyBUF_WRITABLE)
        cdef int64_t *deals = <int64_t *>buffers.hold(counts, count, sizeof(int64_t), PyBUF_WRITABLE)
        with nogil:
            while done < count and 0 <= given[done] < self.c.size:
                deals[done] = pe_cards_of_index(&self.c, given[done], cards + done * self.c.width)
                done += 1
        return done if done < count else None
