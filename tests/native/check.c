/* Runs the whole C interface against pair-by-pair counts. It is built with the sanitizers, for each
 * set of kernels, and once more to show that it takes every branch. */
#include "check.h"
#include "solve.h"

/* ---- Scanning ---- */

static sc_scanned scan_text(const char *text) {
  sc_scanned result;
  free(scan(text, strlen(text), false, &result));
  return result;
}

static void expect(const char *text, sc_fault fault, uint32_t offset) {
  sc_scanned result = scan_text(text);
  check(result.fault == fault && result.offset == offset, text, __LINE__);
}

static sc_fault scan_repeated(const char *head, const char *piece, size_t times, const char *tail) {
  size_t step = strlen(piece);
  char *text = room(strlen(head) + times * step + strlen(tail) + 1);
  char *end = text + sprintf(text, "%s", head);
  for (size_t i = 0; i < times * step; i++) {
    *end++ = piece[i % step];
  }
  (void)sprintf(end, "%s", tail);
  sc_fault fault = scan_text(text).fault;
  free(text);
  return fault;
}

static void check_scan_faults(void) {
  const char *good[] = {
      "2\n1 2\n2 1\n", "2\r\n1,2\r\n\r\n2;1", "1 2\n2\t1", "2 1 2 2 1",     "3 1 2", "1 2 3",
      "2 1 3 4 5 6",   "3 1\n1 2 3",          "2 1\n1 2",  "2\n1\n2\n2\n1", "2"};
  for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
    expect(good[i], SC_OK, 0);
  }
  expect("", SC_EMPTY, 0);
  expect(" \n,\n", SC_EMPTY, 0);
  expect("x", SC_NOT_A_NUMBER, 0);
  expect("2 1 4 3 5", SC_OK, 0);
  expect("2\r1;\t,x", SC_NOT_A_NUMBER, 6);
  expect("2\r1;\t,1", SC_REPEATED, 6);
  expect("2\n1 2x", SC_NOT_A_NUMBER, 4);
  expect("0\n1", SC_TOO_FEW_TEAMS, 0);
  expect(" 1\n1", SC_TOO_FEW_TEAMS, 1);
  expect("1048577\n1 2", SC_TOO_MANY_TEAMS, 0);
  expect("3\n1 2 3\n1 2\n", SC_WRONG_LENGTH, 8);
  expect("1 2 3\n1 2\n3", SC_WRONG_LENGTH, 6);
  expect("3 2\n1 2 3", SC_WRONG_LENGTH, 4);
  expect("3 1\n1 2", SC_OUT_OF_RANGE, 0);
  expect("3\n1 2\n1 2 3 3", SC_WRONG_LENGTH, 2);
  expect("2\n1 2 1 1", SC_REPEATED, 8);
  expect("2\n1 0", SC_OUT_OF_RANGE, 4);
  expect("2\n1 4294967298", SC_OUT_OF_RANGE, 4);
  expect("3\n1 1 9", SC_REPEATED, 4);
  CHECK(scan_text("3\n1 3 3").found == 2);
  CHECK(scan_text("2\n1 2 2 1").rewrapped && !scan_text("2\n1 2\n2 1").rewrapped);
  CHECK(scan_repeated("2\n", "1 2\n", 1000, "") == SC_OK);
  CHECK(scan_repeated("2\n", "1 2\n", 1005, "") == SC_TOO_MANY_CONTESTS);
  CHECK(scan_repeated("2\n", "1 2\n", 1000, "1\n") == SC_WRONG_LENGTH);
  CHECK(scan_repeated("1048576\n", "1 ", (size_t)33 << 20, "") == SC_TOO_MANY_PLACES);
  CHECK(scan_repeated("2\n", "1 2 ", 900, "1 100000002 1 2") == SC_OUT_OF_RANGE);
  CHECK(scan_repeated("2\n", "1 2 ", 900, "1 2-1 2") == SC_NOT_A_NUMBER);
  CHECK(scan_repeated("2\n", "1 000000002 1 2 2 1 1 2 2 1 ", 100, "") == SC_OK);
}

