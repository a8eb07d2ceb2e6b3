/* The line above the board in an export: the score, what is played by whom, and the time. */

#pragma once

#include "krait-replay.h"
#include "krait-theme.h"

typedef struct KraitCaption KraitCaption;

KraitCaption *krait_caption_new (const KraitReplay *replay, const KraitTheme *theme, KraitRect box);
void krait_caption_free (KraitCaption *self);

/* Repaints the line if it has changed, and returns the pixels that it painted. */
KraitRect krait_caption_update (KraitCaption *self, cairo_t *cr, int score, gint64 ns);
