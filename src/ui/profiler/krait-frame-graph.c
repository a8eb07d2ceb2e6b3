#include "krait-frame-graph.h"

#include "krait-chart.h"
#include "krait-style.h"

#define HEIGHT 104
#define MARKER 5

/* The zoom is the base 2 logarithm of a frame's width in pixels. */
#define DEFAULT_ZOOM 1
#define MAX_ZOOM 4

struct _KraitFrameGraph
{
  GtkWidget parent_instance;
  const KraitCapture *capture;
  int zoom;
  int scrolled; /* frames between the right edge and the last */
  int pinned;
  int pointer_x; /* -1 if it is elsewhere, or a frame was pinned since it moved */
};

G_DEFINE_FINAL_TYPE (KraitFrameGraph, krait_frame_graph, GTK_TYPE_WIDGET)

static int
count_frames (KraitFrameGraph *self)
{
  return self->capture ? (int) self->capture->length : 0;
}

static int
get_bar_width (KraitFrameGraph *self)
{
  return 1 << MAX (self->zoom, 0);
}

static int
get_frames_per_bar (KraitFrameGraph *self)
{
  return 1 << MAX (-self->zoom, 0);
}

static int
count_bars (KraitFrameGraph *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) / get_bar_width (self), 1);
}

/* Bars count from the right. Each stands for the worst of its frames, or for none: -1. */
static int
find_frame (KraitFrameGraph *self, int bar)
{
  int last = count_frames (self) - 1 - self->scrolled - bar * get_frames_per_bar (self);
  int worst = MAX (last, -1);

  for (int i = MAX (last - get_frames_per_bar (self) + 1, 0); i < last; i++)
    if (krait_capture_get (self->capture, i)->interval >
        krait_capture_get (self->capture, worst)->interval)
      worst = i;
  return worst;
}

static int
get_bar_x (KraitFrameGraph *self, int bar)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) - (bar + 1) * get_bar_width (self);
}

static int
get_chosen_index (KraitFrameGraph *self)
{
  int from_right = gtk_widget_get_width (GTK_WIDGET (self)) - 1 - self->pointer_x;

  return self->pointer_x >= 0 ? find_frame (self, MAX (from_right, 0) / get_bar_width (self))
                              : self->pinned;
}

typedef struct
{
  const KraitFrame **frames; /* of each bar */
  int n_bars;
  float refresh;
  float pixels_per_ms;
} Plot;

/* The scale goes in whole refreshes, so that it holds still. Longer frames are cut off. */
static Plot
plan (KraitFrameGraph *self)
{
  Plot plot = { g_new (const KraitFrame *, count_bars (self)) };
  float worst = 0;

  for (int index; plot.n_bars < count_bars (self) && (index = find_frame (self, plot.n_bars)) >= 0;)
    {
      const KraitFrame *frame = krait_capture_get (self->capture, index);

      plot.frames[plot.n_bars++] = frame;
      worst = MAX (worst, frame->interval);
    }
  plot.refresh = krait_capture_get (self->capture, count_frames (self) - 1)->refresh;
  plot.pixels_per_ms =
      (HEIGHT - MARKER) / ((CLAMP (roundf (worst / plot.refresh), 1, 3) + 0.5F) * plot.refresh);
  return plot;
}

static int
get_y (const Plot *plot, float ms)
{
  return HEIGHT - (int) MIN (ms * plot->pixels_per_ms + 0.5F, HEIGHT - MARKER - 2);
}

static void
add_bar (KraitFrameGraph *self, cairo_t *cr, int bar, int top, int bottom)
{
  int width = get_bar_width (self);

  if (top < bottom)
    cairo_rectangle (cr, get_bar_x (self, bar), top, width - (width > 2), bottom - top);
}

static void
fill (cairo_t *cr, GdkRGBA color)
{
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
}

static void
paint_bars (KraitFrameGraph *self, cairo_t *cr, const Plot *plot)
{
  g_autofree float *stacked = g_new0 (float, plot->n_bars);

  for (int bar = 0; bar < plot->n_bars; bar++)
    add_bar (self, cr, bar, get_y (plot, plot->frames[bar]->interval), HEIGHT);
  fill (cr, krait_chart_get_ink (0.12F));

  for (int bar = 0; bar < plot->n_bars; bar++)
    if (krait_frame_get_dropped (plot->frames[bar]))
      {
        add_bar (self, cr, bar, get_y (plot, plot->frames[bar]->interval), HEIGHT);
        cairo_rectangle (cr, get_bar_x (self, bar) - 2, 0, get_bar_width (self) + 4, MARKER);
      }
  fill (cr, krait_chart_stutter_color);

  for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
    {
      for (int bar = 0; bar < plot->n_bars; bar++)
        {
          int bottom = get_y (plot, stacked[bar]);

          stacked[bar] += plot->frames[bar]->phases[phase];
          add_bar (self, cr, bar, get_y (plot, stacked[bar]), bottom);
        }
      fill (cr, krait_chart_phase_colors[phase]);
    }
}

