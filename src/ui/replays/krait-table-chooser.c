#include "krait-table-chooser.h"

#include "krait-run-query.h"
#include "krait-run-text.h"

#include <glib/gi18n.h>

struct _KraitTableChooser
{
  AdwBin parent_instance;
  GtkDropDown *drop_down;
  GListStore *tables; /* the latest KraitRun of each */
  GListModel *runs;
  char *table;
  gboolean refilling;
};

G_DEFINE_FINAL_TYPE (KraitTableChooser, krait_table_chooser, ADW_TYPE_BIN)

const char *
krait_table_chooser_get_table (KraitTableChooser *self)
{
  return self->table ? self->table : "";
}

static void
on_selected (KraitTableChooser *self)
{
  KraitRun *run = gtk_drop_down_get_selected_item (self->drop_down);

  if (self->refilling)
    return;
  g_free (self->table);
  self->table = run ? g_strdup (krait_run_get_info (run)->table) : NULL;
  gtk_widget_set_sensitive (GTK_WIDGET (self->drop_down), run != NULL);
  g_signal_emit_by_name (self, "changed");
}

static void
refill (KraitTableChooser *self)
{
  g_autoptr (GPtrArray) latest = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  latest = krait_run_query_list_tables (self->runs);
  self->refilling = TRUE;
  g_list_store_splice (self->tables, 0, g_list_model_get_n_items (G_LIST_MODEL (self->tables)),
                       latest->pdata, latest->len);
  for (guint i = 0; i < latest->len; i++)
    if (g_strcmp0 (krait_run_get_info (latest->pdata[i])->table, self->table) == 0)
      gtk_drop_down_set_selected (self->drop_down, i);
  self->refilling = FALSE;
  on_selected (self);
}

void
krait_table_chooser_attach (KraitTableChooser *self, GListModel *runs)
{
  self->runs = g_object_ref (runs);
  g_signal_connect_object (runs, "items-changed", G_CALLBACK (refill), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_after (self, "map", G_CALLBACK (refill), NULL);
}

static char *
describe_table (GtkListItem *item, KraitRun *run)
{
  return run ? krait_run_describe_setup (run, NULL) : NULL;
}

/* An edited level keeps its name and starts a new table; the date tells the two apart. */
static char *
describe_last_run (GtkListItem *item, KraitRun *run)
{
  g_autofree char *date = run ? krait_run_describe_date (run) : NULL;

  return date && date[0] ? g_strdup_printf (_ ("Last played %s"), date) : NULL;
}

static void
add_label (GtkListItem *item, GCallback describe, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 40, NULL);
  GtkExpression *run = gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item");

  gtk_expression_bind (
      gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 1, &run, describe, NULL, NULL), label,
      "label", item);
  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (gtk_list_item_get_child (item)), label);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, gpointer with_date)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                         "spacing", 2, "valign", GTK_ALIGN_CENTER, NULL));
  add_label (item, G_CALLBACK (describe_table), "heading");
  if (with_date)
    add_label (item, G_CALLBACK (describe_last_run), "caption");
}

static void
krait_table_chooser_finalize (GObject *object)
{
  KraitTableChooser *self = KRAIT_TABLE_CHOOSER (object);

  g_clear_object (&self->runs);
  g_free (self->table);
  G_OBJECT_CLASS (krait_table_chooser_parent_class)->finalize (object);
}

static void
krait_table_chooser_class_init (KraitTableChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_table_chooser_finalize;
  g_signal_new ("changed", KRAIT_TYPE_TABLE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
krait_table_chooser_init (KraitTableChooser *self)
{
  g_autoptr (GtkListItemFactory) for_button = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) for_list = gtk_signal_list_item_factory_new ();
  g_autoptr (GListStore) tables = g_list_store_new (KRAIT_TYPE_RUN);

  g_signal_connect (for_button, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (for_list, "setup", G_CALLBACK (on_setup), self);
  self->tables = tables;
  self->drop_down = g_object_new (GTK_TYPE_DROP_DOWN, "model", tables, "factory", for_button,
                                  "list-factory", for_list, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Score Table"), -1);
  g_signal_connect_object (self->drop_down, "notify::selected-item", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->drop_down));
}