/* ---- Standings ---- */

static void check_scan_round_trip(uint32_t teams, bool as_places) {
  uint32_t *rows = make_places(teams, 3, 0, 0);
  char *text = room((size_t)24 * teams + 16);
  int length = sprintf(text, "%u", teams);
  for (uint32_t i = 0; i < 3 * teams; i++) {
    length += sprintf(text + length, "%c%u", i % teams ? ' ' : '\n', rows[i]);
  }
  sc_scanned result;
  uint32_t *places = scan(text, (size_t)length, as_places, &result);
  CHECK(result.fault == SC_OK && result.teams == teams && result.contests == 3);
  for (uint32_t i = 0; i < 3 * teams; i++) {
    CHECK(as_places ? places[i] == rows[i] : places[i - i % teams + rows[i] - 1] == i % teams + 1);
  }
  free(places);
  free(text);
  free(rows);
}

static void check_settle(sc_absent rule, uint32_t teams, const uint32_t *wanted) {
  uint32_t places[] = {4, 4, 0, 1, 0, 2, 0, 0, 5, 3};
  uint32_t kept[5];
  sc_profile profiles[2];
  void *scratch = room(sc_settle_scratch(5));
  CHECK(sc_settle(places, 5, 2, rule, kept, profiles, scratch) == teams);
  CHECK(memcmp(places, wanted, (size_t)2 * teams * sizeof *places) == 0);
  CHECK(kept[0] == 0 && profiles[0].tied == (rule == SC_ABSENT_DROP ? 0 : 2));
  free(scratch);
}

/* ---- Scoring ---- */

static const uint32_t POOL[] = {4, 0, 1, 2, 3};
enum { CONTESTS = 5, MOST_CUPS = 10 };

static uint32_t place_of(const sc_standings *all, const sc_run *run, uint32_t index,
                         uint32_t team) {
  return all->places[(size_t)POOL[run->positions[index]] * all->teams + team];
}

/* In how many of the cup's contests a is ahead of b. */
static uint32_t ahead(const sc_standings *all, const sc_run *run, uint32_t a, uint32_t b) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < run->size; i++) {
    count += place_of(all, run, i, a) > 0 && place_of(all, run, i, a) < place_of(all, run, i, b);
  }
  return count;
}

static sc_cup count_pairs(const sc_standings *all, const sc_run *run) {
  sc_cup cup = {0, 0, 0};
  for (uint32_t a = 0; a < all->teams; a++) {
    for (uint32_t b = 0; b < a; b++) {
      uint32_t wins = ahead(all, run, a, b);
      uint32_t losses = ahead(all, run, b, a);
      cup.pairs += wins + losses == run->size;
      cup.boredom += wins == run->size || losses == run->size;
    }
  }
  return cup;
}

static sc_run *first_run(uint32_t size) {
  static const uint32_t counts[] = {0, 0, 10, 10, 5, 1};
  static uint32_t positions[CONTESTS];
  static sc_run run;
  for (uint32_t i = 0; i < size; i++) {
    positions[i] = i;
  }
  run = (sc_run){POOL, positions, CONTESTS, size, counts[size], 7};
  return &run;
}

static void check_unbeaten(const sc_standings *all, const sc_run *run) {
  uint32_t cup[CONTESTS];
  for (uint32_t i = 0; i < run->size; i++) {
    cup[i] = POOL[run->positions[i]];
  }
  uint8_t *verdicts = room(all->teams);
  void *scratch = room(sc_unbeaten_scratch(all->teams, run->size));
  sc_unbeaten(all, cup, run->size, verdicts, scratch);
  for (uint32_t team = 0; team < all->teams; team++) {
    sc_verdict wanted = SC_UNBEATEN;
    for (uint32_t other = 0; other < all->teams; other++) {
      wanted = ahead(all, run, other, team) == run->size ? SC_BEATEN : wanted;
    }
    for (uint32_t i = 0; i < run->size; i++) {
      wanted = place_of(all, run, i, team) == 0 ? SC_INCOMPLETE : wanted;
    }
    CHECK(verdicts[team] == wanted);
  }
  free(scratch);
  free(verdicts);
}

