#include "krait-error.h"
#include "krait-level-text.h"
#include "support.h"

#define GNL_WIDTH 92
#define GNL_HEIGHT 66

static KraitLevel *
import (const char *text)
{
  g_autoptr (GError) error = NULL;
  KraitLevel *level = krait_level_from_text (text, &error);

  g_assert_no_error (error);
  return level;
}

static void
assert_map (const char *text, const char *expected)
{
  g_autoptr (KraitLevel) level = import (text);
  g_autofree char *map = krait_level_to_text_map (level);

  g_assert_cmpstr (map, ==, expected);
}

static void
assert_refused (const char *text, int code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (krait_level_from_text (text, &error));
  g_assert_error (error, KRAIT_ERROR, code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("“%s” is not like “%s”", error->message, pattern);
}

static void
test_map_as_typed (void)
{
  static const char *const maps[] = {
    "#####\n#.v*.\n.....\n###..\n",
    "\n \nxXx##  \r\n# V*\t\r\n\r\n###\r\n\r\n",
    "#####\r#\u00a0v*\r.\r###",
  };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    assert_map (maps[i], "#####\n#.v*.\n.....\n###..\n");
}

static void
test_map_gets_a_start (void)
{
  /* The strip at the top is straighter, but the room is larger. */
  assert_map (".........\n#########\n#.......#\n#.......#\n#.......#\n",
              ".........\n#########\n#..>....#\n#.......#\n#.......#\n");
  assert_map ("#.##\n#.##\n#.##\n#.##\n", "#.##\n#v##\n#.##\n#.##\n");
  assert_map ("####\n####\n####\n####\n", "####\n####\n####\n####\n");
}

static void
test_map_errors (void)
{
  g_autofree char *wide = g_strnfill (KRAIT_LEVEL_MAX_SIDE + 1, '#');
  g_autofree char *tall = g_strnfill (5000, '\n');

  tall[0] = tall[4999] = '#';
  assert_refused ("\n####\n#.é#\n#..#\n####", KRAIT_ERROR_INVALID, "Row 3, column 3: “é”*");
  assert_refused ("####\n#\t#\n#..#\n####", KRAIT_ERROR_INVALID, "Row 2, column 2: a tab*");
  assert_refused ("hello, dear friend", KRAIT_ERROR_INVALID, "Row 1, column 1: “h”*");
  assert_refused ("####\n####", KRAIT_ERROR_INVALID, "*4×2*");
  assert_refused (wide, KRAIT_ERROR_TOO_LARGE, "*1001×1,*");
  assert_refused (tall, KRAIT_ERROR_TOO_LARGE, "*1×4999,*");
}

static void
test_map_round_trip (void)
{
  KraitRandom random = { 4 };

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (KraitLevel) level = support_random_level (&random);
      g_autofree char *map = krait_level_to_text_map (level);
      g_autoptr (KraitLevel) again = import (map);

      g_assert_cmpint (again->width, ==, level->width);
      g_assert_cmpmem (again->tiles, krait_level_get_area (again), level->tiles,
                       krait_level_get_area (level));
      g_assert_true (krait_level_fits_text_map (again));
      g_assert_false (level->portals->len > 0 && krait_level_fits_text_map (level));
    }
}

/* A Nibbles level that has the space-separated @rows at its top left, and @floor elsewhere. */
static char *
dup_gnl (const char *rows, char floor, int height)
{
  g_auto (GStrv) each = g_strsplit (rows, " ", -1);
  GString *text = g_string_new (NULL);

  for (int y = 0; y < height; y++)
    {
      const char *row = y < (int) g_strv_length (each) ? each[y] : "";
      g_autofree char *rest = g_strnfill (GNL_WIDTH - g_utf8_strlen (row, -1), floor);

      g_string_append_printf (text, "%s%s\r\n", row, rest);
    }
  return g_string_free (text, FALSE);
}

