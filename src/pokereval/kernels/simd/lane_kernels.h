/* Kernels in plain C, shaped so that the compiler vectorises them for the backend that includes this file. */

#define EACH_LANE for (int lane = 0; lane < lanes; lane++)

PE_INLINE uint8_t all_ones_if(bool condition) { return condition ? 0xFF : 0; }

#include "simd/lane_winners.h"
#include "simd/lane_input.h"
#include "simd/lane_values.h"
