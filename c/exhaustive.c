/* Scores every cup on offer, or every cup given. Cups go out in runs, and a long run in parts: by
 * blocks of teams for its counts, and by cups for its fidelity. A run joins the best cups once all
 * its parts are back. */
#include "solver.h"

static uint32_t two_at_a_time(const sc_solver *solver) {
  return (uint32_t)sc_pairs_of(solver->numbering.pool_size);
}

static uint32_t blocks_of(const sc_solver *solver) {
  return (solver->standings.teams + SC_BLOCK_TEAMS - 1) / SC_BLOCK_TEAMS;
}

static uint32_t fitting(double seconds_each, uint32_t most) {
  double count = 1 + SC_SLICE_SECONDS / seconds_each;
  return count < most ? (uint32_t)count : most;
}

/* The given cups of the request need not be known yet. */
void sc_lay_out_exhaustive(sc_solver *solver, sc_arena *arena, const sc_request *request) {
  sc_exhaustive *own = &solver->exhaustive;
  const sc_standings *standings = &solver->standings;
  bool given = request->given_count > 0;
  own->request = *request;
  own->counting = solver->plan.counting;
  if (solver->plan.method == SC_SEARCH) {
    own->counting = request->size <= 3 ? SC_FROM_TRIPLES : SC_FROM_BITS;
  }
  own->total = given ? request->given_count : (uint64_t)solver->plan.cups;
  own->run_length = sc_run_length(standings, request, own->counting);
  own->run_length = own->total < own->run_length ? (uint32_t)own->total : own->run_length;
  uint64_t runs = (own->total - 1) / own->run_length + 1;
  for (uint32_t slot = 0; slot < runs && slot < SC_MOST_TASKS; slot++) {
    own->runs[slot].cups = sc_take(arena, own->run_length, sizeof(sc_cup));
    own->runs[slot].fidelity = sc_take(arena, own->run_length, sizeof(double));
  }
  sc_need_reply(solver, own->run_length * sizeof(sc_cup));
  if (own->counting == SC_FROM_AGREEMENTS) {
    own->agreements = sc_take(arena, two_at_a_time(solver), sizeof(sc_agreement));
    sc_need_reply(solver, two_at_a_time(solver) * sizeof(sc_agreement));
  }
  uint32_t pool_size = sc_pool_size(standings->contests, request);
  size_t bytes = own->counting == SC_FROM_BITS
                     ? sc_bits_scratch(standings->teams, pool_size, request->size)
                     : sc_sorting_scratch(standings->teams);
  own->scratch = sc_take(arena, bytes, 1);
}

static void start_stage(sc_solver *solver, sc_stage stage) {
  sc_exhaustive *own = &solver->exhaustive;
  own->next_id = 0;
  own->equals = 0;
  own->fewest_pairs = UINT64_MAX / 2;
  sc_clear_best(&solver->best);
  sc_enter(solver, stage);
}

void sc_start_exhaustive(sc_solver *solver) {
  start_stage(solver, solver->exhaustive.agreements ? SC_COMPARING : SC_SCORING);
}

/* ---- Performing ---- */

static sc_run find_run(sc_solver *solver, uint64_t id, uint32_t count) {
  const sc_numbering *numbering = &solver->numbering;
  sc_find_positions(numbering, id, solver->positions);
  return (sc_run){
      numbering->pool, solver->positions, numbering->pool_size, numbering->size, count, id};
}

/* A given cup is a pool of its own. Two contests score as a triple that repeats the second. */
static sc_run given_run(sc_solver *solver, const sc_task *task, uint32_t *pool) {
  uint32_t size = solver->request.size;
  uint32_t length = solver->exhaustive.counting == SC_FROM_TRIPLES ? 3 : size;
  for (uint32_t i = 0; i < length; i++) {
    pool[i] = task->cup[sc_min(i, size - 1)];
    solver->positions[i] = i;
  }
  return (sc_run){pool, solver->positions, length, length, 1, task->id};
}

static size_t compare(sc_solver *solver, const sc_task *task) {
  const sc_numbering *numbering = &solver->numbering;
  sc_run run = {numbering->pool, (uint32_t[]){0, 1}, numbering->pool_size, 2, task->count, 0};
  for (; run.id < task->id; run.id++) {
    sc_next_cup(&run);
  }
  sc_compare(&solver->standings, &run, solver->reply, solver->exhaustive.scratch);
  return task->count * sizeof(sc_agreement);
}

