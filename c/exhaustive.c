/* Scores every cup on offer, or every cup given. Cups go out in runs, and a long run in parts whose
 * scores add up. The runs join the best cups in their order, whatever that of the replies.
 *
 * Strict triples follow from comparing the contests two at a time, which is a stage of its own. */
#include "solver.h"

typedef struct {
  sc_run run;
  uint32_t slot;
  uint32_t counting;
  bool rating;
  uint16_t cups[];
} run_task;

typedef struct {
  size_t (*scratch)(const sc_standings *standings, uint32_t size);
  sc_scorer *score; /* null if a task has nothing to count */
} counter;

static const counter COUNTERS[] = {
    [SC_FROM_AGREEMENTS] = {sc_sorting_scratch, NULL},
    [SC_FROM_SORTING] = {sc_sorting_scratch, sc_score_sorting},
    [SC_FROM_FEW_TIES] = {sc_few_ties_scratch, sc_score_few_ties},
    [SC_FROM_BITS] = {sc_bits_scratch, sc_score_bits},
    [SC_UNCOUNTED] = {NULL, NULL},
};

/* For solver->exhaustive.request, whose given cups need not be known yet. */
void sc_lay_out_exhaustive(sc_solver *solver, sc_arena *arena) {
  sc_exhaustive *own = &solver->exhaustive;
  const sc_standings *standings = &solver->standings;
  uint32_t size = own->request.size;
  double cups = own->request.given_count > 0 ? own->request.given_count : solver->plan.cups;
  own->scoring = sc_price_of(standings, &own->request, &solver->offer, cups);
  double runs = cups / own->scoring.length;
  if (own->scoring.counting == SC_FROM_AGREEMENTS) {
    own->comparing = sc_price_of_comparing(standings, &solver->offer);
    own->discordant = sc_take(arena, standings->contests, standings->contests * sizeof(uint64_t));
    runs += own->comparing.total / SC_SLICE_SECONDS;
  }
  size_t length = sc_max(own->scoring.length, own->comparing.length);
  for (; own->slots < SC_MOST_TASKS && own->slots < runs; own->slots++) {
    own->runs[own->slots].cups = sc_take(arena, length, size * sizeof(uint16_t));
    own->runs[own->slots].scores = sc_take(arena, length, sizeof(sc_score));
  }
  solver->task = sc_take(arena, 1, sizeof(run_task) + length * size * sizeof(uint16_t));
  solver->reply = sc_take(arena, length, sizeof(sc_score));
  const counter *way = &COUNTERS[own->scoring.counting];
  own->scratch = sc_take(arena, way->scratch ? way->scratch(standings, size) : 0, 1);
}

static void start_stage(sc_solver *solver, sc_stage stage) {
  sc_exhaustive *own = &solver->exhaustive;
  own->taken = own->equals = 0;
  own->exhausted = false;
  own->fewest_pairs = UINT64_MAX / 2;
  own->again = solver->best.count > 0;
  solver->progress = (sc_progress){.stage = stage};
}

void sc_start_exhaustive(sc_solver *solver) {
  start_stage(solver, solver->exhaustive.discordant ? SC_COMPARING : SC_SCORING);
}

static const sc_price *price_now(const sc_solver *solver) {
  const sc_exhaustive *own = &solver->exhaustive;
  return solver->progress.stage == SC_COMPARING ? &own->comparing : &own->scoring;
}

static double run_seconds(const sc_solver *solver, const sc_run *run) {
  return price_now(solver)->per_run + run->count * price_now(solver)->per_cup;
}

static void advance(sc_solver *solver, double seconds) {
  sc_progress *progress = &solver->progress;
  double total = price_now(solver)->total;
  progress->spent += seconds;
  progress->done = progress->spent < total ? progress->spent / total : 1;
  progress->seconds_left = total * (1 - progress->done);
}

/* ---- A task ---- */

