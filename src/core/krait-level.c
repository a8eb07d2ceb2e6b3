#include "krait-level.h"

#include "krait-error.h"

#include <glib/gi18n.h>

const KraitChoice krait_modes[KRAIT_N_MODES] = {
  [KRAIT_MODE_PLAIN] = { "plain", N_ ("Plain") },
  [KRAIT_MODE_WALLS] = { "walls", N_ ("Walls"), N_ ("Each meal builds a new wall") },
  [KRAIT_MODE_POISON] = { "poison", N_ ("Poison"), N_ ("Eat the fruit, never the toadstools") },
  [KRAIT_MODE_PORTAL] = { "portal", N_ ("Portal"),
                          N_ ("Eat one of a pair, come out at the other") },
  [KRAIT_MODE_TWIN] = { "twin", N_ ("Twin"), N_ ("Head and tail swap at each meal") },
  [KRAIT_MODE_PEACEFUL] = { "peaceful", N_ ("Peaceful"), N_ ("Nothing can hurt you") },
  [KRAIT_MODE_TIME_ATTACK] = { "time-attack", N_ ("Time Attack"),
                               N_ ("Eat all that you can in two minutes") },
  [KRAIT_MODE_DAILY] = { "daily", N_ ("Daily Challenge"),
                         N_ ("Ever faster, with bonuses, and 30 seconds to each meal") },
};

gboolean
krait_level_check_size (glong width, glong height, GError **error)
{
  if (MAX (width, height) > KRAIT_LEVEL_MAX_SIDE)
    return krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                       _ ("The board is %ld×%ld, over the limit of %d on a side"), width, height,
                       KRAIT_LEVEL_MAX_SIDE);
  if (MIN (width, height) < KRAIT_LEVEL_MIN_SIDE)
    return krait_fail (error, KRAIT_ERROR_INVALID,
                       _ ("The board is %ld×%ld, but needs at least %d on a side"), width, height,
                       KRAIT_LEVEL_MIN_SIDE);
  return TRUE;
}

gboolean
krait_level_check_portal_count (guint count, GError **error)
{
  return count <= KRAIT_LEVEL_MAX_PORTALS ||
         krait_fail (error, KRAIT_ERROR_TOO_LARGE,
                     _ ("The level has more portals than the limit of %d"),
                     KRAIT_LEVEL_MAX_PORTALS);
}

KraitLevel *
krait_level_new (int width, int height)
{
  KraitLevel *self = g_atomic_rc_box_new0 (KraitLevel);

  self->name = g_strdup ("");
  self->author = g_strdup ("");
  self->width = width;
  self->height = height;
  self->tiles = g_malloc0 (krait_level_get_area (self));
  self->portals = g_array_new (FALSE, FALSE, sizeof (KraitPortal));
  self->food = 1;
  self->start_length = KRAIT_LEVEL_START_LENGTH;
  self->pace = krait_speed_get_pace (KRAIT_SPEED_NORMAL);
  return self;
}

KraitLevel *
krait_level_copy (const KraitLevel *self)
{
  KraitLevel *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->name = g_strdup (self->name);
  copy->author = g_strdup (self->author);
  copy->tiles = g_memdup2 (self->tiles, krait_level_get_area (self));
  copy->portals = g_array_new (FALSE, FALSE, sizeof (KraitPortal));
  g_array_append_vals (copy->portals, self->portals->data, self->portals->len);
  copy->proof = self->proof ? krait_proof_ref (self->proof) : NULL;
  return copy;
}

KraitLevel *
krait_level_ref (KraitLevel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_level (gpointer data)
{
  KraitLevel *self = data;

  g_free (self->name);
  g_free (self->author);
  g_free (self->tiles);
  g_array_unref (self->portals);
  g_clear_pointer (&self->proof, krait_proof_unref);
}

void
krait_level_unref (KraitLevel *self)
{
  g_atomic_rc_box_release_full (self, clear_level);
}

guint
krait_level_find_starts (const KraitLevel *self, KraitStart starts[KRAIT_LEVEL_MAX_STARTS])
{
  const guint8 *tiles = self->tiles;
  int area = self->width * self->height;
  guint found = 0;

  for (int i = 0; i < area; i++)
    if (G_UNLIKELY (tiles[i] >= KRAIT_TILE_START) && found < KRAIT_LEVEL_MAX_STARTS)
      starts[found++] =
          (KraitStart){ { i % self->width, i / self->width }, tiles[i] - KRAIT_TILE_START };
  return found;
}

guint
krait_level_count_tiles (const KraitLevel *self, KraitTile tile)
{
  const guint8 *end = self->tiles + krait_level_get_area (self);
  guint count = 0;

  for (const guint8 *at = self->tiles; (at = memchr (at, (int) tile, end - at)); at++)
    count++;
  return count;
}

guint
krait_level_count_starts (const KraitLevel *self)
{
  guint count = 0;

  for (KraitTile tile = KRAIT_TILE_START; tile < KRAIT_N_TILES; tile++)
    count += krait_level_count_tiles (self, tile);
  return count;
}

KraitGoal
krait_level_get_goal (const KraitLevel *self, int food)
{
  if (self->goal.kind != KRAIT_GOAL_NONE || food > 0)
    return self->goal;
  return (KraitGoal){ KRAIT_GOAL_EAT, (int) krait_level_count_tiles (self, KRAIT_TILE_FOOD) };
}

gboolean
krait_level_check_playable (const KraitLevel *self, GError **error)
{
  if (krait_level_count_starts (self) == 0)
    return krait_fail (error, KRAIT_ERROR_UNPLAYABLE,
                       _ ("The level has no start: mark one with ^, >, v or <"));
  if (self->food == 0 && krait_level_get_goal (self, 0).amount == 0)
    return krait_fail (error, KRAIT_ERROR_UNPLAYABLE,
                       _ ("The level has no goal and no food, neither random nor placed"));
  return TRUE;
}

const char *
krait_level_get_title (const KraitLevel *self)
{
  return self->name[0] ? self->name : _ ("Untitled Level");
}
