/* The actions "repaint.flash" and "repaint.everything". They work switches of the probe, where the
 * board looks for them. */

#pragma once

#include <gtk/gtk.h>

void krait_repaint_switches_add (GtkWidget *panel);
void krait_repaint_switches_turn_off (void);
