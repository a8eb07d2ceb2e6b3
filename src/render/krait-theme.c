#include "krait-theme.h"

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
