/* The list of keyboard shortcuts. */

#pragma once

#include <gtk/gtk.h>

void krait_shortcuts_show (GtkWidget *parent);
