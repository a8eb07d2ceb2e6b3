#include "krait-trial.h"

#include "krait-pieces.h"
#include "krait-playback.h"

KraitLevel *
krait_trial_start_at (const KraitLevel *level, KraitPoint at, KraitDirection heading)
{
  const KraitPortal *portal = krait_pieces_find_portal (level, at);
  KraitTile there = krait_level_get_tile (level, at);
  KraitLevel *trial;

  if (there == KRAIT_TILE_WALL ||
      (portal && krait_portal_has_entrance_in (portal, krait_rect_between (at, at))))
    return NULL;

  trial = krait_level_copy (level);
  for (gsize i = 0; i < krait_level_get_area (trial); i++)
    if (trial->tiles[i] >= KRAIT_TILE_START)
      trial->tiles[i] = KRAIT_TILE_FLOOR;
  heading = there >= KRAIT_TILE_START ? there - KRAIT_TILE_START
                                      : krait_pieces_find_heading (level, at, heading);
  krait_pieces_put_start (trial, (KraitStart){ at, heading });
  return trial;
}

static KraitDirection
find_side (const KraitExtent *extent, KraitPoint from, KraitPoint to)
{
  KraitDirection side = 0;

  for (; side < KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint beside = from;

      if (krait_point_step (&beside, side, extent->columns, extent->rows, extent->open_edges) &&
          krait_point_equal (beside, to))
        break;
    }
  return side;
}

/* Marks the side of @from towards @to. After a jump through a portal that is a bit of no side. */
static void
lay_trail (KraitTrail *self, const KraitExtent *extent, KraitPoint from, KraitPoint to)
{
  self->sides[from.y * self->width + from.x] |= 1 << find_side (extent, from, to);
}

KraitTrail *
krait_trail_new (KraitReplay *run)
{
  g_auto (KraitPlayback) playback = { 0 };
  KraitTrail *self = g_new (KraitTrail, 1);
  KraitExtent extent;

  krait_playback_init (&playback, run);
  run->setup.game->measure (playback.sim.state, &extent);
  *self =
      (KraitTrail){ extent.columns, extent.rows, g_malloc0 ((gsize) extent.columns * extent.rows),
                    extent.focus, run->result.outcome };

  while (!krait_playback_is_over (&playback))
    {
      krait_playback_run_to (&playback, playback.sim.state->ticks + 1);
      run->setup.game->measure (playback.sim.state, &extent);
      if (krait_point_equal (extent.focus, self->end))
        continue;
      lay_trail (self, &extent, self->end, extent.focus);
      lay_trail (self, &extent, extent.focus, self->end);
      self->end = extent.focus;
    }
  return self;
}

void
krait_trail_free (KraitTrail *self)
{
  g_free (self->sides);
  g_free (self);
}
