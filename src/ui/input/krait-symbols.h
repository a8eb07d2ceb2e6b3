/* Loads a system library once it is wanted, since linking it would slow every launch. */

#pragma once

#include <glib.h>

/* With a list of names as a macro, these declare a table of a library's functions, and fill it. */
#define KRAIT_SYMBOL_MEMBER(name) __typeof__ (name) *(name);
#define KRAIT_SYMBOL_NAME(name) #name,

/* @names ends with NULL, and @table has a pointer for each. The library is never unloaded. */
gboolean krait_symbols_load (const char *library, const char *const *names, gpointer table);
