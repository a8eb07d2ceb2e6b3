#include "krait-level-card.h"

#include "krait-level-actions.h"
#include "krait-medals.h"
#include "krait-menus.h"
#include "krait-name-popover.h"
#include "krait-result-card.h"
#include "krait-shelf.h"
#include "krait-thumbnail.h"

#include <glib/gi18n.h>

struct _KraitLevelCard
{
  GtkBox parent_instance;
  KraitThumbnail *thumbnail;
  GtkInscription *title, *standing;
  KraitMedals *medals;
  GtkWidget *menu_button;
  GtkWidget *popover; /* made when asked for */

  KraitLevelEntry *entry;
  int stage;
};

G_DEFINE_FINAL_TYPE (KraitLevelCard, krait_level_card, GTK_TYPE_BOX)

static KraitWindow *
get_window (KraitLevelCard *self)
{
  return KRAIT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static gboolean
is_own (KraitLevelCard *self)
{
  return krait_level_entry_get_modified (self->entry) != KRAIT_BUILT_IN;
}

/* The campaign's own record outlives the replay that set it. */
static KraitRecord
find_record (KraitLevelCard *self, const KraitLevelInfo *info)
{
  const KraitLevel *level = krait_level_entry_get_level (self->entry);
  KraitRecord record = { KRAIT_MEDAL_NONE };
  KraitRun *best;

  if (self->stage >= 0)
    return krait_progress_get_record (krait_window_get_progress (get_window (self)), self->stage);

  best = info->table ? krait_run_library_find_best (krait_window_get_runs (get_window (self)),
                                                    info->table, NULL)
                     : NULL;
  if (best)
    record.result = krait_run_get_info (best)->result;
  if (best && level)
    record.medal = krait_level_award (level, record.result.outcome == KRAIT_WON,
                                      record.result.score, record.result.duration_ms);
  return record;
}

static char *
describe_standing (const KraitLevelInfo *info, const KraitResult *best)
{
  g_autofree char *result = krait_result_format (best, info->ranks_by_time);

  if (!info->identity)
    return g_strdup (_ ("Cannot be read"));
  if (info->problem)
    return g_strdup (_ ("Not playable yet"));
  if (best->outcome == KRAIT_WON || best->score > 0)
    return g_strdup_printf (_ ("Best %s"), result);
  return g_strdup_printf ("%d×%d", info->width, info->height);
}

static void
show_entry (KraitLevelCard *self)
{
  const KraitLevelInfo *info = krait_level_entry_get_info (self->entry);
  const KraitLevel *level = krait_level_entry_get_level (self->entry);
  KraitRecord record = find_record (self, info);
  g_autofree char *standing = describe_standing (info, &record.result);
  g_autofree char *title = self->stage < 0
                               ? g_strdup (info->title)
                               : g_strdup_printf (_ ("%d. %s"), self->stage + 1, info->title);
  gboolean has_medals = level && !info->problem && krait_level_has_medals (level);
  g_autofree char *spoken = g_strjoin (
      ", ", title, standing, has_medals ? krait_medal_get_label (record.medal) : NULL, NULL);

  if (!info->identity)
    gtk_widget_add_css_class (GTK_WIDGET (self->thumbnail), "unreadable");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->thumbnail), "unreadable");
  gtk_inscription_set_text (self->title, title);
  gtk_inscription_set_text (self->standing, standing);
  gtk_widget_set_visible (GTK_WIDGET (self->medals), has_medals);
  krait_medals_set_earned (self->medals, record.medal);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
refresh (KraitLevelCard *self)
{
  if (self->entry && gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_entry (self);
}

void
krait_level_card_show (KraitLevelCard *self, KraitLevelEntry *entry, int stage)
{
  self->stage = stage;
  if (g_set_object (&self->entry, entry))
    {
      KraitLevel *level = entry ? krait_level_entry_get_level (entry) : NULL;

      g_clear_pointer (&self->popover, gtk_widget_unparent);
      if (entry && !level)
        krait_thumbnail_show_file (self->thumbnail, krait_level_entry_get_path (entry));
      else
        krait_thumbnail_show_level (self->thumbnail, level);
    }
  refresh (self);
}

static gboolean
on_query_tooltip (KraitLevelCard *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const KraitLevelInfo *info = self->entry ? krait_level_entry_get_info (self->entry) : NULL;
  g_autoptr (GString) text = NULL;

  if (!info)
    return FALSE;
  text = g_string_new (info->title);
  if (info->author[0])
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("By %s"), info->author);
  if (self->stage >= 0)
    g_string_append_printf (text, "\n%s", _ (krait_campaign_get_stage (self->stage)->hint));
  else if (info->problem || info->proven)
    g_string_append_printf (text, "\n%s",
                            info->problem ? info->problem : _ ("Proven: it has been won"));
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

static void
on_popover_closed (KraitLevelCard *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gpointer
adopt_popover (KraitLevelCard *self, GtkWidget *popover)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = popover;
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_popover_closed), self);
  return popover;
}

