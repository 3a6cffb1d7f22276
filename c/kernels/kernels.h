/* The inner loops. Each has a *_simd.c file for wasm SIMD, or through x86.h for SSE, and a
 * *_portable.c file beside it; a build links one set or the other. */
#ifndef SUPERCUP_KERNELS_H
#define SUPERCUP_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* ---- Inversions ---- */

enum {
  SC_KERNEL_VALUES = 1 << 16,
  SC_KERNEL_PADDING = 1024,
  SC_KERNEL_SCRATCH = 80 * 1024,
};

/* The pairs out of order in a permutation of 0..count-1, for count up to SC_KERNEL_VALUES.
 * It may write to `values` from count up to the next multiple of SC_KERNEL_PADDING. */
uint64_t sc_kernel_inversions(uint16_t *values, uint32_t count, void *scratch);

enum { SC_KERNEL_WAYS = 4 };

/* Sets lines[way][first[team] - 1] to others[way][team] - 1: each other contest's places, in the
 * order of the first. All are permutations of 1..count, for count up to SC_KERNEL_VALUES.
 * `packed`, for its own use, and each line have room for count + 8 entries. */
void sc_kernel_line_up(const uint32_t *first, const uint32_t *const others[SC_KERNEL_WAYS],
                       uint32_t count, uint64_t *packed, uint16_t *const lines[SC_KERNEL_WAYS]);

/* One team's places in the four contests, less 1, in one word. */
static inline uint64_t sc_pack_places(const uint32_t *const others[SC_KERNEL_WAYS], size_t team) {
  return (uint64_t)(others[0][team] - 1) | (uint64_t)(others[1][team] - 1) << 16 |
         (uint64_t)(others[2][team] - 1) << 32 | (uint64_t)(others[3][team] - 1) << 48;
}

/* ---- Numbers in text ---- */

typedef struct {
  const uint8_t *text;
  size_t length;
  size_t at;
  uint32_t *numbers;
  size_t capacity;
  size_t count;
} sc_reader;

/* Reads numbers and the separators between them. Stops at any other byte, at the end of the text,
 * or at the start of a number for which there is no room. */
void sc_kernel_numbers(sc_reader *reader);

static inline bool sc_is_digit(uint8_t byte) { return (uint8_t)(byte - '0') < 10; }

static inline bool sc_is_separator(uint8_t byte) {
  return byte == ' ' || byte == ',' || byte == '\t' || byte == ';';
}

/* One step of sc_kernel_numbers, a byte at a time; false where it has to stop.
 * A number too large for 32 bits becomes UINT32_MAX, never its own low bits. */
static inline bool sc_read_step(sc_reader *reader) {
  size_t at = reader->at;
  while (at < reader->length && sc_is_separator(reader->text[at])) {
    at++;
  }
  reader->at = at;
  if (at == reader->length || !sc_is_digit(reader->text[at]) || reader->count == reader->capacity) {
    return false;
  }
  uint64_t value = 0;
  for (; at < reader->length && sc_is_digit(reader->text[at]); at++) {
    value = value * 10 + (uint64_t)(reader->text[at] - '0');
    value = value > UINT32_MAX ? UINT32_MAX : value;
  }
  reader->numbers[reader->count++] = (uint32_t)value;
  reader->at = at;
  return true;
}

/* ---- Sets of pairs ---- */

typedef struct {
  uint64_t low;
  uint64_t high;
} sc_bits;

/* These work on the first `rows` of their arrays, and may write up to the next multiple of 8. */

/* Counts the bits set in both a and b, in at most 128 rows. */
uint32_t sc_kernel_count_both(const sc_bits *a, const sc_bits *b, uint32_t rows);

/* Keeps the bits set in both a and b. */
void sc_kernel_both(sc_bits *out, const sc_bits *a, const sc_bits *b, uint32_t rows);

/* Keeps the bits of `among` at which a and b are equal. */
void sc_kernel_equal(sc_bits *out, const sc_bits *among, const sc_bits *a, const sc_bits *b,
                     uint32_t rows);

#endif
