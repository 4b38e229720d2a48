#include "jobs/common/dk-torn-look.h"

#include "options/dk-arguments.h"

void
dk_torn_look_choose_resolution (GObject *arguments, const DkSnapshot *snapshot)
{
  double resolution =
    (float) dk_tear_choose_resolution (snapshot->source_box, snapshot->resolution);

  g_object_set (arguments, "resolution", resolution, NULL);
}

void
dk_torn_look_resolve (DkJobCall *call, const DkSnapshot *snapshot)
{
  if (dk_arguments_is (call->arguments, "resolution", "0"))
    dk_torn_look_choose_resolution (call->arguments, snapshot);
}
