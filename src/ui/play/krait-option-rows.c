#include "krait-option-rows.h"

#include "krait-game.h"

#include <glib/gi18n.h>

/* What a row stands for: one option, or a group's first. */
typedef struct
{
  KraitSetup *setup;
  guint index;
  void (*changed) (gpointer);
  gpointer data;
} Link;

static const KraitOption *
get_option (const Link *link)
{
  return &link->setup->game->options[link->index];
}

static void
connect_link (gpointer row, const char *signal, GCallback handler, Link link)
{
  Link *copy = g_memdup2 (&link, sizeof link);

  g_object_set_data_full (row, "krait-link", copy, g_free);
  g_signal_connect (row, signal, handler, copy);
}

static guint
find_group_end (const KraitGame *game, guint first)
{
  guint end = first + 1;

  while (end < game->n_options &&
         g_strcmp0 (game->options[end].group, game->options[first].group) == 0)
    end++;
  return end;
}

static void
sum_up (AdwExpanderRow *row, const Link *link)
{
  g_autofree char *text = krait_setup_describe_group (link->setup, get_option (link)->group);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_expander_row_set_subtitle (row, markup);
}

static void
show_hint (AdwComboRow *row, const Link *link)
{
  const KraitChoice *choices = get_option (link)->choices;
  int value = krait_setup_get_option (link->setup, link->index);
  const char *hint = choices && value > 0 ? choices[value - 1].hint : NULL;
  g_autofree char *markup = g_markup_escape_text (hint ? _ (hint) : "", -1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), markup);
}

/* Where being unset stands for one of the values, it has no entry of its own. */
static int
get_first_value (const KraitOption *option)
{
  return option->usual != 0;
}

static void
on_selected (AdwComboRow *row, GParamSpec *pspec, Link *link)
{
  const KraitOption *option = get_option (link);
  GtkWidget *group = gtk_widget_get_ancestor (GTK_WIDGET (row), ADW_TYPE_EXPANDER_ROW);
  int value = (int) adw_combo_row_get_selected (row) + get_first_value (option);

  link->setup->options[link->index] = value == option->usual ? 0 : value;
  show_hint (row, link);
  if (group)
    sum_up (ADW_EXPANDER_ROW (group), link);
  link->changed (link->data);
}

static void
on_bind_value (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, gtk_label_new (gtk_string_object_get_string (gtk_list_item_get_item (item))));
}

/* The row's own way is to cut the value short before it wraps the subtitle. */
static void
keep_value_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) whole = gtk_signal_list_item_factory_new ();

  g_signal_connect (whole, "bind", G_CALLBACK (on_bind_value), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, whole);
}

static gboolean
has_hints (const KraitOption *option)
{
  for (int i = 0; option->choices && i < option->max; i++)
    if (option->choices[i].hint)
      return TRUE;
  return FALSE;
}

static GtkWidget *
make_row (Link link)
{
  const KraitOption *option = get_option (&link);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  AdwComboRow *row;

  if (get_first_value (option) == 0)
    gtk_string_list_append (names, _ (option->unset_label));
  for (int i = 0; i < option->max; i++)
    gtk_string_list_take (names, option->choices ? g_strdup (_ (option->choices[i].label))
                                                 : g_strdup_printf ("%d", i + 1));

  row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (option->label), "model", names, "selected",
                      krait_setup_get_option (link.setup, link.index) - get_first_value (option),
                      NULL);
  if (has_hints (option))
    keep_value_whole (row);
  show_hint (row, &link);
  connect_link (row, "notify::selected", G_CALLBACK (on_selected), link);
  return GTK_WIDGET (row);
}

static void
on_first_expanded (AdwExpanderRow *row, GParamSpec *pspec, Link *first)
{
  guint end = find_group_end (first->setup->game, first->index);

  g_signal_handlers_disconnect_by_data (row, first);
  for (Link link = *first; link.index < end; link.index++)
    adw_expander_row_add_row (row, make_row (link));
}

static GtkWidget *
make_group (Link first)
{
  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (get_option (&first)->group), NULL);

  sum_up (row, &first);
  connect_link (row, "notify::expanded", G_CALLBACK (on_first_expanded), first);
  return GTK_WIDGET (row);
}

void
krait_option_rows_append (GtkListBox *list, KraitSetup *setup, void (*changed) (gpointer),
                          gpointer data)
{
  for (Link link = { setup, 0, changed, data }; link.index < setup->game->n_options;)
    {
      gboolean is_group = get_option (&link)->group != NULL;

      gtk_list_box_append (list, is_group ? make_group (link) : make_row (link));
      link.index = is_group ? find_group_end (setup->game, link.index) : link.index + 1;
    }
}
