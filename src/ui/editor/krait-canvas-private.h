/* What the canvas's own files share. */

#pragma once

#include "krait-canvas.h"
#include "krait-scene-nodes.h"
#include "krait-viewport.h"

struct _KraitCanvas
{
  GtkDrawingArea parent_instance;
  KraitDraft *draft;
  KraitViewport viewport;
  char *reading;

  KraitSceneNodes *nodes;
  KraitScene scene, marks;
  KraitLayout layout;
  gboolean is_stale; /* the scenes are */
  KraitLevel *shown;
  const KraitTrail *shown_trail;

  KraitPoint pointer;      /* where it was last, in device pixels */
  KraitPoint pinch_middle; /* likewise */
  double pinch_size;       /* of a cell when the pinch began; 0 without one */
  double wheel;            /* turned towards the next step of zoom */
  gboolean pans;           /* the drag does, instead of using the tool */
  gboolean shift_drags;    /* the stroke lasts while Shift is held */
  gboolean tap_is_down;
};

void krait_canvas_add_pointer (KraitCanvas *self);
void krait_canvas_add_keys (KraitCanvas *self);

/* The cursor, the selection and all else that lies over the board, in device pixels. */
void krait_canvas_draw_overlay (KraitCanvas *self, GtkSnapshot *snapshot);
