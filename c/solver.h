/* The state behind sc_solve, and what its parts ask of each other. */
#ifndef SUPERCUP_SOLVER_H
#define SUPERCUP_SOLVER_H

#include "internal.h"

#define SC_NANOSECOND 1e-9
#define SC_SLICE_SECONDS 0.04

enum {
  SC_MOST_TASKS = 16, /* handed out and not yet collected */
  SC_MOST_PAIR_BITS = 1 << 27,
};

/* ---- order.c ---- */

/* A way to rank cups. Comparisons are negative if a comes first. */
typedef struct {
  int (*compare)(const sc_score *a, const sc_score *b); /* 0 means equally good */
  int (*break_tie)(const sc_score *a, const sc_score *b);
  /* From 0 for the best to 1, and never against `compare`. */
  double (*rough)(const sc_score *score, uint64_t best_pairs);
  bool thin_last;
  /* Without it, less boredom and more pairs must never hurt a cup: a proof relies on that. */
  bool needs_fidelity;
} sc_criterion;

enum { SC_CRITERIA = SC_BY_FIDELITY + 1 };
extern const sc_criterion sc_criteria[SC_CRITERIA];

/* A criterion, and what it needs to know about some cups. The arrays go by a cup's id. */
typedef struct {
  const sc_criterion *by;
  uint64_t best_pairs;
  double *fidelity;   /* null unless the criterion needs it */
  uint16_t *contests; /* null if ids are in the order of the cups' contests */
  uint32_t size;
} sc_ordering;

static inline uint16_t *sc_contests_of(const sc_ordering *ordering, const sc_cup *cup) {
  return ordering->contests + cup->id * ordering->size;
}

sc_score sc_score_of(const sc_ordering *ordering, const sc_cup *cup);
bool sc_thin(const sc_ordering *ordering, const sc_score *score);
/* 0 for equally good cups. */
int sc_compare_merit(const sc_ordering *ordering, const sc_score *a, const sc_score *b);
/* 0 if only their contests can tell the cups apart. */
int sc_compare_scores(const sc_ordering *ordering, const sc_score *a, const sc_score *b);
int sc_compare_contests(const uint16_t *a, const uint16_t *b, uint32_t size);
bool sc_comes_before(const sc_ordering *ordering, const sc_cup *a, const sc_cup *b);
void sc_sort(const sc_ordering *ordering, sc_cup *cups, uint32_t count, sc_cup *spare);
uint32_t sc_count_not_thin(const sc_ordering *ordering, const sc_cup *cups, uint32_t count);
uint32_t sc_count_equals(const sc_ordering *ordering, const sc_cup *cups, uint32_t count);

/* ---- best.c ---- */

/* The best cups so far: a heap with the worst of them first, or else a plain list of them all. */
typedef struct {
  sc_ordering ordering;
  sc_cup *cups;
  uint32_t count;
  uint32_t capacity;
  uint64_t free_id; /* the one id up to `capacity` that a full heap does not use */
} sc_best;

sc_best sc_take_best(sc_arena *arena, const sc_request *request, uint32_t capacity, bool listed);
void sc_clear_best(sc_best *best);
void sc_raise_coverage(sc_best *best, uint64_t pairs);
/* False if a cup with this score is sure to be turned away. */
bool sc_may_keep(const sc_best *best, const sc_score *score);
void sc_keep(sc_best *best, const sc_score *score, const uint16_t *contests);
/* The same for a cup that may have been offered before. */
void sc_keep_once(sc_best *best, const sc_score *score, const uint16_t *contests);

/* ---- cups.c ---- */

/* The cups on offer, numbered in the order of their contests. */
typedef struct {
  uint32_t *pool; /* the required contests and then the others, so that those cups come first */
  uint32_t pool_size;
  uint32_t size;
  uint32_t required;
  uint64_t *ways; /* [to choose][to pass over]. Null if the cups are too many to number */
} sc_numbering;

double sc_binomial(uint32_t n, uint32_t k);
uint32_t sc_pool_size(uint32_t contests, const sc_request *request);
sc_numbering sc_take_numbering(sc_arena *arena, uint32_t contests, const sc_request *request,
                               bool numbered);
void sc_number_cups(sc_numbering *numbering, const sc_request *request);
void sc_find_positions(const sc_numbering *numbering, uint64_t id, uint32_t *positions);
/* Writes pool[positions[i]], or with null positions pool[i], in ascending order. */
void sc_ascending(const uint32_t *pool, const uint32_t *positions, uint32_t size, uint16_t *cup);

