/* The campaign: built-in levels in the order of play. A stage is a place in that order, from 0. */

#pragma once

#include "krait-setup.h"

#define KRAIT_N_STAGES 30

typedef struct
{
  const char *id;   /* the level's name on the command line */
  const char *name; /* untranslated, as in its file */
  const char *hint; /* untranslated */
} KraitStage;

const KraitStage *krait_campaign_get_stage (int stage);

/* Its level, with the name translated. */
KraitLevel *krait_campaign_load (int stage);

/* The stage whose level @setup plays under that level's own rules, or -1. */
int krait_campaign_find (const KraitSetup *setup);
