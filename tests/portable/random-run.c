/* C leaves the order of arguments and initialisers open, so each draw has a statement of its own.
 */

#include "random-run.h"

#include "krait-arena.h"

#define FIRST_DAY 19700101
#define LAST_DAY 99981231

static int
between (KraitRandom *random, int low, int high)
{
  g_assert (low <= high);
  return low + (int) krait_random_below (random, high - low + 1);
}

static gboolean
one_in (KraitRandom *random, int n)
{
  return krait_random_below (random, n) == 0;
}

/* From @low up, small ones as often as large ones by their number of digits. */
static int
roughly (KraitRandom *random, int low, int doublings)
{
  low <<= between (random, 0, doublings - 1);
  return between (random, low, 2 * low);
}

static KraitPoint
pick_cell (const KraitLevel *level, KraitRandom *random)
{
  int cell = between (random, 0, level->width * level->height - 1);

  return (KraitPoint){ cell % level->width, cell / level->width };
}

static gboolean
is_entrance (const KraitLevel *level, KraitPoint at)
{
  for (guint i = 0; i < level->portals->len; i++)
    {
      const KraitPortal *portal = &g_array_index (level->portals, KraitPortal, i);

      if (krait_point_equal (at, portal->from) ||
          (portal->kind == KRAIT_PORTAL_TWO_WAY && krait_point_equal (at, portal->to)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_bare (const KraitLevel *level, KraitPoint at)
{
  return level->tiles[krait_level_index (level, at)] == KRAIT_TILE_FLOOR &&
         !is_entrance (level, at);
}

static void
try_portal (KraitLevel *level, KraitRandom *random)
{
  KraitPortal portal = { between (random, 0, KRAIT_PORTAL_RANDOM) };

  portal.from = pick_cell (level, random);
  if (portal.kind != KRAIT_PORTAL_RANDOM)
    portal.to = pick_cell (level, random);
  if (is_bare (level, portal.from) && !krait_point_equal (portal.from, portal.to) &&
      (portal.kind != KRAIT_PORTAL_TWO_WAY || is_bare (level, portal.to)))
    g_array_append_val (level->portals, portal);
}

static void
scatter (KraitLevel *level, KraitRandom *random, KraitTile tile, int count)
{
  while (count-- > 0)
    level->tiles[krait_level_index (level, pick_cell (level, random))] = tile;
}

static void
draw_rules (KraitLevel *level, KraitRandom *random)
{
  KraitPace pace = { between (random, 100, KRAIT_PACE_MAX_MS) };

  pace.step_ms = between (random, 0, 40);
  pace.floor_ms = between (random, KRAIT_PACE_MIN_MS, pace.start_ms);
  level->pace = one_in (random, 3) ? krait_pace_simplify (pace)
                                   : krait_speed_get_pace (between (random, 0, KRAIT_SPEED_RAMP));
  level->wrap = one_in (random, 2);
  level->food = one_in (random, 20) ? KRAIT_LEVEL_MAX_FOOD : between (random, 0, 3);
  level->start_length = one_in (random, 20) ? roughly (random, 8, 16) : between (random, 1, 6);
  level->mode = one_in (random, 2) ? between (random, 0, KRAIT_N_MODES - 1) : KRAIT_MODE_PLAIN;
  level->goal.kind = one_in (random, 2) ? between (random, 0, KRAIT_GOAL_SURVIVE) : KRAIT_GOAL_NONE;
  level->goal.amount = level->goal.kind == KRAIT_GOAL_NONE ? 0 : between (random, 1, 40);
}

static KraitLevel *
draw_level (KraitRandom *random)
{
  int doublings = one_in (random, 50) ? 5 : 2;
  int width = roughly (random, KRAIT_LEVEL_MIN_SIDE, doublings);
  int height = roughly (random, KRAIT_LEVEL_MIN_SIDE, doublings);
  KraitLevel *level = krait_level_new (width, height);

  scatter (level, random, KRAIT_TILE_WALL,
           one_in (random, 2) ? width * height / roughly (random, 2, 4) : 0);
  scatter (level, random, KRAIT_TILE_FOOD, one_in (random, 2) ? between (random, 1, 8) : 0);
  for (int n = one_in (random, 2) ? KRAIT_MAX_PLAYERS : between (random, 1, 2); n > 0; n--)
    scatter (level, random, KRAIT_TILE_START + between (random, 0, KRAIT_N_DIRECTIONS - 1), 1);
  for (int n = one_in (random, 2) ? between (random, 1, 6) : 0; n > 0; n--)
    try_portal (level, random);
  draw_rules (level, random);
  return level;
}

static KraitLevel *
draw_arena (KraitRandom *random)
{
  return krait_arena_new (between (random, (int) krait_day_from_number (FIRST_DAY),
                                   (int) krait_day_from_number (LAST_DAY)));
}

void
random_run_set_up (KraitSetup *setup, const KraitGame *game, KraitRandom *random)
{
  do
    {
      gboolean is_daily = game->default_level && one_in (random, 20);
      g_autoptr (KraitLevel) level =
          game->default_level ? (is_daily ? draw_arena : draw_level) (random) : NULL;

      krait_setup_clear (setup);
      krait_setup_init (setup, game, level, is_daily ? level->seed : krait_random_next (random));
      for (guint i = 0; i < game->n_options && !is_daily; i++)
        setup->options[i] = one_in (random, 2) ? between (random, 1, game->options[i].max) : 0;
    }
  while (!krait_setup_prepare (setup, NULL));
}

static void
press_stray_keys (KraitSession *session, const KraitSetup *setup, KraitRandom *random)
{
  for (int n = one_in (random, 50) ? 30 : between (random, 1, 3); n > 0; n--)
    {
      KraitInput input = { .value = 1 };

      input.player = between (random, 0, (int) setup->n_people - 1);
      input.action = between (random, 0, (int) setup->game->n_actions - 1);
      input.phase = between (random, 0, 1);
      if (setup->game->actions[input.action].kind == KRAIT_ACTION_HOLD)
        input.value = one_in (random, 2);
      else if (setup->game->actions[input.action].kind == KRAIT_ACTION_AXIS)
        input.value = between (random, 0, KRAIT_AXIS_MAX * 11 / 10);
      krait_session_input (session, input);
    }
}

KraitReplay *
random_run_play (const KraitSetup *setup, KraitRandom *random)
{
  g_autoptr (KraitSession) session = krait_session_new (setup);
  int ticks = roughly (random, (int) setup->game->checkpoint_ticks / 2, 6);
  int piloted_ticks = one_in (random, 4) ? roughly (random, 1, 12) - 1 : ticks;
  int stray_ticks = roughly (random, 4, 12);

  for (int tick = 0; tick < ticks && !krait_session_is_over (session); tick++)
    {
      for (guint player = 0; player < setup->n_people && (tick == 0 || tick == piloted_ticks);
           player++)
        krait_session_set_autopilot (session, player, tick < piloted_ticks);
      if (one_in (random, stray_ticks))
        press_stray_keys (session, setup, random);
      else if (one_in (random, 30))
        krait_session_release_all (session);
      krait_session_tick (session);
    }

  if (one_in (random, 10))
    press_stray_keys (session, setup, random);
  return krait_replay_ref (krait_session_get_replay (session));
}
