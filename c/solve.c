/* sc_solve: lays out the memory, leads the method that the plan chose, and reads the answer. */
#include "solver.h"

typedef struct {
  void (*lay_out)(sc_solver *solver, sc_arena *arena);
  void (*start)(sc_solver *solver);
  sc_step (*next)(sc_solver *solver);
  size_t (*perform)(sc_solver *solver, const void *task);
  void (*collect)(sc_solver *solver, const void *task, const void *reply);
} method;

static const method METHODS[] = {
    [SC_EXHAUSTIVE] = {sc_lay_out_exhaustive, sc_start_exhaustive, sc_next_exhaustive,
                       sc_perform_exhaustive, sc_collect_exhaustive},
    [SC_PROOF] = {sc_lay_out_proof, sc_start_search, sc_next_proof, sc_perform_proof,
                  sc_collect_proof},
    [SC_SEARCH] = {sc_lay_out_search, sc_start_search, sc_next_search, sc_perform_exhaustive,
                   sc_collect_exhaustive},
    [SC_SHORT_SEARCH] = {sc_lay_out_search, sc_start_search, sc_next_search, sc_perform_exhaustive,
                         sc_collect_exhaustive},
};

/* Of all the listed cups together. */
static const double MOST_LISTED_CONTESTS = 0x1p27;
/* Work that ends within this gives the first of several unbeatable cups, and their runners-up. */
static const double GRACE_SECONDS = 1;

static bool is_listed(const sc_solver *solver) {
  const sc_request *request = &solver->request;
  return solver->plan.method == SC_EXHAUSTIVE && request->given_count == 0 &&
         solver->plan.cups <= request->list &&
         solver->plan.cups * request->size <= MOST_LISTED_CONTESTS;
}

static bool lay_out(sc_solver *solver, sc_arena *arena, const sc_standings *standings,
                    const sc_request *request) {
  *solver =
      (sc_solver){.standings = *standings, .request = *request, .exhaustive.request = *request};
  sc_plan *plan = &solver->plan;
  if (!sc_plan_offer(standings, &solver->request, &solver->offer, plan) || !plan->feasible) {
    return false;
  }
  bool listed = is_listed(solver);
  uint32_t keep = sc_max(request->keep, 1);
  uint32_t capacity = listed || plan->cups < keep ? (uint32_t)plan->cups : keep;
  /* Sizes are added up in a size_t, which may have only 32 bits. */
  if (capacity * (listed ? 128 : 160 + 12.0 * request->size) >= 0x1p30) {
    return false;
  }
  sc_take(arena, 1, sizeof *solver);
  solver->best = sc_take_best(arena, request, capacity);
  solver->sorting = sc_take(arena, capacity, SC_SORT_BYTES);
  solver->first = sc_take(arena, request->size, sizeof(uint32_t));
  solver->cup = sc_take(arena, request->size, sizeof(uint16_t));
  if (solver->best.ordering.by->needs_fidelity) {
    solver->ratings = sc_take_ratings(arena, standings);
  }
  METHODS[plan->method].lay_out(solver, arena);
  return true;
}

size_t sc_solve_memory(const sc_standings *standings, const sc_request *request) {
  sc_solver solver;
  sc_arena arena = {.measuring = true};
  return lay_out(&solver, &arena, standings, request) ? arena.used : 0;
}

sc_solver *sc_begin(const sc_standings *standings, const sc_request *request, void *memory) {
  sc_solver *solver = memory;
  if (!memory || sc_solve_memory(standings, request) == 0) {
    return NULL;
  }
  lay_out(solver, &(sc_arena){.base = memory}, standings, request);
  solver->best.ordering.best_pairs = request->best_pairs;
  METHODS[solver->plan.method].start(solver);
  return solver;
}

/* While a search steers by a sample of the teams, its scores are not the true ones. */
static uint32_t count_scored(const sc_solver *solver) {
  return solver->progress.stage == SC_SEARCHING && solver->search.sample ? 0 : solver->best.count;
}

/* It has no boring pair, and so many pairs that no cup could make it thin. */
static bool is_unbeatable(const sc_solver *solver, const sc_cup *cup) {
  return cup->boredom == 0 && 2 * cup->pairs >= sc_pairs_of(solver->standings.teams) &&
         cup->pairs > 0;
}

static bool has_unbeatable(const sc_solver *solver) {
  bool found = false;
  for (uint32_t i = 0; !solver->best.ordering.fidelity && i < count_scored(solver); i++) {
    found |= is_unbeatable(solver, &solver->best.cups[i]);
  }
  return found;
}

