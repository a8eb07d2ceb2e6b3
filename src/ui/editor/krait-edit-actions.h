/* The actions "edit.…", which act on a draft: the tools and their options, undo, the clipboard,
 * flips and turns. */

#pragma once

#include "krait-draft.h"

#include <gtk/gtk.h>

/* Gives @widget the actions and their keys. */
void krait_edit_actions_add (GtkWidget *widget, KraitDraft *draft);
