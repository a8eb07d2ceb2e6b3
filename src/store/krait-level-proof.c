#include "krait-level-proof.h"

#include "krait-error.h"
#include "krait-input-script.h"
#include "krait-input-string.h"
#include "krait-json.h"
#include "krait-levels.h"

#include <glib/gi18n.h>

static KraitReplay *
play_inputs (const KraitSetup *setup, const GArray *inputs)
{
  g_autoptr (KraitSession) session = krait_session_new (setup);

  /* Rivals' moves are among the inputs: how they play today must not matter. */
  for (guint player = 0; player < setup->n_players; player++)
    krait_session_set_autopilot (session, player, FALSE);
  krait_input_script_play (inputs, session, G_MAXUINT64);
  return krait_replay_ref (krait_session_get_replay (session));
}

/* The run that @proof gives on @level, or NULL unless it is a win. */
static KraitReplay *
play_proof (KraitLevel *level, const KraitProof *proof)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (KraitInput));
  g_auto (KraitSetup) setup = { NULL };
  g_autoptr (KraitReplay) run = NULL;

  krait_setup_init (&setup, krait_levels_get_game (), level, proof->seed);
  if ((level->has_seed && level->seed != proof->seed) ||
      !krait_setup_set_options (&setup, proof->options, NULL) ||
      !krait_setup_prepare (&setup, NULL) ||
      !krait_input_string_read (&setup, proof->inputs, inputs, NULL))
    return NULL;

  run = play_inputs (&setup, inputs);
  return run->result.outcome == KRAIT_WON ? g_steal_pointer (&run) : NULL;
}

/* Fills in what @proof gives. One that does not win gets an identity that no level has. */
static gboolean
verify (KraitLevel *level, KraitProof *proof)
{
  g_autoptr (KraitReplay) run = play_proof (level, proof);

  proof->identity = run ? krait_level_dup_identity (level) : g_strdup ("");
  if (!run)
    return FALSE;

  /* Only what counted is kept, so that a padded proof cannot make the file too large to read. */
  g_free (proof->options);
  g_free (proof->inputs);
  proof->options = krait_setup_dup_options (&run->setup);
  proof->inputs = krait_input_string_write (run->setup.game, run->inputs);
  proof->score = run->result.score;
  proof->duration_ms = run->result.duration_ms;
  return TRUE;
}

gboolean
krait_level_attach_proof (KraitLevel *level, const KraitReplay *run, GError **error)
{
  g_autoptr (KraitProof) proof = krait_proof_new ();

  proof->seed = run->setup.seed;
  proof->options = krait_setup_dup_options (&run->setup);
  proof->inputs = krait_input_string_write (run->setup.game, run->inputs);
  if (run->result.outcome != KRAIT_WON || !verify (level, proof))
    return krait_fail (error, KRAIT_ERROR_MISMATCH, _ ("The run does not win this level"));

  krait_level_set_proof (level, proof);
  return TRUE;
}

KraitReplay *
krait_level_replay_proof (KraitLevel *level)
{
  const KraitProof *proof = krait_level_get_proof (level);
  KraitReplay *run = proof ? play_proof (level, proof) : NULL;

  if (!run)
    return NULL;

  /* It is somebody else's run, on a seed of theirs, and must never rank as the player's. */
  run->marks = KRAIT_MARK_IMPORTED | KRAIT_MARK_CHOSEN_SEED;
  g_free (run->player);
  run->player = g_strdup (level->author);
  return run;
}

gboolean
krait_level_read_proof (KraitLevel *level, JsonObject *object, GError **error)
{
  g_autoptr (KraitProof) proof = krait_proof_new ();
  const char *options = "", *inputs = "";
  JsonObject *members = NULL;

  if (!krait_json_get_object (object, "proof", &members, error))
    return FALSE;
  if (!members)
    return TRUE;

  if (!krait_json_require (members, (const char *[]){ "seed", "inputs", NULL }, error) ||
      !krait_json_get_wide (members, "seed", 10, &proof->seed, error) ||
      !krait_json_get_string (members, "options", &options, error) ||
      !krait_json_get_string (members, "inputs", &inputs, error))
    {
      g_prefix_error_literal (error, _ ("Its proof: "));
      return FALSE;
    }

  proof->options = g_strdup (options);
  proof->inputs = g_strdup (inputs);
  verify (level, proof);
  krait_level_set_proof (level, proof);
  return TRUE;
}

void
krait_level_write_proof (const KraitLevel *level, JsonObject *object)
{
  const KraitProof *proof = krait_level_get_proof (level);
  JsonObject *members;

  if (!proof)
    return;

  members = json_object_new ();
  krait_json_set_wide (members, "seed", proof->seed);
  if (proof->options[0])
    json_object_set_string_member (members, "options", proof->options);
  json_object_set_string_member (members, "inputs", proof->inputs);
  json_object_set_object_member (object, "proof", members);
}
