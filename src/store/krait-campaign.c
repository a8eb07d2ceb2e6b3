#include "krait-campaign.h"

#include "krait-levels.h"

#include <glib/gi18n.h>

static const KraitStage stages[] = {
  { "first-bites", N_ ("First Bites"),
    N_ ("Press an arrow key or swipe to set off, and follow the trail of fruit.") },
  { "orchard", N_ ("Orchard"), N_ ("Fruit falls at random. Take the nearest first.") },
  { "over-the-edge", N_ ("Over the Edge"), N_ ("Leave by one edge to come back at the other.") },
  { "four-rooms", N_ ("Four Rooms"), N_ ("Line up with a door before you reach it.") },
  { "snail-shell", N_ ("Snail Shell"), N_ ("The turns come sooner as you near the middle.") },
  { "slalom", N_ ("Slalom"), N_ ("Find the rhythm: down, across, up, across.") },
  { "looking-glass", N_ ("Looking Glass"),
    N_ ("Enter a portal and you leave its twin, heading the same way.") },
  { "long-tail", N_ ("Long Tail"), N_ ("You keep growing. Leave yourself a way out.") },
  { "last-bite", N_ ("Last Bite"), N_ ("One fruit has no way back. Save it for the end.") },
  { "roundabout", N_ ("Roundabout"), N_ ("Every bite makes you faster.") },
  { "trapdoors", N_ ("Trapdoors"),
    N_ ("These portals work one way: you land on the dashed ring.") },
  { "harvest", N_ ("Harvest"), N_ ("Your tail stands still while you eat. Reap row by row.") },
  { "hourglass", N_ ("Hourglass"), N_ ("Your own tail can block the way back.") },
  { "wild-cards", N_ ("Wild Cards"), N_ ("A star portal drops you anywhere. Be ready.") },
  { "compass", N_ ("Compass"), N_ ("The side you enter by decides the room you come out in.") },
  { "banquet", N_ ("Banquet"),
    N_ ("There is fruit everywhere. The more you take, the less room is left.") },
  { "comb", N_ ("Comb"), N_ ("Press two keys in a row for a tight U-turn.") },
  { "corkscrew", N_ ("Corkscrew"), N_ ("Three lanes are really one, wound round the board.") },
  { "keyholes", N_ ("Keyholes"),
    N_ ("To turn round in a loop, you must be no longer than the loop.") },
  { "motorway", N_ ("Motorway"), N_ ("It is fast, but the road never ends. Change lanes early.") },
  { "archipelago", N_ ("Archipelago"),
    N_ ("Portals with the same dots are twins. Plan your crossing.") },
  { "wet-paint", N_ ("Wet Paint"),
    N_ ("Your tail never moves. Find one line through every fruit.") },
  { "crossed-wires", N_ ("Crossed Wires"),
    N_ ("Each lane feeds another. Look ahead to where you will come out.") },
  { "hedge-maze", N_ ("Hedge Maze"), N_ ("The nearest fruit is not always the quickest.") },
  { "snakes-and-ladders", N_ ("Snakes and Ladders"),
    N_ ("There is no way down from the top. Clear the lower floors first.") },
  { "full-house", N_ ("Full House"),
    N_ ("Sweep back and forth, and keep one lane free for the way home.") },
  { "needles-eye", N_ ("Needle’s Eye"),
    N_ ("Thread every gap. The portal takes you back for a second pass.") },
  { "no-return", N_ ("No Return"),
    N_ ("Your tail stays behind you, so each door works only once. Plan the whole tour.") },
  { "ouroboros", N_ ("Ouroboros"),
    N_ ("You are nearly as long as the ring. Follow your tail, and weave to make room.") },
  { "the-citadel", N_ ("The Citadel"),
    N_ ("Walls, portals, edges and speed: all that you have learned.") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (stages) == KRAIT_N_STAGES);

const KraitStage *
krait_campaign_get_stage (int stage)
{
  return &stages[stage];
}

KraitLevel *
krait_campaign_load (int stage)
{
  g_autoptr (GError) error = NULL;
  KraitLevel *level = krait_levels_load (stages[stage].id, &error);

  g_assert_no_error (error);
  return level;
}

static gboolean
plays_stage (const KraitSetup *setup, int stage)
{
  g_autoptr (KraitLevel) level = krait_campaign_load (stage);
  g_auto (KraitSetup) own = { NULL };

  krait_setup_init (&own, krait_levels_get_game (), level, setup->seed);
  return krait_setup_prepare (&own, NULL) && g_str_equal (own.table, setup->table);
}

int
krait_campaign_find (const KraitSetup *setup)
{
  /* The name only spares loading them all; the score table decides. */
  for (int stage = 0; setup->level && stage < KRAIT_N_STAGES; stage++)
    if ((g_str_equal (setup->level->name, stages[stage].name) ||
         g_str_equal (setup->level->name, _ (stages[stage].name))) &&
        plays_stage (setup, stage))
      return stage;
  return -1;
}
