/* The order of cups. A criterion says which of two scores is better; putting thin cups last,
 * falling back on contest numbers and sorting are the same for all of them. */
#include "solver.h"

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

static int lower_share(const sc_score *a, const sc_score *b) {
  if (a->pairs == b->pairs) {
    return compare(a->boredom, b->boredom);
  }
  if (a->pairs == 0 || b->pairs == 0) {
    return compare(b->pairs, a->pairs);
  }
  wide left = product(a->boredom, b->pairs);
  wide right = product(b->boredom, a->pairs);
  return left.high != right.high ? compare(left.high, right.high) : compare(left.low, right.low);
}

static int less_boredom(const sc_score *a, const sc_score *b) {
  return compare(a->boredom, b->boredom);
}

static int more_pairs(const sc_score *a, const sc_score *b) { return compare(b->pairs, a->pairs); }

static int higher_fidelity(const sc_score *a, const sc_score *b) {
  return (a->fidelity < b->fidelity) - (a->fidelity > b->fidelity);
}

static int as_by_share(const sc_score *a, const sc_score *b) {
  int order = lower_share(a, b);
  return order != 0 ? order : more_pairs(a, b);
}

static double part_of(uint64_t part, uint64_t whole) {
  return part < whole ? (double)(int64_t)part / (double)(int64_t)whole : 1;
}

static double rough_share(const sc_score *score, uint64_t best_pairs) {
  (void)best_pairs;
  return part_of(score->boredom, score->pairs);
}

static double rough_count(const sc_score *score, uint64_t best_pairs) {
  return part_of(score->boredom, best_pairs);
}

static double rough_fidelity(const sc_score *score, uint64_t best_pairs) {
  (void)best_pairs;
  return (1 - score->fidelity) / (1 - SC_NO_FIDELITY);
}

const sc_criterion sc_criteria[SC_CRITERIA] = {
    [SC_BY_SHARE] = {lower_share, more_pairs, rough_share, .thin_last = true},
    [SC_BY_COUNT] = {less_boredom, less_boredom, rough_count, .thin_last = false},
    [SC_BY_FIDELITY] = {higher_fidelity, as_by_share, rough_fidelity, .thin_last = true,
                        .needs_fidelity = true},
};

sc_score sc_score_of(const sc_ordering *ordering, const sc_cup *cup) {
  return (sc_score){cup->boredom, cup->pairs,
                    ordering->fidelity ? ordering->fidelity[cup->id] : SC_NO_FIDELITY};
}

bool sc_thin(const sc_ordering *ordering, const sc_score *score) {
  return ordering->by->thin_last && (score->pairs == 0 || 2 * score->pairs < ordering->best_pairs);
}

int sc_compare_merit(const sc_ordering *ordering, const sc_score *a, const sc_score *b) {
  int order = sc_thin(ordering, a) - sc_thin(ordering, b);
  return order != 0 ? order : ordering->by->compare(a, b);
}

int sc_compare_scores(const sc_ordering *ordering, const sc_score *a, const sc_score *b) {
  int order = sc_compare_merit(ordering, a, b);
  return order != 0 ? order : ordering->by->break_tie(a, b);
}

int sc_compare_contests(const uint16_t *a, const uint16_t *b, uint32_t size) {
  for (uint32_t i = 0; i < size; i++) {
    if (a[i] != b[i]) {
      return a[i] - b[i];
    }
  }
  return 0;
}

bool sc_comes_before(const sc_ordering *ordering, const sc_cup *a, const sc_cup *b) {
  sc_score first = sc_score_of(ordering, a);
  sc_score second = sc_score_of(ordering, b);
  int order = sc_compare_scores(ordering, &first, &second);
  if (order == 0) {
    order = sc_compare_contests(sc_contests_of(ordering, a), sc_contests_of(ordering, b),
                                ordering->size);
  }
  return order < 0;
}

static void merge_sort(const sc_ordering *ordering, sc_cup *cups, uint32_t count, sc_cup *spare) {
  sc_cup *from = cups;
  sc_cup *to = spare;
  for (uint32_t width = 1; width < count; width *= 2) {
    for (uint32_t start = 0; start < count; start += 2 * width) {
      uint32_t middle = sc_min(start + width, count);
      uint32_t end = sc_min(middle + width, count);
      for (uint32_t left = start, right = middle, out = start; out < end; out++) {
        bool from_right =
            left == middle || (right < end && sc_comes_before(ordering, &from[right], &from[left]));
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

/* A 32-bit key that never contradicts the order: rounding a quotient keeps it monotonic. */
static uint32_t rough_key(const sc_ordering *ordering, const sc_cup *cup) {
  sc_score score = sc_score_of(ordering, cup);
  double rough = ordering->by->rough(&score, ordering->best_pairs);
  return (uint32_t)sc_thin(ordering, &score) << 31 | (uint32_t)(int32_t)(rough * (1 << 30));
}

/* Sorting by the rough key does nearly all the work. Cups whose keys are equal keep their order,
 * are then compared exactly, and are sorted again only if they turn out to need it. */
void sc_sort(const sc_ordering *ordering, sc_cup *cups, uint32_t count, void *scratch) {
  enum { ROW_BITS = 31 };
  uint64_t *keys = scratch;
  sc_cup *spare = (sc_cup *)(keys + count);
  for (uint32_t i = 0; i < count; i++) {
    keys[i] = (uint64_t)rough_key(ordering, &cups[i]) << ROW_BITS | i;
  }
  sc_sort_keys(keys, count, keys + count, (uint32_t *)(keys + 2 * (size_t)count));
  memcpy(spare, cups, count * sizeof *cups);
  for (uint32_t i = 0; i < count; i++) {
    cups[i] = spare[keys[i] % (1U << ROW_BITS)];
  }
  for (uint32_t start = 0, end = 1; start < count; start = end++) {
    bool sorted = true;
    for (; end < count && keys[end] >> ROW_BITS == keys[start] >> ROW_BITS; end++) {
      sorted = sorted && sc_comes_before(ordering, &cups[end - 1], &cups[end]);
    }
    if (!sorted) {
      merge_sort(ordering, cups + start, end - start, spare);
    }
  }
}

int sc_versus(sc_rank_by rank_by, uint64_t best_pairs, const sc_score *a, const sc_score *b) {
  return sc_compare_merit(&(sc_ordering){.by = &sc_criteria[rank_by], .best_pairs = best_pairs}, a,
                          b);
}

bool sc_is_thin(sc_rank_by rank_by, uint64_t best_pairs, const sc_score *score) {
  return sc_thin(&(sc_ordering){.by = &sc_criteria[rank_by], .best_pairs = best_pairs}, score);
}
