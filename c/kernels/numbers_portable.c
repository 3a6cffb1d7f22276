/* Reads numbers a byte at a time. */
#include "kernels.h"

void sc_kernel_numbers(sc_reader *reader) {
  while (sc_read_step(reader)) {
  }
}