sc_step sc_next_task(sc_solver *solver, sc_message *task) {
  if (solver->progress.stage == SC_DONE) {
    return SC_FINISHED;
  }
  solver->cut_short = solver->progress.spent > GRACE_SECONDS && !is_listed(solver) &&
                      solver->request.given_count == 0 && has_unbeatable(solver);
  if (solver->awaited >= (solver->cut_short ? 1 : SC_MOST_TASKS)) {
    return SC_WAIT;
  }
  sc_step step = solver->cut_short ? SC_FINISHED : METHODS[solver->plan.method].next(solver);
  if (step == SC_FINISHED) {
    solver->progress = (sc_progress){.stage = SC_DONE};
  }
  solver->awaited += step == SC_TASK;
  *task = (sc_message){solver->task, solver->task_length};
  return step;
}

void sc_perform(sc_solver *solver, const void *task, sc_message *reply) {
  *reply = (sc_message){solver->reply, METHODS[solver->plan.method].perform(solver, task)};
}

void sc_collect(sc_solver *solver, const void *task, const void *reply) {
  solver->awaited--;
  METHODS[solver->plan.method].collect(solver, task, reply);
}

bool sc_work(sc_solver *solver) {
  sc_message task;
  sc_step step = sc_next_task(solver, &task);
  if (step == SC_TASK) {
    sc_message reply;
    sc_perform(solver, task.bytes, &reply);
    sc_collect(solver, task.bytes, reply.bytes);
  }
  return step != SC_FINISHED;
}

void sc_read_progress(const sc_solver *solver, sc_progress *progress) {
  *progress = solver->progress;
}

static uint32_t count_equals(const sc_ordering *ordering, const sc_cup *cups, uint32_t count) {
  uint32_t equals = 0;
  for (; equals < count; equals++) {
    sc_score best = sc_score_of(ordering, cups);
    sc_score own = sc_score_of(ordering, &cups[equals]);
    if (sc_compare_merit(ordering, &best, &own) != 0) {
      break;
    }
  }
  return equals;
}

/* How many of the sorted cups are not thin beside one with so many pairs. */
static uint32_t count_not_thin(sc_ordering ordering, uint64_t best_pairs, const sc_cup *cups,
                               uint32_t count) {
  ordering.best_pairs = best_pairs;
  while (count > 0 && sc_thin(&ordering, &(sc_score){.pairs = cups[count - 1].pairs})) {
    count--;
  }
  return count;
}

/* Cups that were given under SC_SEARCH are taken to be all that a search found. */
static bool is_complete(const sc_solver *solver) {
  uint32_t asked = solver->request.given_count > 0 ? solver->request.method : solver->plan.method;
  return solver->progress.stage == SC_DONE && !solver->cut_short && asked < SC_SEARCH;
}

void sc_read_answer(sc_solver *solver, sc_answer *answer) {
  sc_best *best = &solver->best;
  const sc_ordering *ordering = &best->ordering;
  uint32_t count = count_scored(solver);
  sc_sort(ordering, best->cups, count, solver->sorting);
  best->heaped = false;
  uint32_t equals = count_equals(ordering, best->cups, count);
  bool complete = is_complete(solver);
  bool unbeatable = !complete && has_unbeatable(solver);
  if (unbeatable) {
    uint64_t all_pairs = sc_pairs_of(solver->standings.teams);
    count = equals = count_not_thin(*ordering, all_pairs, best->cups, equals);
  }
  /* Unless every cup was scored, the equals are all known only if a worse cup is kept too. */
  bool kept_equals = complete && (equals < count || count == solver->plan.cups);
  bool scored_all = complete && solver->plan.method == SC_EXHAUSTIVE;
  *answer = (sc_answer){
      .best_pairs = ordering->best_pairs,
      .equally_good = scored_all && !kept_equals ? solver->exhaustive.equals : equals,
      .count = count,
      .not_thin = count_not_thin(*ordering, ordering->best_pairs, best->cups, count),
      .proved = complete || unbeatable,
      .all_equals = scored_all || kept_equals,
      .best = solver->first,
      .cups = best->cups,
      .fidelity = ordering->fidelity,
      .kept = ordering->contests,
      .listed = is_listed(solver) && solver->exhaustive.taken == count,
  };
  for (uint32_t i = 0; count > 0 && i < ordering->size; i++) {
    solver->first[i] = sc_contests_of(ordering, best->cups)[i];
  }
}

static bool in_range(const sc_standings *standings, const uint32_t *places, uint32_t least) {
  uint32_t outside = 0;
  for (size_t i = 0; places && i < (size_t)standings->teams * standings->contests; i++) {
    outside |= places[i] - least > standings->teams - least;
  }
  return outside == 0;
}

bool sc_solve(const sc_standings *standings, const sc_request *request, void *memory,
              sc_answer *answer) {
  sc_solver *solver = sc_begin(standings, request, memory);
  if (!solver || !in_range(standings, standings->places, standings->strict) ||
      !in_range(standings, standings->observed, 0)) {
    return false;
  }
  while (sc_work(solver)) {
  }
  sc_read_answer(solver, answer);
  return true;
}
