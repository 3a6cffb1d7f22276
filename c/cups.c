/* Counts the cups on offer, and finds a cup's contests from its number. */
#include "solver.h"

/* Exact up to 2^43. The largest, 1,000 choose 500, is about 10^299. */
double sc_binomial(uint32_t n, uint32_t k) {
  double ways = 1;
  for (uint32_t i = 1; i <= sc_min(k, n - k); i++) {
    ways = ways * (n - i + 1) / i;
  }
  return ways;
}

uint32_t sc_pool_size(uint32_t contests, const sc_request *request) {
  bool settled = request->given_count > 0 || request->required_count == request->size;
  return settled ? request->size : contests;
}

sc_numbering sc_take_numbering(sc_arena *arena, uint32_t contests, const sc_request *request,
                               bool numbered) {
  uint32_t size = request->size;
  sc_numbering numbering = {NULL, sc_pool_size(contests, request), size, request->required_count,
                            NULL};
  numbering.pool = sc_take(arena, numbering.pool_size, sizeof(uint32_t));
  if (numbered) {
    size_t cells = (size_t)(size - numbering.required) * (numbering.pool_size - size + 1);
    numbering.ways = sc_take(arena, cells, sizeof(uint64_t));
  }
  return numbering;
}

void sc_number_cups(sc_numbering *numbering, const sc_request *request) {
  bool required[SC_MAX_CONTESTS] = {false};
  uint32_t count = 0;
  for (; count < numbering->required; count++) {
    numbering->pool[count] = request->required[count];
    required[request->required[count]] = true;
  }
  for (uint32_t contest = 0; count < numbering->pool_size; contest++) {
    numbering->pool[count] = contest;
    count += !required[contest];
  }

  size_t width = numbering->pool_size - numbering->size + 1;
  uint64_t *ways = numbering->ways;
  for (uint32_t slot = numbering->required; ways && slot < numbering->size; slot++) {
    for (size_t at = 0; at < width; at++, ways++) {
      *ways = at == 0 || slot == numbering->required ? 1 : *(ways - 1) + *(ways - width);
    }
  }
}

/* The cups that take a position come before those that pass it over. */
void sc_find_positions(const sc_numbering *numbering, uint64_t id, uint32_t *positions) {
  uint32_t spare = numbering->pool_size - numbering->size;
  uint32_t passed = 0;
  for (uint32_t slot = 0; slot < numbering->size; slot++) {
    if (slot >= numbering->required) {
      const uint64_t *taking = numbering->ways + (size_t)(numbering->size - slot - 1) * (spare + 1);
      for (; id >= taking[spare - passed]; passed++) {
        id -= taking[spare - passed];
      }
    }
    positions[slot] = slot + passed;
  }
}

void sc_ascending(const uint32_t *pool, const uint32_t *positions, uint32_t size, uint16_t *cup) {
  for (uint32_t i = 0; i < size; i++) {
    uint16_t contest = (uint16_t)pool[positions ? positions[i] : i];
    uint32_t at = i;
    for (; at > 0 && cup[at - 1] > contest; at--) {
      cup[at] = cup[at - 1];
    }
    cup[at] = contest;
  }
}

static uint32_t *lay_out(sc_arena *arena, uint32_t contests, const sc_request *request,
                         sc_numbering *numbering) {
  *numbering = sc_take_numbering(arena, contests, request, true);
  return sc_take(arena, request->size, sizeof(uint32_t));
}

size_t sc_decode_scratch(uint32_t contests, const sc_request *request) {
  sc_arena arena = {.measuring = true};
  sc_numbering numbering;
  lay_out(&arena, contests, request, &numbering);
  return arena.used;
}

void sc_decode(uint32_t contests, const sc_request *request, const sc_cup *cups, uint32_t count,
               uint16_t *decoded, void *scratch) {
  sc_numbering numbering;
  uint32_t *positions = lay_out(&(sc_arena){.base = scratch}, contests, request, &numbering);
  sc_number_cups(&numbering, request);
  for (size_t i = 0; i < count; i++) {
    sc_find_positions(&numbering, cups[i].id, positions);
    sc_ascending(numbering.pool, positions, request->size, decoded + i * request->size);
  }
}
