/* The themes, as data. */

#include "krait-theme.h"

#include <glib/gi18n.h>

static const KraitTheme garden_light = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0xf4f2e4, 0xebe9d7,
    [KRAIT_INK_EDGE] = 0x7f8f74,
    [KRAIT_INK_WALL] = 0x7f8f74,
    [KRAIT_INK_FOOD] = 0xe0332b,
    [KRAIT_INK_PLACED_FOOD] = 0xd9a012,
    [KRAIT_INK_LEAF] = 0x3f9b42,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x14201f,
    [KRAIT_INK_DANGER] = 0xc01c28,
    [KRAIT_INK_GHOST] = 0x5b5fc7,
    [KRAIT_INK_PLAYER] = 0x0f8561, 0x1c64c8, 0xd45500, 0x8f3ca8, 0x7a5532, 0xc62f7e,
    [KRAIT_INK_PORTAL] = 0x2f7de1, 0xf07800, 0x9b4dca, 0x0099a8,
    [KRAIT_INK_PIECE] = 0x14a5bd, 0x2f6fd6, 0xee7d12, 0xdfae0c, 0x36a24a, 0x9848c4, 0xdc3b36,
  },
  .background = 0xfafafa,
  .text = 0x2e3436,
  .tail_opacity = 0.4,
};

static const KraitTheme garden_dark = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0x182526, 0x1c2b2c,
    [KRAIT_INK_EDGE] = 0x4f6b6b,
    [KRAIT_INK_WALL] = 0x4f6b6b,
    [KRAIT_INK_FOOD] = 0xf6574b,
    [KRAIT_INK_PLACED_FOOD] = 0xf5cd3a,
    [KRAIT_INK_LEAF] = 0x72cf5e,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x14201f,
    [KRAIT_INK_DANGER] = 0xff7b63,
    [KRAIT_INK_GHOST] = 0xb4b8ff,
    [KRAIT_INK_PLAYER] = 0x48dc9b, 0x6aaeff, 0xffa348, 0xd28cf0, 0xdcc08c, 0xff85bb,
    [KRAIT_INK_PORTAL] = 0x62a0ea, 0xffa348, 0xcb87ee, 0x3fd4e0,
    [KRAIT_INK_PIECE] = 0x3fd4e0, 0x5b8def, 0xffa348, 0xf5d742, 0x57d977, 0xc07cf0, 0xf6615a,
  },
  .background = 0x242424,
  .text = 0xffffff,
  .tail_opacity = 0.4,
};

/* Blue against orange, and light against dark, which survive each kind of colour blindness. */
static const KraitTheme clear_light = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0xf6f6f4, 0xececea,
    [KRAIT_INK_EDGE] = 0x5f6368,
    [KRAIT_INK_WALL] = 0x5f6368,
    [KRAIT_INK_FOOD] = 0xd96200,
    [KRAIT_INK_PLACED_FOOD] = 0xb8960a,
    [KRAIT_INK_LEAF] = 0x4a4a4a,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x101418,
    [KRAIT_INK_DANGER] = 0x101418,
    [KRAIT_INK_GHOST] = 0x8a6fb0,
    [KRAIT_INK_PLAYER] = 0x0a5fb4, 0xc25400, 0x202428, 0xb85c95, 0x008f77, 0x8a7a00,
    [KRAIT_INK_PORTAL] = 0x3d9fdc, 0xd98e00, 0xb85c95, 0x202428,
    [KRAIT_INK_PIECE] = 0x4fb0e6, 0x0a4fa0, 0xd96200, 0xd9c420, 0x008f77, 0xc874a8, 0x5a3a28,
  },
  .background = 0xfafafa,
  .text = 0x202428,
  .tail_opacity = 0.55,
};

static const KraitTheme clear_dark = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0x17191d, 0x1d2025,
    [KRAIT_INK_EDGE] = 0x767c85,
    [KRAIT_INK_WALL] = 0x767c85,
    [KRAIT_INK_FOOD] = 0xff9a2e,
    [KRAIT_INK_PLACED_FOOD] = 0xf4e95a,
    [KRAIT_INK_LEAF] = 0xd0d0d0,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x101418,
    [KRAIT_INK_DANGER] = 0xffffff,
    [KRAIT_INK_GHOST] = 0xc9b3ee,
    [KRAIT_INK_PLAYER] = 0x62b8f6, 0xff9a2e, 0xeeeeee, 0xe596c4, 0x2cc9a5, 0xf4e95a,
    [KRAIT_INK_PORTAL] = 0x62b8f6, 0xff9a2e, 0xe596c4, 0xeeeeee,
    [KRAIT_INK_PIECE] = 0x9bdcff, 0x3b82e0, 0xff9a2e, 0xf4e95a, 0x1cb08e, 0xe596c4, 0xc9522a,
  },
  .background = 0x242424,
  .text = 0xffffff,
  .tail_opacity = 0.55,
};

