/* Small inputs for each reader, which between them use every member and notation. */

#include "krait-games.h"
#include "krait-input-columns.h"
#include "krait-json.h"
#include "krait-level-proof.h"
#include "krait-level-text.h"
#include "krait-share-code.h"
#include "support.h"
#include "targets.h"

#define RUNS_PER_GAME 8
#define NIBBLES_WIDTH 92
#define NIBBLES_HEIGHT 66

static void
take_text (GPtrArray *seeds, char *text)
{
  g_ptr_array_add (seeds, g_bytes_new_take (text, strlen (text)));
}

static void
add_json (GPtrArray *seeds, const KraitDocument *document)
{
  g_autoptr (JsonObject) object = krait_document_to_json (document);

  take_text (seeds, krait_json_to_text (object, FALSE));
}

typedef void (*AddDocument) (GPtrArray *seeds, const KraitDocument *document);

static void
each_level (GPtrArray *seeds, AddDocument add)
{
  static const char *const members[] = {
    NULL,
    "\"name\":\"N\\u00e9\",\"author\":\"A\",\"wrap\":true,\"food\":2,\"start_length\":5,\"seed\":"
    "\"7\"",
    "\"speed\":\"ramp\",\"mode\":\"walls\",\"goal\":{\"survive\":2},\"medals\":{\"bronze\":1,"
    "\"gold\":30}",
    "\"speed\":{\"start\":90,\"step\":5,\"floor\":40},\"mode\":\"twin\",\"goal\":{\"eat\":3}",
    "\"portals\":[{\"from\":[3,0],\"to\":[1,2]},{\"from\":[0,1],\"to\":[3,3],\"two_way\":true},{"
    "\"from\":[2,2],\"to\":\"random\"}]",
    "\"food\":0,\"proof\":{\"seed\":\"1\",\"options\":\"speed=fast\",\"inputs\":\"ABA\"}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autoptr (KraitLevel) level = support_level (">.*.. ....# ..... ^#..<", members[i]);

      add (seeds, &(KraitDocument){ .level = level });
    }
}

static void
each_replay (GPtrArray *seeds, AddDocument add)
{
  KraitRandom random = { 1 };

  for (const KraitGame *const *game = krait_games_get_all (); *game; game++)
    for (int i = 0; i < RUNS_PER_GAME; i++)
      {
        g_autoptr (KraitReplay) replay =
            support_random_replay (*game, &random, i == 0 ? FUZZ_MAX_TICKS : 25);

        if (i == 1)
          {
            replay->marks = KRAIT_MARK_PAUSED | KRAIT_MARK_STARRED;
            replay->date = 1800000000;
            g_free (replay->title);
            replay->title = g_strdup ("Title");
          }
        add (seeds, &(KraitDocument){ .replay = replay });
      }
}

void
fuzz_seed_levels (GPtrArray *seeds)
{
  each_level (seeds, add_json);
}

void
fuzz_seed_replays (GPtrArray *seeds)
{
  each_replay (seeds, add_json);
}

/* The code, and what is inside it. */
static void
add_code (GPtrArray *seeds, const KraitDocument *document)
{
  const KraitReplay *replay = document->replay;
  g_autoptr (JsonObject) object = krait_document_to_json (document);
  g_autofree char *code = krait_share_code_write (document, NULL);
  g_autofree char *head = NULL;
  g_autoptr (GPtrArray) columns = NULL;
  GString *inside;

  take_text (seeds, g_strdup_printf ("Krait: try <%s>", code));

  if (replay)
    json_object_set_string_member (object, "inputs", "");
  head = krait_json_to_text (object, FALSE);
  inside = g_string_new_len (head, (gssize) strlen (head) + 1);
  columns = replay ? krait_input_columns_write (replay->setup.game, replay->inputs, inside) : NULL;
  for (guint i = 0; columns && i < columns->len; i++)
    {
      const GString *column = columns->pdata[i];

      g_string_append_len (inside, column->str, (gssize) column->len);
    }
  g_ptr_array_add (seeds, g_string_free_to_bytes (inside));
}

void
fuzz_seed_codes (GPtrArray *seeds)
{
  each_level (seeds, add_code);
  each_replay (seeds, add_code);
}

void
fuzz_seed_maps (GPtrArray *seeds)
{
  take_text (seeds, g_strdup ("#####\n#>.*#\n#.V.#\n#^.<#\n"));
  take_text (seeds, g_strdup ("\xef\xbb\xbf\r\nxXxxx  \r\nx\xc2\xa0x\r\n\r\nx *\r\n\r\n"));
  take_text (seeds, g_strdup ("..#.\r..#.\r####\r....\r"));
}

/* An empty board whose second and third rows start with @above and @below. */
static char *
make_nibbles (char floor, const char *above, const char *below)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < NIBBLES_HEIGHT; y++)
    {
      const char *start = y == 1 ? above : y == 2 ? below : "";

      g_string_append (text, start);
      for (glong x = g_utf8_strlen (start, -1); x < NIBBLES_WIDTH; x++)
        g_string_append_c (text, floor);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

void
fuzz_seed_nibbles (GPtrArray *seeds)
{
  take_text (seeds, make_nibbles ('a', "aaaaaaaaaamnopbcdefghijkl", "aQaRaSaSaTar"));
  take_text (seeds, make_nibbles ('.', "++++++++..▲◀▼▶┃━┗┛┏┓┻┣┫┳╋", "+Q+Z+Y+Y.z"));
}

void
fuzz_seed_scripts (GPtrArray *seeds)
{
  take_text (seeds, g_strdup ("s0 up\n0 LEFT # a turn\r\n\n7\tdown\n"));
  take_text (seeds, g_strdup ("2 3 up p2\n1 down P1\n"));
  take_text (seeds, g_strdup ("b0 left\n4 left release\n5 hard-drop\n"));
  take_text (seeds, g_strdup ("p0 point 500\n3 right\n9 right release\n"));
}

void
fuzz_seed_captures (GPtrArray *seeds)
{
  take_text (seeds, g_strdup ("frame,time_ms,interval_ms,update_ms,paint_ms,render_ms,tick\n1,16.7,"
                              "16.7,0.1,0.2,0.3,0\n2,70,53.3,40,1,1,1\n"));
  take_text (seeds, g_strdup ("sep=;\nframe;time_ms;interval_ms;update_ms;paint_ms;render_ms;tick;"
                              "renderer\n1;1.5;1.5;0;0;0;0;\"'=\xc3\xa9;\"\n"));
  take_text (seeds,
             g_strdup ("# a "
                       "note\r\n\"Frame\";time_ms;interval_ms;update_ms;paint_ms;render_ms;tick;"
                       "renderer;refresh_hz\r\n1;16,7;\"16,7\";0;0;0;0;Cairo;60\r\n;;;\r\n"));
  take_text (
      seeds,
      g_strdup (
          "frame,time_ms,interval_ms,update_ms,paint_ms,render_ms,tick,panel_ms,cpu_ms,idle_ms,"
          "refresh_ms,present_ms,latency_ms,ticks,tick_late_ms,per_tick_ms,pixels,resident_mb,run,"
          "renderer,gtk_version,refresh_hz,window_width,window_height,scale,dropped,cause\n1,9,40,"
          "1,2,3,4,5,30,7,8,9,10,1,2,0.01,99,50,1,Cairo,4.8.3,60,800,600,1,4,other\n"));
}
