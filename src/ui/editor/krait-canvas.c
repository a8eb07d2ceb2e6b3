#include "krait-canvas-private.h"
#include "krait-compat.h"
#include "krait-marking.h"
#include "krait-pieces.h"
#include "krait-probe.h"
#include "krait-style.h"

#include <glib/gi18n.h>

#define MARGIN 16

G_DEFINE_FINAL_TYPE (KraitCanvas, krait_canvas, GTK_TYPE_DRAWING_AREA)

static KraitRect
get_bounds (KraitDraft *draft)
{
  const KraitLevel *level = krait_draft_get_level (draft);
  KraitRect frame = krait_draft_get_frame (draft);

  return krait_rect_between ((KraitPoint){ MIN (0, frame.x), MIN (0, frame.y) },
                             (KraitPoint){ MAX (level->width, frame.x + frame.width) - 1,
                                           MAX (level->height, frame.y + frame.height) - 1 });
}

static void
update_viewport (KraitCanvas *self)
{
  double scale = krait_widget_get_device_scale (GTK_WIDGET (self));
  KraitRect bounds = get_bounds (self->draft);

  if (memcmp (&bounds, &self->viewport.bounds, sizeof bounds) != 0)
    self->viewport.zoomed = FALSE;
  self->viewport.bounds = bounds;
  self->viewport.width = (int) (gtk_widget_get_width (GTK_WIDGET (self)) * scale);
  self->viewport.height = (int) (gtk_widget_get_height (GTK_WIDGET (self)) * scale);
  self->viewport.margin = (int) (MARGIN * scale);
  krait_viewport_settle (&self->viewport);
}

static KraitLayout
get_layout (const KraitViewport *viewport, const KraitLevel *level)
{
  KraitRect view = krait_viewport_get_view (viewport, level->width, level->height);

  return (KraitLayout){ viewport->cell,
                        CLAMP (viewport->cell / 4, 2, viewport->margin / 2),
                        view,
                        { viewport->origin.x + view.x * viewport->cell,
                          viewport->origin.y + view.y * viewport->cell } };
}

static void
update_cells (KraitCanvas *self)
{
  KraitLevel *level = krait_sketch_get_level (krait_draft_get_sketch (self->draft));
  KraitMarking marking = { level, krait_draft_get_checks (self->draft),
                           krait_draft_get_trail (self->draft) };
  KraitLayout layout = get_layout (&self->viewport, level);

  if (!self->is_stale && level == self->shown && marking.trail == self->shown_trail &&
      memcmp (&layout, &self->layout, sizeof layout) == 0 &&
      !krait_scene_nodes_are_stale (self->nodes))
    return;

  g_clear_pointer (&self->shown, krait_level_unref);
  self->shown = krait_level_ref (level);
  self->shown_trail = marking.trail;
  self->layout = layout;
  self->is_stale = FALSE;
  if (layout.view.width == 0)
    return;
  krait_marking_describe (&marking, layout.view, self->viewport.stride, &self->scene, &self->marks);
  krait_scene_nodes_update (self->nodes, &layout, &self->scene, &self->marks);
}

static void
krait_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitCanvas *self = KRAIT_CANVAS (widget);
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_UPDATE);
  float pixel = (float) (1 / krait_widget_get_device_scale (widget));
  GtkSnapshot *overlay = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  update_viewport (self);
  update_cells (self);
  if (self->layout.view.width > 0)
    krait_scene_nodes_snapshot (self->nodes, widget, snapshot, &self->scene, &self->marks);

  krait_canvas_draw_overlay (self, overlay);
  node = gtk_snapshot_free_to_node (overlay);
  gtk_snapshot_scale (snapshot, pixel, pixel);
  if (node)
    gtk_snapshot_append_node (snapshot, node);
}

