/* The look that the player and the system ask for. */

#pragma once

#include "krait-theme.h"

#include <adwaita.h>

/* Call once, before the rest. */
void krait_style_follow (GSettings *settings);

const char *krait_style_get_theme_id (void);
const KraitTheme *krait_style_get_theme (void);
gboolean krait_style_is_retro (void);

/* Redraws @widget whenever any of this changes. */
void krait_style_redraw_on_change (GtkWidget *widget);

/* Whether things glide, or move in whole cells. */
gboolean krait_style_is_animated (GtkWidget *widget);

/* Adds a page's own style sheet, from /games/krait/Krait/@name. Call it from class_init. */
void krait_style_add_sheet (const char *name);
