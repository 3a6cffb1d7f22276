/* A seeded search for good cups. A climb weighs each contest of a cup in turn against all the
 * others, until no swap helps. The first climbs look only for a well-covered cup, which says what
 * is thin. The rest start by turns from a random cup and from the best so far with a few contests
 * changed. With many teams it steers by a sample, and its finalists are then scored on them all. */
#include "solver.h"

enum { STEERING_TEAMS = 1024, CHANGED = 3 };

static const double FINALS_SECONDS = 5;

typedef struct {
  uint32_t starts;
  double seconds;
} budget;

/* [a proof follows][it looks for coverage] */
static const budget BUDGETS[2][2] = {{{600, 2.5}, {100, 0.5}}, {{24, 0.1}, {8, 0.03}}};

void sc_lay_out_search(sc_solver *solver, sc_arena *arena) {
  sc_search *own = &solver->search;
  const sc_standings *standings = &solver->standings;
  uint32_t size = solver->request.size;
  uint32_t teams = standings->teams;
  if (solver->plan.method == SC_SEARCH) {
    teams = sc_min(teams, STEERING_TEAMS);
    while (sc_pairs_of(teams) * standings->contests > SC_MOST_PAIR_BITS) {
      teams--;
    }
  }
  solver->sets = sc_take_pair_sets(arena, standings, teams, size);
  own->pool = sc_take(arena, standings->contests, sizeof(uint32_t));
  own->leading_pool = sc_take(arena, standings->contests, sizeof(uint32_t));
  if (teams < standings->teams) {
    sc_request finals = {size, solver->request.rank_by, .given_count = solver->best.capacity + 1};
    own->sample = sc_take(arena, teams, sizeof(uint32_t));
    own->finalists = sc_take(arena, finals.given_count, size * sizeof(uint32_t));
    finals.given = own->finalists;
    sc_lay_out_exhaustive(solver, arena, &finals);
  }
}

static void swap(uint32_t *pool, uint32_t a, uint32_t b) {
  uint32_t contest = pool[a];
  pool[a] = pool[b];
  pool[b] = contest;
}

/* A well-covered cup grows from one contest, since a random cup may be far from having a pair. */
static void start_climb(sc_solver *solver) {
  sc_search *own = &solver->search;
  uint32_t contests = solver->standings.contests;
  uint32_t size = solver->request.size;
  uint32_t required = solver->request.required_count;
  if (own->covering || own->start % 2 == 1) {
    for (uint32_t at = required; at < size; at++) {
      swap(own->pool, at, at + sc_random_below(&own->random, contests - at));
    }
  } else {
    memcpy(own->pool, own->leading_pool, contests * sizeof *own->pool);
    for (int change = 0; own->start > 0 && change < CHANGED; change++) {
      uint32_t leaving = required + sc_random_below(&own->random, size - required);
      swap(own->pool, leaving, size + sc_random_below(&own->random, contests - size));
    }
  }
  own->filled = own->covering ? required + 1 : size;
  own->unchanged = 0;
}

void sc_start_search(sc_solver *solver) {
  sc_search *own = &solver->search;
  uint32_t teams = solver->standings.teams;
  own->random = solver->request.seed;
  for (uint32_t team = 0, taken = 0; own->sample && taken < solver->sets.teams; team++) {
    own->sample[taken] = team;
    taken += sc_random_below(&own->random, teams - team) < solver->sets.teams - taken;
  }
  memcpy(own->pool, solver->numbering.pool, solver->standings.contests * sizeof *own->pool);
  own->covering = true;
  start_climb(solver);
  sc_enter(solver, SC_SEARCHING);
}

/* A climb leaves thin cups by way of more pairs, whatever their shares. */
static bool is_better(const sc_solver *solver, const sc_score *a, const sc_score *b) {
  const sc_ordering *ordering = &solver->best.ordering;
  if (solver->search.covering || (sc_thin(ordering, a) && sc_thin(ordering, b))) {
    return a->pairs > b->pairs;
  }
  return sc_compare_scores(ordering, a, b) < 0;
}

/* Scores the pool's first `last` + 1 contests, of which the pair sets hold all but the last. */
static sc_score try_cup(sc_solver *solver, uint32_t last) {
  const sc_search *own = &solver->search;
  sc_pair_sets *sets = &solver->sets;
  sc_score score = {0, sc_pairs_with(sets, last, own->pool[last]), SC_NO_FIDELITY};
  if (own->covering) {
    return score;
  }
  score.boredom = sc_boredom_with(sets, last, own->pool[last]);
  if (solver->best.ordering.fidelity) {
    sc_ascending(own->pool, NULL, last + 1, solver->cup);
    score.fidelity = sc_fidelity(&solver->ratings, solver->cup, last + 1);
    sets->spent += sc_fidelity_seconds(sets->teams, last + 1);
  }
  sc_raise_coverage(&solver->best, score.pairs);
  if (sc_may_keep(&solver->best, &score)) {
    sc_ascending(own->pool, NULL, last + 1, solver->cup);
    sc_keep_once(&solver->best, &score, solver->cup);
    sets->spent += (solver->best.count + last * last / 4.0) * SC_NANOSECOND;
  }
  return score;
}