static size_t rate(sc_solver *solver, sc_run *run) {
  double *fidelity = solver->reply;
  uint32_t size = solver->request.size;
  sc_prepare_ratings(&solver->ratings, &solver->standings, NULL, solver->standings.teams);
  for (uint32_t i = 0; i < run->count; i++, sc_next_cup(run)) {
    sc_ascending(run->pool, run->positions, size, solver->cup);
    fidelity[i] = sc_fidelity(&solver->ratings, solver->cup, size);
  }
  return run->count * sizeof *fidelity;
}

size_t sc_perform_exhaustive(sc_solver *solver, const sc_task *task) {
  const sc_exhaustive *own = &solver->exhaustive;
  if (task->kind == SC_COMPARE) {
    return compare(solver, task);
  }
  uint32_t pool[SC_MAX_CONTESTS];
  sc_run run = own->request.given_count > 0 ? given_run(solver, task, pool)
                                            : find_run(solver, task->id, task->count);
  if (task->kind == SC_RATE) {
    return rate(solver, &run);
  }
  if (own->counting == SC_FROM_BITS) {
    sc_score_bits(&solver->standings, &run, task->first, task->end, solver->reply, own->scratch);
  } else {
    sc_score_triples(&solver->standings, &run, solver->reply, own->scratch);
  }
  return run.count * sizeof(sc_cup);
}

/* ---- Collecting ---- */

static void find_contests(sc_solver *solver, uint64_t id, uint16_t *cup) {
  const sc_request *request = &solver->exhaustive.request;
  if (request->given_count > 0) {
    sc_ascending(request->given + id * request->size, NULL, request->size, cup);
  } else {
    sc_find_positions(&solver->numbering, id, solver->positions);
    sc_ascending(solver->numbering.pool, solver->positions, request->size, cup);
  }
}

/* Counts the leader's equals, also those that there is no room to keep. */
static void consider(sc_solver *solver, const sc_score *score, uint64_t id) {
  sc_exhaustive *own = &solver->exhaustive;
  sc_best *best = &solver->best;
  int order = own->equals > 0 ? sc_compare_merit(&best->ordering, score, &own->leader) : -1;
  bool keeping = sc_may_keep(best, score);
  if (order < 0) {
    own->leader = *score;
    own->equals = 0;
  }
  own->equals += order <= 0;
  if ((keeping || order <= 0) && score->pairs < own->fewest_pairs &&
      !sc_thin(&best->ordering, score)) {
    own->fewest_pairs = score->pairs;
  }
  if (keeping) {
    find_contests(solver, id, solver->cup);
    sc_keep(best, score, solver->cup);
  }
}

static void close_run(sc_solver *solver, sc_open_run *run) {
  sc_best *best = &solver->best;
  sc_rule coverage = {0, false};
  sc_cover(&coverage, run->cups, run->count);
  sc_raise_coverage(best, coverage.best_pairs);
  bool rated = best->ordering.fidelity;
  if (best->ordering.contests) {
    for (uint32_t i = 0; i < run->count; i++) {
      sc_score score = {run->cups[i].boredom, run->cups[i].pairs, rated ? run->fidelity[i] : 0};
      consider(solver, &score, run->id + i);
    }
  } else {
    memcpy(best->cups + best->count, run->cups, run->count * sizeof *run->cups);
    best->count += run->count;
    if (rated) {
      memcpy(best->ordering.fidelity + run->id, run->fidelity, run->count * sizeof *run->fidelity);
    }
  }
  run->count = 0;
}

static void advance(sc_solver *solver, double seconds) {
  const sc_exhaustive *own = &solver->exhaustive;
  const sc_standings *standings = &solver->standings;
  double each = sc_run_seconds(standings, &own->request, own->counting, own->run_length, 0);
  each /= own->run_length;
  if (solver->best.ordering.fidelity) {
    each += sc_fidelity_seconds(standings->teams, own->request.size);
  }
  double total = solver->progress.stage == SC_COMPARING
                     ? two_at_a_time(solver) * sc_compare_seconds(standings)
                     : (double)own->total * each;
  solver->progress.spent += seconds;
  solver->progress.done = solver->progress.spent < total ? solver->progress.spent / total : 1;
  solver->progress.seconds_left = total * (1 - solver->progress.done);
}

void sc_collect_exhaustive(sc_solver *solver, const sc_task *task, const void *reply) {
  sc_exhaustive *own = &solver->exhaustive;
  advance(solver, task->seconds);
  if (task->kind == SC_COMPARE) {
    memcpy(own->agreements + task->id, reply, task->count * sizeof(sc_agreement));
    return;
  }
  sc_open_run *run = &own->runs[task->slot];
  if (task->kind == SC_RATE) {
    memcpy(run->fidelity + task->first, reply, task->count * sizeof(double));
  } else {
    const sc_cup *part = reply;
    for (uint32_t i = 0; i < run->count; i++) {
      run->cups[i].boredom += part[i].boredom;
      run->cups[i].pairs += part[i].pairs;
      run->cups[i].id = part[i].id;
    }
  }
  if (--run->awaited == 0 && run != own->cutting) {
    close_run(solver, run);
  }
}

