#include "krait-toasts.h"

#define COMING_IN_US 350000

static void schedule (KraitToasts *self);

static void
forget_shown (KraitToasts *self)
{
  if (self->shown)
    g_signal_handlers_disconnect_by_data (self->shown, self);
  g_clear_object (&self->shown);
  self->is_withdrawn = FALSE;
}

static void
on_dismissed (KraitToasts *self)
{
  forget_shown (self);
  schedule (self);
}

static gboolean
has_next_step (KraitToasts *self)
{
  return self->shown ? self->is_withdrawn : self->waiting.length > 0;
}

static gboolean
on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  KraitToasts *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gboolean has_only_content =
      gtk_widget_get_first_child (overlay) == gtk_widget_get_last_child (overlay);

  if (self->is_withdrawn && now - self->shown_at > COMING_IN_US)
    adw_toast_dismiss (self->shown);
  else if (has_only_content && self->waiting.length > 0)
    {
      self->shown = g_queue_pop_head (&self->waiting);
      self->shown_at = now;
      g_signal_connect_swapped (self->shown, "dismissed", G_CALLBACK (on_dismissed), self);
      adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->shown));
    }

  if (!has_next_step (self))
    self->frame_callback = 0;
  return self->frame_callback != 0;
}

static void
schedule (KraitToasts *self)
{
  if (!self->frame_callback && has_next_step (self))
    self->frame_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self->overlay), on_frame, self, NULL);
}

void
krait_toasts_add (KraitToasts *self, AdwToast *toast)
{
  AdwToast *last = self->waiting.tail ? self->waiting.tail->data : self->shown;

  if (last && !adw_toast_get_button_label (last))
    krait_toasts_withdraw (self, last);
  g_queue_push_tail (&self->waiting, toast);
  schedule (self);
}

void
krait_toasts_withdraw (KraitToasts *self, AdwToast *toast)
{
  if (toast == self->shown)
    self->is_withdrawn = TRUE;
  else if (g_queue_remove (&self->waiting, toast))
    g_object_unref (toast);
  schedule (self);
}

void
krait_toasts_clear (KraitToasts *self)
{
  forget_shown (self);
  g_queue_clear_full (&self->waiting, g_object_unref);
}
