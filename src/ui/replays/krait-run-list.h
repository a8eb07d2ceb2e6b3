/* A list of runs, and what can be done to one or to many of them. While its property "selecting"
 * is set, a click ticks a run instead of opening it. */

#pragma once

#include "krait-window.h"

#define KRAIT_TYPE_RUN_LIST (krait_run_list_get_type ())
G_DECLARE_FINAL_TYPE (KraitRunList, krait_run_list, KRAIT, RUN_LIST, GtkBox)

/* Call once. @runs holds KraitRuns of the window's library. */
void krait_run_list_attach (KraitRunList *self, KraitWindow *window, GListModel *runs);

/* Goes back to the top, for a list that has been filled anew. */
void krait_run_list_reset (KraitRunList *self, gboolean numbered);
