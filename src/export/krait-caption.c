#include "krait-caption.h"

#include "krait-text.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#define DIM_OPACITY 0.7

struct KraitCaption
{
  const KraitTheme *theme;
  KraitRect box;
  PangoLayout *score, *title, *time;
  int shown_score;
  gint64 shown_seconds;
};

static PangoLayout *
create_label (PangoContext *context, const char *font, double pixels)
{
  PangoLayout *label = pango_layout_new (context);
  PangoFontDescription *description = pango_font_description_from_string (font);
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_font_description_set_absolute_size (description, pixels * PANGO_SCALE);
  pango_layout_set_font_description (label, description);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (label, attributes);
  pango_layout_set_auto_dir (label, FALSE);
  pango_font_description_free (description);
  pango_attr_list_unref (attributes);
  return label;
}

static char *
dup_title (const KraitReplay *replay)
{
  const KraitSetup *setup = &replay->setup;
  const char *place = setup->level ? krait_level_get_title (setup->level) : _ (setup->game->name);
  g_autofree char *title = g_strjoin (" · ", replay->title[0] ? replay->title : place,
                                      replay->player[0] ? replay->player : NULL, NULL);

  return krait_text_one_line (title);
}

KraitCaption *
krait_caption_new (const KraitReplay *replay, const KraitTheme *theme, KraitRect box)
{
  KraitCaption *self = g_new (KraitCaption, 1);
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  g_autofree char *title = dup_title (replay);

  /* A file is shown on screens whose subpixels are unknown. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  *self = (KraitCaption){ theme,
                          box,
                          create_label (context, "Cantarell, Sans Bold", box.height * 0.5),
                          create_label (context, "Cantarell, Sans", box.height * 0.4),
                          create_label (context, "Cantarell, Sans", box.height * 0.45),
                          -1,
                          -1 };
  pango_layout_set_text (self->title, title, -1);
  pango_layout_set_ellipsize (self->title, PANGO_ELLIPSIZE_END);
  g_object_unref (context);
  return self;
}

void
krait_caption_free (KraitCaption *self)
{
  g_object_unref (self->score);
  g_object_unref (self->title);
  g_object_unref (self->time);
  g_free (self);
}

/* @along is 0 at the left and 1 at the right. Returns the label's width. */
static int
paint_label (const KraitCaption *self, cairo_t *cr, PangoLayout *label, double along,
             double opacity)
{
  int width, baseline = self->box.y + self->box.height * 7 / 10;

  pango_layout_get_pixel_size (label, &width, NULL);
  cairo_move_to (cr, self->box.x + (int) ((self->box.width - width) * along), baseline);
  krait_color_set_source (cr, self->theme->text, opacity);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (label, 0));
  cairo_new_path (cr);
  return width;
}

static void
paint (const KraitCaption *self, cairo_t *cr)
{
  int score_width, time_width, room;

  cairo_save (cr);
  cairo_rectangle (cr, self->box.x, self->box.y, self->box.width, self->box.height);
  cairo_clip (cr);
  krait_color_set_source (cr, self->theme->background, 1);
  cairo_paint (cr);

  score_width = paint_label (self, cr, self->score, 0, 1);
  time_width = paint_label (self, cr, self->time, 1, DIM_OPACITY);
  room = self->box.width - 2 * MAX (score_width, time_width) - self->box.height;
  pango_layout_set_width (self->title, room * PANGO_SCALE);
  if (room > self->box.height)
    paint_label (self, cr, self->title, 0.5, DIM_OPACITY);
  cairo_restore (cr);
}

KraitRect
krait_caption_update (KraitCaption *self, cairo_t *cr, int score, gint64 ns)
{
  g_autofree char *score_text = NULL;
  g_autofree char *time_text = NULL;

  if (score == self->shown_score && ns / KRAIT_NS_PER_SECOND == self->shown_seconds)
    return (KraitRect){ 0 };

  self->shown_score = score;
  self->shown_seconds = ns / KRAIT_NS_PER_SECOND;
  score_text = g_strdup_printf (_ ("Score %d"), score);
  time_text = krait_text_duration (ns, FALSE);
  pango_layout_set_text (self->score, score_text, -1);
  pango_layout_set_text (self->time, time_text, -1);
  paint (self, cr);
  return self->box;
}
