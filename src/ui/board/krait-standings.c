#include "krait-standings.h"

#include "krait-shapes.h"
#include "krait-style.h"

#include <glib/gi18n.h>

#define BADGE_CELL 14
#define BADGE_CELLS 3
#define OUT_OPACITY 0.4

typedef struct
{
  GtkWidget *box, *name, *figures;
  KraitStanding shown;
} Entry;

struct _KraitStandings
{
  GtkBox parent_instance;
  Entry entries[KRAIT_MAX_PLAYERS];
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (KraitStandings, krait_standings, GTK_TYPE_BOX)

/* A short piece of the player, heading right. */
static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer player)
{
  KraitBrush brush = { cr, krait_style_get_theme (), BADGE_CELL };
  KraitSprite part = { { KRAIT_SHAPE_BODY, KRAIT_INK_PLAYER + GPOINTER_TO_UINT (player),
                         KRAIT_BODY_SIDES (KRAIT_LEFT, KRAIT_RIGHT) },
                       .scale = 1 };

  cairo_scale (cr, BADGE_CELL, BADGE_CELL);
  cairo_translate (cr, 0.5, 0.5);
  for (int i = 0; i < BADGE_CELLS - 1; i++)
    {
      part.body.is_tail = i == 0;
      part.body.back = i == 0 ? 0 : 0.5F;
      part.body.front = 1;
      krait_shape_paint (&brush, &part);
      cairo_translate (cr, 1, 0);
    }
  krait_shape_paint (&brush, &(KraitSprite){ { KRAIT_SHAPE_HEAD, part.look.ink },
                                             .scale = 1,
                                             .head = { KRAIT_RIGHT, KRAIT_RIGHT } });
}

static void
build_entry (KraitStandings *self, guint player)
{
  Entry *entry = &self->entries[player];
  GtkWidget *badge = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", BADGE_CELLS * BADGE_CELL,
                                   "content-height", BADGE_CELL + 1, "halign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (badge), draw_badge, GUINT_TO_POINTER (player),
                                  NULL);
  krait_style_redraw_on_change (badge);

  entry->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  entry->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  entry->figures = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (entry->name, "caption");
  gtk_widget_set_css_classes (entry->figures,
                              (const char *[]){ "caption-heading", "numeric", NULL });
  gtk_box_append (GTK_BOX (entry->box), entry->name);
  gtk_box_append (GTK_BOX (entry->box), badge);
  gtk_box_append (GTK_BOX (entry->box), entry->figures);
  gtk_box_append (GTK_BOX (self), entry->box);
}

static char *
name_player (const KraitReport *report, guint player)
{
  guint n_people = 0;

  while (n_people < report->n_standings && report->standings[n_people].is_person)
    n_people++;
  if (player >= n_people)
    return g_strdup_printf (_ ("Rival %u"), player - n_people + 1);
  return n_people == 1 ? g_strdup (_ ("You")) : g_strdup_printf (_ ("Player %u"), player + 1);
}

static char *
speak (const char *name, KraitStanding standing)
{
  if (standing.lives < 0)
    return g_strdup_printf ("%s: %d", name, standing.score);
  /* Translators: a player's name, score and lives */
  return g_strdup_printf (ngettext ("%s: %d, %d life", "%s: %d, %d lives", standing.lives), name,
                          standing.score, standing.lives);
}

static void
show_entry (Entry *entry, const KraitReport *report, guint player)
{
  KraitStanding standing = report->standings[player];
  g_autofree char *name = name_player (report, player);
  g_autofree char *spoken = speak (name, standing);
  g_autofree char *figures = standing.lives > 0
                                 ? g_strdup_printf ("%d ♥%d", standing.score, standing.lives)
                                 : g_strdup_printf ("%d", standing.score);

  entry->shown = standing;
  gtk_label_set_text (GTK_LABEL (entry->name), name);
  gtk_label_set_text (GTK_LABEL (entry->figures), figures);
  gtk_widget_set_opacity (entry->box, standing.lives == 0 ? OUT_OPACITY : 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry->figures), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

void
krait_standings_update (KraitStandings *self, const KraitReport *report)
{
  gboolean is_new = self->n_shown != report->n_standings;

  for (guint i = 0; i < report->n_standings; i++)
    is_new |= report->standings[i].is_person != self->entries[i].shown.is_person;
  self->n_shown = report->n_standings;

  for (guint i = 0; i < KRAIT_MAX_PLAYERS; i++)
    {
      Entry *entry = &self->entries[i];

      if (i < self->n_shown && !entry->box)
        build_entry (self, i);
      if (is_new && entry->box)
        gtk_widget_set_visible (entry->box, i < self->n_shown);
      if (i < self->n_shown &&
          (is_new || memcmp (&entry->shown, &report->standings[i], sizeof entry->shown) != 0))
        show_entry (entry, report, i);
    }
}

static void
krait_standings_class_init (KraitStandingsClass *klass)
{
}

static void
krait_standings_init (KraitStandings *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}
