/* Shared by the native checks. */
#ifndef SUPERCUP_CHECK_H
#define SUPERCUP_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "supercup.h"

static inline void check(bool holds, const char *what, int line) {
  if (!holds) {
    (void)fprintf(stderr, "line %d: %s\n", line, what);
    abort();
  }
}

#define CHECK(condition) check(condition, #condition, __LINE__)

/* Exactly as large as asked, so that AddressSanitizer sees any overrun, and full of rubbish. */
static inline void *room(size_t bytes) {
  void *memory = malloc(bytes > 0 ? bytes : 1);
  if (!memory) {
    abort();
  }
  return memset(memory, 0xA5, bytes);
}

/* Scans a copy of the text that has no spare byte after it. The caller frees the places. */
static inline uint32_t *scan(const void *text, size_t length, bool as_places, sc_scanned *result) {
  uint8_t *copy = memcpy(room(length), text, length);
  uint32_t *places = room(sc_scan_capacity(length) * sizeof *places);
  void *scratch = room(sc_scan_scratch(length));
  sc_scan(copy, length, as_places, places, result, scratch);
  free(scratch);
  free(copy);
  return places;
}

#endif
