#include "krait-error.h"
#include "krait-files.h"
#include "krait-json.h"
#include "krait-summary.h"
#include "krait-text.h"
#include "tool.h"

#include <glib/gi18n.h>

#define MAX_STUTTERS_SHOWN 10

typedef struct
{
  KraitFigure figure;
  double bound;
  gboolean is_max;
  gboolean is_percent; /* of the first capture's figure */
} Limit;

static char *
list_figure_ids (void)
{
  const char *ids[KRAIT_N_FIGURES + 1] = { NULL };

  for (KraitFigure figure = 0; figure < KRAIT_N_FIGURES; figure++)
    ids[figure] = krait_figure_get_id (figure);
  return g_strjoinv (" ", (char **) ids);
}

static gboolean
parse_limit (const char *option, const char *text, gpointer limits, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  g_autofree char *shown = krait_text_excerpt (text);
  g_autofree char *ids = list_figure_ids ();
  Limit limit = { .is_max = g_str_equal (option, "--max") };
  char *end = NULL;

  if (parts[0] && parts[1])
    limit.bound = g_ascii_strtod (g_strstrip (parts[1]), &end);
  if (!end || end == parts[1] || !isfinite (limit.bound) || (*end && !g_str_equal (end, "%")))
    return krait_fail (error, KRAIT_ERROR_USAGE,
                       _ ("“%s” is not a threshold such as p99_ms=20 or p99_ms=110%%"), shown);
  limit.is_percent = *end == '%';

  for (; limit.figure < KRAIT_N_FIGURES; limit.figure++)
    if (g_ascii_strcasecmp (g_strstrip (parts[0]), krait_figure_get_id (limit.figure)) == 0)
      {
        g_array_append_val (limits, limit);
        return TRUE;
      }
  return krait_fail (error, KRAIT_ERROR_USAGE, _ ("“%s” names no figure. These are: %s"), shown,
                     ids);
}

static gboolean
parse_options (GOptionContext *context, int *argc, char ***argv, GArray *limits, gboolean *json,
               GError **error)
{
  const GOptionEntry entries[] = {
    { "max", 0, 0, G_OPTION_ARG_CALLBACK, parse_limit,
      N_ ("Fail if the last capture’s figure is above a number, or a percentage of the first’s"),
      N_ ("FIGURE=LIMIT") },
    { "min", 0, 0, G_OPTION_ARG_CALLBACK, parse_limit, N_ ("Likewise, if it is below"),
      N_ ("FIGURE=LIMIT") },
    { "json", 0, 0, G_OPTION_ARG_NONE, json, N_ ("Print one JSON object for each capture") },
    { NULL },
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, limits, NULL);
  g_autofree char *ids = list_figure_ids ();
  g_autofree char *description = g_strdup_printf (_ ("Figures: %s\n"), ids);

  g_option_group_add_entries (group, entries);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_description (context, description);
  if (!tool_parse (context, argc, argv, 1, 2, error))
    return FALSE;

  for (guint i = 0; i < limits->len; i++)
    if (g_array_index (limits, Limit, i).is_percent && *argc < 3)
      return krait_fail (error, KRAIT_ERROR_USAGE, _ ("A percentage needs two captures"));
  return TRUE;
}

static void
append_json (GString *lines, const KraitSummary *summary)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *text = NULL;

  json_object_set_string_member (object, "kind", "capture");
  for (KraitFigure figure = 0; figure < KRAIT_N_FIGURES; figure++)
    {
      double value = round (summary->values[figure] * 1000) / 1000;

      if (isnan (value))
        json_object_set_null_member (object, krait_figure_get_id (figure));
      else if (value == floor (value))
        json_object_set_int_member (object, krait_figure_get_id (figure),
                                    (gint64) MIN (value, 1e18));
      else
        json_object_set_double_member (object, krait_figure_get_id (figure), value);
    }
  json_object_set_string_member (object, "clock", summary->presented ? "presentation" : "drawing");
  krait_display_info_add_members (&summary->display, object);
  text = krait_json_to_text (object, FALSE);
  g_string_append (lines, text);
}

static void
append_worst_stutters (GString *lines, const KraitCapture *capture)
{
  guint worst[MAX_STUTTERS_SHOWN];
  guint count = krait_capture_find_stutters (capture, worst, MAX_STUTTERS_SHOWN);

  if (count > 0)
    g_string_append_printf (lines, "\n%s\n", _ ("Worst stutters"));
  for (guint i = 0; i < count; i++)
    {
      const KraitFrame *frame = krait_capture_get (capture, worst[i]);

      g_string_append_printf (lines, _ ("%9.2f ms  frame %u, tick %u: %s\n"), frame->interval,
                              frame->number, frame->tick,
                              krait_cause_get_label (krait_frame_get_cause (frame)));
    }
}

/* @last is the capture of the last of the @n_summaries. */
static int
print_report (const KraitSummary *summaries, int n_summaries, const KraitCapture *last,
              gboolean json)
{
  g_autofree char *table =
      json ? NULL : krait_summary_to_text (summaries, n_summaries > 1 ? &summaries[1] : NULL);
  g_autoptr (GString) lines = g_string_new (table);

  for (int i = 0; json && i < n_summaries; i++)
    append_json (lines, &summaries[i]);
  if (!json && n_summaries == 1)
    append_worst_stutters (lines, last);
  return tool_print (lines->str);
}

/* A figure that was not measured fails, or a threshold on it could never. */
static gboolean
check_limit (const Limit *limit, const KraitSummary *first, const KraitSummary *last,
             const char *path)
{
  double bound = limit->bound * (limit->is_percent ? first->values[limit->figure] / 100 : 1);
  double value = last->values[limit->figure];
  const char *id = krait_figure_get_id (limit->figure);
  g_autoptr (GError) error = NULL;

  /* Frames hold floats: 16.7 must not be above 16.7. */
  if (limit->is_max ? (float) value <= (float) bound : (float) value >= (float) bound)
    return TRUE;

  if (isnan (value) || isnan (bound))
    g_set_error (&error, KRAIT_ERROR, KRAIT_ERROR_INVALID, _ ("%s was not measured"), id);
  else
    g_set_error (&error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
                 limit->is_max ? _ ("%s is %g, above the limit of %g")
                               : _ ("%s is %g, below the limit of %g"),
                 id, value, bound);
  krait_files_prefix_error (&error, path);
  tool_fail (error);
  return FALSE;
}

int
tool_profile (GOptionContext *context, int argc, char **argv)
{
  g_autoptr (GArray) limits = g_array_new (FALSE, FALSE, sizeof (Limit));
  g_autoptr (KraitCapture) capture = NULL;
  g_autoptr (GError) error = NULL;
  KraitSummary summaries[2] = { 0 };
  gboolean json = FALSE;
  gboolean good;

  if (!parse_options (context, &argc, &argv, limits, &json, &error))
    return tool_fail (error);

  for (int i = 1; i < argc; i++)
    {
      g_clear_pointer (&capture, krait_capture_free);
      capture = krait_capture_load (argv[i], &error);
      if (!capture)
        return tool_fail (error);
      summaries[i - 1] = krait_summarize (capture);
    }

  good = print_report (summaries, argc - 1, capture, json) == TOOL_GOOD;
  for (guint i = 0; i < limits->len; i++)
    good &= check_limit (&g_array_index (limits, Limit, i), summaries, &summaries[argc - 2],
                         argv[argc - 1]);
  return good ? TOOL_GOOD : TOOL_INVALID;
}
