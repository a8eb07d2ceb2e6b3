/* Everything that decides a run, apart from its inputs. */

#pragma once

#include "krait-choice.h"
#include "krait-level.h"

#define KRAIT_MAX_OPTIONS 8

typedef struct KraitGame KraitGame;

/* An option's value is 0 when unset. Otherwise it is 1 … max: a number, or one of the choices. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the optional members come last */
typedef struct
{
  const char *id;
  const char *label;       /* untranslated */
  const char *unset_label; /* untranslated */
  int max;
  const KraitChoice *choices;
  const char *group;      /* untranslated: neighbours that share one are folded away under it */
  int usual;              /* the value that being unset stands for, if one does */
  gboolean is_preference; /* it suits the controls to a player, and starts no score table */
} KraitOption;

typedef struct
{
  const KraitGame *game;
  KraitLevel *level; /* owned; NULL for a game without levels */
  guint64 seed;
  int options[KRAIT_MAX_OPTIONS];

  /* Derived by krait_setup_prepare(). */
  guint n_players;
  guint n_people; /* the first players; the computer plays the rest */
  gboolean ranks_by_time;
  char *name;  /* game, rules, level identity and options; a run's digest starts from it */
  char *table; /* names the score table: the same without preferences */
} KraitSetup;

void krait_setup_init (KraitSetup *self, const KraitGame *game, KraitLevel *level, guint64 seed);
void krait_setup_init_copy (KraitSetup *self, const KraitSetup *other);
void krait_setup_clear (KraitSetup *self);

gboolean krait_setup_set_option (KraitSetup *self, const char *id, const char *value,
                                 GError **error);

/* The value of option number @index, or its usual one. */
int krait_setup_get_option (const KraitSetup *self, guint index);

/* The options that are set, as "speed=fast food=3", and back. */
char *krait_setup_dup_options (const KraitSetup *self);
gboolean krait_setup_set_options (KraitSetup *self, const char *text, GError **error);

/* For people to read: the options that are set, without preferences; or those of one @group. */
char *krait_setup_describe_options (const KraitSetup *self);
char *krait_setup_describe_group (const KraitSetup *self, const char *group);

/* Gives a prepared setup the preferences among @options in place of its own. */
void krait_setup_adopt_preferences (KraitSetup *self, const char *options);

/* Call after the last change and before a run starts. */
gboolean krait_setup_prepare (KraitSetup *self, GError **error);

/* The level's own seed if it has one, else a fresh one. */
guint64 krait_setup_draw_seed (const KraitSetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KraitSetup, krait_setup_clear)
