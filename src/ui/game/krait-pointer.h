/* A pointer or finger on the board: it swipes, or in a game that has an axis, it points. */

#pragma once

#include "krait-board.h"

typedef struct
{
  void (*tap) (gpointer data, int action); /* which may be -1, for none */
  void (*point) (gpointer data, double share_across);
} KraitPointerFuncs;

void krait_pointer_attach (KraitBoard *board, const KraitGame *game, const KraitPointerFuncs *funcs,
                           gpointer data);
