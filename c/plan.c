/* Checks a request, and picks its method and the cheapest way to count. Costs are seconds on the
 * benchmark's machine. They need only be right within a small factor, and they never come from a
 * clock, so that every machine makes the same choices. */
#include "solver.h"

static const uint32_t LONGEST_RUN = 1 << 16;
static const double MOST_NUMBERED_CUPS = 0x1p40;
static const uint32_t PATIENCE_SECONDS = 60;
/* Scoring every cup counts all the equals too, which is worth this much. */
static const uint32_t QUICK_SECONDS = 2;
/* To hand a cup over, and to order it or pass it by. */
static const double CUP_NANOSECONDS = 40;

/* One pass that visits the teams out of order. It slows down once they outgrow the cache. */
static double pass_seconds(double teams) {
  double each = teams > 0x1p13 ? 2 : 1.4;
  return teams * (teams > 0x1p17 ? 5 : each) * SC_NANOSECOND;
}

static double inversion_seconds(double teams) {
  double many = 5000 + teams * (teams > 0x1p16 ? 12 : 5.5);
  return (teams <= 256 ? 60 + 4 * teams + teams * teams / 16 : many) * SC_NANOSECOND;
}

double sc_compare_seconds(const sc_standings *standings) {
  double teams = standings->teams;
  return inversion_seconds(teams) + (standings->strict ? 0 : 10 * pass_seconds(teams));
}

double sc_fidelity_seconds(uint32_t teams, uint32_t size) {
  double each = 10 + size;
  for (uint32_t left = teams; left > 1; left /= 2) {
    each += 5;
  }
  return teams * each * SC_NANOSECOND;
}

/* A cup costs more where it shares fewer contests with the one before. */
static double bits_seconds(const sc_standings *standings, const sc_request *request, double cups,
                           uint32_t first_block) {
  double pool = sc_pool_size(standings->contests, request);
  double teams = standings->teams - first_block * SC_BLOCK_TEAMS;
  uint32_t whole_blocks = ((uint32_t)teams + SC_BLOCK_TEAMS - 1) / SC_BLOCK_TEAMS;
  double blocks = whole_blocks;
  double rows = blocks * teams - (SC_BLOCK_TEAMS * whole_blocks) * (blocks - 1) / 2 + 24 * blocks;
  double prefixes = (pool - request->required_count + 1) / (pool - request->size + 1);
  double per_cup = prefixes * (standings->strict ? 1.1 : 2.1);
  double indexing = pool * 30 * teams;
  return (rows * (6 * pool + request->required_count + cups * per_cup) + indexing) * SC_NANOSECOND;
}

double sc_run_seconds(const sc_standings *standings, const sc_request *request,
                      sc_counting counting, double cups, uint32_t first_block) {
  double teams = standings->teams;
  double handing = cups * CUP_NANOSECONDS * SC_NANOSECOND;
  if (counting == SC_FROM_BITS) {
    return handing + bits_seconds(standings, request, cups, first_block);
  }
  double each = 3 * inversion_seconds(teams) + 12 * pass_seconds(teams);
  return handing + (counting == SC_FROM_TRIPLES ? cups * each : 0);
}

/* By bits, enough cups that making the bits, which each run does anew, is a small part. */
uint32_t sc_run_length(const sc_standings *standings, const sc_request *request,
                       sc_counting counting) {
  double each = sc_run_seconds(standings, request, counting, 1, 0) -
                sc_run_seconds(standings, request, counting, 0, 0);
  double fitting = 1 + SC_SLICE_SECONDS / each;
  uint32_t length = fitting < LONGEST_RUN ? (uint32_t)fitting : LONGEST_RUN;
  length = sc_max(length, counting == SC_FROM_BITS ? 64 * standings->contests : 1);
  return request->given_count > 0 ? 1 : length;
}

static bool can_count(const sc_standings *standings, const sc_request *request,
                      sc_counting counting) {
  bool given = request->given_count > 0;
  if (counting == SC_FROM_AGREEMENTS) {
    return !given && request->size <= (standings->strict ? 3 : 2);
  }
  return counting == SC_FROM_BITS || request->size == 3 || (request->size == 2 && given);
}

