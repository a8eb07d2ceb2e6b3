/* A run in words, for people to read. */

#pragma once

#include "krait-run.h"

/* The title that the player gave it; else its level or its game. For a bad file, the file. */
char *krait_run_dup_name (KraitRun *run);

/* "Snake · Classic · Fast", leaving out whatever equals @except. */
char *krait_run_describe_setup (KraitRun *run, const char *except);

/* What its name leaves unsaid: the player, the outcome, the marks and the setup. */
char *krait_run_describe (KraitRun *run);

/* The name and the details of a run in a score table, where all have one setup. */
char *krait_run_dup_player (KraitRun *run);
char *krait_run_describe_in_table (KraitRun *run);

/* In local time, or empty if it is unknown. */
char *krait_run_describe_date (KraitRun *run);
