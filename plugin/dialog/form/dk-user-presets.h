/* The presets that the user has saved for one option table, in a key file in GIMP's folder. */
#pragma once

#include <deckle/deckle.h>
#include <stdbool.h>

typedef struct
{
  char *path;
  GKeyFile *file; /* a group for each preset */
  char **groups;
  bool is_unreadable;
} DkUserPresets;

/* @error is set if there is a file that cannot be read.  Saving then fails, to keep it. */
void dk_user_presets_load (DkUserPresets *presets, const char *name, GError **error);
void dk_user_presets_clear (DkUserPresets *presets);

char *dk_user_presets_get_name (const DkUserPresets *presets, const char *group);

/* The group that has this name, or NULL. */
const char *dk_user_presets_find (const DkUserPresets *presets, const char *name);

/* Makes an empty preset, in place of any of that name, and returns its group. */
char *dk_user_presets_add (DkUserPresets *presets, const char *name);

void dk_user_presets_set_name (DkUserPresets *presets, const char *group, const char *title);

/* Writes the file, and lists the groups afresh. */
bool dk_user_presets_save (DkUserPresets *presets, GError **error);
