#include "krait-board.h"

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
  KraitScene scene;
  guint64 described; /* the digest of the state whose cells the scene has */
} Layer;

struct _KraitBoard
{
  GtkDrawingArea parent_instance;
  Layer live, ghost;
  KraitLayout layout;
  KraitSceneNodes *nodes;
  KraitRetroNodes *retro; /* only while that is the style */
  gboolean must_describe;
};

G_DEFINE_FINAL_TYPE (KraitBoard, krait_board, GTK_TYPE_DRAWING_AREA)

static guint64
identify (const KraitState *state)
{
  return state->digest + state->ticks;
}

static gboolean
describe_cells (Layer *layer, const KraitExtent *extent, KraitRect view, gboolean anyway)
{
  if (!layer->sim || (!anyway && layer->described == identify (layer->sim->state)))
    return FALSE;

  layer->described = identify (layer->sim->state);
  krait_scene_reset (&layer->scene, extent, view);
  layer->sim->game->describe_cells (layer->sim->state, &layer->scene);
  return TRUE;
}

static const KraitScene *
describe_sprites (Layer *layer, gboolean animated)
{
  KraitScene *scene = &layer->scene;

  if (!layer->sim)
    return NULL;

  scene->n_sprites = 0;
  scene->is_calm = !animated;
  layer->sim->game->describe_sprites (layer->sim->state, animated ? layer->progress : 1, scene);
  for (guint i = 0; i < scene->n_sprites && !animated; i++)
    if (scene->sprites[i].look.shape == KRAIT_SHAPE_BURST)
      scene->sprites[i].scale = 0;
  return scene;
}

static void
follow_style (KraitBoard *self)
{
  if (krait_style_is_retro () == (self->retro != NULL))
    return;

  self->must_describe = TRUE;
  if (self->retro)
    g_clear_pointer (&self->retro, krait_retro_nodes_free);
  else
    self->retro = krait_retro_nodes_new ();
}

static void
update_cells (KraitBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = krait_widget_get_device_scale (widget);
  KraitLayout before = self->layout;
  KraitExtent extent;
  gboolean anyway, changed;

  self->live.sim->game->measure (self->live.sim->state, &extent);
  if (self->retro)
    krait_retro_follow (&self->layout, &extent);
  else
    krait_layout_follow (&self->layout, &extent, (int) (gtk_widget_get_width (widget) * scale),
                         (int) (gtk_widget_get_height (widget) * scale), scale);

  anyway = self->must_describe || memcmp (&before, &self->layout, sizeof before) != 0 ||
           (!self->retro && krait_scene_nodes_are_stale (self->nodes));
  self->must_describe = FALSE;

  changed = describe_cells (&self->live, &extent, self->layout.view, anyway);
  changed |= describe_cells (&self->ghost, &extent, self->layout.view, anyway);
  if (changed && !self->retro)
    krait_scene_nodes_update (self->nodes, &self->layout, &self->live.scene,
                              self->ghost.sim ? &self->ghost.scene : NULL);
}

static void
krait_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KraitBoard *self = KRAIT_BOARD (widget);
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_UPDATE);
  gboolean animated = krait_style_is_animated (widget);
  const KraitScene *scene, *ghost;

  if (!self->live.sim)
    return;

  follow_style (self);
  update_cells (self);
  scene = describe_sprites (&self->live, animated);
  ghost = describe_sprites (&self->ghost, animated);

  if (self->retro)
    krait_retro_nodes_snapshot (self->retro, widget, snapshot, &self->layout, scene, ghost,
                                self->live.sim->state);
  else
    krait_scene_nodes_snapshot (self->nodes, widget, snapshot, scene, ghost);
}

static void
show (KraitBoard *self, Layer *layer, const KraitSim *sim, double progress)
{
  self->must_describe |= layer->sim != sim;
  layer->sim = sim;
  layer->progress = progress;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
krait_board_show (KraitBoard *self, const KraitSim *sim, double progress)
{
  show (self, &self->live, sim, progress);
}

void
krait_board_show_ghost (KraitBoard *self, const KraitSim *sim, double progress)
{
  show (self, &self->ghost, sim, progress);
}

double
krait_board_get_share_across (KraitBoard *self, double x)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = krait_widget_get_device_scale (widget);
  int room = (int) (gtk_widget_get_width (widget) * scale);
  int width = self->layout.cell * self->layout.view.width;

  if (self->retro)
    width *= krait_retro_get_enlargement (room, (int) (gtk_widget_get_height (widget) * scale));
  return 0.5 + (x * scale - room / 2.0) / MAX (width, 1);
}

gboolean
krait_board_is_focus_high (KraitBoard *self)
{
  KraitRect view = self->layout.view;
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
  krait_scene_clear (&self->live.scene);
  krait_scene_clear (&self->ghost.scene);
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