static void
test_gnl_alphabets (void)
{
  g_autofree char *old_text = dup_gnl ("bcdefghijkl mnop aaaaaa aQaRaa r", 'a', GNL_HEIGHT);
  g_autofree char *new_text = dup_gnl ("┃━┗┛┏┓┻┣┫┳╋ ▲◀▼▶ ++++ +Q+R r", '.', GNL_HEIGHT);
  g_autoptr (KraitLevel) old_level = import (old_text);
  g_autoptr (KraitLevel) new_level = import (new_text);
  g_autofree char *old_identity = krait_level_dup_identity (old_level);
  g_autofree char *new_identity = krait_level_dup_identity (new_level);
  g_autofree char *map = krait_level_to_text_map (old_level);

  g_assert_cmpstr (old_identity, ==, new_identity);
  g_assert_true (g_str_has_prefix (map, "###########."));
  g_assert_true (g_str_has_prefix (map + GNL_WIDTH + 1, "^<v>."));
  g_assert_true (old_level->wrap);
  g_assert_cmpuint (old_level->portals->len, ==, 8);
  g_assert_cmpint (g_array_index (old_level->portals, KraitPortal, 0).kind, ==,
                   KRAIT_PORTAL_RANDOM);
}

static void
test_gnl_warps (void)
{
  static const struct
  {
    const char *rows;
    KraitPoint landing;
  } cases[] = {
    { "▶++ .+R ......r", { 6, 2 } },           { "▶++ .+R ....++ ....+R", { 6, 3 } },
    { ".++ ▶+R ....++ ....+R", { 6, 2 } },     { ".++ .+R ....++ ....+R◀", { 0, 0 } },
    { "..▼ .++ .+R ....++ ....+R", { 4, 5 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = dup_gnl (cases[i].rows, '.', GNL_HEIGHT);
      g_autoptr (KraitLevel) level = import (text);
      g_autoptr (KraitSession) session = NULL;
      const KraitSim *sim;
      KraitReport report;

      session = support_snake_session (level, 0, "");
      sim = krait_session_get_sim (session);
      krait_session_tick (session);
      sim->game->report (sim->state, &report);
      g_assert_cmpstr (report.fields[2].id, ==, "head");
      g_assert_true (krait_point_equal (report.fields[2].point, cases[i].landing));
    }
}

static void
test_gnl_errors (void)
{
  static const struct
  {
    const char *rows;
    int height;
    const char *pattern;
  } cases[] = {
    { "━━ .?", GNL_HEIGHT, "Row 2, column 2 (“?”): *no meaning*" },
    { "━R", GNL_HEIGHT, "Row 1, column 2 (“R”): *free floor*" },
    { "━━ .R", GNL_HEIGHT, "Row 2, column 2 (“R”): *free floor*" },
    { "......━ .R.R.R", GNL_HEIGHT, "Row 2, column 6 (“R”): *two entrances*" },
    { "━ss", GNL_HEIGHT, "Row 1, column 3 (“s”): *exit already" },
    { "━", GNL_HEIGHT - 1, "*after row 65*" },
    { "━", GNL_HEIGHT + 1, "Row 67 *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = dup_gnl (cases[i].rows, '.', cases[i].height);

      assert_refused (text, KRAIT_ERROR_INVALID, cases[i].pattern);
    }
  assert_refused ("\n┏━━┓\n", KRAIT_ERROR_INVALID, "Row 2 ends at column 4*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/reads-as-typed", test_map_as_typed);
  g_test_add_func ("/map/gets-a-start", test_map_gets_a_start);
  g_test_add_func ("/map/errors-name-the-place", test_map_errors);
  g_test_add_func ("/map/round-trip", test_map_round_trip);
  g_test_add_func ("/nibbles/both-alphabets-agree", test_gnl_alphabets);
  g_test_add_func ("/nibbles/warps-lead-on", test_gnl_warps);
  g_test_add_func ("/nibbles/errors-name-the-place", test_gnl_errors);
  return g_test_run ();
}
