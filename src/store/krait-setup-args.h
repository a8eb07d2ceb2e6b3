/* SETUP on the command lines of both programs: --level, --seed, and each game's options. */

#pragma once

#include "krait-game.h"

typedef struct KraitSetupArgs KraitSetupArgs;

/* The result is filled when @context parses, and belongs to it. */
KraitSetupArgs *krait_setup_args_add (GOptionContext *context);

gboolean krait_setup_args_are_empty (const KraitSetupArgs *self);
gboolean krait_setup_args_has_seed (const KraitSetupArgs *self);

/* What --level says, or NULL. */
const char *krait_setup_args_get_level (const KraitSetupArgs *self);

/* Finds each mistake in the arguments that can be found without reading a file. */
gboolean krait_setup_args_check (const KraitSetupArgs *self, const char *game, GError **error);

/* Makes a prepared setup. The seed is the one given, else the level's, else @seed. A relative path
 * is taken from @folder, unless that is NULL. A mistake in the arguments is KRAIT_ERROR_USAGE. */
gboolean krait_setup_args_resolve (const KraitSetupArgs *self, const char *game, guint64 seed,
                                   const char *folder, KraitSetup *setup, GError **error);
