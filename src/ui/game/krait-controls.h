/* Turns the keys and swipes on a widget into a game's inputs. */

#pragma once

#include "krait-game.h"

#include <gtk/gtk.h>

typedef struct
{
  void (*input) (gpointer user_data, KraitInput input);
  /* The first press of a key that is not the game's. Returns whether it was used. */
  gboolean (*other_key) (gpointer user_data, guint keyval, GdkModifierType modifiers);
} KraitControlsFuncs;

typedef struct KraitControls KraitControls;

/* Listens to keys anywhere in @page, and to swipes on @surface. It belongs to @page, which is
 * also the user data. */
KraitControls *krait_controls_attach (GtkWidget *page, GtkWidget *surface, const KraitGame *game,
                                      const KraitControlsFuncs *funcs);

/* For when the releases of held keys will go to another window. */
void krait_controls_forget_held (KraitControls *self);
