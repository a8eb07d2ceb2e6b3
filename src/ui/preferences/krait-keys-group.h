/* Shows and changes the keys of each game and player, and points out clashes. */

#pragma once

#include <adwaita.h>

#define KRAIT_TYPE_KEYS_GROUP (krait_keys_group_get_type ())
G_DECLARE_FINAL_TYPE (KraitKeysGroup, krait_keys_group, KRAIT, KEYS_GROUP, AdwPreferencesGroup)

AdwPreferencesGroup *krait_keys_group_new (GSettings *settings);
