/* Turns scenes into the render nodes of the retro screen. */

#pragma once

#include "krait-retro.h"

#include <gtk/gtk.h>

typedef struct KraitRetroNodes KraitRetroNodes;

KraitRetroNodes *krait_retro_nodes_new (void);
void krait_retro_nodes_free (KraitRetroNodes *self);

/* @layout is from krait_retro_follow(), and @ghost may be NULL. */
void krait_retro_nodes_snapshot (KraitRetroNodes *self, GtkWidget *widget, GtkSnapshot *snapshot,
                                 const KraitLayout *layout, const KraitScene *scene,
                                 const KraitScene *ghost, const KraitState *state);
