/* What the WebAssembly module adds to the public header. web/solve/solver.ts calls the header's
 * functions directly and builds their structs by hand, so the layouts it assumes are held here. */
#include "supercup.h"

_Static_assert(sizeof(sc_standings) == 16 && offsetof(sc_standings, strict) == 12, "four words");
_Static_assert(sizeof(sc_request) == 48 && offsetof(sc_request, required) == 40, "twelve words");
_Static_assert(sizeof(sc_answer) == 48 && offsetof(sc_answer, best) == 32, "two counts, 8 words");
_Static_assert(sizeof(sc_plan) == 32 && sizeof(sc_progress) == 32, "doubles, then words");
_Static_assert(sizeof(sc_message) == 8 && sizeof(sc_score) == 24, "two words; counts, a double");
_Static_assert(sizeof(sc_run) == 32 && offsetof(sc_run, id) == 24, "five words, a gap, the id");
_Static_assert(sizeof(sc_scanned) == 28 && sizeof(sc_profile) == 12, "seven words and three");
_Static_assert(sizeof(sc_cup) == 24 && sizeof(sc_agreement) == 32, "three counts and four");

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
extern unsigned char __heap_base;

/* The entry point of a module without main. There is nothing to set up. */
void _initialize(void) {}

/* Emscripten 3.1.6 exports this whether or not there is a C library. Nothing calls it. */
int *__errno_location(void) { return NULL; }
/* NOLINTEND(bugprone-reserved-identifier) */

/* Memory from here on is the caller's. */
void *sc_free_memory(void) { return &__heap_base; }
