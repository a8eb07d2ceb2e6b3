#include "krait-result-card.h"

#include "krait-text.h"

#include <glib/gi18n.h>

struct _KraitResultCard
{
  GtkBox parent_instance;
  GtkLabel *heading, *cause, *result, *race, *standing;
  GtkBox *extras;
  GtkWidget *again, *same_seed, *suggested;
};

G_DEFINE_FINAL_TYPE (KraitResultCard, krait_result_card, GTK_TYPE_BOX)

char *
krait_result_format (const KraitResult *result, gboolean by_time)
{
  if (by_time && result->outcome == KRAIT_WON)
    return krait_text_duration ((gint64) result->duration_ms * KRAIT_NS_PER_MS, TRUE);
  return g_strdup_printf ("%d", result->score);
}

static const char *
explain_unranked (KraitMarks marks)
{
  if (marks & KRAIT_MARK_AUTOPILOT)
    return _ ("Autopilot runs are not ranked");
  if (marks & KRAIT_MARK_PRACTICE)
    return _ ("Practice runs are not ranked");
  return _ ("Runs on a chosen seed are not ranked");
}

static void
show_standing (KraitResultCard *self, const KraitReplay *replay, KraitRun *best)
{
  const KraitResult *to_beat =
      best ? &krait_run_get_info (best)->result : &(KraitResult){ KRAIT_LOST };
  gboolean by_time = replay->setup.ranks_by_time;
  g_autofree char *best_text = krait_result_format (to_beat, by_time);
  g_autofree char *text = g_strdup_printf (_ ("Your best is %s"), best_text);

  if (replay->marks & KRAIT_MARKS_UNRANKED)
    gtk_label_set_text (self->standing, explain_unranked (replay->marks));
  else if (krait_result_compare (&replay->result, to_beat, by_time) < 0)
    {
      gtk_label_set_text (self->standing, _ ("★ New Record"));
      gtk_widget_set_css_classes (GTK_WIDGET (self->standing), (const char *[]){ "record", NULL });
    }
  else
    gtk_label_set_text (self->standing, best ? text : _ ("No record yet"));
}

static void
show_race (KraitResultCard *self, const KraitReplay *replay, const KraitReplay *ghost)
{
  int order = krait_result_compare (&replay->result, &ghost->result, replay->setup.ranks_by_time);
  g_autofree char *result = krait_result_format (&ghost->result, replay->setup.ranks_by_time);
  /* Translators: %s is a time or a score. */
  g_autofree char *text = g_strdup_printf (order < 0   ? _ ("You beat the ghost’s %s")
                                           : order > 0 ? _ ("The ghost wins with %s")
                                                       : _ ("You tie with the ghost’s %s"),
                                           result);

  gtk_label_set_text (self->race, text);
  gtk_widget_set_visible (GTK_WIDGET (self->race), TRUE);
}

GtkWidget *
krait_result_card_new (KraitSession *session, KraitRun *best, const KraitReplay *ghost,
                       gboolean is_kept)
{
  static const char *const headings[] = { N_ ("Run Ended"), N_ ("You Win"), N_ ("Game Over") };
  KraitResultCard *self = g_object_new (KRAIT_TYPE_RESULT_CARD, NULL);
  const KraitReplay *replay = krait_session_get_replay (session);
  const KraitSim *sim = krait_session_get_sim (session);
  g_autofree char *result = krait_result_format (&replay->result, replay->setup.ranks_by_time);
  KraitReport report;

  sim->game->report (sim->state, &report);
  gtk_label_set_text (self->heading, _ (headings[replay->result.outcome]));
  gtk_label_set_text (self->cause,
                      report.ending ? _ (report.ending) : _ ("It is as long as a replay can be"));
  gtk_label_set_text (self->result, result);
  show_standing (self, replay, best);
  gtk_widget_set_visible (GTK_WIDGET (self->standing),
                          is_kept && !(ghost && replay->marks & KRAIT_MARKS_UNRANKED));
  if (ghost)
    show_race (self, replay, ghost);
  /* Where the seed is fixed, Play Again does the same. */
  gtk_widget_set_visible (self->same_seed,
                          !ghost && !(replay->setup.level && replay->setup.level->has_seed));
  return GTK_WIDGET (self);
}

void
krait_result_card_add (KraitResultCard *self, GtkWidget *widget)
{
  gtk_box_append (self->extras, widget);
  gtk_widget_set_visible (GTK_WIDGET (self->extras), TRUE);
  if (gtk_widget_has_css_class (widget, "suggested-action"))
    {
      gtk_widget_remove_css_class (self->again, "suggested-action");
      self->suggested = widget;
    }
}

static gboolean
krait_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KRAIT_RESULT_CARD (widget)->suggested);
}

static void
krait_result_card_class_init (KraitResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = krait_result_card_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, heading);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, cause);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, result);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, race);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, standing);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, extras);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, again);
  gtk_widget_class_bind_template_child (widget_class, KraitResultCard, same_seed);
}

static void
krait_result_card_init (KraitResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->suggested = self->again;
}
