#include "krait-rules-panel.h"

#include "krait-number-row.h"
#include "krait-text.h"

#include <glib/gi18n.h>

#define USUAL_MEALS 10
#define USUAL_SECONDS 60

/* The rows that each stand for a number in KraitLevel. */
static const struct
{
  const char *id;
  gsize member;
  int least, most;
} numbers[] = {
  { "amount", offsetof (KraitLevel, goal.amount), 1, KRAIT_LEVEL_MAX_COUNT },
  { "first_tick", offsetof (KraitLevel, pace.start_ms), KRAIT_PACE_MIN_MS, KRAIT_PACE_MAX_MS },
  { "tick_step", offsetof (KraitLevel, pace.step_ms), 0, KRAIT_PACE_MAX_MS },
  { "least_tick", offsetof (KraitLevel, pace.floor_ms), KRAIT_PACE_MIN_MS, KRAIT_PACE_MAX_MS },
  { "length", offsetof (KraitLevel, start_length), 1, KRAIT_LEVEL_MAX_COUNT },
  { "food", offsetof (KraitLevel, food), 0, KRAIT_LEVEL_MAX_FOOD },
  { "bronze", offsetof (KraitLevel, medals[0]), 0, KRAIT_LEVEL_MAX_MARK },
  { "silver", offsetof (KraitLevel, medals[1]), 0, KRAIT_LEVEL_MAX_MARK },
  { "gold", offsetof (KraitLevel, medals[2]), 0, KRAIT_LEVEL_MAX_MARK },
};

struct _KraitRulesPanel
{
  AdwBin parent_instance;
  GtkEditable *name, *author, *seed;
  AdwComboRow *goal, *mode, *speed;
  GtkSwitch *wrap;
  KraitNumberRow *amount, *first_tick, *tick_step, *least_tick;
  AdwPreferencesGroup *medals;

  KraitDraft *draft;
  gboolean is_showing;  /* the rows change, but not by the author's hand */
  gboolean is_changing; /* the level changes, by the author's hand in this panel */
};

G_DEFINE_FINAL_TYPE (KraitRulesPanel, krait_rules_panel, ADW_TYPE_BIN)

static KraitNumberRow *
get_number_row (KraitRulesPanel *self, guint index)
{
  return KRAIT_NUMBER_ROW (
      gtk_widget_get_template_child (GTK_WIDGET (self), KRAIT_TYPE_RULES_PANEL, numbers[index].id));
}

static void
show_text (GtkEditable *row, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (row), text))
    gtk_editable_set_text (row, text);
}

static void
show_seed_validity (GtkEditable *row, gboolean is_valid)
{
  (is_valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (row), "error");
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 is_valid ? _ ("Fixed Seed (Optional)")
                                          : _ ("Seed Must Be a Whole Number"));
}

static void
show_numbers (KraitRulesPanel *self, KraitLevel *level)
{
  gboolean is_custom = adw_combo_row_get_selected (self->speed) == KRAIT_SPEED_CUSTOM;
  gboolean survives = level->goal.kind == KRAIT_GOAL_SURVIVE;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      KraitNumberRow *row = get_number_row (self, i);
      int most = numbers[i].most;

      if (row == self->amount && survives)
        most = KRAIT_LEVEL_MAX_SECONDS;
      else if (row == self->least_tick)
        most = MAX (numbers[i].least, level->pace.start_ms - 1);
      krait_number_row_show (row, G_STRUCT_MEMBER (int, level, numbers[i].member), numbers[i].least,
                             most);
    }

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->amount),
                                 survives ? _ ("Seconds") : _ ("Foods"));
  gtk_widget_set_visible (GTK_WIDGET (self->amount), level->goal.kind != KRAIT_GOAL_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->first_tick), is_custom);
  gtk_widget_set_visible (GTK_WIDGET (self->tick_step), is_custom);
  gtk_widget_set_visible (GTK_WIDGET (self->least_tick), is_custom && level->pace.step_ms > 0);
  adw_preferences_group_set_description (self->medals,
                                         krait_level_medals_are_times (level)
                                             ? _ ("The most seconds for each, or 0 for none")
                                             : _ ("The least score for each, or 0 for none"));
}

static void
show_level (KraitRulesPanel *self)
{
  KraitLevel *level = krait_draft_get_level (self->draft);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, level->seed);
  const char *hint = krait_modes[level->mode].hint;

  self->is_showing = TRUE;
  /* What is half typed, or a custom speed that happens to be a usual one, is left as it is. */
  if (!self->is_changing)
    {
      show_text (self->name, level->name);
      show_text (self->author, level->author);
      show_text (self->seed, level->has_seed ? seed : "");
      show_seed_validity (self->seed, TRUE);
      adw_combo_row_set_selected (self->speed, krait_pace_get_speed (level->pace));
      adw_combo_row_set_selected (self->goal, level->goal.kind);
      adw_combo_row_set_selected (self->mode, level->mode);
      gtk_switch_set_active (self->wrap, level->wrap);
    }
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->mode), hint ? _ (hint) : "");
  show_numbers (self, level);
  self->is_showing = FALSE;
}