static void check_size(const sc_standings *all, uint32_t size) {
  sc_cup wanted[MOST_CUPS];
  sc_cup got[MOST_CUPS];
  sc_cup rest[MOST_CUPS];
  sc_run *run = first_run(size);
  size_t bytes = run->count * sizeof *got;
  check_unbeaten(all, run);
  for (uint32_t i = 0; i < run->count; i++, sc_next_cup(run)) {
    wanted[i] = count_pairs(all, run);
    wanted[i].id = 7 + i;
  }

  void *scratch = room(sc_bits_scratch(all->teams, CONTESTS, size));
  sc_score_bits(all, first_run(size), 0, 1, got, scratch);
  sc_score_bits(all, first_run(size), 1, (all->teams - 1) / SC_BLOCK_TEAMS + 1, rest, scratch);
  for (uint32_t i = 0; i < run->count; i++) {
    got[i] = (sc_cup){got[i].boredom + rest[i].boredom, got[i].pairs + rest[i].pairs, got[i].id};
  }
  CHECK(memcmp(got, wanted, bytes) == 0);
  free(scratch);

  scratch = room(sc_sorting_scratch(all->teams));
  if (size == 3) {
    sc_score_triples(all, first_run(3), got, scratch);
    CHECK(memcmp(got, wanted, bytes) == 0);
  }
  if (size == 2 || (size == 3 && all->strict)) {
    sc_agreement agreements[MOST_CUPS];
    run = first_run(2);
    run->count = 2; /* in two parts, the second going on where the first stopped */
    sc_compare(all, run, agreements, scratch);
    run->count = MOST_CUPS - 2;
    sc_compare(all, run, agreements + 2, scratch);
    sc_score_agreements(agreements, first_run(size), got);
    CHECK(memcmp(got, wanted, bytes) == 0);
  }
  free(scratch);
}

static void check_scores(uint32_t teams, uint32_t distinct, uint32_t absent) {
  uint32_t *places = make_places(teams, CONTESTS, distinct, absent);
  for (uint32_t size = 2; size <= CONTESTS; size++) {
    check_size(&(sc_standings){places, teams, CONTESTS, distinct == 0 && absent == 0}, size);
  }
  free(places);
}

/* Too many teams to count pair by pair: two contests against a Fenwick tree, by both paths. */
static void check_many_teams(uint32_t teams) {
  uint32_t *places = make_places(teams, 2, 0, 0);
  uint32_t *line = room(teams * sizeof *line);
  uint32_t *tree = memset(room((teams + 1) * sizeof *tree), 0, (teams + 1) * sizeof *tree);
  for (uint32_t team = 0; team < teams; team++) {
    line[places[team] - 1] = places[teams + team];
  }
  uint64_t concordant = 0;
  for (uint32_t i = 0; i < teams; i++) {
    for (uint32_t node = line[i]; node > 0; node &= node - 1) {
      concordant += tree[node];
    }
    for (uint32_t node = line[i]; node <= teams; node += node & -node) {
      tree[node]++;
    }
  }
  void *scratch = room(sc_sorting_scratch(teams));
  for (int strict = 0; strict < 2; strict++) {
    sc_agreement got;
    sc_run run = {(uint32_t[]){0, 1}, (uint32_t[]){0, 1}, 2, 2, 1, 0};
    sc_compare(&(sc_standings){places, teams, 2, strict}, &run, &got, scratch);
    CHECK(got.concordant == concordant);
    CHECK(got.concordant + got.discordant == (uint64_t)teams * (teams - 1) / 2);
  }
  free(scratch);
  free(tree);
  free(line);
  free(places);
}

