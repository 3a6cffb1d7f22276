/* Small helpers for the SIMD kernels. */
#ifndef SUPERCUP_SIMD_H
#define SUPERCUP_SIMD_H

#ifdef SC_X86
#include "x86.h"
#else
#include <wasm_simd128.h>
#endif

#include "kernels.h"

static inline uint64_t sc_sum_u32(v128_t lanes) {
  return (uint64_t)(uint32_t)wasm_i32x4_extract_lane(lanes, 0) +
         (uint32_t)wasm_i32x4_extract_lane(lanes, 1) + (uint32_t)wasm_i32x4_extract_lane(lanes, 2) +
         (uint32_t)wasm_i32x4_extract_lane(lanes, 3);
}

static inline uint32_t sc_sum_u16(v128_t lanes) {
  return (uint32_t)sc_sum_u32(wasm_u32x4_extadd_pairwise_u16x8(lanes));
}

/* Adds sixteen byte counters into eight 16-bit ones. */
static inline v128_t sc_add_bytes(v128_t total, v128_t bytes) {
  return wasm_i16x8_add(total, wasm_u16x8_extadd_pairwise_u8x16(bytes));
}

/* Eight rows of `count` 16-bit lanes, in as many vectors (4 or 8), become `count` rows of eight. */
static inline __attribute__((always_inline)) void sc_transpose(v128_t *x, size_t count) {
#pragma unroll
  for (int round = 0; round < 3; round++) {
    v128_t y[8];
#pragma unroll
    for (size_t i = 0; i < count / 2; i++) {
      y[2 * i] = wasm_i16x8_shuffle(x[i], x[i + count / 2], 0, 8, 1, 9, 2, 10, 3, 11);
      y[2 * i + 1] = wasm_i16x8_shuffle(x[i], x[i + count / 2], 4, 12, 5, 13, 6, 14, 7, 15);
    }
#pragma unroll
    for (size_t i = 0; i < count; i++) {
      x[i] = y[i];
    }
  }
}

#endif
