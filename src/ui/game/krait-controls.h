/* Turns keys, gamepads, the pointer and fingers into the inputs of a game's players. */

#pragma once

#include "krait-board.h"
#include "krait-window.h"

typedef struct
{
  void (*input) (gpointer page, KraitInput input);
  /* The first press of a key that is not the game's. Whatever pauses comes as GDK_KEY_Pause, and
   * whatever restarts as GDK_KEY_F5. Returns whether it was used. */
  gboolean (*other_key) (gpointer page, guint keyval, GdkModifierType modifiers);
  /* A gamepad that was in use has gone. */
  void (*unplugged) (gpointer page);
} KraitControlsFuncs;

#define KRAIT_TYPE_CONTROLS (krait_controls_get_type ())
G_DECLARE_FINAL_TYPE (KraitControls, krait_controls, KRAIT, CONTROLS, GObject)

/* It belongs to @page, to which it appends the on-screen buttons, and it keeps @hint filled with
 * the present keys. Gamepads play while @board has the focus. */
KraitControls *krait_controls_attach (KraitWindow *window, GtkBox *page, KraitBoard *board,
                                      GtkBox *hint, const KraitSetup *setup,
                                      const KraitControlsFuncs *funcs);

/* For when the releases of held keys will go to another window. */
void krait_controls_forget_held (KraitControls *self);

/* Sends the held actions that are down once more, since a pause lets go of them. */
void krait_controls_press_held (KraitControls *self);
