#include "krait-camera.h"

#include "krait-retro.h"

#define CLOSE_UP_ROWS 7

/* The rows fill the height, or else the board fills the width. */
static KraitLayout
close_in (const KraitExtent *extent, int width, int height)
{
  int cell = MAX ((height + CLOSE_UP_ROWS - 1) / CLOSE_UP_ROWS,
                  (width + extent->columns - 1) / extent->columns);
  int columns = (width + cell - 1) / cell, rows = MIN ((height + cell - 1) / cell, extent->rows);
  KraitRect view = { CLAMP (extent->focus.x - columns / 2, 0, extent->columns - columns),
                     CLAMP (extent->focus.y - rows / 3, 0, extent->rows - rows), columns, rows };

  return (KraitLayout){ cell, 0, view, { (width - columns * cell) / 2, height - rows * cell } };
}

static void
frame (KraitCamera *self, const KraitExtent *extent)
{
  if (self->framing == KRAIT_FRAMING_FOLLOW)
    krait_layout_follow (&self->layout, extent, self->width, self->height, self->scale);
  else if (self->framing == KRAIT_FRAMING_WHOLE)
    krait_layout_fit (&self->layout, extent, self->width, self->height);
  else if (self->framing == KRAIT_FRAMING_CLOSE_UP)
    self->layout = close_in (extent, self->width, self->height);
  else
    krait_retro_follow (&self->layout, extent);
}

/* Cells change only with a tick, and a digest tells one run from another. */
static guint64
identify (const KraitCamera *self, const KraitState *live, const KraitState *ghost)
{
  guint64 identity = self->framing;

  krait_digest_fold (&identity, live->digest + live->ticks);
  if (ghost)
    krait_digest_fold (&identity, ghost->digest + ghost->ticks);
  return identity;
}

static void
describe_cells (const KraitCamera *self, KraitScene *scene, const KraitGame *game,
                const KraitState *state, const KraitExtent *extent)
{
  krait_scene_reset (scene, extent, self->layout.view);
  game->describe_cells (state, scene);
}

static void
describe_sprites (const KraitCamera *self, KraitScene *scene, const KraitGame *game,
                  KraitMoment moment)
{
  scene->n_sprites = 0;
  scene->is_calm = self->is_calm;
  game->describe_sprites (moment.state, self->is_calm ? 1 : moment.progress, scene);
  for (guint i = 0; i < scene->n_sprites && self->is_calm; i++)
    if (scene->sprites[i].look.shape == KRAIT_SHAPE_BURST)
      scene->sprites[i].scale = 0;
}

gboolean
krait_camera_look (KraitCamera *self, const KraitGame *game, KraitMoment live, KraitMoment ghost)
{
  guint64 identity = identify (self, live.state, ghost.state);
  KraitLayout before = self->layout;
  KraitExtent extent;
  gboolean changed;

  game->measure (live.state, &extent);
  frame (self, &extent);
  changed = identity != self->described || memcmp (&before, &self->layout, sizeof before) != 0;
  self->described = identity;
  self->ghost = ghost.state && !game->describe_ghost ? &self->ghost_scene : NULL;

  if (changed)
    {
      describe_cells (self, &self->scene, game, live.state, &extent);
      if (ghost.state && game->describe_ghost)
        game->describe_ghost (ghost.state, &self->scene);
      else if (ghost.state)
        describe_cells (self, &self->ghost_scene, game, ghost.state, &extent);
    }

  describe_sprites (self, &self->scene, game, live);
  if (self->ghost)
    describe_sprites (self, &self->ghost_scene, game, ghost);
  return changed;
}

void
krait_camera_clear (KraitCamera *self)
{
  krait_scene_clear (&self->scene);
  krait_scene_clear (&self->ghost_scene);
}
