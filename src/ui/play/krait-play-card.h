/* A button that leads to something to play: a picture, a title and how things stand. */

#pragma once

#include "krait-thumbnail.h"

#define KRAIT_TYPE_PLAY_CARD (krait_play_card_get_type ())
G_DECLARE_FINAL_TYPE (KraitPlayCard, krait_play_card, KRAIT, PLAY_CARD, GtkButton)

/* @title may have a mnemonic. @extra, if given, goes under the text. */
KraitPlayCard *krait_play_card_new (const char *title, const char *icon_name, GtkWidget *extra);

KraitThumbnail *krait_play_card_get_thumbnail (KraitPlayCard *self);
void krait_play_card_set_title (KraitPlayCard *self, const char *title);
void krait_play_card_set_standing (KraitPlayCard *self, const char *standing);
