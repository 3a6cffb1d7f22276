/* Keeps the best cups as they go by, in a heap whose first is the one to beat once it is full. */
#include "solver.h"

sc_best sc_take_best(sc_arena *arena, const sc_request *request, uint32_t capacity) {
  sc_best best = {.capacity = capacity, .free_id = capacity};
  size_t ids = (size_t)capacity + 1;
  best.ordering = (sc_ordering){.by = &sc_criteria[request->rank_by], .size = request->size};
  best.cups = sc_take(arena, capacity, sizeof(sc_cup));
  if (best.ordering.by->needs_fidelity) {
    best.ordering.fidelity = sc_take(arena, ids, sizeof(double));
  }
  best.ordering.contests = sc_take(arena, ids, request->size * sizeof(uint16_t));
  return best;
}

void sc_clear_best(sc_best *best) {
  best->count = 0;
  best->free_id = best->capacity;
  best->heaped = false;
}

static void sink(sc_best *best, uint32_t at) {
  sc_cup *cups = best->cups;
  sc_cup sinking = cups[at];
  for (uint32_t child = 2 * at + 1; child < best->count; at = child, child = 2 * at + 1) {
    child +=
        child + 1 < best->count && sc_comes_before(&best->ordering, &cups[child], &cups[child + 1]);
    if (!sc_comes_before(&best->ordering, &sinking, &cups[child])) {
      break;
    }
    cups[at] = cups[child];
  }
  cups[at] = sinking;
}

bool sc_is_full(sc_best *best) {
  if (best->count < best->capacity) {
    return false;
  }
  for (uint32_t at = best->heaped ? 0 : best->count / 2; at > 0; at--) {
    sink(best, at - 1);
  }
  best->heaped = true;
  return true;
}

void sc_raise_coverage(sc_best *best, uint64_t pairs) {
  if (pairs > best->ordering.best_pairs) {
    best->ordering.best_pairs = pairs;
    best->heaped = false;
  }
}

bool sc_may_keep(sc_best *best, const sc_score *score) {
  if (!sc_is_full(best)) {
    return true;
  }
  sc_score worst = sc_score_of(&best->ordering, best->cups);
  return sc_compare_scores(&best->ordering, score, &worst) <= 0;
}

void sc_keep(sc_best *best, const sc_score *score, const uint16_t *contests) {
  sc_ordering *ordering = &best->ordering;
  bool full = sc_is_full(best);
  sc_cup cup = {score->boredom, score->pairs, full ? best->free_id : best->count};
  memcpy(sc_contests_of(ordering, &cup), contests, ordering->size * sizeof *contests);
  if (ordering->fidelity) {
    ordering->fidelity[cup.id] = score->fidelity;
  }
  if (!full) {
    best->cups[best->count++] = cup;
  } else if (sc_comes_before(ordering, &cup, best->cups)) {
    best->free_id = best->cups[0].id;
    best->cups[0] = cup;
    sink(best, 0);
  }
}

void sc_keep_once(sc_best *best, const sc_score *score, const uint16_t *contests) {
  const sc_ordering *ordering = &best->ordering;
  for (const sc_cup *cup = best->cups; cup < best->cups + best->count; cup++) {
    if (cup->boredom == score->boredom && cup->pairs == score->pairs &&
        sc_compare_contests(sc_contests_of(ordering, cup), contests, ordering->size) == 0) {
      return;
    }
  }
  sc_keep(best, score, contests);
}
