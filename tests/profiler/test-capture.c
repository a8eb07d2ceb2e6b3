#include "krait-capture-formats.h"
#include "krait-error.h"
#include "krait-random.h"

#include <locale.h>

#define HEADINGS "frame,time_ms,interval_ms,update_ms,paint_ms,render_ms,tick\n"
#define SEMICOLON_HEADINGS "frame;time_ms;interval_ms;update_ms;paint_ms;render_ms;tick\n"

static KraitCapture *
parse (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  return krait_capture_from_csv (stream, error);
}

static float
random_ms (KraitRandom *random, guint most)
{
  return (float) krait_random_below (random, most * 1000) / 1000;
}

static KraitCapture *
make_random_capture (void)
{
  KraitCapture *capture = krait_capture_new (300);
  KraitRandom random = { 5 };
  double time = 0;

  capture->display = (KraitDisplayInfo){ "Cairo", "4.8.3", 1280, 900, 1.5F, 59.94F };
  for (guint i = 0; i < 500; i++)
    {
      KraitFrame frame = krait_frame_blank ();

      frame.number = i;
      frame.interval = random_ms (&random, 40) + 1;
      frame.time = time += frame.interval;
      frame.refresh = 16.683F;
      frame.cpu = random_ms (&random, 20);
      for (int phase = 0; phase < KRAIT_N_PHASES; phase++)
        frame.phases[phase] = random_ms (&random, 8);
      frame.latency = i % 7 ? NAN : random_ms (&random, 60);
      frame.delay = i % 5 ? random_ms (&random, 16) : NAN;
      frame.tick = i / 6;
      krait_capture_add (capture, &frame);
    }
  return capture;
}

static void
test_csv_round_trip (void)
{
  g_autoptr (KraitCapture) capture = make_random_capture ();
  g_autoptr (GString) text = krait_capture_to_csv (capture);
  g_autoptr (KraitCapture) read = parse (text->str, NULL);
  g_autoptr (GString) again = krait_capture_to_csv (read);

  g_assert_true (g_str_has_prefix (text->str, "frame,time_ms,interval_ms,update_ms,paint_ms,"));
  g_assert_cmpstr (again->str, ==, text->str);
  g_assert_cmpmem (&read->display, sizeof read->display, &capture->display, sizeof read->display);
  g_assert_cmpuint (read->ring[0].number, ==, 200);
  g_assert_cmpfloat_with_epsilon (read->ring[9].cpu, krait_capture_get (capture, 9)->cpu, 0.001);
}

static void
test_decimal_comma_locale (void)
{
  g_autoptr (KraitCapture) capture = make_random_capture ();
  GString *(*const writers[]) (const KraitCapture *) = { krait_capture_to_csv,
                                                         krait_capture_to_trace };

  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autoptr (GString) plain = writers[i](capture);
      g_autoptr (GString) german = NULL;

      if (!setlocale (LC_ALL, "de_DE.UTF-8"))
        {
          g_test_skip ("The de_DE.UTF-8 locale is not installed");
          return;
        }
      german = writers[i](capture);
      g_assert_nonnull (setlocale (LC_ALL, "C"));
      g_assert_cmpstr (german->str, ==, plain->str);
    }
}

static void
test_csv_as_people_save_it (void)
{
  static const char *const texts[] = {
    HEADINGS "0,10,10.5,1,2,3,4",
    "\r\n# a note\r\n Frame , TIME_MS,interval_ms,update_ms,paint_ms,render_ms,tick\r\n\r\n"
    "0, 10 ,1.05e1,1,2,3,4.0\r\n,,,,,,\r\n",
    "tick,note,frame,time_ms,interval_ms,update_ms,paint_ms,render_ms\n"
    "\"4\",\"a, \"\"b\"\"\",0,10,\"10.5\",1,2,3\n",
    "frame;time_ms;interval_ms;update_ms;paint_ms;render_ms;tick\n0;10;10,5;1;2;3;4\n",
    "sep=;\rMonday, before\rframe;time_ms;interval_ms;update_ms;paint_ms;render_ms;tick\r"
    "0;10;10.5;1;2;3;4.0\r",
    "frame\ttime_ms\tinterval_ms\tupdate_ms\tpaint_ms\trender_ms\ttick\n0\t10\t10.5\t1\t2\t3\t4\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (KraitCapture) capture = parse (texts[i], &error);

      g_assert_no_error (error);
      g_assert_cmpuint (capture->length, ==, 1);
      g_assert_cmpfloat (capture->ring->interval, ==, 10.5);
      g_assert_cmpfloat (capture->ring->refresh, ==, 10.5);
      g_assert_cmpfloat (capture->ring->phases[KRAIT_CAUSE_RENDER], ==, 3);
      g_assert_cmpuint (capture->ring->tick, ==, 4);
    }
}

