/* A list of Cairo nodes in device pixels, of which few change between frames. GTK cannot invalidate
 * part of a draw function, but it compares nodes, and sends only new ones to the screen. */

#pragma once

#include "krait-repaints.h"

/* A zeroed one is ready for use. */
typedef struct
{
  GPtrArray *nodes;
  GskRenderNode *all;
  KraitRepaints repaints;
} KraitTileLayer;

void krait_tile_layer_clear (KraitTileLayer *self);
void krait_tile_layer_remove_all (KraitTileLayer *self);

/* Replaces the tile at @index, or adds it if that is the count. Destroy the result once painted. */
cairo_t *krait_tile_layer_repaint (KraitTileLayer *self, guint index, KraitRect pixels);

/* Begins a frame with the tiles. What moves over them goes into the result too. */
GtkSnapshot *krait_tile_layer_begin (KraitTileLayer *self);

/* Takes @frame, and appends it aligned to the device pixels of @widget. */
void krait_tile_layer_end (KraitTileLayer *self, GtkSnapshot *frame, GtkWidget *widget,
                           GtkSnapshot *snapshot);
