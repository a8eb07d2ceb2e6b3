#include "krait-board.h"

#include "krait-camera.h"
#include "krait-compat.h"
#include "krait-probe.h"
#include "krait-retro-nodes.h"
#include "krait-scene-nodes.h"
#include "krait-style.h"

#include <glib/gi18n.h>

typedef struct
{
  const KraitSim *sim;
  double progress;
} Layer;

struct _KraitBoard
{
  GtkDrawingArea parent_instance;
  Layer live, ghost;
  KraitCamera camera;
  KraitSceneNodes *nodes;
  KraitRetroNodes *retro; /* only while that is the style */
};

G_DEFINE_FINAL_TYPE (KraitBoard, krait_board, GTK_TYPE_DRAWING_AREA)

static KraitMoment
get_moment (const Layer *layer)
{
  return (KraitMoment){ layer->sim ? layer->sim->state : NULL, layer->progress };
}

static void
set_up_camera (KraitBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  KraitCamera *camera = &self->camera;

  if (!krait_style_is_retro ())
    g_clear_pointer (&self->retro, krait_retro_nodes_free);
  else if (!self->retro)
    self->retro = krait_retro_nodes_new ();

  camera->framing = self->retro ? KRAIT_FRAMING_RETRO : KRAIT_FRAMING_FOLLOW;
  camera->scale = krait_widget_get_device_scale (widget);
  camera->width = (int) (gtk_widget_get_width (widget) * camera->scale);
  camera->height = (int) (gtk_widget_get_height (widget) * camera->scale);
  camera->is_calm = !krait_style_is_animated (widget);
}

static void
krait_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitBoard *self = KRAIT_BOARD (widget);
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_UPDATE);
  KraitCamera *camera = &self->camera;
  gboolean changed;

  if (!self->live.sim)
    return;

  set_up_camera (self);
  changed = krait_camera_look (camera, self->live.sim->game, get_moment (&self->live),
                               get_moment (&self->ghost));
  if (self->retro)
    {
      krait_retro_nodes_snapshot (self->retro, widget, snapshot, &camera->layout, &camera->scene,
                                  camera->ghost, self->live.sim->state);
      return;
    }

  if (changed || krait_scene_nodes_are_stale (self->nodes))
    krait_scene_nodes_update (self->nodes, &camera->layout, &camera->scene, camera->ghost);
  krait_scene_nodes_snapshot (self->nodes, widget, snapshot, &camera->scene, camera->ghost);
}

void
krait_board_show (KraitBoard *self, const KraitSim *sim, double progress)
{
  self->live = (Layer){ sim, progress };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
krait_board_show_ghost (KraitBoard *self, const KraitSim *sim, double progress)
{
  self->ghost = (Layer){ sim, progress };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

double
krait_board_get_share_across (KraitBoard *self, double x)
{
  const KraitCamera *camera = &self->camera;
  int width = camera->layout.cell * camera->layout.view.width;

  if (self->retro)
    width *= krait_retro_get_enlargement (camera->width, camera->height);
  return 0.5 + (x * camera->scale - camera->width / 2.0) / MAX (width, 1);
}

gboolean
krait_board_is_focus_high (KraitBoard *self)
{
  KraitRect view = self->camera.layout.view;
  KraitExtent extent;

  self->live.sim->game->measure (self->live.sim->state, &extent);
  return 2 * (extent.focus.y - view.y) < (view.height > 0 ? view.height : extent.rows);
}

static void
krait_board_finalize (GObject *object)
{
  KraitBoard *self = KRAIT_BOARD (object);

  krait_scene_nodes_free (self->nodes);
  g_clear_pointer (&self->retro, krait_retro_nodes_free);
  krait_camera_clear (&self->camera);
  G_OBJECT_CLASS (krait_board_parent_class)->finalize (object);
}

static void
krait_board_class_init (KraitBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_board_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = krait_board_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "board");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
krait_board_init (KraitBoard *self)
{
  self->nodes = krait_scene_nodes_new ();
  krait_style_redraw_on_change (GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
}
