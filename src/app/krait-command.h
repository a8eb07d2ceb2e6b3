/* The command line of `krait`. It is parsed where it was typed, so that a mistake needs no
 * display, and again by the process that has the window. */

#pragma once

#include "krait-setup-args.h"

typedef struct
{
  GOptionContext *context;
  KraitSetupArgs *setup;
  char *game;
  char *profile;
  GStrv sources;
  gboolean autopilot;
  gboolean version;
} KraitCommand;

/* Every error is one of usage. With --help it prints that and exits. */
gboolean krait_command_parse (KraitCommand *self, char **argv, GError **error);
void krait_command_clear (KraitCommand *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitCommand, krait_command_clear)