static double total_seconds(const sc_standings *standings, const sc_request *request,
                            sc_counting counting, double cups) {
  double length = sc_run_length(standings, request, counting);
  length = length < cups ? length : cups;
  double seconds = cups / length * sc_run_seconds(standings, request, counting, length, 0);
  if (counting == SC_FROM_AGREEMENTS) {
    seconds +=
        sc_binomial(sc_pool_size(standings->contests, request), 2) * sc_compare_seconds(standings);
  }
  if (sc_criteria[request->rank_by].needs_fidelity) {
    seconds += cups * sc_fidelity_seconds(standings->teams, request->size);
  }
  return seconds;
}

static bool contests_are_valid(uint32_t contests, const sc_request *request) {
  bool seen[SC_MAX_CONTESTS] = {false};
  for (uint32_t i = 0; i < request->required_count; i++) {
    if (request->required[i] >= contests || seen[request->required[i]]) {
      return false;
    }
    seen[request->required[i]] = true;
  }
  const uint32_t *given = request->given;
  for (size_t i = 0; i < (size_t)request->given_count * request->size; i++) {
    if (given[i] >= contests || (i % request->size > 0 && given[i] <= given[i - 1])) {
      return false;
    }
  }
  return true;
}

static bool within(uint64_t value, uint64_t least, uint64_t most) {
  return value - least <= most - least;
}

static bool is_valid(const sc_standings *standings, const sc_request *request) {
  uint32_t contests = standings->contests;
  return within(standings->teams, 1, SC_MAX_TEAMS) && within(contests, 2, SC_MAX_CONTESTS) &&
         standings->teams * contests <= SC_MAX_PLACES && within(request->size, 2, contests) &&
         request->required_count <= (request->given_count > 0 ? 0 : request->size) &&
         request->rank_by < SC_CRITERIA && request->method <= SC_SEARCH &&
         contests_are_valid(contests, request);
}

uint32_t sc_patience(const sc_request *request) {
  return request->patience > 0 ? request->patience : PATIENCE_SECONDS;
}

/* A proof gains little on triples, and cannot list every cup. */
static sc_method choose_method(const sc_request *request, const sc_plan *plan) {
  if (request->given_count > 0 || plan->cups == 1) {
    return SC_EXHAUSTIVE;
  }
  if (request->method != SC_AUTO) {
    return request->method;
  }
  bool worth_waiting = plan->cups <= request->list || request->size <= 3;
  bool slow = plan->seconds > (worth_waiting ? sc_patience(request) : QUICK_SECONDS);
  return slow && plan->provable ? SC_PROOF : SC_EXHAUSTIVE;
}

bool sc_make_plan(const sc_standings *standings, const sc_request *request, sc_plan *plan) {
  if (!is_valid(standings, request)) {
    return false;
  }
  uint32_t required = request->required_count;
  double cups = sc_binomial(standings->contests - required, request->size - required);
  *plan = (sc_plan){.cups = request->given_count > 0 ? request->given_count : cups};
  for (sc_counting counting = SC_FROM_AGREEMENTS; counting <= SC_FROM_BITS; counting++) {
    bool wanted = request->counting == SC_CHEAPEST || request->counting == counting;
    double seconds = total_seconds(standings, request, counting, plan->cups);
    if (wanted && can_count(standings, request, counting) &&
        (plan->counting == SC_CHEAPEST || seconds < plan->seconds)) {
      plan->counting = counting;
      plan->seconds = seconds;
    }
  }
  plan->provable = !sc_criteria[request->rank_by].needs_fidelity &&
                   sc_pairs_of(standings->teams) * standings->contests <= SC_MOST_PAIR_BITS;
  plan->method = choose_method(request, plan);
  bool numbered = plan->method != SC_EXHAUSTIVE || plan->cups <= MOST_NUMBERED_CUPS;
  plan->feasible = plan->method == SC_PROOF ? plan->provable : numbered;
  return plan->counting != SC_CHEAPEST;
}