static void
paint_guides (KraitFrameGraph *self, cairo_t *cr, const Plot *plot)
{
  int chosen = get_chosen_index (self);

  for (int n = 1; (float) n * plot->refresh * plot->pixels_per_ms < HEIGHT - MARKER; n++)
    {
      cairo_rectangle (cr, 0, get_y (plot, (float) n * plot->refresh),
                       gtk_widget_get_width (GTK_WIDGET (self)), 1);
      fill (cr, krait_chart_get_ink (n == 1 ? 0.45F : 0.12F));
    }
  if (chosen >= 0)
    {
      add_bar (self, cr,
               (count_frames (self) - 1 - self->scrolled - chosen) / get_frames_per_bar (self), 0,
               HEIGHT);
      fill (cr, krait_chart_get_ink (0.4F));
    }
}

static void
krait_frame_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitFrameGraph *self = KRAIT_FRAME_GRAPH (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), HEIGHT);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  Plot plot = { NULL };

  cairo_rectangle (cr, 0, 0, bounds.size.width, HEIGHT);
  fill (cr, krait_chart_get_ink (0.04F));
  if (count_frames (self) > 0)
    {
      plot = plan (self);
      paint_bars (self, cr, &plot);
      paint_guides (self, cr, &plot);
      krait_chart_append_time (widget, snapshot, plot.refresh, 4,
                               (float) get_y (&plot, plot.refresh) - 17, 0);
    }
  cairo_destroy (cr);
  g_free (plot.frames);
}

static void
changed (KraitFrameGraph *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "chosen");
}

static void
bring_into_view (KraitFrameGraph *self)
{
  int in_view = count_bars (self) * get_frames_per_bar (self);
  int from_end = count_frames (self) - 1 - self->pinned;

  if (self->pinned >= 0 && (from_end < self->scrolled || from_end >= self->scrolled + in_view))
    self->scrolled = from_end - in_view / 2;
  self->scrolled = CLAMP (self->scrolled, 0, MAX (count_frames (self) - in_view, 0));
  changed (self);
}

static void
on_motion (KraitFrameGraph *self, double x)
{
  int before = get_chosen_index (self);

  self->pointer_x = (int) x;
  if (get_chosen_index (self) != before)
    changed (self);
}

static void
on_leave (KraitFrameGraph *self)
{
  on_motion (self, -1);
}

static void
on_pressed (KraitFrameGraph *self, int n_presses, double x)
{
  self->pointer_x = (int) x;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  krait_frame_graph_pin (self, get_chosen_index (self));
}

static gboolean
on_scroll (KraitFrameGraph *self, double dx, double dy, GtkEventController *scroll)
{
  if (!(gtk_event_controller_get_current_event_state (scroll) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  krait_frame_graph_zoom (self, (int) -dy);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (KraitFrameGraph *self, guint key)
{
  int page = count_bars (self) * get_frames_per_bar (self);

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    krait_frame_graph_step (self, key == GDK_KEY_Left ? -1 : 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    krait_frame_graph_step (self, key == GDK_KEY_Page_Up ? -page : page);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    krait_frame_graph_pin (self, key == GDK_KEY_Home ? 0 : G_MAXINT);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus)
    krait_frame_graph_zoom (self, key == GDK_KEY_minus ? -1 : 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
krait_frame_graph_class_init (KraitFrameGraphClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = krait_frame_graph_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("chosen", KRAIT_TYPE_FRAME_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("held", KRAIT_TYPE_FRAME_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static GtkEventController *
listen_to (KraitFrameGraph *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
krait_frame_graph_init (KraitFrameGraph *self)
{
  GtkEventControllerScrollFlags wheel =
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE;
  GtkEventController *motion =
      listen_to (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));

  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  listen_to (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  listen_to (self, gtk_event_controller_scroll_new (wheel), "scroll", G_CALLBACK (on_scroll));
  listen_to (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));

  self->zoom = DEFAULT_ZOOM;
  self->pinned = self->pointer_x = -1;
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  krait_style_redraw_on_change (GTK_WIDGET (self));
}

void
krait_frame_graph_show (KraitFrameGraph *self, const KraitCapture *capture)
{
  self->capture = capture;
  self->pinned = -1;
  self->scrolled = 0;
  bring_into_view (self);
}

const KraitFrame *
krait_frame_graph_get_chosen (KraitFrameGraph *self)
{
  return get_chosen_index (self) >= 0 ? krait_capture_get (self->capture, get_chosen_index (self))
                                      : NULL;
}

void
krait_frame_graph_pin (KraitFrameGraph *self, int index)
{
  if (count_frames (self) == 0)
    return;
  self->pinned = CLAMP (index, 0, count_frames (self) - 1);
  self->pointer_x = -1;
  bring_into_view (self);
  g_signal_emit_by_name (self, "held");
}

void
krait_frame_graph_step (KraitFrameGraph *self, int frames)
{
  krait_frame_graph_pin (self, self->pinned >= 0 ? self->pinned + frames : G_MAXINT);
}

void
krait_frame_graph_zoom (KraitFrameGraph *self, int steps)
{
  self->zoom = MIN (self->zoom + MAX (steps, 0), MAX_ZOOM);
  for (; steps < 0 && count_bars (self) * get_frames_per_bar (self) < count_frames (self); steps++)
    self->zoom--;
  bring_into_view (self);
}

void
krait_frame_graph_reset_zoom (KraitFrameGraph *self)
{
  self->zoom = DEFAULT_ZOOM;
  bring_into_view (self);
}
