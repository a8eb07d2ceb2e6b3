/* The window's toasts, in turn. One comes in only when the last has left, and leaves only when it
 * is in: libadwaita can use freed memory if the two movements overlap. */

#pragma once

#include <adwaita.h>

/* Starts zeroed but for its overlay. */
typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *shown; /* until it is dismissed */
  gint64 shown_at; /* a frame time */
  gboolean is_withdrawn;
  GQueue waiting;
  guint frame_callback;
} KraitToasts;

void krait_toasts_clear (KraitToasts *self);

/* Takes @toast. News does not wait behind older news, but a toast with a button keeps its time. */
void krait_toasts_add (KraitToasts *self, AdwToast *toast);

void krait_toasts_withdraw (KraitToasts *self, AdwToast *toast);