static char *
dup_reading (KraitDraft *draft)
{
  const KraitSketch *sketch = krait_draft_get_sketch (draft);
  const KraitChecks *checks = krait_draft_get_checks (draft);
  const KraitLevel *level = krait_sketch_get_level (sketch);
  g_autofree char *cell = krait_describe_cell (level, sketch->cursor);
  GString *text = g_string_new (cell);
  KraitTool tool = sketch->stroke.kit.tool;
  KraitRect box = sketch->selection;

  if (checks && checks->level == level && checks->marks[krait_level_index (level, sketch->cursor)])
    g_string_append_printf (
        text, " · %s",
        krait_fault_get_title (checks->marks[krait_level_index (level, sketch->cursor)]));

  if (krait_sketch_is_stroking (sketch) && sketch->stroke.waited)
    g_string_append_printf (text, " · %s", _ ("Choose the other end"));
  if (krait_sketch_is_stroking (sketch) && tool >= KRAIT_TOOL_LINE && tool <= KRAIT_TOOL_ELLIPSE)
    box = krait_rect_between (sketch->stroke.from, sketch->stroke.to);
  if (box.width > 0)
    {
      g_string_append (text, " · ");
      g_string_append_printf (
          text, krait_sketch_has_selection (sketch) ? _ ("%d×%d selected") : _ ("%d×%d"), box.width,
          box.height);
    }
  return g_string_free (text, FALSE);
}

static void
on_touched (KraitCanvas *self)
{
  g_autofree char *before = self->reading;

  self->reading = dup_reading (self->draft);
  if (g_strcmp0 (before, self->reading) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->reading, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_checked (KraitCanvas *self)
{
  self->is_stale = TRUE;
}

void
krait_canvas_set_draft (KraitCanvas *self, KraitDraft *draft)
{
  self->draft = g_object_ref (draft);
  self->viewport.bounds = get_bounds (draft);
  krait_viewport_fit (&self->viewport);
  krait_draft_follow (draft, "checked", G_CALLBACK (on_checked), self);
  krait_draft_follow (draft, "touched", G_CALLBACK (on_touched), self);
}

const char *
krait_canvas_get_reading (KraitCanvas *self)
{
  return self->reading;
}

void
krait_canvas_zoom (KraitCanvas *self, int direction)
{
  KraitPoint cursor = krait_draft_get_sketch (self->draft)->cursor;
  KraitRect pixels =
      krait_viewport_get_pixels (&self->viewport, krait_rect_between (cursor, cursor));
  KraitRect room = { 0, 0, self->viewport.width, self->viewport.height };
  KraitPoint middle = { pixels.x + pixels.width / 2, pixels.y + pixels.height / 2 };

  if (!krait_rect_contains (room, middle))
    middle = (KraitPoint){ room.width / 2, room.height / 2 };
  if (direction == 0)
    krait_viewport_fit (&self->viewport);
  else
    krait_viewport_step_zoom (&self->viewport, direction, middle);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
krait_canvas_go_to (KraitCanvas *self, KraitPoint cell)
{
  KraitSketch *sketch = krait_draft_get_sketch (self->draft);

  krait_sketch_move (sketch,
                     krait_rect_clamp (krait_level_get_bounds (sketch->history.level), cell));
  krait_viewport_reveal (&self->viewport, sketch->cursor);
  krait_draft_touch (self->draft);
}

static void
krait_canvas_finalize (GObject *object)
{
  KraitCanvas *self = KRAIT_CANVAS (object);

  g_clear_object (&self->draft);
  g_clear_pointer (&self->shown, krait_level_unref);
  krait_scene_nodes_free (self->nodes);
  krait_scene_clear (&self->scene);
  krait_scene_clear (&self->marks);
  g_free (self->reading);
  G_OBJECT_CLASS (krait_canvas_parent_class)->finalize (object);
}

static void
krait_canvas_class_init (KraitCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = krait_canvas_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "canvas");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
krait_canvas_init (KraitCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->nodes = krait_scene_nodes_new ();
  krait_style_redraw_on_change (widget);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("The board. Arrow keys move the cursor, Space uses the tool, "
                                     "and Shift with an arrow key drags it."),
                                  -1);
  krait_canvas_add_pointer (self);
  krait_canvas_add_keys (self);
}
