/* A board's side of the profiler: it flashes the tiles that are repainted. */

#pragma once

#include "krait-grid.h"

#include <gtk/gtk.h>

/* Zeroed, it is ready. */
typedef struct
{
  GArray *flashes;
} KraitRepaints;

/* Whether every tile is to be repainted on every frame. */
gboolean krait_repaints_are_forced (void);

void krait_repaints_add_tile (KraitRepaints *self, KraitRect pixels);

/* Appends the flashes, in the pixels that they were given in, and redraws @board until they fade.
 */
void krait_repaints_snapshot (KraitRepaints *self, GtkWidget *board, GtkSnapshot *snapshot);
void krait_repaints_clear (KraitRepaints *self);
