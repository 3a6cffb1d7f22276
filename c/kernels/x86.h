/* Stands in for wasm_simd128.h on x86-64 with SSE4.2, so that the native judge runs the same vector
 * kernels as the page. It has only the operations that they use. */
#ifndef SUPERCUP_X86_SIMD_H
#define SUPERCUP_X86_SIMD_H

#include <immintrin.h>

typedef __m128i v128_t;
typedef short sc_i16x8 __attribute__((vector_size(16)));

#define wasm_v128_load(from) _mm_loadu_si128((const void *)(from))
#define wasm_v128_store(to, a) _mm_storeu_si128((void *)(to), a)
#define wasm_v128_store64_lane(to, a, lane)                                                        \
  _mm_storel_epi64((void *)(to), _mm_srli_si128(a, 8 * (lane)))
#define wasm_v128_and _mm_and_si128
#define wasm_v128_or _mm_or_si128
#define wasm_v128_xor _mm_xor_si128
#define wasm_v128_andnot(a, b) _mm_andnot_si128(b, a)

#define wasm_i8x16_make _mm_setr_epi8
#define wasm_i8x16_splat _mm_set1_epi8
#define wasm_i8x16_add _mm_add_epi8
#define wasm_i8x16_sub _mm_sub_epi8
#define wasm_i8x16_eq _mm_cmpeq_epi8
#define wasm_i8x16_gt _mm_cmpgt_epi8
#define wasm_i8x16_lt _mm_cmplt_epi8
#define wasm_i8x16_bitmask(a) ((unsigned)_mm_movemask_epi8(a))
#define wasm_i8x16_all_true(a) (_mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128())) == 0)
#define wasm_i8x16_swizzle _mm_shuffle_epi8 /* the same for indices below 16 */

#define wasm_i16x8_splat _mm_set1_epi16
#define wasm_i16x8_add _mm_add_epi16
#define wasm_i16x8_sub _mm_sub_epi16
#define wasm_i16x8_mul _mm_mullo_epi16
#define wasm_i16x8_gt _mm_cmpgt_epi16
#define wasm_i16x8_shl _mm_slli_epi16
#define wasm_u16x8_shr _mm_srli_epi16
#define wasm_i16x8_narrow_i32x4 _mm_packs_epi32
#define wasm_i16x8_shuffle(a, b, ...)                                                              \
  ((v128_t)__builtin_shufflevector((sc_i16x8)(a), (sc_i16x8)(b), __VA_ARGS__))
#define wasm_u16x8_extadd_pairwise_u8x16(a) _mm_maddubs_epi16(a, _mm_set1_epi8(1))

#define wasm_i32x4_splat _mm_set1_epi32
#define wasm_i32x4_add _mm_add_epi32
#define wasm_i32x4_sub _mm_sub_epi32
#define wasm_i32x4_shl _mm_slli_epi32
#define wasm_i32x4_dot_i16x8 _mm_madd_epi16
#define wasm_i32x4_extract_lane _mm_extract_epi32
#define wasm_u32x4_extend_low_u16x8 _mm_cvtepu16_epi32
#define wasm_u32x4_extend_high_u16x8(a) _mm_unpackhi_epi16(a, _mm_setzero_si128())

#define wasm_u64x2_shr _mm_srli_epi64

static inline v128_t wasm_u32x4_extadd_pairwise_u16x8(v128_t a) {
  return _mm_add_epi32(_mm_srli_epi32(a, 16), _mm_and_si128(a, _mm_set1_epi32(0xFFFF)));
}

static inline v128_t wasm_i8x16_popcnt(v128_t a) {
  const v128_t counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  const v128_t low = _mm_set1_epi8(0x0F);
  return _mm_add_epi8(_mm_shuffle_epi8(counts, _mm_and_si128(a, low)),
                      _mm_shuffle_epi8(counts, _mm_and_si128(_mm_srli_epi16(a, 4), low)));
}

#endif
