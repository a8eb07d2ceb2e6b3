#include "krait-shortcuts.h"

#include "krait-compat.h"

#include <glib/gi18n.h>

/* The keys that a player can change are shown in the preferences, and before each game. */
static const KraitShortcut shortcuts[] = {
  { N_ ("General") },
  { N_ ("Open a Level or Replay"), "<Control>o" },
  { N_ ("Paste a Code"), "<Control>v" },
  { N_ ("Switch Tabs"), "<Alt>1 <Alt>2 <Alt>3" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Retro Screen"), "F9" },
  { N_ ("Full Screen"), "F11" },
  { N_ ("Mute"), "<Control>m" },
  { N_ ("Frame Profiler"), "F12" },
  { N_ ("Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Help"), "F1" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Playing a Game") },
  { N_ ("Pause or Resume"), "Pause" },
  { N_ ("Pause, Then Leave"), "Escape" },
  { N_ ("Restart"), "F5" },
  { N_ ("Restart With the Same Seed"), "<Shift>F5" },

  { N_ ("List of Replays") },
  { N_ ("Search"), "<Control>f" },
  { N_ ("Rename"), "F2" },
  { N_ ("Star"), "<Control>d" },
  { N_ ("Delete"), "Delete" },
  { N_ ("Undo"), "<Control>z" },

  { N_ ("Watching a Replay") },
  { N_ ("Play or Pause"), "space k" },
  { N_ ("A Tick Back or Forward"), "comma period" },
  { N_ ("Five Seconds Back or Forward"), "j l" },
  { N_ ("Previous or Next Event"), "p n" },
  { N_ ("Start or End"), "Home End" },
  { N_ ("Play the Ending"), "e" },
  { N_ ("Slower or Faster"), "minus plus" },
  { N_ ("Show the Input Queue"), "i" },
  { N_ ("Take Over"), "t" },
  { N_ ("Race"), "r" },
  { N_ ("Copy the Code"), "<Control>c" },
  { N_ ("Save as a File"), "<Control>s" },
  { N_ ("Export"), "<Control>e" },

  { N_ ("Editor Tools") },
  { N_ ("Select"), "s" },
  { N_ ("Pencil"), "p" },
  { N_ ("Eraser"), "e" },
  { N_ ("Line"), "l" },
  { N_ ("Rectangle"), "r" },
  { N_ ("Ellipse"), "o" },
  { N_ ("Fill"), "f" },
  { N_ ("Start"), "n" },
  { N_ ("Portal"), "w" },
  { N_ ("Wall, Food or Floor"), "1 2 3" },
  { N_ ("Outlined or Filled"), "i" },
  { N_ ("Next Mirror"), "m" },
  { N_ ("Next Heading"), "h" },
  { N_ ("Next Kind of Portal"), "k" },

  { N_ ("Editing") },
  { N_ ("Use the Tool at the Cursor"), "space" },
  { N_ ("Flip"), "x y" },
  { N_ ("Rotate"), "z" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Cut"), "<Control>x" },
  { N_ ("Copy"), "<Control>c" },
  { N_ ("Paste"), "<Control>v" },
  { N_ ("Select All"), "<Control>a" },
  { N_ ("Zoom Out or In"), "minus plus" },
  { N_ ("Fit the Board"), "0" },
  { N_ ("Show the Panel"), "F9" },
  { N_ ("Test the Level"), "t" },
  { N_ ("Save as a File"), "<Control>s" },
  { N_ ("Copy the Code"), "<Control><Shift>c" },
};

void
krait_shortcuts_show (GtkWidget *parent)
{
  krait_show_shortcuts (parent, shortcuts, G_N_ELEMENTS (shortcuts));
}
