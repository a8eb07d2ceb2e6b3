/* One of the values that a setting can have. */

#pragma once

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
  const char *hint;  /* untranslated: a line that explains it, or NULL */
} KraitChoice;
