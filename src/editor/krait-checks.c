#include "krait-checks.h"

#include "krait-flood.h"
#include "krait-level-reach.h"
#include "krait-pieces.h"

/* In a map of reach: a cell that is cut off, and has been reported. */
#define REPORTED (KRAIT_REACH_PORTAL + 1)

static void
report (KraitChecks *self, KraitFault fault, KraitPoint at, guint amount)
{
  KraitFinding finding = { fault, at, amount };

  if (self->counts[fault]++ < KRAIT_CHECKS_MAX_LISTED)
    g_array_append_val (self->findings, finding);
  if (krait_fault_has_place (fault))
    self->marks[krait_level_index (self->level, at)] = fault;
}

/* What lies beside @at. A deadly edge is as good as a wall. */
static inline KraitReach
look (const KraitLevel *level, const guint8 *reach, KraitPoint at, KraitDirection side)
{
  if (!krait_point_step (&at, side, level->width, level->height, level->wrap))
    return KRAIT_REACH_WALL;
  return reach[krait_level_index (level, at)];
}

/* As a lone player meets it, from the first start. */
static void
check_goal (KraitChecks *self)
{
  const KraitLevel *level = self->level;
  KraitGoal goal = krait_level_get_goal (level, level->food);
  g_autofree guint8 *reach = NULL;
  guint most = 0;

  if (level->food > 0 || goal.kind != KRAIT_GOAL_EAT)
    return;

  reach = krait_level_map_reach (level, 1);
  for (gsize i = 0; i < krait_level_get_area (level); i++)
    most += level->tiles[i] == KRAIT_TILE_FOOD && reach[i] == KRAIT_REACH_OPEN;
  if (most < (guint) goal.amount)
    report (self, KRAIT_FAULT_GOAL_TOO_HIGH, (KraitPoint){ 0 }, most);
}

static gboolean
is_blocked (KraitReach landing)
{
  return landing == KRAIT_REACH_WALL || landing == KRAIT_REACH_PORTAL;
}

/* Whether some way into a two-way portal at @near comes out on something deadly beyond @far. */
static gboolean
has_deadly_way (const KraitLevel *level, const guint8 *reach, KraitPoint near, KraitPoint far)
{
  for (KraitDirection heading = 0; heading < KRAIT_N_DIRECTIONS; heading++)
    if (!is_blocked (look (level, reach, near, krait_direction_opposite (heading))) &&
        is_blocked (look (level, reach, far, heading)))
      return TRUE;
  return FALSE;
}

static gboolean
is_walled_in (const KraitLevel *level, const guint8 *reach, KraitPoint at)
{
  for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS; side++)
    if (look (level, reach, at, side) != KRAIT_REACH_WALL)
      return FALSE;
  return TRUE;
}

static void
check_portal (KraitChecks *self, const guint8 *reach, const KraitPortal *portal)
{
  const KraitLevel *level = self->level;

  if (portal->kind == KRAIT_PORTAL_ONE_WAY &&
      (is_blocked (reach[krait_level_index (level, portal->to)]) ||
       is_walled_in (level, reach, portal->to)))
    report (self, KRAIT_FAULT_PORTAL_BLOCKED, portal->from, 1);
  if (portal->kind != KRAIT_PORTAL_TWO_WAY)
    return;
  if (has_deadly_way (level, reach, portal->from, portal->to))
    report (self, KRAIT_FAULT_PORTAL_BLOCKED, portal->from, 1);
  if (has_deadly_way (level, reach, portal->to, portal->from))
    report (self, KRAIT_FAULT_PORTAL_BLOCKED, portal->to, 1);
}

