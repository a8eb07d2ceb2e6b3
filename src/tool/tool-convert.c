#include "krait-error.h"
#include "krait-files.h"
#include "krait-input-script.h"
#include "krait-level-text.h"
#include "krait-playback.h"
#include "tool-export.h"
#include "tool.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* The formats go on from KraitExportFormat. */
enum
{
  LEVEL = KRAIT_N_EXPORT_FORMATS,
  REPLAY,
  TEXT,
  N_FORMATS,
};

#define ENDINGS ".kraitlevel .kraitreplay .txt .png .gif .webm"

typedef struct
{
  char *format, *from, *to, *at, *theme;
  int size;
  gboolean dark, retro;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->format);
  g_free (options->from);
  g_free (options->to);
  g_free (options->at);
  g_free (options->theme);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static const char *
get_ending (int format)
{
  static const char *const endings[] = { "kraitlevel", "kraitreplay", "txt" };

  return format < LEVEL ? krait_export_format_get_ending (format) : endings[format - LEVEL];
}

static gboolean
find_format (const char *given, const char *path, int *format, GError **error)
{
  const char *name = given ? given : g_str_equal (path, "-") ? get_ending (TEXT) : path;
  const char *dot = strrchr (name, '.');

  for (*format = 0; *format < N_FORMATS && (dot || name != path); ++*format)
    if (g_ascii_strcasecmp (dot ? dot + 1 : name, get_ending (*format)) == 0)
      return TRUE;
  if (given)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("--format must be one of: %s"), ENDINGS);
  return krait_fail (error, KRAIT_ERROR_USAGE, _ ("OUT must end in one of: %s"), ENDINGS);
}

static gboolean
read_time (const char *option, const char *text, gint64 *ns, GError **error)
{
  if (text && !krait_export_parse_time (text, ns))
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("%s must be a time such as 75, 1:15 or 1:15.5"),
                       option);
  return TRUE;
}

static gboolean
read_options (const Options *given, int format, const char *path, KraitExportOptions *options,
              GError **error)
{
  gboolean is_film = format == KRAIT_EXPORT_GIF || format == KRAIT_EXPORT_WEBM;

  if ((given->from || given->to) && !is_film)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("--from and --to are only for GIF and WebM"));
  if (given->at && format != KRAIT_EXPORT_PNG)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("--at is only for PNG"));
  if (format >= LEVEL)
    return (given->size == KRAIT_EXPORT_DEFAULT_SIZE && !given->dark && !given->theme &&
            !given->retro) ||
           krait_fail (error, KRAIT_ERROR_USAGE,
                       _ ("--size, --theme, --dark and --retro are only for PNG, GIF and WebM"));
  if (g_str_equal (path, "-") && isatty (STDOUT_FILENO))
    return krait_fail (error, KRAIT_ERROR_USAGE,
                       _ ("A terminal cannot show this format: send it to a file or a pipe"));

  *options = KRAIT_EXPORT_OPTIONS (format);
  options->size = given->size;
  options->theme = given->theme;
  options->dark = given->dark;
  options->retro = given->retro;
  return read_time ("--from", given->from, &options->from_ns, error) &&
         read_time ("--to", given->to, &options->to_ns, error) &&
         read_time ("--at", given->at, &options->to_ns, error);
}

static gboolean
check_input (const KraitDocument *document, int format, const KraitExportOptions *options,
             GError **error)
{
  if (format == LEVEL)
    return krait_document_get_level (document) ||
           krait_fail (error, KRAIT_ERROR_INVALID, _ ("The replay has no level"));
  if ((format == REPLAY || options->retro) && !document->replay)
    return krait_fail (error, KRAIT_ERROR_INVALID, _ ("It is a level, not a replay"));
  return (format > LEVEL || krait_export_check (document, options, error)) &&
         (!document->replay || krait_replay_verify (document->replay, error));
}

static gboolean
write_text (const KraitDocument *document, int format, const char *out, GError **error)
{
  KraitDocument level = { .level = krait_document_get_level (document) };
  guint max_mib = format == TEXT && document->replay ? KRAIT_SCRIPT_MAX_MIB : KRAIT_MAX_FILE_MIB;
  g_autofree char *text = format == TEXT
                              ? krait_document_to_plain_text (document)
                              : krait_document_to_text (format == LEVEL ? &level : document);

  if (strlen (text) > (gsize) max_mib << 20)
    return krait_files_fail_too_large (max_mib, error);
  if (format == TEXT && document->level && !krait_level_fits_text_map (document->level))
    tool_warn (_ ("A text map leaves out the level’s portals and rules"));
  return krait_files_check_writable (out, error) &&
         krait_files_write (out, text, strlen (text), error);
}

static gboolean
convert (const char *in, const char *out, const Options *given, GError **error)
{
  g_auto (KraitDocument) document = { NULL };
  KraitExportOptions options = { 0 };
  int format;

  if (!find_format (given->format, out, &format, error) ||
      !read_options (given, format, out, &options, error) ||
      !krait_document_load (&document, in, error))
    return FALSE;
  if (!check_input (&document, format, &options, error))
    {
      krait_files_prefix_error (error, in);
      return FALSE;
    }

  /* Only a level or a replay in its own format holds all that the input did. */
  if (format != (document.replay ? REPLAY : LEVEL) && !tool_check_apart (in, out, error))
    return FALSE;

  if (format >= LEVEL ? write_text (&document, format, out, error)
                      : tool_export (&document, options, out, error))
    return TRUE;
  if (!g_error_matches (*error, KRAIT_ERROR, KRAIT_ERROR_USAGE))
    krait_files_prefix_error (error, out);
  return FALSE;
}

int
tool_convert (GOptionContext *context, int argc, char **argv)
{
  g_auto (Options) options = { .size = KRAIT_EXPORT_DEFAULT_SIZE };
  const GOptionEntry entries[] = {
    { "format", 'f', 0, G_OPTION_ARG_STRING, &options.format,
      N_ ("Write this format whatever OUT is called, as for “-”"), N_ ("ENDING") },
    { "from", 0, 0, G_OPTION_ARG_STRING, &options.from,
      N_ ("Start a GIF or WebM at this time, such as 1:15.5"), N_ ("TIME") },
    { "to", 0, 0, G_OPTION_ARG_STRING, &options.to, N_ ("End a GIF or WebM at this time"),
      N_ ("TIME") },
    { "at", 0, 0, G_OPTION_ARG_STRING, &options.at,
      N_ ("Show this time in a PNG, instead of the end"), N_ ("TIME") },
    { "size", 0, 0, G_OPTION_ARG_INT, &options.size, N_ ("The room for the board’s longer side"),
      N_ ("PIXELS") },
    { "theme", 0, 0, G_OPTION_ARG_STRING, &options.theme, N_ ("Use this theme’s colours"),
      N_ ("ID") },
    { "retro", 0, 0, G_OPTION_ARG_NONE, &options.retro, N_ ("Show a replay on the retro screen") },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &options.dark, N_ ("Use the dark colours") },
    { NULL },
  };
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_description (
      context, _ ("OUT ends in .kraitlevel, .kraitreplay, .png, .gif, .webm or .txt.\nA .txt is a "
                  "level’s text map, or a replay’s input script."));
  if (!tool_parse (context, &argc, &argv, 2, 2, &error) ||
      !convert (argv[1], argv[2], &options, &error))
    return tool_fail (error);
  return TOOL_GOOD;
}
