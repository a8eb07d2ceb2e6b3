/* The campaign in one row: how far the player has come, and one click to the next level. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_CAMPAIGN_CARD (krait_campaign_card_get_type ())
G_DECLARE_FINAL_TYPE (KraitCampaignCard, krait_campaign_card, KRAIT, CAMPAIGN_CARD, GtkButton)

GtkWidget *krait_campaign_card_new (KraitWindow *window);
