#include "krait-verdict-bar.h"

#include "krait-name-popover.h"
#include "krait-style.h"

#include <glib/gi18n.h>

struct _KraitVerdictBar
{
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *message;
  GtkWidget *keep_button;
  KraitNamePopover *name_popover;

  KraitRunLibrary *runs;
  KraitReplay *replay;
};

G_DEFINE_FINAL_TYPE (KraitVerdictBar, krait_verdict_bar, GTK_TYPE_BOX)

static void
offer_to_keep (KraitVerdictBar *self)
{
  gboolean is_kept = krait_run_library_find_same (self->runs, self->replay) != NULL;

  gtk_label_set_text (self->message, is_kept ? _ ("Verified, and in your replays")
                                             : _ ("Verified: its inputs give its result"));
  gtk_widget_set_visible (self->keep_button, !is_kept);
}

static void
keep (KraitVerdictBar *self, const char *player)
{
  g_autoptr (KraitReplay) kept = krait_replay_copy (self->replay);
  g_autofree char *id = krait_run_library_make_id (kept);

  kept->marks &= ~(KRAIT_MARK_SUSPENDED | KRAIT_MARK_STARRED);
  kept->marks |= KRAIT_MARK_IMPORTED;
  g_free (kept->player);
  kept->player = g_strdup (player);

  /* The button is about to go, and must not take the page's keys with it. */
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
  krait_run_library_save (self->runs, id, kept);
}

static void
on_keep (KraitVerdictBar *self)
{
  if (self->replay->player[0])
    keep (self, self->replay->player);
  else
    krait_name_popover_ask (self->name_popover, self->keep_button, "");
}

void
krait_verdict_bar_show (KraitVerdictBar *self, KraitWindow *window, KraitReplay *replay,
                        const GError *problem)
{
  self->runs = g_object_ref (krait_window_get_runs (window));
  self->replay = krait_replay_ref (replay);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), problem ? "failed" : "verified");
  gtk_image_set_from_icon_name (self->icon,
                                problem ? "dialog-warning-symbolic" : "object-select-symbolic");
  if (problem)
    {
      gtk_label_set_text (self->message, problem->message);
      return;
    }

  g_signal_connect_object (self->runs, "items-changed", G_CALLBACK (offer_to_keep), self,
                           G_CONNECT_SWAPPED);
  offer_to_keep (self);
}

static void
krait_verdict_bar_finalize (GObject *object)
{
  KraitVerdictBar *self = KRAIT_VERDICT_BAR (object);

  g_clear_object (&self->runs);
  g_clear_pointer (&self->replay, krait_replay_unref);
  G_OBJECT_CLASS (krait_verdict_bar_parent_class)->finalize (object);
}

static void
krait_verdict_bar_class_init (KraitVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = krait_verdict_bar_finalize;

  krait_style_add_sheet ("viewer.css");
  g_type_ensure (KRAIT_TYPE_NAME_POPOVER);
  gtk_widget_class_set_css_name (widget_class, "verdict");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-verdict-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, KraitVerdictBar, message);
  gtk_widget_class_bind_template_child (widget_class, KraitVerdictBar, keep_button);
  gtk_widget_class_bind_template_child (widget_class, KraitVerdictBar, name_popover);
  gtk_widget_class_bind_template_callback (widget_class, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

static void
krait_verdict_bar_init (KraitVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
