/* Findings and cells in words, for the window, screen readers and krait-tool. */

#include "krait-checks.h"
#include "krait-pieces.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *title;
} faults[KRAIT_N_FAULTS] = {
  [KRAIT_FAULT_NO_START] = { "no-start", N_ ("The level has no start") },
  [KRAIT_FAULT_NO_FOOD] = { "no-food", N_ ("The level has no goal and no food") },
  [KRAIT_FAULT_GOAL_TOO_HIGH] = { "goal-too-high", N_ ("Too little food for the goal") },
  [KRAIT_FAULT_START_BLOCKED] = { "start-facing-wall", N_ ("Start faces a wall") },
  [KRAIT_FAULT_PORTAL_BLOCKED] = { "portal-into-wall", N_ ("Portal leads into a wall") },
  [KRAIT_FAULT_FOOD_CUT_OFF] = { "unreachable-food", N_ ("Unreachable food") },
  [KRAIT_FAULT_FLOOR_CUT_OFF] = { "unreachable-floor", N_ ("Unreachable floor") },
  [KRAIT_FAULT_DEAD_END] = { "dead-end", N_ ("Dead end") },
};

const char *
krait_fault_get_id (KraitFault fault)
{
  return faults[fault].id;
}

const char *
krait_fault_get_title (KraitFault fault)
{
  return _ (faults[fault].title);
}

char *
krait_finding_describe (const KraitFinding *finding)
{
  guint amount = finding->amount;

  if (finding->fault == KRAIT_FAULT_FLOOR_CUT_OFF)
    return g_strdup_printf (
        ngettext ("%u cell of unreachable floor", "%u cells of unreachable floor", amount), amount);
  if (finding->fault == KRAIT_FAULT_GOAL_TOO_HIGH)
    return g_strdup_printf (ngettext ("The goal needs more than the %u food within reach",
                                      "The goal needs more than the %u foods within reach", amount),
                            amount);
  return g_strdup (krait_fault_get_title (finding->fault));
}

char *
krait_describe_place (KraitPoint at)
{
  return g_strdup_printf (_ ("Row %d, column %d"), at.y + 1, at.x + 1);
}

static char *
describe_portal (const KraitPortal *portal, KraitPoint at)
{
  gboolean is_first = krait_point_equal (at, portal->from);
  KraitPoint other = is_first ? portal->to : portal->from;

  if (portal->kind == KRAIT_PORTAL_RANDOM)
    return g_strdup (_ ("portal to a random place"));
  if (portal->kind == KRAIT_PORTAL_TWO_WAY)
    return g_strdup_printf (_ ("two-way portal to row %d, column %d"), other.y + 1, other.x + 1);
  return g_strdup_printf (is_first ? _ ("one-way portal to row %d, column %d")
                                   : _ ("exit of the portal at row %d, column %d"),
                          other.y + 1, other.x + 1);
}

char *
krait_describe_cell (const KraitLevel *level, KraitPoint at)
{
  static const char *const tiles[KRAIT_N_TILES] = {
    N_ ("floor"),
    N_ ("wall"),
    N_ ("food"),
    N_ ("start heading up"),
    N_ ("start heading right"),
    N_ ("start heading down"),
    N_ ("start heading left"),
  };
  KraitTile tile = krait_level_get_tile (level, at);
  const KraitPortal *portal =
      tile == KRAIT_TILE_FLOOR ? krait_pieces_find_portal (level, at) : NULL;
  g_autofree char *content = portal ? describe_portal (portal, at) : g_strdup (_ (tiles[tile]));

  return g_strdup_printf (_ ("Row %d, column %d: %s"), at.y + 1, at.x + 1, content);
}
