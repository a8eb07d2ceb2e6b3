/* Unlimited undo and redo. Only the present level is kept whole; it never changes, so other threads
 * may check or save it. */

#pragma once

#include "krait-level.h"

typedef struct
{
  KraitLevel *level;
  GPtrArray *past, *future; /* KraitDelta, the nearest last */
  const char *topic;        /* of the last step */
} KraitHistory;

void krait_history_init (KraitHistory *self, KraitLevel *level);
void krait_history_clear (KraitHistory *self);

/* Makes @level the present one, as a step, unless it is no different. For @corner see
 * krait_delta_new(). */
void krait_history_commit (KraitHistory *self, KraitLevel *level, KraitPoint corner);

/* The same for a change of settings alone. Changes in a row with the same @topic, a static string,
 * are one step, so that a name is not undone letter by letter. */
void krait_history_commit_setting (KraitHistory *self, KraitLevel *level, const char *topic);

/* Each returns FALSE if there is no step to take. */
gboolean krait_history_undo (KraitHistory *self);
gboolean krait_history_redo (KraitHistory *self);

/* Of all the steps, in bytes. */
gsize krait_history_get_size (const KraitHistory *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitHistory, krait_history_clear)
