#include "krait-symbols.h"

#include <gmodule.h>

gboolean
krait_symbols_load (const char *library, const char *const *names, gpointer table)
{
  GModule *module = g_module_open (library, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gboolean is_whole = module != NULL;

  for (guint i = 0; names[i] && is_whole; i++)
    is_whole = g_module_symbol (module, names[i], (gpointer *) table + i);
  if (!is_whole)
    g_debug ("Going without %s: %s", library, g_module_error ());
  return is_whole;
}
