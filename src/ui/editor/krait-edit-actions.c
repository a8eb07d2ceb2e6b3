#include "krait-edit-actions.h"

#include "krait-pieces.h"

typedef struct
{
  GtkWidget *widget;
  KraitDraft *draft;
  KraitSketch *sketch;
} Target;

/* An action whose state names the value of a member of KraitKit. */
static const struct
{
  const char *name;
  gsize member;
  const char *values[KRAIT_N_TOOLS + 1];
} choices[] = {
  { "tool",
    offsetof (KraitKit, tool),
    { "select", "pencil", "eraser", "line", "rectangle", "ellipse", "fill", "start", "portal" } },
  { "paint", offsetof (KraitKit, paint), { "floor", "wall", "food" } },
  { "shape", offsetof (KraitKit, filled), { "outline", "filled" } },
  { "mirror",
    offsetof (KraitKit, mirror),
    { "none", "left-right", "top-bottom", "four-way", "rotational" } },
  { "heading", offsetof (KraitKit, heading), { "up", "right", "down", "left" } },
  { "portal", offsetof (KraitKit, portal_kind), { "one-way", "two-way", "random" } },
};

/* A choice of "next" steps through its values. */
static const struct
{
  const char *keys, *action, *value;
} shortcuts[] = {
  { "s", "edit.tool", "select" },
  { "p|b", "edit.tool", "pencil" },
  { "e", "edit.tool", "eraser" },
  { "l", "edit.tool", "line" },
  { "r", "edit.tool", "rectangle" },
  { "o", "edit.tool", "ellipse" },
  { "f", "edit.tool", "fill" },
  { "n", "edit.tool", "start" },
  { "w", "edit.tool", "portal" },
  { "1", "edit.paint", "wall" },
  { "2", "edit.paint", "food" },
  { "3", "edit.paint", "floor" },
  { "i", "edit.shape", "next" },
  { "m", "edit.mirror", "next" },
  { "h", "edit.heading", "next" },
  { "k", "edit.portal", "next" },
  { "x", "edit.flip-x" },
  { "y", "edit.flip-y" },
  { "z", "edit.rotate" },
  { "<Shift>z", "edit.rotate-back" },
  { "<Control>z", "edit.undo" },
  { "<Control><Shift>z|<Control>y", "edit.redo" },
  { "<Control>x", "edit.cut" },
  { "<Control>c", "edit.copy" },
  { "<Control>v", "edit.paste" },
  { "<Control>a", "edit.select-all" },
  { "Delete|BackSpace", "edit.delete" },
  { "Escape", "edit.dismiss" },
};

#define KRAIT_TYPE_CLIP (krait_clip_get_type ())
GType krait_clip_get_type (void);
G_DEFINE_BOXED_TYPE (KraitClip, krait_clip, krait_clip_ref, krait_clip_unref)

static int *
get_choice (KraitKit *kit, guint index)
{
  return G_STRUCT_MEMBER_P (kit, choices[index].member);
}

static int
find_value (guint index, const char *word, int present)
{
  const char *const *values = choices[index].values;

  for (int i = 0; values[i]; i++)
    if (g_str_equal (values[i], word))
      return i;
  return values[present + 1] ? present + 1 : 0;
}

static void
on_choice (GSimpleAction *action, GVariant *word, gpointer data)
{
  Target *target = data;
  KraitKit *kit = &target->sketch->kit;

  krait_sketch_cancel (target->sketch);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (g_str_equal (choices[i].name, g_action_get_name (G_ACTION (action))))
      *get_choice (kit, i) =
          find_value (i, g_variant_get_string (word, NULL), *get_choice (kit, i));
  krait_draft_touch (target->draft);
}

static void
undo (Target *target)
{
  krait_sketch_undo (target->sketch);
}

static void
redo (Target *target)
{
  krait_sketch_redo (target->sketch);
}

static void
copy (Target *target)
{
  g_autoptr (KraitClip) clip = krait_sketch_copy (target->sketch);

  gdk_clipboard_set (gtk_widget_get_clipboard (target->widget), KRAIT_TYPE_CLIP, clip);
}

