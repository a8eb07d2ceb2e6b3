#include "krait-frame-watch.h"

#include "krait-compat.h"

#define WINDOW_KEY "krait-frame-watch"

/* A display that has not said by now when it showed a frame never will. */
#define PATIENCE_US 90000

/* It is a source only to learn when the main loop sleeps: it never fires, or wakes the loop. */
struct KraitFrameWatch
{
  GSource source;
  KraitRecorder *recorder;
  guint n_users;
  void (*on_frame) (gpointer);
  gpointer user_data;

  GtkWidget *window;
  GtkEventController *keys;
  GdkFrameClock *clock; /* while the window is realised */
  gint64 last_frame_us;
  gboolean in_frame, drawn, described;
};

static gboolean
before_sleep (GSource *source, int *timeout)
{
  krait_recorder_sleep (((KraitFrameWatch *) source)->recorder);
  return FALSE;
}

static gboolean
after_sleep (GSource *source)
{
  krait_recorder_wake (((KraitFrameWatch *) source)->recorder);
  return FALSE;
}

static void
collect_timings (KraitFrameWatch *self, gboolean wait)
{
  gint64 id;

  while ((id = krait_recorder_get_waiting (self->recorder)) >= 0)
    {
      GdkFrameTimings *timings = gdk_frame_clock_get_timings (self->clock, id);

      if (timings && !gdk_frame_timings_get_complete (timings) && wait)
        return;
      krait_recorder_present (self->recorder,
                              timings ? gdk_frame_timings_get_presentation_time (timings) : 0,
                              timings ? gdk_frame_timings_get_refresh_interval (timings) : 0);
    }
}

static void
describe_display (KraitFrameWatch *self)
{
  KraitDisplayInfo *display = &krait_recorder_get_capture (self->recorder)->display;
  GtkNative *native = GTK_NATIVE (self->window);
  const char *renderer = G_OBJECT_TYPE_NAME (gtk_native_get_renderer (native));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (self->window, self->window, &bounds))
    {
      display->width = (guint32) bounds.size.width;
      display->height = (guint32) bounds.size.height;
    }
  display->scale = (float) krait_widget_get_device_scale (self->window);
  g_strlcpy (display->renderer, renderer, sizeof display->renderer);
  self->described = TRUE;
}

static void
on_before_paint (KraitFrameWatch *self)
{
  self->in_frame = TRUE;
  self->drawn = FALSE;
  krait_recorder_begin_frame (self->recorder);
}

static void
on_layout (KraitFrameWatch *self)
{
  self->described = FALSE;
}

static void
on_paint (KraitFrameWatch *self)
{
  self->drawn = TRUE;
}

static void
on_after_paint (KraitFrameWatch *self)
{
  gboolean recorded =
      self->in_frame &&
      krait_recorder_end_frame (self->recorder, gdk_frame_clock_get_frame_counter (self->clock),
                                self->drawn);

  self->in_frame = FALSE;
  collect_timings (self, TRUE);
  if (!recorded)
    return;

  self->last_frame_us = g_get_monotonic_time ();
  if (!self->described)
    describe_display (self);
  if (self->on_frame)
    self->on_frame (self->user_data);
}

static gboolean
on_key (KraitFrameWatch *self)
{
  krait_probe_add_input (gtk_event_controller_get_current_event_time (self->keys));
  return GDK_EVENT_PROPAGATE;
}

static void
on_realize (KraitFrameWatch *self)
{
  self->clock = g_object_ref (gtk_widget_get_frame_clock (self->window));
  g_signal_connect_swapped (self->clock, "before-paint", G_CALLBACK (on_before_paint), self);
  g_signal_connect_swapped (self->clock, "layout", G_CALLBACK (on_layout), self);
  g_signal_connect_swapped (self->clock, "paint", G_CALLBACK (on_paint), self);
  g_signal_connect_data (self->clock, "after-paint", G_CALLBACK (on_after_paint), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_unrealize (KraitFrameWatch *self)
{
  if (!self->clock)
    return;
  collect_timings (self, FALSE);
  g_signal_handlers_disconnect_by_data (self->clock, self);
  g_clear_object (&self->clock);
}

static KraitFrameWatch *
watch (GtkWidget *window, guint capacity)
{
  static GSourceFuncs funcs = { .prepare = before_sleep, .check = after_sleep };
  KraitFrameWatch *self = (KraitFrameWatch *) g_source_new (&funcs, sizeof *self);
  KraitDisplayInfo *display;

  self->recorder = krait_recorder_new (capacity, NULL);
  g_object_set_data (G_OBJECT (window), WINDOW_KEY, self);
  g_set_weak_pointer (&self->window, window);
  display = &krait_recorder_get_capture (self->recorder)->display;
  g_snprintf (display->gtk_version, sizeof display->gtk_version, "%u.%u.%u",
              gtk_get_major_version (), gtk_get_minor_version (), gtk_get_micro_version ());

  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (window, self->keys);

  g_signal_connect_data (window, "realize", G_CALLBACK (on_realize), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_unrealize), self);
  if (gtk_widget_get_realized (window))
    on_realize (self);

  g_source_set_static_name (&self->source, "[krait] frame watch");
  g_source_set_priority (&self->source, G_PRIORITY_HIGH);
  g_source_attach (&self->source, NULL);
  return self;
}

KraitFrameWatch *
krait_frame_watch_acquire (GtkWidget *window, guint capacity)
{
  KraitFrameWatch *self = g_object_get_data (G_OBJECT (window), WINDOW_KEY);

  if (!self)
    self = watch (window, capacity);
  self->n_users++;
  return self;
}

void
krait_frame_watch_set_listener (KraitFrameWatch *self, void (*on_frame) (gpointer),
                                gpointer user_data)
{
  self->on_frame = on_frame;
  self->user_data = user_data;
}

void
krait_frame_watch_release (KraitFrameWatch *self)
{
  if (--self->n_users > 0)
    return;

  on_unrealize (self);
  if (self->window)
    {
      g_signal_handlers_disconnect_by_data (self->window, self);
      g_object_set_data (G_OBJECT (self->window), WINDOW_KEY, NULL);
      gtk_widget_remove_controller (self->window, self->keys);
    }
  g_clear_weak_pointer (&self->window);
  krait_recorder_free (self->recorder);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

KraitRecorder *
krait_frame_watch_sync (KraitFrameWatch *self)
{
  if (self->clock)
    collect_timings (self, g_get_monotonic_time () - self->last_frame_us < PATIENCE_US);
  return self->recorder;
}
