/* Small things that GtkWidget lacks. */

#pragma once

#include <gtk/gtk.h>

int krait_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* Switches off those of its event controllers that are of @type. */
void krait_widget_ignore (GtkWidget *widget, GType type);
