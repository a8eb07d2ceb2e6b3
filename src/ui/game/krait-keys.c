#include "krait-keys.h"

#include <gdk/gdk.h>

/* X11 and Wayland both number a key 8 above its Linux event code. */
#define KEYCODE_OFFSET 8

int
krait_keys_find_direction (const KraitGame *game, KraitDirection direction)
{
  for (guint i = 0; i < game->n_actions && direction != KRAIT_NO_DIRECTION; i++)
    if (game->actions[i].direction == direction)
      return (int) i;
  return -1;
}

int
krait_keys_find_action (const KraitGame *game, guint keycode, guint keyval)
{
  static const guint arrows[KRAIT_N_DIRECTIONS][2] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up },
    { GDK_KEY_Right, GDK_KEY_KP_Right },
    { GDK_KEY_Down, GDK_KEY_KP_Down },
    { GDK_KEY_Left, GDK_KEY_KP_Left },
  };

  for (KraitDirection direction = 0; direction < KRAIT_N_DIRECTIONS; direction++)
    if (keyval == arrows[direction][0] || keyval == arrows[direction][1])
      return krait_keys_find_direction (game, direction);

  for (guint i = 0; i < game->n_actions; i++)
    if (game->actions[i].key != 0 && game->actions[i].key + (guint) KEYCODE_OFFSET == keycode)
      return (int) i;
  return -1;
}
