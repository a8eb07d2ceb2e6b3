#include "krait-sketch.h"

#include "krait-pieces.h"
#include "krait-resize.h"

#define NEW_WIDTH 30
#define NEW_HEIGHT 25
#define NEW_GOAL 10

KraitLevel *
krait_sketch_new_level (void)
{
  KraitLevel *level = krait_level_new (NEW_WIDTH, NEW_HEIGHT);

  krait_pieces_put_start (level, (KraitStart){ { NEW_WIDTH / 4, NEW_HEIGHT / 2 }, KRAIT_RIGHT });
  level->goal = (KraitGoal){ KRAIT_GOAL_EAT, NEW_GOAL };
  return level;
}

void
krait_sketch_init (KraitSketch *self, KraitLevel *level)
{
  *self = (KraitSketch){
    .kit = { KRAIT_TOOL_PENCIL, KRAIT_TILE_WALL, .heading = KRAIT_RIGHT,
             .portal_kind = KRAIT_PORTAL_TWO_WAY },
    .cursor = { level->width / 2, level->height / 2 },
  };
  krait_history_init (&self->history, level);
}

void
krait_sketch_clear (KraitSketch *self)
{
  krait_sketch_select (self, (KraitRect){ 0 });
  krait_history_clear (&self->history);
}

KraitLevel *
krait_sketch_get_level (const KraitSketch *self)
{
  return self->stroke.preview ? self->stroke.preview : self->history.level;
}

static void
end_stroke (KraitSketch *self)
{
  g_clear_pointer (&self->stroke.preview, krait_level_unref);
  krait_stencil_clear (&self->stroke.stencil);
}

/* A drag points a start. A click turns one that is there already. */
static KraitDirection
choose_heading (const KraitStroke *stroke)
{
  int across = stroke->to.x - stroke->from.x, down = stroke->to.y - stroke->from.y;
  KraitTile there = krait_level_get_tile (stroke->preview, stroke->from);

  if (ABS (across) > ABS (down))
    return across > 0 ? KRAIT_RIGHT : KRAIT_LEFT;
  if (down != 0)
    return down > 0 ? KRAIT_DOWN : KRAIT_UP;
  if (there >= KRAIT_TILE_START)
    return krait_turn_direction (KRAIT_TURN_CLOCKWISE, there - KRAIT_TILE_START);
  return stroke->kit.heading;
}

static gboolean
is_half_a_portal (const KraitSketch *self)
{
  return self->stroke.kit.tool == KRAIT_TOOL_PORTAL &&
         self->stroke.kit.portal_kind != KRAIT_PORTAL_RANDOM &&
         krait_point_equal (self->stroke.from, self->cursor);
}

/* Returns FALSE if the level had no room. */
static gboolean
place_piece (const KraitSketch *self)
{
  const KraitStroke *stroke = &self->stroke;
  KraitPortal portal = { stroke->kit.portal_kind, stroke->from, self->cursor };

  if (stroke->kit.tool == KRAIT_TOOL_START)
    return krait_mirror_put_start (stroke->kit.mirror, stroke->preview,
                                   (KraitStart){ stroke->from, choose_heading (stroke) });

  /* Until it has another end, a portal shows as one that needs none. */
  if (is_half_a_portal (self))
    portal.kind = KRAIT_PORTAL_RANDOM;
  return krait_mirror_put_portal (stroke->kit.mirror, stroke->preview, portal);
}

static void
paint (KraitStroke *stroke, KraitPoint last)
{
  KraitTool tool = stroke->kit.tool;
  KraitRect box = krait_rect_between (stroke->from, stroke->to);

  if (tool != KRAIT_TOOL_PENCIL || !stroke->stencil.open)
    krait_stencil_reset (&stroke->stencil, stroke->preview, stroke->kit.mirror);

  if (tool == KRAIT_TOOL_RECTANGLE)
    krait_stencil_cut_rectangle (&stroke->stencil, box, stroke->kit.filled);
  else if (tool == KRAIT_TOOL_ELLIPSE)
    krait_stencil_cut_ellipse (&stroke->stencil, box, stroke->kit.filled);
  else if (tool == KRAIT_TOOL_FILL)
    krait_stencil_cut_area (&stroke->stencil, stroke->preview, stroke->from);
  else
    krait_stencil_cut_line (&stroke->stencil, tool == KRAIT_TOOL_LINE ? stroke->from : last,
                            stroke->to);
  krait_stencil_paint (&stroke->stencil, stroke->preview, stroke->kit.paint);
}

