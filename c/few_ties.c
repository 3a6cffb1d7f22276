/* Scores the triples of a few contests all together, where ties are few.
 *
 * Each contest's ties are broken by team number, so the formula for strict contests holds among the
 * teams present in all three. Two contests are compared once, keeping each team's own discordant
 * pairs. For a triple, the teams absent from its third contest are taken off: their own counts,
 * less the pairs among them, which those hold twice. Last, each tied pair is visited and taken back
 * from the cups that counted it. It is tallied by sets of contests, and a sum over supersets then
 * corrects every cup at once. */
#include "internal.h"
#include "kernels/portable.h"

/* Says how many of the ranks seen so far exceed a given one: those in its own word by a popcount,
 * and the others by one look-up in each level of a tree. */
enum { WORD_BITS = 6, FAN_BITS = 4, FAN = 1 << FAN_BITS, LEVELS = 4 };

typedef struct {
  uint64_t *seen;
  uint32_t *above[LEVELS]; /* by node: the ranks seen in its later siblings */
  uint32_t levels;
  size_t bytes;
} counter;

/* For a set of contests, as bits. Summed, it is about the sets that hold that one. */
typedef struct {
  int64_t teams;   /* present in just these */
  int64_t pairs;   /* counted, though they tie */
  int64_t boredom; /* likewise */
} tally;

typedef struct {
  const sc_standings *standings;
  uint32_t *ranks;  /* [contest][team]: from 1 without ties, or 0 if absent */
  uint32_t *order;  /* the teams of the contest in hand, best first */
  uint32_t placed;  /* how many they are */
  uint32_t *absent; /* [contest]: the positions in `order` of the teams that missed it */
  uint32_t absences[SC_FEW_CONTESTS];
  uint32_t *line;    /* another contest's ranks, in that order */
  uint32_t *own;     /* each of those teams' discordant pairs */
  uint32_t *present; /* by team: its set of contests */
  tally *tallies;
  counter counter;
  void *inversions;
} workspace;

static workspace lay_out(sc_arena *arena, const sc_standings *standings) {
  size_t teams = standings->teams;
  workspace work = {.standings = standings};
  work.ranks = sc_take(arena, teams * standings->contests, sizeof(uint32_t));
  work.absent = sc_take(arena, teams * standings->contests, sizeof(uint32_t));
  work.order = sc_take(arena, teams, sizeof(uint32_t));
  work.line = sc_take(arena, teams + 1, sizeof(uint32_t));
  work.own = sc_take(arena, teams, sizeof(uint32_t));
  work.present = sc_take(arena, teams, sizeof(uint32_t));
  work.tallies = sc_take(arena, (size_t)1 << standings->contests, sizeof(tally));
  work.inversions = sc_take(arena, sc_inversions_scratch(standings->teams), 1);
  size_t before = arena->used;
  work.counter.seen = sc_take(arena, (teams >> WORD_BITS) + 1, sizeof(uint64_t));
  for (size_t nodes = teams >> WORD_BITS; nodes > 0; nodes >>= FAN_BITS) {
    work.counter.above[work.counter.levels++] = sc_take(arena, nodes + FAN, sizeof(uint32_t));
  }
  work.counter.bytes = arena->used - before;
  return work;
}

size_t sc_few_ties_scratch(const sc_standings *standings, uint32_t size) {
  (void)size;
  sc_arena arena = {.measuring = true};
  lay_out(&arena, standings);
  return arena.used;
}

static inline uint32_t count_above(const counter *ranks, uint32_t rank) {
  uint32_t count = sc_popcount(ranks->seen[rank >> WORD_BITS] >> rank % 64 >> 1);
  for (uint32_t level = 0; level < ranks->levels; level++) {
    count += ranks->above[level][rank >> (WORD_BITS + FAN_BITS * level)];
  }
  return count;
}

/* Returns count_above, and then holds the rank as seen. The inner loop is a few vector steps. */
static inline uint32_t see(const counter *ranks, uint32_t rank) {
  uint32_t count = count_above(ranks, rank);
  ranks->seen[rank >> WORD_BITS] |= (uint64_t)1 << rank % 64;
  for (uint32_t level = 0; level < ranks->levels; level++) {
    uint32_t node = rank >> (WORD_BITS + FAN_BITS * level);
    uint32_t *siblings = ranks->above[level] + (node - node % FAN);
    for (uint32_t sibling = 0; sibling < FAN; sibling++) {
      siblings[sibling] += sibling < node % FAN;
    }
  }
  return count;
}

static void line_up(workspace *work, uint32_t contest) {
  uint32_t teams = work->standings->teams;
  work->placed = sc_sort_teams(NULL, teams, sc_contest(work->standings, contest), teams,
                               work->order, work->line);
}

/* True if no team is ever absent. */
static bool break_ties(workspace *work) {
  size_t teams = work->standings->teams;
  memset(work->present, 0, teams * sizeof *work->present);
  bool whole = true;
  for (uint32_t contest = 0; contest < work->standings->contests; contest++) {
    line_up(work, contest);
    whole &= work->placed == teams;
    for (uint32_t i = 0; i < teams; i++) {
      work->ranks[contest * teams + work->order[i]] = i < work->placed ? i + 1 : 0;
      work->present[work->order[i]] |= (uint32_t)(i < work->placed) << contest;
    }
  }
  return whole;
}

static void find_absences(workspace *work) {
  for (uint32_t i = 0; i < work->placed; i++) {
    work->own[i] = ~work->present[work->order[i]];
  }
  for (uint32_t contest = 0; contest < work->standings->contests; contest++) {
    uint32_t *absent = work->absent + (size_t)contest * work->standings->teams;
    uint32_t count = 0;
    for (uint32_t i = 0; i < work->placed; i++) {
      absent[count] = i;
      count += work->own[i] >> contest & 1;
    }
    work->absences[contest] = count;
  }
}

