#include "krait-retro.h"
#include "support.h"

static void
draw (KraitRetro *retro, const KraitSim *sim, KraitLayout *layout, double progress)
{
  g_auto (KraitScene) scene = { 0 };
  KraitExtent extent;

  sim->game->measure (sim->state, &extent);
  krait_retro_follow (layout, &extent);
  krait_scene_reset (&scene, &extent, layout->view);
  sim->game->describe_cells (sim->state, &scene);
  sim->game->describe_sprites (sim->state, progress, &scene);
  krait_retro_draw (retro, krait_theme_choose ("console", FALSE, FALSE), layout, &scene, NULL,
                    sim->state);
}

static void
test_enlargement (void)
{
  static const int rooms[][3] = { { 360, 560, 2 },  { 412, 760, 2 }, { 820, 1000, 5 },
                                  { 1366, 680, 3 }, { 100, 100, 1 }, { 540, 840, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    g_assert_cmpint (krait_retro_get_enlargement (rooms[i][0], rooms[i][1]), ==, rooms[i][2]);
}

static void
test_cells_of_16_by_17 (void)
{
  const KraitColor *inks = krait_theme_choose ("console", FALSE, FALSE)->inks;
  g_autoptr (KraitLevel) level = krait_level_new (16, 17);
  g_autofree KraitRetro *retro = g_new0 (KraitRetro, 1);
  g_autoptr (KraitSession) session = NULL;
  KraitLayout layout = { 0 };

  level->tiles[2] = KRAIT_TILE_START + KRAIT_RIGHT;
  level->tiles[krait_level_index (level, (KraitPoint){ 7, 9 })] = KRAIT_TILE_WALL;
  session = support_snake_session (level, 0, "");
  draw (retro, krait_session_get_sim (session), &layout, 1);

  for (int y = KRAIT_RETRO_BAR; y < KRAIT_RETRO_BAR + 170; y++)
    for (int x = 0; x < KRAIT_RETRO_WIDTH; x++)
      g_assert_cmpint (retro->pixels[y][x] == inks[KRAIT_INK_WALL], ==,
                       x / 10 == 7 && (y - 16) / 10 == 9);
}

static void
test_any_board_stays_on_the_screen (void)
{
  KraitLayout layout = { 0 };

  for (int columns = 4; columns <= 1000; columns += 1 + columns / 9)
    for (int rows = 4; rows <= 1000; rows += 1 + rows / 7)
      {
        KraitExtent extent = { columns, rows, { columns - 1, rows / 2 } };

        krait_retro_follow (&layout, &extent);
        g_assert_true (krait_rect_contains (layout.view, extent.focus));
        g_assert_cmpint (layout.origin.y, >=, KRAIT_RETRO_BAR);
        g_assert_cmpint (layout.origin.x + layout.view.width * layout.cell, <=, KRAIT_RETRO_WIDTH);
        g_assert_cmpint (layout.origin.y + layout.view.height * layout.cell, <=,
                         KRAIT_RETRO_HEIGHT);
      }
}

static void
test_changed_tiles_give_the_screen (gconstpointer game)
{
  const KraitRect screen = { 0, 0, 3 * KRAIT_RETRO_WIDTH, 3 * KRAIT_RETRO_HEIGHT };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, screen.width, screen.height);
  const guint32 *shown = (const guint32 *) cairo_image_surface_get_data (image);
  g_autofree KraitRetro *retro = g_new0 (KraitRetro, 1);
  cairo_t *cr = cairo_create (image);
  KraitRandom random = { 10 };

  for (int run = 0; run < 6; run++)
    {
      g_autoptr (KraitReplay) start = support_random_replay (game, &random, 0);
      g_autoptr (KraitSession) session = krait_session_new (&start->setup);
      KraitLayout layout = { 0 };
      int wrong = 0;

      krait_session_set_autopilot (session, 0, TRUE);
      for (int tick = 0; tick < 80 && !krait_session_is_over (session); tick++)
        {
          support_random_tick (session, &random);
          draw (retro, krait_session_get_sim (session), &layout, tick % 5 / 4.0);
          for (int tile = 0; tile < KRAIT_RETRO_N_TILES; tile++)
            if (retro->dirty[tile])
              krait_retro_paint_tile (retro, cr, screen, tile);
        }

      for (int i = 0; i < screen.width * screen.height; i++)
        wrong += (shown[i] & 0xffffff) != retro->pixels[i / screen.width / 3][i % screen.width / 3];
      g_assert_cmpint (wrong, ==, 0);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/retro/enlargement", test_enlargement);
  g_test_add_func ("/retro/cells-of-16-by-17", test_cells_of_16_by_17);
  g_test_add_func ("/retro/any-board-stays-on-the-screen", test_any_board_stays_on_the_screen);
  support_add_for_each_game ("changed-retro-tiles-give-the-screen",
                             test_changed_tiles_give_the_screen);
  return g_test_run ();
}