static const KraitTheme console = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0x10123a, 0x141747,
    [KRAIT_INK_EDGE] = 0xc8752c,
    [KRAIT_INK_WALL] = 0xc8752c,
    [KRAIT_INK_FOOD] = 0xf2554d,
    [KRAIT_INK_PLACED_FOOD] = 0xf0dc62,
    [KRAIT_INK_LEAF] = 0x7fd65c,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x000000,
    [KRAIT_INK_DANGER] = 0xffffff,
    [KRAIT_INK_GHOST] = 0xa9a9ff,
    [KRAIT_INK_PLAYER] = 0x8fe05a, 0x6cb8ff, 0xf5a24a, 0xe08ce8, 0xe8e8e8, 0xf0dc62,
    [KRAIT_INK_PORTAL] = 0x6cb8ff, 0xf5a24a, 0xe08ce8, 0x62e0d0,
    [KRAIT_INK_PIECE] = 0x62e0d0, 0x5c86f5, 0xf5a24a, 0xf0dc62, 0x8fe05a, 0xc47af0, 0xf2554d,
  },
  .background = 0x000000,
  .text = 0xf0dc62,
  .tail_opacity = 0.4,
};

static const KraitTheme lcd = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0xa9c162, 0xa2ba5b,
    [KRAIT_INK_EDGE] = 0x3f5a26,
    [KRAIT_INK_WALL] = 0x3f5a26,
    [KRAIT_INK_FOOD] = 0x1d2b14,
    [KRAIT_INK_PLACED_FOOD] = 0x3f5a26,
    [KRAIT_INK_LEAF] = 0x3f5a26,
    [KRAIT_INK_EYE] = 0xc3d68a,
    [KRAIT_INK_PUPIL] = 0x1d2b14,
    [KRAIT_INK_DANGER] = 0x1d2b14,
    [KRAIT_INK_GHOST] = 0x3f5a26,
    [KRAIT_INK_PLAYER] = 0x1d2b14, 0x3f5a26, 0x5f7d35, 0x1d2b14, 0x3f5a26, 0x5f7d35,
    [KRAIT_INK_PORTAL] = 0x5f7d35, 0x5f7d35, 0x5f7d35, 0x5f7d35,
    [KRAIT_INK_PIECE] = 0x1d2b14, 0x3f5a26, 0x5f7d35, 0x1d2b14, 0x3f5a26, 0x5f7d35, 0x1d2b14,
  },
  .background = 0x97ae52,
  .text = 0x1d2b14,
  .tail_opacity = 0.55,
};

static const KraitTheme contrast_light = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0xffffff, 0xf3f3f3,
    [KRAIT_INK_EDGE] = 0x111111,
    [KRAIT_INK_WALL] = 0x333333,
    [KRAIT_INK_FOOD] = 0xc8101a,
    [KRAIT_INK_PLACED_FOOD] = 0x946c00,
    [KRAIT_INK_LEAF] = 0x1e7a2a,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x000000,
    [KRAIT_INK_DANGER] = 0xa00010,
    [KRAIT_INK_GHOST] = 0x3d3fa8,
    [KRAIT_INK_PLAYER] = 0x0f8561, 0x1c64c8, 0xd45500, 0x8f3ca8, 0x7a5532, 0xc62f7e,
    [KRAIT_INK_PORTAL] = 0x2f7de1, 0xf07800, 0x9b4dca, 0x0099a8,
    [KRAIT_INK_PIECE] = 0x14a5bd, 0x2f6fd6, 0xee7d12, 0xdfae0c, 0x36a24a, 0x9848c4, 0xdc3b36,
  },
  .background = 0xffffff,
  .text = 0x000000,
  .tail_opacity = 0.8,
};

static const KraitTheme contrast_dark = {
  .inks = {
    [KRAIT_INK_FLOOR] = 0x000000, 0x101010,
    [KRAIT_INK_EDGE] = 0xeeeeee,
    [KRAIT_INK_WALL] = 0xcccccc,
    [KRAIT_INK_FOOD] = 0xff6a5e,
    [KRAIT_INK_PLACED_FOOD] = 0xffe04a,
    [KRAIT_INK_LEAF] = 0x72cf5e,
    [KRAIT_INK_EYE] = 0xffffff,
    [KRAIT_INK_PUPIL] = 0x000000,
    [KRAIT_INK_DANGER] = 0xff7b63,
    [KRAIT_INK_GHOST] = 0xc9ccff,
    [KRAIT_INK_PLAYER] = 0x48dc9b, 0x6aaeff, 0xffa348, 0xd28cf0, 0xdcc08c, 0xff85bb,
    [KRAIT_INK_PORTAL] = 0x62a0ea, 0xffa348, 0xcb87ee, 0x3fd4e0,
    [KRAIT_INK_PIECE] = 0x3fd4e0, 0x5b8def, 0xffa348, 0xf5d742, 0x57d977, 0xc07cf0, 0xf6615a,
  },
  .background = 0x000000,
  .text = 0xffffff,
  .tail_opacity = 0.8,
};

static const KraitThemeFamily families[] = {
  { "garden", N_ ("Garden"), &garden_light, &garden_dark },
  { "colour-blind", N_ ("Colour-Blind Safe"), &clear_light, &clear_dark },
  { "console", N_ ("Console"), &console, &console },
  { "lcd", N_ ("LCD Green"), &lcd, &lcd },
  { NULL },
};

const KraitThemeFamily *
krait_theme_get_all (void)
{
  return families;
}

const KraitThemeFamily *
krait_theme_find (const char *id)
{
  for (const KraitThemeFamily *family = families; id && family->id; family++)
    if (g_ascii_strcasecmp (id, family->id) == 0)
      return family;
  return NULL;
}

const KraitTheme *
krait_theme_choose (const char *id, gboolean dark, gboolean high_contrast)
{
  const KraitThemeFamily *family = krait_theme_find (id);

  if (high_contrast)
    return dark ? &contrast_dark : &contrast_light;
  if (!family)
    family = families;
  return dark ? family->dark : family->light;
}
