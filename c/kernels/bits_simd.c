/* Counts bits with SIMD. A vector popcount costs several instructions, so eight rows first pass
 * through carry-save adders, which leave one vector of "eights" to count in their place. */
#include "simd.h"

typedef struct {
  const sc_bits *among;
  const sc_bits *also; /* or null */
  const sc_bits *a;    /* or null, with b */
  const sc_bits *b;
} operands;

static inline __attribute__((always_inline)) v128_t row_of(operands from, uint32_t row) {
  v128_t bits = wasm_v128_load(from.among + row);
  if (from.also) {
    bits = wasm_v128_and(bits, wasm_v128_load(from.also + row));
  }
  if (from.a) {
    v128_t differ = wasm_v128_xor(wasm_v128_load(from.a + row), wasm_v128_load(from.b + row));
    bits = wasm_v128_andnot(bits, differ);
  }
  return bits;
}

/* Adds x and y to *sum, bit by bit, and returns the carries. */
static inline v128_t carry(v128_t *sum, v128_t x, v128_t y) {
  v128_t partial = wasm_v128_xor(*sum, x);
  v128_t carries = wasm_v128_or(wasm_v128_and(*sum, x), wasm_v128_and(partial, y));
  *sum = wasm_v128_xor(partial, y);
  return carries;
}

/* At most 128 rows, so that no byte counter passes 128. Inlining drops the unused operands. */
static inline __attribute__((always_inline)) uint32_t count(operands from, uint32_t rows) {
  v128_t ones = wasm_i8x16_splat(0);
  v128_t twos = ones;
  v128_t fours = ones;
  v128_t eights = ones;
  uint32_t row = 0;
  for (; row + 8 <= rows; row += 8) {
    v128_t x = carry(&ones, row_of(from, row), row_of(from, row + 1));
    x = carry(&twos, x, carry(&ones, row_of(from, row + 2), row_of(from, row + 3)));
    v128_t y = carry(&ones, row_of(from, row + 4), row_of(from, row + 5));
    y = carry(&twos, y, carry(&ones, row_of(from, row + 6), row_of(from, row + 7)));
    eights = wasm_i8x16_add(eights, wasm_i8x16_popcnt(carry(&fours, x, y)));
  }
  v128_t rest = wasm_i8x16_popcnt(fours);
  rest = wasm_i8x16_add(wasm_i8x16_add(rest, rest), wasm_i8x16_popcnt(twos));
  rest = wasm_i8x16_add(wasm_i8x16_add(rest, rest), wasm_i8x16_popcnt(ones));
  for (; row < rows; row++) {
    rest = wasm_i8x16_add(rest, wasm_i8x16_popcnt(row_of(from, row)));
  }
  return sc_sum_u16(
      sc_add_bytes(wasm_i16x8_shl(wasm_u16x8_extadd_pairwise_u8x16(eights), 3), rest));
}

__attribute__((nonnull)) uint32_t sc_kernel_count_both(const sc_bits *a, const sc_bits *b,
                                                       uint32_t rows) {
  return count((operands){a, b, NULL, NULL}, rows);
}

__attribute__((nonnull(1, 3, 4))) uint32_t sc_kernel_count_equal(const sc_bits *among,
                                                                 const sc_bits *also,
                                                                 const sc_bits *a, const sc_bits *b,
                                                                 uint32_t rows) {
  return also ? count((operands){among, also, a, b}, rows)
              : count((operands){among, NULL, a, b}, rows);
}
