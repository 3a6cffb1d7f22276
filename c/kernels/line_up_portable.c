/* Puts four contests in the order of another. Moving a team to its place is a cache miss, so its
 * four places move as one word and are taken apart afterwards. */
#include "kernels.h"

void sc_kernel_line_up(const uint32_t *first, const uint32_t *const others[SC_KERNEL_WAYS],
                       uint32_t count, uint64_t *packed, uint16_t *const lines[SC_KERNEL_WAYS]) {
  for (size_t team = 0; team < count; team++) {
    packed[first[team] - 1] = sc_pack_places(others, team);
  }
  for (size_t way = 0; way < SC_KERNEL_WAYS; way++) {
    for (size_t i = 0; i < count; i++) {
      lines[way][i] = (uint16_t)(packed[i] >> (16 * way));
    }
  }
}
