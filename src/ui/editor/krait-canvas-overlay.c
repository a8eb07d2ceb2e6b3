/* What the canvas draws over the board. It is nearly all plain rectangles, which GTK compares from
 * frame to frame, so that a moving cursor repaints next to nothing. */

#include "krait-canvas-private.h"
#include "krait-compat.h"
#include "krait-pieces.h"
#include "krait-style.h"

#include <math.h>

#define MIN_RING 12 /* logical pixels across, so that a ring shows on the smallest cells */
#define LINK_DOT_SPACING 9

typedef struct
{
  GtkSnapshot *snapshot;
  const KraitViewport *viewport;
  const KraitTheme *theme;
  int unit; /* the device pixels of a thin line */
} Overlay;

static GdkRGBA
to_rgba (KraitColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, alpha };
}

static graphene_rect_t
to_box (KraitRect pixels)
{
  return GRAPHENE_RECT_INIT (pixels.x, pixels.y, pixels.width, pixels.height);
}

static KraitRect
grow (KraitRect pixels, int by)
{
  return (KraitRect){ pixels.x - by, pixels.y - by, pixels.width + 2 * by, pixels.height + 2 * by };
}

static void
fill (const Overlay *overlay, KraitRect pixels, KraitColor color, float alpha)
{
  KraitRect seen = krait_rect_intersect (
      pixels, (KraitRect){ 0, 0, overlay->viewport->width, overlay->viewport->height });
  graphene_rect_t box = to_box (seen);
  GdkRGBA rgba = to_rgba (color, alpha);

  if (seen.width > 0)
    gtk_snapshot_append_color (overlay->snapshot, &rgba, &box);
}

/* Fills what lies in @outer but not in @inner. */
static void
fill_round (const Overlay *overlay, KraitRect outer, KraitRect inner, KraitColor color, float alpha)
{
  KraitRect hole = krait_rect_intersect (outer, inner);
  int right = hole.x + hole.width, bottom = hole.y + hole.height;

  fill (overlay, (KraitRect){ outer.x, outer.y, outer.width, hole.y - outer.y }, color, alpha);
  fill (overlay, (KraitRect){ outer.x, bottom, outer.width, outer.y + outer.height - bottom },
        color, alpha);
  fill (overlay, (KraitRect){ outer.x, hole.y, hole.x - outer.x, hole.height }, color, alpha);
  fill (overlay, (KraitRect){ right, hole.y, outer.x + outer.width - right, hole.height }, color,
        alpha);
}

static void
ring (const Overlay *overlay, KraitRect pixels, int radius, KraitColor color, float alpha)
{
  float width = 2 * (float) overlay->unit;
  GdkRGBA rgba = to_rgba (color, alpha);
  graphene_rect_t box = to_box (pixels);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &box, (float) MIN (radius, pixels.width / 2));
  gtk_snapshot_append_border (overlay->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ rgba, rgba, rgba, rgba });
}

static KraitRect
get_ring_pixels (const Overlay *overlay, KraitPoint cell)
{
  KraitRect pixels = krait_viewport_get_pixels (overlay->viewport, krait_rect_between (cell, cell));

  return grow (pixels, MAX (2 * overlay->unit, (MIN_RING * overlay->unit - pixels.width) / 2));
}

static void
draw_mirror (const Overlay *overlay, KraitRect board, KraitMirror mirror)
{
  int unit = overlay->unit, arm = MIN_RING * unit;
  KraitRect middle = { board.x + board.width / 2 - unit, board.y + board.height / 2 - unit,
                       2 * unit, 2 * unit };
  KraitRect reach = mirror == KRAIT_MIRROR_ROTATIONAL ? grow (middle, arm) : board;
  KraitColor color = overlay->theme->inks[KRAIT_INK_PORTAL];

  if (mirror != KRAIT_MIRROR_NONE && mirror != KRAIT_MIRROR_TOP_BOTTOM)
    fill (overlay, (KraitRect){ middle.x, reach.y, middle.width, reach.height }, color, 0.5F);
  if (mirror >= KRAIT_MIRROR_TOP_BOTTOM)
    fill (overlay, (KraitRect){ reach.x, middle.y, reach.width, middle.height }, color, 0.5F);
}

/* Hatching under a start, a portal or a food would hardly show, so these get a ring as well. */
static void
draw_findings (const Overlay *overlay, const KraitChecks *checks)
{
  for (guint i = 0; checks && i < checks->findings->len; i++)
    {
      const KraitFinding *finding = &g_array_index (checks->findings, KraitFinding, i);

      if (krait_fault_has_place (finding->fault) && finding->fault < KRAIT_FAULT_FLOOR_CUT_OFF)
        ring (overlay, get_ring_pixels (overlay, finding->at), G_MAXINT,
              overlay->theme->inks[KRAIT_INK_DANGER], 1);
    }
}

