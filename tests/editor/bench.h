/* The levels and edits that the editor's benchmarks share. */

#pragma once

#include "krait-sketch.h"

#define BENCH_ROUNDS 11
#define BENCH_N_LEVELS 4

/* Prints its name. */
KraitLevel *bench_begin_level (int index);

void bench_fill (KraitSketch *sketch);
void bench_resize (KraitSketch *sketch);

/* Sorts @times, which are in microseconds. */
double bench_get_median_ms (gint64 *times, int count);
