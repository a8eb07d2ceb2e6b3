#include "krait-arena.h"
#include "krait-error.h"
#include "krait-level-reach.h"
#include "support.h"

static void
test_arenas_never_change (void)
{
  static const char *const pinned[][2] = {
    { "2027-01-02", "57665f577873142f4410165000747a6f33da4c0eed92a65538255430d24d31e4" },
    { "2028-02-29", "b42b1f2e9bca3f75c3ee4675d1793f35aa1d99ab688409073aaea76e592bff24" },
    { "2036-12-31", "28cf2447d26cc11fbfa4d26014d4b90d2ba7b52499eefebadba1baa82b96f3a7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pinned); i++)
    {
      g_autoptr (KraitLevel) arena = krait_arena_new (krait_day_parse (pinned[i][0], NULL));
      g_autofree char *identity = krait_level_dup_identity (arena);

      g_assert_cmpstr (identity, ==, pinned[i][1]);
    }
}

static int
count_ways_out (const KraitLevel *arena, KraitPoint at)
{
  int ways = 0;

  for (int side = 0; side < KRAIT_N_DIRECTIONS; side++)
    {
      KraitPoint next = at;

      ways += krait_point_step (&next, side, arena->width, arena->height, FALSE) &&
              arena->tiles[krait_level_index (arena, next)] != KRAIT_TILE_WALL;
    }
  return ways;
}

static void
test_ten_years_are_fair (void)
{
  g_autoptr (GHashTable) layouts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  KraitDay first = krait_day_from_number (20270101), end = krait_day_from_number (20370101);

  for (KraitDay day = first; day < end; day++)
    {
      g_autoptr (KraitLevel) arena = krait_arena_new (day);
      g_autofree guint8 *reach = krait_level_map_reach (arena, 1);
      KraitStart starts[KRAIT_LEVEL_MAX_STARTS];

      g_assert_true (arena->width == 16 && arena->height == 17);
      g_assert_cmpuint (krait_level_count_tiles (arena, KRAIT_TILE_WALL), >=, 12);
      g_assert_null (memchr (reach, KRAIT_REACH_CUT_OFF, krait_level_get_area (arena)));
      for (int i = 0; i < 16 * 17; i++)
        g_assert_true (reach[i] == KRAIT_REACH_WALL ||
                       count_ways_out (arena, (KraitPoint){ i % 16, i / 16 }) >= 2);

      g_assert_cmpuint (krait_level_find_starts (arena, starts), ==, 1);
      for (int ahead = 0; ahead < 10; ahead++)
        {
          g_assert_true (krait_point_step (&starts[0].at, starts[0].heading, 16, 17, FALSE));
          g_assert_cmpint (arena->tiles[krait_level_index (arena, starts[0].at)], ==,
                           KRAIT_TILE_FLOOR);
        }
      g_hash_table_add (layouts, g_bytes_new (arena->tiles, krait_level_get_area (arena)));
    }
  g_assert_cmpuint (g_hash_table_size (layouts), >, (end - first) * 99 / 100);
}

/* Food in a room with a door of one cell could not be eaten alive by a long snake. */
static void
test_no_room_has_one_door (void)
{
  for (int i = 0; i < 100; i++)
    {
      g_autoptr (KraitLevel) arena = krait_arena_new (krait_day_from_number (20280229) + 31 * i);

      arena->wrap = FALSE;
      for (gsize door = 0; door < krait_level_get_area (arena); door++)
        {
          g_autofree guint8 *reach = NULL;

          if (arena->tiles[door] != KRAIT_TILE_FLOOR)
            continue;
          arena->tiles[door] = KRAIT_TILE_WALL;
          reach = krait_level_map_reach (arena, 1);
          g_assert_null (memchr (reach, KRAIT_REACH_CUT_OFF, krait_level_get_area (arena)));
          arena->tiles[door] = KRAIT_TILE_FLOOR;
        }
    }
}

static void
test_only_the_exact_setup_is_a_challenge (void)
{
  KraitDay day = krait_day_from_number (20270102);
  g_autoptr (KraitLevel) arena = krait_arena_new (day);
  g_autoptr (KraitLevel) edited = krait_level_copy (arena);
  const struct
  {
    KraitLevel *level;
    guint64 seed;
    const char *options;
    KraitDay day;
  } cases[] = {
    { arena, 20270102, "", day },  { arena, 20270103, "" },  { arena, 5, "" },
    { arena, 20270102, "food=9" }, { edited, 20270102, "" },
  };

  edited->wrap = !edited->wrap;
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KraitSession) session =
          support_snake_session (cases[i].level, cases[i].seed, cases[i].options);

      g_assert_cmpuint (krait_arena_find_day (&krait_session_get_replay (session)->setup), ==,
                        cases[i].day);
    }
}

static void
test_dates (void)
{
  static const char *const impossible[] = {
    "2027-02-29", "2027-13-01", "2027-00-10", "2027-1-2", "02/01/2027", "0001-01-01", ""
  };

  g_assert_cmpuint (krait_day_to_number (krait_day_from_unix (1798847999)), ==, 20270101);
  g_assert_cmpuint (krait_day_to_number (krait_day_from_unix (1798848000)), ==, 20270102);
  g_assert_cmpuint (krait_day_parse (" 2028-03-01\n", NULL), ==,
                    krait_day_parse ("2028-02-29", NULL) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (impossible); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (krait_day_parse (impossible[i], &error), ==, KRAIT_NO_DAY);
      g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/ten-years-are-fair", test_ten_years_are_fair);
  g_test_add_func ("/daily/only-the-exact-setup-is-a-challenge",
                   test_only_the_exact_setup_is_a_challenge);
  g_test_add_func ("/daily/no-room-has-one-door", test_no_room_has_one_door);
  g_test_add_func ("/daily/dates", test_dates);
  g_test_add_func ("/daily/arenas-never-change", test_arenas_never_change);
  return g_test_run ();
}
