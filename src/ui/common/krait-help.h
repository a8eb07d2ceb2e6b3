/* The manual in help/, shown by the desktop's help viewer. */

#pragma once

#include <gtk/gtk.h>

void krait_show_help (GtkWidget *parent);
