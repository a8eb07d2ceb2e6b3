/* What is in sight of a board that scrolls. */

#include "krait-retro.h"
#include "krait-shapes.h"
#include "support.h"

#define SIDE 120

static void
assert_in_sight (const KraitLayout *layout, const KraitScene *scene)
{
  for (guint i = 0; i < scene->n_sprites; i++)
    if (scene->sprites[i].look.shape == KRAIT_SHAPE_HEAD)
      g_assert_true (krait_rect_contains (
          layout->view, (KraitPoint){ (int) scene->sprites[i].x, (int) scene->sprites[i].y }));
}

static void
test_people_who_part_stay_in_sight (void)
{
  g_autoptr (KraitLevel) level = krait_level_new (SIDE, SIDE);
  g_autoptr (KraitSession) session = NULL;
  g_auto (KraitScene) scene = { 0 };
  KraitLayout smooth = { 0 }, retro = { 0 };
  const KraitSim *sim;

  level->tiles[60 * SIDE + 55] = KRAIT_TILE_START + KRAIT_LEFT;
  level->tiles[62 * SIDE + 65] = KRAIT_TILE_START + KRAIT_RIGHT;
  session = support_snake_session (level, 0, "people=2");
  sim = krait_session_get_sim (session);

  for (int tick = 0; tick < 54; tick++)
    {
      KraitExtent extent;

      krait_session_tick (session);
      sim->game->measure (sim->state, &extent);
      krait_layout_follow (&smooth, &extent, 360, 500, 1);
      krait_retro_follow (&retro, &extent);
      krait_scene_reset (&scene, &extent, smooth.view);
      sim->game->describe_sprites (sim->state, 1, &scene);
      assert_in_sight (&smooth, &scene);
      assert_in_sight (&retro, &scene);
    }
}

static void
test_a_pointer_has_its_tip_towards_the_food (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 20, 20);
  KraitBrush brush = { cairo_create (surface), krait_theme_choose (NULL, FALSE, FALSE), 20 };
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  cairo_scale (brush.cr, 20, 20);
  cairo_translate (brush.cr, 0.5, 0.5);
  krait_shape_paint (&brush,
                     &(KraitSprite){ { KRAIT_SHAPE_POINTER, KRAIT_INK_FOOD, 1 << KRAIT_UP } });
  g_assert_cmphex (pixels[5 * 20 + 10], ==, 0xff000000 | brush.theme->inks[KRAIT_INK_FOOD]);
  g_assert_cmphex (pixels[15 * 20 + 10], ==, 0);
  cairo_destroy (brush.cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/people-who-part-stay-in-sight", test_people_who_part_stay_in_sight);
  g_test_add_func ("/view/a-pointer-has-its-tip-towards-the-food",
                   test_a_pointer_has_its_tip_towards_the_food);
  return g_test_run ();
}
