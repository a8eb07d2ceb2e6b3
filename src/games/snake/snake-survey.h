/* What lies beyond a move: a look outwards from the cell that it reaches, nearest cells first. */

#pragma once

#include "snake-state.h"

#define SNAKE_OUT_OF_REACH G_MAXUINT32

typedef struct
{
  gboolean is_safe; /* it has room for the whole snake, or leads to a part that will have left */
  guint32 room;     /* in cells; exact only where it is not safe or has no food */
  guint32 to_food;  /* in moves: a guess for food beyond the look, or SNAKE_OUT_OF_REACH */
  guint32 to_random_portal;
  guint32 n_meetings; /* of two ways, counted from both: 0 in a passage, 2 a cell in the open */
} SnakeProspect;

typedef struct SnakeSurvey SnakeSurvey;

SnakeSurvey *snake_survey_new (const SnakeState *state);
void snake_survey_free (SnakeSurvey *self);

/* With @is_wary, only cells that the snake would reach before any other count, and it must be able
 * to turn round in them. It then passes over food in a dead end. */
SnakeProspect snake_survey_look (SnakeSurvey *self, const SnakeState *state, const Snake *snake,
                                 guint32 start, gboolean is_wary);

gboolean snake_faces_random_portal (const SnakeState *state, guint32 cell,
                                    KraitDirection direction);

/* Whether @cell is in a passage one cell wide that is closed at an end. */
gboolean snake_is_in_dead_end (const SnakeState *state, guint32 cell);
