/* A mode or a kind of match: a few functions that the tick calls at set moments. A run has one of
 * each, and each is in a file of its own. Any function may be NULL, but for a match's report. */

#pragma once

#include "snake-state.h"

#define SNAKE_LENGTH_FIELD 1

typedef struct
{
  /* Once, on a board without snakes or random food. */
  void (*start) (SnakeState *self);
  /* The snakes have been laid. */
  void (*begin_round) (SnakeState *self);
  /* A mode's: takes the place of a crash. */
  void (*spare) (SnakeState *self, Snake *snake);
  /* Every snake has moved, and this one has eaten food, or the treat that is its `meal`. */
  void (*meal) (SnakeState *self, Snake *snake);
  void (*treat) (SnakeState *self, Snake *snake);
  /* The random food has been made up, at the start of a round or after a meal. */
  void (*serve) (SnakeState *self);
  /* The end of each tick. */
  void (*tick) (SnakeState *self);
  void (*report) (const SnakeState *self, KraitReport *out);
} SnakeRule;

extern const SnakeRule snake_walls, snake_poison, snake_portal, snake_twin, snake_peaceful,
    snake_time_attack, snake_daily;
extern const SnakeRule snake_solo, snake_race, snake_duel;

static inline const SnakeRule *
snake_get_mode (const SnakeState *self)
{
  static const SnakeRule plain = { NULL };
  static const SnakeRule *const modes[KRAIT_N_MODES] = {
    [KRAIT_MODE_PLAIN] = &plain,
    [KRAIT_MODE_WALLS] = &snake_walls,
    [KRAIT_MODE_POISON] = &snake_poison,
    [KRAIT_MODE_PORTAL] = &snake_portal,
    [KRAIT_MODE_TWIN] = &snake_twin,
    [KRAIT_MODE_PEACEFUL] = &snake_peaceful,
    [KRAIT_MODE_TIME_ATTACK] = &snake_time_attack,
    [KRAIT_MODE_DAILY] = &snake_daily,
  };

  return modes[self->mode];
}

static inline const SnakeRule *
snake_get_match (const SnakeState *self)
{
  static const SnakeRule *const matches[] = {
    [SNAKE_SOLO] = &snake_solo,
    [SNAKE_RACE] = &snake_race,
    [SNAKE_DUEL] = &snake_duel,
  };

  return matches[self->match];
}

/* Calls the mode's @function, and then the match's. */
#define SNAKE_APPLY_RULES(self, function, ...)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (snake_get_mode (self)->function)                                                           \
      snake_get_mode (self)->function (__VA_ARGS__);                                               \
    if (snake_get_match (self)->function)                                                          \
      snake_get_match (self)->function (__VA_ARGS__);                                              \
  }                                                                                                \
  G_STMT_END

/* @label is untranslated. */
static inline void
snake_report_number (KraitReport *out, const char *id, const char *label, gint64 number)
{
  out->fields[out->n_fields++] =
      (KraitField){ id, label, KRAIT_FIELD_NUMBER, .number = (int) number };
}

/* Makes room on a narrow screen for figures that matter more. */
static inline void
snake_hide_length (KraitReport *out)
{
  out->fields[SNAKE_LENGTH_FIELD].label = NULL;
}

/* Rounded up, and never negative. */
static inline gint64
snake_get_seconds_until (const SnakeState *self, gint64 time_ns)
{
  return MAX (0, time_ns - self->base.elapsed_ns + KRAIT_NS_PER_SECOND - 1) / KRAIT_NS_PER_SECOND;
}

/* snake-solo.c: how far it is to the goal, if there is one. */
void snake_report_goal (const SnakeState *self, KraitReport *out);

/* snake-match.c: what the race and the duel share. */

/* Time for a person to find a snake that has just been laid. */
#define SNAKE_READY_TICKS 12

/* How many of the first @n_players have a life left. */
guint snake_count_living (const SnakeState *self, guint n_players);

/* Stops the snakes for a break, or ends the match if @is_last or no round is left. */
void snake_end_round (SnakeState *self, gboolean is_last);

/* Counts down a break, and says whether there was one. At its end it clears the board and begins
 * the next round, for the snakes with a life left. */
gboolean snake_pass_break (SnakeState *self);

/* The player who alone leads, or -1 for a draw. */
int snake_find_winner (const SnakeState *self);
void snake_report_match (const SnakeState *self, KraitReport *out);
