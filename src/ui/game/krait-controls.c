#include "krait-controls.h"

#include "krait-bindings.h"
#include "krait-devices.h"
#include "krait-hint.h"
#include "krait-pad.h"
#include "krait-pointer.h"
#include "krait-result-card.h"
#include "krait-screen-buttons.h"

#include <math.h>

#define NO_ACTION (-1)
#define BUTTONS_MAX_WIDTH 560

enum
{
  DEVICE_KEYBOARD,
  DEVICE_SCREEN,
  DEVICE_FIRST_PAD
};

/* A key or button that is down. */
typedef struct
{
  guint device, code;
  guint player;
  int action;
  gboolean was_used;
} Held;

struct _KraitControls
{
  GObject parent_instance;
  GtkWidget *page, *buttons;
  KraitBoard *board;
  GtkBox *hint;
  GSettings *settings;
  KraitDevices *devices;
  const KraitControlsFuncs *funcs;

  const KraitGame *game;
  guint n_people;
  int axis;
  KraitBindings bindings;

  GArray *held;
  guint used_pads; /* a bit for each */
};

G_DEFINE_FINAL_TYPE (KraitControls, krait_controls, G_TYPE_OBJECT)

static void
emit (KraitControls *self, guint player, int action, guint value)
{
  if (action != NO_ACTION && (value != 0 || self->game->actions[action].kind != KRAIT_ACTION_TAP))
    self->funcs->input (self->page,
                        (KraitInput){ .player = player, .action = action, .value = value });
}

static Held *
find_held (KraitControls *self, guint device, guint code)
{
  for (guint i = 0; i < self->held->len; i++)
    {
      Held *held = &g_array_index (self->held, Held, i);

      if (held->device == device && held->code == code)
        return held;
    }
  return NULL;
}

static void
press (KraitControls *self, guint device, guint code, guint player, int action)
{
  Held held = { device, code, player, action, TRUE };

  if (!find_held (self, device, code))
    g_array_append_val (self->held, held);
  emit (self, player, action, TRUE);
}

/* An action is let go with the last of the things that hold it. */
static void
release (KraitControls *self, guint device, guint code)
{
  Held *found = find_held (self, device, code);
  Held gone;

  if (!found)
    return;
  gone = *found;
  g_array_remove_index_fast (self->held, found - (Held *) self->held->data);
  for (guint i = 0; i < self->held->len; i++)
    if (g_array_index (self->held, Held, i).action == gone.action &&
        g_array_index (self->held, Held, i).player == gone.player)
      return;
  emit (self, gone.player, gone.action, FALSE);
}

void
krait_controls_forget_held (KraitControls *self)
{
  g_array_set_size (self->held, 0);
}

void
krait_controls_press_held (KraitControls *self)
{
  for (guint i = 0; i < self->held->len; i++)
    {
      const Held *held = &g_array_index (self->held, Held, i);

      if (held->action != NO_ACTION && self->game->actions[held->action].kind == KRAIT_ACTION_HOLD)
        emit (self, held->player, held->action, TRUE);
    }
}

/* NULL unless it is on the page itself, and not in a menu or a dialog. */
static GtkWidget *
get_focus (KraitControls *self)
{
  GtkRoot *root = gtk_widget_get_root (self->page);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return focus && gtk_widget_is_ancestor (focus, self->page) &&
                 gtk_widget_get_native (focus) == GTK_NATIVE (root)
             ? focus
             : NULL;
}

/* A hard drop that comes after the end must not sweep the result away. */
static gboolean
takes_space (GtkWidget *focus)
{
  return GTK_IS_BUTTON (focus) && !gtk_widget_get_ancestor (focus, KRAIT_TYPE_RESULT_CARD);
}

