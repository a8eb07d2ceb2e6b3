#include "krait-medals.h"

#include "krait-theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define STAR_CORNERS 10

struct _KraitMedals
{
  GtkWidget parent_instance;
  KraitMedal earned;
};

G_DEFINE_FINAL_TYPE (KraitMedals, krait_medals, GTK_TYPE_WIDGET)

const char *
krait_medal_get_label (KraitMedal medal)
{
  static const char *const labels[] = { N_ ("No Medal"), N_ ("Bronze Medal"), N_ ("Silver Medal"),
                                        N_ ("Gold Medal") };

  return _ (labels[medal]);
}

/* Round the origin, with a radius of 1. */
static void
paint_medal (cairo_t *cr, KraitMedal medal, gboolean is_earned)
{
  static const KraitColor metals[] = { 0xd08a4e, 0xc0c6cf, 0xf6c62d };
  KraitColor metal = metals[medal - KRAIT_MEDAL_BRONZE];

  cairo_arc (cr, 0, 0, 0.9, 0, 2 * G_PI);
  krait_color_set_source (cr, metal, is_earned);
  cairo_fill_preserve (cr);
  krait_color_set_source (cr, is_earned ? krait_color_mix (metal, 0x000000, 0.25) : 0x888888,
                          is_earned ? 1 : 0.55);
  cairo_set_line_width (cr, 0.16);
  cairo_stroke (cr);
  if (!is_earned)
    return;

  for (int i = 0; i < STAR_CORNERS; i++)
    {
      double angle = 2 * G_PI * i / STAR_CORNERS, radius = i % 2 ? 0.27 : 0.6;

      cairo_line_to (cr, radius * sin (angle), -radius * cos (angle));
    }
  krait_color_set_source (cr, krait_color_mix (metal, 0x000000, 0.45), 1);
  cairo_fill (cr);
}

static void
krait_medals_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double pitch = (double) width / KRAIT_N_MEDALS, radius = MIN (pitch, height) / 2;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  for (KraitMedal medal = KRAIT_MEDAL_BRONZE; medal <= KRAIT_MEDAL_GOLD; medal++)
    {
      double x = (medal - 0.5) * pitch;

      cairo_save (cr);
      cairo_translate (cr, gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? width - x : x,
                       height / 2.0);
      cairo_scale (cr, radius, radius);
      paint_medal (cr, medal, medal <= KRAIT_MEDALS (widget)->earned);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}

void
krait_medals_set_earned (KraitMedals *self, KraitMedal earned)
{
  self->earned = earned;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  krait_medal_get_label (earned), -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
krait_medals_class_init (KraitMedalsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = krait_medals_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
krait_medals_init (KraitMedals *self)
{
}
