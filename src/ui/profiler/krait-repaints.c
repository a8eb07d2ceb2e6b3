#include "krait-repaints.h"

#include "krait-probe.h"

#define FADE_US 300000

typedef struct
{
  graphene_rect_t bounds;
  gint64 end_us;
} Flash;

gboolean
krait_repaints_are_forced (void)
{
  KraitProbe *probe = krait_probe_get ();

  return probe && probe->full_repaint;
}

void
krait_repaints_add_tile (KraitRepaints *self, KraitRect pixels)
{
  KraitProbe *probe = krait_probe_get ();
  Flash flash = { GRAPHENE_RECT_INIT (pixels.x, pixels.y, pixels.width, pixels.height) };

  if (!probe || !probe->flash_tiles)
    return;

  if (!self->flashes)
    self->flashes = g_array_new (FALSE, FALSE, sizeof (Flash));
  for (guint i = 0; i < self->flashes->len; i++)
    if (graphene_rect_equal (&g_array_index (self->flashes, Flash, i).bounds, &flash.bounds))
      g_array_remove_index_fast (self->flashes, i);
  flash.end_us = g_get_monotonic_time () + FADE_US;
  g_array_append_val (self->flashes, flash);
}

static gboolean
redraw_once (GtkWidget *board, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (board);
  return G_SOURCE_REMOVE;
}

void
krait_repaints_snapshot (KraitRepaints *self, GtkWidget *board, GtkSnapshot *snapshot)
{
  gint64 now_us;

  if (!self->flashes)
    return;

  now_us = g_get_monotonic_time ();
  for (guint i = self->flashes->len; i-- > 0;)
    {
      Flash flash = g_array_index (self->flashes, Flash, i);
      float strength = (float) (flash.end_us - now_us) / FADE_US;

      graphene_rect_inset (&flash.bounds, 1, 1);
      if (strength > 0)
        gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.9F, 0.1F, 0.7F, 0.4F * strength },
                                   &flash.bounds);
      else
        g_array_remove_index (self->flashes, i);
    }

  /* A forced repaint would renew the flashes with each frame that was meant to fade them. */
  if (self->flashes->len == 0 || krait_repaints_are_forced ())
    krait_repaints_clear (self);
  else
    gtk_widget_add_tick_callback (board, redraw_once, NULL, NULL);
}

void
krait_repaints_clear (KraitRepaints *self)
{
  g_clear_pointer (&self->flashes, g_array_unref);
}
