#include "tool.h"

#include "krait-error.h"
#include "krait-files.h"
#include "krait-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

gboolean
tool_parse (GOptionContext *context, int *argc, char ***argv, int min, int max, GError **error)
{
  g_autoptr (GError) mistake = NULL;

  if (!g_option_context_parse (context, argc, argv, &mistake))
    return krait_fail (error, KRAIT_ERROR_USAGE, "%s", mistake->message);

  /* GOption leaves in the "--" that shields an operand which starts with a dash. */
  for (int i = 1; i < *argc; i++)
    if (g_str_equal ((*argv)[i], "--"))
      {
        memmove (&(*argv)[i], &(*argv)[i + 1], (--*argc - i) * sizeof (char *));
        break;
      }

  if (*argc - 1 < min)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("An argument is missing"));
  if (*argc - 1 > max)
    return krait_fail (error, KRAIT_ERROR_USAGE, _ ("There are too many arguments"));
  return TRUE;
}

void
tool_warn (const char *message)
{
  g_autofree char *line = krait_text_one_line (message);

  /* Not g_printerr(), which outside a UTF-8 locale turns much of a file's name into "?". */
  fprintf (stderr, "krait-tool: %s\n", line);
}

int
tool_fail (const GError *error)
{
  tool_warn (error->message);
  if (!g_error_matches (error, KRAIT_ERROR, KRAIT_ERROR_USAGE))
    return TOOL_INVALID;

  fprintf (stderr, _ ("Try “%s --help”.\n"), g_get_prgname ());
  return TOOL_WRONG_USAGE;
}

int
tool_print (const char *text)
{
  g_autoptr (GError) error = NULL;

  return tool_write_text ("-", text, &error) ? TOOL_GOOD : tool_fail (error);
}

gboolean
tool_write_text (const char *path, const char *text, GError **error)
{
  if (krait_files_write (path, text, strlen (text), error))
    return TRUE;
  krait_files_prefix_error (error, path);
  return FALSE;
}

static gboolean
stat_operand (const char *path, int dash, GStatBuf *file)
{
  return (g_str_equal (path, "-") ? fstat (dash, file) : g_stat (path, file)) == 0 &&
         S_ISREG (file->st_mode);
}

gboolean
tool_check_apart (const char *in, const char *out, GError **error)
{
  GStatBuf source, target;

  if (!in || !out || !stat_operand (in, STDIN_FILENO, &source) ||
      !stat_operand (out, STDOUT_FILENO, &target) || source.st_dev != target.st_dev ||
      source.st_ino != target.st_ino)
    return TRUE;
  return krait_fail (error, KRAIT_ERROR_USAGE,
                     _ ("%s: It is the input too, which would be lost. Choose another name"), out);
}
