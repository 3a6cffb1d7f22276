/* Shares out a proof: after a short search, of the best coverage and then of the best cups. A task
 * is a branch and the bar to beat. It hands back the cups that it found and the branches that it
 * had no time for. The deepest branch goes out first, so that at most SC_MOST_TASKS wait at each
 * depth.
 *
 * Where contests tie alike, the best coverage is hard to prove and matters little: the best cups
 * are right as long as no cup has over twice the pairs of any of them. So covering that drags on
 * settles for that, and is taken up again if the proof then brings in a cup with fewer pairs. */
#include "solver.h"

/* The part of the request's patience after which covering drags on. */
static const double EXACT_COVERING = 1.0 / 500;

void sc_lay_out_proof(sc_solver *solver, sc_arena *arena) {
  size_t most = (size_t)SC_MOST_TASKS * solver->request.size;
  solver->proof.open = sc_take(arena, most, solver->standings.contests);
  solver->proof.depths = sc_take(arena, most, sizeof(uint32_t));
  solver->task_length = sizeof(sc_proof_task);
  solver->task = sc_take(arena, 1, solver->task_length);
  sc_lay_out_search(solver, arena);
  sc_lay_out_bounds(solver, arena);
}

static uint8_t *roles_at(const sc_solver *solver, uint32_t index) {
  return solver->proof.open + (size_t)index * solver->standings.contests;
}

static uint32_t count_role(const sc_solver *solver, const uint8_t *roles, sc_role role) {
  uint32_t count = 0;
  for (uint32_t contest = 0; contest < solver->standings.contests; contest++) {
    count += roles[contest] == role;
  }
  return count;
}

/* The part of all the cups that a branch holds, groups and budget aside. */
static double extent(const sc_solver *solver, const uint8_t *roles) {
  uint32_t wanted = solver->request.size - count_role(solver, roles, SC_CHOSEN);
  uint32_t required = solver->request.required_count;
  return sc_binomial(count_role(solver, roles, SC_CANDIDATE), wanted) /
         sc_binomial(solver->offer.pool_size - required, solver->request.size - required);
}

/* The open branches stand in order of depth. */
static void reopen(sc_solver *solver, const uint8_t *roles) {
  sc_proof *own = &solver->proof;
  uint32_t depth = count_role(solver, roles, SC_CHOSEN);
  uint32_t at = own->open_count++;
  for (; at > 0 && own->depths[at - 1] > depth; at--) {
    own->depths[at] = own->depths[at - 1];
    memcpy(roles_at(solver, at), roles_at(solver, at - 1), solver->standings.contests);
  }
  own->depths[at] = depth;
  memcpy(roles_at(solver, at), roles, solver->standings.contests);
}

/* The most pairs that a cup may have without making one of the best cups so far thin. */
static uint64_t harmless_coverage(const sc_best *best) {
  uint64_t most = best->ordering.best_pairs > 0 ? UINT32_MAX : 0;
  for (const sc_cup *cup = best->cups; cup < best->cups + best->count; cup++) {
    sc_score score = {.pairs = cup->pairs};
    if (best->ordering.by->thin_last && 2 * cup->pairs < most &&
        !sc_thin(&best->ordering, &score)) {
      most = 2 * cup->pairs;
    }
  }
  return most;
}

static sc_stage next_stage(sc_solver *solver) {
  sc_proof *own = &solver->proof;
  uint64_t coverage = solver->best.ordering.best_pairs;
  if (solver->progress.stage == SC_SEARCHING) {
    return SC_COVERING;
  }
  if (solver->progress.stage == SC_COVERING) {
    return own->proved_under == coverage + 1 ? SC_DONE : SC_PROVING;
  }
  uint64_t harmless = harmless_coverage(&solver->best);
  bool settled = own->ceiling <= harmless;
  own->proved_under = coverage + 1;
  own->ceiling = harmless;
  return settled ? SC_DONE : SC_COVERING;
}

