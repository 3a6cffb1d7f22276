/* Sets of pairs, a 64-bit word at a time. */
#include "portable.h"

uint32_t sc_kernel_count_both(const sc_bits *a, const sc_bits *b, uint32_t rows) {
  uint32_t count = 0;
  for (uint32_t row = 0; row < rows; row++) {
    count += sc_popcount(a[row].low & b[row].low) + sc_popcount(a[row].high & b[row].high);
  }
  return count;
}

void sc_kernel_both(sc_bits *out, const sc_bits *a, const sc_bits *b, uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    out[row] = (sc_bits){a[row].low & b[row].low, a[row].high & b[row].high};
  }
}

void sc_kernel_equal(sc_bits *out, const sc_bits *among, const sc_bits *a, const sc_bits *b,
                     uint32_t rows) {
  for (uint32_t row = 0; row < rows; row++) {
    out[row] = (sc_bits){among[row].low & ~(a[row].low ^ b[row].low),
                         among[row].high & ~(a[row].high ^ b[row].high)};
  }
}
