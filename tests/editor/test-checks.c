#include "drawing.h"
#include "krait-checks.h"
#include "krait-generate.h"
#include "krait-trial.h"

static void
assert_findings (const char *rows, const char *members, const char *expected)
{
  g_autoptr (KraitLevel) level = support_level (rows, members);
  g_autoptr (KraitChecks) checks = krait_checks_new (level);
  g_autoptr (GString) found = g_string_new (NULL);
  gboolean fatal = FALSE;

  for (guint i = 0; i < checks->findings->len; i++)
    {
      const KraitFinding *finding = &g_array_index (checks->findings, KraitFinding, i);

      g_string_append_printf (found, "%s %d,%d,%u; ", krait_fault_get_id (finding->fault),
                              finding->at.x, finding->at.y, finding->amount);
      fatal |= krait_fault_is_fatal (finding->fault);
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
  g_assert_cmpint (fatal, ==, !krait_level_check_playable (level, NULL));
}

static void
test_unplayable_levels (void)
{
  assert_findings (">... .... .... ....", NULL, "");
  assert_findings (".... .... .... ....", NULL, "no-start 0,0,0;");
  assert_findings (">... .... .... ....", "\"food\": 0", "no-food 0,0,0;");
  assert_findings (">... .... .... ....", "\"food\": 0, \"goal\": {\"survive\": 5}", "");
}

static void
test_start_facing_a_wall_or_an_edge (void)
{
  assert_findings (".... .>#. .... ....", NULL, "start-facing-wall 1,1,1;");
  assert_findings (".... <... .... ....", NULL, "start-facing-wall 0,1,1;");
  assert_findings (".... <... .... ....", "\"wrap\": true", "");
}

static void
test_sealed_room (void)
{
  const char *rows = ">..#.. ...#.* ...#.. ...#..";

  assert_findings (rows, "\"food\": 0",
                   "goal-too-high 0,0,0; unreachable-food 5,1,1; unreachable-floor 4,0,8;");
  assert_findings (rows, "\"wrap\": true", "");
  assert_findings (rows, "\"portals\": [{\"from\": [1, 2], \"to\": [4, 2]}]", "");
}

static void
test_dead_end (void)
{
  assert_findings (">... .... .... #.##", NULL, "dead-end 1,3,1;");
  assert_findings (".... .... .... #^##", NULL, "");
  assert_findings (">... .... .... #.##", "\"portals\": [{\"from\": [3, 0], \"to\": [1, 3]}]", "");
  assert_findings (">... .... .... #.##", "\"wrap\": true", "");
}

static void
test_portal_into_a_wall (void)
{
  const char *two_way = "\"portals\": [{\"from\": [1, 2], \"to\": [4, 2], \"two_way\": true}]";

  assert_findings (">... .... ..#. ....", "\"portals\": [{\"from\": [0, 3], \"to\": [2, 2]}]",
                   "portal-into-wall 0,3,1;");
  assert_findings (">...... ....... ....... ....... .......", two_way, "");
  assert_findings (">...... ....... .....#. ....... .......", two_way, "portal-into-wall 1,2,1;");
  assert_findings (">...... ....... #....#. ....... .......", two_way, "");
}

static void
test_generated_floor_is_connected (void)
{
  KraitRandom random = { 1 };

  for (int i = 0; i < 900; i++)
    {
      int width = 4 + (int) krait_random_below (&random, 60);
      g_autoptr (KraitLevel) level =
          krait_level_new (width, 4 + (int) krait_random_below (&random, 50));
      g_autoptr (KraitLevel) again = krait_level_copy (level);
      g_autoptr (KraitChecks) checks = NULL;

      krait_generate (level, i % KRAIT_N_GENERATORS, 1 + i % KRAIT_MAX_DENSITY, i);
      krait_generate (again, i % KRAIT_N_GENERATORS, 1 + i % KRAIT_MAX_DENSITY, i);
      checks = krait_checks_new (level);
      g_assert_cmpuint (krait_checks_count (checks), ==, 0);
      g_assert_cmpmem (level->tiles, krait_level_get_area (level), again->tiles,
                       krait_level_get_area (again));

      krait_generate (again, i % KRAIT_N_GENERATORS, 1 + i % KRAIT_MAX_DENSITY, i + 1);
      if (MIN (level->width, level->height) >= 30)
        g_assert_cmpint (memcmp (level->tiles, again->tiles, krait_level_get_area (level)), !=, 0);
    }
}

static void
test_trial_from_the_cursor (void)
{
  g_autoptr (KraitLevel) level = support_level (">... .... .... ..#.", NULL);
  g_autoptr (KraitLevel) trial = krait_trial_start_at (level, AT (1, 3), KRAIT_RIGHT);
  g_autofree char *rows = drawing_dup_rows (trial);

  g_assert_cmpstr (rows, ==, ".... .... .... .^#.");
  g_assert_null (krait_trial_start_at (level, AT (2, 3), KRAIT_RIGHT));
}

static void
test_trail_breaks_at_a_portal (void)
{
  g_autoptr (KraitLevel) level =
      support_level (">... .... .... ....", "\"portals\": [{\"from\": [2, 0], \"to\": [2, 2]}]");
  g_autoptr (KraitSession) session = support_snake_session (level, 1, "");
  g_autoptr (KraitTrail) trail = NULL;
  guint8 sides = (1 << KRAIT_N_DIRECTIONS) - 1;

  while (!krait_session_is_over (session))
    krait_session_tick (session);
  trail = krait_trail_new (krait_session_get_replay (session));
  g_assert_cmpuint (trail->sides[1] & sides, ==, 1 << KRAIT_LEFT);
  g_assert_cmpuint (trail->sides[2], ==, 0);
  g_assert_cmpuint (trail->sides[10] & sides, ==, 1 << KRAIT_RIGHT);
  g_assert_true (krait_point_equal (trail->end, AT (3, 2)));
  g_assert_cmpint (trail->outcome, ==, KRAIT_LOST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/checks/unplayable-levels", test_unplayable_levels);
  g_test_add_func ("/checks/start-facing-a-wall-or-an-edge", test_start_facing_a_wall_or_an_edge);
  g_test_add_func ("/checks/sealed-room", test_sealed_room);
  g_test_add_func ("/checks/dead-end", test_dead_end);
  g_test_add_func ("/checks/portal-into-a-wall", test_portal_into_a_wall);
  g_test_add_func ("/checks/generated-floor-is-connected", test_generated_floor_is_connected);
  g_test_add_func ("/checks/trial-from-the-cursor", test_trial_from_the_cursor);
  g_test_add_func ("/checks/trail-breaks-at-a-portal", test_trail_breaks_at_a_portal);
  return g_test_run ();
}
