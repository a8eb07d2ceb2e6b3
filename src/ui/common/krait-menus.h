/* The menus of pages that come and go, in krait-menus.ui. GTK never lets go of a section that a
 * popover was given, so the application loads them once and every page shares them. */

#pragma once

#include <gtk/gtk.h>

static inline GMenuModel *
krait_menus_get (const char *id)
{
  return G_MENU_MODEL (
      gtk_application_get_menu_by_id (GTK_APPLICATION (g_application_get_default ()), id));
}
