/* Prepares standings for scoring: the rules for absences, and places numbered 1, 2, 2, 4. */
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
  sc_profile profile = {0, 0, 0, 0};
  for (uint32_t place = 1; place <= most; place++) {
    uint32_t sharing = counts[place];
    counts[place] = profile.placed + 1;
    profile.placed += sharing;
    profile.tied += sharing > 1 ? sharing : 0;
    profile.tied_pairs += sc_pairs_of(sharing);
    profile.largest_tie = sc_max(profile.largest_tie, sharing);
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

/* ---- Filling ---- */

typedef struct {
  sc_rater rater;
  uint32_t *order;
  uint32_t *other;
} filling;

static filling lay_out(sc_arena *arena, uint32_t teams) {
  filling work = {.order = sc_take(arena, teams, sizeof(uint32_t))};
  work.other = sc_take(arena, teams, sizeof(uint32_t));
  work.rater = sc_take_rater(arena, teams);
  return work;
}

size_t sc_fill_scratch(uint32_t teams) {
  sc_arena arena = {.measuring = true};
  lay_out(&arena, teams);
  return arena.used;
}

/* Highest rating first. Equal ones go by the first contest in which their places differ, which
 * stable sorts by each contest, from the last, bring about. */
static void find_overall_order(const filling *work, const sc_standings *observed) {
  uint32_t teams = observed->teams;
  for (uint32_t team = 0; team < teams; team++) {
    work->order[team] = team;
  }
  for (uint32_t contest = observed->contests; contest-- > 0;) {
    sc_sort_teams(work->order, teams, sc_contest(observed, contest), teams, work->other,
                  work->rater.by_place);
    memcpy(work->order, work->other, teams * sizeof *work->order);
  }
  for (uint32_t i = 0; i < teams; i++) {
    work->other[i] = work->order[teams - 1 - i];
  }
  sc_order_by_rating(&work->rater, observed, work->other, teams);
  for (uint32_t i = 0; i < teams; i++) {
    work->order[i] = work->other[work->rater.keys[teams - 1 - i] & SC_TEAM_MASK];
  }
}

/* An absent team takes its overall position, and the others the positions that are left. */
bool sc_fill(const sc_standings *observed, uint32_t *filled, void *scratch) {
  uint32_t teams = observed->teams;
  filling work = lay_out(&(sc_arena){.base = scratch}, teams);
  find_overall_order(&work, observed);
  bool strict = true;
  for (uint32_t contest = 0; contest < observed->contests; contest++, filled += teams) {
    uint32_t *places = memcpy(work.other, sc_contest(observed, contest), teams * sizeof *filled);
    uint32_t *left = work.rater.by_place;
    strict &= renumber(places, teams, teams, left).tied == 0;
    for (uint32_t i = 0, count = 1; i < teams; i++) {
      filled[work.order[i]] = left[count] = i + 1;
      count += places[work.order[i]] != 0;
    }
    for (uint32_t team = 0; team < teams; team++) {
      filled[team] = places[team] != 0 ? left[places[team]] : filled[team];
    }
  }
  return strict;
}
