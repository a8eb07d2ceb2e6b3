#include "krait-level-actions.h"

#include "krait-deletion.h"
#include "krait-editor.h"
#include "krait-level-play.h"
#include "krait-level-proof.h"
#include "krait-share.h"
#include "krait-text.h"

#include <glib/gi18n.h>

typedef struct Request Request;
typedef void (*Action) (const Request *request, KraitLevel *level);

struct Request
{
  Action action;
  KraitWindow *window;
  const char *id; /* NULL for a built-in level */
  char *name;
};

static void
edit (const Request *request, KraitLevel *level)
{
  krait_editor_open (request->window, level, request->id);
}

static void
play (const Request *request, KraitLevel *level)
{
  if (krait_level_check_playable (level, NULL))
    krait_level_play (request->window, level);
  else
    edit (request, level);
}

static void
save_named (KraitWindow *window, const char *id, const KraitLevel *level, const char *name)
{
  g_autoptr (KraitLevel) copy = krait_level_copy (level);
  g_autofree char *line = g_strstrip (krait_text_one_line (name));
  g_autofree char *new_id = NULL;

  g_free (copy->name);
  copy->name = krait_text_fit_name (line);
  new_id = krait_level_library_make_id (copy);
  krait_level_library_save (krait_window_get_levels (window), id ? id : new_id, copy);
}

static void
duplicate (const Request *request, KraitLevel *level)
{
  /* Translators: the name of a duplicated level. */
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), krait_level_get_title (level));

  save_named (request->window, NULL, level, name);
}

static void
change_name (const Request *request, KraitLevel *level)
{
  save_named (request->window, request->id, level, request->name);
}

static void
watch_proof (const Request *request, KraitLevel *level)
{
  g_autoptr (KraitReplay) run = krait_level_replay_proof (level);

  if (run)
    krait_window_watch (request->window, run, NULL);
}

static void
save_file (const Request *request, KraitLevel *level)
{
  krait_share_save (request->window, &(KraitDocument){ .level = level });
}

static void
save_picture (const Request *request, KraitLevel *level)
{
  krait_share_save_picture (request->window, level);
}

static void
copy_code (const Request *request, KraitLevel *level)
{
  krait_share_copy_code (request->window, &(KraitDocument){ .level = level });
}

static void
on_loaded (GObject *entry, GAsyncResult *result, gpointer user_data)
{
  g_autofree Request *request = user_data;
  g_autoptr (KraitWindow) window = request->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (KraitLevel) level =
      krait_level_entry_load_finish (KRAIT_LEVEL_ENTRY (entry), result, &error);
  gboolean is_open = gtk_window_get_application (GTK_WINDOW (window)) != NULL;

  if (is_open && level)
    request->action (request, level);
  else if (is_open)
    krait_window_show_error (window, _ ("Cannot Open"), error);
  g_free (request->name);
}

static void
load_then (KraitWindow *window, KraitLevelEntry *entry, Action action, const char *name)
{
  gboolean is_own = krait_level_entry_get_modified (entry) != KRAIT_BUILT_IN;
  Request request = { action, g_object_ref (window),
                      is_own ? krait_level_entry_get_id (entry) : NULL, g_strdup (name) };

  krait_level_entry_load_async (entry, on_loaded, g_memdup2 (&request, sizeof request));
}

static char *
describe_deletion (guint count, gpointer last)
{
  g_autofree char *title = krait_text_excerpt (krait_level_entry_get_info (last)->title);

  if (count == 1)
    return g_strdup_printf (_ ("“%s” deleted"), title);
  return g_strdup_printf (ngettext ("%u level deleted", "%u levels deleted", count), count);
}

static void
delete_level (KraitWindow *window, KraitLevelEntry *entry)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (entries, g_object_ref (entry));
  krait_deletion_start (window, KRAIT_LIBRARY (krait_window_get_levels (window)), entries,
                        describe_deletion);
}

void
krait_level_act (KraitWindow *window, KraitLevelEntry *entry, const char *action)
{
  static const struct
  {
    const char *name;
    Action run;
  } actions[] = {
    { "play", play },           { "edit", edit },
    { "duplicate", duplicate }, { "watch-proof", watch_proof },
    { "save", save_file },      { "save-picture", save_picture },
    { "copy-code", copy_code },
  };

  if (g_str_equal (action, "delete"))
    delete_level (window, entry);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (action, actions[i].name))
      load_then (window, entry, actions[i].run, NULL);
}

void
krait_level_rename (KraitWindow *window, KraitLevelEntry *entry, const char *name)
{
  load_then (window, entry, change_name, name);
}
