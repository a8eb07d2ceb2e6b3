#include "krait-level-grid.h"

#define MARGIN 6
#define MIN_COLUMNS 2
#define MAX_COLUMNS 7
#define ROOMY_WIDTH 200 /* of a card */

typedef struct
{
  GtkWidget *card;
  int position; /* -1 while it is spare */
} Slot;

struct _KraitLevelGrid
{
  GtkWidget parent_instance;
  GtkAdjustment *adjustment;
  GListModel *entries;
  gboolean are_stages;
  GArray *slots;
  int cursor; /* its card is kept while out of view, since it may have the focus */
  int columns, row_height;
};

enum
{
  PROP_VADJUSTMENT = 1,
  PROP_HADJUSTMENT,
  PROP_VSCROLL_POLICY,
  PROP_HSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE (KraitLevelGrid, krait_level_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static int
count (KraitLevelGrid *self)
{
  return self->entries ? (int) g_list_model_get_n_items (self->entries) : 0;
}

static Slot *
get_slot (KraitLevelGrid *self, guint index)
{
  return &g_array_index (self->slots, Slot, index);
}

static Slot *
find_slot (KraitLevelGrid *self, int position)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->position == position)
      return get_slot (self, i);
  return NULL;
}

static void
fill_slot (KraitLevelGrid *self, Slot *slot, int position)
{
  g_autoptr (KraitLevelEntry) entry =
      position < 0 ? NULL : g_list_model_get_item (self->entries, position);

  slot->position = entry ? position : -1;
  krait_level_card_show (KRAIT_LEVEL_CARD (slot->card), entry, self->are_stages ? position : -1);
}

static GtkWidget *
ensure_card (KraitLevelGrid *self, int position)
{
  Slot *slot = find_slot (self, position);

  if (slot)
    return slot->card;
  if (!find_slot (self, -1))
    {
      Slot spare = { g_object_new (KRAIT_TYPE_LEVEL_CARD, NULL), -1 };

      gtk_widget_set_parent (spare.card, GTK_WIDGET (self));
      g_array_append_val (self->slots, spare);
    }

  slot = find_slot (self, -1);
  fill_slot (self, slot, position);
  gtk_widget_set_visible (slot->card, TRUE);
  return slot->card;
}

/* A row more on either side has its pictures ready by the time that it comes into view. */
static void
deal_cards (KraitLevelGrid *self, int top, int height)
{
  int first = MAX (0, top / self->row_height - 1) * self->columns;
  int end = MIN (count (self), ((top + height) / self->row_height + 2) * self->columns);

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = get_slot (self, i);

      if (slot->position != self->cursor && (slot->position < first || slot->position >= end))
        slot->position = -1;
    }
  for (int position = first; position < end; position++)
    ensure_card (self, position);
}

static void
place_cards (KraitLevelGrid *self, int top, int width)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int card_width = MIN ((width - 2 * MARGIN) / self->columns, ROOMY_WIDTH * 3 / 2);
  int left = (width - card_width * self->columns) / 2;

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = get_slot (self, i);
      int column = slot->position % self->columns, row = slot->position / self->columns;

      gtk_widget_set_visible (slot->card, slot->position >= 0);
      if (slot->position < 0)
        continue;
      column = is_rtl ? self->columns - 1 - column : column;
      gtk_widget_measure (slot->card, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (slot->card,
                                &(GtkAllocation){ left + column * card_width,
                                                  row * self->row_height - top, card_width,
                                                  self->row_height },
                                -1);
    }
}

static void
krait_level_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KraitLevelGrid *self = KRAIT_LEVEL_GRID (widget);
  int rows, top;

  if (count (self) > 0)
    gtk_widget_measure (ensure_card (self, self->cursor), GTK_ORIENTATION_VERTICAL, -1, NULL,
                        &self->row_height, NULL, NULL);
  self->columns = CLAMP ((width - 2 * MARGIN) / ROOMY_WIDTH, MIN_COLUMNS, MAX_COLUMNS);
  rows = (count (self) + self->columns - 1) / self->columns;

  g_signal_handlers_block_by_func (self->adjustment, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (self->adjustment, gtk_adjustment_get_value (self->adjustment), 0,
                            MAX (height, rows * self->row_height + MARGIN), height * 0.1,
                            height * 0.9, height);
  g_signal_handlers_unblock_by_func (self->adjustment, gtk_widget_queue_allocate, self);

  top = (int) gtk_adjustment_get_value (self->adjustment);
  deal_cards (self, top, height);
  place_cards (self, top, width);
}

