/* Scores cups of any size at a bit per pair of teams.
 *
 * A tile is 128 teams against 128 others. In it each contest has a bit for "can be compared" and
 * one for "ahead", and from those one for "agrees with the cup's first contest". A cup's pairs are
 * the AND of the first kind, and its boring pairs the AND of the last. Consecutive cups share all
 * but their last contests, so the ANDs are kept by depth. Only one tile exists at a time, which
 * keeps memory flat. */
#include "internal.h"

/* For one contest, or for several together. */
typedef struct {
  sc_bits comparable[SC_BLOCK_TEAMS];
  sc_bits agreeing[SC_BLOCK_TEAMS];
} pair_bits;

typedef struct {
  pair_bits pairs;
  sc_bits ahead[SC_BLOCK_TEAMS];
  _Alignas(16) uint32_t first; /* the contest that `pairs.agreeing` is about */
} contest_bits;

typedef struct {
  sc_block *blocks;       /* by contest */
  contest_bits *contests; /* likewise */
  pair_bits *prefixes;    /* [d], from 1, is for the cup's first d + 1 contests */
  uint32_t rows;
  bool strict;
} workspace;

static workspace lay_out(sc_arena *arena, const sc_standings *standings, uint32_t size) {
  workspace work = {.strict = standings->strict};
  work.contests = sc_take(arena, standings->contests, sizeof(contest_bits));
  work.prefixes = sc_take(arena, size - 1, sizeof(pair_bits));
  work.blocks = sc_take_blocks(arena, standings->contests, standings->teams);
  return work;
}

size_t sc_bits_scratch(const sc_standings *standings, uint32_t size) {
  sc_arena arena = {.measuring = true};
  lay_out(&arena, standings, size);
  return arena.used;
}

static void fill_tile(contest_bits *tile, const sc_block *block, uint32_t teams,
                      const uint32_t *places, uint32_t rows) {
  sc_bits present = sc_up_to(block, teams);
  tile->first = SC_MAX_CONTESTS;
  for (uint32_t row = 0; row < rows; row++) {
    uint32_t place = places[row];
    uint64_t here = -(uint64_t)(place != 0);
    sc_bits ahead = sc_up_to(block, place - (place != 0));
    sc_bits not_behind = sc_up_to(block, place);
    tile->ahead[row] = ahead;
    tile->pairs.comparable[row] = (sc_bits){(present.low ^ not_behind.low ^ ahead.low) & here,
                                            (present.high ^ not_behind.high ^ ahead.high) & here};
  }
}

/* A block against itself holds each pair twice: keep the columns before the row. */
static void keep_triangle(contest_bits *tile, uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    uint64_t before = ((uint64_t)1 << (row % 64)) - 1;
    tile->pairs.comparable[row].low &= row < 64 ? before : UINT64_MAX;
    tile->pairs.comparable[row].high &= row < 64 ? 0 : before;
  }
}

static const pair_bits *member_at(const workspace *work, const uint16_t *cup, uint32_t depth) {
  contest_bits *own = &work->contests[cup[depth]];
  if (own->first != cup[0]) {
    own->first = cup[0];
    sc_kernel_equal(own->pairs.agreeing, own->pairs.comparable, own->ahead,
                    work->contests[cup[0]].ahead, work->rows);
  }
  return &own->pairs;
}

/* The bits of all but the cup's last contest, of which the first `same` are those of the cup
 * before. In strict standings every contest compares the same pairs, so those need no AND. */
static const pair_bits *prefix_of(const workspace *work, const uint16_t *cup, uint32_t size,
                                  uint32_t same) {
  const pair_bits *before = same > 1 ? &work->prefixes[same - 1] : member_at(work, cup, 0);
  for (uint32_t depth = sc_max(same, 1); depth + 1 < size; before = &work->prefixes[depth++]) {
    const pair_bits *next = member_at(work, cup, depth);
    sc_kernel_both(work->prefixes[depth].agreeing, before->agreeing, next->agreeing, work->rows);
    if (!work->strict) {
      sc_kernel_both(work->prefixes[depth].comparable, before->comparable, next->comparable,
                     work->rows);
    }
  }
  return before;
}

static void score_tile(const workspace *work, const sc_run *run, const uint16_t *cup,
                       sc_score *scores) {
  uint32_t rows = work->rows;
  uint32_t size = run->size;
  const sc_bits *any = work->contests[cup[0]].pairs.comparable;
  uint32_t strict_pairs = sc_kernel_count_both(any, any, rows);
  for (uint32_t i = 0; i < run->count; i++, cup += size) {
    uint32_t same = 0;
    while (i > 0 && same + 1 < size && cup[same] == (cup - size)[same]) {
      same++;
    }
    const pair_bits *before = prefix_of(work, cup, size, same);
    const pair_bits *last = member_at(work, cup, size - 1);
    scores[i].boredom += sc_kernel_count_both(before->agreeing, last->agreeing, rows);
    scores[i].pairs += work->strict
                           ? strict_pairs
                           : sc_kernel_count_both(before->comparable, last->comparable, rows);
  }
}

/* A part counts the pairs whose lower-numbered team is in one of its blocks. Later blocks have
 * fewer, so the parts take them in turn. */
void sc_score_bits(const sc_standings *standings, const sc_run *run, const uint16_t *cups,
                   sc_score *scores, void *scratch) {
  uint32_t teams = standings->teams;
  workspace work = lay_out(&(sc_arena){.base = scratch}, standings, run->size);
  bool seen[SC_MAX_CONTESTS] = {false};
  uint16_t used[SC_MAX_CONTESTS + 1] = {0};
  uint16_t *end = used;
  for (const uint16_t *contest = cups; contest < cups + (size_t)run->count * run->size; contest++) {
    *end = *contest;
    end += !seen[*contest];
    seen[*contest] = true;
  }

  for (uint32_t block = run->part; block <= (teams - 1) / SC_BLOCK_TEAMS; block += run->parts) {
    uint32_t columns = block * SC_BLOCK_TEAMS;
    for (const uint16_t *at = used; at < end; at++) {
      sc_index_block(&work.blocks[*at], sc_contest(standings, *at), teams, columns);
    }
    for (uint32_t row = columns; row < teams; row += SC_BLOCK_TEAMS) {
      work.rows = sc_min(SC_BLOCK_TEAMS, teams - row);
      for (const uint16_t *at = used; at < end; at++) {
        const uint32_t *places = sc_contest(standings, *at) + row;
        fill_tile(&work.contests[*at], &work.blocks[*at], teams, places, work.rows);
        if (row == columns) {
          keep_triangle(&work.contests[*at], work.rows);
        }
      }
      score_tile(&work, run, cups, scores);
    }
  }
}
