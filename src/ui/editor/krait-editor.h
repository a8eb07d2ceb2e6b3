/* The level editor, a page that fills the window. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_EDITOR (krait_editor_get_type ())
G_DECLARE_FINAL_TYPE (KraitEditor, krait_editor, KRAIT, EDITOR, GtkBox)

/* @level is NULL for a new one. @id is its id in the library, or NULL to edit a copy. */
void krait_editor_open (KraitWindow *window, KraitLevel *level, const char *id);
