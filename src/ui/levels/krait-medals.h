/* Bronze, silver and gold in a row. One that is earned is filled, and the others are outlines. */

#pragma once

#include "krait-level.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_MEDALS (krait_medals_get_type ())
G_DECLARE_FINAL_TYPE (KraitMedals, krait_medals, KRAIT, MEDALS, GtkWidget)

void krait_medals_set_earned (KraitMedals *self, KraitMedal earned);

/* Translated. */
const char *krait_medal_get_label (KraitMedal medal);
