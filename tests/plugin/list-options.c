/* Prints what GIMP does not pass on about each argument, for the reference: its procedure, name,
 * unit and default colour. */
#include "render/dk-job.h"

static int
to_byte (float value)
{
  return (int) lroundf (255 * value);
}

int
main (void)
{
  static const char *const units[] = {
    [DK_UNIT_NONE] = "",     [DK_UNIT_PIXELS] = "px", [DK_UNIT_DEGREES] = "degrees",
    [DK_UNIT_PERCENT] = "%", [DK_UNIT_SEED] = "",     [DK_UNIT_PIXELS_PER_INCH] = "ppi"
  };

  for (const DkJob *const *job = dk_all_jobs; *job != NULL; job++)
    for (DkOptionIter iter = dk_job_iterate (*job); dk_option_iter_next (&iter);)
      {
        DkColor color = iter.option->color;

        g_print ("%s\t%s\t%s\t#%02x%02x%02x%02x\n", (*job)->procedure, iter.option->name,
                 units[iter.option->unit], to_byte (color.red), to_byte (color.green),
                 to_byte (color.blue), to_byte (color.alpha));
      }
  return 0;
}
