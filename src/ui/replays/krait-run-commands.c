#include "krait-run-commands.h"

#include "krait-deletion.h"
#include "krait-game-page.h"
#include "krait-share.h"

#include <glib/gi18n.h>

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

static char *
describe_deletion (guint count, gpointer last)
{
  return g_strdup_printf (ngettext ("%u replay deleted", "%u replays deleted", count), count);
}

void
krait_run_delete (KraitWindow *window, GPtrArray *runs)
{
  krait_deletion_start (window, KRAIT_LIBRARY (krait_window_get_runs (window)), runs,
                        describe_deletion);
}
