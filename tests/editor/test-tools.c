#include "drawing.h"
#include "krait-flood.h"
#include "krait-resize.h"

#define EMPTY "...... ...... ...... ......"
#define LINKED "\"portals\": [{\"from\": [0, 0], \"to\": [5, 3], \"two_way\": true}]"

static void
test_fast_pencil_leaves_no_gaps (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, EMPTY, NULL);
  krait_sketch_press (&sketch, AT (-3, 0), FALSE);
  krait_sketch_move (&sketch, AT (5, 0));
  krait_sketch_move (&sketch, AT (2, 3));
  krait_sketch_release (&sketch);
  assert_rows (&sketch, "###### ....#. ...#.. ..#...");
  krait_sketch_undo (&sketch);
  assert_rows (&sketch, EMPTY);
}

static void
test_shape_leaves_nothing_as_it_grows (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, "...... ...... ...... .....*", NULL);
  sketch.kit.tool = KRAIT_TOOL_RECTANGLE;
  krait_sketch_press (&sketch, AT (0, 0), FALSE);
  krait_sketch_move (&sketch, AT (5, 3));
  assert_rows (&sketch, "###### #....# #....# ######");
  krait_sketch_move (&sketch, AT (2, 2));
  assert_rows (&sketch, "###... #.#... ###... .....*");
  krait_sketch_cancel (&sketch);
  assert_rows (&sketch, "...... ...... ...... .....*");
}

static void
test_ellipse (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, "....... ....... ....... ....... .......", NULL);
  drawing_drag (&sketch, KRAIT_TOOL_ELLIPSE, AT (6, 4), AT (0, 0));
  assert_rows (&sketch, ".#####. ##...## #.....# ##...## .#####.");
  sketch.kit.filled = TRUE;
  drawing_drag (&sketch, KRAIT_TOOL_ELLIPSE, AT (6, 4), AT (0, 0));
  assert_rows (&sketch, ".#####. ####### ####### ####### .#####.");
}

static void
test_every_ellipse_is_one_piece (void)
{
  g_autoptr (KraitLevel) blank = krait_level_new (24, 24);

  for (int i = 0; i < 24 * 24; i++)
    {
      g_auto (KraitSketch) sketch = { 0 };
      g_autoptr (KraitLevel) drawn = NULL;
      guint walls;

      krait_sketch_init (&sketch, blank);
      drawing_drag (&sketch, KRAIT_TOOL_ELLIPSE, AT (0, 0), AT (i % 24, i / 24));
      drawn = krait_level_copy (sketch.history.level);
      walls = krait_level_count_tiles (drawn, KRAIT_TILE_WALL);
      g_assert_cmpuint (walls, >, 0);
      g_assert_cmpuint (
          krait_flood (drawn, drawn->tiles, AT (0, i / 48), KRAIT_TILE_WALL, KRAIT_TILE_FLOOR), ==,
          walls);
    }
}

static void
test_fill_stops_at_walls_and_spares_pieces (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, "...#.. ...#.. .>#... ..#...", LINKED);
  sketch.kit.paint = KRAIT_TILE_FOOD;
  drawing_drag (&sketch, KRAIT_TOOL_FILL, AT (0, 3), AT (5, 0));
  assert_rows (&sketch, "O**#.. ***#.. *>#... **#..O");
}

static void
test_mirrors (void)
{
  static const char *const expected[] = {
    ">#.... ...... ...... ......", ">#..#< ...... ...... ......", ">#.... ...... ...... >#....",
    ">#..#< ...... ...... >#..#<", ">#.... ...... ...... ....#<",
  };

  for (KraitMirror mirror = 0; mirror < KRAIT_N_MIRRORS; mirror++)
    {
      g_auto (KraitSketch) sketch = { 0 };

      drawing_start (&sketch, EMPTY, NULL);
      sketch.kit.mirror = mirror;
      drawing_drag (&sketch, KRAIT_TOOL_PENCIL, AT (1, 0), AT (1, 0));
      drawing_drag (&sketch, KRAIT_TOOL_START, AT (0, 0), AT (0, 0));
      assert_rows (&sketch, expected[mirror]);
    }
}

static void
test_starts_point_turn_and_stop_at_six (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, ">>>>>. ...... ...... ......", NULL);
  drawing_drag (&sketch, KRAIT_TOOL_START, AT (0, 3), AT (1, 0));
  drawing_drag (&sketch, KRAIT_TOOL_START, AT (0, 0), AT (0, 0));
  g_assert_false (sketch.was_full);
  drawing_drag (&sketch, KRAIT_TOOL_START, AT (3, 3), AT (3, 3));
  g_assert_true (sketch.was_full);
  assert_rows (&sketch, "v>>>>. ...... ...... ^.....");
}

