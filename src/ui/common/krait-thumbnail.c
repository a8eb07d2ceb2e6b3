#include "krait-thumbnail.h"

#include "krait-compat.h"
#include "krait-document.h"
#include "krait-picture.h"
#include "krait-playback.h"
#include "krait-style.h"

typedef struct
{
  KraitDocument document;
  char *path;
  const KraitTheme *theme;
  int width, height;
} Order;

struct _KraitThumbnail
{
  GtkWidget parent_instance;
  Order order; /* the last one placed; its theme is NULL until then */
  GCancellable *cancellable;
  cairo_surface_t *picture; /* not a texture, which GTK 4.8 converts anew for each frame */
};

G_DEFINE_FINAL_TYPE (KraitThumbnail, krait_thumbnail, GTK_TYPE_WIDGET)

static Order
copy_order (const Order *order)
{
  Order copy = *order;

  if (copy.document.level)
    krait_level_ref (copy.document.level);
  if (copy.document.replay)
    krait_replay_ref (copy.document.replay);
  copy.path = g_strdup (order->path);
  return copy;
}

static void
clear_order (Order *order)
{
  krait_document_clear (&order->document);
  g_clear_pointer (&order->path, g_free);
}

static void
free_order (gpointer order)
{
  clear_order (order);
  g_free (order);
}

static cairo_surface_t *
paint (Order *order)
{
  g_auto (KraitPlayback) playback = { 0 };

  if (order->path && !krait_document_load (&order->document, order->path, NULL))
    return NULL;
  if (order->document.level)
    return krait_picture_of_level (order->document.level, order->theme, order->width,
                                   order->height);

  krait_playback_init (&playback, order->document.replay);
  krait_playback_run_to (&playback, G_MAXUINT32);
  return krait_picture_of_state (playback.sim.game, playback.sim.state, order->theme, order->width,
                                 order->height);
}

static void
paint_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  cairo_surface_t *picture = g_cancellable_is_cancelled (cancellable) ? NULL : paint (order);

  g_task_return_pointer (task, picture, (GDestroyNotify) cairo_surface_destroy);
}

static void
on_painted (GObject *object, GAsyncResult *result, gpointer user_data)
{
  KraitThumbnail *self = user_data;
  cairo_surface_t *picture = g_task_propagate_pointer (G_TASK (result), NULL);

  /* There is none after a cancellation, when the widget may be gone. */
  if (!picture)
    return;
  cairo_surface_destroy (self->picture);
  self->picture = picture;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cancel (KraitThumbnail *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
order_if_stale (KraitThumbnail *self, int width, int height)
{
  Order *order = &self->order;
  const KraitTheme *theme = krait_style_get_theme ();
  g_autoptr (GTask) task = NULL;
  Order copy;

  if (order->theme == theme && order->width == width && order->height == height)
    return;

  order->theme = theme;
  order->width = width;
  order->height = height;
  copy = copy_order (order);

  cancel (self);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_painted, self);
  g_task_set_task_data (task, g_memdup2 (&copy, sizeof copy), free_order);
  g_task_run_in_thread (task, paint_in_thread);
}

static void
append_picture (GtkSnapshot *snapshot, cairo_surface_t *picture, int width, int height)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_scale (cr, (double) width / cairo_image_surface_get_width (picture),
               (double) height / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
krait_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitThumbnail *self = KRAIT_THUMBNAIL (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double scale = krait_widget_get_device_scale (widget);
  const Order *order = &self->order;

  if (width > 0 && height > 0 && (order->path || order->document.level || order->document.replay))
    order_if_stale (self, (int) (width * scale), (int) (height * scale));
  if (self->picture && width > 0 && height > 0)
    append_picture (snapshot, self->picture, width, height);
}

static void
show (KraitThumbnail *self, Order order)
{
  Order copy = copy_order (&order);

  cancel (self);
  clear_order (&self->order);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  self->order = copy;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
krait_thumbnail_show_level (KraitThumbnail *self, KraitLevel *level)
{
  show (self, (Order){ .document.level = level });
}

void
krait_thumbnail_show_replay (KraitThumbnail *self, KraitReplay *replay)
{
  show (self, (Order){ .document.replay = replay });
}

void
krait_thumbnail_show_file (KraitThumbnail *self, const char *path)
{
  show (self, (Order){ .path = (char *) path });
}

static void
krait_thumbnail_dispose (GObject *object)
{
  show (KRAIT_THUMBNAIL (object), (Order){ 0 });
  G_OBJECT_CLASS (krait_thumbnail_parent_class)->dispose (object);
}

static void
krait_thumbnail_class_init (KraitThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = krait_thumbnail_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = krait_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
krait_thumbnail_init (KraitThumbnail *self)
{
  krait_style_redraw_on_change (GTK_WIDGET (self));
}
