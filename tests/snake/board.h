/* Playing Snake by hand, and looking at its board. */

#pragma once

#include "snake-rule.h"
#include "support.h"

#define NO_FOOD "\"food\": 0, \"goal\": {\"eat\": 99}"

KraitSession *start_with (const char *rows, const char *members, const char *options);
const SnakeState *board (KraitSession *session);
KraitReport report (KraitSession *session);
guint count_cells (KraitSession *session, SnakeCellKind kind);

/* "^>v<" press a direction, a digit says for which player from 1, and "." runs a tick. Returns how
 * many presses were accepted. */
int play (KraitSession *session, const char *moves);

/* The autopilot plays the first snake until the run has @meals or is over. */
void fly_until (KraitSession *session, guint32 meals);

/* Puts @kind on a free cell, as the rules might have. */
void put (KraitSession *session, int x, int y, SnakeCellKind kind);

#define assert_player(session, player, want_x, want_y, want_length, want_fate)                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const Snake *asserted = &board (session)->snakes[player];                                      \
    g_assert_cmpint (snake_cell_point (board (session), asserted->head).x, ==, want_x);            \
    g_assert_cmpint (snake_cell_point (board (session), asserted->head).y, ==, want_y);            \
    g_assert_cmpuint (asserted->length, ==, want_length);                                          \
    g_assert_cmpint (asserted->fate, ==, want_fate);                                               \
  }                                                                                                \
  G_STMT_END
