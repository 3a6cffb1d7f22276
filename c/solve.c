/* sc_solve: lays out the memory, and leads the work from one stage to the next.
 *
 *   exhaustive  comparing, if the scores follow from it, then scoring
 *   search      searching, then scoring the finalists if it steered by a sample
 *   proof       a short search for a bar to beat, then covering and proving, by turns if need be */
#include "solver.h"

static bool is_listed(const sc_solver *solver) {
  const sc_request *request = &solver->request;
  return solver->plan.method == SC_EXHAUSTIVE && request->given_count == 0 &&
         solver->plan.cups <= request->list;
}

/* Sizes are added up in a size_t, which may have only 32 bits. */
static bool fits(const sc_request *request, double capacity, bool listed) {
  return capacity * (listed ? 64 : 128 + 12.0 * request->size) < 0x1p30;
}

void sc_need_reply(sc_solver *solver, size_t bytes) {
  solver->reply_bytes = bytes > solver->reply_bytes ? bytes : solver->reply_bytes;
}

static bool lay_out(sc_solver *solver, sc_arena *arena, const sc_standings *standings,
                    const sc_request *request) {
  *solver = (sc_solver){.standings = *standings, .request = *request};
  sc_plan *plan = &solver->plan;
  if (!sc_make_plan(standings, request, plan) || !plan->feasible) {
    return false;
  }
  bool listed = is_listed(solver);
  uint32_t keep = sc_max(request->keep, 1);
  uint32_t capacity = listed || plan->cups < keep ? (uint32_t)plan->cups : keep;
  if (!fits(request, capacity, listed)) {
    return false;
  }
  bool exhaustive = plan->method == SC_EXHAUSTIVE;
  sc_take(arena, 1, sizeof *solver);
  solver->best = sc_take_best(arena, request, capacity, listed);
  solver->sorted = listed ? solver->best.cups : sc_take(arena, capacity, sizeof(sc_cup));
  solver->spare = sc_take(arena, capacity, sizeof(sc_cup));
  solver->positions = sc_take(arena, request->size + 1, sizeof(uint32_t));
  solver->cup = sc_take(arena, request->size, sizeof(uint16_t));
  solver->numbering = sc_take_numbering(arena, standings->contests, request, exhaustive);
  if (solver->best.ordering.by->needs_fidelity) {
    solver->ratings = sc_take_ratings(arena, standings);
  }
  if (exhaustive) {
    sc_lay_out_exhaustive(solver, arena, request);
  } else {
    sc_lay_out_search(solver, arena);
  }
  if (plan->method == SC_PROOF) {
    sc_lay_out_proof(solver, arena);
  }
  solver->reply = sc_take(arena, solver->reply_bytes, 1);
  return true;
}

size_t sc_solve_memory(const sc_standings *standings, const sc_request *request) {
  sc_solver solver;
  sc_arena arena = {.measuring = true};
  return lay_out(&solver, &arena, standings, request) ? arena.used : 0;
}

static bool places_in_range(const sc_standings *standings) {
  uint32_t least = standings->strict;
  uint32_t span = standings->teams - least;
  uint32_t outside = 0;
  for (size_t i = 0; i < (size_t)standings->teams * standings->contests; i++) {
    outside |= standings->places[i] - least > span;
  }
  return outside == 0;
}

sc_solver *sc_begin(const sc_standings *standings, const sc_request *request, void *memory) {
  sc_solver *solver = memory;
  if (!memory || sc_solve_memory(standings, request) == 0) {
    return NULL;
  }
  lay_out(solver, &(sc_arena){.base = memory}, standings, request);
  sc_number_cups(&solver->numbering, request);
  if (solver->plan.method == SC_EXHAUSTIVE) {
    sc_start_exhaustive(solver);
  } else {
    sc_start_search(solver);
  }
  return solver;
}

