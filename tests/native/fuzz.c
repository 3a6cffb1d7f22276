/* libFuzzer's target: any text gives a fault inside the text, or permutations that are exactly the
 * numbers that a plain reading finds in it. */
#include "check.h"

/* From the end, since what stands before the contests varies. */
static void check_numbers(const uint8_t *text, size_t at, const uint32_t *rows, size_t count) {
  while (count > 0) {
    for (; text[at - 1] < '0' || text[at - 1] > '9'; at--) {
      CHECK(text[at - 1] != 0 && strchr(" \t,;\r\n", text[at - 1]));
    }
    uint64_t value = 0;
    for (uint64_t weight = 1; at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9'; at--) {
      value += weight * (uint64_t)(text[at - 1] - '0');
      weight = weight < UINT32_MAX ? 10 * weight : weight;
    }
    CHECK(value == rows[--count]);
  }
}

static void check_text(const uint8_t *text, size_t length) {
  sc_scanned result;
  sc_scanned again;
  uint32_t *places = scan(text, length, false, &result);
  uint32_t *rows = scan(text, length, true, &again);
  CHECK(memcmp(&result, &again, sizeof result) == 0);
  CHECK(result.fault <= SC_REPEATED && result.offset <= length);
  size_t count = result.fault == SC_OK ? (size_t)result.teams * result.contests : 0;
  check_numbers(text, length, rows, count);
  for (size_t i = 0; i < count; i++) {
    size_t position = i % result.teams;
    CHECK(rows[i] >= 1 && rows[i] <= result.teams);
    CHECK(places[i - position + rows[i] - 1] == position + 1);
  }
  free(places);
  free(rows);
}

/* Raw bytes rarely make a long valid contest, which is what reaches the SIMD path. So the bytes
 * also steer the writing of one: its order, its separators and its leading zeros. */
static void check_steered(const uint8_t *data, size_t size) {
  static const char *const gaps[] = {" ", ",", "\t", ";", "  ", ", ", " 0", " 0000000"};
  char *text = room(16 * size + 16);
  uint32_t *order = room(size * sizeof *order);
  for (size_t i = 0; i < size; i++) {
    size_t other = data[i] * (i + 1) / 256;
    order[i] = order[other];
    order[other] = (uint32_t)i + 1;
  }
  size_t length = (size_t)sprintf(text, "%zu\n", size);
  for (size_t i = 0; i < size; i++) {
    length +=
        (size_t)sprintf(text + length, "%s%u", gaps[data[i] % 64 < 8 ? data[i] % 8 : 0], order[i]);
  }
  sc_scanned result;
  free(scan(text, length, false, &result));
  CHECK(result.fault == SC_OK);
  check_text((const uint8_t *)text, length);
  text[(size_t)(data[0] * 256 + data[1]) % length] = (char)data[size - 1];
  check_text((const uint8_t *)text, length);
  free(order);
  free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  check_text(data, size);
  if (size >= 2) {
    check_steered(data, size);
  }
  return 0;
}
