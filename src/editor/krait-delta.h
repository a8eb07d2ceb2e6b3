/* The way from one level to another, in memory that grows with what differs between them. */

#pragma once

#include "krait-level.h"

typedef struct KraitDelta KraitDelta;

/* @corner is where the top left cell of @to lies on @from: (0, 0), but for a resize. Returns NULL
 * if the two are the same. */
KraitDelta *krait_delta_new (const KraitLevel *from, const KraitLevel *to, KraitPoint corner);
void krait_delta_free (KraitDelta *self);

KraitLevel *krait_delta_apply (const KraitDelta *self, const KraitLevel *from);
KraitPoint krait_delta_get_corner (const KraitDelta *self);

/* Roughly, in bytes. */
gsize krait_delta_get_size (const KraitDelta *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KraitDelta, krait_delta_free)
