#include "krait-theme.h"

#define INKS(floor, alternate, edge, wall, ghost)                                                  \
  [KRAIT_INK_FLOOR] = (floor), [KRAIT_INK_FLOOR_ALTERNATE] = (alternate),                          \
  [KRAIT_INK_EDGE] = (edge), [KRAIT_INK_WALL] = (wall), [KRAIT_INK_GHOST] = (ghost),               \
  [KRAIT_INK_EYE] = 0xffffff, [KRAIT_INK_PUPIL] = 0x14201f

#define ON_LIGHT                                                                                   \
  [KRAIT_INK_FOOD] = 0xe0332b, [KRAIT_INK_PLACED_FOOD] = 0xd9a012, [KRAIT_INK_LEAF] = 0x3f9b42,    \
  [KRAIT_INK_DANGER] = 0xc01c28, [KRAIT_INK_PLAYER] = 0x0f8561, 0x1c64c8, 0xd45500, 0x8f3ca8,      \
  0x7a5532, 0xc62f7e, [KRAIT_INK_PORTAL] = 0x2f7de1, 0xf07800, 0x9b4dca, 0x0099a8

#define ON_DARK                                                                                    \
  [KRAIT_INK_FOOD] = 0xf6574b, [KRAIT_INK_PLACED_FOOD] = 0xf5cd3a, [KRAIT_INK_LEAF] = 0x72cf5e,    \
  [KRAIT_INK_DANGER] = 0xff7b63, [KRAIT_INK_PLAYER] = 0x48dc9b, 0x6aaeff, 0xffa348, 0xd28cf0,      \
  0xdcc08c, 0xff85bb, [KRAIT_INK_PORTAL] = 0x62a0ea, 0xffa348, 0xcb87ee, 0x3fd4e0

static const KraitTheme themes[2][2] = {
  {
      { { INKS (0xf4f2e4, 0xebe9d7, 0x7f8f74, 0x7f8f74, 0x5b5fc7), ON_LIGHT },
        0xfafafa,
        0x2e3436,
        0.4 },
      { { INKS (0xffffff, 0xf3f3f3, 0x111111, 0x333333, 0x3d3fa8), ON_LIGHT },
        0xffffff,
        0x000000,
        0.8 },
  },
  {
      { { INKS (0x182526, 0x1c2b2c, 0x4f6b6b, 0x4f6b6b, 0xb4b8ff), ON_DARK },
        0x242424,
        0xffffff,
        0.4 },
      { { INKS (0x000000, 0x101010, 0xeeeeee, 0xcccccc, 0xc9ccff), ON_DARK },
        0x000000,
        0xffffff,
        0.8 },
  },
};

const KraitTheme *
krait_theme_get (gboolean dark, gboolean high_contrast)
{
  return &themes[dark != FALSE][high_contrast != FALSE];
}

static double
channel (KraitColor color, int shift)
{
  return (color >> shift & 0xff) / 255.0;
}

KraitColor
krait_color_mix (KraitColor from, KraitColor to, double amount)
{
  KraitColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |=
        (KraitColor) (255.5 * (channel (from, shift) * (1 - amount) + channel (to, shift) * amount))
        << shift;
  return mixed;
}

void
krait_color_set_source (cairo_t *cr, KraitColor color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}

void
krait_color_add_stop (cairo_pattern_t *gradient, double offset, KraitColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, channel (color, 16), channel (color, 8),
                                    channel (color, 0));
}
