/* A row for each option of a game. Those of a group are folded away, and made when it is opened. */

#pragma once

#include "krait-setup.h"

#include <adwaita.h>

/* The rows change the options of @setup, which outlives them, and then call @changed with @data. */
void krait_option_rows_append (GtkListBox *list, KraitSetup *setup, void (*changed) (gpointer),
                               gpointer data);
