/* Opens and closes each page and dialog CYCLES times. Every widget must be finalised, and the heap
 * must not grow. It needs a display: see test_reopen.py. */
#include "krait-daily-page.h"
#include "krait-editor.h"
#include "krait-game-page.h"
#include "krait-games.h"
#include "krait-level-play.h"
#include "krait-share.h"
#include "krait-viewer.h"
#include "support.h"

#include <malloc.h>

#define WARM_UP 3
#define N_RUNS 3
#define PATIENCE_S 60
/* The toolkit's caches and tables settle within this, so only many cycles show a small leak. */
#define SLACK_BYTES (2 << 20)

/* Under AddressSanitizer the heap is its own. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__ ((weak)) size_t __sanitizer_get_current_allocated_bytes (void);

typedef struct
{
  KraitWindow *window;
  KraitReplay *runs[N_RUNS];
  guint cycle;
  GHashTable *widgets; /* those that are not finalised */
} Scene;

typedef struct
{
  const char *name;
  void (*open) (Scene *scene);
  const char *open_action;
  void (*close) (Scene *scene);
} Page;

static KraitReplay *
get_run (Scene *scene)
{
  return scene->runs[scene->cycle % N_RUNS];
}

static void
show_tab (Scene *scene, const char *name)
{
  g_assert_true (gtk_widget_activate_action (gtk_root_get_focus (GTK_ROOT (scene->window)),
                                             "home.show", "s", name));
}

static void
open_levels (Scene *scene)
{
  show_tab (scene, "levels");
}

static void
open_replays (Scene *scene)
{
  show_tab (scene, "replays");
}

static void
close_tab (Scene *scene)
{
  show_tab (scene, "play");
}

static void
open_daily (Scene *scene)
{
  krait_daily_page_open (scene->window);
}

static void
open_race (Scene *scene)
{
  krait_game_page_open (scene->window, &(KraitPlayRequest){ .ghost = get_run (scene) });
}

/* A test, since a run that is kept would rightly take room. */
static void
open_game (Scene *scene)
{
  krait_game_page_open (
      scene->window,
      &(KraitPlayRequest){ &get_run (scene)->setup, KRAIT_MARK_AUTOPILOT, .is_test = TRUE });
}

static void
open_stage (Scene *scene)
{
  krait_level_play_stage (scene->window, 0);
}

static void
open_viewer (Scene *scene)
{
  krait_viewer_open (scene->window, get_run (scene), FALSE, 0);
}

static void
open_editor (Scene *scene)
{
  krait_editor_open (scene->window, NULL, NULL);
}

static void
open_export (Scene *scene)
{
  krait_share_export (scene->window, get_run (scene), 0);
}

static void
pop (Scene *scene)
{
  krait_window_pop (scene->window);
}

static void
close_profiler (Scene *scene)
{
  gtk_widget_activate_action (GTK_WIDGET (scene->window), "win.profiler", NULL);
}

/* The newer libadwaita has its dialogs inside the window, and closes those first. */
static void
close_dialog (Scene *scene)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *top = GTK_WINDOW (scene->window);

  for (GList *window = windows; window; window = window->next)
    if (window->data != scene->window && gtk_widget_get_visible (window->data))
      top = window->data;
  gtk_window_close (top);
}

static const Page pages[] = {
  { "levels", open_levels, NULL, close_tab },
  { "replays", open_replays, NULL, close_tab },
  { "daily", open_daily, NULL, pop },
  { "race", open_race, NULL, pop },
  { "game", open_game, NULL, pop },
  { "stage", open_stage, NULL, pop },
  { "viewer", open_viewer, NULL, pop },
  { "editor", open_editor, NULL, pop },
  { "export", open_export, NULL, close_dialog },
  { "profiler", NULL, "win.profiler", close_profiler },
  { "preferences", NULL, "win.preferences", close_dialog },
  { "shortcuts", NULL, "win.shortcuts", close_dialog },
};

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  int *left = data;

  return --*left > 0;
}

