/* Asks for a name. Its properties "title" and "verb" label the entry and the button.
 *
 * Signal: "named" with the text, on one line and without outer spaces. It may be empty. */

#pragma once

#include <gtk/gtk.h>

#define KRAIT_TYPE_NAME_POPOVER (krait_name_popover_get_type ())
G_DECLARE_FINAL_TYPE (KraitNamePopover, krait_name_popover, KRAIT, NAME_POPOVER, GtkPopover)

void krait_name_popover_ask (KraitNamePopover *self, GtkWidget *anchor, const char *name);

/* Shows any popover at @anchor, which lies within the popover's parent. */
void krait_popover_show_at (GtkPopover *popover, GtkWidget *anchor);