static sc_step start_stage(sc_solver *solver, sc_stage stage) {
  if (stage == SC_DONE) {
    return SC_FINISHED;
  }
  uint8_t roles[SC_MAX_CONTESTS] = {SC_OUT};
  for (uint32_t i = 0; i < solver->offer.pool_size; i++) {
    roles[solver->offer.pool[i]] = i < solver->request.required_count ? SC_CHOSEN : SC_CANDIDATE;
  }
  reopen(solver, roles);
  solver->proof.next_estimate = 0.25;
  solver->progress = (sc_progress){.stage = stage};
  return SC_AGAIN;
}

/* Early tasks are short, since the bar then rises fast and the other threads wait for branches. */
static void make_task(sc_solver *solver, uint32_t index) {
  sc_best *best = &solver->best;
  sc_proof_task *task = solver->task;
  task->covering = solver->progress.stage == SC_COVERING;
  task->seconds =
      solver->progress.spent < SC_SLICE_SECONDS ? solver->progress.spent / 2 : SC_SLICE_SECONDS / 2;
  task->best_pairs = best->ordering.best_pairs;
  task->bounded = sc_is_full(best);
  uint64_t ceiling = solver->proof.ceiling;
  sc_score coverage = {.pairs = ceiling > task->best_pairs ? ceiling : task->best_pairs};
  task->bar = task->covering ? coverage : sc_score_of(&best->ordering, best->cups);
  memcpy(task->cup, sc_contests_of(&best->ordering, best->cups),
         best->ordering.size * sizeof *task->cup);
  memcpy(task->roles, roles_at(solver, index), solver->standings.contests);
}

/* The shallow branches hold nearly all the work that is left, so few deep ones are probed. */
static void estimate(sc_solver *solver) {
  sc_proof *own = &solver->proof;
  solver->progress.seconds_left = 0;
  for (uint32_t index = 0; index < own->open_count; index += 1 + index / 4) {
    make_task(solver, index);
    solver->progress.seconds_left += sc_probe(solver, solver->task);
  }
  own->next_estimate = 1.5 * solver->progress.spent;
}

sc_step sc_next_proof(sc_solver *solver) {
  sc_proof *own = &solver->proof;
  if (solver->progress.stage == SC_SEARCHING && sc_next_search(solver) == SC_AGAIN) {
    return SC_AGAIN;
  }
  if (own->open_count == 0) {
    return solver->awaited > 0 ? SC_WAIT : start_stage(solver, next_stage(solver));
  }
  if (solver->progress.stage == SC_COVERING && own->ceiling == 0 &&
      solver->progress.spent > EXACT_COVERING * sc_patience(&solver->request)) {
    own->ceiling = harmless_coverage(&solver->best);
  }
  if (solver->progress.spent > own->next_estimate) {
    estimate(solver);
  }
  make_task(solver, --own->open_count);
  return SC_TASK;
}

void sc_collect_proof(sc_solver *solver, const void *task, const void *reply) {
  const sc_proof_task *asked = task;
  const sc_proof_reply *head = reply;
  const sc_score *scores = (const sc_score *)(head + 1);
  const uint16_t *contests = (const uint16_t *)(scores + head->found);
  if (asked->covering && head->best_pairs > asked->bar.pairs) {
    sc_raise_coverage(&solver->best, head->best_pairs);
  }
  for (uint32_t i = 0; i < head->found; i++, contests += solver->request.size) {
    sc_keep_once(&solver->best, &scores[i], contests);
  }
  solver->progress.spent += head->spent;
  solver->progress.done += extent(solver, asked->roles);
  const uint8_t *roles = (const uint8_t *)contests;
  for (uint32_t i = 0; i < head->open; i++, roles += solver->standings.contests) {
    reopen(solver, roles);
    solver->progress.done -= extent(solver, roles);
  }
}
