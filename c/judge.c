/* The problem as set: the contest format on standard input, the best triple on standard output. */
#include <stdio.h>
#include <stdlib.h>

#include "supercup.h"

enum { BAD_INPUT = 2, MAX_BYTES = 256 << 20, CUPS_AT_ONCE = 4096 };

static _Noreturn void stop(const char *cause) {
  (void)fprintf(stderr, "supercup-judge: %s\n", cause);
  exit(BAD_INPUT);
}

static void *resize(void *memory, size_t bytes) {
  memory = realloc(memory, bytes);
  if (!memory) {
    stop("out of memory");
  }
  return memory;
}

static uint8_t *read_input(size_t *length) {
  uint8_t *text = NULL;
  *length = 0;
  for (size_t room = 1 << 22; !feof(stdin); room = room < MAX_BYTES ? 2 * room : room + 1) {
    text = resize(text, room);
    *length += fread(text + *length, 1, room - *length, stdin);
    if (ferror(stdin) || *length > MAX_BYTES) {
      stop(ferror(stdin) ? "cannot read standard input" : "the input is larger than 256 MiB");
    }
  }
  return text;
}

static void report(const uint8_t *text, size_t length, const sc_scanned *scanned) {
  static const char *const causes[] = {
      [SC_OK] = "a triple needs at least 3 contests",
      [SC_EMPTY] = "the input is empty",
      [SC_NOT_A_NUMBER] = "not a team number",
      [SC_TOO_FEW_TEAMS] = "fewer than 2 teams",
      [SC_TOO_MANY_TEAMS] = "more than 1,048,576 teams",
      [SC_TOO_MANY_CONTESTS] = "more than 1,000 contests",
      [SC_TOO_MANY_PLACES] = "more than 33,554,432 teams x contests",
      [SC_WRONG_LENGTH] = "not one number for each team",
      [SC_OUT_OF_RANGE] = "no team has this number",
      [SC_REPEATED] = "this team is listed twice",
  };
  size_t line = 1;
  for (size_t at = 0; at < scanned->offset; at++) {
    line += text[at] == '\n';
  }
  const uint8_t *word = text + scanned->offset;
  size_t shown = 0;
  while (shown < 20 && scanned->offset + shown < length && word[shown] > ' ') {
    shown++;
  }
  (void)fprintf(stderr, "supercup-judge: line %zu, at \"%.*s\": %s\n", line, (int)shown, word,
                causes[scanned->fault]);
}

static void print_best(const sc_standings *standings) {
  uint32_t contests = standings->contests;
  uint32_t pool[SC_MAX_CONTESTS];
  for (uint32_t i = 0; i < contests; i++) {
    pool[i] = i;
  }
  sc_run pairs = {pool, (uint32_t[]){0, 1}, contests, 2, contests * (contests - 1) / 2, 0};
  sc_agreement *agreements = resize(NULL, pairs.count * sizeof *agreements);
  void *scratch = resize(NULL, sc_sorting_scratch(standings->teams));
  sc_compare(standings, &pairs, agreements, scratch);

  /* Every triple has the same pairs, so the order is by boredom. */
  const sc_rule rule = {0, true};
  uint64_t total = (uint64_t)pairs.count * (contests - 2) / 3;
  sc_run triples = {pool, (uint32_t[]){0, 1, 2}, contests, 3, 0, 0};
  sc_cup best = {UINT64_MAX, 0, 0};
  for (; triples.id < total; triples.id += triples.count) {
    static sc_cup cups[CUPS_AT_ONCE];
    uint32_t left = (uint32_t)(total - triples.id);
    triples.count = left < CUPS_AT_ONCE ? left : CUPS_AT_ONCE;
    sc_score_agreements(agreements, &triples, cups);
    for (uint32_t count = triples.count; (count = sc_keep_better(&rule, &best, cups, count)) > 0;) {
      best = cups[count / 2];
    }
  }
  free(scratch);
  free(agreements);

  sc_run winner = {pool, (uint32_t[]){0, 1, 2}, contests, 3, 1, 0};
  for (; winner.id < best.id; winner.id++) {
    sc_next_cup(&winner);
  }
  printf("%u %u %u\n", winner.positions[0] + 1, winner.positions[1] + 1, winner.positions[2] + 1);
}

int main(void) {
  size_t length = 0;
  uint8_t *input = read_input(&length);
  bool marked = length >= 3 && input[0] == 0xEF && input[1] == 0xBB && input[2] == 0xBF;
  const uint8_t *text = marked ? input + 3 : input; /* past a byte order mark */
  length -= (size_t)(text - input);

  uint32_t *places = resize(NULL, sc_scan_capacity(length) * sizeof *places);
  void *scratch = resize(NULL, sc_scan_scratch(length));
  sc_scanned scanned;
  sc_scan(text, length, false, places, &scanned, scratch);
  bool good = scanned.fault == SC_OK && scanned.contests >= 3;
  if (good) {
    print_best(&(sc_standings){places, scanned.teams, scanned.contests, true});
  } else {
    report(text, length, &scanned);
  }
  free(scratch);
  free(places);
  free(input);
  return good ? 0 : BAD_INPUT;
}
