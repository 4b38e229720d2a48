/* A second entry in the menu for a job's results, which has a window of its own and is of no use to
 * scripts. */
#pragma once

#include "output/dk-output.h"

struct DkFrontEnd
{
  const char *procedure;
  const char *menu_label; /* these three are untranslated */
  const char *blurb;
  const char *help;

  /* Adds the values that GIMP is to remember between visits. */
  void (*add_settings) (GimpProcedure *procedure);

  /* Returns the layer that is left selected.  NULL with no error means that the user cancelled. */
  GimpLayer *(*run) (const DkJob *job, GObject *settings, GimpImage *image, GError **error);
};
