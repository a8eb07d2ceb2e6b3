/* The colour of each ink. */

#pragma once

#include "krait-scene.h"

#include <cairo.h>

typedef guint32 KraitColor; /* 0xRRGGBB */

typedef struct
{
  KraitColor inks[KRAIT_N_INKS];
  KraitColor background, text; /* around the board, in pictures */
  double tail_opacity;
} KraitTheme;

/* What a player chooses. Its light and dark themes may be the same. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  const KraitTheme *light, *dark;
} KraitThemeFamily;

/* The default first. Ends with a NULL id. */
const KraitThemeFamily *krait_theme_get_all (void);

/* NULL if there is none. */
const KraitThemeFamily *krait_theme_find (const char *id);

/* An unknown or NULL @id gives the default. High contrast overrides any choice. */
const KraitTheme *krait_theme_choose (const char *id, gboolean dark, gboolean high_contrast);

/* @from at 0, @to at 1. */
KraitColor krait_color_mix (KraitColor from, KraitColor to, double amount);
void krait_color_set_source (cairo_t *cr, KraitColor color, double alpha);
void krait_color_add_stop (cairo_pattern_t *gradient, double offset, KraitColor color);