static void
read_name (GtkEditable *row, char **name)
{
  g_free (*name);
  *name = g_strstrip (krait_text_one_line (gtk_editable_get_text (row)));
}

static void
read_seed (GtkEditable *row, KraitLevel *level)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (row)));
  guint64 seed = 0;
  gboolean is_valid =
      !text[0] || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &seed, NULL);

  show_seed_validity (row, is_valid);
  if (!is_valid)
    return;
  level->has_seed = text[0] != '\0';
  level->seed = seed;
}

static KraitGoal
get_usual_goal (KraitGoalKind kind)
{
  static const int amounts[] = {
    [KRAIT_GOAL_EAT] = USUAL_MEALS, [KRAIT_GOAL_SURVIVE] = USUAL_SECONDS
  };

  return (KraitGoal){ kind, amounts[kind] };
}

static void
read_number (KraitRulesPanel *self, gpointer row, KraitLevel *level)
{
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (row == get_number_row (self, i))
      G_STRUCT_MEMBER (int, level, numbers[i].member) = krait_number_row_get_value (row);

  /* A step needs room below the first tick, or it would be simplified away at once. */
  if (level->pace.floor_ms >= level->pace.start_ms)
    level->pace.floor_ms = MAX (KRAIT_PACE_MIN_MS, level->pace.start_ms / 2);

  level->pace = krait_pace_simplify (level->pace);
}

static void
read_row (KraitRulesPanel *self, gpointer row, KraitLevel *level)
{
  KraitSpeed speed = adw_combo_row_get_selected (self->speed);
  gboolean were_times = krait_level_medals_are_times (level);

  if (row == self->name || row == self->author)
    read_name (row, row == self->name ? &level->name : &level->author);
  else if (row == self->seed)
    read_seed (row, level);
  else if (row == self->goal)
    level->goal = get_usual_goal (adw_combo_row_get_selected (row));
  else if (row == self->mode)
    level->mode = adw_combo_row_get_selected (row);
  else if (row == self->speed)
    level->pace = speed == KRAIT_SPEED_CUSTOM ? level->pace : krait_speed_get_pace (speed);
  else if (row == self->wrap)
    level->wrap = gtk_switch_get_active (row);
  else
    read_number (self, row, level);

  /* Seconds make no sense as scores, nor scores as seconds. */
  if (were_times != krait_level_medals_are_times (level))
    memset (level->medals, 0, sizeof level->medals);
}

static void
on_changed (KraitRulesPanel *self, GtkWidget *row)
{
  g_autoptr (KraitLevel) level = NULL;

  if (self->is_showing || !self->draft)
    return;
  level = krait_level_copy (krait_draft_get_level (self->draft));
  read_row (self, row, level);

  self->is_changing = TRUE;
  krait_sketch_commit_setting (
      krait_draft_get_sketch (self->draft), level,
      g_intern_string (gtk_buildable_get_buildable_id (GTK_BUILDABLE (row))));
  krait_draft_touch (self->draft);
  show_level (self);
  self->is_changing = FALSE;
}

static void
on_notify (KraitRulesPanel *self, GParamSpec *property, GtkWidget *row)
{
  on_changed (self, row);
}

void
krait_rules_panel_set_draft (KraitRulesPanel *self, KraitDraft *draft)
{
  self->draft = draft;
  krait_draft_follow (draft, "changed", G_CALLBACK (show_level), self);
}

static gboolean
krait_rules_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KRAIT_RULES_PANEL (widget)->name));
}

static void
krait_rules_panel_class_init (KraitRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = krait_rules_panel_grab_focus;
  g_type_ensure (KRAIT_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/krait/Krait/krait-rules-panel.ui");
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_widget_class_bind_template_child_full (widget_class, numbers[i].id, FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, name);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, author);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, seed);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, goal);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, mode);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, speed);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, wrap);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, amount);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, first_tick);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, tick_step);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, least_tick);
  gtk_widget_class_bind_template_child (widget_class, KraitRulesPanel, medals);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notify);
}

static void
krait_rules_panel_init (KraitRulesPanel *self)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (gtk_editable_get_delegate (self->name), "max-length", KRAIT_TEXT_MAX_NAME, NULL);
  g_object_set (gtk_editable_get_delegate (self->author), "max-length", KRAIT_TEXT_MAX_NAME, NULL);
  for (KraitMode mode = 0; mode < KRAIT_N_MODES; mode++)
    gtk_string_list_append (modes, _ (krait_modes[mode].label));
  adw_combo_row_set_model (self->mode, G_LIST_MODEL (modes));
}
