/* How many frames took how long, from none to four refreshes of the display and beyond. */

#pragma once

#include "krait-capture.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_HISTOGRAM (krait_histogram_get_type ())
G_DECLARE_FINAL_TYPE (KraitHistogram, krait_histogram, KRAIT, HISTOGRAM, GtkWidget)

void krait_histogram_show (KraitHistogram *self, const KraitCapture *capture);
