#include "krait-stutter-list.h"

#include "krait-text.h"

#include <glib/gi18n.h>

#define MAX_ROWS 50

struct _KraitStutterList
{
  AdwBin parent_instance;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (KraitStutterList, krait_stutter_list, ADW_TYPE_BIN)

static KraitFrame *
get_frame (gpointer row)
{
  return g_object_get_data (row, "frame");
}

static gboolean
is_same_frame (const KraitFrame *a, const KraitFrame *b)
{
  return a->number == b->number && a->time == b->time && a->interval == b->interval;
}

static GtkWidget *
make_row (const KraitFrame *frame)
{
  guint dropped = krait_frame_get_dropped (frame);
  g_autofree char *time = krait_text_duration ((gint64) (frame->time * 1e6), TRUE);
  g_autofree char *length = g_strdup_printf (_ ("%.1f ms"), frame->interval);
  g_autofree char *subtitle =
      g_strdup_printf (ngettext ("%u dropped at %s, tick %u", "%u dropped at %s, tick %u", dropped),
                       dropped, time, frame->tick);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title",
                                 krait_cause_get_label (krait_frame_get_cause (frame)), "subtitle",
                                 subtitle, "activatable", TRUE, NULL);
  GtkWidget *label = gtk_label_new (length);

  gtk_widget_set_css_classes (label, (const char *[]){ "heading", "numeric", NULL });
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  g_object_set_data_full (G_OBJECT (row), "frame", g_memdup2 (frame, sizeof *frame), g_free);
  return row;
}

static void
on_row_activated (KraitStutterList *self, GtkListBoxRow *row)
{
  g_signal_emit_by_name (self, "chosen", get_frame (row));
}

static void
krait_stutter_list_class_init (KraitStutterListClass *klass)
{
  g_signal_new ("chosen", KRAIT_TYPE_STUTTER_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
krait_stutter_list_init (KraitStutterList *self)
{
  GtkWidget *empty = g_object_new (GTK_TYPE_LABEL, "label", _ ("No frame has been dropped"), "wrap",
                                   TRUE, "margin-top", 24, "margin-bottom", 24, NULL);

  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                             "show-separators", TRUE, NULL);
  gtk_widget_add_css_class (empty, "dim-label");
  gtk_list_box_set_placeholder (self->rows, empty);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rows), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Stutters"), -1);
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->rows));
}

void
krait_stutter_list_show (KraitStutterList *self, const KraitCapture *capture)
{
  guint indices[MAX_ROWS];
  int count = (int) krait_capture_find_stutters (capture, indices, MAX_ROWS);
  GtkListBoxRow *row;

  /* The rows and the stutters are in the same order, so they merge in one pass. */
  for (int i = 0; i < count; i++)
    {
      const KraitFrame *frame = krait_capture_get (capture, indices[i]);

      while ((row = gtk_list_box_get_row_at_index (self->rows, i)) &&
             !is_same_frame (get_frame (row), frame) &&
             get_frame (row)->interval >= frame->interval)
        gtk_list_box_remove (self->rows, GTK_WIDGET (row));
      if (!row || !is_same_frame (get_frame (row), frame))
        gtk_list_box_insert (self->rows, make_row (frame), i);
    }
  while ((row = gtk_list_box_get_row_at_index (self->rows, count)))
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
}
