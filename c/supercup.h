/* The Supercup solver. Most programs need only sc_solve, which comes first: standings and a request
 * in, the best cups out. docs/solver.md has an example.
 *
 * The caller owns all memory. A function that needs room to work takes `scratch`: at least as
 * many bytes as its *_scratch function says, aligned as malloc aligns, with any content.
 * Nothing here keeps state between calls or prints. Teams and contests count from 0.
 */
#ifndef SUPERCUP_H
#define SUPERCUP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  SC_MAX_TEAMS = 1 << 20,
  SC_MAX_CONTESTS = 1000,
  SC_MAX_PLACES = 1 << 25, /* teams x contests */
  SC_BLOCK_TEAMS = 128,    /* sc_score_bits takes the teams in blocks of this many */
};

/* places[contest * teams + team] is 0 if the team is absent, else 1..teams.
 * Lower is better and equal places tie. */
typedef struct {
  const uint32_t *places;
  uint32_t teams;
  uint32_t contests;
  bool strict; /* the caller's word that there is no tie and no absence */
} sc_standings;

/* ---- The best cups ---- */

typedef enum {
  SC_BY_SHARE,    /* not thin before thin, lower share, more pairs */
  SC_BY_COUNT,    /* lower boredom, and nothing is thin */
  SC_BY_FIDELITY, /* not thin before thin, higher fidelity, then as by share */
} sc_rank_by;     /* Each ends with lower contest numbers. */

typedef enum {
  SC_AUTO,       /* SC_PROOF where SC_EXHAUSTIVE would be slow and a proof is possible */
  SC_EXHAUSTIVE, /* scores every cup, of at most 2^40 */
  SC_PROOF,      /* branch and bound. Not by fidelity, and for at most 2^27 pairs x contests */
  SC_SEARCH,     /* quick, but it may miss the best cup */
} sc_method;

/* The ways to score a cup all give the same counts. One is named only to test or measure it. */
typedef enum { SC_CHEAPEST, SC_FROM_AGREEMENTS, SC_FROM_TRIPLES, SC_FROM_BITS } sc_counting;

/* Zero is a good value for everything but the size. */
typedef struct {
  uint32_t size;     /* contests in a cup, from 2 */
  uint32_t rank_by;  /* an sc_rank_by */
  uint32_t method;   /* an sc_method */
  uint32_t counting; /* an sc_counting */
  uint32_t keep;     /* how many of the best cups to give; 0 means 1 */
  uint32_t list;     /* give them all if every cup is scored and they are at most this many */
  uint32_t patience; /* seconds worth spending, such as on listing them all; 0 means 60 */
  uint32_t seed;     /* of the search */
  uint32_t required_count;
  uint32_t given_count;
  const uint32_t *required; /* contests that every cup must hold */
  const uint32_t *given;    /* if any, only these cups compete: `size` ascending contests each */
} sc_request;

typedef struct {
  uint64_t boredom;
  uint64_t pairs;
  uint64_t id;
} sc_cup;

#define SC_NO_FIDELITY (-2.0) /* undefined, or not asked for */

/* It points into the solver's memory. */
typedef struct {
  uint64_t best_pairs;    /* of the best-covered cup found, which decides what is thin */
  uint64_t equally_good;  /* cups known to be as good as the first, itself included */
  uint32_t count;         /* of `cups` */
  uint32_t not_thin;      /* how many of them, from the first, are not thin */
  uint32_t proved;        /* 1 if no other cup comes before the last of them */
  uint32_t all_equals;    /* 1 if `equally_good` is the true count, 0 if it is a lower bound */
  const uint32_t *best;   /* the first cup's contests, ascending */
  const sc_cup *cups;     /* best first */
  const double *fidelity; /* by a cup's id. Null unless the order is by fidelity */
  const uint16_t *kept;   /* by a cup's id, its `size` contests. Null if listed: see sc_decode */
} sc_answer;

/* How many bytes solving needs, or 0 if the request cannot be met: a size or a contest out of
 * range, a contest named twice, or a method past its limit. It does not read the places. */
size_t sc_solve_memory(const sc_standings *standings, const sc_request *request);

/* Finds the best cups. False if `memory` is null, the request cannot be met, or a place is out of
 * range. */
bool sc_solve(const sc_standings *standings, const sc_request *request, void *memory,
              sc_answer *answer);

size_t sc_decode_scratch(uint32_t contests, const sc_request *request);