/* ---- Handing out ---- */

static sc_step next_comparison(sc_solver *solver) {
  sc_exhaustive *own = &solver->exhaustive;
  uint32_t left = two_at_a_time(solver) - (uint32_t)own->next_id;
  if (left == 0) {
    if (solver->awaited > 0) {
      return SC_WAIT;
    }
    start_stage(solver, SC_SCORING);
    return SC_AGAIN;
  }
  double each = sc_compare_seconds(&solver->standings);
  sc_task *task = &solver->task;
  task->kind = SC_COMPARE;
  task->id = own->next_id;
  task->count = fitting(each, left);
  task->seconds = task->count * each;
  own->next_id += task->count;
  return SC_TASK;
}

static void cut_counting(sc_solver *solver, sc_task *task) {
  sc_exhaustive *own = &solver->exhaustive;
  const sc_standings *standings = &solver->standings;
  double from =
      sc_run_seconds(standings, &own->request, own->counting, task->count, own->next_block);
  task->kind = SC_COUNT;
  task->first = own->next_block;
  task->end = own->counting == SC_FROM_BITS ? task->first + 1 : blocks_of(solver);
  for (; task->end < blocks_of(solver); task->end++) {
    task->seconds =
        from - sc_run_seconds(standings, &own->request, own->counting, task->count, task->end);
    if (task->seconds > SC_SLICE_SECONDS) {
      break;
    }
  }
  task->seconds = task->end == blocks_of(solver) ? from : task->seconds;
  own->next_block = task->end;
}

static void cut_rating(sc_solver *solver, sc_task *task) {
  sc_exhaustive *own = &solver->exhaustive;
  double each = sc_fidelity_seconds(solver->standings.teams, own->request.size);
  task->kind = SC_RATE;
  task->first = own->next_rated;
  task->id += task->first;
  task->count = fitting(each, task->count - task->first);
  task->seconds = task->count * each;
  own->next_rated += task->count;
}

static sc_step next_part(sc_solver *solver) {
  sc_exhaustive *own = &solver->exhaustive;
  sc_open_run *run = own->cutting;
  sc_task *task = &solver->task;
  task->slot = (uint32_t)(run - own->runs);
  task->id = run->id;
  task->count = run->count;
  find_contests(solver, run->id, task->cup);
  if (own->next_block < blocks_of(solver)) {
    cut_counting(solver, task);
  } else {
    cut_rating(solver, task);
  }
  run->awaited++;
  if (own->next_block == blocks_of(solver) && own->next_rated == run->count) {
    own->cutting = NULL;
  }
  if (task->kind == SC_RATE || !own->agreements) {
    return SC_TASK;
  }
  /* Only this solver has the agreements, and scoring from them is cheaper than sending them. */
  sc_run cups = find_run(solver, run->id, run->count);
  sc_score_agreements(own->agreements, &cups, solver->reply);
  sc_collect_exhaustive(solver, task, solver->reply);
  return SC_AGAIN;
}

/* A slot is free, since each busy one has a task out. */
static sc_step open_run(sc_solver *solver) {
  sc_exhaustive *own = &solver->exhaustive;
  sc_open_run *run = own->runs;
  while (run->count > 0) {
    run++;
  }
  uint64_t left = own->total - own->next_id;
  run->id = own->next_id;
  run->count = left < own->run_length ? (uint32_t)left : own->run_length;
  memset(run->cups, 0, run->count * sizeof *run->cups);
  own->cutting = run;
  own->next_id += run->count;
  own->next_block = 0;
  own->next_rated = solver->best.ordering.fidelity ? 0 : run->count;
  return next_part(solver);
}

/* What is thin depends on the best-covered cup, which may come late. If that makes thin a cup that
 * once held a place, the cups that it kept out may belong after all, and a second pass, which knows
 * the coverage from the start, settles it. */
sc_step sc_next_exhaustive(sc_solver *solver) {
  sc_exhaustive *own = &solver->exhaustive;
  if (solver->progress.stage == SC_COMPARING) {
    return next_comparison(solver);
  }
  if (own->cutting) {
    return next_part(solver);
  }
  if (own->next_id < own->total) {
    return open_run(solver);
  }
  if (solver->awaited > 0) {
    return SC_WAIT;
  }
  if (own->total > solver->best.capacity &&
      sc_thin(&solver->best.ordering, &(sc_score){.pairs = own->fewest_pairs})) {
    start_stage(solver, SC_SCORING);
    return SC_AGAIN;
  }
  return SC_FINISHED;
}
