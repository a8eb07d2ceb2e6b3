/* A capture's longest stutters, with their causes. Choosing one emits "chosen" with its frame. */

#pragma once

#include "krait-capture.h"

#include <adwaita.h>

#define KRAIT_TYPE_STUTTER_LIST (krait_stutter_list_get_type ())
G_DECLARE_FINAL_TYPE (KraitStutterList, krait_stutter_list, KRAIT, STUTTER_LIST, AdwBin)

/* Rows that are still wanted stay, so that listing a stutter does not cause the next. */
void krait_stutter_list_show (KraitStutterList *self, const KraitCapture *capture);
