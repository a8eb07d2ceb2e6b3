#include "krait-daily-page.h"

#include "krait-columns.h"
#include "krait-daily.h"
#include "krait-midnight.h"
#include "krait-run-commands.h"
#include "krait-text.h"
#include "krait-thumbnail.h"

#include <glib/gi18n.h>

#define N_RECENT_DAYS 7

struct _KraitDailyPage
{
  GtkBox parent_instance;
  AdwWindowTitle *title;
  KraitThumbnail *thumbnail;
  GtkLabel *standing, *streak;
  GtkButton *play_button;
  GtkListBox *table, *days;
  KraitWindow *window;
  KraitDay day, today;
  KraitSetup setup;
};

G_DEFINE_FINAL_TYPE (KraitDailyPage, krait_daily_page, GTK_TYPE_BOX)

static void
empty (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)))
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static AdwActionRow *
add_row (GtkListBox *list, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", markup, "title-lines", 1,
                                    "activatable", TRUE, NULL);

  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
add_standing (KraitDailyPage *self, KraitRun *run, guint rank)
{
  const KraitRunInfo *info = krait_run_get_info (run);
  gboolean is_friend = (info->marks & KRAIT_MARK_IMPORTED) != 0;
  g_autofree char *name = krait_text_one_line (!is_friend        ? _ ("You")
                                               : info->player[0] ? info->player
                                                                 : _ ("A Friend"));
  g_autofree char *title = g_strdup_printf ("%u. %s", rank, name);
  g_autofree char *score = krait_daily_describe_result (&info->result);
  AdwActionRow *row = add_row (self->table, title);
  GtkWidget *race =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Race"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(bs)", is_friend, info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "daily.watch");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (race), "(bs)", is_friend, info->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (race), "daily.race");
  adw_action_row_set_subtitle (row, score);
  adw_action_row_add_suffix (row, race);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return krait_run_compare_rank (*(KraitRun *const *) a, *(KraitRun *const *) b);
}

static void
show_table (KraitDailyPage *self)
{
  GListModel *all = G_LIST_MODEL (krait_window_get_runs (self->window));
  g_autoptr (GPtrArray) runs = g_ptr_array_new ();
  KraitRun *own = krait_daily_find_run (self->window, self->day);

  if (own && !krait_run_get_info (own)->problem[0])
    g_ptr_array_add (runs, own);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "daily.copy", runs->len > 0);

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (KraitRun) run = g_list_model_get_item (all, i);
      const KraitRunInfo *info = krait_run_get_info (run);

      if (info->marks & KRAIT_MARK_IMPORTED && krait_run_ranks (run) &&
          g_str_equal (info->table, self->setup.table))
        g_ptr_array_add (runs, run);
    }

  g_ptr_array_sort (runs, compare_ranks);
  empty (self->table);
  for (guint i = 0; i < runs->len; i++)
    add_standing (self, runs->pdata[i], i + 1);
  gtk_widget_set_visible (GTK_WIDGET (self->table), runs->len > 0);
}

static void
show_days_before (KraitDailyPage *self)
{
  empty (self->days);

  for (KraitDay day = self->day - 1; day >= self->day - N_RECENT_DAYS; day--)
    {
      g_autofree char *date = krait_daily_format_day (day);
      g_autofree char *result = krait_daily_describe (self->window, day);
      g_autofree char *markup = g_markup_escape_text (result, -1);
      AdwActionRow *row = add_row (self->days, date);

      adw_action_row_set_subtitle (row, markup);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", (int) (day - self->day));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "daily.move");
    }
}

/* The attempt that counts, if it was left half way. */
static KraitRun *
find_suspended (KraitDailyPage *self)
{
  GListModel *all = G_LIST_MODEL (krait_window_get_runs (self->window));

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (KraitRun) run = g_list_model_get_item (all, i);
      const KraitRunInfo *info = krait_run_get_info (run);

      if (info->marks & KRAIT_MARK_SUSPENDED && !(info->marks & KRAIT_MARKS_UNRANKED) &&
          !info->problem[0] && g_str_equal (info->table, self->setup.table))
        return run;
    }
  return NULL;
}

static const char *
get_play_label (KraitDailyPage *self)
{
  if (find_suspended (self))
    return _ ("C_ontinue");
  if (self->day == self->today && !krait_daily_find_run (self->window, self->day))
    return _ ("_Play");
  return _ ("_Practise");
}

