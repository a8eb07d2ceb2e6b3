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

  GtkListItem *item;
  const char *folder;
};

G_DEFINE_FINAL_TYPE (KraitRunRow, krait_run_row, GTK_TYPE_BOX)

KraitRun *
krait_run_row_get_run (KraitRunRow *self)
{
  return gtk_list_item_get_item (self->item);
}

guint
krait_run_row_get_position (KraitRunRow *self)
{
  return gtk_list_item_get_position (self->item);
}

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
show_rank (KraitRunRow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->rank)))
    show_text (self->rank, g_strdup_printf ("%u", gtk_list_item_get_position (self->item) + 1));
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
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->details), is_good ? NULL : problem);
}

static void
show_run (KraitRunRow *self)
{
  KraitRun *run = krait_run_row_get_run (self);
  const KraitRunInfo *info = run ? krait_run_get_info (run) : NULL;
  g_autofree char *path = info ? g_build_filename (self->folder, info->id, NULL) : NULL;

  krait_thumbnail_show_file (self->thumbnail, path);
  if (!info)
    return;

  show_text (self->name, krait_run_dup_name (run));
  show_text (self->details,
             info->problem[0] ? krait_text_one_line (info->problem) : krait_run_describe (run));
  show_text (self->date, krait_run_describe_date (run));
  show_text (self->score, g_strdup_printf ("%d", info->result.score));
  /* A table that ranks by time needs the tenths. */
  show_text (self->length, krait_text_duration ((gint64) info->result.duration_ms * KRAIT_NS_PER_MS,
                                                info->ranks_by_time));
  show_problem (self, info->problem);
  show_buttons (self, info);
}

static void
on_clicked (KraitRunRow *self, GtkWidget *button)
{
  gtk_widget_activate_action (button, button == self->star_button ? "runs.star-at" : "runs.menu-at",
                              "u", krait_run_row_get_position (self));
}

static void
on_context_click (KraitRunRow *self)
{
  on_clicked (self, self->menu_button);
}

void
krait_run_row_set_style (KraitRunRow *self, gboolean numbered, gboolean selecting, gboolean ticked)
{
  gtk_widget_set_visible (GTK_WIDGET (self->rank), numbered);
  gtk_widget_set_visible (self->check, selecting);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->check), ticked);
  gtk_widget_set_visible (self->star_button, !selecting && !numbered);
  gtk_widget_set_visible (self->menu_button, !selecting);
  show_rank (self);
}

KraitRunRow *
krait_run_row_new (GtkListItem *item, const char *folder)
{
  KraitRunRow *self = g_object_new (KRAIT_TYPE_RUN_ROW, NULL);

  self->item = item;
  self->folder = folder;
  g_signal_connect_object (item, "notify::item", G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::position", G_CALLBACK (show_rank), self,
                           G_CONNECT_SWAPPED);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
  show_run (self);
  return self;
}

static void
krait_run_row_class_init (KraitRunRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  gtk_widget_class_bind_template_callback (widget_class, on_context_click);
}

static void
krait_run_row_init (KraitRunRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
