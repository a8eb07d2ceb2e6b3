#include "board.h"

KraitSession *
start_with (const char *rows, const char *members, const char *options)
{
  g_autoptr (KraitLevel) level = support_level (rows, members);

  return support_snake_session (level, 1, options);
}

const SnakeState *
board (KraitSession *session)
{
  return (const SnakeState *) krait_session_get_sim (session)->state;
}

KraitReport
report (KraitSession *session)
{
  KraitReport out;

  krait_session_get_sim (session)->game->report (&board (session)->base, &out);
  return out;
}

guint
count_cells (KraitSession *session, SnakeCellKind kind)
{
  guint count = 0;

  for (guint32 i = 0; i < board (session)->n_cells; i++)
    count += board (session)->cells[i].kind == kind;
  return count;
}

int
play (KraitSession *session, const char *moves)
{
  const char *arrows = "^>v<";
  KraitInput input = { .value = 1 };
  int accepted = 0;

  for (; *moves; moves++)
    if (*moves == '.')
      krait_session_tick (session);
    else if (g_ascii_isdigit (*moves))
      input.player = *moves - '1';
    else
      {
        input.action = strchr (arrows, *moves) - arrows;
        accepted += krait_session_input (session, input);
      }
  return accepted;
}

void
fly_until (KraitSession *session, guint32 meals)
{
  krait_session_set_autopilot (session, 0, TRUE);
  while (board (session)->meals < meals && !krait_session_is_over (session))
    krait_session_tick (session);
  krait_session_set_autopilot (session, 0, FALSE);
}

void
put (KraitSession *session, int x, int y, SnakeCellKind kind)
{
  SnakeState *state = (SnakeState *) krait_session_get_sim (session)->state;
  guint32 cell = snake_cell_index (state, (KraitPoint){ x, y });

  g_assert_cmpint (state->cells[cell].kind, ==, SNAKE_CELL_FREE);
  snake_place (state, cell, kind);
}