static void next_stage(sc_solver *solver) {
  sc_stage ended = solver->progress.stage;
  sc_stage next = ended == SC_COVERING || ended == SC_PROVING ? sc_after_proof(solver) : SC_DONE;
  if (ended == SC_SEARCHING && solver->plan.method == SC_PROOF) {
    sc_start_proof(solver, SC_COVERING);
  } else if (next != SC_DONE) {
    sc_start_proof(solver, next);
  } else if (ended == SC_SEARCHING && solver->search.sample) {
    sc_choose_finalists(solver);
    sc_start_exhaustive(solver);
  } else {
    sc_enter(solver, SC_DONE);
  }
}

sc_step sc_next_task(sc_solver *solver, sc_message *task) {
  static sc_step (*const next[SC_DONE])(sc_solver *) = {
      [SC_SEARCHING] = sc_next_search,   [SC_COVERING] = sc_next_proof,
      [SC_PROVING] = sc_next_proof,      [SC_COMPARING] = sc_next_exhaustive,
      [SC_SCORING] = sc_next_exhaustive,
  };
  if (solver->progress.stage == SC_DONE) {
    return SC_FINISHED;
  }
  sc_step step = solver->awaited < SC_MOST_TASKS ? next[solver->progress.stage](solver) : SC_WAIT;
  if (step == SC_FINISHED) {
    next_stage(solver);
    return SC_AGAIN;
  }
  solver->awaited += step == SC_TASK;
  *task = (sc_message){&solver->task, sizeof solver->task};
  return step;
}

void sc_perform(sc_solver *solver, const void *task, sc_message *reply) {
  const sc_task *own = task;
  reply->bytes = solver->reply;
  reply->length =
      own->kind >= SC_COVER ? sc_perform_proof(solver, own) : sc_perform_exhaustive(solver, own);
}

void sc_collect(sc_solver *solver, const void *task, const void *reply) {
  const sc_task *own = task;
  solver->awaited--;
  (own->kind >= SC_COVER ? sc_collect_proof : sc_collect_exhaustive)(solver, own, reply);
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

/* Unless every cup was scored, the equals are all known only if a worse cup is kept too. */
static void count_equals(const sc_solver *solver, sc_answer *answer) {
  const sc_ordering *ordering = &solver->best.ordering;
  answer->equally_good = sc_count_equals(ordering, answer->cups, answer->count);
  answer->all_equals = answer->proved &&
                       (answer->equally_good < answer->count || answer->count == solver->plan.cups);
  if (answer->proved && !answer->all_equals && solver->plan.method == SC_EXHAUSTIVE) {
    answer->equally_good = solver->exhaustive.equals;
    answer->all_equals = true;
  }
}

void sc_read_answer(sc_solver *solver, sc_answer *answer) {
  const sc_best *best = &solver->best;
  const sc_ordering *ordering = &best->ordering;
  bool sampled = solver->progress.stage == SC_SEARCHING && solver->search.sample;
  uint32_t count = sampled ? 0 : best->count;
  memmove(solver->sorted, best->cups, is_listed(solver) ? 0 : count * sizeof *best->cups);
  sc_sort(ordering, solver->sorted, count, solver->spare);
  *answer = (sc_answer){
      .best_pairs = ordering->best_pairs,
      .count = count,
      .not_thin = sc_count_not_thin(ordering, solver->sorted, count),
      .proved = solver->progress.stage == SC_DONE && solver->plan.method != SC_SEARCH,
      .best = solver->positions,
      .cups = solver->sorted,
      .fidelity = ordering->fidelity,
      .kept = ordering->contests,
  };
  count_equals(solver, answer);
  if (count == 0) {
    return;
  }
  const uint16_t *first = solver->cup;
  if (answer->kept) {
    first = sc_contests_of(ordering, answer->cups);
  } else {
    sc_find_positions(&solver->numbering, answer->cups[0].id, solver->positions);
    sc_ascending(solver->numbering.pool, solver->positions, ordering->size, solver->cup);
  }
  for (uint32_t i = 0; i < ordering->size; i++) {
    solver->positions[i] = first[i];
  }
}

bool sc_solve(const sc_standings *standings, const sc_request *request, void *memory,
              sc_answer *answer) {
  sc_solver *solver = sc_begin(standings, request, memory);
  if (!solver || !places_in_range(standings)) {
    return false;
  }
  while (sc_work(solver)) {
  }
  sc_read_answer(solver, answer);
  return true;
}
