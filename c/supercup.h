/* The Supercup solver: scans the contest format, scores cups exactly and orders them.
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

/* ---- Scoring ---- */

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

typedef struct {
  uint64_t boredom;
  uint64_t pairs;
  uint64_t id;
} sc_cup;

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
void sc_compare(const sc_standings *standings, sc_run *run, sc_agreement *agreements,
                void *scratch);

/* Scores a run of size 2, or of size 3 if the standings are strict, in O(1) a cup.
 * `agreements` is what sc_compare gave for every two contests of the same pool. */
void sc_score_agreements(const sc_agreement *agreements, sc_run *run, sc_cup *cups);

/* Scores a run of size 3, with any ties and absences. O(n log n) a cup. */
void sc_score_triples(const sc_standings *standings, sc_run *run, sc_cup *cups, void *scratch);

size_t sc_bits_scratch(uint32_t teams, uint32_t pool_size, uint32_t size);

/* Scores a run of any size from 2, at a bit per pair of teams. It counts the pairs whose
 * lower-numbered team is in blocks first_block..end_block-1, so such parts add up. */
void sc_score_bits(const sc_standings *standings, sc_run *run, uint32_t first_block,
                   uint32_t end_block, sc_cup *cups, void *scratch);

/* ---- Ordering ---- */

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