/* Writes the `size` ascending contests of each of `count` listed cups. */
void sc_decode(uint32_t contests, const sc_request *request, const sc_cup *cups, uint32_t count,
               uint16_t *decoded, void *scratch);

typedef struct {
  uint64_t boredom;
  uint64_t pairs;
  double fidelity;
} sc_score;

/* Negative if a is the better cup, 0 if the two are equally good, else positive. */
int sc_versus(sc_rank_by rank_by, uint64_t best_pairs, const sc_score *a, const sc_score *b);
bool sc_is_thin(sc_rank_by rank_by, uint64_t best_pairs, const sc_score *score);

/* ---- The same in slices, which can be shared among threads ---- */

/* Seconds are estimates for one thread with SIMD. They never come from a clock. */
typedef struct {
  double cups;       /* on offer */
  double seconds;    /* to score them all */
  uint32_t method;   /* the sc_method that would be used, never SC_AUTO */
  uint32_t counting; /* likewise, never SC_CHEAPEST */
  uint32_t feasible; /* 0 if that method is past its limit */
  uint32_t provable; /* 1 if SC_PROOF is within its limits */
} sc_plan;

/* False if the request makes no sense for these standings. It does not read the places. */
bool sc_make_plan(const sc_standings *standings, const sc_request *request, sc_plan *plan);

typedef struct sc_solver sc_solver;

/* Null if `memory` is null or the request cannot be met. It takes the places on trust, as sc_scan
 * and sc_settle give them. What the standings and the request point to must last. */
sc_solver *sc_begin(const sc_standings *standings, const sc_request *request, void *memory);

/* Does some hundredths of a second's work. False once there is no more. */
bool sc_work(sc_solver *solver);

/* The answer so far. It is good until the solver is next used, and may have no cups yet. */
void sc_read_answer(sc_solver *solver, sc_answer *answer);

typedef enum { SC_SEARCHING, SC_COVERING, SC_PROVING, SC_COMPARING, SC_SCORING, SC_DONE } sc_stage;

typedef struct {
  double done;         /* of this stage, from 0 to 1. In a proof, the part of the cups settled */
  double seconds_left; /* of this stage. A proof's is rough, and 0 until it has run a while */
  double spent;        /* seconds of this stage's tasks that are collected */
  uint32_t stage;      /* an sc_stage */
} sc_progress;

void sc_read_progress(const sc_solver *solver, sc_progress *progress);

/* To share the work, each other thread begins a solver of its own with the same standings and
 * request. The first solver hands out tasks, any performs them, and the first collects the replies
 * in any order. Both are plain bytes: copy them, to memory aligned as malloc aligns, before the
 * solver that made them is next used. */
typedef struct {
  const void *bytes;
  size_t length;
} sc_message;

typedef enum {
  SC_TASK,     /* `task` is to be performed */
  SC_AGAIN,    /* it did some work that cannot be shared */
  SC_WAIT,     /* a reply must be collected first */
  SC_FINISHED, /* the answer is final */
} sc_step;

sc_step sc_next_task(sc_solver *solver, sc_message *task);
void sc_perform(sc_solver *solver, const void *task, sc_message *reply);
void sc_collect(sc_solver *solver, const void *task, const void *reply);

/* ---- The contest format ---- */

typedef enum {
  SC_OK,
  SC_EMPTY,
  SC_NOT_A_NUMBER,
  SC_TOO_FEW_TEAMS,
  SC_TOO_MANY_TEAMS,
  SC_TOO_MANY_CONTESTS,
  SC_TOO_MANY_PLACES,
  SC_WRONG_LENGTH,
  SC_OUT_OF_RANGE,
  SC_REPEATED,
} sc_fault;

typedef struct {
  uint32_t fault;     /* an sc_fault */
  uint32_t offset;    /* the byte at which the faulty word or line starts */
  uint32_t found;     /* SC_WRONG_LENGTH: numbers on that line. SC_REPEATED: a missing team */
  uint32_t teams;     /* as far as known at the fault */
  uint32_t contests;  /* likewise */
  uint32_t counted;   /* 1 if the text opens with the number of teams */
  uint32_t rewrapped; /* 1 if the line breaks were not between the contests */
} sc_scanned;

/* How many entries `places` needs for a text of this length. */
size_t sc_scan_capacity(size_t length);
size_t sc_scan_scratch(size_t length);

/* Reads rows that are permutations of 1..n, with or without n before them, into strict places.
 * A row lists teams from first to last or, with `rows_are_places`, each team's place. */
void sc_scan(const uint8_t *text, size_t length, bool rows_are_places, uint32_t *places,
             sc_scanned *result, void *scratch);

