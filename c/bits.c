/* Scores cups of any size at a bit per pair of teams.
 *
 * A tile is 128 teams against 128 others. In it each contest has a bit for "can be compared" and
 * one for "ahead", and from those one for "agrees with the cup's first contest". A cup's pairs are
 * the AND of the first kind, and its boring pairs the AND of the last. Consecutive cups share all
 * but their last contests, so the ANDs are kept by depth. Only one tile exists at a time, which
 * keeps memory flat. */
#include <string.h>

#include "internal.h"

/* For one contest, or for several together. */
typedef struct {
  sc_bits comparable[SC_BLOCK_TEAMS];
  sc_bits agreeing[SC_BLOCK_TEAMS];
} pair_bits;

typedef struct {
  pair_bits pairs;
  sc_bits ahead[SC_BLOCK_TEAMS];
} contest_bits;

typedef struct {
  sc_block *blocks;       /* by position in the pool */
  contest_bits *contests; /* likewise */
  pair_bits *prefixes;    /* [d], from 1, is for the cup's first d + 1 contests */
  uint32_t *first_cup;
  uint32_t rows;
  bool strict;
} workspace;

static workspace lay_out(sc_arena *arena, uint32_t teams, uint32_t pool_size, uint32_t size) {
  workspace work = {NULL, NULL, NULL, NULL, 0, false};
  work.contests = sc_take(arena, pool_size, sizeof(contest_bits));
  work.prefixes = sc_take(arena, size - 1, sizeof(pair_bits));
  work.first_cup = sc_take(arena, size, sizeof(uint32_t));
  work.blocks = sc_take_blocks(arena, pool_size, teams);
  return work;
}

size_t sc_bits_scratch(uint32_t teams, uint32_t pool_size, uint32_t size) {
  sc_arena arena = {.measuring = true};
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
    tile->pairs.comparable[row] = (sc_bits){(present.low ^ not_behind.low ^ ahead.low) & here,
                                            (present.high ^ not_behind.high ^ ahead.high) & here};
  }
}

/* A block against itself holds each pair twice: keep the columns before the row. */
static void keep_triangle(contest_bits *tile, uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    uint64_t before = ((uint64_t)1 << (row % 64)) - 1;
    tile->pairs.comparable[row].low &= row < 64 ? before : UINT64_MAX;
    tile->pairs.comparable[row].high &= row < 64 ? 0 : before;
  }
}

static const pair_bits *prefix_at(const workspace *work, const sc_run *run, uint32_t depth) {
  return depth == 0 ? &work->contests[run->positions[0]].pairs : &work->prefixes[depth];
}

/* Brings the bits up to date for the run's cup, whose contests are new from index `changed` on.
 * In strict standings every contest compares the same pairs, so those need no AND. */
static void update_prefixes(workspace *work, const sc_run *run, uint32_t changed) {
  if (changed == 0) {
    const contest_bits *first = &work->contests[run->positions[0]];
    for (uint32_t at = run->positions[0]; at < run->pool_size; at++) {
      contest_bits *own = &work->contests[at];
      sc_kernel_equal(own->pairs.agreeing, own->pairs.comparable, own->ahead, first->ahead,
                      work->rows);
    }
  }
  for (uint32_t depth = changed > 0 ? changed : 1; depth + 1 < run->size; depth++) {
    const pair_bits *before = prefix_at(work, run, depth - 1);
    const pair_bits *next = &work->contests[run->positions[depth]].pairs;
    sc_kernel_both(work->prefixes[depth].agreeing, before->agreeing, next->agreeing, work->rows);
    if (!work->strict) {
      sc_kernel_both(work->prefixes[depth].comparable, before->comparable, next->comparable,
                     work->rows);
    }
  }
}

static void score_tile(workspace *work, sc_run *run, sc_cup *cups) {
  uint32_t rows = work->rows;
  const sc_bits *any = work->contests[0].pairs.comparable;
  uint32_t strict_pairs = sc_kernel_count_both(any, any, rows);
  memcpy(run->positions, work->first_cup, run->size * sizeof *run->positions);
  for (uint32_t i = 0, changed = 0; i < run->count; i++, changed = sc_next_cup(run)) {
    update_prefixes(work, run, changed);
    const pair_bits *before = prefix_at(work, run, run->size - 2);
    const pair_bits *last = &work->contests[run->positions[run->size - 1]].pairs;
    cups[i].boredom += sc_kernel_count_both(before->agreeing, last->agreeing, rows);
    cups[i].pairs += work->strict
                         ? strict_pairs
                         : sc_kernel_count_both(before->comparable, last->comparable, rows);
  }
}

bool sc_score_bits(const sc_standings *standings, sc_run *run, uint32_t first_block,
                   uint32_t end_block, sc_cup *cups, void *scratch) {
  if (run->size < 2) {
    return sc_refuse(cups, run->count * sizeof *cups);
  }
  uint32_t teams = standings->teams;
  sc_arena arena = {.base = scratch};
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
  return true;
}
