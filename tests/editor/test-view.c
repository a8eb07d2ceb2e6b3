#include "drawing.h"
#include "krait-marking.h"
#include "krait-viewport.h"

static KraitViewport
fit (int columns, int rows)
{
  KraitViewport viewport = { 360, 500, 16, { 0, 0, columns, rows } };

  krait_viewport_fit (&viewport);
  return viewport;
}

static void
assert_in_sight (const KraitViewport *viewport, KraitRect cells)
{
  KraitRect pixels = krait_viewport_get_pixels (viewport, cells);
  KraitRect seen =
      krait_rect_intersect (pixels, (KraitRect){ 0, 0, viewport->width, viewport->height });

  g_assert_cmpmem (&seen, sizeof seen, &pixels, sizeof pixels);
}

static void
test_every_size_fits_a_phone (void)
{
  for (int side = KRAIT_LEVEL_MIN_SIDE; side <= KRAIT_LEVEL_MAX_SIDE; side++)
    {
      KraitViewport viewport = fit (side, side);

      assert_in_sight (&viewport, viewport.bounds);
      g_assert_cmpint (krait_viewport_get_pixels (&viewport, viewport.bounds).width, >, 160);
    }
}

static void
test_zoom_keeps_its_place_and_any_cell_can_be_seen (void)
{
  KraitViewport viewport = fit (1000, 1000);
  KraitRandom random = { 1 };

  for (int step = 0; step < 14; step++)
    {
      double size = krait_viewport_get_size (&viewport);
      KraitPoint far = AT ((int) krait_random_below (&random, 1000), 999 * (step % 2));
      KraitPoint under = krait_viewport_get_cell (&viewport, AT (180, 250));
      KraitViewport moved;

      krait_viewport_step_zoom (&viewport, 1, AT (180, 250));
      g_assert_cmpfloat (krait_viewport_get_size (&viewport), >, size);
      g_assert_cmpint (ABS (krait_viewport_get_cell (&viewport, AT (180, 250)).x - under.x), <=,
                       viewport.stride);

      moved = viewport;
      krait_viewport_reveal (&moved, far);
      assert_in_sight (&moved, krait_rect_between (far, far));
      g_assert_true (krait_rect_contains (krait_viewport_get_view (&moved, 1000, 1000),
                                          AT (far.x / moved.stride, far.y / moved.stride)));
    }
}

static void
test_findings_are_marked (void)
{
  g_autoptr (KraitLevel) level = support_level (">..#.. ...#.. ...#.. #.##..", NULL);
  g_autoptr (KraitChecks) checks = krait_checks_new (level);
  g_auto (KraitScene) scene = { 0 };
  g_auto (KraitScene) marks = { 0 };

  krait_marking_describe (&(KraitMarking){ level, checks }, (KraitRect){ 1, 1, 5, 3 }, 1, &scene,
                          &marks);
  g_assert_cmpint (krait_scene_cell (&marks, 1, 3)->shape, ==, KRAIT_SHAPE_CROSS);
  g_assert_cmpint (krait_scene_cell (&marks, 5, 3)->shape, ==, KRAIT_SHAPE_HATCHING);
  g_assert_cmpint (krait_scene_cell (&marks, 1, 1)->shape, ==, KRAIT_SHAPE_NONE);
}

static void
test_a_lone_wall_shows_from_afar (void)
{
  g_autoptr (KraitLevel) level = support_level ("###.... ###.... ....... ......#", NULL);
  g_auto (KraitScene) scene = { 0 };
  g_auto (KraitScene) marks = { 0 };

  krait_marking_describe (&(KraitMarking){ level }, (KraitRect){ 0, 0, 3, 2 }, 3, &scene, &marks);
  g_assert_cmpint (krait_scene_cell (&scene, 0, 0)->shape, ==, KRAIT_SHAPE_WALL);
  g_assert_cmpint (krait_scene_cell (&marks, 2, 1)->ink, ==, KRAIT_INK_WALL);
  g_assert_cmpint (krait_scene_cell (&marks, 1, 1)->shape, ==, KRAIT_SHAPE_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/every-size-fits-a-phone", test_every_size_fits_a_phone);
  g_test_add_func ("/view/zoom-keeps-its-place",
                   test_zoom_keeps_its_place_and_any_cell_can_be_seen);
  g_test_add_func ("/view/findings-are-marked", test_findings_are_marked);
  g_test_add_func ("/view/a-lone-wall-shows-from-afar", test_a_lone_wall_shows_from_afar);
  return g_test_run ();
}
