/* Small helpers for the portable kernels. */
#ifndef SUPERCUP_PORTABLE_H
#define SUPERCUP_PORTABLE_H

#include "kernels.h"

/* Adds the bits in ever wider fields. Compilers make this one instruction where there is one. */
static inline uint32_t sc_popcount(uint64_t word) {
  word -= (word >> 1) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
  word = (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU;
  return (uint32_t)((word * 0x0101010101010101U) >> 56);
}

#endif
