/* The Preferences and Keyboard Shortcuts dialogs. */

#pragma once

#include "krait-window.h"

/* Gives @window the actions "preferences", "shortcuts" and "mute", with their keys. */
void krait_preferences_add_actions (KraitWindow *window);