static void
wait_for_frames (Scene *scene, int n_frames)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (scene->window), count_frame, &n_frames, NULL);
  while (n_frames > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
forget (gpointer widgets, GObject *widget)
{
  g_hash_table_remove (widgets, widget);
}

static void
track_all (Scene *scene)
{
  GList *waiting = gtk_window_list_toplevels ();

  while (waiting)
    {
      GtkWidget *widget = waiting->data;

      waiting = g_list_delete_link (waiting, waiting);
      /* The display keeps its one tooltip. */
      if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
        continue;
      if (g_hash_table_add (scene->widgets, widget))
        g_object_weak_ref (G_OBJECT (widget), forget, scene->widgets);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
           child = gtk_widget_get_next_sibling (child))
        waiting = g_list_prepend (waiting, child);
    }
}

static GtkWidget *
find_stray (Scene *scene)
{
  GHashTableIter iter;
  gpointer widget;

  for (g_hash_table_iter_init (&iter, scene->widgets);
       g_hash_table_iter_next (&iter, &widget, NULL);)
    if (widget != scene->window && !gtk_widget_get_parent (widget))
      return widget;
  return NULL;
}

/* Work on other threads may hold a widget for a while. */
static void
assert_no_strays (Scene *scene)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) PATIENCE_S * G_USEC_PER_SEC;
  GtkWidget *stray;

  while ((stray = find_stray (scene)) && g_get_monotonic_time () < deadline)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
  for (GtkWidget *part = stray; part; part = gtk_widget_get_first_child (part))
    g_test_message ("left behind: %s", G_OBJECT_TYPE_NAME (part));
  g_assert_null (stray);
}

static gssize
measure_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (gssize) (__sanitizer_get_current_allocated_bytes
                       ? __sanitizer_get_current_allocated_bytes ()
                       : heap.uordblks + heap.hblkhd);
}

/* Returns the size of the heap after the last few cycles, at its most: a buffer comes and goes. */
static gssize
open_and_close (Scene *scene, const Page *page, guint n_cycles)
{
  gssize heap = 0;

  for (scene->cycle = 0; scene->cycle < n_cycles; scene->cycle++)
    {
      if (page->open)
        page->open (scene);
      else
        g_assert_true (
            gtk_widget_activate_action (GTK_WIDGET (scene->window), page->open_action, NULL));
      /* Some are closed while they still load. */
      wait_for_frames (scene, 1 + (int) (scene->cycle % 4));
      track_all (scene);
      page->close (scene);
      wait_for_frames (scene, 1);
      if (scene->cycle + WARM_UP >= n_cycles)
        heap = MAX (heap, measure_heap ());
    }

  assert_no_strays (scene);
  return heap;
}

static void
test_page (Scene *scene, gconstpointer page)
{
  guint n_cycles = g_ascii_strtoull (g_getenv ("CYCLES"), NULL, 10);
  gssize before = open_and_close (scene, page, WARM_UP + n_cycles / 10);
  gssize growth = open_and_close (scene, page, n_cycles) - before;

  g_test_message ("%s: the heap grew by %" G_GSSIZE_FORMAT " bytes in %u cycles",
                  ((const Page *) page)->name, growth, n_cycles);
  g_assert_cmpint (growth, <, SLACK_BYTES);
}

static void
set_up (Scene *scene, gconstpointer page)
{
  g_autoptr (GSettings) settings = g_settings_new (KRAIT_APP_ID);
  KraitRandom random = { 1 };

  scene->window = krait_window_new (GTK_APPLICATION (g_application_get_default ()), settings);
  scene->widgets = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autofree char *id = g_strdup_printf ("%u.kraitreplay", i);

      scene->runs[i] = support_random_replay (krait_games_get_all ()[i], &random, 600);
      krait_run_library_save (krait_window_get_runs (scene->window), id, scene->runs[i]);
    }
  krait_window_present (scene->window);
  wait_for_frames (scene, 2);
}

static void
tear_down (Scene *scene, gconstpointer page)
{
  gtk_window_close (GTK_WINDOW (g_steal_pointer (&scene->window)));
  assert_no_strays (scene);
  g_hash_table_unref (scene->widgets);
  for (guint i = 0; i < N_RUNS; i++)
    krait_replay_unref (scene->runs[i]);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  g_test_init (&argc, &argv, NULL);
  application = adw_application_new (KRAIT_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  for (const Page *page = pages; page < pages + G_N_ELEMENTS (pages); page++)
    {
      g_autofree char *path = g_strconcat ("/reopen/", page->name, NULL);

      g_test_add (path, Scene, page, set_up, test_page, tear_down);
    }
  return g_test_run ();
}
