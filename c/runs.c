/* Steps through cups, and scores those that follow from comparing contests two at a time. */
#include "internal.h"

uint32_t sc_next_cup(sc_run *run) {
  uint32_t *positions = run->positions;
  uint32_t index = run->size;
  while (index > 0 && positions[index - 1] == run->pool_size - run->size + index - 1) {
    index--;
  }
  if (index == 0) {
    return run->size;
  }
  positions[index - 1]++;
  for (uint32_t next = index; next < run->size; next++) {
    positions[next] = positions[next - 1] + 1;
  }
  return index - 1;
}

static const sc_agreement *between(const sc_agreement *agreements, const sc_run *run, int first,
                                   int second) {
  return &agreements[sc_pair_index(run->pool_size, run->positions[first], run->positions[second])];
}

/* In three strict contests a pair of teams is either in one order throughout, or exactly two of
 * the three comparisons find it discordant. */
bool sc_score_agreements(const sc_agreement *agreements, sc_run *run, sc_cup *cups) {
  if (run->size != 2 && run->size != 3) {
    return sc_refuse(cups, run->count * sizeof *cups);
  }
  for (uint32_t i = 0; i < run->count; i++, sc_next_cup(run)) {
    const sc_agreement *first = between(agreements, run, 0, 1);
    uint64_t pairs = first->concordant + first->discordant;
    uint64_t exciting = first->discordant;
    if (run->size == 3) {
      exciting += between(agreements, run, 0, 2)->discordant;
      exciting += between(agreements, run, 1, 2)->discordant;
      exciting /= 2;
    }
    cups[i] = (sc_cup){pairs - exciting, pairs, run->id + i};
  }
  return true;
}