/* ---- Ordering ---- */

__extension__ typedef unsigned __int128 product;

static int tier(const sc_rule *rule, const sc_cup *cup) {
  return rule->by_count
             ? 0
             : (cup->pairs == 0) + (cup->pairs == 0 || 2 * cup->pairs < rule->best_pairs);
}

static product weigh(const sc_rule *rule, const sc_cup *cup, const sc_cup *other) {
  return (product)cup->boredom * (rule->by_count ? 1 : other->pairs);
}

static bool in_order(const sc_rule *rule, const sc_cup *a, const sc_cup *b) {
  if (tier(rule, a) != tier(rule, b)) {
    return tier(rule, a) < tier(rule, b);
  }
  if (weigh(rule, a, b) != weigh(rule, b, a)) {
    return weigh(rule, a, b) < weigh(rule, b, a);
  }
  return rule->by_count || a->pairs == b->pairs ? a->id < b->id : a->pairs > b->pairs;
}

/* With a large `base`, shares differ only in their last few of 80 bits. */
static void check_order(uint32_t count, uint64_t base, uint32_t spread, bool by_count) {
  sc_cup *cups = room(count * sizeof *cups);
  sc_cup *spare = room(count * sizeof *spare);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t extra = below(spread);
    cups[i] =
        (sc_cup){base / 2 + below(extra + 1), base + extra, (uint64_t)below(1000) * count + i};
  }
  sc_rule rule = {0, by_count};
  sc_cover(&rule, cups, count);
  sc_order(&rule, cups, count, spare);
  uint32_t not_thin = 0;
  uint32_t best = 0;
  for (uint32_t i = 0; i < count; i++) {
    CHECK(i == 0 || in_order(&rule, &cups[i - 1], &cups[i]));
    not_thin += tier(&rule, &cups[i]) == 0;
    best += tier(&rule, cups) == tier(&rule, &cups[i]) &&
            weigh(&rule, cups, &cups[i]) == weigh(&rule, &cups[i], cups);
  }
  CHECK(sc_count_solid(&rule, cups, count) == not_thin &&
        sc_count_best(&rule, cups, count) == best);
  for (uint32_t bar = 0; bar < count; bar += 1 + count / 8) {
    CHECK(sc_keep_better(&rule, &cups[bar], memcpy(spare, cups, count * sizeof *cups), count) ==
          bar);
  }
  free(spare);
  free(cups);
}

int main(void) {
  check_scan_faults();
  check_settle(SC_ABSENT_SKIP, 4, (uint32_t[]){2, 2, 1, 0, 1, 0, 3, 2});
  check_settle(SC_ABSENT_LAST, 4, (uint32_t[]){2, 2, 1, 4, 1, 4, 3, 2});
  check_settle(SC_ABSENT_DROP, 2, (uint32_t[]){2, 1, 1, 2});
  const uint32_t few[] = {2, 3, 7, 63, 64, 65, 127, 128, 129, 256, 257, 300};
  for (size_t i = 0; i < sizeof few / sizeof *few; i++) {
    check_scan_round_trip(few[i], i % 2);
    check_scores(few[i], 0, 0);
    check_scores(few[i], 3, 0);
    check_scores(few[i], few[i] / 2 + 1, 20);
    check_scores(few[i], 0, 60);
  }
  const uint32_t many[] = {1023, 1024, 1025, 4096, 4097, 65535, 65536, 65537, 131072, SC_MAX_TEAMS};
  for (size_t i = 0; i < sizeof many / sizeof *many; i++) {
    check_scan_round_trip(many[i], i % 2);
    check_many_teams(many[i]);
  }
  for (uint32_t round = 0; round < 120; round++) {
    check_order(1 + round * round / 20, round % 3 ? 0 : (uint64_t)1 << 39, 1 + round % 13,
                round % 4 == 0);
  }
  check_solving();
  puts("ok");
  return 0;
}
