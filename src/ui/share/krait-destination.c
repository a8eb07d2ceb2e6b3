#include "krait-destination.h"

#include "krait-compat.h"
#include "krait-style.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define MAX_STEM 50 /* characters: at four bytes each, a name still fits any file system */

typedef struct
{
  KraitDocument document;
  KraitDestinationChosen chosen;
} Request;

static char *
dup_title (const KraitDocument *document)
{
  const KraitReplay *replay = document->replay;
  const KraitLevel *level = krait_document_get_level (document);

  if (!replay)
    return g_strdup (krait_level_get_title (level));
  if (replay->title[0])
    return g_strdup (replay->title);
  return g_strdup_printf ("%s %d",
                          level ? krait_level_get_title (level) : _ (replay->setup.game->name),
                          replay->result.score);
}

static char *
suggest_name (const KraitDocument *document, const char *ending)
{
  g_autofree char *title = dup_title (document);
  g_autofree char *line = g_strdelimit (krait_text_one_line (title), "/\\:*?\"<>|", '-');
  const char *visible = line + strspn (line, ". ");
  g_autofree char *stem =
      g_utf8_substring (visible, 0, MIN (g_utf8_strlen (visible, -1), MAX_STEM));

  return g_strconcat (*g_strstrip (stem) ? stem : "Krait", ".", ending, NULL);
}

static void
on_chosen (GtkWidget *parent, GFile *file, gpointer data)
{
  Request *request = data;

  if (g_file_peek_path (file))
    request->chosen (parent, &request->document, g_file_peek_path (file));
  else
    krait_show_alert (parent, _ ("Cannot Save"), _ ("Choose a folder on this computer."));
}

static void
free_request (gpointer data)
{
  Request *request = data;

  krait_document_clear (&request->document);
  g_free (request);
}

void
krait_destination_choose (GtkWidget *parent, const char *title, const KraitDocument *document,
                          const char *ending, KraitDestinationChosen chosen)
{
  g_autofree char *name = suggest_name (document, ending);
  Request request = { krait_document_ref (document), chosen };

  krait_choose_file_to_save (parent, title, name, on_chosen, g_memdup2 (&request, sizeof request),
                             free_request);
}

void
krait_destination_report (KraitWindow *window, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Save “%s”"), name);

  if (error)
    krait_window_show_error (window, heading, error);
  else
    krait_window_toast (window, _ ("Saved “%s”"), name);
}

KraitExportOptions
krait_destination_get_options (KraitExportFormat format, int size)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  KraitExportOptions options = KRAIT_EXPORT_OPTIONS (format);

  options.size = size;
  options.theme = krait_style_get_theme_id ();
  options.retro = krait_style_is_retro ();
  options.dark = adw_style_manager_get_dark (style);
  options.high_contrast = adw_style_manager_get_high_contrast (style);
  return options;
}