/* A snake cannot turn on the spot, so a cell with one way in is a trap. */
static void
check_dead_ends (KraitChecks *self, const guint8 *reach)
{
  const KraitLevel *level = self->level;
  g_autoptr (GHashTable) arrivals = g_hash_table_new (NULL, NULL);
  guint32 index = 0;

  for (guint i = 0; i < level->portals->len; i++)
    if (krait_level_get_portal (level, i)->kind == KRAIT_PORTAL_ONE_WAY)
      g_hash_table_add (
          arrivals,
          &level->tiles[krait_level_index (level, krait_level_get_portal (level, i)->to)]);

  for (KraitPoint at = { 0 }; at.y < level->height; at.y++)
    for (at.x = 0; at.x < level->width; at.x++, index++)
      {
        int ways = 0;

        if (reach[index] != KRAIT_REACH_OPEN || level->tiles[index] >= KRAIT_TILE_START)
          continue;
        for (KraitDirection side = 0; side < KRAIT_N_DIRECTIONS && ways < 2; side++)
          ways += look (level, reach, at, side) != KRAIT_REACH_WALL;
        if (ways < 2 && !g_hash_table_contains (arrivals, &level->tiles[index]))
          report (self, KRAIT_FAULT_DEAD_END, at, 1);
      }
}

static void
check_cut_off (KraitChecks *self, guint8 *reach)
{
  const KraitLevel *level = self->level;
  guint32 index = 0;

  for (KraitPoint at = { 0 }; at.y < level->height; at.y++)
    for (at.x = 0; at.x < level->width; at.x++, index++)
      {
        if (reach[index] == KRAIT_REACH_CUT_OFF)
          report (self, KRAIT_FAULT_FLOOR_CUT_OFF, at,
                  krait_flood (level, reach, at, KRAIT_REACH_CUT_OFF, REPORTED));
        if (reach[index] != REPORTED)
          continue;
        self->marks[index] = KRAIT_FAULT_FLOOR_CUT_OFF;
        if (level->tiles[index] == KRAIT_TILE_FOOD)
          report (self, KRAIT_FAULT_FOOD_CUT_OFF, at, 1);
      }
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  return (int) ((const KraitFinding *) a)->fault - (int) ((const KraitFinding *) b)->fault;
}

KraitChecks *
krait_checks_new (KraitLevel *level)
{
  KraitChecks *self = g_new0 (KraitChecks, 1);
  g_autofree guint8 *reach = krait_level_map_reach (level, KRAIT_LEVEL_MAX_STARTS);
  KraitStart starts[KRAIT_LEVEL_MAX_STARTS];
  guint n_starts = krait_level_find_starts (level, starts);

  self->level = krait_level_ref (level);
  self->marks = g_malloc0 (krait_level_get_area (level));
  self->findings = g_array_new (FALSE, FALSE, sizeof (KraitFinding));

  if (level->food == 0 && krait_level_get_goal (level, 0).amount == 0)
    report (self, KRAIT_FAULT_NO_FOOD, (KraitPoint){ 0 }, 0);
  for (guint i = 0; i < n_starts; i++)
    if (look (level, reach, starts[i].at, starts[i].heading) == KRAIT_REACH_WALL)
      report (self, KRAIT_FAULT_START_BLOCKED, starts[i].at, 1);
  for (guint i = 0; i < level->portals->len; i++)
    check_portal (self, reach, krait_level_get_portal (level, i));

  /* Without a start everything is out of reach, and saying so would not help. */
  if (n_starts == 0)
    report (self, KRAIT_FAULT_NO_START, (KraitPoint){ 0 }, 0);
  else
    {
      check_goal (self);
      check_dead_ends (self, reach);
      check_cut_off (self, reach);
    }

  g_array_sort (self->findings, compare_findings);
  return self;
}

void
krait_checks_free (KraitChecks *self)
{
  krait_level_unref (self->level);
  g_free (self->marks);
  g_array_unref (self->findings);
  g_free (self);
}

guint
krait_checks_count (const KraitChecks *self)
{
  guint count = 0;

  for (KraitFault fault = 0; fault < KRAIT_N_FAULTS; fault++)
    count += self->counts[fault];
  return count;
}

guint
krait_checks_count_unlisted (const KraitChecks *self, KraitFault fault)
{
  return self->counts[fault] - MIN (self->counts[fault], KRAIT_CHECKS_MAX_LISTED);
}
