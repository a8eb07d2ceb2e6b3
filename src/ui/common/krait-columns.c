#include "krait-columns.h"

#include "krait-widget.h"

#define WIDE 760
#define MAX_STACKED_WIDTH 520
#define MAX_WIDTH 1400
#define COLUMN_SHARE 0.42
#define MAX_COLUMN_WIDTH 440
#define MAX_STAGE_ASPECT 1.3 /* of its height to its width */
#define SPACING 18
#define MARGIN 12

struct _KraitColumns
{
  GtkWidget parent_instance;
};

typedef struct
{
  GtkAllocation stage, column;
} Places;

G_DEFINE_FINAL_TYPE (KraitColumns, krait_columns, GTK_TYPE_WIDGET)

static int
get_least_width (GtkWidget *widget)
{
  return MAX (krait_widget_get_minimum (gtk_widget_get_first_child (widget),
                                        GTK_ORIENTATION_HORIZONTAL, -1),
              krait_widget_get_minimum (gtk_widget_get_last_child (widget),
                                        GTK_ORIENTATION_HORIZONTAL, -1));
}

/* From left to right, each as low as it can be. */
static Places
lay_out (GtkWidget *widget, int width)
{
  int least = get_least_width (widget);
  gboolean is_wide = width >= MAX (WIDE, 2 * least + SPACING);
  int used = MIN (width, is_wide ? MAX_WIDTH : MAX (MAX_STACKED_WIDTH, least));
  GtkAllocation stage = { (width - used) / 2, 0, used }, column = stage;

  if (is_wide)
    {
      column.width = MAX (MIN ((int) (used * COLUMN_SHARE), MAX_COLUMN_WIDTH), least);
      column.x += used - column.width;
      stage.width -= column.width + SPACING;
    }
  stage.height = krait_widget_get_minimum (gtk_widget_get_first_child (widget),
                                           GTK_ORIENTATION_VERTICAL, stage.width);
  column.height = krait_widget_get_minimum (gtk_widget_get_last_child (widget),
                                            GTK_ORIENTATION_VERTICAL, column.width);
  column.y = is_wide ? 0 : stage.height + SPACING;
  return (Places){ stage, column };
}

static void
krait_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = get_least_width (widget);
  else if (for_size >= 0) /* the scrolled window around it has no use for any other answer */
    {
      Places places = lay_out (widget, for_size);

      *minimum = *natural = MAX (places.stage.height, places.column.y + places.column.height);
    }
}

static void
place (GtkWidget *widget, GtkWidget *child, GtkAllocation box)
{
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (widget) - box.x - box.width;
  gtk_widget_size_allocate (child, &box, -1);
}

static void
krait_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Places places = lay_out (widget, width);
  GtkAllocation *stage = &places.stage, *column = &places.column;

  if (column->y == 0)
    {
      int in_sight = gtk_widget_get_height (gtk_widget_get_parent (widget)) - 2 * MARGIN;

      stage->height = MAX (MIN (in_sight, (int) (stage->width * MAX_STAGE_ASPECT)), stage->height);
      /* Tab goes by the children's middles, and must reach the stage first. */
      column->height = MAX (column->height, stage->height);
      stage->y = column->y = (height - column->height) / 3;
    }
  place (widget, gtk_widget_get_first_child (widget), *stage);
  place (widget, gtk_widget_get_last_child (widget), *column);
}

/* Down leads from the stage to the column, wherever that stands. */
static gboolean
krait_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_on_stage = gtk_widget_get_focus_child (widget) == gtk_widget_get_first_child (widget);

  return GTK_WIDGET_CLASS (krait_columns_parent_class)->focus (widget, direction) ||
         (is_on_stage && direction == GTK_DIR_DOWN &&
          gtk_widget_child_focus (gtk_widget_get_last_child (widget), GTK_DIR_TAB_FORWARD));
}

static GtkSizeRequestMode
krait_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
krait_columns_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (krait_columns_parent_class)->dispose (object);
}

static void
krait_columns_class_init (KraitColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_columns_dispose;
  widget_class->get_request_mode = krait_columns_get_request_mode;
  widget_class->measure = krait_columns_measure;
  widget_class->size_allocate = krait_columns_size_allocate;
  widget_class->focus = krait_columns_focus;
}

static void
krait_columns_init (KraitColumns *self)
{
  g_object_set (self, "margin-start", MARGIN, "margin-end", MARGIN, "margin-top", MARGIN,
                "margin-bottom", MARGIN, NULL);
}