/* ---- plan.c ---- */

uint32_t sc_patience(const sc_request *request);
double sc_compare_seconds(const sc_standings *standings);
double sc_fidelity_seconds(uint32_t teams, uint32_t size);
/* For a run of so many cups, without their fidelity. By bits, from that block of teams on. */
double sc_run_seconds(const sc_standings *standings, const sc_request *request,
                      sc_counting counting, double cups, uint32_t first_block);
uint32_t sc_run_length(const sc_standings *standings, const sc_request *request,
                       sc_counting counting);

/* ---- fidelity.c ---- */

typedef struct {
  uint32_t teams; /* that it was last prepared for, or 0 */
  uint32_t contests;
  uint32_t *points;   /* [contest][team]: 0 if absent, else 1 + the percentile in half steps */
  double *steps;      /* by contest: what a half step is worth */
  uint32_t *order;    /* the teams by their rating over all contests, as `points` has them */
  uint64_t *overall;  /* those ratings */
  uint64_t *keys[3];  /* scratch */
  double *sums;       /* scratch */
  uint32_t *by_place; /* scratch */
} sc_ratings;

sc_ratings sc_take_ratings(sc_arena *arena, const sc_standings *standings);
/* For `count` teams: those of `sample`, or all if that is null. */
void sc_prepare_ratings(sc_ratings *ratings, const sc_standings *standings, const uint32_t *sample,
                        uint32_t count);
double sc_fidelity(const sc_ratings *ratings, const uint16_t *cup, uint32_t size);

/* ---- pair_sets.c ---- */

/* Every pair of teams as a bit, for each contest and for each level of a growing cup. */
typedef struct {
  uint32_t teams;
  uint32_t contests;
  uint32_t rows;  /* of 128 bits, in each set */
  uint32_t first; /* the contest that `agreeing` is about */
  bool strict;
  bool filled;
  sc_bits *comparable; /* by contest */
  sc_bits *ahead;
  sc_bits *agreeing;
  sc_bits *compared; /* by level: the pairs of the cup's first so many contests */
  sc_bits *boring;
  uint32_t *places; /* scratch */
  double spent;     /* seconds, as estimated */
} sc_pair_sets;

sc_pair_sets sc_take_pair_sets(sc_arena *arena, const sc_standings *standings, uint32_t teams,
                               uint32_t size);
/* Once, for the teams of `sample`, or all if that is null. */
void sc_fill_pair_sets(sc_pair_sets *sets, const sc_standings *standings, const uint32_t *sample);
/* Level + 1 becomes this level with one more contest. Levels go up to size + 1. */
void sc_add_contest(sc_pair_sets *sets, uint32_t level, uint32_t contest);
/* What adding the contest would leave. Boredom needs a level from 1. */
uint32_t sc_boredom_with(sc_pair_sets *sets, uint32_t level, uint32_t contest);
uint32_t sc_pairs_with(sc_pair_sets *sets, uint32_t level, uint32_t contest);
/* As sc_add_contest for one of the two sets, from any level to any other. */
void sc_narrow_boring(sc_pair_sets *sets, uint32_t to, uint32_t from, uint32_t contest);
void sc_narrow_compared(sc_pair_sets *sets, uint32_t to, uint32_t from, uint32_t contest);

/* ---- Tasks ---- */

typedef enum { SC_COMPARE, SC_COUNT, SC_RATE, SC_COVER, SC_PROVE } sc_task_kind;
typedef enum { SC_OUT, SC_CANDIDATE, SC_CHOSEN } sc_role;

typedef struct {
  uint64_t id;         /* of the first cup */
  uint64_t best_pairs; /* a proof's */
  sc_score bar;        /* a proof wants only cups that come before this one, if it is barred */
  double seconds;
  uint32_t kind; /* an sc_task_kind */
  uint32_t slot;
  uint32_t count;
  uint32_t first; /* blocks of teams to count, or cups of the run to rate */
  uint32_t end;
  bool barred;
  uint16_t cup[SC_MAX_CONTESTS];  /* the given cup to score, or the bar's contests */
  uint8_t roles[SC_MAX_CONTESTS]; /* a proof's branch: an sc_role for each contest */
} sc_task;

/* ---- exhaustive.c ---- */

