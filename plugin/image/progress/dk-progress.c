#include "image/progress/dk-progress.h"

#include <libgimp/gimp.h>

static gboolean is_enclosed;
static double part_start;
static double part_end = 1;

void
dk_progress_begin (const char *title)
{
  if (!is_enclosed)
    gimp_progress_init (title);
}

void
dk_progress_update (double share)
{
  gimp_progress_update (part_start + share * (part_end - part_start));
}

void
dk_progress_end (void)
{
  if (!is_enclosed)
    gimp_progress_end ();
}

void
dk_progress_enclose (const char *title, double start, double end)
{
  is_enclosed = FALSE;
  part_start = start;
  part_end = end;
  if (title == NULL)
    {
      dk_progress_end ();
      return;
    }
  dk_progress_begin (title);
  dk_progress_update (0);
  is_enclosed = TRUE;
}
