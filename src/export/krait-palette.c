#include "krait-palette.h"

/* Squared. Finer steps do not show along an edge, and would make the file larger. */
#define MIN_DISTANCE 300

/* A colour that fills one part in this many is a surface, where they do show. */
#define SURFACE_RARITY 10000
#define SURFACE_FINENESS 12

typedef struct
{
  KraitColor color;
  guint count;
} Tally;

KraitPalette *
krait_palette_new (void)
{
  KraitPalette *self = g_new0 (KraitPalette, 1);

  self->counts = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, NULL);
  return self;
}

void
krait_palette_free (KraitPalette *self)
{
  g_hash_table_unref (self->counts);
  g_free (self);
}

void
krait_palette_count (KraitPalette *self, cairo_surface_t *image)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  int n_pixels = cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  Tally *tally = NULL;

  self->n_counted += n_pixels;

  for (int i = 0; i < n_pixels; i++)
    {
      KraitColor color = pixels[i] & 0xffffff;

      if (!tally || tally->color != color)
        tally = g_hash_table_lookup (self->counts, &color);
      if (!tally)
        {
          tally = g_memdup2 (&(Tally){ color }, sizeof (Tally));
          g_hash_table_add (self->counts, tally);
        }
      tally->count++;
    }
}

static int
get_distance (KraitColor a, KraitColor b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      int difference = (int) (a >> shift & 0xff) - (int) (b >> shift & 0xff);

      sum += difference * difference;
    }
  return sum;
}

int
krait_palette_search (const KraitPalette *self, KraitColor color)
{
  int best = 0, least = G_MAXINT;

  for (int i = 0; i < self->n_colors; i++)
    {
      int distance = get_distance (self->colors[i], color);

      if (distance < least)
        {
          best = i;
          least = distance;
        }
    }
  return best;
}

/* Returns FALSE if @color is needed, but there is no room. */
static gboolean
offer (KraitPalette *self, KraitColor color, int min_distance)
{
  if (get_distance (self->colors[krait_palette_search (self, color)], color) < min_distance)
    return TRUE;
  if (self->n_colors == KRAIT_PALETTE_MAX_COLORS)
    return FALSE;
  self->colors[self->n_colors++] = color;
  return TRUE;
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  const Tally *first = a, *second = b;

  if (first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return (int) first->color - (int) second->color;
}

void
krait_palette_choose (KraitPalette *self, const KraitTheme *theme)
{
  g_autoptr (GList) tallies = g_list_sort (g_hash_table_get_keys (self->counts), compare_tallies);
  const GList *left;
  int min_distance = MIN_DISTANCE;

  do
    {
      self->colors[0] = theme->background;
      self->n_colors = 1;
      for (int ink = 0; ink < KRAIT_N_INKS; ink++)
        offer (self, theme->inks[ink], 1);

      for (left = tallies; left; left = left->next)
        {
          const Tally *tally = left->data;
          gboolean is_surface = tally->count > self->n_counted / SURFACE_RARITY;

          if (!offer (self, tally->color,
                      is_surface ? min_distance / SURFACE_FINENESS : min_distance))
            break;
        }
      min_distance += min_distance / 2;
    }
  while (left);
}
