/* Scores cups of any size at a bit per pair of teams.
 *
 * A tile is 128 teams against 128 others. In it each contest has a bit for "can be compared" and
 * one for "ahead". A cup's pairs are the AND of the first kind, and its boring pairs those where
 * the second kind agrees too. Consecutive cups share all but their last contests, so the ANDs are
 * kept by depth. Only one tile exists at a time, which keeps memory flat. */
#include <string.h>

#include "internal.h"

typedef struct {
  sc_bits comparable[SC_BLOCK_TEAMS];
  sc_bits ahead[SC_BLOCK_TEAMS];
} contest_bits;

typedef struct {
  sc_bits comparable[SC_BLOCK_TEAMS];
  sc_bits boring[SC_BLOCK_TEAMS];
} prefix_bits;

typedef struct {
  sc_block *blocks;       /* by position in the pool */
  contest_bits *contests; /* likewise */
  prefix_bits *prefixes;  /* [d], from 1, is for the cup's first d + 1 contests */
  uint32_t *first_cup;
  uint32_t rows;
  bool strict;
} workspace;

static workspace lay_out(sc_arena *arena, uint32_t teams, uint32_t pool_size, uint32_t size) {
  workspace work = {NULL, NULL, NULL, NULL, 0, false};
  work.blocks = sc_take_blocks(arena, pool_size, teams);
  work.contests = sc_take(arena, pool_size, sizeof(contest_bits));
  work.prefixes = sc_take(arena, size - 1, sizeof(prefix_bits));
  work.first_cup = sc_take(arena, size, sizeof(uint32_t));
  return work;
}

size_t sc_bits_scratch(uint32_t teams, uint32_t pool_size, uint32_t size) {
  sc_arena arena = {NULL, 0};
  lay_out(&arena, teams, pool_size, size);
  return arena.used;
}

static void fill_tile(contest_bits *tile, const sc_block *block, uint32_t teams,
                      const uint32_t *places, uint32_t rows) {
  sc_bits present = sc_up_to(block, teams);
  for (uint32_t row = 0; row < rows; row++) {
    uint32_t place = places[row];
    uint64_t here = -(uint64_t)(place != 0);
    sc_bits ahead = sc_up_to(block, place - (place != 0));
    sc_bits not_behind = sc_up_to(block, place);
    tile->ahead[row] = ahead;
    tile->comparable[row] = (sc_bits){(present.low ^ not_behind.low ^ ahead.low) & here,
                                      (present.high ^ not_behind.high ^ ahead.high) & here};
  }
}

/* A block against itself holds each pair twice: keep the columns before the row. */
static void keep_triangle(contest_bits *tile, uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    uint64_t before = ((uint64_t)1 << (row % 64)) - 1;
    tile->comparable[row].low &= row < 64 ? before : UINT64_MAX;
    tile->comparable[row].high &= row < 64 ? 0 : before;
  }
}

static void keep_both(sc_bits *restrict out, const sc_bits *a, const sc_bits *b, uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    out[row] = (sc_bits){a[row].low & b[row].low, a[row].high & b[row].high};
  }
}

static void keep_equal(sc_bits *restrict out, const sc_bits *among, const sc_bits *also,
                       const sc_bits *a, const sc_bits *b, uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    out[row] = (sc_bits){among[row].low & also[row].low & ~(a[row].low ^ b[row].low),
                         among[row].high & also[row].high & ~(a[row].high ^ b[row].high)};
  }
}

static const sc_bits *comparable_at(const workspace *work, const contest_bits *first,
                                    uint32_t depth) {
  return depth == 0 ? first->comparable : work->prefixes[depth].comparable;
}

static const sc_bits *boring_at(const workspace *work, const contest_bits *first, uint32_t depth) {
  return depth == 0 ? first->comparable : work->prefixes[depth].boring;
}

static void score_tile(workspace *work, sc_run *run, sc_cup *cups) {
  uint32_t rows = work->rows;
  uint32_t last = run->size - 1;
  const sc_bits *any = work->contests[0].comparable;
  uint32_t strict_pairs = sc_kernel_count_both(any, any, rows);
  memcpy(run->positions, work->first_cup, run->size * sizeof *run->positions);

  for (uint32_t i = 0, changed = 0; i < run->count; i++, changed = sc_next_cup(run)) {
    const contest_bits *first = &work->contests[run->positions[0]];
    for (uint32_t depth = changed > 0 ? changed : 1; depth < last; depth++) {
      const contest_bits *next = &work->contests[run->positions[depth]];
      prefix_bits *prefix = &work->prefixes[depth];
      keep_equal(prefix->boring, boring_at(work, first, depth - 1), next->comparable, first->ahead,
                 next->ahead, rows);
      if (!work->strict) {
        keep_both(prefix->comparable, comparable_at(work, first, depth - 1), next->comparable,
                  rows);
      }
    }
    const contest_bits *final = &work->contests[run->positions[last]];
    cups[i].boredom += sc_kernel_count_equal(boring_at(work, first, last - 1),
                                             work->strict ? NULL : final->comparable, first->ahead,
                                             final->ahead, rows);
    cups[i].pairs += work->strict ? strict_pairs
                                  : sc_kernel_count_both(comparable_at(work, first, last - 1),
                                                         final->comparable, rows);
  }
}

void sc_score_bits(const sc_standings *standings, sc_run *run, uint32_t first_block,
                   uint32_t end_block, sc_cup *cups, void *scratch) {
  uint32_t teams = standings->teams;
  sc_arena arena = {scratch, 0};
  workspace work = lay_out(&arena, teams, run->pool_size, run->size);
  work.strict = standings->strict;
  memcpy(work.first_cup, run->positions, run->size * sizeof *run->positions);
  for (uint32_t i = 0; i < run->count; i++) {
    cups[i] = (sc_cup){0, 0, run->id + i};
  }

  for (uint32_t block = first_block; block < end_block; block++) {
    uint32_t columns = block * SC_BLOCK_TEAMS;
    for (uint32_t at = 0; at < run->pool_size; at++) {
      sc_index_block(&work.blocks[at], sc_contest(standings, run->pool[at]), teams, columns);
    }
    for (uint32_t row = columns; row < teams; row += SC_BLOCK_TEAMS) {
      work.rows = sc_min(SC_BLOCK_TEAMS, teams - row);
      for (uint32_t at = 0; at < run->pool_size; at++) {
        const uint32_t *places = sc_contest(standings, run->pool[at]) + row;
        fill_tile(&work.contests[at], &work.blocks[at], teams, places, work.rows);
        if (row == columns) {
          keep_triangle(&work.contests[at], work.rows);
        }
      }
      score_tile(&work, run, cups);
    }
  }
}
