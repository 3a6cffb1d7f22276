/* Small helpers for the SIMD kernels. */
#ifndef SUPERCUP_SIMD_H
#define SUPERCUP_SIMD_H

#include <wasm_simd128.h>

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

#endif
