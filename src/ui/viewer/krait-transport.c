#include "krait-transport.h"

#include "krait-key-strip.h"
#include "krait-scrub-bar.h"
#include "krait-text.h"

#include <glib/gi18n.h>
#include <math.h>

static const struct
{
  const char *keys, *action;
  int amount; /* 0 for an action that takes none */
} shortcuts[] = {
  { "space|k|AudioPlay", "player.toggle" },
  { "AudioPause|AudioStop", "player.pause" },
  { "comma", "player.step", -1 },
  { "period", "player.step", 1 },
  { "Left|j|AudioRewind", "player.skip", -1 },
  { "Right|l|AudioForward", "player.skip", 1 },
  { "Page_Up|p|<Control>Left|AudioPrev", "player.jump", -1 },
  { "Page_Down|n|<Control>Right|AudioNext", "player.jump", 1 },
  { "Home", "player.edge", -1 },
  { "End", "player.edge", 1 },
  { "e", "player.ending" },
  { "minus|KP_Subtract|bracketleft|less", "player.hurry", -1 },
  { "plus|equal|KP_Add|bracketright|greater", "player.hurry", 1 },
  { "i", "player.keys" },
};

struct _KraitTransport
{
  GtkBox parent_instance;
  GtkWidget *keys, *play_button;
  KraitKeyStrip *strip;
  KraitScrubBar *scrub_bar;
  GtkLabel *caption, *position, *length;
  GtkMenuButton *rate_button;

  KraitPlayer *player;
  GSimpleActionGroup *actions;
  gboolean resume; /* it was playing when the scrub bar was taken hold of */
};

G_DEFINE_FINAL_TYPE (KraitTransport, krait_transport, GTK_TYPE_BOX)

static KraitPlayer *
get_player (gpointer self)
{
  return KRAIT_TRANSPORT (self)->player;
}

static void
on_toggle (GSimpleAction *action, GVariant *unused, gpointer self)
{
  krait_player_set_playing (get_player (self), !krait_player_is_playing (get_player (self)));
}

static void
on_pause (GSimpleAction *action, GVariant *unused, gpointer self)
{
  krait_player_set_playing (get_player (self), FALSE);
}

static void
on_step (GSimpleAction *action, GVariant *direction, gpointer self)
{
  krait_player_step (get_player (self), g_variant_get_int32 (direction));
}

static void
on_skip (GSimpleAction *action, GVariant *direction, gpointer self)
{
  gint64 now_ns = krait_timeline_get_position (krait_player_get_timeline (get_player (self)));

  krait_player_seek (get_player (self), now_ns + g_variant_get_int32 (direction) * KRAIT_SKIP_NS);
}

static void
on_jump (GSimpleAction *action, GVariant *direction, gpointer self)
{
  krait_player_jump_to_event (get_player (self), g_variant_get_int32 (direction));
}

static void
on_edge (GSimpleAction *action, GVariant *direction, gpointer self)
{
  krait_player_seek (get_player (self), g_variant_get_int32 (direction) > 0 ? G_MAXINT64 : 0);
}

static void
on_ending (GSimpleAction *action, GVariant *unused, gpointer self)
{
  krait_player_show_ending (get_player (self));
}

static void
on_hurry (GSimpleAction *action, GVariant *doublings, gpointer self)
{
  krait_player_set_rate (get_player (self), ldexp (krait_player_get_rate (get_player (self)),
                                                   g_variant_get_int32 (doublings)));
}

static void
on_rate (GSimpleAction *action, GVariant *rate, gpointer self)
{
  krait_player_set_rate (get_player (self), g_variant_get_double (rate));
}

static void
on_seek (KraitTransport *self, gint64 time_ns)
{
  krait_player_seek (self->player, time_ns);
}

static void
on_held (KraitTransport *self, gboolean held)
{
  gboolean play = !held && self->resume && !krait_player_is_at_end (self->player);

  self->resume = held && (self->resume || krait_player_is_playing (self->player));
  if (held || play)
    krait_player_set_playing (self->player, play);
}

static char *
format_rate (double rate)
{
  /* Translators: a speed of playback, such as 0.5×. */
  return g_strdup_printf (_ ("%g×"), rate);
}

