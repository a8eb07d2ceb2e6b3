/* The sketch's selection: marking, moving, turning and the clipboard. */

#include "krait-pieces.h"
#include "krait-resize.h"
#include "krait-sketch.h"

static void
put_down (KraitSketch *self)
{
  g_clear_pointer (&self->floating, krait_clip_unref);
  g_clear_pointer (&self->beneath, krait_level_unref);
}

static KraitRect
get_selected_cells (const KraitSketch *self)
{
  return krait_rect_intersect (self->selection, krait_level_get_bounds (self->history.level));
}

void
krait_sketch_select (KraitSketch *self, KraitRect cells)
{
  krait_sketch_cancel (self);
  put_down (self);
  self->selection = cells;
}

static void
pick_up (KraitSketch *self)
{
  if (self->floating)
    return;
  self->selection = get_selected_cells (self);
  self->beneath = krait_level_copy (self->history.level);
  self->floating = krait_clip_lift (self->beneath, self->selection);
}

/* Selects the floating clip at @corner, with at least a cell of it on @level, and stamps it. */
static void
stamp (KraitSketch *self, KraitLevel *level, KraitPoint corner)
{
  const KraitClip *clip = self->floating;

  corner = krait_rect_clamp ((KraitRect){ 1 - clip->width, 1 - clip->height,
                                          level->width + clip->width - 1,
                                          level->height + clip->height - 1 },
                             corner);
  self->selection = (KraitRect){ corner.x, corner.y, clip->width, clip->height };
  self->was_full = !krait_clip_stamp (clip, level, corner);
}

static void
commit_floating (KraitSketch *self, KraitPoint corner)
{
  g_autoptr (KraitLevel) level = krait_level_copy (self->beneath);

  stamp (self, level, corner);
  krait_history_commit (&self->history, level, (KraitPoint){ 0 });
}

static gboolean
holds_piece (const KraitLevel *level, KraitPoint at)
{
  return krait_rect_contains (krait_level_get_bounds (level), at) &&
         (krait_level_get_tile (level, at) >= KRAIT_TILE_START ||
          krait_pieces_find_portal (level, at));
}

void
krait_sketch_begin_selecting (KraitSketch *self)
{
  KraitPoint at = self->stroke.from;

  /* A start or the end of a portal can be dragged without marking it first. */
  if (!krait_rect_contains (self->selection, at))
    krait_sketch_select (self, holds_piece (self->history.level, at) ? krait_rect_between (at, at)
                                                                     : (KraitRect){ 0 });

  self->stroke.carries = krait_sketch_has_selection (self);
  if (!self->stroke.carries)
    return;
  pick_up (self);
  self->stroke.selection = self->selection;
}

void
krait_sketch_go_on_selecting (KraitSketch *self)
{
  const KraitStroke *stroke = &self->stroke;

  if (stroke->carries)
    stamp (self, stroke->preview,
           (KraitPoint){ stroke->selection.x + stroke->to.x - stroke->from.x,
                         stroke->selection.y + stroke->to.y - stroke->from.y });
  else
    self->selection = krait_rect_intersect (krait_rect_between (stroke->from, stroke->to),
                                            krait_level_get_bounds (stroke->preview));
}

KraitClip *
krait_sketch_copy (const KraitSketch *self)
{
  if (!krait_sketch_has_selection (self))
    return NULL;
  return krait_clip_new (krait_sketch_get_level (self), get_selected_cells (self));
}

void
krait_sketch_paste (KraitSketch *self, KraitClip *clip)
{
  KraitLevel *level = self->history.level;

  krait_sketch_select (self, (KraitRect){ 0 });
  self->kit.tool = KRAIT_TOOL_SELECT;
  self->beneath = krait_level_ref (level);
  self->floating = krait_clip_ref (clip);
  commit_floating (self,
                   (KraitPoint){ MIN (self->cursor.x, MAX (0, level->width - clip->width)),
                                 MIN (self->cursor.y, MAX (0, level->height - clip->height)) });
}

void
krait_sketch_delete (KraitSketch *self)
{
  g_autoptr (KraitLevel) left = NULL;

  krait_sketch_release (self);
  krait_sketch_cancel (self);
  if (!krait_sketch_has_selection (self))
    self->selection = krait_rect_between (self->cursor, self->cursor);
  pick_up (self);
  left = krait_level_ref (self->beneath);
  krait_sketch_commit (self, left);
}

static void
turn_board (KraitSketch *self, KraitTurn turn)
{
  const KraitLevel *level = self->history.level;
  g_autoptr (KraitClip) whole = krait_clip_new (level, krait_level_get_bounds (level));
  g_autoptr (KraitClip) turned = krait_clip_turn (whole, turn);
  g_autoptr (KraitLevel) result = krait_resize_blank (level, turned->width, turned->height);

  self->was_full = !krait_clip_stamp (turned, result, (KraitPoint){ 0 });
  self->cursor = krait_turn_point (turn, self->cursor, level->width, level->height);
  krait_sketch_commit (self, result);
  self->selection = krait_level_get_bounds (result);
}

void
krait_sketch_turn (KraitSketch *self, KraitTurn turn)
{
  KraitRect board = krait_level_get_bounds (self->history.level);
  g_autoptr (KraitClip) before = NULL;

  krait_sketch_release (self);
  krait_sketch_cancel (self);
  if (!krait_sketch_has_selection (self))
    return;
  if (memcmp (&self->selection, &board, sizeof board) == 0)
    {
      turn_board (self, turn);
      return;
    }

  pick_up (self);
  before = self->floating;
  self->floating = krait_clip_turn (before, turn);
  commit_floating (
      self, (KraitPoint){ self->selection.x + (before->width - self->floating->width) / 2,
                          self->selection.y + (before->height - self->floating->height) / 2 });
}
