/* A board that is larger than the view. */

#include "board.h"

static void
assert_pointer (KraitLevel *level, KraitRect view, KraitPoint at, guint sides)
{
  g_autoptr (KraitSession) session = support_snake_session (level, 1, "");
  const KraitSim *sim = krait_session_get_sim (session);
  g_auto (KraitScene) scene = { 0 };
  const KraitSprite *last;
  KraitExtent extent;

  sim->game->measure (sim->state, &extent);
  krait_scene_reset (&scene, &extent, view);
  sim->game->describe_sprites (sim->state, 1, &scene);
  last = &scene.sprites[scene.n_sprites - 1];
  g_assert_cmpint (last->look.shape, ==, sides ? KRAIT_SHAPE_POINTER : KRAIT_SHAPE_HEAD);
  g_assert_cmpuint (last->look.sides, ==, sides);
  g_assert_cmpint ((int) last->x, ==, at.x);
  g_assert_cmpint ((int) last->y, ==, at.y);
}

static void
test_a_pointer_shows_the_way_to_food (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (200, 200);

  level->food = 0;
  level->tiles[20 * 200 + 20] = KRAIT_TILE_START;
  level->tiles[25 * 200 + 190] = KRAIT_TILE_FOOD;
  assert_pointer (level, (KraitRect){ 10, 10, 30, 30 }, (KraitPoint){ 39, 25 }, 1 << KRAIT_RIGHT);
  assert_pointer (level, (KraitRect){ 10, 10, 30, 12 }, (KraitPoint){ 39, 21 },
                  1 << KRAIT_RIGHT | 1 << KRAIT_DOWN);
  level->wrap = TRUE;
  assert_pointer (level, (KraitRect){ 10, 10, 30, 30 }, (KraitPoint){ 10, 25 }, 1 << KRAIT_LEFT);
  assert_pointer (level, (KraitRect){ 0, 10, 200, 30 }, (KraitPoint){ 20, 20 }, 0);
}

static void
test_the_nearest_food_is_found (void)
{
  KraitRandom random = { 4 };

  for (int run = 0; run < 40; run++)
    {
      g_autoptr (KraitLevel) level = krait_level_new (20 + 3 * run, 140 - 2 * run);
      g_autoptr (KraitSession) session = NULL;
      guint32 area = krait_level_get_area (level), least = G_MAXUINT32, head;

      for (int i = 0; i < 30; i++)
        level->tiles[krait_random_below (&random, area)] = KRAIT_TILE_FOOD;
      level->tiles[area / 2 + 9] = KRAIT_TILE_START;
      level->wrap = run % 2;
      session = support_snake_session (level, run, "");
      fly_until (session, run % 5);

      head = board (session)->snakes[0].head;
      for (guint32 cell = 0; cell < area; cell++)
        if (snake_is_food (board (session)->cells[cell].kind))
          least = MIN (least, snake_get_distance (board (session), head, cell));
      g_assert_cmpuint (snake_get_distance (board (session), head,
                                            snake_find_nearest_food (board (session), head)),
                        ==, least);
    }
}

static void
assert_extent (KraitSession *session, KraitPoint focus, KraitPoint spread)
{
  KraitExtent extent;

  snake_measure (&board (session)->base, &extent);
  g_assert_true (krait_point_equal (extent.focus, focus));
  g_assert_true (krait_point_equal (extent.spread, spread));
}

static void
test_the_view_holds_everyone_in_the_game (void)
{
  g_autoptr (KraitSession) session =
      start_with ("..>................. ..>................. .................... "
                  ".................... .................v..",
                  NULL, "people=3 match=duel");

  assert_extent (session, (KraitPoint){ 9, 2 }, (KraitPoint){ 8, 2 });
  play (session, "....");
  assert_extent (session, (KraitPoint){ 11, 2 }, (KraitPoint){ 6, 2 });
  play (session, "......");
  assert_extent (session, (KraitPoint){ 12, 0 }, (KraitPoint){ 0, 1 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snake/sight/a-pointer-shows-the-way-to-food",
                   test_a_pointer_shows_the_way_to_food);
  g_test_add_func ("/snake/sight/the-nearest-food-is-found", test_the_nearest_food_is_found);
  g_test_add_func ("/snake/sight/the-view-holds-everyone-in-the-game",
                   test_the_view_holds_everyone_in_the_game);
  return g_test_run ();
}
