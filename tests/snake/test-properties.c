/* What holds on every tick, whatever the level, the mode and the players. */

#include "board.h"
#include "krait-document.h"
#include "krait-level-reach.h"
#include "krait-playback.h"

#define RUNS 250
#define TICKS 250

static KraitSession *
start_at_random (KraitRandom *random)
{
  g_autoptr (KraitLevel) level = support_random_level (random);
  guint n_players =
      1 + krait_random_below (random, KRAIT_MAX_PLAYERS) * (krait_random_below (random, 3) > 0);
  guint n_people = 1 + krait_random_below (random, MIN (n_players, SNAKE_MAX_PEOPLE));
  g_autoptr (GString) options = g_string_new (NULL);

  /* The first three rows have the portals. */
  while (krait_level_count_starts (level) < n_players)
    level->tiles[3 * level->width +
                 krait_random_below (random, level->width * (level->height - 3))] =
        KRAIT_TILE_START + krait_random_below (random, KRAIT_N_DIRECTIONS);
  level->mode = krait_random_below (random, n_players > 1 ? KRAIT_MODE_DAILY : KRAIT_N_MODES);

  g_string_printf (options, "people=%u match=%s strength=%s", n_people,
                   krait_random_below (random, 4) ? "race" : "duel",
                   (const char *[]){ "easy", "medium", "hard" }[krait_random_below (random, 3)]);
  if (n_players > n_people)
    g_string_append_printf (options, " rivals=%u", n_players - n_people);
  return support_snake_session (level, krait_random_next (random), options->str);
}

/* Each body is a chain of its own cells, and together they are all the body cells: so no two share
 * one. */
static void
assert_bodies (KraitSession *session)
{
  const SnakeState *state = board (session);
  guint32 total = 0;

  for (const Snake *snake = state->snakes; snake < state->snakes + state->n_snakes; snake++)
    {
      guint32 cell = snake->tail;

      for (guint32 left = snake->length; left > 0; left--, cell = state->cells[cell].link)
        {
          g_assert_cmpint (state->cells[cell].kind, ==, SNAKE_CELL_BODY);
          g_assert_cmpuint (state->cells[cell].owner, ==, snake->player);
          g_assert_cmpint (cell == snake->head, ==, left == 1);
        }
      total += snake->length;
    }
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_BODY), ==, total);
}

static void
assert_food (KraitSession *session, const guint8 *reach)
{
  const SnakeState *state = board (session);

  for (guint32 i = 0; i < state->n_cells; i++)
    g_assert_cmpint (state->cells[i].kind <= SNAKE_CELL_POISON ||
                         state->cells[i].kind == SNAKE_CELL_BUILT_WALL,
                     ==, reach[i] == KRAIT_REACH_OPEN);
  for (guint32 i = 0; i < state->n_food; i++)
    {
      const SnakeCell *food = &state->cells[state->food[i]];

      g_assert_cmpint (food->kind, ==, SNAKE_CELL_FOOD);
      g_assert_cmpuint (state->cells[food->link].link, ==, state->food[i]);
    }
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_FOOD), ==, state->n_food);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_POISON), ==, state->n_poison);
  g_assert_cmpuint (count_cells (session, SNAKE_CELL_FREE), ==, state->n_free);
  g_assert_true (state->treat == SNAKE_NO_CELL || snake_is_treat (state->cells[state->treat].kind));
  g_assert_true (state->n_food == state->food_wanted || state->n_free == 0 || state->n_snakes > 1 ||
                 state->mode == KRAIT_MODE_PEACEFUL);
}

/* With the new walls and the poison as walls, all the other floor can be reached as before. */
static void
assert_floor_is_whole (KraitSession *session, const guint8 *reach)
{
  const SnakeState *state = board (session);
  g_autoptr (KraitLevel) level = krait_level_copy (krait_session_get_replay (session)->setup.level);
  g_autofree guint8 *now = NULL;

  for (guint32 i = 0; i < state->n_cells; i++)
    if (state->cells[i].kind == SNAKE_CELL_BUILT_WALL || state->cells[i].kind == SNAKE_CELL_POISON)
      level->tiles[i] = level->tiles[i] >= KRAIT_TILE_START ? level->tiles[i] : KRAIT_TILE_WALL;
  now = krait_level_map_reach (level, state->n_snakes);
  for (guint32 i = 0; i < state->n_cells; i++)
    g_assert_true (now[i] == reach[i] || level->tiles[i] == KRAIT_TILE_WALL);
}

static void
assert_can_be_drawn (KraitSession *session, KraitScene *scene)
{
  const KraitSim *sim = krait_session_get_sim (session);
  KraitExtent extent;

  sim->game->measure (sim->state, &extent);
  krait_scene_reset (scene, &extent, (KraitRect){ 0, 0, extent.columns, extent.rows });
  sim->game->describe_cells (sim->state, scene);
  sim->game->describe_sprites (sim->state, 0.6, scene);
  g_assert_cmpuint (report (session).n_fields, <=, KRAIT_MAX_FIELDS);
}

static void
assert_verifies (KraitSession *session)
{
  g_autofree char *text =
      krait_document_to_text (&(KraitDocument){ .replay = krait_session_get_replay (session) });
  g_auto (KraitDocument) document = { NULL };
  g_autoptr (GError) error = NULL;

  if (krait_document_parse (&document, text, &error))
    krait_replay_verify (document.replay, &error);
  g_assert_no_error (error);
}

static void
test_random_play_stays_sound (void)
{
  KraitRandom random = { 2 };
  g_auto (KraitScene) scene = { 0 };

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (KraitSession) session = start_at_random (&random);
      const KraitSetup *setup = &krait_session_get_replay (session)->setup;
      g_autofree guint8 *reach = krait_level_map_reach (setup->level, setup->n_players);

      for (guint player = 0; player < setup->n_people; player++)
        krait_session_set_autopilot (session, player, TRUE);
      for (int tick = 0; tick < TICKS && !krait_session_is_over (session); tick++)
        {
          support_random_tick (session, &random);
          assert_bodies (session);
          assert_food (session, reach);
          assert_can_be_drawn (session, &scene);
          if (board (session)->meal_ns == board (session)->base.elapsed_ns)
            assert_floor_is_whole (session, reach);
        }
      assert_verifies (session);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/properties/random-play-stays-sound", test_random_play_stays_sound);
  return g_test_run ();
}
