# Binds kernels/training/tables.h, which plays many hands at once for Tables. Each hand is one row.
#
# Nothing here is locked or copied. Tables has a lock that keeps two calls from working on the rows at once, and it
# passes private copies of the user's arrays.

cdef extern from "training/tables.h" nogil:
    enum:
        PE_MAX_RAISE_SIZES, PE_SEEN_PARTS
    const int64_t PE_MAX_TABLE_CHIPS
    ctypedef struct pe_tables_plan:
        const pe_program *program
        int size_count, seats, hand_width, board_width, max_dealt, chosen_width, wager_actions, actions
        int64_t numerators[PE_MAX_RAISE_SIZES]
        int64_t denominators[PE_MAX_RAISE_SIZES]
        uint8_t board_kinds[PE_MAX_BOARD]
        void *stakes
        int parts[PE_SEEN_PARTS + 1]
        size_t row_size
    ctypedef struct pe_table_rows:
        const pe_tables_plan *plan
        uint8_t *first
        int64_t count
    ctypedef struct pe_new_hands:
        const uint8_t *where
        const int64_t *stacks
        const uint8_t *chosen
        size_t stacks_step, chosen_step
    ctypedef struct pe_row_state:
        int64_t stacks[PE_MAX_TABLE_SEATS]
        const uint8_t *chosen
        pe_random shuffles, stream
    ctypedef enum pe_tables_array:
        PE_CURRENT_PLAYER, PE_TERMINATED, PE_LEGAL_ACTION_MASK, PE_REWARDS, PE_STACKS, PE_WAGERS, PE_POT, PE_TO_CALL,
        PE_HANDS, PE_BOARDS
    pe_random pe_new_generator(pe_random *random)
    bint pe_plan_tables(pe_tables_plan *plan, const void *wide_stakes)
    void pe_make_rows(pe_table_rows rows, pe_random *random)
    int64_t pe_copy_rows(pe_table_rows rows, pe_table_rows sources, const int64_t *numbers, pe_random *random)
    void pe_free_rows(pe_table_rows rows)
    int64_t pe_check_new_hands(pe_table_rows rows, const pe_new_hands *hands)
    int64_t pe_deal_new_hands(pe_table_rows rows, const pe_new_hands *hands)
    int64_t pe_check_actions(pe_table_rows rows, const int64_t *actions, const int64_t *amounts)
    int64_t pe_take_actions(pe_table_rows rows, const int64_t *actions, const int64_t *amounts)
    int64_t pe_redeal_rows(pe_table_rows rows, const int64_t *viewers)
    void pe_save_row(pe_table_rows rows, pe_row_state *state, pe_log *log)
    pe_status pe_load_row(pe_table_rows rows, const pe_row_state *state, const uint8_t *log, size_t size)
    void pe_fill_tables_array(pe_table_rows rows, pe_tables_array which, void *array)
    void pe_observe_rows(pe_table_rows rows, const int64_t *viewers, float *observations)
    void pe_key_rows(pe_table_rows rows, const int64_t *viewers, uint64_t *keys)

MAX_RAISE_SIZES = PE_MAX_RAISE_SIZES
MAX_TABLES_CHIPS = PE_MAX_TABLE_CHIPS

# The names of the parts of an observation, in the kernel's order.
cdef tuple OBSERVATION_PARTS = (
    "hand", "board", "up_cards", "discards", "wild", "street", "position", "turn", "live", "stacks", "bets", "wagers",
    "pot", "to_call", "raise_range", "round_wagers", "round_raises", "draws",
)


@cython.final
cdef class TablesPlan:
    """What all the rows share. `sizes` are the raise sizes as Fractions. The caller checks them and the stakes."""

    cdef pe_tables_plan c
    cdef readonly Program program
    cdef readonly TableStakes stakes
    cdef dict arrays  # for each array's name: its pe_tables_array, its dtype, and the shape of one row

    def __cinit__(self, Program program not None, TableStakes stakes not None, sizes, bytes board_kinds not None):
        cdef pe_tables_plan *c = &self.c
        cdef int number
        if len(sizes) > PE_MAX_RAISE_SIZES or stakes.c.hands != 1:
            raise ValueError(f"Tables takes at most {PE_MAX_RAISE_SIZES} raise sizes, and one seat for each player")
        self.program, self.stakes = program, stakes
        c.program, c.size_count = &program.c, <int>len(sizes)
        for number in range(c.size_count):
            c.numerators[number], c.denominators[number] = sizes[number].numerator, sizes[number].denominator
        copy_cards(board_kinds, c.board_kinds, PE_MAX_BOARD)
        check_memory(pe_plan_tables(c, &stakes.c))
        self.arrays = {
            "current_player": (PE_CURRENT_PLAYER, "int8", ()),
            "terminated": (PE_TERMINATED, "bool", ()),
            "legal_action_mask": (PE_LEGAL_ACTION_MASK, "bool", (c.actions,)),
            "rewards": (PE_REWARDS, "int64", (c.seats,)),
            "stacks": (PE_STACKS, "int64", (c.seats,)),
            "wagers": (PE_WAGERS, "int64", (c.seats,)),
            "pot": (PE_POT, "int64", ()),
            "to_call": (PE_TO_CALL, "int64", ()),
            "hands": (PE_HANDS, "uint8", (c.seats, c.hand_width)),
            "boards": (PE_BOARDS, "uint8", (c.board_width,)),
        }

    def __dealloc__(self):
        free(self.c.stakes)

    @property
    def seats(self):
        return self.c.seats

    @property
    def board_width(self):
        return self.c.board_width

    @property
    def max_dealt(self):
        return self.c.max_dealt

    @property
    def chosen_width(self):
        return self.c.chosen_width

    @property
    def discard_actions(self):
        return self.c.actions - self.c.wager_actions

    @property
    def observation_size(self):
        return self.c.parts[PE_SEEN_PARTS]

    @property
    def observation_layout(self):
        cdef const int *parts = self.c.parts
        cdef int part
        return {
            OBSERVATION_PARTS[part]: slice(parts[part], parts[part + 1])
            for part in range(PE_SEEN_PARTS)
            if parts[part + 1] > parts[part]
        }


