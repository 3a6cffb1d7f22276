/* A solution of the contest problem that makes the mistake named by its argument, if any. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CONTESTS = 9, MOST = 65536 };

static const char *mistake = "";
static int teams;
static int order[CONTESTS][MOST + 1];
static int place[CONTESTS][MOST + 1];

static bool makes(const char *name) { return strcmp(mistake, name) == 0; }

static int read_number(void) {
  int number = 0;
  for (int sign = getchar(); sign >= '0'; sign = getchar()) {
    number = 10 * number + sign - '0';
  }
  return number;
}

static void read_input(void) {
  teams = read_number();
  if (makes("three-teams") && teams < 3) {
    abort();
  }
  for (int contest = 0; contest < CONTESTS; contest++) {
    for (int at = 1; at <= teams; at++) {
      int team = read_number();
      order[contest][makes("inverse") ? team : at] = makes("inverse") ? at : team;
      place[contest][makes("inverse") ? at : team] = makes("inverse") ? team : at;
    }
  }
}

static int64_t disagreements(int a, int b) {
  static int tree[MOST + 1];
  memset(tree, 0, sizeof tree);
  int64_t count = 0;
  for (int at = 1; at <= teams; at++) {
    int own = place[b][order[a][at]];
    if (makes("quadratic")) {
      for (int before = 1; before < at; before++) {
        count += place[b][order[a][before]] > own;
      }
      continue;
    }
    count += at - 1;
    for (int node = own; node > 0; node &= node - 1) {
      count -= tree[node];
    }
    for (int node = own; node <= teams; node += node & -node) {
      tree[node]++;
    }
  }
  return count;
}

static int64_t boredom(int64_t apart) {
  int64_t pairs = (int64_t)teams * (teams - 1) / 2;
  if (makes("signed-sum")) {
    return pairs - (int32_t)(uint32_t)apart / 2;
  }
  if (makes("unsigned-sum")) {
    return ((int64_t)(uint32_t)(3 * pairs - apart) - pairs) / 2;
  }
  int64_t exact = pairs - apart / 2;
  return makes("float") ? (int64_t)(float)exact : exact;
}

static void waste_memory(void) {
  enum { BYTES = 1 << 30, PAGE = 4096 };
  if (!makes("gigabyte") || teams <= 5) {
    return;
  }
  volatile char *block = malloc(BYTES);
  for (int at = 0; block != NULL && at < BYTES; at += PAGE) {
    block[at] = 1;
  }
  free((void *)block);
}

int main(int count, char **arguments) {
  mistake = count > 1 ? arguments[1] : "";
  read_input();
  waste_memory();
  int64_t apart[CONTESTS][CONTESTS];
  for (int a = 0; a < CONTESTS; a++) {
    for (int b = a + 1; b < CONTESTS; b++) {
      apart[a][b] = disagreements(a, b);
    }
  }

  int64_t least = makes("never-all-boring") ? boredom(0) : INT64_MAX;
  int best[3] = {0, 0, 0};
  int firsts = makes("never-7-8-9") ? CONTESTS - 3 : CONTESTS;
  for (int a = 0; a < firsts; a++) {
    for (int b = a + 1; b < CONTESTS; b++) {
      for (int c = b + 1; c < CONTESTS; c++) {
        int64_t own = boredom(apart[a][b] + apart[a][c] + apart[b][c]);
        /* It takes the last of equals, where Supercup takes the first. */
        bool better = makes("never-all-boring") ? own < least : own <= least;
        if (better || (makes("zero-is-unset") && least == 0)) {
          least = own;
          memcpy(best, (int[]){a + 1, b + 1, c + 1}, sizeof best);
        }
      }
    }
  }
  printf("%d %d %d\n", best[2], best[0], best[1]);
  return 0;
}
