#include "krait-shelf.h"

#define MARGIN 6
#define EXTRA_ROWS 4 /* one that is cut at each edge, and one beyond it */
#define GLIDE_FRAMES 12

typedef struct
{
  GtkWidget *card;
  int position; /* -1 while it is spare */
} Slot;

struct _KraitShelf
{
  GtkWidget parent_instance;
  GtkAdjustment *adjustment;
  GListModel *items;
  KraitShelfKind kind;
  gpointer owner;
  GArray *slots;
  int cursor; /* its card is kept while out of view, since it may have the focus */
  int columns, row_height;
  int glide; /* frames */
};

enum
{
  PROP_VADJUSTMENT = 1,
  PROP_HADJUSTMENT,
  PROP_VSCROLL_POLICY,
  PROP_HSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE (KraitShelf, krait_shelf, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static int
count (KraitShelf *self)
{
  return self->items ? (int) g_list_model_get_n_items (self->items) : 0;
}

static Slot *
get_slot (KraitShelf *self, guint index)
{
  return &g_array_index (self->slots, Slot, index);
}

static Slot *
find_slot (KraitShelf *self, int position)
{
  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->position == position)
      return get_slot (self, i);
  return NULL;
}

static void
fill_slot (KraitShelf *self, Slot *slot, int position)
{
  g_autoptr (GObject) item = position < 0 ? NULL : g_list_model_get_item (self->items, position);

  slot->position = item ? position : -1;
  self->kind.fill (self->owner, slot->card, item, position);
}

static GtkWidget *
ensure_card (KraitShelf *self, int position)
{
  Slot *slot = find_slot (self, position);

  if (slot)
    return slot->card;
  if (!find_slot (self, -1))
    {
      Slot spare = { g_object_new (self->kind.card_type, NULL), -1 };

      gtk_widget_set_parent (spare.card, GTK_WIDGET (self));
      g_array_append_val (self->slots, spare);
    }

  slot = find_slot (self, -1);
  fill_slot (self, slot, position);
  gtk_widget_set_visible (slot->card, TRUE);
  return slot->card;
}

static int
get_top (KraitShelf *self)
{
  return (int) gtk_adjustment_get_value (self->adjustment);
}

/* Best done before the layout: a card that changes during it has the window laid out again. */
static void
deal_cards (KraitShelf *self)
{
  int rows = gtk_widget_get_height (GTK_WIDGET (self)) / self->row_height + EXTRA_ROWS;
  int first = MAX (0, get_top (self) / self->row_height - 1) * self->columns;
  int end = MIN (count (self), first + rows * self->columns);

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = get_slot (self, i);

      if (slot->position != self->cursor && (slot->position < first || slot->position >= end))
        slot->position = -1;
    }
  for (int position = first; position < end; position++)
    ensure_card (self, position);
  for (guint i = 0; i < self->slots->len; i++)
    gtk_widget_set_visible (get_slot (self, i)->card, get_slot (self, i)->position >= 0);
}

static void
place_card (KraitShelf *self, GtkWidget *card, int position)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int column = position % self->columns, row = position / self->columns;
  GtkAllocation place = { .y = row * self->row_height - get_top (self),
                          .height = self->row_height };

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &place.width, NULL, NULL, NULL);
  place.width = MAX (place.width, MIN ((width - 2 * MARGIN) / self->columns, self->kind.max_width));
  place.x = (width - place.width * self->columns) / 2 +
            (is_rtl ? self->columns - 1 - column : column) * place.width;
  gtk_widget_size_allocate (card, &place, -1);
}

/* Between frames that are asked for one by one, GTK lets a little time slip. */
static gboolean
glide (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  return --KRAIT_SHELF (widget)->glide > 0;
}

static void
on_scrolled (KraitShelf *self)
{
  if (self->glide == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), glide, NULL, NULL);
  self->glide = GLIDE_FRAMES;
  deal_cards (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
lay_out (KraitShelf *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int rows;

  if (count (self) > 0)
    gtk_widget_measure (ensure_card (self, self->cursor), GTK_ORIENTATION_VERTICAL, -1, NULL,
                        &self->row_height, NULL, NULL);
  self->columns = CLAMP ((width - 2 * MARGIN) / self->kind.roomy_width, self->kind.min_columns,
                         self->kind.max_columns);
  rows = (count (self) + self->columns - 1) / self->columns;

  g_signal_handlers_block_by_func (self->adjustment, on_scrolled, self);
  gtk_adjustment_configure (self->adjustment, gtk_adjustment_get_value (self->adjustment), 0,
                            MAX (height, rows * self->row_height + MARGIN), height * 0.1,
                            height * 0.9, height);
  g_signal_handlers_unblock_by_func (self->adjustment, on_scrolled, self);
  deal_cards (self);
}

static void
krait_shelf_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KraitShelf *self = KRAIT_SHELF (widget);

  lay_out (self);
  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->position >= 0)
      place_card (self, get_slot (self, i)->card, get_slot (self, i)->position);
}