static gboolean
krait_level_grid_grab_focus (GtkWidget *widget)
{
  KraitLevelGrid *self = KRAIT_LEVEL_GRID (widget);

  /* It holds the focus for the cards that are yet to come. */
  gtk_widget_set_focusable (widget, count (self) == 0);
  if (count (self) == 0)
    return GTK_WIDGET_CLASS (krait_level_grid_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (ensure_card (self, self->cursor));
}

static void
krait_level_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  KraitLevelGrid *self = KRAIT_LEVEL_GRID (widget);

  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->card == child && get_slot (self, i)->position >= 0)
      self->cursor = get_slot (self, i)->position;
  GTK_WIDGET_CLASS (krait_level_grid_parent_class)->set_focus_child (widget, child);
}

/* The grid is one stop for Tab. A card's popover has its own. */
static gboolean
krait_level_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *card = gtk_widget_get_focus_child (widget);
  GtkWidget *popover = card ? gtk_widget_get_focus_child (card) : NULL;

  if (card)
    return popover && gtk_widget_child_focus (popover, direction);
  return gtk_widget_grab_focus (widget);
}

static void
move_cursor (KraitLevelGrid *self, int position)
{
  self->cursor = CLAMP (position, 0, MAX (0, count (self) - 1));
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
krait_level_grid_go_to (KraitLevelGrid *self, int position)
{
  int top;

  move_cursor (self, position);
  top = self->cursor / self->columns * self->row_height;
  gtk_adjustment_clamp_page (self->adjustment, top, top + self->row_height);
}

/* The step that @key makes, or 0. Up from the first row is left to move the focus out. */
static int
find_step (KraitLevelGrid *self, guint key)
{
  int forward = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  int page = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)) / self->row_height) * self->columns;
  const struct
  {
    guint key, keypad_key;
    int step;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -forward },
    { GDK_KEY_Right, GDK_KEY_KP_Right, forward },
    { GDK_KEY_Up, GDK_KEY_KP_Up, self->cursor < self->columns ? 0 : -self->columns },
    { GDK_KEY_Down, GDK_KEY_KP_Down, self->columns },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -page },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, page },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -count (self) },
    { GDK_KEY_End, GDK_KEY_KP_End, count (self) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (key == steps[i].key || key == steps[i].keypad_key)
      return steps[i].step;
  return 0;
}

static gboolean
on_key (KraitLevelGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  int step = KRAIT_IS_LEVEL_CARD (focus) && !(modifiers & GDK_ALT_MASK) ? find_step (self, key) : 0;

  if (step != 0)
    krait_level_grid_go_to (self, self->cursor + step);
  return step != 0;
}

/* Cards keep their places, so after a deletion the focus is on the level that came next. */
static void
on_entries_changed (KraitLevelGrid *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    fill_slot (self, get_slot (self, i), get_slot (self, i)->position);
  move_cursor (self, self->cursor);
}

void
krait_level_grid_show (KraitLevelGrid *self, GListModel *entries, gboolean are_stages)
{
  if (self->entries)
    g_signal_handlers_disconnect_by_data (self->entries, self);
  g_set_object (&self->entries, entries);
  g_signal_connect_object (entries, "items-changed", G_CALLBACK (on_entries_changed), self,
                           G_CONNECT_SWAPPED);
  self->are_stages = are_stages;
  on_entries_changed (self);
  krait_level_grid_go_to (self, 0);
}

void
krait_level_grid_refresh (KraitLevelGrid *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    krait_level_card_refresh (KRAIT_LEVEL_CARD (get_slot (self, i)->card));
}

/* It scrolls only up and down, so the other properties keep their defaults. */
static void
krait_level_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, KRAIT_LEVEL_GRID (object)->adjustment);
}

static void
krait_level_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KraitLevelGrid *self = KRAIT_LEVEL_GRID (object);

  if (id == PROP_VADJUSTMENT && g_value_get_object (value) &&
      g_set_object (&self->adjustment, g_value_get_object (value)))
    g_signal_connect_object (self->adjustment, "value-changed",
                             G_CALLBACK (gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
}

static void
krait_level_grid_dispose (GObject *object)
{
  KraitLevelGrid *self = KRAIT_LEVEL_GRID (object);

  for (guint i = 0; self->slots && i < self->slots->len; i++)
    gtk_widget_unparent (get_slot (self, i)->card);
  g_clear_pointer (&self->slots, g_array_unref);
  g_clear_object (&self->entries);
  g_clear_object (&self->adjustment);
  G_OBJECT_CLASS (krait_level_grid_parent_class)->dispose (object);
}

static void
krait_level_grid_class_init (KraitLevelGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = krait_level_grid_get_property;
  object_class->set_property = krait_level_grid_set_property;
  object_class->dispose = krait_level_grid_dispose;
  widget_class->size_allocate = krait_level_grid_size_allocate;
  widget_class->focus = krait_level_grid_focus;
  widget_class->grab_focus = krait_level_grid_grab_focus;
  widget_class->set_focus_child = krait_level_grid_set_focus_child;

  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
krait_level_grid_init (KraitLevelGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  self->columns = self->row_height = 1;
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
