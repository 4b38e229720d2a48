#include "jobs/common/dk-turntable.h"

#include "common/dk-refusal.h"

#define FIELD(member) .offset = offsetof (DkTurntable, member)

static const DkChoice turns[] = {
  { "azimuth", N_ ("Sideways") },
  { "elevation", N_ ("Head over heels") },
  { "both", N_ ("Both") },
  { 0 },
};

static const DkOption rows[] = {
  { "frames", N_ ("Turntable frames"),
    N_ ("Two or more make new layers, in which the model turns full circle"), FIELD (frames),
    DK_ROW_INT (0, 0, DK_MAX_FRAMES), DK_SLIDER (0, 72) },
  { "turn", N_ ("Spin"), N_ ("Which of the camera’s angles goes full circle in the turntable"),
    FIELD (turn), DK_ROW_CHOICE (turns) },
};

DK_DEFINE_TABLE (dk_turntable_get_options, rows)

DkOptionUse
dk_turntable_get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  return dk_job_call_edits (call) && dk_options_find (dk_turntable_get_options (), name) != NULL
           ? DK_OPTION_IRRELEVANT
           : usual;
}

DkView
dk_turntable_turn_view (const DkTurntable *turntable, DkView view, double time)
{
  view.azimuth = fmod (view.azimuth + (turntable->turn != DK_TURN_ELEVATION ? 360 * time : 0), 360);
  view.elevation =
    fmod (view.elevation + (turntable->turn != DK_TURN_AZIMUTH ? 360 * time : 0), 360);
  return view;
}
