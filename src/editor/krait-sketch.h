/* A level being edited: its history, the tool in hand, the cursor and the selection. Pointer, touch
 * and keyboard all drive it by the same three calls: press, move and release. */

#pragma once

#include "krait-clip.h"
#include "krait-history.h"
#include "krait-stencil.h"

typedef enum
{
  KRAIT_TOOL_SELECT,
  KRAIT_TOOL_PENCIL,
  KRAIT_TOOL_ERASER,
  KRAIT_TOOL_LINE,
  KRAIT_TOOL_RECTANGLE,
  KRAIT_TOOL_ELLIPSE,
  KRAIT_TOOL_FILL,
  KRAIT_TOOL_START,
  KRAIT_TOOL_PORTAL,
  KRAIT_N_TOOLS,
} KraitTool;

/* The caller's to set. A stroke keeps the kit that it began with. */
typedef struct
{
  KraitTool tool;
  KraitTile paint; /* floor, wall or food */
  gboolean filled;
  KraitMirror mirror;
  KraitDirection heading;
  KraitPortalKind portal_kind;
} KraitKit;

typedef struct
{
  KraitLevel *preview; /* the level if it ended now; NULL when there is no stroke */
  KraitKit kit;
  KraitPoint from, to; /* may lie off the board */
  KraitStencil stencil;
  KraitRect selection; /* as it was before */
  gboolean carries;    /* it moves the selection */
  gboolean waited;     /* a portal's first click is over */
} KraitStroke;

typedef struct
{
  KraitHistory history;
  KraitKit kit;
  KraitStroke stroke;
  KraitPoint cursor;   /* always on the board */
  KraitRect selection; /* empty if there is none; may reach off the board */
  gboolean was_full;   /* the last change left out a start or a portal; the caller's to reset */

  /* Until something else changes, what a moved selection covers comes back when it moves on. */
  KraitClip *floating;
  KraitLevel *beneath;
} KraitSketch;

/* An empty board with a start and a goal. */
KraitLevel *krait_sketch_new_level (void);

void krait_sketch_init (KraitSketch *self, KraitLevel *level);
void krait_sketch_clear (KraitSketch *self);

/* What to show: the level with any stroke that is under way. */
KraitLevel *krait_sketch_get_level (const KraitSketch *self);

/* With @erase, any tool but the selection takes away. A portal takes a drag or two clicks. */
void krait_sketch_press (KraitSketch *self, KraitPoint at, gboolean erase);
void krait_sketch_move (KraitSketch *self, KraitPoint at);
void krait_sketch_release (KraitSketch *self);
void krait_sketch_cancel (KraitSketch *self);

/* One key for every tool: uses it at the cursor, or begins or ends what needs two places. */
void krait_sketch_tap (KraitSketch *self);

/* Any other change, as one step: see krait-history.h. */
void krait_sketch_commit (KraitSketch *self, KraitLevel *level);
void krait_sketch_commit_setting (KraitSketch *self, KraitLevel *level, const char *topic);
void krait_sketch_resize (KraitSketch *self, KraitRect frame);
void krait_sketch_undo (KraitSketch *self);
void krait_sketch_redo (KraitSketch *self);

void krait_sketch_select (KraitSketch *self, KraitRect cells);

/* NULL if nothing is selected. */
KraitClip *krait_sketch_copy (const KraitSketch *self);

/* At the cursor, or as near as it fits. It is then selected. */
void krait_sketch_paste (KraitSketch *self, KraitClip *clip);

/* The selection, or else the cell at the cursor. */
void krait_sketch_delete (KraitSketch *self);

/* The selection, about its middle. If that is the whole board, the board turns with it. */
void krait_sketch_turn (KraitSketch *self, KraitTurn turn);

static inline gboolean
krait_sketch_has_selection (const KraitSketch *self)
{
  return self->selection.width > 0;
}

static inline gboolean
krait_sketch_is_stroking (const KraitSketch *self)
{
  return self->stroke.preview != NULL;
}

/* For the sketch's own files: the selection tool's part in a stroke. */
void krait_sketch_begin_selecting (KraitSketch *self);
void krait_sketch_go_on_selecting (KraitSketch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitSketch, krait_sketch_clear)
