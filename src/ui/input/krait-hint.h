/* What to press, shown before a game starts. */

#pragma once

#include "krait-bindings.h"

#include <gtk/gtk.h>

/* Replaces the contents of @card, an upright box. */
void krait_hint_fill (GtkBox *card, const KraitBindings *bindings, guint n_people);
