#include "krait-run-commands.h"

#include "krait-game-page.h"
#include "krait-share.h"

#include <glib/gi18n.h>

#define DELETION "krait-deletion"
#define UNDO_SECONDS 10

/* Belongs to the window while it can be undone. */
typedef struct
{
  GPtrArray *runs;
  AdwToast *toast;
} Deletion;

void
krait_run_race (KraitWindow *window, KraitReplay *replay, const char *id)
{
  krait_game_page_open (window, &(KraitPlayRequest){ .ghost = replay });
}

KraitReplay *
krait_run_sign (KraitWindow *window, KraitReplay *replay)
{
  KraitReplay *copy;

  if (replay->player[0] || replay->marks & KRAIT_MARK_IMPORTED)
    return krait_replay_ref (replay);

  copy = krait_replay_copy (replay);
  g_free (copy->player);
  copy->player = g_settings_get_string (krait_window_get_settings (window), "player-name");
  return copy;
}

void
krait_run_save_file (KraitWindow *window, KraitReplay *replay, const char *id)
{
  g_auto (KraitDocument) document = { .replay = krait_run_sign (window, replay) };

  krait_share_save (window, &document);
}

void
krait_run_copy_code (KraitWindow *window, KraitReplay *replay, const char *id)
{
  g_auto (KraitDocument) document = { .replay = krait_run_sign (window, replay) };

  krait_share_copy_code (window, &document);
}

void
krait_run_export (KraitWindow *window, KraitReplay *replay, const char *id)
{
  krait_share_export (window, replay, -1);
}

static gboolean
can_be_starred (gconstpointer run, gconstpointer unused)
{
  const KraitRunInfo *info = krait_run_get_info ((KraitRun *) run);

  return !info->problem[0] && !(info->marks & KRAIT_MARK_STARRED);
}

void
krait_run_toggle_stars (KraitWindow *window, GPtrArray *runs)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean star = g_ptr_array_find_with_equal_func (runs, NULL, can_be_starred, NULL);

  for (guint i = 0; i < runs->len; i++)
    {
      const KraitRunInfo *info = krait_run_get_info (runs->pdata[i]);

      if (star ? can_be_starred (runs->pdata[i], NULL) : !info->problem[0])
        g_ptr_array_add (changed, krait_run_new_annotated (runs->pdata[i], info->title,
                                                           info->marks ^ KRAIT_MARK_STARRED));
    }
  krait_run_library_put (krait_window_get_runs (window), changed);
}

void
krait_run_rename (KraitWindow *window, KraitRun *run, const char *title)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (changed, krait_run_new_annotated (run, title, krait_run_get_info (run)->marks));
  krait_run_library_put (krait_window_get_runs (window), changed);
}

static void
free_deletion (gpointer data)
{
  Deletion *deletion = data;

  g_ptr_array_unref (deletion->runs);
  g_object_unref (deletion->toast);
  g_free (deletion);
}

static void
on_toast_dismissed (KraitWindow *window, AdwToast *toast)
{
  Deletion *deletion = g_object_get_data (G_OBJECT (window), DELETION);

  if (!deletion || deletion->toast != toast)
    return;
  krait_run_library_purge (krait_window_get_runs (window));
  g_object_set_data (G_OBJECT (window), DELETION, NULL);
}

static void
restore (KraitWindow *window)
{
  Deletion *deletion = g_object_get_data (G_OBJECT (window), DELETION);

  if (deletion)
    krait_run_library_restore (krait_window_get_runs (window), deletion->runs);
}

void
krait_run_undo_delete (KraitWindow *window)
{
  Deletion *deletion = g_object_get_data (G_OBJECT (window), DELETION);

  restore (window);
  if (deletion)
    adw_toast_dismiss (deletion->toast);
}

void
krait_run_delete (KraitWindow *window, GPtrArray *runs)
{
  Deletion *earlier = g_object_steal_data (G_OBJECT (window), DELETION);
  Deletion *deletion = g_new (Deletion, 1);
  guint count;

  deletion->runs = g_ptr_array_copy (runs, (GCopyFunc) (GCallback) g_object_ref, NULL);
  if (earlier)
    {
      g_ptr_array_extend_and_steal (deletion->runs, g_ptr_array_ref (earlier->runs));
      adw_toast_dismiss (earlier->toast);
      free_deletion (earlier);
    }

  count = deletion->runs->len;
  deletion->toast = g_object_ref (krait_window_toast (
      window, ngettext ("%u replay deleted", "%u replays deleted", count), count));
  adw_toast_set_button_label (deletion->toast, _ ("_Undo"));
  adw_toast_set_timeout (deletion->toast, UNDO_SECONDS);
  g_signal_connect_object (deletion->toast, "button-clicked", G_CALLBACK (restore), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (deletion->toast, "dismissed", G_CALLBACK (on_toast_dismissed), window,
                           G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (window), DELETION, deletion, free_deletion);

  krait_run_library_remove (krait_window_get_runs (window), runs);
}
