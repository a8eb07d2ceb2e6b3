#include "drawing.h"
#include "krait-document.h"
#include "krait-generate.h"
#include "krait-level-proof.h"
#include "krait-resize.h"

static char *
dup_file (KraitLevel *level)
{
  return krait_document_to_text (&(KraitDocument){ .level = level });
}

static void
test_shrink_past_pieces_and_undo (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, "...... ...... ...... .....<",
                 "\"portals\": [{\"from\": [0, 0], \"to\": [5, 0]}]");
  krait_sketch_resize (&sketch, (KraitRect){ 0, 0, 4, 4 });
  assert_rows (&sketch, ".... .... .... ....");
  krait_sketch_undo (&sketch);
  assert_rows (&sketch, "O....o ...... ...... .....<");
}

static void
test_undoing_a_wall_keeps_a_link (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, ".... .... .... ....", NULL);
  drawing_drag (&sketch, KRAIT_TOOL_PORTAL, AT (0, 0), AT (3, 3));
  drawing_drag (&sketch, KRAIT_TOOL_PENCIL, AT (0, 0), AT (1, 0));
  assert_rows (&sketch, "##.. .... .... ....");
  krait_sketch_undo (&sketch);
  assert_rows (&sketch, "O... .... .... ...O");
}

static void
set_name (KraitSketch *sketch, const char *name)
{
  g_autoptr (KraitLevel) level = krait_level_copy (sketch->history.level);

  g_free (level->name);
  level->name = g_strdup (name);
  krait_sketch_commit_setting (sketch, level, "name");
}

static void
test_typing_is_one_step (void)
{
  g_auto (KraitSketch) sketch = { 0 };

  drawing_start (&sketch, ".... .... .... ....", NULL);
  set_name (&sketch, "A");
  set_name (&sketch, "Ab");
  drawing_drag (&sketch, KRAIT_TOOL_PENCIL, AT (0, 0), AT (0, 0));
  set_name (&sketch, "Abc");
  g_assert_cmpuint (sketch.history.past->len, ==, 3);
  for (int i = 0; i < 2; i++)
    krait_sketch_undo (&sketch);
  g_assert_cmpstr (sketch.history.level->name, ==, "Ab");
  krait_sketch_undo (&sketch);
  g_assert_cmpstr (sketch.history.level->name, ==, "");
}

static void
test_proof_lapses_and_comes_back (void)
{
  g_autoptr (KraitLevel) level = support_level (">.*. .... .... ....", "\"food\": 0");
  g_autoptr (KraitSession) session = support_snake_session (level, 1, "");
  g_auto (KraitSketch) sketch = { 0 };

  while (!krait_session_is_over (session))
    krait_session_tick (session);
  g_assert_true (krait_level_attach_proof (level, krait_session_get_replay (session), NULL));
  krait_sketch_init (&sketch, level);
  set_name (&sketch, "Renamed");
  g_assert_nonnull (krait_level_get_proof (sketch.history.level));
  krait_sketch_resize (&sketch, (KraitRect){ 0, 0, 5, 4 });
  g_assert_null (krait_level_get_proof (sketch.history.level));
  krait_sketch_undo (&sketch);
  g_assert_nonnull (krait_level_get_proof (sketch.history.level));
}

static gsize
measure_steps (int side)
{
  g_autoptr (KraitLevel) level = krait_level_new (side, side);
  g_auto (KraitSketch) sketch = { 0 };

  krait_sketch_init (&sketch, level);
  drawing_drag (&sketch, KRAIT_TOOL_LINE, AT (1, 1), AT (30, 30));
  krait_sketch_resize (&sketch, (KraitRect){ 0, 0, side - 1, side - 1 });
  set_name (&sketch, "Named");
  return krait_history_get_size (&sketch.history);
}

static void
test_size_follows_the_change (void)
{
  g_assert_cmpuint (measure_steps (1000), ==, measure_steps (100));
  g_assert_cmpuint (measure_steps (1000), <, 1000);
}

static int
pick (KraitRandom *random, int bound)
{
  return (int) krait_random_below (random, bound);
}