/* Compares the contest in hand with another, among the teams that each third one has too. */
static void compare(const workspace *work, uint32_t other, bool whole, uint64_t *by_third) {
  size_t teams = work->standings->teams;
  const counter ranks = work->counter;
  uint32_t placed = work->placed;
  uint32_t *line = work->line;
  uint32_t *own = work->own;
  for (uint32_t i = 0; i < placed; i++) {
    line[i] = work->ranks[other * teams + work->order[i]];
  }
  uint64_t discordant = whole ? sc_inversions(line, placed, work->inversions) : 0;
  uint32_t count = 0;
  memset(ranks.seen, 0, ranks.bytes);
  for (uint32_t i = 0; !whole && i < placed; i++) {
    if (line[i] != 0) {
      uint32_t earlier = see(&ranks, line[i]);
      discordant += earlier;
      own[i] = 2 * earlier - count++;
    }
  }
  /* Its later discordant pairs are all the lower ranks, less those that came earlier. */
  for (uint32_t i = 0; !whole && i < placed; i++) {
    own[i] += count - 1 - count_above(&ranks, line[i]);
  }
  for (uint32_t third = 0; third < work->standings->contests; third++) {
    const uint32_t *absent = work->absent + third * teams;
    uint64_t left = discordant;
    memset(ranks.seen, 0, ranks.bytes);
    for (const uint32_t *at = absent; at < absent + work->absences[third]; at++) {
      left += line[*at] != 0 ? (uint64_t)see(&ranks, line[*at]) - own[*at] : 0;
    }
    by_third[third] = left;
  }
}

/* Team a, the lower-numbered, was put ahead wherever the two tie. A pair is tallied at the first
 * contest that ties it. */
static void tally_pair(const workspace *work, uint32_t contest, uint32_t a, uint32_t b) {
  uint32_t both = work->present[a] & work->present[b];
  uint32_t tied = 0;
  uint32_t ahead = 0;
  for (uint32_t other = 0; other < work->standings->contests; other++) {
    const uint32_t *places = sc_contest(work->standings, other);
    tied |= (uint32_t)(places[a] == places[b]) << other;
    ahead |= (uint32_t)(places[a] <= places[b]) << other;
  }
  if ((tied & both) % (1U << contest) == 0) {
    work->tallies[both].pairs++;
    work->tallies[both & ~tied].pairs--;
    work->tallies[both & ahead].boredom++;
    work->tallies[both & ahead & ~tied].boredom--;
  }
}

static void tally_ties(const workspace *work, uint32_t contest) {
  const uint32_t *places = sc_contest(work->standings, contest);
  const uint32_t *order = work->order;
  for (uint32_t b = 1; b < work->placed; b++) {
    for (uint32_t a = b; a > 0 && places[order[a - 1]] == places[order[b]]; a--) {
      tally_pair(work, contest, order[a - 1], order[b]);
    }
  }
}

static void sum_over_supersets(tally *tallies, uint32_t sets) {
  for (uint32_t bit = 1; bit < sets; bit *= 2) {
    for (uint32_t set = bit; set < sets; set = (set + 1) | bit) {
      tallies[set - bit].teams += tallies[set].teams;
      tallies[set - bit].pairs += tallies[set].pairs;
      tallies[set - bit].boredom += tallies[set].boredom;
    }
  }
}

/* A part takes some contests, each with the later ones. A triple's three counts are to be halved,
 * and have an even sum. So the two of its first contest round up, and the third rounds down. */
void sc_score_few_ties(const sc_standings *standings, const sc_run *run, const uint16_t *cups,
                       sc_score *scores, void *scratch) {
  uint32_t contests = standings->contests;
  if (run->part >= contests) {
    return;
  }
  workspace work = lay_out(&(sc_arena){.base = scratch}, standings);
  memset(work.tallies, 0, sizeof(tally) << contests);
  bool whole = break_ties(&work);
  for (uint32_t team = 0; run->part == 0 && team < standings->teams; team++) {
    work.tallies[work.present[team]].teams++;
  }
  for (uint32_t contest = run->part; contest < contests; contest += run->parts) {
    uint64_t discordant[SC_FEW_CONTESTS][SC_FEW_CONTESTS] = {{0}};
    line_up(&work, contest);
    tally_ties(&work, contest);
    find_absences(&work);
    for (uint32_t other = contest + 1; other < contests; other++) {
      compare(&work, other, whole, discordant[other]);
    }
    for (size_t i = 0; i < run->count; i++) {
      uint16_t cup[3];
      sc_ascending(cups + 3 * i, 3, cup);
      uint64_t as_first = (discordant[cup[1]][cup[2]] + discordant[cup[2]][cup[1]] + 1) / 2;
      uint64_t as_second = discordant[cup[2]][cup[0]] / 2;
      scores[i].boredom -= (cup[0] == contest) * as_first + (cup[1] == contest) * as_second;
    }
  }
  sum_over_supersets(work.tallies, 1U << contests);
  for (uint32_t i = 0; i < run->count; i++, cups += 3) {
    const tally *own = &work.tallies[1 << cups[0] | 1 << cups[1] | 1 << cups[2]];
    scores[i].pairs += sc_pairs_of((uint64_t)own->teams) - (uint64_t)own->pairs;
    scores[i].boredom += sc_pairs_of((uint64_t)own->teams) - (uint64_t)own->boredom;
  }
}
