/* A cup's fidelity: Kendall's tau-b between the teams' ratings over the cup and over all contests.
 *
 * The teams stand in the order of their overall ratings once and for all. Sorting a cup's ratings
 * within each overall tie, and then as a whole by merging, counts the discordant pairs on the way
 * (Knight's method). */
#include "solver.h"

enum { TEAM_BITS = 20 };

_Static_assert(SC_MAX_TEAMS <= 1 << TEAM_BITS, "a rating and a team share one key");

sc_ratings sc_take_ratings(sc_arena *arena, const sc_standings *standings) {
  size_t teams = standings->teams;
  sc_ratings ratings = {.contests = standings->contests};
  ratings.points = sc_take(arena, teams * standings->contests, sizeof(uint32_t));
  ratings.steps = sc_take(arena, standings->contests, sizeof(double));
  ratings.order = sc_take(arena, teams, sizeof(uint32_t));
  ratings.overall = sc_take(arena, teams, sizeof(uint64_t));
  for (int i = 0; i < 3; i++) {
    ratings.keys[i] = sc_take(arena, teams, sizeof(uint64_t));
  }
  ratings.sums = sc_take(arena, teams, sizeof(double));
  ratings.by_place = sc_take(arena, teams + 1, sizeof(uint32_t));
  return ratings;
}

/* Sorts the keys, and returns how many pairs of them were out of order. */
static uint64_t merge_sort(uint64_t *keys, uint32_t count, uint64_t *spare) {
  uint64_t inversions = 0;
  uint64_t *from = keys;
  uint64_t *to = spare;
  for (uint32_t width = 1; width < count; width *= 2) {
    for (uint32_t start = 0; start < count; start += 2 * width) {
      uint32_t middle = sc_min(start + width, count);
      uint32_t end = sc_min(middle + width, count);
      uint32_t left = start;
      uint32_t right = middle;
      uint32_t out = start;
      while (left < middle && right < end) {
        uint32_t jumps = from[right] < from[left];
        to[out++] = jumps ? from[right] : from[left];
        inversions += (middle - left) & -jumps;
        right += jumps;
        left += 1 - jumps;
      }
      for (uint32_t rest = left < middle ? left : right; out < end;) {
        to[out++] = from[rest++];
      }
    }
    uint64_t *merged = to;
    to = from;
    from = merged;
  }
  memmove(keys, from, count * sizeof *keys);
  return inversions;
}

/* Ratings that are equal to 12 decimals tie. */
static uint64_t rating_key(double sum, uint32_t contests) {
  return (uint64_t)(int64_t)(sum / contests * 1e12 + 0.5);
}

/* Sets the points of each place, and returns what a half step is worth. A team that is alone in a
 * contest is in the middle of it. */
static double score_places(const uint32_t *places, uint32_t teams, uint32_t *by_place) {
  memset(by_place, 0, ((size_t)teams + 1) * sizeof *by_place);
  for (uint32_t team = 0; team < teams; team++) {
    by_place[places[team]]++;
  }
  uint32_t placed = teams - by_place[0];
  uint32_t behind = 0;
  for (uint32_t place = teams; place > 0; place--) {
    uint32_t sharing = by_place[place];
    by_place[place] = 2 * behind + sharing + (placed == 1);
    behind += sharing;
  }
  by_place[0] = 0;
  return 0.5 / (sc_max(placed, 2) - 1);
}

static void find_points(sc_ratings *ratings, const sc_standings *standings) {
  for (uint32_t contest = 0; contest < ratings->contests; contest++) {
    const uint32_t *places = sc_contest(standings, contest);
    uint32_t *points = ratings->points + (size_t)contest * ratings->teams;
    ratings->steps[contest] = score_places(places, standings->teams, ratings->by_place);
    for (uint32_t i = 0; i < ratings->teams; i++) {
      points[i] = ratings->by_place[places[ratings->order[i]]];
    }
  }
}