static void
erase (Target *target)
{
  krait_sketch_delete (target->sketch);
}

static void
cut (Target *target)
{
  copy (target);
  erase (target);
}

static void
paste (Target *target)
{
  GdkContentProvider *content =
      gdk_clipboard_get_content (gtk_widget_get_clipboard (target->widget));
  g_auto (GValue) clip = G_VALUE_INIT;

  if (content &&
      gdk_content_provider_get_value (content, g_value_init (&clip, KRAIT_TYPE_CLIP), NULL))
    krait_sketch_paste (target->sketch, g_value_get_boxed (&clip));
}

static void
select_all (Target *target)
{
  krait_sketch_select (target->sketch, krait_level_get_bounds (target->sketch->history.level));
  target->sketch->kit.tool = KRAIT_TOOL_SELECT;
}

/* One thing at a time, the most fleeting first. */
static void
dismiss (Target *target)
{
  if (krait_sketch_is_stroking (target->sketch))
    krait_sketch_cancel (target->sketch);
  else if (krait_sketch_has_selection (target->sketch))
    krait_sketch_select (target->sketch, (KraitRect){ 0 });
  else
    krait_draft_set_trail (target->draft, NULL);
}

static void
clear_board (Target *target)
{
  krait_sketch_select (target->sketch, krait_level_get_bounds (target->sketch->history.level));
  erase (target);
}

/* A command without a function is a turn. */
static const struct
{
  const char *name;
  void (*run) (Target *target);
  KraitTurn turn;
} commands[] = {
  { "undo", undo },
  { "redo", redo },
  { "cut", cut },
  { "copy", copy },
  { "paste", paste },
  { "delete", erase },
  { "select-all", select_all },
  { "dismiss", dismiss },
  { "clear", clear_board },
  { "flip-x", NULL, KRAIT_TURN_FLIP_X },
  { "flip-y", NULL, KRAIT_TURN_FLIP_Y },
  { "rotate", NULL, KRAIT_TURN_CLOCKWISE },
  { "rotate-back", NULL, KRAIT_TURN_ANTICLOCKWISE },
};

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Target *target = data;
  guint i = 0;

  while (!g_str_equal (commands[i].name, g_action_get_name (G_ACTION (action))))
    i++;
  if (commands[i].run)
    commands[i].run (target);
  else
    krait_sketch_turn (target->sketch, commands[i].turn);
  krait_draft_touch (target->draft);
}

static void
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
update (GActionMap *actions)
{
  const Target *target = g_object_get_data (G_OBJECT (actions), "target");
  KraitSketch *sketch = target->sketch;
  GdkContentFormats *offered =
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (target->widget));

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    g_simple_action_set_state (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, choices[i].name)),
        g_variant_new_string (choices[i].values[*get_choice (&sketch->kit, i)]));

  enable (actions, "undo", sketch->history.past->len > 0);
  enable (actions, "redo", sketch->history.future->len > 0);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (!commands[i].run || commands[i].run == cut || commands[i].run == copy)
      enable (actions, commands[i].name, krait_sketch_has_selection (sketch));
  enable (actions, "paste", gdk_content_formats_contain_gtype (offered, KRAIT_TYPE_CLIP));
}

static void
add_shortcuts (GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      GtkShortcut *shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action));

      if (shortcuts[i].value)
        gtk_shortcut_set_arguments (shortcut, g_variant_new_string (shortcuts[i].value));
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }
  gtk_widget_add_controller (widget, controller);
}

void
krait_edit_actions_add (GtkWidget *widget, KraitDraft *draft)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Target *target = g_new (Target, 1);

  *target = (Target){ widget, draft, krait_draft_get_sketch (draft) };
  g_object_set_data_full (G_OBJECT (actions), "target", target, g_free);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                     &(GActionEntry){ choices[i].name, on_choice, "s", "''" }, 1,
                                     target);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (actions),
                                     &(GActionEntry){ commands[i].name, on_command }, 1, target);

  krait_draft_follow (draft, "touched", G_CALLBACK (update), actions);
  gtk_widget_insert_action_group (widget, "edit", G_ACTION_GROUP (actions));
  add_shortcuts (widget);
}
