/* The columns of a capture's CSV file, for its writer and its reader. */

#pragma once

#include <glib.h>

#define KRAIT_N_COLUMNS 25
#define KRAIT_N_REQUIRED_COLUMNS 7 /* the first ones */

typedef enum
{
  KRAIT_COLUMN_COUNT,
  KRAIT_COLUMN_FLOAT,
  KRAIT_COLUMN_DOUBLE,
  KRAIT_COLUMN_TEXT,
} KraitColumnType;

typedef struct
{
  const char *name;
  KraitColumnType type;
  int decimals;
  gsize offset, size;
  gboolean of_display; /* it is filled in on the first row only */
} KraitColumn;

extern const KraitColumn krait_columns[KRAIT_N_COLUMNS];

/* Copies what a cell says into @text, on one line and within @size bytes. */
void krait_csv_take_text (const char *cell, char *text, gsize size);
