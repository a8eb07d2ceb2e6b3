#include "krait-profiler-dock.h"

#include "krait-probe.h"
#include "krait-profiler-panel.h"
#include "krait-widget.h"

#define SIDE_WIDTH 360
#define WIDE 800
#define HEIGHT_SHARE 0.45

struct _KraitProfilerDock
{
  AdwBin parent_instance;
  GtkWidget *panel;
  GtkWidget *page_focus; /* weak: where the keys went before the panel took them */
};

G_DEFINE_FINAL_TYPE (KraitProfilerDock, krait_profiler_dock, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (adw_bin_get_child (ADW_BIN (widget)));
}

/* The least room is that of the narrow layout. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  KraitProfilerDock *self = KRAIT_PROFILER_DOCK (widget);
  int panel = self->panel ? krait_widget_get_minimum (self->panel, orientation, -1) : 0;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (self)), orientation, for_size, minimum, natural,
                      NULL, NULL);
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + panel : MAX (*minimum, panel);
  *natural = MAX (*natural, *minimum);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KraitProfilerDock *self = KRAIT_PROFILER_DOCK (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  GtkAllocation pages = { 0, 0, width, height };

  if (self->panel)
    {
      GtkAllocation panel = pages;
      int side =
          MAX (krait_widget_get_minimum (self->panel, GTK_ORIENTATION_HORIZONTAL, -1), SIDE_WIDTH);

      if (width >=
          MAX (WIDE, side + krait_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1)))
        {
          panel.width = side;
          pages.width -= side;
          if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
            pages.x = side;
          else
            panel.x = pages.width;
        }
      else
        {
          int spare = height - krait_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, width);

          panel.height = MAX (MIN ((int) (height * HEIGHT_SHARE), spare),
                              krait_widget_get_minimum (self->panel, GTK_ORIENTATION_VERTICAL, -1));
          panel.y = pages.height = height - panel.height;
        }
      gtk_widget_size_allocate (self->panel, &panel, -1);
    }
  gtk_widget_size_allocate (child, &pages, -1);
}

static void
on_focus_moved (GtkWidget *panel, GParamSpec *spec, GtkRoot *window)
{
  KraitProfilerDock *self = KRAIT_PROFILER_DOCK (gtk_widget_get_parent (panel));
  GtkWidget *focus = gtk_root_get_focus (window);

  if (self && focus && gtk_widget_is_ancestor (focus, adw_bin_get_child (ADW_BIN (self))))
    g_set_weak_pointer (&self->page_focus, focus);
}

static void
on_leave_panel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KraitProfilerDock *self = KRAIT_PROFILER_DOCK (widget);

  if (gtk_widget_get_focus_child (widget) != self->panel)
    return;
  if (!self->page_focus || !gtk_widget_get_mapped (self->page_focus) ||
      !gtk_widget_grab_focus (self->page_focus))
    gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (self)), GTK_DIR_TAB_FORWARD);
}

void
krait_profiler_dock_toggle (KraitProfilerDock *self)
{
  g_auto (KraitSpan) span = krait_span_begin (KRAIT_WORK_PANEL);
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *window = gtk_widget_get_root (widget);

  if (self->panel)
    {
      on_leave_panel (widget, NULL, NULL);
      g_clear_pointer (&self->panel, gtk_widget_unparent);
    }
  else
    {
      self->panel = krait_profiler_panel_new (KRAIT_WINDOW (window));
      gtk_widget_set_parent (self->panel, widget);
      g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved),
                               self->panel, G_CONNECT_SWAPPED);
      on_focus_moved (self->panel, NULL, window);
    }
  gtk_widget_queue_resize (widget);
}

static void
krait_profiler_dock_dispose (GObject *object)
{
  KraitProfilerDock *self = KRAIT_PROFILER_DOCK (object);

  g_clear_pointer (&self->panel, gtk_widget_unparent);
  g_clear_weak_pointer (&self->page_focus);
  G_OBJECT_CLASS (krait_profiler_dock_parent_class)->dispose (object);
}

static void
krait_profiler_dock_constructed (GObject *object)
{
  G_OBJECT_CLASS (krait_profiler_dock_parent_class)->constructed (object);
  gtk_widget_set_layout_manager (GTK_WIDGET (object),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

static void
krait_profiler_dock_class_init (KraitProfilerDockClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = krait_profiler_dock_constructed;
  G_OBJECT_CLASS (klass)->dispose = krait_profiler_dock_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "dock.leave-panel", NULL,
                                   on_leave_panel);
}

static void
krait_profiler_dock_init (KraitProfilerDock *self)
{
}
