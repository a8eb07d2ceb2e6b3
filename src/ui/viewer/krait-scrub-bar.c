#include "krait-scrub-bar.h"

#include "krait-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARKS_HEIGHT 12
#define DOT_RADIUS 2.5
#define END_RADIUS 4.0

struct _KraitScrubBar
{
  GtkBox parent_instance;
  const KraitTimeline *timeline;
  GtkWidget *marks;
  GtkRange *slider; /* in seconds, which is what a screen reader says */
};

G_DEFINE_FINAL_TYPE (KraitScrubBar, krait_scrub_bar, GTK_TYPE_BOX)

/* A cross for a death and a flag for a win, so that colour is not the only signal. */
static void
draw_end (cairo_t *cr, const KraitTheme *theme, KraitOutcome outcome, double x, double y)
{
  double r = END_RADIUS;

  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (outcome == KRAIT_LOST)
    {
      cairo_move_to (cr, x - r, y - r);
      cairo_line_to (cr, x + r, y + r);
      cairo_move_to (cr, x + r, y - r);
      cairo_line_to (cr, x - r, y + r);
    }
  else if (outcome == KRAIT_WON)
    {
      cairo_move_to (cr, x, y + r + 1);
      cairo_line_to (cr, x, y - r);
      cairo_line_to (cr, x + 1.5 * r, y - r / 2);
      cairo_line_to (cr, x, y);
    }
  krait_color_set_source (cr, outcome == KRAIT_WON ? theme->inks[KRAIT_INK_PLAYER] : theme->text,
                          1);
  cairo_stroke (cr);
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KraitScrubBar *self = user_data;
  const KraitTimeline *timeline = self->timeline;
  const KraitResult *result = krait_timeline_get_result (timeline);
  const KraitTheme *theme = krait_style_get_theme ();
  GdkRectangle trough;
  double left, ns_per_pixel;

  gtk_range_get_range_rect (self->slider, &trough);
  left = (width - trough.width) / 2.0;
  ns_per_pixel = (double) krait_timeline_get_length (timeline) / MAX (trough.width, 1);

  /* Events that would share a dot are skipped, so a long run costs no more than a short one. */
  for (guint32 tick = krait_timeline_get_next_event (timeline, 0); tick < result->ticks;)
    {
      double x = (double) krait_timeline_get_time_of (timeline, tick) / ns_per_pixel;

      cairo_new_sub_path (cr);
      cairo_arc (cr, left + x, height / 2.0, DOT_RADIUS, 0, 2 * G_PI);
      tick = krait_timeline_get_tick_at (timeline, (gint64) ((x + 2 * DOT_RADIUS) * ns_per_pixel));
      tick = krait_timeline_get_next_event (timeline, tick);
    }
  krait_color_set_source (cr, theme->inks[KRAIT_INK_FOOD], 1);
  cairo_fill (cr);

  draw_end (cr, theme, result->outcome,
            left + (double) krait_timeline_get_time_of (timeline, result->ticks) / ns_per_pixel,
            height / 2.0);
}

static gboolean
on_change_value (KraitScrubBar *self, GtkScrollType scroll, double seconds)
{
  g_signal_emit_by_name (self, "seek", (gint64) (seconds * KRAIT_NS_PER_SECOND));
  return GDK_EVENT_STOP;
}

/* The slider's own gestures claim every event, so no gesture beside them would see the release. */
static gboolean
on_event (KraitScrubBar *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    g_signal_emit_by_name (self, "held", TRUE);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    g_signal_emit_by_name (self, "held", FALSE);
  return GDK_EVENT_PROPAGATE;
}

static double
to_seconds (gint64 ns)
{
  return (double) ns / KRAIT_NS_PER_SECOND;
}

void
krait_scrub_bar_set_timeline (KraitScrubBar *self, const KraitTimeline *timeline)
{
  self->timeline = timeline;
  gtk_range_set_range (self->slider, 0, to_seconds (krait_timeline_get_length (timeline)));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->marks), draw_marks, self, NULL);
}

void
krait_scrub_bar_update (KraitScrubBar *self)
{
  double seconds = to_seconds (krait_timeline_get_position (self->timeline));
  double pixel = to_seconds (krait_timeline_get_length (self->timeline)) /
                 MAX (gtk_widget_get_width (GTK_WIDGET (self->slider)), 1);

  /* Each new value lays the window out again. */
  if (fabs (seconds - gtk_range_get_value (self->slider)) >= MIN (pixel, 1))
    gtk_range_set_value (self->slider, seconds);
}

static void
krait_scrub_bar_class_init (KraitScrubBarClass *klass)
{
  g_signal_new ("seek", KRAIT_TYPE_SCRUB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT64);
  g_signal_new ("held", KRAIT_TYPE_SCRUB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BOOLEAN);
}

static void
krait_scrub_bar_init (KraitScrubBar *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  self->marks = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", MARKS_HEIGHT,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  krait_style_redraw_on_change (self->marks);

  self->slider = g_object_new (GTK_TYPE_SCALE, "focus-on-click", FALSE, NULL);
  gtk_range_set_increments (self->slider, to_seconds (KRAIT_SKIP_NS),
                            6 * to_seconds (KRAIT_SKIP_NS));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Position in Seconds"), -1);
  g_signal_connect_swapped (self->slider, "change-value", G_CALLBACK (on_change_value), self);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), events);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_direction (GTK_WIDGET (self->slider), GTK_TEXT_DIR_LTR); /* as time runs */
  gtk_box_append (GTK_BOX (self), self->marks);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->slider));
}
