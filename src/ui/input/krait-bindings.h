/* Which keys stand for a game's actions. Keys are Linux event codes, so they go by position and
 * steer alike on every layout. */

#pragma once

#include "krait-game.h"

#include <gdk/gdk.h>

/* A seat is a set of keys: one for playing alone, then one for each of several players. */
#define KRAIT_SEAT_ALONE 0
#define KRAIT_N_SEATS 5
#define KRAIT_KEYS_PER_ACTION 2

/* X11 and Wayland both number a key this far above its event code. */
#define KRAIT_KEYCODE_OFFSET 8

/* Bound like actions, in the first seat, and heard however many play. */
enum
{
  KRAIT_COMMAND_PAUSE = KRAIT_MAX_ACTIONS,
  KRAIT_COMMAND_RESTART,
  KRAIT_N_BINDABLE
};

typedef struct
{
  guint seat, action, slot;
} KraitBinding;

typedef struct
{
  const KraitGame *game;
  guint n_seats;
  guint16 keys[KRAIT_N_SEATS][KRAIT_N_BINDABLE][KRAIT_KEYS_PER_ACTION]; /* 0 for none */
  gboolean is_changed;
} KraitBindings;

void krait_bindings_load (KraitBindings *self, const KraitGame *game, GSettings *settings);
void krait_bindings_change (KraitBindings *self, GSettings *settings, KraitBinding binding,
                            guint16 key);
void krait_bindings_reset (KraitBindings *self, GSettings *settings);

/* Translated; NULL if @seat has no keys for @action. */
const char *krait_bindings_get_label (const KraitBindings *self, guint seat, guint action);

/* What a key does when @n_people play. @keycode and @keyval are GDK's. */
gboolean krait_bindings_find (const KraitBindings *self, guint n_people, guint keycode,
                              guint keyval, KraitBinding *found);

/* Another use of the key of @binding, among those that can be in play with it. */
gboolean krait_bindings_find_clash (const KraitBindings *self, KraitBinding binding,
                                    KraitBinding *other);

/* The first player's direction for a key, as an action of the game, or -1. */
int krait_bindings_find_start (const KraitSetup *setup, GSettings *settings, guint keycode,
                               guint keyval);

static inline guint16
krait_bindings_get_key (const KraitBindings *self, KraitBinding binding)
{
  return self->keys[binding.seat][binding.action][binding.slot];
}

static inline guint
krait_seat_get_player (guint seat)
{
  return seat == KRAIT_SEAT_ALONE ? 0 : seat - 1;
}

/* The index of the game's action, or -1. */
int krait_action_for_direction (const KraitGame *game, KraitDirection direction);
int krait_action_for_button (const KraitGame *game, guint button);
int krait_action_for_axis (const KraitGame *game);
