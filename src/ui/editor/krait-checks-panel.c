#include "krait-checks-panel.h"

#include "krait-text.h"

#include <glib/gi18n.h>

struct _KraitChecksPanel
{
  AdwBin parent_instance;
  AdwActionRow *proof;
  GtkImage *proof_icon;
  GtkWidget *watch;
  GtkListBox *list;

  KraitDraft *draft;
  GArray *listed; /* the findings that have rows */
  guint n_found;
};

G_DEFINE_FINAL_TYPE (KraitChecksPanel, krait_checks_panel, ADW_TYPE_BIN)

static void
show_proof (KraitChecksPanel *self, const KraitLevel *level, const KraitProof *proof)
{
  g_autofree char *time =
      proof ? krait_text_duration ((gint64) proof->duration_ms * KRAIT_NS_PER_MS, TRUE) : NULL;
  g_autofree char *result =
      proof ? g_strdup_printf (_ ("Author’s score %d, in %s"), proof->score, time) : NULL;
  const char *lack = level->proof ? _ ("Changed Since It Was Beaten") : _ ("Not Beaten Yet");

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->proof), proof ? _ ("Beaten") : lack);
  adw_action_row_set_subtitle (
      self->proof, proof ? result : _ ("Win a test from the start to prove that it can be done"));
  gtk_image_set_from_icon_name (self->proof_icon,
                                proof ? "krait-proof-symbolic" : "krait-no-proof-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->proof_icon),
                              (const char *[]){ proof ? "success" : "dim-label", NULL });
  gtk_widget_set_visible (self->watch, proof != NULL);
}

static AdwActionRow *
add_row (KraitChecksPanel *self, const char *title, const char *icon_name, const char *style)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (icon, style);
  adw_action_row_add_prefix (row, icon);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

static void
add_finding (KraitChecksPanel *self, const KraitFinding *finding)
{
  gboolean is_fatal = krait_fault_is_fatal (finding->fault);
  g_autofree char *title = krait_finding_describe (finding);
  g_autofree char *place = krait_describe_place (finding->at);
  AdwActionRow *row =
      add_row (self, title, is_fatal ? "dialog-error-symbolic" : "dialog-warning-symbolic",
               is_fatal ? "error" : "warning");

  if (!krait_fault_has_place (finding->fault))
    return;
  adw_action_row_set_subtitle (row, place);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(ii)", finding->at.x, finding->at.y);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "editor.go-to");
}

static gboolean
is_listed (KraitChecksPanel *self, const KraitChecks *checks)
{
  const GArray *findings = checks->findings;

  return self->listed && self->n_found == krait_checks_count (checks) &&
         self->listed->len == findings->len &&
         (findings->len == 0 ||
          memcmp (self->listed->data, findings->data, findings->len * sizeof (KraitFinding)) == 0);
}

static void
show_findings (KraitChecksPanel *self, const KraitChecks *checks)
{
  guint more = krait_checks_count (checks) - checks->findings->len;
  g_autofree char *rest = g_strdup_printf (
      ngettext ("%u more is marked on the board", "%u more are marked on the board", more), more);

  g_clear_pointer (&self->listed, g_array_unref);
  self->listed = g_array_copy (checks->findings);
  self->n_found = krait_checks_count (checks);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0));)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < checks->findings->len; i++)
    add_finding (self, &g_array_index (checks->findings, KraitFinding, i));
  if (more > 0)
    add_row (self, rest, "view-more-horizontal-symbolic", "dim-label");
  if (self->n_found == 0)
    add_row (self, _ ("No problems found"), "object-select-symbolic", "success");
}

/* Rows take time to make, so they are made only when they are in sight and differ. */
static void
show_checks (KraitChecksPanel *self)
{
  const KraitChecks *checks = krait_draft_get_checks (self->draft);

  if (!checks || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_proof (self, checks->level, krait_draft_get_proof (self->draft));
  if (!is_listed (self, checks))
    show_findings (self, checks);
}

void
krait_checks_panel_set_draft (KraitChecksPanel *self, KraitDraft *draft)
{
  self->draft = draft;
  g_signal_connect (self, "map", G_CALLBACK (show_checks), NULL);
  krait_draft_follow (draft, "checked", G_CALLBACK (show_checks), self);
}

static void
krait_checks_panel_finalize (GObject *object)
{
  g_clear_pointer (&KRAIT_CHECKS_PANEL (object)->listed, g_array_unref);
  G_OBJECT_CLASS (krait_checks_panel_parent_class)->finalize (object);
}

static gboolean
krait_checks_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_CHECKS_PANEL (widget)->proof));
}

static void
krait_checks_panel_class_init (KraitChecksPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = krait_checks_panel_grab_focus;
  G_OBJECT_CLASS (klass)->finalize = krait_checks_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-checks-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, KraitChecksPanel, proof);
  gtk_widget_class_bind_template_child (widget_class, KraitChecksPanel, proof_icon);
  gtk_widget_class_bind_template_child (widget_class, KraitChecksPanel, watch);
  gtk_widget_class_bind_template_child (widget_class, KraitChecksPanel, list);
}

static void
krait_checks_panel_init (KraitChecksPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