static KraitPoint
pick_point (KraitRandom *random, const KraitLevel *level)
{
  int x = pick (random, level->width + 4) - 2;

  return AT (x, pick (random, level->height + 4) - 2);
}

static void
stroke_at_random (KraitSketch *sketch, KraitRandom *random)
{
  KraitPoint from = pick_point (random, sketch->history.level);

  sketch->kit.paint = pick (random, KRAIT_TILE_START);
  sketch->kit.mirror = pick (random, KRAIT_N_MIRRORS);
  sketch->kit.portal_kind = pick (random, KRAIT_PORTAL_RANDOM + 1);
  sketch->kit.tool = pick (random, 3) == 0 ? KRAIT_TOOL_SELECT : pick (random, KRAIT_N_TOOLS);
  drawing_drag (sketch, sketch->kit.tool, from, pick_point (random, sketch->history.level));
  krait_sketch_cancel (sketch);
}

static void
change_at_random (KraitSketch *sketch, KraitRandom *random)
{
  g_autoptr (KraitLevel) level = krait_level_copy (sketch->history.level);
  g_autoptr (KraitClip) clip = krait_sketch_copy (sketch);
  int roll = pick (random, 24), width = 4 + pick (random, 40);

  if (roll == 0)
    krait_sketch_resize (sketch, krait_resize_get_frame (level, width, 4 + pick (random, 20),
                                                         AT (width % 3, width / 3 % 3)));
  else if (roll == 1)
    krait_sketch_delete (sketch);
  else if (roll == 2)
    {
      level->medals[0] = level->food = width;
      krait_generate (level, width % KRAIT_N_GENERATORS, 3, width);
      krait_sketch_commit (sketch, level);
    }
  else if (roll == 3)
    krait_sketch_select (sketch, krait_level_get_bounds (level));
  else if (roll < 7)
    krait_sketch_turn (sketch, pick (random, 8));
  else if (roll < 10 && clip)
    krait_sketch_paste (sketch, clip);
  else
    stroke_at_random (sketch, random);
}

static void
assert_is_file (KraitLevel *level, const char *expected)
{
  g_autofree char *text = dup_file (level);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_any_edits_undo_redo_and_read_back (void)
{
  for (KraitRandom seed = { 0 }; seed.state < 30; seed.state++)
    {
      KraitRandom random = seed;
      g_autoptr (KraitLevel) level = support_random_level (&random);
      g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
      g_auto (KraitSketch) sketch = { 0 };

      krait_sketch_init (&sketch, level);
      for (g_ptr_array_add (files, dup_file (level)); files->len < 80;)
        {
          g_auto (KraitDocument) document = { NULL };

          change_at_random (&sketch, &random);
          if (sketch.history.past->len == files->len)
            g_ptr_array_add (files, dup_file (sketch.history.level));
          g_assert_true (krait_document_parse (&document, files->pdata[files->len - 1], NULL));
          assert_is_file (sketch.history.level, files->pdata[files->len - 1]);
          g_assert_cmpuint (krait_level_count_starts (document.level), <=, KRAIT_LEVEL_MAX_STARTS);
        }

      while (krait_history_undo (&sketch.history))
        assert_is_file (sketch.history.level, files->pdata[sketch.history.past->len]);
      while (krait_history_redo (&sketch.history))
        assert_is_file (sketch.history.level, files->pdata[sketch.history.past->len]);
      g_assert_cmpuint (sketch.history.past->len, ==, files->len - 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/shrink-past-pieces-and-undo", test_shrink_past_pieces_and_undo);
  g_test_add_func ("/history/undoing-a-wall-keeps-a-link", test_undoing_a_wall_keeps_a_link);
  g_test_add_func ("/history/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/history/proof-lapses-and-comes-back", test_proof_lapses_and_comes_back);
  g_test_add_func ("/history/size-follows-the-change", test_size_follows_the_change);
  g_test_add_func ("/history/any-edits-undo-redo-and-read-back",
                   test_any_edits_undo_redo_and_read_back);
  return g_test_run ();
}
