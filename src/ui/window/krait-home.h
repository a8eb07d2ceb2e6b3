/* The tabs under all other pages. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_HOME (krait_home_get_type ())
G_DECLARE_FINAL_TYPE (KraitHome, krait_home, KRAIT, HOME, GtkBox)

GtkWidget *krait_home_new (KraitWindow *window);