size_t sc_perform_exhaustive(sc_solver *solver, const void *task) {
  const run_task *own = task;
  const sc_run *run = &own->run;
  sc_score *scores = memset(solver->reply, 0, run->count * sizeof *scores);
  sc_scorer *score = COUNTERS[own->counting].score;
  if (score) {
    score(&solver->standings, run, own->cups, scores, solver->exhaustive.scratch);
  }
  for (size_t i = sc_share_of(run, 0); own->rating && i < sc_share_of(run, 1); i++) {
    sc_prepare_ratings(&solver->ratings, &solver->standings, NULL, solver->standings.teams);
    sc_ascending(own->cups + i * run->size, run->size, solver->cup);
    scores[i].fidelity = sc_fidelity(&solver->ratings, solver->cup, run->size);
  }
  return run->count * sizeof *scores;
}

void sc_collect_exhaustive(sc_solver *solver, const void *task, const void *reply) {
  sc_open_run *open = &solver->exhaustive.runs[((const run_task *)task)->slot];
  const sc_score *part = reply;
  for (uint32_t i = 0; i < open->run.count; i++) {
    open->scores[i].boredom += part[i].boredom;
    open->scores[i].pairs += part[i].pairs;
    open->scores[i].fidelity += part[i].fidelity;
  }
  open->returned++;
  advance(solver, run_seconds(solver, &open->run) / open->run.parts);
}

static bool is_rating(const sc_solver *solver) {
  return solver->progress.stage == SC_SCORING && solver->best.ordering.fidelity &&
         !solver->request.given_scores;
}

static void hand_out(sc_solver *solver, sc_open_run *open) {
  run_task *task = solver->task;
  size_t bytes = (size_t)open->run.count * open->run.size * sizeof *open->cups;
  *task = (run_task){open->run, (uint32_t)(open - solver->exhaustive.runs),
                     price_now(solver)->counting, is_rating(solver)};
  memcpy(task->cups, open->cups, bytes);
  solver->task_length = sizeof *task + bytes;
  open->run.part++;
}

/* ---- Opening a run ---- */

/* Set in a circle, each contest meets the half that follow it. Nine are then lined up nine times,
 * where their order would take twelve. Of an even number, those opposite each other come last. */
static bool take_two(const sc_offer *offer, uint32_t taken, uint16_t *cup) {
  uint32_t count = offer->pool_size;
  uint32_t half = (count - 1) / 2;
  bool opposite = taken >= count * half;
  uint32_t first = opposite ? taken - count * half : taken / half;
  cup[0] = offer->pool[first];
  cup[1] = offer->pool[(first + 1 + (opposite ? half : taken % half)) % count];
  return taken < sc_pairs_of(count);
}

/* In three strict contests a pair of teams is either in one order throughout, or exactly two of
 * the three comparisons find it discordant. */
static sc_score from_agreements(const sc_solver *solver, const uint16_t *cup) {
  size_t contests = solver->standings.contests;
  const uint64_t *between = solver->exhaustive.discordant;
  uint64_t pairs = sc_pairs_of(solver->standings.teams);
  uint64_t discordant = between[cup[0] * contests + cup[1]] + between[cup[0] * contests + cup[2]] +
                        between[cup[1] * contests + cup[2]];
  return (sc_score){pairs - discordant / 2, pairs, 0};
}

/* The next cup and what is known of its score. False if there is none. */
static bool take_cup(sc_solver *solver, uint16_t *cup, sc_score *score) {
  const sc_exhaustive *own = &solver->exhaustive;
  const sc_request *request = &own->request;
  *score = (sc_score){0, 0, 0};
  if (solver->progress.stage == SC_COMPARING) {
    return take_two(&solver->offer, (uint32_t)own->taken, cup);
  }
  bool given = request->given_count > 0;
  if (given ? own->taken == request->given_count : !sc_next_cup(&solver->offer)) {
    return false;
  }
  for (uint32_t i = 0; i < request->size; i++) {
    cup[i] =
        given ? (uint16_t)request->given[own->taken * request->size + i] : solver->offer.cup[i];
  }
  if (request->given_scores) {
    *score = request->given_scores[own->taken];
  } else if (own->discordant) {
    *score = from_agreements(solver, cup);
  }
  return true;
}

