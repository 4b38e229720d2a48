#include "jobs/common/dk-orbit-tool.h"

#define DEGREES_PER_PIXEL 0.5
#define ZOOM_STEP 1.12

typedef struct
{
  DkTool tool;
  DkPoint pressed;
  DkPoint angles;
  bool has_moved;
} Orbit;

DkPoint
dk_orbit_get_angles (const DkToolbox *toolbox)
{
  DkPoint angles;

  g_object_get (toolbox->config, "azimuth", &angles.x, "elevation", &angles.y, NULL);
  return angles;
}

void
dk_orbit_turn (const DkToolbox *toolbox, DkPoint angles, DkPoint shift)
{
  double turn = DEGREES_PER_PIXEL * toolbox->viewport.zoom;

  g_object_set (toolbox->config, "azimuth", round (remainder (angles.x - shift.x * turn, 360)),
                "elevation", round (CLAMP (angles.y + shift.y * turn, -90, 90)), NULL);
}

void
dk_orbit_zoom (const DkToolbox *toolbox, int direction)
{
  double zoom = 1;

  g_object_get (toolbox->config, "zoom", &zoom, NULL);
  zoom = round (100 * zoom * pow (ZOOM_STEP, direction)) / 100;
  g_object_set (toolbox->config, "zoom", CLAMP (zoom, 0.1, 1000), NULL);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return tool->toolbox->is_playing ? NULL : "default";
}

static void
begin (DkTool *tool, const DkPointer *pointer)
{
  Orbit *orbit = (Orbit *) tool;

  orbit->pressed = pointer->point;
  orbit->angles = dk_orbit_get_angles (tool->toolbox);
  orbit->has_moved = false;
}

static void
update (DkTool *tool, const DkPointer *pointer)
{
  Orbit *orbit = (Orbit *) tool;

  orbit->has_moved = true;
  dk_orbit_turn (tool->toolbox, orbit->angles, dk_point_subtract (pointer->point, orbit->pressed));
}

static bool
scroll (DkTool *tool, int direction)
{
  dk_orbit_zoom (tool->toolbox, direction);
  return true;
}

static bool
wants_draft (const DkTool *tool)
{
  return ((const Orbit *) tool)->has_moved;
}

void
dk_orbit_tool_add (DkToolbox *toolbox)
{
  static const DkToolClass class = { hit_test, begin, update, .scroll = scroll,
                                     .wants_draft = wants_draft };

  dk_toolbox_add (toolbox, &class, sizeof (Orbit));
  toolbox->allows_drafts = true;
}