static void
draw_trail_end (const Overlay *overlay, const KraitTrail *trail)
{
  if (trail)
    ring (overlay, get_ring_pixels (overlay, trail->end), G_MAXINT,
          overlay->theme->inks[trail->outcome == KRAIT_WON ? KRAIT_INK_LEAF : KRAIT_INK_GHOST], 1);
}

/* A row of dots from one end of a portal to the other. */
static void
draw_link (const Overlay *overlay, const KraitLevel *level, const KraitPortal *portal)
{
  KraitRect from = get_ring_pixels (overlay, portal->from);
  KraitRect to = get_ring_pixels (overlay, krait_portal_get_far_end (portal));
  KraitCell look =
      krait_scene_portal_look (portal->kind, portal - krait_level_get_portal (level, 0), FALSE);
  double length = hypot (to.x - from.x, to.y - from.y);
  int radius = from.width / 2;

  for (int along = radius; along <= length - radius; along += LINK_DOT_SPACING * overlay->unit)
    {
      KraitRect dot = { from.x + radius + (int) ((to.x - from.x) * along / length),
                        from.y + radius + (int) ((to.y - from.y) * along / length), 0, 0 };

      fill (overlay, grow (dot, 3 * overlay->unit / 2), overlay->theme->inks[look.ink], 1);
    }
}

static void
draw_selection (const Overlay *overlay, KraitRect cells)
{
  KraitRect pixels = krait_viewport_get_pixels (overlay->viewport, cells);
  KraitColor color = overlay->theme->inks[KRAIT_INK_PORTAL];

  fill (overlay, pixels, color, 0.16F);
  fill_round (overlay, grow (pixels, 2 * overlay->unit), pixels, color, 1);
}

/* What a resize would cut off is red, and the floor that it would add is pale. */
static void
draw_frame (const Overlay *overlay, KraitRect board, KraitRect frame)
{
  KraitRect pixels = krait_viewport_get_pixels (overlay->viewport, frame);
  const KraitColor *inks = overlay->theme->inks;

  fill_round (overlay, board, pixels, inks[KRAIT_INK_DANGER], 0.4F);
  fill_round (overlay, pixels, board, inks[KRAIT_INK_PORTAL], 0.16F);
  fill_round (overlay, grow (pixels, 2 * overlay->unit), pixels, inks[KRAIT_INK_PORTAL], 1);
}

static void
draw_cursor (const Overlay *overlay, const KraitSketch *sketch, gboolean has_focus)
{
  const KraitLevel *level = sketch->history.level;
  const KraitImages *images = krait_mirror_get_images (
      sketch->kit.tool == KRAIT_TOOL_SELECT ? KRAIT_MIRROR_NONE : sketch->kit.mirror);

  for (guint i = images->count; i-- > 0;)
    {
      KraitPoint at =
          krait_turn_point (images->turns[i], sketch->cursor, level->width, level->height);

      ring (overlay, get_ring_pixels (overlay, at), 5 * overlay->unit, overlay->theme->text,
            i == 0 && has_focus ? 1 : 0.35F);
    }
}

void
krait_canvas_draw_overlay (KraitCanvas *self, GtkSnapshot *snapshot)
{
  const KraitSketch *sketch = krait_draft_get_sketch (self->draft);
  const KraitLevel *level = krait_sketch_get_level (sketch);
  const KraitPortal *portal = krait_pieces_find_portal (level, sketch->cursor);
  KraitRect board = krait_viewport_get_pixels (&self->viewport, krait_level_get_bounds (level));
  Overlay overlay = { snapshot, &self->viewport, krait_style_get_theme (),
                      (int) MAX (1, round (krait_widget_get_device_scale (GTK_WIDGET (self)))) };

  draw_mirror (&overlay, board, sketch->kit.mirror);
  draw_trail_end (&overlay, krait_draft_get_trail (self->draft));
  draw_findings (&overlay, krait_draft_get_checks (self->draft));
  if (portal)
    draw_link (&overlay, level, portal);
  if (krait_sketch_has_selection (sketch))
    draw_selection (&overlay, sketch->selection);
  if (krait_draft_get_frame (self->draft).width > 0)
    draw_frame (&overlay, board, krait_draft_get_frame (self->draft));
  draw_cursor (&overlay, sketch, gtk_widget_has_focus (GTK_WIDGET (self)));
}