/* A stroke is drawn afresh on the level as it was, so a shape leaves nothing behind as it grows. */
static void
extend_stroke (KraitSketch *self, KraitPoint at)
{
  KraitStroke *stroke = &self->stroke;
  KraitPoint last = stroke->to;

  stroke->to = at;
  g_clear_pointer (&stroke->preview, krait_level_unref);
  stroke->preview = krait_level_copy (stroke->carries ? self->beneath : self->history.level);

  if (stroke->kit.tool == KRAIT_TOOL_SELECT)
    krait_sketch_go_on_selecting (self);
  else if (stroke->kit.tool >= KRAIT_TOOL_START)
    self->was_full = !place_piece (self);
  else
    paint (stroke, last);
}

static KraitKit
choose_kit (KraitKit kit, gboolean erase)
{
  if (kit.tool == KRAIT_TOOL_ERASER || (erase && kit.tool >= KRAIT_TOOL_START))
    return (KraitKit){ KRAIT_TOOL_PENCIL, KRAIT_TILE_FLOOR, .mirror = kit.mirror };
  if (erase)
    kit.paint = KRAIT_TILE_FLOOR;
  return kit;
}

void
krait_sketch_press (KraitSketch *self, KraitPoint at, gboolean erase)
{
  KraitKit kit = choose_kit (self->kit, erase);
  gboolean needs_board = kit.tool >= KRAIT_TOOL_FILL;

  if (erase)
    krait_sketch_cancel (self);
  krait_sketch_move (self, at);
  if (krait_sketch_is_stroking (self) || (needs_board && !krait_point_equal (at, self->cursor)))
    return;

  self->stroke = (KraitStroke){ .kit = kit, .from = at, .to = at, .selection = self->selection };
  if (kit.tool == KRAIT_TOOL_SELECT)
    krait_sketch_begin_selecting (self);
  else
    krait_sketch_select (self, (KraitRect){ 0 });
  extend_stroke (self, at);
}

void
krait_sketch_move (KraitSketch *self, KraitPoint at)
{
  self->cursor = krait_rect_clamp (krait_level_get_bounds (self->history.level), at);
  if (krait_sketch_is_stroking (self) && self->stroke.kit.tool != KRAIT_TOOL_FILL &&
      !krait_point_equal (at, self->stroke.to))
    extend_stroke (self, at);
}

void
krait_sketch_release (KraitSketch *self)
{
  if (!krait_sketch_is_stroking (self))
    return;

  if (!is_half_a_portal (self))
    krait_history_commit (&self->history, self->stroke.preview, (KraitPoint){ 0 });
  else if (!self->stroke.waited)
    {
      self->stroke.waited = TRUE;
      return;
    }
  end_stroke (self);
}

void
krait_sketch_cancel (KraitSketch *self)
{
  if (!krait_sketch_is_stroking (self))
    return;
  self->selection = self->stroke.selection;
  self->was_full = FALSE;
  end_stroke (self);
}

void
krait_sketch_tap (KraitSketch *self)
{
  KraitTool tool = self->kit.tool;

  if (!krait_sketch_is_stroking (self))
    {
      krait_sketch_press (self, self->cursor, FALSE);
      if (tool == KRAIT_TOOL_SELECT || (tool >= KRAIT_TOOL_LINE && tool <= KRAIT_TOOL_ELLIPSE))
        return;
    }
  krait_sketch_release (self);
}

/* After the level has changed by other means than the tools. */
static void
settle (KraitSketch *self)
{
  krait_sketch_select (self, (KraitRect){ 0 });
  krait_sketch_move (self, self->cursor);
}

void
krait_sketch_commit (KraitSketch *self, KraitLevel *level)
{
  krait_history_commit (&self->history, level, (KraitPoint){ 0 });
  settle (self);
}

void
krait_sketch_commit_setting (KraitSketch *self, KraitLevel *level, const char *topic)
{
  krait_history_commit_setting (&self->history, level, topic);
  settle (self);
}

void
krait_sketch_resize (KraitSketch *self, KraitRect frame)
{
  g_autoptr (KraitLevel) resized = krait_resize (self->history.level, frame);

  krait_history_commit (&self->history, resized, (KraitPoint){ frame.x, frame.y });
  self->cursor = krait_point_add (self->cursor, (KraitPoint){ -frame.x, -frame.y });
  settle (self);
}

void
krait_sketch_undo (KraitSketch *self)
{
  /* A stroke that is under way is the last step. */
  if (!krait_sketch_is_stroking (self))
    krait_history_undo (&self->history);
  settle (self);
}

void
krait_sketch_redo (KraitSketch *self)
{
  krait_history_redo (&self->history);
  settle (self);
}
