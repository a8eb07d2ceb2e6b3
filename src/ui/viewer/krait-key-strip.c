#include "krait-key-strip.h"

#include "krait-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define NS_PER_PIXEL 1400000
#define NOW_AT 0.62 /* of the width: more of the past than of the future */
#define MAX_KEYS 128
#define MAX_TAG_WIDTH 160
#define MAX_LANES 3 /* keys take turns, so that a quick pair has room */
#define LANE_GAP 2
#define RULER_HEIGHT 10
#define PADDING 7

struct _KraitKeyStrip
{
  GtkDrawingArea parent_instance;
  const KraitTimeline *timeline;
  int lane_height;
  GHashTable *layouts; /* text to PangoLayout */
};

typedef struct
{
  cairo_t *cr;
  const KraitTheme *theme;
  gint64 left_ns, right_ns;
  int width, ruler_y, n_lanes;
  double lane_ends[MAX_LANES]; /* where the last key drawn in each begins */
} Canvas;

G_DEFINE_FINAL_TYPE (KraitKeyStrip, krait_key_strip, GTK_TYPE_DRAWING_AREA)

static const KraitAction *
get_action (const KraitTimeline *timeline, const KraitKey *key)
{
  return &krait_timeline_get_sim (timeline)->game->actions[key->input.action];
}

static const char *
get_key_name (const KraitTimeline *timeline, const KraitKey *key)
{
  static const char *const arrows[] = { "↑", "→", "↓", "←" };
  const KraitAction *action = get_action (timeline, key);

  return action->direction == KRAIT_NO_DIRECTION ? _ (action->label) : arrows[action->direction];
}

static char *
dup_tag_text (const KraitTimeline *timeline, const KraitKey *key)
{
  static const char *const fates[] = {
    [KRAIT_KEY_WAITING] = NC_ ("key", "waiting"),
    [KRAIT_KEY_APPLIED] = NC_ ("key", "applied"),
    [KRAIT_KEY_DROPPED] = NC_ ("key", "dropped"),
  };
  const char *name = get_key_name (timeline, key);

  if (key->fate == KRAIT_KEY_TO_COME)
    return g_strdup (name);
  if (key->fate == KRAIT_KEY_LATE)
    /* Translators: a key, and how many milliseconds after the end of the game it came. */
    return g_strdup_printf (_ ("%s %d ms late"), name, key->input.phase * KRAIT_PHASE_MS);
  return g_strconcat (name, " ", g_dpgettext2 (NULL, "key", fates[key->fate]), NULL);
}

static PangoLayout *
get_layout (KraitKeyStrip *self, const char *text)
{
  PangoLayout *layout = g_hash_table_lookup (self->layouts, text);

  if (!layout)
    {
      layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
      g_hash_table_insert (self->layouts, g_strdup (text), layout);
    }
  return layout;
}

static double
get_x (const Canvas *canvas, gint64 time_ns)
{
  return floor ((double) (time_ns - canvas->left_ns) / NS_PER_PIXEL);
}

static void
draw_ruler (const KraitTimeline *timeline, const Canvas *canvas)
{
  const KraitResult *result = krait_timeline_get_result (timeline);
  guint32 last = krait_timeline_get_tick_at (timeline, canvas->right_ns);
  cairo_t *cr = canvas->cr;

  cairo_rectangle (cr, 0, canvas->ruler_y, canvas->width, 1);
  for (guint32 tick = krait_timeline_get_tick_at (timeline, canvas->left_ns); tick <= last; tick++)
    cairo_rectangle (cr, get_x (canvas, krait_timeline_get_time_of (timeline, tick)),
                     canvas->ruler_y + 1, 1, RULER_HEIGHT / 2.0);
  krait_color_set_source (cr, canvas->theme->text, 0.4);
  cairo_fill (cr);

  if (result->outcome == KRAIT_LOST && last == result->ticks)
    {
      cairo_rectangle (cr, get_x (canvas, krait_timeline_get_time_of (timeline, last)), 0,
                       canvas->width, canvas->ruler_y);
      krait_color_set_source (cr, canvas->theme->inks[KRAIT_INK_DANGER], 0.12);
      cairo_fill (cr);
    }
}

static KraitColor
get_fate_color (const KraitTheme *theme, KraitKeyFate fate)
{
  switch (fate)
    {
    case KRAIT_KEY_APPLIED:
      return theme->inks[KRAIT_INK_PLAYER];
    case KRAIT_KEY_WAITING:
      return theme->inks[KRAIT_INK_PLACED_FOOD];
    case KRAIT_KEY_DROPPED:
    case KRAIT_KEY_LATE:
      return theme->inks[KRAIT_INK_DANGER];
    default:
      return krait_color_mix (theme->background, theme->text, 0.4);
    }
}

/* As much about @key as fits in @room: its name and fate, its name, or NULL. */
static PangoLayout *
choose_tag (KraitKeyStrip *self, const KraitKey *key, double room)
{
  g_autofree char *whole = dup_tag_text (self->timeline, key);
  const char *const texts[] = { whole, get_key_name (self->timeline, key) };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      PangoLayout *layout = get_layout (self, texts[i]);
      int width;

      pango_layout_get_pixel_size (layout, &width, NULL);
      if (width + 2 * PADDING < room)
        return layout;
    }
  return NULL;
}

