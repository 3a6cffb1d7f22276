/* The order of cups: not thin before thin, lower share, more pairs, then id. */
#include <string.h>

#include "internal.h"

typedef struct {
  uint64_t high;
  uint64_t low;
} wide;

/* Counts are below 2^40, so with 20-bit halves of `a` each product fits 60 bits. */
static wide product(uint64_t a, uint64_t b) {
  uint64_t low = (a & 0xFFFFF) * b;
  return (wide){(a >> 20) * b + (low >> 20), low & 0xFFFFF};
}

static int compare(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static bool is_thin(const sc_rule *rule, const sc_cup *cup) {
  return !rule->by_count && (cup->pairs == 0 || 2 * cup->pairs < rule->best_pairs);
}

/* Negative if a is the better cup, 0 if the two are equally good. */
static inline int compare_scores(const sc_rule *rule, const sc_cup *a, const sc_cup *b) {
  if (rule->by_count || a->pairs == b->pairs) {
    return compare(a->boredom, b->boredom);
  }
  if (is_thin(rule, a) != is_thin(rule, b) || a->pairs == 0 || b->pairs == 0) {
    return compare(b->pairs, a->pairs);
  }
  wide left = product(a->boredom, b->pairs);
  wide right = product(b->boredom, a->pairs);
  return left.high != right.high ? compare(left.high, right.high) : compare(left.low, right.low);
}

static inline bool comes_before(const sc_rule *rule, const sc_cup *a, const sc_cup *b) {
  int order = compare_scores(rule, a, b);
  if (order == 0 && !rule->by_count) {
    order = compare(b->pairs, a->pairs);
  }
  return order != 0 ? order < 0 : a->id < b->id;
}

void sc_cover(sc_rule *rule, const sc_cup *cups, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    rule->best_pairs = cups[i].pairs > rule->best_pairs ? cups[i].pairs : rule->best_pairs;
  }
}

static void merge_sort(const sc_rule *rule, sc_cup *cups, uint32_t count, sc_cup *spare) {
  sc_cup *from = cups;
  sc_cup *to = spare;
  for (uint32_t width = 1; width < count; width *= 2) {
    for (uint32_t start = 0; start < count; start += 2 * width) {
      uint32_t middle = sc_min(start + width, count);
      uint32_t end = sc_min(middle + width, count);
      for (uint32_t left = start, right = middle, out = start; out < end; out++) {
        bool from_right =
            left == middle || (right < end && comes_before(rule, &from[right], &from[left]));
        to[out] = from[from_right ? right++ : left++];
      }
    }
    sc_cup *merged = to;
    to = from;
    from = merged;
  }
  if (from != cups) {
    memcpy(cups, from, count * sizeof *cups);
  }
}

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, KEY_BITS = 32 };

/* A 32-bit key that never contradicts the order: rounding a quotient keeps it monotonic. */
static uint32_t rough_key(const sc_rule *rule, const sc_cup *cup) {
  uint64_t whole = rule->by_count ? rule->best_pairs : cup->pairs;
  double share = whole > 0 ? (double)(int64_t)cup->boredom / (double)(int64_t)whole : 1;
  return (uint32_t)is_thin(rule, cup) << 31 | (uint32_t)(int32_t)(share * (1 << 30));
}

static void radix_pass(const sc_rule *rule, const sc_cup *from, uint32_t count, int shift,
                       uint32_t *starts, sc_cup *to) {
  uint32_t so_far = 0;
  for (int digit = 0; digit < DIGITS; digit++) {
    uint32_t sharing = starts[digit];
    starts[digit] = so_far;
    so_far += sharing;
  }
  for (uint32_t i = 0; i < count; i++) {
    to[starts[(rough_key(rule, &from[i]) >> shift) % DIGITS]++] = from[i];
  }
}

/* A stable radix sort on the rough key does nearly all the work. Cups whose keys are equal are
 * then compared exactly, and sorted again only if they turn out to need it. */
void sc_order(const sc_rule *rule, sc_cup *cups, uint32_t count, sc_cup *spare) {
  uint32_t starts[KEY_BITS / DIGIT_BITS][DIGITS] = {{0}};
  for (uint32_t i = 0; i < count; i++) {
    uint32_t key = rough_key(rule, &cups[i]);
    for (int pass = 0; pass < KEY_BITS / DIGIT_BITS; pass++) {
      starts[pass][(key >> (pass * DIGIT_BITS)) % DIGITS]++;
    }
  }
  for (int pass = 0; pass < KEY_BITS / DIGIT_BITS; pass += 2) {
    radix_pass(rule, cups, count, pass * DIGIT_BITS, starts[pass], spare);
    radix_pass(rule, spare, count, (pass + 1) * DIGIT_BITS, starts[pass + 1], cups);
  }

  for (uint32_t start = 0, end = 1; start < count; start = end++) {
    uint32_t key = rough_key(rule, &cups[start]);
    bool sorted = true;
    for (; end < count && rough_key(rule, &cups[end]) == key; end++) {
      sorted = sorted && comes_before(rule, &cups[end - 1], &cups[end]);
    }
    if (!sorted) {
      merge_sort(rule, cups + start, end - start, spare);
    }
  }
}

uint32_t sc_keep_better(const sc_rule *rule, const sc_cup *bar, sc_cup *cups, uint32_t count) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (comes_before(rule, &cups[i], bar)) {
      cups[kept++] = cups[i];
    }
  }
  return kept;
}

uint32_t sc_count_solid(const sc_rule *rule, const sc_cup *cups, uint32_t count) {
  while (count > 0 && is_thin(rule, &cups[count - 1])) {
    count--;
  }
  return count;
}

uint32_t sc_count_best(const sc_rule *rule, const sc_cup *cups, uint32_t count) {
  uint32_t best = 0;
  while (best < count && compare_scores(rule, &cups[0], &cups[best]) == 0) {
    best++;
  }
  return best;
}