@cython.final
cdef class TablesRows:
    """Holds the state of every hand.

    A method that takes a `run` works on that slice of the rows, and returns the offset in it of the first bad row, or
    None. `viewers` has a seat for each row, or is None for each row's seat to choose.
    """

    cdef pe_table_rows c
    cdef pe_random random  # This seeds the generator of each new row.
    cdef Buffers memory
    cdef TablesPlan plan

    def __dealloc__(self):
        pe_free_rows(self.c)

    @staticmethod
    cdef TablesRows empty(TablesPlan plan, Py_ssize_t count, pe_random random):
        """Returns memory for `count` rows. The caller must fill the rows before it sets `c.count`."""
        cdef TablesRows rows = TablesRows.__new__(TablesRows)
        cdef Py_ssize_t words = count * (plan.c.row_size // sizeof(int64_t))
        rows.plan, rows.random, rows.memory, rows.c.plan = plan, random, Buffers(), &plan.c
        # NumPy asks for huge pages, which make a large copy much quicker.
        rows.c.first = <uint8_t *>rows.memory.hold(new_array(words, "int64"), words, sizeof(int64_t), PyBUF_WRITABLE)
        return rows

    @staticmethod
    def without_hands(TablesPlan plan not None, Py_ssize_t count, seed):
        """Returns new rows, each of which must be dealt or loaded before anything else is done with it."""
        cdef TablesRows rows = TablesRows.empty(plan, count, seeded_generator(seed, TABLES_STREAM))
        with nogil:
            pe_make_rows(pe_table_rows(rows.c.plan, rows.c.first, count), &rows.random)
        rows.c.count = count
        return rows

    def __len__(self):
        return self.c.count

    cdef pe_table_rows row_range(self, int64_t first, int64_t stop) except *:
        if not 0 <= first <= stop <= self.c.count:
            raise ValueError(f"no such rows: {first} to {stop} is not within the {self.c.count} tables")
        return pe_table_rows(self.c.plan, self.c.first + first * self.c.plan.row_size, stop - first)

    cdef const int64_t *per_row(self, Buffers buffers, numbers, int64_t first=0) except? NULL:
        """Returns the address of item `first` in a packed array with a number for each row, or NULL for None."""
        return NULL if numbers is None else <int64_t *>buffers.hold(numbers, self.c.count, sizeof(int64_t)) + first

    def copies(self, numbers):
        """Returns copies of the rows that have these numbers, which the caller has checked."""
        cdef Py_ssize_t count = len(numbers)
        cdef Buffers buffers = Buffers()
        cdef const int64_t *wanted = <int64_t *>buffers.hold(numbers, count, sizeof(int64_t))
        cdef TablesRows rows = TablesRows.empty(self.plan, count, pe_new_generator(&self.random))
        cdef int64_t result
        with nogil:
            result = pe_copy_rows(pe_table_rows(rows.c.plan, rows.c.first, count), self.c, wanted, &rows.random)
        rows.c.count = count
        check_memory(result != PE_NO_MEMORY)
        return rows

    def deal(self, where, stacks, chosen, bint only_check=False):
        """Deals new hands to the rows that `where` marks, or to all if it is None. Returns the first bad row, or None.

        `stacks` and `chosen` have either one row for all the tables, or a row for each. `chosen` may be None.
        """
        cdef Buffers buffers = Buffers()
        cdef int seats = self.plan.c.seats, width = (seats + 1) * self.plan.c.chosen_width
        cdef pe_new_hands hands = pe_new_hands(NULL, NULL, NULL, 0, 0)
        cdef int64_t result
        if where is not None:
            hands.where = <uint8_t *>buffers.hold(where, self.c.count, 1)
        hands.stacks_step = 0 if len(stacks) == 1 else seats
        hands.stacks = <int64_t *>buffers.hold(stacks, self.c.count * hands.stacks_step or len(stacks) * seats, 8)
        if chosen is not None:
            hands.chosen_step = 0 if len(chosen) == 1 else width
            hands.chosen = <uint8_t *>buffers.hold(chosen, self.c.count * hands.chosen_step or len(chosen) * width, 1)
        with nogil:
            result = pe_check_new_hands(self.c, &hands) if only_check else pe_deal_new_hands(self.c, &hands)
        return first_bad_row(result)

    def act(self, actions, amounts, bint only_check, slice run):
        """Plays one action in each row of the run, or with `only_check` just checks that each is legal."""
        cdef pe_table_rows rows = self.row_range(run.start, run.stop)
        cdef Buffers buffers = Buffers()
        cdef const int64_t *taken = self.per_row(buffers, actions, run.start)
        cdef const int64_t *totals = self.per_row(buffers, amounts, run.start)
        cdef int64_t result
        with nogil:
            result = pe_check_actions(rows, taken, totals) if only_check else pe_take_actions(rows, taken, totals)
        return first_bad_row(result)

    def redeal(self, viewers, slice run):
        """Replaces the cards that each row's viewer has not seen with random ones."""
        cdef pe_table_rows rows = self.row_range(run.start, run.stop)
        cdef Buffers buffers = Buffers()
        cdef const int64_t *seats = self.per_row(buffers, viewers, run.start)
        cdef int64_t result
        with nogil:
            result = pe_redeal_rows(rows, seats)
        return first_bad_row(result)

    def array(self, str name):
        """Returns a new read-only array, given one of the names in `TablesPlan.arrays`."""
        number, type_name, shape = self.plan.arrays[name]
        cdef pe_tables_array which = number
        cdef Buffers buffers = Buffers()
        array = new_array((self.c.count, *shape), type_name)
        cdef void *items = buffers.hold(array, array.size, array.itemsize, PyBUF_WRITABLE)
        with nogil:
            pe_fill_tables_array(self.c, which, items)
        array.setflags(write=False)
        return array

    def observe(self, viewers, out):
        """Writes what each row's viewer can see into `out`, as floats."""
        cdef Buffers buffers = Buffers()
        cdef const int64_t *seats = self.per_row(buffers, viewers)
        cdef Py_ssize_t items = self.c.count * self.plan.c.parts[PE_SEEN_PARTS]
        cdef float *seen = <float *>buffers.hold(out, items, sizeof(float), PyBUF_WRITABLE)
        with nogil:
            pe_observe_rows(self.c, seats, seen)

    def keys(self, viewers):
        """Returns a 64-bit key for what each row's viewer has seen."""
        cdef Buffers buffers = Buffers()
        cdef const int64_t *seats = self.per_row(buffers, viewers)
        array = new_array(self.c.count, "uint64")
        cdef uint64_t *keys = <uint64_t *>buffers.hold(array, self.c.count, sizeof(uint64_t), PyBUF_WRITABLE)
        with nogil:
            pe_key_rows(self.c, seats, keys)
        return array

    @property
    def generator(self):
        return generator_state(self.random)

    @generator.setter
    def generator(self, bytes state not None):
        self.random = generator_from_state(state)

    def new_generator(self):
        """Returns the state of a new generator, which is seeded from the rows' own."""
        return generator_state(pe_new_generator(&self.random))

    def save(self, int64_t row):
        """Returns a row's starting stacks, its chosen cards or None, its log, and the states of its two generators."""
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_row_state state
        cdef int seat, seats = self.plan.c.seats
        pe_save_row(self.row_range(row, row + 1), &state, &log)
        whole = finish_log(&log)
        chosen = None if state.chosen == NULL else as_bytes(state.chosen, (seats + 1) * self.plan.c.chosen_width)
        stacks = tuple([state.stacks[seat] for seat in range(seats)])
        return stacks, chosen, whole, generator_state(state.shuffles), generator_state(state.stream)

    def load(self, int64_t row, tuple stacks not None, bytes chosen, bytes log not None, shuffles, stream):
        """Restores a row from what `save` returned. Returns False if that is impossible, leaving the row invalid."""
        cdef pe_row_state state
        cdef int seat, seats = self.plan.c.seats
        if len(stacks) != seats or not all([0 < stack <= PE_MAX_TABLE_CHIPS for stack in stacks]):
            return False
        for seat in range(seats):
            state.stacks[seat] = stacks[seat]
        state.chosen, state.shuffles, state.stream = NULL, generator_from_state(shuffles), generator_from_state(stream)
        if chosen is not None:
            state.chosen = chosen
            if len(chosen) != (seats + 1) * self.plan.c.chosen_width:
                return False
        cdef pe_status status = pe_load_row(self.row_range(row, row + 1), &state, log, len(log))
        check_memory(status != PE_MEMORY_RAN_OUT)
        return status == PE_GOOD
