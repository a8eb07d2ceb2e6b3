#include "krait-clip.h"

#include "krait-pieces.h"

typedef struct
{
  KraitPoint at; /* from the clip's corner if it is inside, else on the board */
  gboolean inside;
} End;

typedef struct
{
  KraitPortalKind kind;
  End ends[2];
  guint index; /* where it was listed, so that a move keeps its colour */
} ClipPortal;

static KraitClip *
clip_new (int width, int height)
{
  KraitClip *self = g_rc_box_new (KraitClip);

  *self = (KraitClip){ width, height, g_malloc ((gsize) width * height),
                       g_array_new (FALSE, FALSE, sizeof (ClipPortal)) };
  return self;
}

static KraitClip *
copy_tiles (const KraitLevel *level, KraitRect cells)
{
  KraitClip *self = clip_new (cells.width, cells.height);

  for (int y = 0; y < cells.height; y++)
    memcpy (self->tiles + (gsize) y * cells.width,
            &level->tiles[krait_level_index (level, (KraitPoint){ cells.x, cells.y + y })],
            cells.width);
  return self;
}

static End
get_end (KraitRect cells, KraitPoint at)
{
  if (!krait_rect_contains (cells, at))
    return (End){ at, FALSE };
  return (End){ { at.x - cells.x, at.y - cells.y }, TRUE };
}

static ClipPortal
get_portal (const KraitLevel *level, guint index, KraitRect cells)
{
  const KraitPortal *portal = krait_level_get_portal (level, index);

  return (ClipPortal){ portal->kind,
                       { get_end (cells, portal->from),
                         get_end (cells, krait_portal_get_far_end (portal)) },
                       index };
}

KraitClip *
krait_clip_new (const KraitLevel *level, KraitRect cells)
{
  KraitClip *self = copy_tiles (level, cells);

  for (guint i = 0; i < level->portals->len; i++)
    {
      ClipPortal portal = get_portal (level, i, cells);

      portal.index = G_MAXUINT;
      if (portal.ends[0].inside && portal.ends[1].inside)
        g_array_append_val (self->portals, portal);
    }
  return self;
}

KraitClip *
krait_clip_lift (KraitLevel *level, KraitRect cells)
{
  KraitClip *self = copy_tiles (level, cells);

  for (int y = cells.y; y < cells.y + cells.height; y++)
    memset (&level->tiles[y * level->width + cells.x], KRAIT_TILE_FLOOR, cells.width);

  for (guint i = level->portals->len; i-- > 0;)
    {
      ClipPortal portal = get_portal (level, i, cells);

      if (!portal.ends[0].inside && !portal.ends[1].inside)
        continue;
      g_array_prepend_val (self->portals, portal);
      g_array_remove_index (level->portals, i);
    }
  return self;
}

KraitClip *
krait_clip_turn (const KraitClip *self, KraitTurn turn)
{
  KraitClip *turned = turn & KRAIT_TURN_TRANSPOSE ? clip_new (self->height, self->width)
                                                  : clip_new (self->width, self->height);
  const guint8 *tile = self->tiles;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, tile++)
      {
        KraitPoint to = krait_turn_point (turn, (KraitPoint){ x, y }, self->width, self->height);

        turned->tiles[to.y * turned->width + to.x] =
            *tile < KRAIT_TILE_START
                ? *tile
                : KRAIT_TILE_START + krait_turn_direction (turn, *tile - KRAIT_TILE_START);
      }

  for (guint i = 0; i < self->portals->len; i++)
    {
      ClipPortal portal = g_array_index (self->portals, ClipPortal, i);

      for (End *end = portal.ends; end < portal.ends + 2; end++)
        if (end->inside)
          end->at = krait_turn_point (turn, end->at, self->width, self->height);
      g_array_append_val (turned->portals, portal);
    }
  return turned;
}

KraitClip *
krait_clip_ref (KraitClip *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_clip (gpointer data)
{
  KraitClip *self = data;

  g_free (self->tiles);
  g_array_unref (self->portals);
}

void
krait_clip_unref (KraitClip *self)
{
  g_rc_box_release_full (self, clear_clip);
}

/* Turns the starts in @cells into floor, from the last, until the level has no more than it may. */
static gboolean
drop_extra_starts (KraitLevel *level, KraitRect cells)
{
  int extra = (int) krait_level_count_starts (level) - KRAIT_LEVEL_MAX_STARTS;
  gboolean had_room = extra <= 0;

  for (int y = cells.y + cells.height - 1; y >= cells.y && extra > 0; y--)
    for (int x = cells.x + cells.width - 1; x >= cells.x && extra > 0; x--)
      if (level->tiles[y * level->width + x] >= KRAIT_TILE_START)
        {
          level->tiles[y * level->width + x] = KRAIT_TILE_FLOOR;
          extra--;
        }
  return had_room;
}

static KraitPoint
place_end (End end, KraitPoint corner)
{
  return end.inside ? krait_point_add (end.at, corner) : end.at;
}

gboolean
krait_clip_stamp (const KraitClip *self, KraitLevel *level, KraitPoint corner)
{
  KraitRect cells = krait_rect_intersect (
      (KraitRect){ corner.x, corner.y, self->width, self->height }, krait_level_get_bounds (level));
  gboolean had_room;

  krait_pieces_close_entrances (level, cells);
  for (int y = cells.y; y < cells.y + cells.height; y++)
    memcpy (&level->tiles[y * level->width + cells.x],
            &self->tiles[(y - corner.y) * self->width + cells.x - corner.x], cells.width);
  had_room = drop_extra_starts (level, cells);

  for (guint i = 0; i < self->portals->len; i++)
    {
      const ClipPortal *portal = &g_array_index (self->portals, ClipPortal, i);
      KraitPortal placed = { portal->kind, place_end (portal->ends[0], corner),
                             place_end (portal->ends[1], corner) };

      had_room &= level->portals->len < KRAIT_LEVEL_MAX_PORTALS;
      krait_pieces_put_portal (level, placed, portal->index);
    }
  return had_room;
}