static void
test_bad_csv_names_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "{\"traceEvents\":[]}", "JSON" },
    { "frame,time_ms\n1,2\n", "no heading “interval_ms”" },
    { "name,age\nA,2\n", "not a frame capture" },
    { SEMICOLON_HEADINGS "0;1;16,7;1;1;1;1\n1;1.250;1;1;1;1;1\n", "“1.250” has another decimal" },
    { SEMICOLON_HEADINGS "0;1;1;1;1;1;12.000\n", "“12.000” is not a whole number" },
    { "frame," HEADINGS, "“frame” stands twice" },
    { HEADINGS, "no frames" },
    { HEADINGS "0,1,1,1,1,1,1\n1,2,3", "Line 3 has no value for “update_ms”" },
    { HEADINGS "0,1,16,7,1,1,1,1\n", "Line 2 has more values" },
    { HEADINGS "0,1,fast,1,1,1,1\n", "Line 2, column “interval_ms”: “fast”" },
    { HEADINGS "0,1,-1,1,1,1,1\n", "“-1”" },
    { HEADINGS "0,1,nan,1,1,1,1\n", "“nan”" },
    { HEADINGS "0,1,1e999,1,1,1,1\n", "“1e999”" },
    { HEADINGS "0,1,1,1,1,1,1.5\n", "whole number" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      g_assert_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_text_stays_text (void)
{
  static const char *const cases[][3] = {
    /* The cell, what it says, and how that is written. */
    { "=1+1", "=1+1", ",'=1+1," },
    { "\" @a,b\"", "@a,b", ",\"'@a,b\"," },
    { "\x1b[2J<b>🐍 שם", "[2J<b>🐍 שם", ",[2J<b>🐍 שם," },
    { "🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍", "🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍", "🐍," },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strconcat ("renderer," HEADINGS, cases[i][0], ",0,9,9,1,1,1,0", NULL);
      g_autoptr (KraitCapture) capture = parse (text, NULL);
      g_autoptr (GString) written = krait_capture_to_csv (capture);
      g_autoptr (KraitCapture) again = parse (written->str, NULL);

      g_assert_cmpstr (capture->display.renderer, ==, cases[i][1]);
      g_assert_nonnull (strstr (written->str, cases[i][2]));
      g_assert_cmpstr (again->display.renderer, ==, cases[i][1]);
    }
}

/* The first line's length moves the ends of the later ones over the edge of the reader's buffer. */
static void
test_lines_are_counted_across_reads (void)
{
  for (int shift = 0; shift < 15; shift++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;

      g_string_printf (text, "%*s" HEADINGS, shift, "");
      for (int i = 0; i < 5000; i++)
        g_string_append (text, "0,9,9,1,1,1,0\r\n");
      g_assert_null (parse (g_string_append (text, "1")->str, &error));
      g_assert_nonnull (strstr (error->message, "Line 5002 "));
    }
}

/* A day at 4K, with every frame a stutter and every column filled. */
static void
test_longest_capture_can_be_read (void)
{
  g_autoptr (KraitCapture) capture = krait_capture_new (1000);
  KraitFrame frame = { 99999999, 99, 999, { 9, 99, 99, 9 },         99,      16, 99,      99,
                       99,       9,  999, KRAIT_CAPTURE_MAX_FRAMES, 9999999, 99, 9999999, 999 };
  g_autoptr (GString) text = NULL;

  for (guint i = 0; i < capture->capacity; i++)
    krait_capture_add (capture, &frame);
  text = krait_capture_to_csv (capture);
  g_assert_cmpuint (text->len * (KRAIT_CAPTURE_MAX_FRAMES / 1000), <, KRAIT_CAPTURE_MAX_MIB << 20);
}

/* Perfetto drops a slice that overlaps another on its track. */
static void
test_trace_slices_do_not_overlap (void)
{
  g_autoptr (KraitCapture) capture = make_random_capture ();
  g_autoptr (GString) text = krait_capture_to_trace (capture);
  g_autoptr (JsonNode) root = json_from_string (text->str, NULL);
  JsonObject *trace = json_node_get_object (root);
  JsonArray *events = json_object_get_array_member (trace, "traceEvents");
  gint64 ends[8] = { 0 };
  guint n_frames = 0;

  for (guint i = 0; i < json_array_get_length (events); i++)
    {
      JsonObject *event = json_array_get_object_element (events, i);
      gint64 *end = &ends[json_object_get_int_member (event, "tid")];

      if (!g_str_equal (json_object_get_string_member (event, "ph"), "X"))
        continue;
      g_assert_cmpint (json_object_get_int_member (event, "ts"), >=, *end);
      *end = json_object_get_int_member (event, "ts") + json_object_get_int_member (event, "dur");
      n_frames += g_str_equal (json_object_get_string_member (event, "name"), "frame");
    }
  g_assert_cmpuint (n_frames, ==, capture->length);
  g_assert_cmpstr (json_object_get_string_member (
                       json_object_get_object_member (trace, "otherData"), "renderer"),
                   ==, "Cairo");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/capture/csv-round-trip", test_csv_round_trip);
  g_test_add_func ("/capture/decimal-comma-locale", test_decimal_comma_locale);
  g_test_add_func ("/capture/csv-as-people-save-it", test_csv_as_people_save_it);
  g_test_add_func ("/capture/bad-csv-names-the-cause", test_bad_csv_names_the_cause);
  g_test_add_func ("/capture/text-stays-text", test_text_stays_text);
  g_test_add_func ("/capture/lines-are-counted-across-reads", test_lines_are_counted_across_reads);
  g_test_add_func ("/capture/longest-capture-can-be-read", test_longest_capture_can_be_read);
  g_test_add_func ("/capture/trace-slices-do-not-overlap", test_trace_slices_do_not_overlap);
  return g_test_run ();
}