/* A run of cups whose scores are coming in, in parts. */
typedef struct {
  uint64_t id;
  uint32_t count; /* 0 if the slot is free */
  uint32_t awaited;
  sc_cup *cups;
  double *fidelity;
} sc_open_run;

typedef struct {
  sc_request request; /* the solver's, or one that gives the search's finalists */
  sc_counting counting;
  uint64_t total;
  uint32_t run_length;
  sc_open_run runs[SC_MOST_TASKS];
  sc_open_run *cutting; /* the run whose parts are being handed out, if any */
  uint64_t next_id;
  uint32_t next_block;
  uint32_t next_rated;
  sc_agreement *agreements;
  sc_score leader;
  uint64_t equals;       /* of the leader */
  uint64_t fewest_pairs; /* among the cups that counted for something while not thin */
  void *scratch;
} sc_exhaustive;

/* ---- search.c ---- */

typedef struct {
  uint32_t *sample; /* the teams that it steers by, or null for all */
  uint32_t *pool;   /* the cup in hand, and then the other contests */
  uint32_t *leading_pool;
  uint32_t *finalists; /* with a sample: cups to score on all teams, the best-covered first */
  sc_score leader;
  uint64_t random;
  uint32_t start;
  uint32_t filled;    /* how many contests the cup in hand has so far */
  uint32_t unchanged; /* how many in a row have kept their place in it */
  bool covering;
} sc_search;

/* ---- proof.c ---- */

typedef struct sc_level sc_level;

typedef struct {
  sc_level *levels;
  uint32_t *chosen;
  sc_best found; /* by the task in hand */
  uint8_t *open; /* branches that wait for a task: the roles of each */
  uint32_t *depths;
  uint32_t open_count;
  uint64_t ceiling;      /* covering looks only for cups with more pairs than this */
  uint64_t proved_under; /* 1 + the coverage that the best cups were last proved under, or 0 */
  double next_estimate;
  uint64_t random;
} sc_proof;

/* ---- solve.c ---- */

struct sc_solver {
  sc_standings standings;
  sc_request request;
  sc_plan plan;
  sc_progress progress;
  uint32_t awaited; /* tasks */
  sc_best best;
  sc_numbering numbering;
  sc_ratings ratings;
  sc_pair_sets sets;
  sc_exhaustive exhaustive;
  sc_search search;
  sc_proof proof;
  sc_task task;
  void *reply;
  size_t reply_bytes;
  sc_cup *sorted;
  sc_cup *spare;
  uint32_t *positions; /* scratch for one cup */
  uint16_t *cup;       /* likewise */
};

void sc_need_reply(sc_solver *solver, size_t bytes);

static inline void sc_enter(sc_solver *solver, sc_stage stage) {
  solver->progress = (sc_progress){.stage = stage};
}

/* Each method lays out its memory, starts, and then gives tasks until it says SC_FINISHED.
 * To perform a task is to fill solver->reply and return its length. */

void sc_lay_out_exhaustive(sc_solver *solver, sc_arena *arena, const sc_request *request);
void sc_start_exhaustive(sc_solver *solver);
sc_step sc_next_exhaustive(sc_solver *solver);
size_t sc_perform_exhaustive(sc_solver *solver, const sc_task *task);
void sc_collect_exhaustive(sc_solver *solver, const sc_task *task, const void *reply);

void sc_lay_out_search(sc_solver *solver, sc_arena *arena);
void sc_start_search(sc_solver *solver);
sc_step sc_next_search(sc_solver *solver);
void sc_choose_finalists(sc_solver *solver);

void sc_lay_out_proof(sc_solver *solver, sc_arena *arena);
void sc_start_proof(sc_solver *solver, sc_stage stage);
/* The stage that follows covering or proving. */
sc_stage sc_after_proof(sc_solver *solver);
sc_step sc_next_proof(sc_solver *solver);
void sc_collect_proof(sc_solver *solver, const sc_task *task, const void *reply);

/* ---- bound.c ---- */

/* A proof's reply. After it come the scores of the cups found, their contests, and the roles of
 * each branch that the task had no time for. */
typedef struct {
  double spent;
  uint64_t best_pairs; /* in covering, the most found */
  uint32_t found;
  uint32_t open;
} sc_proof_reply;

void sc_lay_out_bounds(sc_solver *solver, sc_arena *arena);
size_t sc_perform_proof(sc_solver *solver, const sc_task *task);
/* Guesses the seconds that a task's whole branch would take. */
double sc_probe(sc_solver *solver, const sc_task *task);

#endif
