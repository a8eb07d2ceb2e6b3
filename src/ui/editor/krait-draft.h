/* The level that the editor has open, as its widgets share it. It saves itself to the library
 * shortly after each change, and checks itself on another thread.
 *
 * Signals: "touched" when anything to be seen may differ; before it, "changed" after a step of the
 * history, or "checked" when there are new findings; and "notice" with something to tell the
 * author. */

#pragma once

#include "krait-checks.h"
#include "krait-level-library.h"
#include "krait-sketch.h"
#include "krait-trial.h"

#define KRAIT_TYPE_DRAFT (krait_draft_get_type ())
G_DECLARE_FINAL_TYPE (KraitDraft, krait_draft, KRAIT, DRAFT, GObject)

/* Without an @id it becomes a new level of the library's with its first change. */
KraitDraft *krait_draft_new (KraitLevelLibrary *library, KraitLevel *level, const char *id);

/* Call krait_draft_touch() after using the sketch. */
KraitSketch *krait_draft_get_sketch (KraitDraft *self);
void krait_draft_touch (KraitDraft *self);

/* As of the last step. */
KraitLevel *krait_draft_get_level (KraitDraft *self);

/* Both may be a step behind. The checks are NULL at first. */
const KraitChecks *krait_draft_get_checks (KraitDraft *self);
const KraitProof *krait_draft_get_proof (KraitDraft *self);

/* Takes @trail, which may be NULL. */
void krait_draft_set_trail (KraitDraft *self, KraitTrail *trail);
const KraitTrail *krait_draft_get_trail (KraitDraft *self);

/* The resize on offer. It is empty if there is none. */
void krait_draft_set_frame (KraitDraft *self, KraitRect frame);
KraitRect krait_draft_get_frame (KraitDraft *self);

/* Hands what is not yet saved to the library now. Its history goes on when it is next opened. */
void krait_draft_close (KraitDraft *self);

/* Calls @handler with @widget now, and on each @signal for as long as the widget lives. */
void krait_draft_follow (KraitDraft *self, const char *signal, GCallback handler, gpointer widget);
