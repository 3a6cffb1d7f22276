/* Counts bits a 64-bit word at a time. */
#include "kernels.h"

uint32_t sc_kernel_count_both(const sc_bits *a, const sc_bits *b, uint32_t rows) {
  uint32_t count = 0;
  for (uint32_t row = 0; row < rows; row++) {
    count += sc_popcount(a[row].low & b[row].low) + sc_popcount(a[row].high & b[row].high);
  }
  return count;
}

uint32_t sc_kernel_count_equal(const sc_bits *among, const sc_bits *also, const sc_bits *a,
                               const sc_bits *b, uint32_t rows) {
  also = also ? also : among;
  uint32_t count = 0;
  for (uint32_t row = 0; row < rows; row++) {
    count += sc_popcount(among[row].low & also[row].low & ~(a[row].low ^ b[row].low)) +
             sc_popcount(among[row].high & also[row].high & ~(a[row].high ^ b[row].high));
  }
  return count;
}
