/* Inversions of a permutation of any length. The kernel takes 16-bit values, so a longer one is
 * first dealt into groups by its higher bits, counting the inversions between groups on the way. */
#include "internal.h"

enum { GROUPS = SC_MAX_TEAMS / SC_KERNEL_VALUES, CHUNK = 15 * 64, STAGGER = 160 };

_Static_assert(GROUPS == 16, "a 64-bit word has a four-bit counter for each group");

/* Groups stand a little more than their size apart, or their ends would share cache sets. */
static size_t group_start(uint32_t group) { return (size_t)group * (SC_KERNEL_VALUES + STAGGER); }

size_t sc_inversions_scratch(uint32_t count) {
  size_t values = group_start(count / SC_KERNEL_VALUES) + count % SC_KERNEL_VALUES;
  return SC_KERNEL_SCRATCH + (values + SC_KERNEL_PADDING) * sizeof(uint16_t);
}

static void narrow(const uint32_t *values, const uint32_t *order, uint32_t count, uint16_t *out) {
  uint32_t i = 0;
  if (!order) {
    for (; i < count; i++) {
      out[i] = (uint16_t)(values[i] - 1);
    }
    return;
  }
  /* Four loads ahead of their stores keep several cache misses under way. */
  for (; i + 4 <= count; i += 4) {
    uint32_t a = values[order[i]];
    uint32_t b = values[order[i + 1]];
    uint32_t c = values[order[i + 2]];
    uint32_t d = values[order[i + 3]];
    out[i] = (uint16_t)(a - 1);
    out[i + 1] = (uint16_t)(b - 1);
    out[i + 2] = (uint16_t)(c - 1);
    out[i + 3] = (uint16_t)(d - 1);
  }
  for (; i < count; i++) {
    out[i] = (uint16_t)(values[order[i]] - 1);
  }
}

typedef struct {
  uint16_t *end[GROUPS];
  uint32_t above[GROUPS]; /* values dealt to higher groups, as of the last round */
} dealer;

/* Deals in rounds of 15 values, within which one word of four-bit counters holds what `above`
 * does not know yet. */
static uint64_t deal(dealer *state, const uint32_t *values, uint32_t count) {
  uint64_t inversions = 0;
  for (uint32_t first = 0; first < count; first += 15) {
    uint64_t recent = 0;
    for (uint32_t i = first; i < sc_min(first + 15, count); i++) {
      uint32_t group = values[i] / SC_KERNEL_VALUES;
      *state->end[group]++ = (uint16_t)values[i];
      inversions += state->above[group] + ((recent >> (4 * group)) & 15);
      recent += 0x0111111111111111U >> (60 - 4 * group);
    }
    for (uint32_t group = 0; group < GROUPS; group++) {
      state->above[group] += (uint32_t)(recent >> (4 * group)) & 15;
    }
  }
  return inversions;
}

uint64_t sc_inversions(const uint32_t *values, const uint32_t *order, uint32_t count,
                       void *scratch) {
  uint16_t *narrowed = (uint16_t *)((unsigned char *)scratch + SC_KERNEL_SCRATCH);
  if (count <= SC_KERNEL_VALUES) {
    narrow(values, order, count, narrowed);
    return sc_kernel_inversions(narrowed, count, scratch);
  }

  uint32_t groups = (count - 1) / SC_KERNEL_VALUES + 1;
  dealer state = {{NULL}, {0}};
  for (uint32_t group = 0; group < groups; group++) {
    state.end[group] = narrowed + group_start(group);
  }
  uint64_t inversions = 0;
  for (uint32_t first = 0; first < count; first += CHUNK) {
    uint32_t chunk[CHUNK];
    uint32_t length = sc_min(CHUNK, count - first);
    for (uint32_t i = 0; i < length; i++) {
      chunk[i] = values[order ? order[first + i] : first + i] - 1;
    }
    inversions += deal(&state, chunk, length);
  }
  for (uint32_t group = 0; group < groups; group++) {
    uint16_t *start = narrowed + group_start(group);
    inversions += sc_kernel_inversions(start, (uint32_t)(state.end[group] - start), scratch);
  }
  return inversions;
}