static void
on_player_changed (KraitTransport *self)
{
  gboolean playing = krait_player_is_playing (self->player);
  const char *label = playing ? _ ("Pause") : C_ ("a replay", "Play");
  double rate = krait_player_get_rate (self->player);
  g_autofree char *rate_text = format_rate (rate);

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button), playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (self->rate_button)), rate_text);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "rate")),
      g_variant_new_double (rate));
}

/* Takes @text. */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text); /* which does nothing if it is the same */
  g_free (text);
}

void
krait_transport_update (KraitTransport *self)
{
  const KraitTimeline *timeline = krait_player_get_timeline (self->player);

  krait_scrub_bar_update (self->scrub_bar);
  show_text (self->position,
             krait_text_duration (krait_timeline_get_sim (timeline)->state->elapsed_ns, TRUE));
  if (!gtk_widget_get_visible (self->keys))
    return;
  show_text (self->caption, krait_key_strip_describe (timeline));
  gtk_widget_queue_draw (GTK_WIDGET (self->strip));
}

static void
add_actions (KraitTransport *self, GtkWidget *page)
{
  static const GActionEntry entries[] = {
    { "toggle", on_toggle },  { "pause", on_pause },      { "ending", on_ending },
    { "step", on_step, "i" }, { "skip", on_skip, "i" },   { "jump", on_jump, "i" },
    { "edge", on_edge, "i" }, { "hurry", on_hurry, "i" }, { "rate", on_rate, "d", "1.0" },
  };
  g_autoptr (GPropertyAction) keys = g_property_action_new ("keys", self->keys, "visible");
  GtkEventController *controller = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (keys));
  gtk_widget_insert_action_group (page, "player", G_ACTION_GROUP (self->actions));

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                         gtk_named_action_new (shortcuts[i].action),
                                         shortcuts[i].amount ? "i" : NULL, shortcuts[i].amount));
  gtk_widget_add_controller (page, controller);
}

static void
add_rates (KraitTransport *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = ilogb (KRAIT_PLAYER_MIN_RATE); i <= ilogb (KRAIT_PLAYER_MAX_RATE); i++)
    {
      g_autofree char *label = format_rate (ldexp (1, i));
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "player.rate", "d", ldexp (1, i));
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (self->rate_button, G_MENU_MODEL (menu));
}

void
krait_transport_attach (KraitTransport *self, KraitPlayer *player, GtkWidget *page)
{
  const KraitTimeline *timeline = krait_player_get_timeline (player);
  guint32 last_tick = krait_timeline_get_result (timeline)->ticks;

  self->player = g_object_ref (player);
  krait_key_strip_set_timeline (self->strip, timeline);
  krait_scrub_bar_set_timeline (self->scrub_bar, timeline);
  show_text (self->length,
             krait_text_duration (krait_timeline_get_time_of (timeline, last_tick), TRUE));
  /* As wide as it will get, so that the bar does not move under the pointer. */
  gtk_label_set_width_chars (self->position, (int) strlen (gtk_label_get_text (self->length)));

  add_actions (self, page);
  add_rates (self);
  g_signal_connect_object (player, "changed", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->keys, "show", G_CALLBACK (krait_transport_update), self);
  on_player_changed (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
}

/* That action holds a widget, which through the page's actions holds it in turn. */
static void
krait_transport_dispose (GObject *object)
{
  g_action_map_remove_action (G_ACTION_MAP (KRAIT_TRANSPORT (object)->actions), "keys");
  G_OBJECT_CLASS (krait_transport_parent_class)->dispose (object);
}

static void
krait_transport_finalize (GObject *object)
{
  KraitTransport *self = KRAIT_TRANSPORT (object);

  g_clear_object (&self->player);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (krait_transport_parent_class)->finalize (object);
}

static void
krait_transport_class_init (KraitTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_transport_dispose;
  G_OBJECT_CLASS (klass)->finalize = krait_transport_finalize;

  g_type_ensure (KRAIT_TYPE_KEY_STRIP);
  g_type_ensure (KRAIT_TYPE_SCRUB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, keys);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, strip);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, scrub_bar);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, caption);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, position);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, length);
  gtk_widget_class_bind_template_child (widget_class, KraitTransport, rate_button);
  gtk_widget_class_bind_template_callback (widget_class, on_seek);
  gtk_widget_class_bind_template_callback (widget_class, on_held);
}

static void
krait_transport_init (KraitTransport *self)
{
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
