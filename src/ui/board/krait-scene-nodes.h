/* Turns scenes into render nodes for a widget, repainting only the tiles that changed. */

#pragma once

#include "krait-painter.h"

#include <gtk/gtk.h>

typedef struct KraitSceneNodes KraitSceneNodes;

KraitSceneNodes *krait_scene_nodes_new (void);
void krait_scene_nodes_free (KraitSceneNodes *self);

/* Whether the theme has changed since the last update. */
gboolean krait_scene_nodes_are_stale (const KraitSceneNodes *self);

/* Call when the cells or the layout may have changed. @ghost may be NULL. */
void krait_scene_nodes_update (KraitSceneNodes *self, const KraitLayout *layout,
                               const KraitScene *scene, const KraitScene *ghost);

/* Appends the tiles, then the sprites, aligned to the device pixels of @widget. */
void krait_scene_nodes_snapshot (KraitSceneNodes *self, GtkWidget *widget, GtkSnapshot *snapshot,
                                 const KraitScene *scene, const KraitScene *ghost);
