#include "krait-test-play.h"

#include "krait-game-page.h"
#include "krait-level-proof.h"
#include "krait-levels.h"
#include "krait-result-card.h"

#include <glib/gi18n.h>

static gboolean
beats (const KraitReplay *run, const KraitProof *proof)
{
  if (!proof)
    return TRUE;
  return run->setup.ranks_by_time ? run->result.duration_ms < proof->duration_ms
                                  : run->result.score > proof->score;
}

/* Returns what to tell the author of a win, or NULL. */
static const char *
prove (KraitDraft *draft, const KraitReplay *run)
{
  KraitLevel *level = krait_draft_get_level (draft);
  g_autoptr (KraitLevel) proven = NULL;

  if (run->result.outcome != KRAIT_WON)
    return NULL;
  if (memcmp (run->setup.level->tiles, level->tiles, krait_level_get_area (level)) != 0)
    return _ ("Win from the start to prove the level");
  if (run->marks & KRAIT_MARK_AUTOPILOT)
    return _ ("Win without the autopilot to prove the level");
  if (!beats (run, krait_level_get_proof (level)))
    return _ ("Your better run stays the level’s proof");

  proven = krait_level_copy (level);
  if (!krait_level_attach_proof (proven, run, NULL))
    return NULL;
  krait_sketch_commit (krait_draft_get_sketch (draft), proven);
  krait_draft_touch (draft);
  return _ ("This run is now the level’s proof");
}

static void
leave_trail (KraitDraft *draft, KraitReplay *run)
{
  if (run->result.ticks > 0)
    krait_draft_set_trail (draft, krait_trail_new (run));
}

static void
on_finished (KraitDraft *draft, KraitReplay *run, KraitResultCard *card)
{
  const char *news = prove (draft, run);
  GtkWidget *back = gtk_button_new_with_mnemonic (_ ("Back to the _Editor"));

  leave_trail (draft, run);
  if (news)
    krait_result_card_add (card, g_object_new (GTK_TYPE_LABEL, "label", news, "wrap", TRUE,
                                               "justify", GTK_JUSTIFY_CENTER, NULL));

  /* After a loss Enter tries again, as it always does. */
  if (run->result.outcome == KRAIT_WON)
    gtk_widget_add_css_class (back, "suggested-action");
  gtk_widget_add_css_class (back, "pill");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (back), "win.back");
  krait_result_card_add (card, back);
}

/* A try may be left half way, or won and left before its result shows. */
static void
on_left (KraitDraft *draft, KraitGamePage *page)
{
  prove (draft, krait_game_page_get_replay (page));
  leave_trail (draft, krait_game_page_get_replay (page));
}

void
krait_test_play (KraitWindow *window, KraitDraft *draft, gboolean from_cursor)
{
  KraitSketch *sketch = krait_draft_get_sketch (draft);
  g_autoptr (KraitLevel) level =
      from_cursor
          ? krait_trial_start_at (sketch->history.level, sketch->cursor, sketch->kit.heading)
          : krait_level_ref (sketch->history.level);
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (GError) error = NULL;
  KraitGamePage *page;

  krait_sketch_cancel (sketch);
  krait_draft_touch (draft);
  if (!level)
    {
      krait_window_toast (window, "%s", _ ("Move the cursor to the floor to test from there"));
      return;
    }

  krait_setup_init (&setup, krait_levels_get_game (), level, 0);
  setup.seed = krait_setup_draw_seed (&setup);
  if (!krait_setup_prepare (&setup, &error))
    {
      krait_window_toast (window, "%s",
                          krait_level_count_starts (level) == 0 ? _ ("Place a start first")
                                                                : error->message);
      return;
    }

  page = krait_game_page_open (window, &(KraitPlayRequest){ .setup = &setup, .is_test = TRUE });
  g_signal_connect_object (page, "finished", G_CALLBACK (on_finished), draft, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (on_left), draft, G_CONNECT_SWAPPED);
}
