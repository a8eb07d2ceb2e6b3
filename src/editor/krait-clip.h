/* A rectangle taken from a level, to be moved, turned or pasted. Once made it never changes. */

#pragma once

#include "krait-mirror.h"

typedef struct
{
  int width, height;
  guint8 *tiles;
  GArray *portals; /* private */
} KraitClip;

/* A copy, with the portals that lie wholly in @cells. */
KraitClip *krait_clip_new (const KraitLevel *level, KraitRect cells);

/* Takes @cells out of @level, leaving floor. A portal with one end among them stays tied to its
 * other end, so stamp the clip only on the level that it came from. */
KraitClip *krait_clip_lift (KraitLevel *level, KraitRect cells);
KraitClip *krait_clip_turn (const KraitClip *self, KraitTurn turn);
KraitClip *krait_clip_ref (KraitClip *self);
void krait_clip_unref (KraitClip *self);

/* Covers what lies there, with the clip's top left cell on @corner. Returns FALSE if the level had
 * no room for some start or portal. */
gboolean krait_clip_stamp (const KraitClip *self, KraitLevel *level, KraitPoint corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitClip, krait_clip_unref)