static void
test_portal_by_two_clicks (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, "#..... ...... ...... ......", NULL);
  sketch.kit.portal_kind = KRAIT_PORTAL_ONE_WAY;
  for (int i = 0; i < 2; i++)
    drawing_drag (&sketch, KRAIT_TOOL_PORTAL, AT (1, 1), AT (1, 1));
  g_assert_cmpuint (sketch.history.past->len, ==, 0);

  drawing_drag (&sketch, KRAIT_TOOL_PORTAL, AT (0, 0), AT (0, 0));
  drawing_drag (&sketch, KRAIT_TOOL_PORTAL, AT (4, 2), AT (4, 2));
  assert_rows (&sketch, "O..... ...... ....o. ......");
  g_assert_cmpuint (sketch.history.past->len, ==, 1);
  drawing_drag (&sketch, KRAIT_TOOL_ERASER, AT (4, 2), AT (4, 2));
  assert_rows (&sketch, EMPTY);
}

static void
test_moved_selection_gives_back_what_it_covered (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, ".#.... ...**. ...... ......", LINKED);
  drawing_drag (&sketch, KRAIT_TOOL_SELECT, AT (1, 0), AT (0, 0));
  drawing_drag (&sketch, KRAIT_TOOL_SELECT, AT (1, 0), AT (4, 1));
  assert_rows (&sketch, "...... ...O#. ...... .....O");
  drawing_drag (&sketch, KRAIT_TOOL_SELECT, AT (4, 1), AT (0, 2));
  assert_rows (&sketch, "...... ...**. #..... ......");
  drawing_drag (&sketch, KRAIT_TOOL_SELECT, AT (0, 2), AT (1, 2));
  assert_rows (&sketch, "...... ...**. O#.... .....O");
}

static void
test_copy_paste_and_turn (void)
{
  g_auto (KraitSketch) sketch = { 0 };
  g_autoptr (KraitClip) clip = NULL;

  drawing_start (&sketch, ".#>... ...... ...... ......",
                 "\"portals\": [{\"from\": [0, 0], \"to\": \"random\"}]");
  krait_sketch_select (&sketch, (KraitRect){ 0, 0, 3, 1 });
  clip = krait_sketch_copy (&sketch);
  krait_sketch_move (&sketch, AT (5, 2));
  krait_sketch_paste (&sketch, clip);
  assert_rows (&sketch, "O#>... ...... ...O#> ......");
  krait_sketch_turn (&sketch, KRAIT_TURN_FLIP_X);
  assert_rows (&sketch, "O#>... ...... ...<#O ......");
  krait_sketch_turn (&sketch, KRAIT_TURN_CLOCKWISE);
  assert_rows (&sketch, "O#>... ....^. ....#. ....O.");
  krait_sketch_delete (&sketch);
  krait_sketch_select (&sketch, (KraitRect){ 0, 0, 6, 4 });
  krait_sketch_turn (&sketch, KRAIT_TURN_ANTICLOCKWISE);
  assert_rows (&sketch, ".... .... .... ^... #... O...");
}

static void
test_resize_keeps_its_anchor_and_counts_losses (void)
{
  g_auto (KraitSketch) sketch = { 0 };
  KraitRect frame;
  KraitLosses lost;

  drawing_start (&sketch, ".#*... >#.... ...... ....#.", LINKED);
  frame = krait_resize_get_frame (sketch.history.level, 4, 5, AT (2, 2));
  lost = krait_resize_count_losses (sketch.history.level, frame);
  g_assert_cmpmem (&lost, sizeof lost, (&(KraitLosses){ 2, 0, 1, 1 }), sizeof lost);
  krait_sketch_resize (&sketch, frame);
  assert_rows (&sketch, ".... *... .... .... ..#.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tools/fast-pencil-leaves-no-gaps", test_fast_pencil_leaves_no_gaps);
  g_test_add_func ("/tools/shape-leaves-nothing-as-it-grows",
                   test_shape_leaves_nothing_as_it_grows);
  g_test_add_func ("/tools/ellipse", test_ellipse);
  g_test_add_func ("/tools/every-ellipse-is-one-piece", test_every_ellipse_is_one_piece);
  g_test_add_func ("/tools/fill-stops-at-walls-and-spares-pieces",
                   test_fill_stops_at_walls_and_spares_pieces);
  g_test_add_func ("/tools/mirrors", test_mirrors);
  g_test_add_func ("/tools/starts-point-turn-and-stop-at-six",
                   test_starts_point_turn_and_stop_at_six);
  g_test_add_func ("/tools/portal-by-two-clicks", test_portal_by_two_clicks);
  g_test_add_func ("/tools/moved-selection-gives-back-what-it-covered",
                   test_moved_selection_gives_back_what_it_covered);
  g_test_add_func ("/tools/copy-paste-and-turn", test_copy_paste_and_turn);
  g_test_add_func ("/tools/resize-keeps-its-anchor-and-counts-losses",
                   test_resize_keeps_its_anchor_and_counts_losses);
  return g_test_run ();
}
