/* A scrolling list or grid of cards of one height, which exist only for the items in view. GTK's
 * own views keep hundreds, and fill them all anew in each frame while the scroll bar is dragged.
 *
 * It is the child of a GtkScrolledWindow, and one stop for Tab. The arrow keys move a cursor, whose
 * card has the focus. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GType card_type;
  /* @item is NULL for a card that is put by. */
  void (*fill) (gpointer owner, GtkWidget *card, gpointer item, guint position);
  int min_columns, max_columns;
  int roomy_width, max_width; /* of a card */
} KraitShelfKind;

#define KRAIT_TYPE_SHELF (krait_shelf_get_type ())
G_DECLARE_FINAL_TYPE (KraitShelf, krait_shelf, KRAIT, SHELF, GtkWidget)

/* Call once, first. */
void krait_shelf_set_kind (KraitShelf *self, const KraitShelfKind *kind, gpointer owner);

/* Starts at the top. */
void krait_shelf_set_items (KraitShelf *self, GListModel *items);

/* Fills every card again. */
void krait_shelf_refresh (KraitShelf *self);

int krait_shelf_get_cursor (KraitShelf *self);

/* Moves the cursor, and brings its card into view at once. Returns that, or NULL if there is none.
 */
GtkWidget *krait_shelf_go_to (KraitShelf *self, int position);
