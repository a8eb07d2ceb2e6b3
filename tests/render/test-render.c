#include "krait-camera.h"
#include "krait-painter.h"
#include "krait-tiles.h"
#include "support.h"

#define WIDTH 400
#define HEIGHT 330

static const KraitCamera blank = { KRAIT_FRAMING_FOLLOW, WIDTH, HEIGHT, 1.5 };

static gboolean
look (KraitCamera *camera, KraitSession *session, double progress)
{
  const KraitSim *sim = krait_session_get_sim (session);

  return krait_camera_look_at (camera, sim->game, sim->state, progress);
}

static cairo_t *
new_canvas (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static gboolean
are_alike (cairo_t *a, cairo_t *b)
{
  return memcmp (cairo_image_surface_get_data (cairo_get_target (a)),
                 cairo_image_surface_get_data (cairo_get_target (b)), WIDTH * HEIGHT * 4) == 0;
}

static void
test_tiles_equal_a_full_repaint (gconstpointer game)
{
  g_autoptr (KraitPainter) painter = krait_painter_new (krait_theme_choose (NULL, FALSE, FALSE));
  KraitRandom random = { 8 };

  for (int run = 0; run < 12; run++)
    {
      g_autoptr (KraitReplay) start = support_random_replay (game, &random, 0);
      g_autoptr (KraitSession) session = krait_session_new (&start->setup);
      g_auto (KraitCamera) camera = blank;
      g_auto (KraitTiles) tiles = { 0 };
      cairo_t *tiled = new_canvas (), *whole = new_canvas ();

      krait_session_set_autopilot (session, 0, TRUE);
      for (int tick = 0; tick < 100 && !krait_session_is_over (session); tick++)
        {
          support_random_tick (session, &random);
          look (&camera, session, 0.5);
          krait_tiles_update (&tiles, &camera.layout, &camera.scene, NULL);

          for (int tile = 0; tile < krait_tiles_count (&tiles); tile++)
            if (tiles.dirty[tile])
              krait_painter_paint_cells (painter, tiled, &camera.layout, &camera.scene, NULL,
                                         krait_tiles_get_cells (&tiles, tile));
          krait_painter_paint_cells (
              painter, whole, &camera.layout, &camera.scene, NULL,
              (KraitRect){ 0, 0, camera.layout.view.width, camera.layout.view.height });
          g_assert_true (are_alike (tiled, whole));
        }
      cairo_destroy (tiled);
      cairo_destroy (whole);
    }
}

static void
test_a_tick_changes_few_cells (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (24, 20);
  g_autoptr (KraitSession) session = NULL;
  g_auto (KraitCamera) camera = blank;

  level->tiles[100] = KRAIT_TILE_START + KRAIT_RIGHT;
  level->start_length = 400;
  session = support_snake_session (level, 1, "");
  krait_session_set_autopilot (session, 0, TRUE);

  for (int tick = 0; tick < 1000; tick++)
    {
      g_autofree KraitCell *before =
          g_memdup2 (camera.scene.cells,
                     sizeof (KraitCell) * camera.layout.view.width * camera.layout.view.height);
      int changed = 0;

      krait_session_tick (session);
      look (&camera, session, 0);
      for (int i = 0; before && i < 24 * 20; i++)
        changed += memcmp (&before[i], &camera.scene.cells[i], sizeof (KraitCell)) != 0;
      g_assert_cmpint (changed, <=, 2 * KRAIT_MAX_SHADE + 4);
    }
}

static void
test_the_view_follows_in_steps (void)
{
  KraitExtent extent = { 1000, 1000, { 0, 700 } };
  KraitLayout layout = { 0 };
  int steps = 0;

  for (; extent.focus.x < 1000; extent.focus.x++)
    {
      int before = layout.view.x;

      krait_layout_follow (&layout, &extent, 1280, 800, 1);
      steps += layout.view.x != before;
      g_assert_true (krait_rect_contains (layout.view, extent.focus));
      g_assert_true (
          krait_rect_contains (layout.view, (KraitPoint){ MIN (extent.focus.x + 8, 999), 700 }));
    }
  g_assert_cmpint (layout.cell, >=, KRAIT_LAYOUT_MIN_CELL);
  g_assert_cmpint (steps, <, 100);
}

static void
test_the_board_fits (void)
{
  KraitRandom random = { 9 };

  for (int i = 0; i < 2000; i++)
    {
      KraitExtent extent = { 4 + (int) krait_random_below (&random, 120),
                             4 + (int) krait_random_below (&random, 120) };
      int width = 340 + (int) krait_random_below (&random, 3500),
          height = 250 + (int) krait_random_below (&random, 1900);
      KraitLayout layout = { 0 };

      krait_layout_follow (&layout, &extent, width, height, 1 + i % 3 * 0.5);
      g_assert_cmpint (MIN (layout.origin.x, layout.origin.y), >=, layout.rim);
      g_assert_cmpint (layout.origin.x + layout.view.width * layout.cell + layout.rim, <=, width);
      g_assert_cmpint (layout.origin.y + layout.view.height * layout.cell + layout.rim, <=, height);
    }
}

static const KraitSprite *
find_head (const KraitScene *scene)
{
  const KraitSprite *sprite = scene->sprites;

  while (sprite->look.shape != KRAIT_SHAPE_HEAD)
    sprite++;
  return sprite;
}

static void
test_eyes_show_a_queued_turn (void)
{
  g_autoptr (KraitLevel) level = support_level ("...... ..>... ...... ......", NULL);
  g_autoptr (KraitSession) session = support_snake_session (level, 0, "");
  g_auto (KraitCamera) camera = blank;

  krait_session_tick (session);
  krait_session_input (session, (KraitInput){ .action = KRAIT_DOWN, .value = 1 });
  look (&camera, session, 0.25);

  g_assert_cmpfloat (find_head (&camera.scene)->x, ==, 2.75);
  g_assert_cmpfloat (find_head (&camera.scene)->head.angle, ==, KRAIT_RIGHT);
  g_assert_cmpfloat (find_head (&camera.scene)->head.gaze, ==, KRAIT_DOWN);
}

static void
test_a_ghost_shows_and_goes (gconstpointer game)
{
  KraitRandom random = { 3 };
  g_autoptr (KraitReplay) start = support_random_replay (game, &random, 0);
  g_autoptr (KraitSession) session = krait_session_new (&start->setup);
  g_autoptr (KraitSession) rival = krait_session_new (&start->setup);
  KraitMoment live = { krait_session_get_sim (session)->state, 1 };
  KraitMoment ghost = { krait_session_get_sim (rival)->state, 1 };
  g_auto (KraitCamera) camera = blank;
  g_autofree KraitCell *alone = NULL;
  gsize size;

  g_assert_true (look (&camera, session, 0));
  g_assert_false (look (&camera, session, 1));
  size = sizeof (KraitCell) * camera.layout.view.width * camera.layout.view.height;
  alone = g_memdup2 (camera.scene.cells, size);

  g_assert_true (krait_camera_look (&camera, game, live, ghost));
  g_assert_true ((camera.ghost != NULL) != (memcmp (alone, camera.scene.cells, size) != 0));
  krait_session_tick (rival);
  g_assert_true (krait_camera_look (&camera, game, live, ghost));

  g_assert_true (look (&camera, session, 1));
  g_assert_null (camera.ghost);
  g_assert_cmpmem (alone, size, camera.scene.cells, size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  support_add_for_each_game ("tiles-equal-a-full-repaint", test_tiles_equal_a_full_repaint);
  support_add_for_each_game ("a-ghost-shows-and-goes", test_a_ghost_shows_and_goes);
  g_test_add_func ("/render/a-tick-changes-few-cells", test_a_tick_changes_few_cells);
  g_test_add_func ("/render/the-view-follows-in-steps", test_the_view_follows_in_steps);
  g_test_add_func ("/render/the-board-fits", test_the_board_fits);
  g_test_add_func ("/render/eyes-show-a-queued-turn", test_eyes_show_a_queued_turn);
  return g_test_run ();
}