/* ---- Ties and absences ---- */

typedef enum { SC_ABSENT_SKIP, SC_ABSENT_LAST, SC_ABSENT_DROP } sc_absent;

typedef struct {
  uint32_t placed;
  uint32_t tied; /* teams that share their place */
  uint32_t largest_tie;
} sc_profile;

size_t sc_settle_scratch(uint32_t teams);

/* Applies the rule for absences in place, removes the teams that no contest places and renumbers
 * each contest 1, 2, 2, 4. Returns how many teams remain; `kept` receives their former numbers. */
uint32_t sc_settle(uint32_t *places, uint32_t teams, uint32_t contests, sc_absent rule,
                   uint32_t *kept, sc_profile *profiles, void *scratch);

/* ---- The parts of sc_solve: scoring ----
 *
 * A function here that returns a bool checks the run's size. If that is not one it takes, it gives
 * false, and zeros for the counts. */

/* `count` consecutive cups, in lexicographic order, of `size` contests from `pool`.
 * The cups that hold some required contests are the first ones, if those lead the pool. */
typedef struct {
  const uint32_t *pool;
  uint32_t *positions; /* the first cup, as ascending indices of pool. Scoring moves it on */
  uint32_t pool_size;
  uint32_t size;
  uint32_t count;
  uint64_t id; /* of the first cup; the others count up from it */
} sc_run;

/* Two contests, over the pairs of teams that are present in both. */
typedef struct {
  uint64_t concordant;
  uint64_t discordant;
  uint64_t untied_first;
  uint64_t untied_second;
} sc_agreement;

/* Steps `positions` to the next cup and returns the first index that changed.
 * The last cup stays as it is, and the result is then `size`. */
uint32_t sc_next_cup(sc_run *run);

size_t sc_sorting_scratch(uint32_t teams);

/* Compares the two contests of each cup in a run of size 2. O(n log n) a cup. */
bool sc_compare(const sc_standings *standings, sc_run *run, sc_agreement *agreements,
                void *scratch);

/* Scores a run of size 2, or of size 3 if the standings are strict, in O(1) a cup.
 * `agreements` is what sc_compare gave for every two contests of the same pool. */
bool sc_score_agreements(const sc_agreement *agreements, sc_run *run, sc_cup *cups);

/* Scores a run of size 3, with any ties and absences. O(n log n) a cup. */
bool sc_score_triples(const sc_standings *standings, sc_run *run, sc_cup *cups, void *scratch);

size_t sc_bits_scratch(uint32_t teams, uint32_t pool_size, uint32_t size);

/* Scores a run of any size from 2, at a bit per pair of teams. It counts the pairs whose
 * lower-numbered team is in blocks first_block..end_block-1, so such parts add up. */
bool sc_score_bits(const sc_standings *standings, sc_run *run, uint32_t first_block,
                   uint32_t end_block, sc_cup *cups, void *scratch);

/* ---- The parts of sc_solve: ordering by share or by count ---- */

typedef struct {
  uint64_t best_pairs; /* of the best-covered cup on offer; sc_cover finds it */
  bool by_count;       /* by boredom alone, and nothing is thin */
} sc_rule;

/* Raises rule->best_pairs to the most pairs among these cups. */
void sc_cover(sc_rule *rule, const sc_cup *cups, uint32_t count);

/* Sorts best first. The rule must cover these cups. `spare` has room for `count` cups. */
void sc_order(const sc_rule *rule, sc_cup *cups, uint32_t count, sc_cup *spare);

/* Moves the cups that come before `bar` to the front, and returns how many they are. */
uint32_t sc_keep_better(const sc_rule *rule, const sc_cup *bar, sc_cup *cups, uint32_t count);

/* Of ordered cups: how many are not thin, and how many are as good as the first. */
uint32_t sc_count_solid(const sc_rule *rule, const sc_cup *cups, uint32_t count);
uint32_t sc_count_best(const sc_rule *rule, const sc_cup *cups, uint32_t count);

/* ---- One cup's teams ---- */

typedef enum { SC_INCOMPLETE, SC_BEATEN, SC_UNBEATEN } sc_verdict;

size_t sc_unbeaten_scratch(uint32_t teams, uint32_t size);

/* Gives each team an sc_verdict: absent from one of the cup's contests, behind some one team in
 * all of them, or neither. */
void sc_unbeaten(const sc_standings *standings, const uint32_t *cup, uint32_t size,
                 uint8_t *verdicts, void *scratch);

#endif
