#include "krait-score-bar.h"

#include "krait-standings.h"
#include "krait-text.h"

#include <glib/gi18n.h>

enum
{
  SCORE,
  FIRST_FIELD,
  TIME = FIRST_FIELD + KRAIT_MAX_FIELDS,
  FIRST_EXTRA,
  N_FIGURES = FIRST_EXTRA + 2
};

/* Its widgets are made when it is first shown. */
typedef struct
{
  GtkWidget *box, *caption, *value;
  const char *shown_label;
  gint64 shown_number;
} Figure;

struct _KraitScoreBar
{
  GtkBox parent_instance;
  GtkWidget *row;
  Figure figures[N_FIGURES];
  KraitStandings *standings; /* NULL until there is a match */
};

G_DEFINE_FINAL_TYPE (KraitScoreBar, krait_score_bar, GTK_TYPE_BOX)

static GtkWidget *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
build_figure (KraitScoreBar *self, Figure *figure)
{
  GtkWidget *before = NULL;

  for (const Figure *other = self->figures; other < figure; other++)
    before = other->box ? other->box : before;

  figure->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  figure->caption = add_label (figure->box, "caption");
  figure->value = add_label (figure->box, "figure");
  gtk_label_set_ellipsize (GTK_LABEL (figure->caption), PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (GTK_LABEL (figure->caption), 14);
  gtk_widget_set_hexpand (figure->box, TRUE);
  gtk_box_insert_child_after (GTK_BOX (self->row), figure->box, before);
}

static void
set_text (GtkWidget *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    gtk_label_set_text (GTK_LABEL (label), text);
}

static void
show_text (KraitScoreBar *self, guint index, const char *caption, const char *value)
{
  Figure *figure = &self->figures[index];
  g_autofree char *spoken = NULL;

  if (caption && !figure->box)
    build_figure (self, figure);
  if (figure->box)
    gtk_widget_set_visible (figure->box, caption != NULL);
  if (!caption)
    return;

  set_text (figure->caption, caption);
  set_text (figure->value, value);
  spoken = g_strdup_printf ("%s: %s", caption, value);
  gtk_accessible_update_property (GTK_ACCESSIBLE (figure->value), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

/* @label is untranslated. */
static void
show_number (KraitScoreBar *self, guint index, const char *label, gint64 number)
{
  Figure *figure = &self->figures[index];
  g_autofree char *text = NULL;

  if (figure->shown_label == label && figure->shown_number == number)
    return;

  figure->shown_label = label;
  figure->shown_number = number;
  text = index == TIME ? krait_text_duration (number * KRAIT_NS_PER_SECOND, FALSE)
                       : g_strdup_printf ("%" G_GINT64_FORMAT, number);
  show_text (self, index, label ? _ (label) : NULL, text);
}

static void
show_standings (KraitScoreBar *self, const KraitReport *report)
{
  if (report->n_standings > 0 && !self->standings)
    {
      self->standings = g_object_new (KRAIT_TYPE_STANDINGS, NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->standings));
    }
  if (self->standings)
    krait_standings_update (self->standings, report);
}

void
krait_score_bar_update (KraitScoreBar *self, const KraitSim *sim)
{
  KraitReport report;

  sim->game->report (sim->state, &report);
  show_standings (self, &report);
  show_number (self, SCORE, N_ ("Score"), sim->state->score);
  show_number (self, TIME, N_ ("Time"), sim->state->elapsed_ns / KRAIT_NS_PER_SECOND);

  for (guint i = 0; i < KRAIT_MAX_FIELDS; i++)
    {
      const char *label = i < report.n_fields ? report.fields[i].label : NULL;

      show_number (self, FIRST_FIELD + i, label, label ? report.fields[i].number : 0);
    }
}

void
krait_score_bar_set_extra (KraitScoreBar *self, guint index, const char *caption, const char *value)
{
  show_text (self, FIRST_EXTRA + index, caption, value);
}

static void
krait_score_bar_class_init (KraitScoreBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scorebar");
}

static void
krait_score_bar_init (KraitScoreBar *self)
{
  self->row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->row);
}
