/* Holds every pair of teams as a bit, so that trying one more contest on a cup is an AND and a
 * count. A pair stays boring while each contest can compare it and agrees with the cup's first.
 * Unlike bits.c this keeps all the pairs at once, which the search and the proof need. */
#include "solver.h"

enum { ROWS_AT_ONCE = 128, ROW_STEP = 8 }; /* what the kernels take */

sc_pair_sets sc_take_pair_sets(sc_arena *arena, const sc_standings *standings, uint32_t teams,
                               uint32_t size) {
  uint32_t contests = standings->contests;
  sc_pair_sets sets = {teams, contests, .first = contests, .strict = standings->strict};
  sets.rows = ((uint32_t)sc_pairs_of(teams) / (128 * ROW_STEP) + 1) * ROW_STEP;
  size_t bytes = sets.rows * sizeof(sc_bits);
  sets.comparable = sc_take(arena, contests, bytes);
  sets.ahead = sc_take(arena, contests, bytes);
  sets.agreeing = sc_take(arena, contests, bytes);
  sets.compared = sc_take(arena, size + 2, bytes);
  sets.boring = sc_take(arena, size + 2, bytes);
  sets.places = sc_take(arena, teams, sizeof(uint32_t));
  return sets;
}

static sc_bits *set_at(const sc_pair_sets *sets, sc_bits *family, uint32_t index) {
  return family + (size_t)index * sets->rows;
}

static void fill_contest(const sc_pair_sets *sets, uint32_t contest) {
  size_t bytes = sets->rows * sizeof(sc_bits);
  uint8_t *comparable = memset(set_at(sets, sets->comparable, contest), 0, bytes);
  uint8_t *ahead = memset(set_at(sets, sets->ahead, contest), 0, bytes);
  const uint32_t *places = sets->places;
  for (uint32_t a = 1, bit = 0; a < sets->teams; a++) {
    for (uint32_t b = 0; b < a; b++, bit++) {
      int untied = (places[a] != 0) & (places[b] != 0) & (places[a] != places[b]);
      comparable[bit / 8] |= (uint8_t)(untied << bit % 8);
      ahead[bit / 8] |= (uint8_t)((places[a] < places[b]) << bit % 8);
    }
  }
}

void sc_fill_pair_sets(sc_pair_sets *sets, const sc_standings *standings, const uint32_t *sample) {
  if (sets->filled) {
    return;
  }
  sets->filled = true;
  for (uint32_t contest = 0; contest < sets->contests; contest++) {
    for (uint32_t i = 0; i < sets->teams; i++) {
      sets->places[i] = sc_contest(standings, contest)[sample ? sample[i] : i];
    }
    fill_contest(sets, contest);
  }
  memset(sets->compared, 0xFF, sets->rows * sizeof(sc_bits));
  memset(sets->boring, 0xFF, sets->rows * sizeof(sc_bits));
}

static void charge(sc_pair_sets *sets) { sets->spent += (40 + 0.8 * sets->rows) * SC_NANOSECOND; }

static uint32_t count_both(sc_pair_sets *sets, const sc_bits *a, const sc_bits *b) {
  uint32_t count = 0;
  for (uint32_t row = 0; row < sets->rows; row += ROWS_AT_ONCE) {
    count += sc_kernel_count_both(a + row, b + row, sc_min(ROWS_AT_ONCE, sets->rows - row));
  }
  charge(sets);
  return count;
}

void sc_narrow_boring(sc_pair_sets *sets, uint32_t to, uint32_t from, uint32_t contest) {
  sc_kernel_both(set_at(sets, sets->boring, to), set_at(sets, sets->boring, from),
                 set_at(sets, sets->agreeing, contest), sets->rows);
  charge(sets);
}

void sc_narrow_compared(sc_pair_sets *sets, uint32_t to, uint32_t from, uint32_t contest) {
  sc_kernel_both(set_at(sets, sets->compared, to), set_at(sets, sets->compared, from),
                 set_at(sets, sets->comparable, contest), sets->rows);
  charge(sets);
}

void sc_add_contest(sc_pair_sets *sets, uint32_t level, uint32_t contest) {
  if (level == 0 && sets->first != contest) {
    sets->first = contest;
    for (uint32_t other = 0; other < sets->contests; other++) {
      sc_kernel_equal(set_at(sets, sets->agreeing, other), set_at(sets, sets->comparable, other),
                      set_at(sets, sets->ahead, other), set_at(sets, sets->ahead, contest),
                      sets->rows);
      charge(sets);
    }
  }
  sc_narrow_boring(sets, level + 1, level, contest);
  sc_narrow_compared(sets, level + 1, level, contest);
}

uint32_t sc_boredom_with(sc_pair_sets *sets, uint32_t level, uint32_t contest) {
  return count_both(sets, set_at(sets, sets->boring, level), set_at(sets, sets->agreeing, contest));
}

uint32_t sc_pairs_with(sc_pair_sets *sets, uint32_t level, uint32_t contest) {
  if (sets->strict) {
    return (uint32_t)sc_pairs_of(sets->teams);
  }
  return count_both(sets, set_at(sets, sets->compared, level),
                    set_at(sets, sets->comparable, contest));
}
