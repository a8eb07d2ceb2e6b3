/* Sketches for tests. Rows are separated by spaces, as for support_level(). */

#pragma once

#include "krait-pieces.h"
#include "krait-sketch.h"
#include "support.h"

#define AT(x, y) ((KraitPoint){ x, y })

void drawing_start (KraitSketch *sketch, const char *rows, const char *members);
void drawing_drag (KraitSketch *sketch, KraitTool tool, KraitPoint from, KraitPoint to);

/* Portal entrances show as O, and one-way exits on floor as o. */
char *drawing_dup_rows (const KraitLevel *level);

#define assert_rows(sketch, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *rows = drawing_dup_rows (krait_sketch_get_level (sketch));                    \
    g_assert_cmpstr (rows, ==, expected);                                                          \
  }                                                                                                \
  G_STMT_END
