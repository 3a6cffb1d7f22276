/* The baseline: the solution that a textbook gives. A plain digit loop reads the numbers, and a
 * Fenwick tree makes the 36 inversion counts.
 * usage: textbook FILE RUNS. Prints the least boredom, then each run's milliseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CONTESTS = 9, MOST_TEAMS = 1 << 20, MOST_BYTES = 80 << 20 };

static char text[MOST_BYTES];
static int order[CONTESTS][MOST_TEAMS + 16];
static int place[CONTESTS][MOST_TEAMS + 16];
static int tree[MOST_TEAMS + 1];

static int read_number(const char **at) {
  const char *next = *at;
  int value = 0;
  for (; *next >= '0'; next++) {
    value = 10 * value + *next - '0';
  }
  *at = next + 1;
  return value;
}

static long long inversions(int a, int b, int teams) {
  memset(tree, 0, (size_t)(teams + 1) * sizeof *tree);
  long long count = 0;
  for (int i = 0; i < teams; i++) {
    int value = place[b][order[a][i]];
    count += i;
    for (int node = value; node > 0; node -= node & -node) {
      count -= tree[node];
    }
    for (int node = value; node <= teams; node += node & -node) {
      tree[node]++;
    }
  }
  return count;
}

static long long solve(void) {
  const char *at = text;
  int teams = read_number(&at);
  for (int contest = 0; contest < CONTESTS; contest++) {
    for (int i = 0; i < teams; i++) {
      order[contest][i] = read_number(&at);
      place[contest][order[contest][i]] = i + 1;
    }
  }
  long long distance[CONTESTS][CONTESTS];
  long long farthest = 0;
  for (int c = 0; c < CONTESTS; c++) {
    for (int b = 0; b < c; b++) {
      distance[b][c] = inversions(b, c, teams);
      for (int a = 0; a < b; a++) {
        long long sum = distance[a][b] + distance[a][c] + distance[b][c];
        farthest = sum > farthest ? sum : farthest;
      }
    }
  }
  return (long long)teams * (teams - 1) / 2 - farthest / 2;
}

static double milliseconds(void) {
  struct timespec now;
  (void)timespec_get(&now, TIME_UTC);
  return 1e3 * (double)now.tv_sec + (double)now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
  FILE *file = count == 3 ? fopen(arguments[1], "rb") : NULL;
  if (!file) {
    return 2;
  }
  text[fread(text, 1, MOST_BYTES - 1, file)] = 0;
  (void)fclose(file);
  long long boredom = solve();
  printf("%lld\n", boredom);
  for (long run = strtol(arguments[2], NULL, 10); run > 0; run--) {
    double start = milliseconds();
    if (solve() != boredom) {
      return 1;
    }
    printf("%f\n", milliseconds() - start);
  }
  return 0;
}
