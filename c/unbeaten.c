/* Finds the teams that no other team is ahead of in every contest of a cup. */
#include "internal.h"

typedef struct {
  uint32_t *order;
  uint32_t *tree;
  sc_block *blocks;
} workspace;

static workspace lay_out(sc_arena *arena, uint32_t teams, uint32_t size) {
  workspace work = {NULL, NULL, NULL};
  work.order = sc_take(arena, teams, sizeof(uint32_t));
  work.tree = sc_take(arena, (size_t)teams + 1, sizeof(uint32_t));
  work.blocks = sc_take_blocks(arena, size, teams);
  return work;
}

size_t sc_unbeaten_scratch(uint32_t teams, uint32_t size) {
  sc_arena arena = {.measuring = true};
  lay_out(&arena, teams, size);
  return arena.used;
}

/* Up to three contests, in O(n log n): go down the first, a tie at a time. A Fenwick tree over the
 * second's places holds the best third place among the teams passed. */
static void sweep(workspace work, uint32_t teams, const uint32_t *places[3], uint8_t *verdicts) {
  uint32_t count = sc_sort_teams(NULL, teams, places[0], teams, work.order, work.tree);
  memset(work.tree, 0xFF, ((size_t)teams + 1) * sizeof *work.tree);
  for (uint32_t i = 0, passed = 0; i < count; i++) {
    uint32_t team = work.order[i];
    for (; places[0][work.order[passed]] < places[0][team]; passed++) {
      uint32_t other = work.order[passed];
      uint32_t node = verdicts[other] == SC_UNBEATEN ? places[1][other] : teams + 1;
      for (; node <= teams; node += node & -node) {
        work.tree[node] = sc_min(work.tree[node], places[2][other]);
      }
    }
    uint32_t node = verdicts[team] == SC_UNBEATEN ? places[1][team] - 1 : 0;
    for (; node > 0; node &= node - 1) {
      verdicts[team] = work.tree[node] < places[2][team] ? SC_BEATEN : verdicts[team];
    }
  }
}

/* More contests: each block of teams strikes out those that one of its teams beats. */
static void strike_out(workspace work, const sc_standings *standings, const uint32_t *cup,
                       uint32_t size, uint8_t *verdicts) {
  uint32_t teams = standings->teams;
  for (uint32_t first = 0; first < teams; first += SC_BLOCK_TEAMS) {
    for (uint32_t i = 0; i < size; i++) {
      sc_index_block(&work.blocks[i], sc_contest(standings, cup[i]), teams, first);
    }
    for (uint32_t team = 0; team < teams; team++) {
      if (verdicts[team] != SC_UNBEATEN) {
        continue;
      }
      sc_bits always = {UINT64_MAX, UINT64_MAX};
      for (uint32_t i = 0; i < size; i++) {
        sc_bits ahead = sc_up_to(&work.blocks[i], sc_contest(standings, cup[i])[team] - 1);
        always = (sc_bits){always.low & ahead.low, always.high & ahead.high};
      }
      verdicts[team] = (always.low | always.high) != 0 ? SC_BEATEN : SC_UNBEATEN;
    }
  }
}

void sc_unbeaten(const sc_standings *standings, const uint32_t *cup, uint32_t size,
                 uint8_t *verdicts, void *scratch) {
  uint32_t teams = standings->teams;
  memset(verdicts, SC_UNBEATEN, teams);
  for (uint32_t i = 0; i < size; i++) {
    const uint32_t *places = sc_contest(standings, cup[i]);
    for (uint32_t team = 0; team < teams; team++) {
      verdicts[team] = places[team] == 0 ? SC_INCOMPLETE : verdicts[team];
    }
  }
  sc_arena arena = {.base = scratch};
  workspace work = lay_out(&arena, teams, size);
  if (size > 3) {
    strike_out(work, standings, cup, size, verdicts);
    return;
  }
  const uint32_t *places[3] = {sc_contest(standings, cup[0]), sc_contest(standings, cup[1]),
                               sc_contest(standings, cup[size - 1])};
  sweep(work, teams, places, verdicts);
}