static gboolean
on_key_pressed (KraitControls *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  g_autoptr (GtkWidget) page = g_object_ref (self->page); /* the key may close it */
  GtkWidget *focus = get_focus (self);
  Held *held = find_held (self, DEVICE_KEYBOARD, keycode);
  KraitBinding binding;
  gboolean is_bound, was_used;

  if (!focus || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  /* The system's key repeat is more presses with no release between them. */
  if (held)
    return held->was_used;

  is_bound = krait_bindings_find (&self->bindings, self->n_people, keycode, keyval, &binding) &&
             !(keyval == GDK_KEY_space && takes_space (focus));
  if (is_bound && binding.action < KRAIT_COMMAND_PAUSE)
    {
      press (self, DEVICE_KEYBOARD, keycode, krait_seat_get_player (binding.seat), binding.action);
      return GDK_EVENT_STOP;
    }

  if (is_bound)
    keyval = binding.action == KRAIT_COMMAND_PAUSE ? GDK_KEY_Pause : GDK_KEY_F5;
  press (self, DEVICE_KEYBOARD, keycode, 0, NO_ACTION);
  was_used = self->funcs->other_key (page, keyval, modifiers);
  if ((held = find_held (self, DEVICE_KEYBOARD, keycode)))
    held->was_used = was_used;
  return was_used;
}

static void
on_key_released (KraitControls *self, guint keyval, guint keycode)
{
  release (self, DEVICE_KEYBOARD, keycode);
}

static void
set_axis (KraitControls *self, guint player, double share)
{
  emit (self, player, self->axis, lround (CLAMP (share, 0, 1) * KRAIT_AXIS_MAX));
}

static int
find_pad_action (KraitControls *self, const KraitPadEvent *event)
{
  KraitDirection direction = krait_pad_event_get_direction (event);

  if (event->kind == KRAIT_PAD_BUTTON)
    return krait_action_for_button (self->game, event->code);
  if (event->kind == KRAIT_PAD_TILT && self->axis != NO_ACTION &&
      krait_direction_offset (direction).x != 0)
    return NO_ACTION;
  return krait_action_for_direction (self->game, direction);
}

static gboolean
on_pad_event (KraitControls *self, const KraitPadEvent *event)
{
  g_autoptr (GtkWidget) page = g_object_ref (self->page);
  GtkWidget *focus = get_focus (self);
  guint device = DEVICE_FIRST_PAD + event->pad, code = event->kind << 16 | event->code;
  guint player = event->pad % self->n_people;
  guint button = event->kind == KRAIT_PAD_BUTTON && event->is_pressed ? event->code : 0;
  gboolean is_playing = focus == GTK_WIDGET (self->board);
  int action = is_playing ? find_pad_action (self, event) : NO_ACTION;

  if (!focus || !gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (page))))
    return FALSE;
  if (event->kind == KRAIT_PAD_UNPLUGGED)
    {
      if (self->used_pads & 1U << event->pad)
        self->funcs->unplugged (page);
      return FALSE;
    }

  self->used_pads |= 1U << event->pad;
  if (event->kind == KRAIT_PAD_STICK && is_playing)
    set_axis (self, player, event->position);
  else if (!event->is_pressed)
    release (self, device, code);
  else if (action != NO_ACTION)
    press (self, device, code, player, action);
  else if (button == BTN_START || button == BTN_EAST)
    return self->funcs->other_key (page, button == BTN_START ? GDK_KEY_Pause : GDK_KEY_Escape, 0);
  return is_playing && button != BTN_SELECT;
}

static void
on_screen_button (KraitControls *self, guint action, gboolean is_down)
{
  if (is_down)
    press (self, DEVICE_SCREEN, action, 0, action);
  else
    release (self, DEVICE_SCREEN, action);
}

static void
tap (gpointer self, int action)
{
  if (action == NO_ACTION)
    return;
  on_screen_button (self, action, TRUE);
  on_screen_button (self, action, FALSE);
}

static void
point (gpointer self, double share)
{
  set_axis (self, 0, share);
}

static void
load_keys (KraitControls *self)
{
  krait_bindings_load (&self->bindings, self->game, self->settings);
  krait_hint_fill (self->hint, &self->bindings, self->n_people);
}

static void
show_buttons (KraitControls *self)
{
  g_autofree char *when = g_settings_get_string (self->settings, "screen-buttons");
  gboolean are_wanted = g_str_equal (when, "touch") ? krait_devices_is_touch (self->devices)
                                                    : g_str_equal (when, "always");

  if (are_wanted && !self->buttons)
    {
      GtkWidget *buttons = krait_screen_buttons_new (self->game);

      g_signal_connect_object (buttons, "pressed", G_CALLBACK (on_screen_button), self,
                               G_CONNECT_SWAPPED);
      self->buttons =
          g_object_new (ADW_TYPE_CLAMP, "child", buttons, "maximum-size", BUTTONS_MAX_WIDTH, NULL);
      gtk_box_append (GTK_BOX (self->page), self->buttons);
    }
  if (self->buttons)
    gtk_widget_set_visible (self->buttons, are_wanted);
}

static void
listen_to_keys (KraitControls *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (self->page, keys);
}

KraitControls *
krait_controls_attach (KraitWindow *window, GtkBox *page, KraitBoard *board, GtkBox *hint,
                       const KraitSetup *setup, const KraitControlsFuncs *funcs)
{
  static const KraitPointerFuncs pointer_funcs = { tap, point };
  KraitControls *self = g_object_new (KRAIT_TYPE_CONTROLS, NULL);

  self->page = GTK_WIDGET (page);
  self->board = board;
  self->hint = hint;
  self->settings = krait_window_get_settings (window);
  self->devices = krait_devices_get (GTK_WINDOW (window));
  self->funcs = funcs;
  self->game = setup->game;
  self->n_people = MAX (setup->n_people, 1);
  self->axis = krait_action_for_axis (setup->game);
  g_object_set_data_full (G_OBJECT (page), "krait-controls", self, g_object_unref);

  listen_to_keys (self);
  krait_pointer_attach (board, self->game, &pointer_funcs, self);
  g_signal_connect_object (self->devices, "pad-event", G_CALLBACK (on_pad_event), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->devices, "touched", G_CALLBACK (show_buttons), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::screen-buttons", G_CALLBACK (show_buttons),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::keys", G_CALLBACK (load_keys), self,
                           G_CONNECT_SWAPPED);
  load_keys (self);
  show_buttons (self);
  return self;
}

static void
krait_controls_finalize (GObject *object)
{
  g_array_unref (KRAIT_CONTROLS (object)->held);
  G_OBJECT_CLASS (krait_controls_parent_class)->finalize (object);
}

static void
krait_controls_class_init (KraitControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_controls_finalize;
}

static void
krait_controls_init (KraitControls *self)
{
  self->held = g_array_new (FALSE, FALSE, sizeof (Held));
}
