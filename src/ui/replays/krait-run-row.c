#include "krait-run-row.h"

#include "krait-run-text.h"
#include "krait-text.h"
#include "krait-thumbnail.h"

#include <glib/gi18n.h>

struct _KraitRunRow
{
  GtkBox parent_instance;
  GtkLabel *rank, *name, *details, *date, *score, *length;
  KraitThumbnail *thumbnail;
  GtkWidget *warning, *check, *star_button, *menu_button;

  KraitRun *run;
  gboolean is_in_table;
};

G_DEFINE_FINAL_TYPE (KraitRunRow, krait_run_row, GTK_TYPE_BOX)

GtkWidget *
krait_run_row_get_menu_button (KraitRunRow *self)
{
  return self->menu_button;
}

/* Takes @text. */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text);
  g_free (text);
}

static void
show_buttons (KraitRunRow *self, const KraitRunInfo *info)
{
  gboolean starred = (info->marks & KRAIT_MARK_STARRED) != 0;

  gtk_button_set_icon_name (GTK_BUTTON (self->star_button),
                            starred ? "starred-symbolic" : "non-starred-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->star_button), GTK_ACCESSIBLE_STATE_PRESSED,
                               starred, -1);
  gtk_widget_set_sensitive (self->star_button, !info->problem[0]);
}

/* For a file with a problem, the cause takes the place of all that the file claims. */
static void
show_problem (KraitRunRow *self, const char *problem)
{
  gboolean is_good = problem[0] == '\0';

  gtk_widget_set_visible (self->warning, !is_good);
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), is_good);
  gtk_widget_set_visible (GTK_WIDGET (self->score), is_good);
  gtk_widget_set_visible (GTK_WIDGET (self->length), is_good);
  gtk_widget_set_visible (GTK_WIDGET (self->date), is_good);
  gtk_label_set_wrap (self->details, !is_good);
  gtk_label_set_lines (self->details, is_good ? -1 : 2);
  /* Even clearing a tooltip asks the display where the pointer is, and waits for the answer. */
  if (!is_good || gtk_widget_get_has_tooltip (GTK_WIDGET (self->details)))
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->details), is_good ? NULL : problem);
}

static void
show_run (KraitRunRow *self, KraitRun *run, const char *folder)
{
  const KraitRunInfo *info = run ? krait_run_get_info (run) : NULL;
  g_autofree char *path = info ? g_build_filename (folder, info->id, NULL) : NULL;

  krait_thumbnail_show_file (self->thumbnail, path);
  if (!info)
    return;

  show_text (self->name, self->is_in_table ? krait_run_dup_player (run) : krait_run_dup_name (run));
  show_text (self->details, self->is_in_table  ? krait_run_describe_in_table (run)
                            : info->problem[0] ? krait_text_one_line (info->problem)
                                               : krait_run_describe (run));
  gtk_widget_set_visible (GTK_WIDGET (self->details),
                          gtk_label_get_label (self->details)[0] != '\0');
  show_text (self->date, krait_run_describe_date (run));
  show_text (self->score, g_strdup_printf ("%d", info->result.score));
  /* A table that ranks by time needs the tenths. */
  show_text (self->length, krait_text_duration ((gint64) info->result.duration_ms * KRAIT_NS_PER_MS,
                                                info->ranks_by_time));
  show_problem (self, info->problem);
  show_buttons (self, info);
}

void
krait_run_row_show (KraitRunRow *self, KraitRun *run, const char *folder, KraitRunRowStyle style)
{
  gboolean was_in_table = self->is_in_table;

  self->is_in_table = style.rank > 0;
  if (g_set_object (&self->run, run) || self->is_in_table != was_in_table)
    show_run (self, run, folder);
  if (style.rank > 0)
    show_text (self->rank, g_strdup_printf ("%u", style.rank));
  gtk_widget_set_visible (GTK_WIDGET (self->rank), style.rank > 0);
  gtk_widget_set_visible (self->check, style.selecting);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->check), style.ticked);
  gtk_widget_set_visible (self->star_button, !style.selecting && style.rank == 0);
  gtk_widget_set_visible (self->menu_button, !style.selecting);
}

static void
act (KraitRunRow *self, const char *action)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "runs.at-cursor", "s", action);
}

static void
on_button (KraitRunRow *self, GtkWidget *button)
{
  act (self, button == self->star_button ? "runs.toggle-star" : "runs.menu");
}

static void
on_clicked (KraitRunRow *self, int n_presses, double x, double y)
{
  if (gtk_widget_contains (GTK_WIDGET (self), x, y))
    act (self, "runs.activate");
}

static void
on_menu_gesture (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  act (KRAIT_RUN_ROW (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture))),
       "runs.menu");
}

static void
krait_run_row_finalize (GObject *object)
{
  g_clear_object (&KRAIT_RUN_ROW (object)->run);
  G_OBJECT_CLASS (krait_run_row_parent_class)->finalize (object);
}

static void
krait_run_row_class_init (KraitRunRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_run_row_finalize;
  gtk_widget_class_set_css_name (widget_class, "runrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);

  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, "/games/krait/Krait/krait-run-row.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, rank);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, name);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, details);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, date);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, score);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, length);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, warning);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, check);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, star_button);
  gtk_widget_class_bind_template_child (widget_class, KraitRunRow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_button);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_gesture);
}

static void
krait_run_row_init (KraitRunRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
