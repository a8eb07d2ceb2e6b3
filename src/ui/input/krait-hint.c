#include "krait-hint.h"

#include "krait-key-names.h"
#include "krait-screen-buttons.h"

#include <glib/gi18n.h>

static GtkWidget *
new_text (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkGrid *
add_grid (GtkBox *box, int column_spacing)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "row-spacing", 3,
                                  "column-spacing", column_spacing, NULL);

  gtk_box_append (box, grid);
  return GTK_GRID (grid);
}

/* NULL for an action with no key. */
static char *
dup_first_key (const KraitBindings *bindings, guint seat, guint action)
{
  const guint16 *keys = bindings->keys[seat][action];

  return keys[0] || keys[1] ? krait_key_dup_name (keys[keys[0] == 0]) : NULL;
}

static gboolean
only_steers (const KraitGame *game)
{
  for (guint i = 0; i < game->n_actions; i++)
    if (game->actions[i].direction == KRAIT_NO_DIRECTION)
      return FALSE;
  return TRUE;
}

/* Directions alone explain themselves; otherwise each key is listed with what it does. */
static void
add_keys (GtkBox *box, const KraitBindings *bindings, guint seat)
{
  const KraitGame *game = bindings->game;
  gboolean is_cross = only_steers (game);
  GtkGrid *grid = add_grid (box, is_cross ? 3 : 9);

  for (guint i = 0; i < game->n_actions; i++)
    {
      g_autofree char *name = dup_first_key (bindings, seat, i);
      GtkWidget *cap;

      if (!name)
        continue;
      cap = gtk_label_new (name);
      gtk_widget_add_css_class (cap, "key");
      if (is_cross)
        {
          krait_grid_attach_direction (grid, cap, game->actions[i].direction);
          continue;
        }
      gtk_grid_attach (grid, cap, 0, i, 1, 1);
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (game->actions[i].label), "xalign",
                                     0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                       1, i, 1, 1);
    }
}

static void
add_players (GtkBox *card, const KraitBindings *bindings, guint n_people)
{
  GtkGrid *grid = add_grid (card, 24);

  gtk_grid_set_row_spacing (grid, 12);
  for (guint seat = 1; seat <= MIN (n_people, bindings->n_seats - 1); seat++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
      g_autofree char *name = g_strdup_printf (_ ("Player %u"), seat);

      add_keys (GTK_BOX (box), bindings, seat);
      gtk_box_append (GTK_BOX (box), new_text (name, "caption-heading"));
      gtk_grid_attach (grid, box, (seat - 1) % 2, (seat - 1) / 2, 1, 1);
    }
}

void
krait_hint_fill (GtkBox *card, const KraitBindings *bindings, guint n_people)
{
  g_autofree char *pause = dup_first_key (bindings, KRAIT_SEAT_ALONE, KRAIT_COMMAND_PAUSE);
  g_autofree char *restart = dup_first_key (bindings, KRAIT_SEAT_ALONE, KRAIT_COMMAND_RESTART);
  /* Translators: each %s is the name of a key. */
  g_autofree char *commands = g_strdup_printf (_ ("%s pauses, %s restarts"), pause ? pause : "Esc",
                                               restart ? restart : "F5");
  gboolean is_usual = n_people <= 1 && !bindings->is_changed;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (card)));)
    gtk_box_remove (card, child);

  /* Food may lie under a short card, but a list of keys must be legible. */
  if (only_steers (bindings->game))
    gtk_widget_add_css_class (GTK_WIDGET (card), "sheer");

  if (n_people > 1)
    add_players (card, bindings, n_people);
  else
    add_keys (card, bindings, KRAIT_SEAT_ALONE);
  gtk_box_append (
      card, new_text (is_usual ? _ (bindings->game->hint) : _ ("Press one of these keys to start"),
                      "heading"));
  gtk_box_append (card, new_text (commands, "dim-label"));
}
