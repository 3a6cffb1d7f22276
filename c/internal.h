/* What the solver's files share and its callers do not see. */
#ifndef SUPERCUP_INTERNAL_H
#define SUPERCUP_INTERNAL_H

#include <string.h>

#include "kernels/kernels.h"
#include "supercup.h"

/* Hands out parts of the caller's scratch. It can also just measure, so that one
 * function both lays out a workspace and says how large it is. */
typedef struct {
  unsigned char *base;
  size_t used;
  bool measuring;
} sc_arena;

static inline void *sc_take(sc_arena *arena, size_t count, size_t size) {
  size_t at = arena->used;
  arena->used += (count * size + 63) & ~(size_t)63;
  return arena->measuring ? NULL : arena->base + at;
}

static inline uint64_t sc_pairs_of(uint64_t teams) { return teams * (teams - (teams > 0)) / 2; }

/* Where a < b stands among every two of `count`, in lexicographic order. */
static inline size_t sc_pair_index(size_t count, size_t a, size_t b) {
  return a * (2 * count - a - 1) / 2 + b - a - 1;
}

static inline uint32_t sc_min(uint32_t a, uint32_t b) { return a < b ? a : b; }

static inline uint32_t sc_max(uint32_t a, uint32_t b) { return a > b ? a : b; }

static inline bool sc_refuse(void *counts, size_t bytes) {
  memset(counts, 0, bytes);
  return false;
}

/* A whole number below `bound`, from a scrambled counter. */
static inline uint32_t sc_random_below(uint64_t *state, uint32_t bound) {
  uint64_t word = *state += 0x9E3779B97F4A7C15U;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
  word = (word ^ word >> 27) * 0x94D049BB133111EBU;
  return (uint32_t)((word >> 32) * bound >> 32);
}

static inline const uint32_t *sc_contest(const sc_standings *standings, uint32_t contest) {
  return standings->places + (size_t)contest * standings->teams;
}

/* The places of the run's current cup in its contest number `index`. */
static inline const uint32_t *sc_member(const sc_standings *standings, const sc_run *run,
                                        uint32_t index) {
  return sc_contest(standings, run->pool[run->positions[index]]);
}

/* Puts each value at its rank, from 1. */
static inline void sc_scatter(const uint32_t *values, const uint32_t *ranks, uint32_t count,
                              uint32_t *out) {
  for (uint32_t i = 0; i < count; i++) {
    out[ranks[i] - 1] = values[i];
  }
}

/* ---- inversions.c ---- */

size_t sc_inversions_scratch(uint32_t count);

/* The pairs out of order in a permutation of 1..count. */
uint64_t sc_inversions(const uint32_t *values, uint32_t count, void *scratch);

/* The pairs of teams that each of `ways` strict contests, up to SC_KERNEL_WAYS, orders otherwise
 * than `first` does. */
void sc_discordant(const uint32_t *first, const uint32_t *const *others, uint32_t ways,
                   uint32_t teams, uint64_t *counts, void *scratch);

/* ---- block.c ---- */

/* One contest's view of a block of teams: which of them finish at or before any given place. */
typedef struct {
  sc_bits best[SC_BLOCK_TEAMS + 1]; /* the block's best 0, 1, 2, ... teams */
  uint8_t *up_to;                   /* by place: how many of the block finish no later */
} sc_block;

sc_block *sc_take_blocks(sc_arena *arena, uint32_t count, uint32_t teams);
void sc_index_block(sc_block *block, const uint32_t *places, uint32_t teams, uint32_t first_team);

static inline sc_bits sc_up_to(const sc_block *block, uint32_t place) {
  return block->best[block->up_to[place]];
}

/* ---- standings.c ---- */

/* Copies the teams that `places` does not leave absent to `sorted`, best first, ties in the order
 * given (team order if `teams` is null). Returns how many. `starts` has `most` + 1 entries. */
uint32_t sc_sort_teams(const uint32_t *teams, uint32_t count, const uint32_t *places, uint32_t most,
                       uint32_t *sorted, uint32_t *starts);

#endif