static void
show_menu (KraitLevelCard *self)
{
  const KraitLevelInfo *info = krait_level_entry_get_info (self->entry);
  g_autoptr (GMenu) menu = g_menu_new ();
  const struct
  {
    const char *id;
    gboolean applies;
  } sections[] = {
    { is_own (self) ? "level-own" : "level-built-in", info->identity != NULL },
    { "level-proof", info->proven },
    { "level-share", info->identity != NULL },
    { "level-delete", is_own (self) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (sections[i].applies)
      g_menu_append_section (menu, NULL, krait_menus_get (sections[i].id));
  krait_popover_show_at (
      adopt_popover (self, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu))),
      self->menu_button);
}

static void
on_named (KraitLevelCard *self, const char *name)
{
  if (self->entry)
    krait_level_rename (get_window (self), self->entry, name);
}

static void
ask_for_name (KraitLevelCard *self)
{
  GtkWidget *popover = g_object_new (KRAIT_TYPE_NAME_POPOVER, "title", _ ("Level Name"), "verb",
                                     _ ("_Rename"), NULL);

  g_signal_connect_swapped (popover, "named", G_CALLBACK (on_named), self);
  krait_name_popover_ask (adopt_popover (self, popover), GTK_WIDGET (self->title),
                          krait_level_entry_get_info (self->entry)->title);
}

static void
act (KraitLevelCard *self, const char *action)
{
  if (!self->entry ||
      (!is_own (self) && g_strv_contains ((const char *[]){ "rename", "delete", NULL }, action)))
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (g_str_equal (action, "menu"))
    show_menu (self);
  else if (g_str_equal (action, "rename"))
    ask_for_name (self);
  else
    krait_level_act (get_window (self), self->entry, action);
}

static void
on_action (GtkWidget *widget, const char *name, GVariant *action)
{
  g_autoptr (GVariant) kept = g_variant_ref (action); /* its menu may go */

  act (KRAIT_LEVEL_CARD (widget), g_variant_get_string (kept, NULL));
}

/* Keys that are pressed in its popover come here too. */
static gboolean
on_key (GtkWidget *widget, GVariant *action, gpointer user_data)
{
  KraitShelf *shelf = KRAIT_SHELF (gtk_widget_get_parent (widget));

  if (!gtk_widget_is_focus (widget))
    return FALSE;
  krait_shelf_go_to (shelf, krait_shelf_get_cursor (shelf));
  on_action (widget, NULL, action);
  return TRUE;
}

static void
on_clicked (KraitLevelCard *self, int n_presses, double x, double y)
{
  if (n_presses == 1 && gtk_widget_contains (GTK_WIDGET (self), x, y) &&
      !(self->popover && gtk_widget_get_visible (self->popover)))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      act (self, "play");
    }
}

static void
on_menu_gesture (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  act (KRAIT_LEVEL_CARD (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture))), "menu");
}

static void
krait_level_card_dispose (GObject *object)
{
  KraitLevelCard *self = KRAIT_LEVEL_CARD (object);

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_object (&self->entry);
  G_OBJECT_CLASS (krait_level_card_parent_class)->dispose (object);
}

static void
add_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_Return, 0, "play" },
    { GDK_KEY_KP_Enter, 0, "play" },
    { GDK_KEY_space, 0, "play" },
    { GDK_KEY_Menu, 0, "menu" },
    { GDK_KEY_F10, GDK_SHIFT_MASK, "menu" },
    { GDK_KEY_F2, 0, "rename" },
    { GDK_KEY_Delete, 0, "delete" },
    { GDK_KEY_e, GDK_CONTROL_MASK, "edit" },
    { GDK_KEY_d, GDK_CONTROL_MASK, "duplicate" },
    { GDK_KEY_c, GDK_CONTROL_MASK, "copy-code" },
    { GDK_KEY_s, GDK_CONTROL_MASK, "save" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, keys[i].modifiers, on_key, "s",
                                  keys[i].action);
}

static void
krait_level_card_class_init (KraitLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_level_card_dispose;
  gtk_widget_class_install_action (widget_class, "level.act", "s", on_action);
  add_keys (widget_class);
  gtk_widget_class_set_css_name (widget_class, "levelcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);

  g_type_ensure (KRAIT_TYPE_MEDALS);
  g_type_ensure (KRAIT_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-level-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitLevelCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelCard, title);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelCard, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelCard, medals);
  gtk_widget_class_bind_template_child (widget_class, KraitLevelCard, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_gesture);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
krait_level_card_init (KraitLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