/* Adds a contest's percentiles to the sums, and counts the teams that it places. */
static void add_percentiles(const sc_ratings *ratings, uint32_t contest, uint32_t *present) {
  uint32_t teams = ratings->teams;
  const uint32_t *points = ratings->points + (size_t)contest * teams;
  double *sums = ratings->sums;
  double step = ratings->steps[contest];
  for (uint32_t i = 0; i < teams; i++) {
    uint32_t here = points[i] != 0;
    sums[i] += (int32_t)(points[i] - here) * step;
    present[i] += here;
  }
}

static uint32_t *clear_sums(const sc_ratings *ratings) {
  memset(ratings->sums, 0, ratings->teams * sizeof *ratings->sums);
  return memset(ratings->by_place, 0, ratings->teams * sizeof *ratings->by_place);
}

void sc_prepare_ratings(sc_ratings *ratings, const sc_standings *standings, const uint32_t *sample,
                        uint32_t count) {
  if (ratings->teams == count) {
    return;
  }
  ratings->teams = count;
  for (uint32_t i = 0; i < count; i++) {
    ratings->order[i] = sample ? sample[i] : i;
  }
  find_points(ratings, standings);
  uint32_t *present = clear_sums(ratings);
  for (uint32_t contest = 0; contest < ratings->contests; contest++) {
    add_percentiles(ratings, contest, present);
  }
  uint64_t *keys = ratings->keys[0];
  for (uint32_t i = 0; i < count; i++) {
    keys[i] = rating_key(ratings->sums[i], sc_max(present[i], 1)) << TEAM_BITS | ratings->order[i];
  }
  merge_sort(keys, count, ratings->keys[1]);
  for (uint32_t i = 0; i < count; i++) {
    ratings->overall[i] = keys[i] >> TEAM_BITS;
    ratings->order[i] = (uint32_t)keys[i] % (1U << TEAM_BITS);
  }
  find_points(ratings, standings);
}

static uint64_t tied_pairs(const uint64_t *sorted, uint32_t count) {
  uint64_t tied = 0;
  for (uint32_t i = 1, earlier = 0; i < count; i++) {
    earlier = sorted[i] == sorted[i - 1] ? earlier + 1 : 0;
    tied += earlier;
  }
  return tied;
}

/* Of a number from 0 to 1, by Newton's method, since the solver links no library. */
static double square_root(double square) {
  double root = square > 0;
  while (root > 0 && (root + square / root) / 2 < root) {
    root = (root + square / root) / 2;
  }
  return root;
}

double sc_fidelity(const sc_ratings *ratings, const uint16_t *cup, uint32_t size) {
  uint32_t *present = clear_sums(ratings);
  for (uint32_t i = 0; i < size; i++) {
    add_percentiles(ratings, cup[i], present);
  }
  uint64_t *own = ratings->keys[0];
  uint64_t *overall = ratings->keys[1];
  uint32_t count = 0;
  for (uint32_t i = 0; i < ratings->teams; i++) {
    own[count] = rating_key(ratings->sums[i], size);
    overall[count] = ratings->overall[i];
    count += present[i] == size;
  }

  uint64_t tied_in_both = 0;
  for (uint32_t start = 0, end = 1; start < count; start = end++) {
    while (end < count && overall[end] == overall[start]) {
      end++;
    }
    if (end - start > 1) {
      merge_sort(own + start, end - start, ratings->keys[2]);
      tied_in_both += tied_pairs(own + start, end - start);
    }
  }
  uint64_t discordant = merge_sort(own, count, ratings->keys[2]);
  uint64_t all = sc_pairs_of(count);
  uint64_t untied_own = all - tied_pairs(own, count);
  uint64_t untied_overall = all - tied_pairs(overall, count);
  double scale = (double)untied_own * (double)untied_overall;
  if (scale == 0) {
    return SC_NO_FIDELITY;
  }
  /* One division of whole numbers, so that equal values of tau come out equal. */
  double lead = (double)(untied_own + untied_overall + tied_in_both - all) - 2 * (double)discordant;
  double tau = square_root(lead * lead / scale);
  return lead < 0 ? -tau : tau;
}
