/* A level on a board of another size. A frame is the new board, in the cells of the old one. */

#pragma once

#include "krait-level.h"

typedef struct
{
  guint walls, food, starts, portals;
} KraitLosses;

/* @anchor is the part that stays put: 0, 1 or 2 across and down, so that { 1, 1 } is the middle. */
KraitRect krait_resize_get_frame (const KraitLevel *level, int width, int height,
                                  KraitPoint anchor);

/* New cells are floor. A portal that loses an end goes altogether. */
KraitLevel *krait_resize (const KraitLevel *level, KraitRect frame);
KraitLosses krait_resize_count_losses (const KraitLevel *level, KraitRect frame);

/* All of @level but its layout, on an empty board. */
KraitLevel *krait_resize_blank (const KraitLevel *level, int width, int height);
