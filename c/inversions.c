/* Inversions of a permutation of any length. The kernel takes 16-bit values, so a longer one is
 * first dealt into groups by its higher bits, counting the inversions between groups on the way. */
#include "internal.h"

enum { GROUPS = SC_MAX_TEAMS / SC_KERNEL_VALUES, STAGGER = 160 };

_Static_assert(GROUPS == 16, "a 64-bit word has a four-bit counter for each group");

/* Groups stand a little more than their size apart, or their ends would share cache sets. */
static size_t group_start(uint32_t group) { return (size_t)group * (SC_KERNEL_VALUES + STAGGER); }

typedef struct {
  void *kernel;
  uint16_t *groups; /* or, for few teams, a line for each of the kernel's ways */
  void *lined_up;
} workspace;

static size_t line_length(uint32_t count) { return (size_t)count + SC_KERNEL_PADDING + STAGGER; }

static workspace lay_out(sc_arena *arena, uint32_t count) {
  bool few = count <= SC_KERNEL_VALUES;
  size_t values =
      few ? SC_KERNEL_WAYS * line_length(count) : group_start(count / SC_KERNEL_VALUES + 1);
  workspace work = {NULL, NULL, NULL};
  work.kernel = sc_take(arena, SC_KERNEL_SCRATCH, 1);
  work.groups = sc_take(arena, values, sizeof(uint16_t));
  work.lined_up = sc_take(arena, (size_t)count + 8, few ? sizeof(uint64_t) : sizeof(uint32_t));
  return work;
}

size_t sc_inversions_scratch(uint32_t count) {
  /* It must do for any smaller count too, and few teams have the roomier layout. */
  sc_arena all = {.measuring = true};
  sc_arena few = {.measuring = true};
  lay_out(&all, count);
  lay_out(&few, sc_min(count, SC_KERNEL_VALUES));
  return all.used > few.used ? all.used : few.used;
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
      uint32_t value = values[i] - 1;
      uint32_t group = value / SC_KERNEL_VALUES;
      *state->end[group]++ = (uint16_t)value;
      inversions += state->above[group] + ((recent >> (4 * group)) & 15);
      recent += 0x0111111111111111U >> (60 - 4 * group);
    }
    for (uint32_t group = 0; group < GROUPS; group++) {
      state->above[group] += (uint32_t)(recent >> (4 * group)) & 15;
    }
  }
  return inversions;
}

uint64_t sc_inversions(const uint32_t *values, uint32_t count, void *scratch) {
  workspace work = lay_out(&(sc_arena){.base = scratch}, count);
  if (count <= SC_KERNEL_VALUES) {
    for (uint32_t i = 0; i < count; i++) {
      work.groups[i] = (uint16_t)(values[i] - 1);
    }
    return sc_kernel_inversions(work.groups, count, work.kernel);
  }

  uint32_t groups = (count - 1) / SC_KERNEL_VALUES + 1;
  dealer state = {{NULL}, {0}};
  for (uint32_t group = 0; group < groups; group++) {
    state.end[group] = work.groups + group_start(group);
  }
  uint64_t inversions = deal(&state, values, count);
  for (uint32_t group = 0; group < groups; group++) {
    uint16_t *start = work.groups + group_start(group);
    inversions += sc_kernel_inversions(start, (uint32_t)(state.end[group] - start), work.kernel);
  }
  return inversions;
}

void sc_discordant(const uint32_t *first, const uint32_t *const *others, uint32_t ways,
                   uint32_t teams, uint64_t *counts, void *scratch) {
  workspace work = lay_out(&(sc_arena){.base = scratch}, teams);
  if (teams > SC_KERNEL_VALUES) {
    for (uint32_t way = 0; way < ways; way++) {
      sc_scatter(others[way], first, teams, work.lined_up);
      counts[way] = sc_inversions(work.lined_up, teams, scratch);
    }
    return;
  }

  const uint32_t *sources[SC_KERNEL_WAYS];
  uint16_t *lines[SC_KERNEL_WAYS];
  for (uint32_t way = 0; way < SC_KERNEL_WAYS; way++) {
    sources[way] = way < ways ? others[way] : first;
    lines[way] = work.groups + way * line_length(teams);
  }
  sc_kernel_line_up(first, sources, teams, work.lined_up, lines);
  for (uint32_t way = 0; way < ways; way++) {
    counts[way] = sc_kernel_inversions(lines[way], teams, work.kernel);
  }
}
