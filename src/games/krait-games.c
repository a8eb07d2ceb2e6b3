#include "krait-games.h"

#include "blocks.h"
#include "krait-error.h"
#include "krait-text.h"
#include "paddle.h"
#include "snake.h"

#include <glib/gi18n.h>

static const KraitGame *const games[] = {
  &snake_game,
  &blocks_game,
  &paddle_game,
  NULL,
};

const KraitGame *const *
krait_games_get_all (void)
{
  return games;
}

const KraitGame *
krait_games_find (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *shown = NULL;

  for (guint i = 0; games[i]; i++)
    {
      if (g_ascii_strcasecmp (id, games[i]->id) == 0)
        return games[i];
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", games[i]->id);
    }

  shown = krait_text_excerpt (id);
  g_set_error (error, KRAIT_ERROR, KRAIT_ERROR_INVALID,
               _ ("There is no game “%s”; the games are: %s"), shown, known->str);
  return NULL;
}
