/* Prepares standings for scoring: the rule for absences, and places numbered 1, 2, 2, 4. */
#include <string.h>

#include "internal.h"

size_t sc_settle_scratch(uint32_t teams) { return ((size_t)teams + 2) * sizeof(uint32_t); }

static uint32_t choose_teams(const uint32_t *places, uint32_t teams, uint32_t contests,
                             sc_absent rule, uint32_t *kept) {
  memset(kept, 0, teams * sizeof *kept);
  for (uint32_t contest = 0; contest < contests; contest++) {
    const uint32_t *row = places + (size_t)contest * teams;
    for (uint32_t team = 0; team < teams; team++) {
      kept[team] += row[team] != 0;
    }
  }
  uint32_t needed = rule == SC_ABSENT_DROP ? contests : 1;
  uint32_t count = 0;
  for (uint32_t team = 0; team < teams; team++) {
    if (kept[team] >= needed) {
      kept[count++] = team;
    }
  }
  return count;
}

/* `most` is the highest place that the row may hold. */
static sc_profile renumber(uint32_t *row, uint32_t teams, uint32_t most, uint32_t *counts) {
  memset(counts, 0, ((size_t)most + 1) * sizeof *counts);
  for (uint32_t team = 0; team < teams; team++) {
    counts[row[team]]++;
  }
  counts[0] = 0;
  sc_profile profile = {0, 0, 0};
  for (uint32_t place = 1; place <= most; place++) {
    uint32_t sharing = counts[place];
    counts[place] = profile.placed + 1;
    profile.placed += sharing;
    profile.tied += sharing > 1 ? sharing : 0;
    profile.largest_tie = sharing > profile.largest_tie ? sharing : profile.largest_tie;
  }
  for (uint32_t team = 0; team < teams; team++) {
    row[team] = counts[row[team]];
  }
  return profile;
}

uint32_t sc_settle(uint32_t *places, uint32_t teams, uint32_t contests, sc_absent rule,
                   uint32_t *kept, sc_profile *profiles, void *scratch) {
  uint32_t count = choose_teams(places, teams, contests, rule, kept);
  uint32_t for_absent = rule == SC_ABSENT_LAST ? teams + 1 : 0;
  for (uint32_t contest = 0; contest < contests; contest++) {
    const uint32_t *from = places + (size_t)contest * teams;
    uint32_t *row = places + (size_t)contest * count;
    for (uint32_t team = 0; team < count; team++) {
      uint32_t place = from[kept[team]];
      row[team] = place != 0 ? place : for_absent;
    }
    profiles[contest] = renumber(row, count, teams + 1, scratch);
  }
  return count;
}

uint32_t sc_sort_teams(const uint32_t *teams, uint32_t count, const uint32_t *places, uint32_t most,
                       uint32_t *sorted, uint32_t *starts) {
  memset(starts, 0, ((size_t)most + 1) * sizeof *starts);
  for (uint32_t i = 0; i < count; i++) {
    starts[places[teams ? teams[i] : i]]++;
  }
  uint32_t placed = 0;
  for (uint32_t place = 1; place <= most; place++) {
    uint32_t sharing = starts[place];
    starts[place] = placed;
    placed += sharing;
  }
  starts[0] = placed; /* the absent go behind the rest, uncounted */
  for (uint32_t i = 0; i < count; i++) {
    uint32_t team = teams ? teams[i] : i;
    sorted[starts[places[team]]++] = team;
  }
  return placed;
}
