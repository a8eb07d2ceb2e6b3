#include "support.h"

#include "krait-document.h"
#include "krait-games.h"

KraitLevel *
support_level (const char *rows, const char *members)
{
  g_auto (GStrv) each = g_strsplit (rows, " ", -1);
  g_autofree char *list = g_strjoinv ("\", \"", each);
  g_autofree char *text =
      g_strdup_printf ("{\"format\": \"krait-level\", \"version\": 1, %s%s\"rows\": [\"%s\"]}",
                       members ? members : "", members ? ", " : "", list);
  g_autoptr (GError) error = NULL;
  KraitDocument document;

  krait_document_parse (&document, text, &error);
  g_assert_no_error (error);
  return document.level;
}

static int
between (KraitRandom *random, int low, int high)
{
  return low + (int) krait_random_below (random, high - low + 1);
}

KraitLevel *
support_random_level (KraitRandom *random)
{
  int width = between (random, 6, 24), height = between (random, 6, 20);
  KraitLevel *level = krait_level_new (width, height);
  int wall_percent = between (random, 0, 2) * 8;
  int n_portals = between (random, 0, 3);

  for (int i = 0; i < width * height; i++)
    {
      int roll = between (random, 0, 99);

      level->tiles[i] = roll < wall_percent ? KRAIT_TILE_WALL
                        : roll > 97         ? KRAIT_TILE_FOOD
                                            : KRAIT_TILE_FLOOR;
    }

  /* A row for each portal and one for the start keep them apart. */
  for (int y = 0; y < n_portals; y++)
    {
      KraitPortal portal = { between (random, 0, KRAIT_PORTAL_RANDOM),
                             { between (random, 0, 2), y },
                             { between (random, 3, width - 1), y } };

      if (portal.kind == KRAIT_PORTAL_RANDOM)
        portal.to = (KraitPoint){ 0, 0 };
      else
        level->tiles[krait_level_index (level, portal.to)] = KRAIT_TILE_FLOOR;
      level->tiles[krait_level_index (level, portal.from)] = KRAIT_TILE_FLOOR;
      g_array_append_val (level->portals, portal);
    }
  level->tiles[between (random, 3 * width, width * height - 1)] =
      KRAIT_TILE_START + between (random, 0, 3);

  level->wrap = between (random, 0, 1);
  level->food = between (random, 1, 4);
  level->start_length = between (random, 1, 6);
  return level;
}

KraitSession *
support_session (const char *game, KraitLevel *level, guint64 seed, const char *options)
{
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (GError) error = NULL;

  krait_setup_init (&setup, krait_games_find (game, NULL), level, seed);
  if (krait_setup_set_options (&setup, options, &error))
    krait_setup_prepare (&setup, &error);
  g_assert_no_error (error);
  return krait_session_new (&setup);
}

KraitSession *
support_snake_session (KraitLevel *level, guint64 seed, const char *options)
{
  return support_session ("snake", level, seed, options);
}

void
support_random_setup (KraitSetup *setup, const KraitGame *game, KraitRandom *random)
{
  g_autoptr (KraitLevel) level = game->default_level ? support_random_level (random) : NULL;

  krait_setup_init (setup, game, level, krait_random_next (random));
  do
    for (guint i = 0; i < game->n_options; i++)
      setup->options[i] = between (random, 0, 1) ? between (random, 1, game->options[i].max) : 0;
  while (!krait_setup_prepare (setup, NULL));
}

void
support_random_tick (KraitSession *session, KraitRandom *random)
{
  const KraitGame *game = krait_session_get_sim (session)->game;

  for (int n = between (random, 0, 60) == 0 ? between (random, 1, 3) : 0; n > 0; n--)
    {
      KraitInput input = { .action = krait_random_below (random, game->n_actions), .value = 1 };

      if (game->actions[input.action].kind != KRAIT_ACTION_TAP)
        input.value = between (
            random, 0, game->actions[input.action].kind == KRAIT_ACTION_HOLD ? 1 : G_MAXUINT16);
      input.phase = between (random, 0, 11);
      krait_session_input (session, input);
    }
  krait_session_tick (session);
}

KraitReplay *
support_random_replay (const KraitGame *game, KraitRandom *random, guint32 ticks)
{
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (KraitSession) session = NULL;

  support_random_setup (&setup, game, random);
  session = krait_session_new (&setup);
  krait_session_set_autopilot (session, 0, TRUE);
  while (ticks-- > 0 && !krait_session_is_over (session))
    support_random_tick (session, random);
  return krait_replay_ref (krait_session_get_replay (session));
}

void
support_add_for_each_game (const char *name, GTestDataFunc test)
{
  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", (*game)->id, name);

      g_test_add_data_func (path, *game, test);
    }
}