/* Fills the cup's next place, or gives the place of its oldest free contest to the best other. */
static sc_score step(sc_solver *solver) {
  sc_search *own = &solver->search;
  uint32_t *pool = own->pool;
  bool growing = own->filled < solver->request.size;
  own->filled += growing;
  uint32_t last = own->filled - 1;
  for (uint32_t at = solver->request.required_count; !growing && at < last; at++) {
    swap(pool, at, at + 1);
  }
  for (uint32_t level = 0; level < last; level++) {
    sc_add_contest(&solver->sets, level, pool[level]);
  }
  sc_score best = try_cup(solver, last);
  own->unchanged = growing ? 1 : own->unchanged + 1;
  for (uint32_t at = last + 1; at < solver->standings.contests; at++) {
    swap(pool, last, at);
    sc_score score = try_cup(solver, last);
    if (is_better(solver, &score, &best)) {
      best = score;
      own->unchanged = 1;
    } else {
      swap(pool, last, at);
    }
  }
  return best;
}

static void set_finalist(sc_solver *solver, uint32_t index, const uint16_t *cup) {
  for (uint32_t i = 0; i < solver->request.size; i++) {
    solver->search.finalists[(size_t)index * solver->request.size + i] = cup[i];
  }
}

static void end_covering(sc_solver *solver) {
  sc_search *own = &solver->search;
  sc_raise_coverage(&solver->best, own->leader.pairs);
  if (own->sample) {
    sc_ascending(own->leading_pool, NULL, solver->request.size, solver->cup);
    set_finalist(solver, 0, solver->cup);
  }
  if (solver->best.ordering.fidelity) {
    sc_prepare_ratings(&solver->ratings, &solver->standings, own->sample, solver->sets.teams);
  }
  own->covering = false;
  own->start = 0;
  solver->sets.spent = 0;
}

sc_step sc_next_search(sc_solver *solver) {
  sc_search *own = &solver->search;
  sc_pair_sets *sets = &solver->sets;
  uint32_t size = solver->request.size;
  sc_fill_pair_sets(sets, &solver->standings, own->sample);
  budget most = BUDGETS[solver->plan.method == SC_PROOF][own->covering];
  double until = sets->spent + SC_SLICE_SECONDS;
  bool over = false;
  while (!over && sets->spent < until) {
    sc_score score = step(solver);
    bool late = sets->spent > most.seconds;
    if (own->filled < size || (own->unchanged < size - solver->request.required_count && !late)) {
      continue;
    }
    if (own->start++ == 0 || is_better(solver, &score, &own->leader)) {
      own->leader = score;
      memcpy(own->leading_pool, own->pool, sets->contests * sizeof *own->pool);
    }
    over = late || own->start == most.starts || (own->covering && sets->strict);
    if (over && !own->covering) {
      return SC_FINISHED;
    }
    if (over) {
      end_covering(solver);
    }
    start_climb(solver);
  }
  double by_starts = (double)own->start / most.starts;
  double by_seconds = sets->spent / most.seconds;
  solver->progress.done = own->covering ? 0 : (by_starts > by_seconds ? by_starts : by_seconds);
  return SC_AGAIN;
}

/* The best-covered cup and as many of the best as there is time to score. */
void sc_choose_finalists(sc_solver *solver) {
  sc_exhaustive *finals = &solver->exhaustive;
  sc_best *best = &solver->best;
  uint32_t size = solver->request.size;
  double each = sc_run_seconds(&solver->standings, &finals->request, finals->counting, 1, 0);
  sc_sort(&best->ordering, best->cups, best->count, solver->spare);
  sc_ascending(solver->search.finalists, NULL, size, solver->cup);
  uint32_t rows = sc_min(best->count, 1 + (uint32_t)(FINALS_SECONDS / each));
  finals->total = 1;
  for (uint32_t row = 0; row < rows; row++) {
    const uint16_t *cup = sc_contests_of(&best->ordering, &best->cups[row]);
    if (sc_compare_contests(cup, solver->cup, size) != 0) {
      set_finalist(solver, (uint32_t)finals->total++, cup);
    }
  }
  best->ordering.best_pairs = 0;
}
