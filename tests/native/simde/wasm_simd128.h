/* Stands in for Clang's header in native builds of the SIMD kernels. */
#pragma clang system_header
#define SIMDE_WASM_SIMD128_ENABLE_NATIVE_ALIASES
#include <simde/wasm/simd128.h>

/* Older releases of SIMDe lack this one. */
#undef wasm_i16x8_shuffle
#define wasm_i16x8_shuffle(a, b, ...)                                                              \
  ((v128_t)__builtin_shufflevector((sc_i16x8)(a), (sc_i16x8)(b), __VA_ARGS__))
typedef short sc_i16x8 __attribute__((vector_size(16)));