static void open_run(sc_solver *solver, sc_open_run *open) {
  sc_exhaustive *own = &solver->exhaustive;
  const sc_price *price = price_now(solver);
  sc_run run = {.size = solver->progress.stage == SC_COMPARING ? 2 : own->request.size};
  while (run.count < price->length && !own->exhausted) {
    own->exhausted =
        !take_cup(solver, open->cups + (size_t)run.count * run.size, &open->scores[run.count]);
    run.count += !own->exhausted;
    own->taken += !own->exhausted;
  }
  double seconds = run_seconds(solver, &run);
  if (run.count > 0 && (COUNTERS[price->counting].score || is_rating(solver))) {
    run.parts = sc_max((uint32_t)(seconds / SC_SLICE_SECONDS), 1);
  } else {
    advance(solver, seconds);
  }
  open->run = run;
  open->returned = 0;
}

/* ---- Closing one ---- */

/* Counts the leader's equals, also those that there is no room to keep. */
static void consider(sc_solver *solver, const sc_score *score, const uint16_t *cup) {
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
    sc_ascending(cup, own->request.size, solver->cup);
    (own->again ? sc_keep_once : sc_keep)(best, score, solver->cup);
  }
}

static void close_run(sc_solver *solver, const sc_open_run *open) {
  size_t contests = solver->standings.contests;
  uint64_t *between = solver->exhaustive.discordant;
  const sc_score *end = open->scores + open->run.count;
  const uint16_t *cup = open->cups;
  if (solver->progress.stage == SC_COMPARING) {
    for (const sc_score *score = open->scores; score < end; score++, cup += 2) {
      between[cup[0] * contests + cup[1]] = score->pairs - score->boredom;
      between[cup[1] * contests + cup[0]] = score->pairs - score->boredom;
    }
    return;
  }
  for (const sc_score *score = open->scores; score < end; score++) {
    sc_raise_coverage(&solver->best, score->pairs);
  }
  for (const sc_score *score = open->scores; score < end; score++, cup += open->run.size) {
    consider(solver, score, cup);
  }
}

/* What is thin depends on the best-covered cup, which may come late. If that makes thin a cup that
 * once held a place, the cups that it kept out may belong after all, and a second pass, which knows
 * the coverage from the start, settles it. */
static bool needs_second_pass(const sc_solver *solver) {
  const sc_exhaustive *own = &solver->exhaustive;
  return own->taken > solver->best.capacity &&
         sc_thin(&solver->best.ordering, &(sc_score){.pairs = own->fewest_pairs});
}

sc_step sc_next_exhaustive(sc_solver *solver) {
  sc_exhaustive *own = &solver->exhaustive;
  sc_open_run *oldest = &own->runs[own->closed % own->slots];
  sc_open_run *newest = &own->runs[(own->opened + own->slots - 1) % own->slots];
  bool any = own->closed < own->opened;
  if (any && oldest->returned == oldest->run.parts) {
    close_run(solver, oldest);
    own->closed++;
  } else if (any && newest->run.part < newest->run.parts) {
    hand_out(solver, newest);
    return SC_TASK;
  } else if (!own->exhausted && own->opened - own->closed < own->slots) {
    open_run(solver, &own->runs[own->opened++ % own->slots]);
  } else if (any) {
    return SC_WAIT;
  } else if (solver->progress.stage == SC_COMPARING || needs_second_pass(solver)) {
    start_stage(solver, SC_SCORING);
  } else {
    return SC_FINISHED;
  }
  return SC_AGAIN;
}
