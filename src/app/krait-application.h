/* The process: its settings, its library and its window, and requests from other launches. */

#pragma once

#include "krait-profile-job.h"

#define KRAIT_TYPE_APPLICATION (krait_application_get_type ())
G_DECLARE_FINAL_TYPE (KraitApplication, krait_application, KRAIT, APPLICATION, AdwApplication)

/* With @is_alone, it neither hands over to a running Krait nor takes requests. @profile, which may
 * be NULL, is borrowed and started with the window. */
KraitApplication *krait_application_new (gboolean is_alone, KraitProfileJob *profile);
