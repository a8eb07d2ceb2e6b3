/* A few cells round the focus of a game that stands still, with rounded corners. */

#pragma once

#include "krait-sim.h"

#include <gtk/gtk.h>

GtkWidget *krait_close_up_new (void);

/* Keeps a copy of @sim. */
void krait_close_up_show (GtkWidget *close_up, const KraitSim *sim);
