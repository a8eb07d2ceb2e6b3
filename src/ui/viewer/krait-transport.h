/* The controls under a replay: the key strip, the scrub bar and the buttons. */

#pragma once

#include "krait-player.h"

#include <gtk/gtk.h>

#define KRAIT_TYPE_TRANSPORT (krait_transport_get_type ())
G_DECLARE_FINAL_TYPE (KraitTransport, krait_transport, KRAIT, TRANSPORT, GtkBox)

/* Call once. The actions "player.*" and their keys then work anywhere in @page. */
void krait_transport_attach (KraitTransport *self, KraitPlayer *player, GtkWidget *page);

/* Follows the player's position. */
void krait_transport_update (KraitTransport *self);