/* A flag, whose pole stands on the ruler at the moment of the press. */
static void
draw_key (KraitKeyStrip *self, Canvas *canvas, const KraitKey *key)
{
  KraitColor color = get_fate_color (canvas->theme, key->fate);
  int lane = (int) key->index % canvas->n_lanes, top = lane * self->lane_height, width, height;
  double x = get_x (canvas, key->time_ns), radius = (self->lane_height - LANE_GAP) / 2.0;
  PangoLayout *tag = choose_tag (self, key, canvas->lane_ends[lane] - x);
  cairo_t *cr = canvas->cr;

  if (tag)
    {
      pango_layout_get_pixel_size (tag, &width, &height);
      cairo_move_to (cr, x, top + 2 * radius);
      cairo_line_to (cr, x, top);
      cairo_arc (cr, x + width + 2 * PADDING - radius, top + radius, radius, -G_PI_2, G_PI_2);
      krait_color_set_source (cr, krait_color_mix (canvas->theme->background, color, 0.3), 1);
      cairo_fill (cr);

      cairo_move_to (cr, x + PADDING, floor (top + radius - height / 2.0));
      krait_color_set_source (cr, canvas->theme->text, key->fate == KRAIT_KEY_TO_COME ? 0.6 : 1);
      pango_cairo_show_layout (cr, tag);
      cairo_new_path (cr);
    }

  cairo_rectangle (cr, x, top, 2, canvas->ruler_y - top);
  krait_color_set_source (cr, color, 1);
  cairo_fill (cr);
  canvas->lane_ends[lane] = x;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KraitKeyStrip *self = KRAIT_KEY_STRIP (area);
  int now_x = (int) (width * NOW_AT);
  gint64 left_ns = krait_timeline_get_position (self->timeline) - (gint64) now_x * NS_PER_PIXEL;
  gint64 tag_ns = (gint64) MAX_TAG_WIDTH * NS_PER_PIXEL;
  Canvas canvas = { cr,      krait_style_get_theme (),
                    left_ns, left_ns + (gint64) width * NS_PER_PIXEL,
                    width,   height - RULER_HEIGHT };
  KraitKey keys[MAX_KEYS];
  guint n_keys = krait_timeline_list_keys (self->timeline, left_ns - tag_ns,
                                           canvas.right_ns + tag_ns, keys, MAX_KEYS);

  canvas.n_lanes = MIN (canvas.ruler_y / self->lane_height, MAX_LANES);
  if (canvas.n_lanes < 1)
    return;
  for (int lane = 0; lane < MAX_LANES; lane++)
    canvas.lane_ends[lane] = G_MAXDOUBLE;

  draw_ruler (self->timeline, &canvas);

  krait_color_set_source (cr, canvas.theme->text, 0.8);
  cairo_rectangle (cr, now_x, 0, 1, height);
  cairo_move_to (cr, now_x + 0.5, canvas.ruler_y + 2);
  cairo_line_to (cr, now_x + 6, height);
  cairo_line_to (cr, now_x - 5, height);
  cairo_fill (cr);

  /* From the right, so that no pole crosses a label. */
  for (guint i = 0; i < n_keys; i++)
    draw_key (self, &canvas, &keys[i]);
}

static char *
describe_key (const KraitTimeline *timeline, const KraitKey *key)
{
  const char *name = _ (get_action (timeline, key)->label);
  int ms = key->input.phase * KRAIT_PHASE_MS;

  switch (key->fate)
    {
    case KRAIT_KEY_LATE:
      return g_strdup_printf (_ ("%s came %d ms after the last tick"), name, ms);
    case KRAIT_KEY_DROPPED:
      return g_strdup_printf (_ ("%s, %d ms after tick %u, was dropped"), name, ms,
                              key->input.tick);
    case KRAIT_KEY_WAITING:
      return g_strdup_printf (_ ("%s, %d ms after tick %u, is waiting"), name, ms, key->input.tick);
    default:
      return g_strdup_printf (_ ("%s, %d ms after tick %u, was applied"), name, ms,
                              key->input.tick);
    }
}

char *
krait_key_strip_describe (const KraitTimeline *timeline)
{
  KraitKey keys[KRAIT_MAX_ACTIONS];
  guint n_keys = krait_timeline_list_keys (timeline, 0, krait_timeline_get_position (timeline),
                                           keys, G_N_ELEMENTS (keys));
  guint shown = 0;

  /* Of several late keys, it is the first that nearly made it. */
  while (shown + 1 < n_keys && keys[shown + 1].fate == KRAIT_KEY_LATE)
    shown++;
  return n_keys > 0 ? describe_key (timeline, &keys[shown]) : g_strdup (_ ("No key yet"));
}

void
krait_key_strip_set_timeline (KraitKeyStrip *self, const KraitTimeline *timeline)
{
  int line_height;

  self->timeline = timeline;
  pango_layout_get_pixel_size (get_layout (self, "↑"), NULL, &line_height);
  self->lane_height = line_height + 2 * LANE_GAP;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

/* In a low window the lanes make way for the board. */
static void
krait_key_strip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX_LANES * KRAIT_KEY_STRIP (widget)->lane_height + RULER_HEIGHT;
}

static void
krait_key_strip_finalize (GObject *object)
{
  g_hash_table_unref (KRAIT_KEY_STRIP (object)->layouts);
  G_OBJECT_CLASS (krait_key_strip_parent_class)->finalize (object);
}

static void
krait_key_strip_class_init (KraitKeyStripClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = krait_key_strip_finalize;
  GTK_WIDGET_CLASS (klass)->measure = krait_key_strip_measure;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
krait_key_strip_init (KraitKeyStrip *self)
{
  self->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  krait_style_redraw_on_change (GTK_WIDGET (self));
}
