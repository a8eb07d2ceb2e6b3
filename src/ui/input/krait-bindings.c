#include "krait-bindings.h"

#include "krait-key-names.h"

#include <glib/gi18n.h>
#include <linux/input-event-codes.h>

/* For each seat and slot: the four directions, and then the game's first other actions. */
static const guint16 seat_keys[KRAIT_N_SEATS][KRAIT_KEYS_PER_ACTION][KRAIT_N_DIRECTIONS + 2] = {
  { { KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT } },
  { { KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_DOT, KEY_SLASH } },
  { { KEY_W, KEY_D, KEY_S, KEY_A, KEY_Q, KEY_E } },
  { { KEY_I, KEY_L, KEY_K, KEY_J, KEY_U, KEY_O } },
  { { KEY_T, KEY_H, KEY_G, KEY_F, KEY_V, KEY_B },
    { KEY_KP8, KEY_KP6, KEY_KP5, KEY_KP4, KEY_KP7, KEY_KP9 } },
};

int
krait_action_for_direction (const KraitGame *game, KraitDirection direction)
{
  for (guint i = 0; i < game->n_actions && direction != KRAIT_NO_DIRECTION; i++)
    if (game->actions[i].direction == direction)
      return (int) i;
  return -1;
}

int
krait_action_for_button (const KraitGame *game, guint button)
{
  for (guint i = 0; i < game->n_actions && button != 0; i++)
    if (game->actions[i].button == button)
      return (int) i;
  return -1;
}

int
krait_action_for_axis (const KraitGame *game)
{
  for (guint i = 0; i < game->n_actions; i++)
    if (game->actions[i].kind == KRAIT_ACTION_AXIS)
      return (int) i;
  return -1;
}

const char *
krait_bindings_get_label (const KraitBindings *self, guint seat, guint action)
{
  const KraitGame *game = self->game;

  if (action < game->n_actions)
    return game->actions[action].kind == KRAIT_ACTION_AXIS ? NULL : _ (game->actions[action].label);
  if (seat != KRAIT_SEAT_ALONE || action < KRAIT_COMMAND_PAUSE)
    return NULL;
  return action == KRAIT_COMMAND_PAUSE ? _ ("Pause") : _ ("Restart");
}

/* Looks through the seats from @first to @last, and then the commands, passing over @skip. */
static gboolean
search (const KraitBindings *self, guint first, guint last, guint key, const KraitBinding *skip,
        KraitBinding *found)
{
  for (guint action = 0; action < KRAIT_N_BINDABLE && key != 0; action++)
    for (guint seat = first; seat <= last; seat++)
      for (guint slot = 0; slot < KRAIT_KEYS_PER_ACTION; slot++)
        {
          *found = (KraitBinding){ action < KRAIT_COMMAND_PAUSE ? seat : KRAIT_SEAT_ALONE, action,
                                   slot };
          if (krait_bindings_get_key (self, *found) == key &&
              !(skip && skip->seat == found->seat && skip->action == action))
            return TRUE;
        }
  return FALSE;
}

gboolean
krait_bindings_find (const KraitBindings *self, guint n_people, guint keycode, guint keyval,
                     KraitBinding *found)
{
  static const guint arrows[KRAIT_N_DIRECTIONS][2] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up },
    { GDK_KEY_Right, GDK_KEY_KP_Right },
    { GDK_KEY_Down, GDK_KEY_KP_Down },
    { GDK_KEY_Left, GDK_KEY_KP_Left },
  };
  guint first = n_people > 1 ? 1 : KRAIT_SEAT_ALONE;
  guint last = n_people > 1 ? MIN (n_people, self->n_seats - 1) : KRAIT_SEAT_ALONE;

  if (search (self, first, last, keycode - KRAIT_KEYCODE_OFFSET, NULL, found))
    return TRUE;

  /* Whatever else types an arrow, such as the keypad, stands in for that arrow key. */
  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    if (keyval == arrows[direction][0] || keyval == arrows[direction][1])
      return search (self, first, last, seat_keys[KRAIT_SEAT_ALONE][0][direction], NULL, found);
  return FALSE;
}

gboolean
krait_bindings_find_clash (const KraitBindings *self, KraitBinding binding, KraitBinding *other)
{
  gboolean is_alone = binding.seat == KRAIT_SEAT_ALONE;

  return search (self, is_alone ? KRAIT_SEAT_ALONE : 1,
                 is_alone && binding.action < KRAIT_COMMAND_PAUSE ? KRAIT_SEAT_ALONE
                                                                  : self->n_seats - 1,
                 krait_bindings_get_key (self, binding), &binding, other);
}

