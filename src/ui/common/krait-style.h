/* The look that the system asks for. */

#pragma once

#include "krait-theme.h"

#include <adwaita.h>

const KraitTheme *krait_style_get_theme (void);

/* Redraws @widget whenever krait_style_get_theme() changes. */
void krait_style_redraw_on_change (GtkWidget *widget);

/* Whether things glide, or move in whole cells. */
gboolean krait_style_is_animated (GtkWidget *widget);

/* Adds a page's own style sheet, from /games/krait/Krait/@name. Call it from class_init. */
void krait_style_add_sheet (const char *name);
