#include "krait-fold.h"

struct _KraitFold
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (KraitFold, krait_fold, GTK_TYPE_WIDGET)

static GtkRequestedSize
measure_child (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  GtkRequestedSize size = { child };

  gtk_widget_measure (child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL,
                      NULL);
  return size;
}

/* The width of the second child beside the first, or 0 if it goes below. */
static int
get_side_width (GtkWidget *widget, int width)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int wanted = measure_child (first, GTK_ORIENTATION_HORIZONTAL, -1).natural_size;
  int second = measure_child (gtk_widget_get_last_child (widget), GTK_ORIENTATION_HORIZONTAL, -1)
                   .natural_size;

  if (width < MAX (KRAIT_FOLD_WIDTH, wanted + second))
    return 0;
  return gtk_widget_get_hexpand (first) ? second : width - wanted;
}

static void
krait_fold_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
  /* Asked for no width in particular, it answers with the least height: side by side. */
  gboolean adds_up = !is_width && for_size >= 0 && get_side_width (widget, for_size) == 0;
  GtkRequestedSize first = measure_child (gtk_widget_get_first_child (widget), orientation, -1);
  GtkRequestedSize second = measure_child (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = adds_up ? first.minimum_size + second.minimum_size
                     : MAX (first.minimum_size, second.minimum_size);
  *natural = adds_up ? first.natural_size + second.natural_size
                     : MAX (first.natural_size, second.natural_size);
}

static void
krait_fold_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *second = gtk_widget_get_last_child (widget);
  GtkRequestedSize wanted = measure_child (second, GTK_ORIENTATION_VERTICAL, -1);
  int side = get_side_width (widget, width);
  int spare = MIN (height / 2, height - measure_child (gtk_widget_get_first_child (widget),
                                                       GTK_ORIENTATION_VERTICAL, -1)
                                            .minimum_size);
  int below = side > 0 ? 0 : MAX (wanted.minimum_size, MIN (wanted.natural_size, spare));
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkAllocation places[] = {
    { is_rtl ? side : 0, 0, width - side, height - below },
    side > 0 ? (GtkAllocation){ is_rtl ? 0 : width - side, 0, side, height }
             : (GtkAllocation){ 0, height - below, width, below },
  };

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &places[0], -1);
  if (gtk_widget_should_layout (second))
    gtk_widget_size_allocate (second, &places[1], -1);
}

static GtkSizeRequestMode
krait_fold_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
krait_fold_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (krait_fold_parent_class)->dispose (object);
}

static void
krait_fold_class_init (KraitFoldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = krait_fold_dispose;
  widget_class->measure = krait_fold_measure;
  widget_class->size_allocate = krait_fold_size_allocate;
  widget_class->get_request_mode = krait_fold_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
krait_fold_init (KraitFold *self)
{
}
