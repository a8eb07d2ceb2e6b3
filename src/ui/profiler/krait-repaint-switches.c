#include "krait-repaint-switches.h"

#include "krait-probe.h"

static void
redraw_all (GtkWidget *window)
{
  GQueue widgets = G_QUEUE_INIT;

  for (GtkWidget *widget = window; widget; widget = g_queue_pop_head (&widgets))
    {
      gtk_widget_queue_draw (widget);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (&widgets, child);
    }
}

static void
on_switched (GSimpleAction *action, GVariant *state, gpointer panel)
{
  gboolean is_flash = g_str_equal (g_action_get_name (G_ACTION (action)), "flash");

  *(is_flash ? &krait_probe_get ()->flash_tiles : &krait_probe_get ()->full_repaint) =
      g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  redraw_all (GTK_WIDGET (gtk_widget_get_root (panel)));
}

void
krait_repaint_switches_add (GtkWidget *panel)
{
  static const GActionEntry entries[] = { { "flash", NULL, NULL, "false", on_switched },
                                          { "everything", NULL, NULL, "false", on_switched } };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), panel);
  gtk_widget_insert_action_group (panel, "repaint", G_ACTION_GROUP (group));
}

void
krait_repaint_switches_turn_off (void)
{
  krait_probe_get ()->flash_tiles = krait_probe_get ()->full_repaint = FALSE;
}