int
krait_bindings_find_start (const KraitSetup *setup, GSettings *settings, guint keycode,
                           guint keyval)
{
  KraitBindings bindings;
  KraitBinding found;

  krait_bindings_load (&bindings, setup->game, settings);
  if (!krait_bindings_find (&bindings, setup->n_people, keycode, keyval, &found) ||
      krait_seat_get_player (found.seat) != 0 || found.action >= KRAIT_COMMAND_PAUSE ||
      setup->game->actions[found.action].direction == KRAIT_NO_DIRECTION)
    return -1;
  return (int) found.action;
}

static guint
count_seats (const KraitGame *game)
{
  for (guint i = 0; i < game->n_options; i++)
    if (g_str_equal (game->options[i].id, "people"))
      return MIN (game->options[i].max + 1, KRAIT_N_SEATS);
  return 1;
}

static void
set_seat_defaults (KraitBindings *self, guint seat)
{
  guint next_other = KRAIT_N_DIRECTIONS;

  for (guint i = 0; i < self->game->n_actions; i++)
    {
      const KraitAction *action = &self->game->actions[i];
      guint16 *keys = self->keys[seat][i];
      guint place;

      if (action->kind == KRAIT_ACTION_AXIS)
        continue;
      place = action->direction != KRAIT_NO_DIRECTION ? action->direction : next_other++;
      for (guint slot = 0; slot < KRAIT_KEYS_PER_ACTION && place < G_N_ELEMENTS (seat_keys[0][0]);
           slot++)
        keys[slot] = seat_keys[seat][slot][place];
      if (seat == KRAIT_SEAT_ALONE)
        keys[keys[0] != 0] = action->key;
    }
}

/* A command goes by its letter, unless the layout has put that where a player steers. */
static void
set_command_default (KraitBindings *self, guint command, guint keyval, guint16 usual_key)
{
  guint16 key = krait_key_for_keyval (keyval, usual_key);
  KraitBinding taken;

  if (!search (self, KRAIT_SEAT_ALONE, self->n_seats - 1, key, NULL, &taken))
    self->keys[KRAIT_SEAT_ALONE][command][0] = key;
}

static char *
dup_setting_name (const KraitBindings *self, guint seat, guint action)
{
  const char *command = action == KRAIT_COMMAND_PAUSE ? "pause" : "restart";

  return g_strdup_printf ("%s/%u/%s", self->game->id, seat,
                          action < KRAIT_COMMAND_PAUSE ? self->game->actions[action].id : command);
}

void
krait_bindings_load (KraitBindings *self, const KraitGame *game, GSettings *settings)
{
  g_autoptr (GVariant) changed = g_settings_get_value (settings, "keys");

  *self = (KraitBindings){ game, count_seats (game) };
  for (guint seat = 0; seat < self->n_seats; seat++)
    set_seat_defaults (self, seat);
  set_command_default (self, KRAIT_COMMAND_PAUSE, GDK_KEY_p, KEY_P);
  set_command_default (self, KRAIT_COMMAND_RESTART, GDK_KEY_r, KEY_R);

  for (guint seat = 0; seat < self->n_seats; seat++)
    for (guint action = 0; action < KRAIT_N_BINDABLE; action++)
      if (krait_bindings_get_label (self, seat, action))
        {
          g_autofree char *name = dup_setting_name (self, seat, action);
          guint16 *keys = self->keys[seat][action];

          self->is_changed |= g_variant_lookup (changed, name, "(qq)", &keys[0], &keys[1]);
        }
}

/* Replaces one stored entry, or with NULL @keys forgets all that start with @name. */
static void
store (KraitBindings *self, GSettings *settings, const char *name, const guint16 *keys)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, "keys");
  GVariantBuilder after;
  GVariantIter iter;
  const char *other;
  guint16 first, second;

  g_variant_builder_init (&after, g_variant_get_type (before));
  g_variant_iter_init (&iter, before);
  while (g_variant_iter_next (&iter, "{&s(qq)}", &other, &first, &second))
    if (keys ? !g_str_equal (other, name) : !g_str_has_prefix (other, name))
      g_variant_builder_add (&after, "{s(qq)}", other, first, second);
  if (keys)
    g_variant_builder_add (&after, "{s(qq)}", name, keys[0], keys[1]);

  g_settings_set_value (settings, "keys", g_variant_builder_end (&after));
  krait_bindings_load (self, self->game, settings);
}

void
krait_bindings_change (KraitBindings *self, GSettings *settings, KraitBinding binding, guint16 key)
{
  g_autofree char *name = dup_setting_name (self, binding.seat, binding.action);

  self->keys[binding.seat][binding.action][binding.slot] = key;
  store (self, settings, name, self->keys[binding.seat][binding.action]);
}

void
krait_bindings_reset (KraitBindings *self, GSettings *settings)
{
  g_autofree char *prefix = g_strconcat (self->game->id, "/", NULL);

  store (self, settings, prefix, NULL);
}
