/* The three figures of a summary that say most, in large type. */

#pragma once

#include "krait-summary.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_HEADLINES (krait_headlines_get_type ())
G_DECLARE_FINAL_TYPE (KraitHeadlines, krait_headlines, KRAIT, HEADLINES, GtkGrid)

void krait_headlines_show (KraitHeadlines *self, const KraitSummary *summary);