static void
refresh (KraitDailyPage *self)
{
  g_autofree char *date = NULL;
  g_autofree char *standing = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  date = krait_daily_format_day (self->day);
  standing = krait_daily_describe (self->window, self->day);

  adw_window_title_set_subtitle (self->title, date);
  gtk_label_set_text (self->standing, standing);
  krait_daily_show_streak (self->window, self->streak);
  gtk_button_set_label (self->play_button, get_play_label (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "daily.next", self->day < self->today);
  show_table (self);
  show_days_before (self);
}

static void
show_day (KraitDailyPage *self, KraitDay day)
{
  self->day = day;
  krait_setup_clear (&self->setup);
  krait_daily_init_setup (&self->setup, day);
  krait_thumbnail_show_level (self->thumbnail, self->setup.level);
  refresh (self);
}

/* A page that is covered keeps its day, which is that of the game above it. */
static void
on_midnight (gpointer data)
{
  KraitDailyPage *self = data;
  gboolean follows = self->day == self->today && gtk_widget_get_mapped (GTK_WIDGET (self));

  self->today = krait_day_today ();
  show_day (self, follows ? self->today : MIN (self->day, self->today));
}

static void
on_move (GtkWidget *widget, const char *name, GVariant *days)
{
  KraitDailyPage *self = KRAIT_DAILY_PAGE (widget);

  /* Before the row that has the focus goes. */
  if (days && g_variant_get_int32 (days) < -1)
    gtk_widget_grab_focus (widget);
  show_day (self, self->day + (days ? g_variant_get_int32 (days) : 1));
}

static void
on_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitDailyPage *self = KRAIT_DAILY_PAGE (widget);
  KraitRun *suspended = find_suspended (self);

  if (suspended)
    krait_window_read_run (self->window, krait_run_get_info (suspended)->id,
                           krait_game_page_continue);
  else
    krait_game_page_open (self->window, &(KraitPlayRequest){ &self->setup });
}

static void
on_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  krait_daily_copy_result (KRAIT_DAILY_PAGE (widget)->window, KRAIT_DAILY_PAGE (widget)->day);
}

static void
watch (KraitWindow *window, KraitReplay *replay, const char *id)
{
  KraitRun *stored = krait_run_library_find_same (krait_window_get_runs (window), replay);

  krait_window_watch (window, replay, stored ? krait_run_get_info (stored)->id : NULL);
}

static void
on_run_chosen (GtkWidget *widget, const char *name, GVariant *run)
{
  KraitWindow *window = KRAIT_DAILY_PAGE (widget)->window;
  gboolean is_friend;
  const char *id;

  g_variant_get (run, "(b&s)", &is_friend, &id);
  krait_window_read_from (
      window, is_friend ? krait_window_get_runs (window) : krait_window_get_daily_runs (window), id,
      g_str_equal (name, "daily.race") ? krait_run_race : watch);
}

void
krait_daily_page_open (KraitWindow *window)
{
  KraitDailyPage *self = g_object_new (KRAIT_TYPE_DAILY_PAGE, NULL);

  self->window = window;
  self->today = krait_day_today ();
  show_day (self, self->today);
  krait_midnight_follow (self, on_midnight);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (krait_window_get_runs (window), "items-changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (krait_window_get_daily_runs (window), "items-changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  krait_window_push (window, GTK_WIDGET (self));
}

static gboolean
krait_daily_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_DAILY_PAGE (widget)->play_button));
}

static void
krait_daily_page_finalize (GObject *object)
{
  krait_setup_clear (&KRAIT_DAILY_PAGE (object)->setup);
  G_OBJECT_CLASS (krait_daily_page_parent_class)->finalize (object);
}

static void
krait_daily_page_class_init (KraitDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_daily_page_finalize;
  widget_class->grab_focus = krait_daily_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "daily.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "daily.next", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "daily.play", NULL, on_play);
  gtk_widget_class_install_action (widget_class, "daily.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "daily.watch", "(bs)", on_run_chosen);
  gtk_widget_class_install_action (widget_class, "daily.race", "(bs)", on_run_chosen);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  g_type_ensure (KRAIT_TYPE_COLUMNS);
  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, title);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, streak);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, table);
  gtk_widget_class_bind_template_child (widget_class, KraitDailyPage, days);
}

static void
krait_daily_page_init (KraitDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
