#include "krait-level.h"

#include "krait-error.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  KraitPace pace;
} speeds[] = {
  [KRAIT_SPEED_SLOW] = { "slow", { 160, 0, 160 } },
  [KRAIT_SPEED_NORMAL] = { "normal", { 100, 0, 100 } },
  [KRAIT_SPEED_FAST] = { "fast", { 60, 0, 60 } },
  [KRAIT_SPEED_RAMP] = { "ramp", { 250, 10, 50 } },
  [KRAIT_SPEED_CUSTOM] = { "custom" },
};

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

KraitPace
krait_speed_get_pace (KraitSpeed speed)
{
  return speeds[speed].pace;
}

const char *
krait_speed_get_id (KraitSpeed speed)
{
  return speeds[speed].id;
}

KraitSpeed
krait_pace_get_speed (KraitPace pace)
{
  KraitSpeed speed = 0;

  while (speed < KRAIT_SPEED_CUSTOM && memcmp (&speeds[speed].pace, &pace, sizeof pace) != 0)
    speed++;
  return speed;
}

KraitPace
krait_pace_simplify (KraitPace pace)
{
  if (pace.step_ms == 0 || pace.floor_ms == pace.start_ms)
    return (KraitPace){ pace.start_ms, 0, pace.start_ms };
  return pace;
}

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

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Neither the order of the portals nor that of a two-way portal's ends is part of the layout. */
static void
append_portals (const KraitLevel *self, GString *text)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (self->portals, KraitPortal, i);
      guint32 from = krait_level_index (self, portal->from);
      guint32 to = portal->kind == KRAIT_PORTAL_RANDOM ? 0 : krait_level_index (self, portal->to);
      gboolean swap = portal->kind == KRAIT_PORTAL_TWO_WAY && to < from;

      g_ptr_array_add (lines, g_strdup_printf ("portal %u %u %u\n", portal->kind, swap ? to : from,
                                               swap ? from : to));
    }

  g_ptr_array_sort (lines, compare_lines);
  for (guint i = 0; i < lines->len; i++)
    g_string_append (text, lines->pdata[i]);
}

char *
krait_level_dup_identity (const KraitLevel *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gsize area = krait_level_get_area (self);
  gsize header;

  g_string_printf (text, "size %d %d\nwrap %d\nfood %d\nlength %d\npace %d %d %d\ngoal %u %d\n",
                   self->width, self->height, self->wrap != FALSE, self->food, self->start_length,
                   self->pace.start_ms, self->pace.step_ms, self->pace.floor_ms, self->goal.kind,
                   self->goal.amount);
  if (self->mode != KRAIT_MODE_PLAIN)
    g_string_append_printf (text, "mode %s\n", krait_modes[self->mode].id);
  if (self->has_seed)
    g_string_append_printf (text, "seed %" G_GUINT64_FORMAT "\n", self->seed);
  append_portals (self, text);

  header = text->len;
  g_string_set_size (text, header + area);
  for (gsize i = 0; i < area; i++)
    text->str[header + i] = KRAIT_TILE_CHARACTERS[self->tiles[i]];

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, (gssize) text->len);
}

const char *
krait_level_get_title (const KraitLevel *self)
{
  return self->name[0] ? self->name : _ ("Untitled Level");
}

const KraitProof *
krait_level_get_proof (const KraitLevel *self)
{
  g_autofree char *identity = self->proof ? krait_level_dup_identity (self) : NULL;

  return identity && g_str_equal (identity, self->proof->identity) ? self->proof : NULL;
}

void
krait_level_set_proof (KraitLevel *self, KraitProof *proof)
{
  KraitProof *kept = proof ? krait_proof_ref (proof) : NULL;

  g_clear_pointer (&self->proof, krait_proof_unref);
  self->proof = kept;
}

KraitProof *
krait_proof_new (void)
{
  return g_atomic_rc_box_new0 (KraitProof);
}

KraitProof *
krait_proof_ref (KraitProof *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_proof (gpointer data)
{
  KraitProof *self = data;

  g_free (self->identity);
  g_free (self->options);
  g_free (self->inputs);
}

void
krait_proof_unref (KraitProof *self)
{
  g_atomic_rc_box_release_full (self, clear_proof);
}

gboolean
krait_level_has_medals (const KraitLevel *self)
{
  return self->medals[0] > 0 || self->medals[1] > 0 || self->medals[2] > 0;
}

gboolean
krait_level_medals_are_times (const KraitLevel *self)
{
  return krait_level_get_goal (self, self->food).kind == KRAIT_GOAL_EAT;
}

KraitMedal
krait_level_award (const KraitLevel *self, gboolean won, int score, guint32 duration_ms)
{
  KraitGoalKind goal = krait_level_get_goal (self, self->food).kind;

  if (goal != KRAIT_GOAL_NONE && !won)
    return KRAIT_MEDAL_NONE;

  for (KraitMedal medal = KRAIT_MEDAL_GOLD; medal > KRAIT_MEDAL_NONE; medal--)
    {
      gint64 mark = self->medals[medal - KRAIT_MEDAL_BRONZE];

      if (mark > 0 && (goal == KRAIT_GOAL_EAT ? duration_ms <= mark * 1000 : score >= mark))
        return medal;
    }
  return goal != KRAIT_GOAL_NONE && self->medals[0] == 0 ? KRAIT_MEDAL_BRONZE : KRAIT_MEDAL_NONE;
}