static gboolean
krait_shelf_grab_focus (GtkWidget *widget)
{
  KraitShelf *self = KRAIT_SHELF (widget);

  /* It holds the focus for the cards that are yet to come. */
  gtk_widget_set_focusable (widget, count (self) == 0);
  if (count (self) == 0)
    return GTK_WIDGET_CLASS (krait_shelf_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (ensure_card (self, self->cursor));
}

static void
krait_shelf_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  KraitShelf *self = KRAIT_SHELF (widget);

  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->card == child && get_slot (self, i)->position >= 0)
      self->cursor = get_slot (self, i)->position;
  GTK_WIDGET_CLASS (krait_shelf_parent_class)->set_focus_child (widget, child);
}

/* A card's popover has stops of its own. */
static gboolean
krait_shelf_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *card = gtk_widget_get_focus_child (widget);
  GtkWidget *popover = card ? gtk_widget_get_focus_child (card) : NULL;

  if (card)
    return popover && gtk_widget_child_focus (popover, direction);
  return gtk_widget_grab_focus (widget);
}

static void
move_cursor (KraitShelf *self, int position)
{
  self->cursor = CLAMP (position, 0, MAX (0, count (self) - 1));
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN &&
      (count (self) == 0 ||
       gtk_widget_get_focus_child (GTK_WIDGET (self)) != ensure_card (self, self->cursor)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  lay_out (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

int
krait_shelf_get_cursor (KraitShelf *self)
{
  return self->cursor;
}

/* A fling, or the bounce at an end, would carry the cursor out of view again. */
static void
stop_coasting (KraitShelf *self)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (self)));

  gtk_scrolled_window_set_kinetic_scrolling (scroller, FALSE);
  gtk_scrolled_window_set_kinetic_scrolling (scroller, TRUE);
}

GtkWidget *
krait_shelf_go_to (KraitShelf *self, int position)
{
  int top;

  move_cursor (self, position);
  if (count (self) == 0)
    return NULL;
  top = self->cursor / self->columns * self->row_height;
  stop_coasting (self);
  gtk_adjustment_clamp_page (self->adjustment, top, top + self->row_height);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    place_card (self, ensure_card (self, self->cursor), self->cursor);
  return ensure_card (self, self->cursor);
}

/* The step that @key makes, or 0. Up from the first row is left to move the focus out. */
static int
find_step (KraitShelf *self, guint key)
{
  int forward = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  int sideways = self->columns > 1 ? forward : 0;
  int page = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)) / self->row_height) * self->columns;
  const struct
  {
    guint key, keypad_key;
    int step;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -sideways },
    { GDK_KEY_Right, GDK_KEY_KP_Right, sideways },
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
on_key (KraitShelf *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_on_card = focus && gtk_widget_get_parent (focus) == GTK_WIDGET (self);
  int step = is_on_card && !(modifiers & GDK_ALT_MASK) ? find_step (self, key) : 0;

  if (step != 0)
    krait_shelf_go_to (self, self->cursor + step);
  return step != 0;
}

void
krait_shelf_refresh (KraitShelf *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    fill_slot (self, get_slot (self, i), get_slot (self, i)->position);
}

/* The cursor and its card stay with their item. If that is gone, they get the one that came next.
 */
static void
on_items_changed (KraitShelf *self, int position, int removed, int added)
{
  int shift = position < self->cursor && position + removed <= self->cursor ? added - removed : 0;

  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->position >= 0)
      get_slot (self, i)->position += shift;
  krait_shelf_refresh (self);
  move_cursor (self, self->cursor + shift);
}

void
krait_shelf_set_items (KraitShelf *self, GListModel *items)
{
  if (self->items)
    g_signal_handlers_disconnect_by_data (self->items, self);
  g_set_object (&self->items, items);
  g_signal_connect_object (items, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  krait_shelf_refresh (self);
  krait_shelf_go_to (self, 0);
}

void
krait_shelf_set_kind (KraitShelf *self, const KraitShelfKind *kind, gpointer owner)
{
  self->kind = *kind;
  self->owner = owner;
}

/* It scrolls only up and down, so the other properties keep their defaults. */
static void
krait_shelf_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, KRAIT_SHELF (object)->adjustment);
}

static void
krait_shelf_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KraitShelf *self = KRAIT_SHELF (object);

  if (id == PROP_VADJUSTMENT && g_value_get_object (value) &&
      g_set_object (&self->adjustment, g_value_get_object (value)))
    g_signal_connect_object (self->adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                             G_CONNECT_SWAPPED);
}

static void
krait_shelf_dispose (GObject *object)
{
  KraitShelf *self = KRAIT_SHELF (object);

  for (guint i = 0; self->slots && i < self->slots->len; i++)
    gtk_widget_unparent (get_slot (self, i)->card);
  g_clear_pointer (&self->slots, g_array_unref);
  if (self->items)
    g_signal_handlers_disconnect_by_data (self->items, self);
  g_clear_object (&self->items);
  g_clear_object (&self->adjustment);
  G_OBJECT_CLASS (krait_shelf_parent_class)->dispose (object);
}

static void
krait_shelf_class_init (KraitShelfClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = krait_shelf_get_property;
  object_class->set_property = krait_shelf_set_property;
  object_class->dispose = krait_shelf_dispose;
  widget_class->size_allocate = krait_shelf_size_allocate;
  widget_class->focus = krait_shelf_focus;
  widget_class->grab_focus = krait_shelf_grab_focus;
  widget_class->set_focus_child = krait_shelf_set_focus_child;

  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
krait_shelf_init (KraitShelf *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  self->columns = self->row_height = 1;
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
