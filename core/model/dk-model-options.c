#include "model/dk-model-options.h"

#include "model/dk-model.h"

#define MODEL_FIELD(member) .offset = offsetof (DkModelSettings, member)
#define IF_SHEET                                                                                   \
  .when = { { "model", DK_WHEN_VALUE (DK_MODEL_CONVEX) | DK_WHEN_VALUE (DK_MODEL_SINE)             \
                         | DK_WHEN_VALUE (DK_MODEL_PLANE) } }
#define IF_BOTTLE .when = { { "model", DK_WHEN_VALUE (DK_MODEL_BOTTLE) } }
#define CLOSED (DK_WHEN_VALUE (DK_MODEL_BOTTLE) | DK_WHEN_VALUE (DK_MODEL_CAN))
#define IF_REVOLVED .when = { { "model", DK_WHEN_VALUE (DK_MODEL_REVOLVE) } }

static const DkChoice models[] = {
  { "convex", N_ ("Convex") },
  { "sine", N_ ("Sine") },
  { "plane", N_ ("Plane") },
  { "sphere", N_ ("Sphere") },
  { "torus", N_ ("Torus") },
  { "vase", N_ ("Vase") },
  { "file", N_ ("From a file") },
  { "mug", N_ ("Mug") },
  { "bottle", N_ ("Bottle") },
  { "can", N_ ("Can") },
  { "box", N_ ("Box") },
  { "revolve", N_ ("A path, revolved") },
  { 0 },
};

const DkChoice dk_material_choices[] = {
  { "classic", N_ ("Classic") },
  { "matte", N_ ("Matte") },
  { "glossy", N_ ("Glossy") },
  { "metal", N_ ("Metal") },
  { "toon", N_ ("Toon") },
  { "glass", N_ ("Glass") },
  { "polished", N_ ("Polished metal") },
  { 0 },
};

const DkChoice dk_curving_choices[] = {
  { "pn", N_ ("PN triangles") },
  { "fractal", N_ ("Fractal") },
  { "linear", N_ ("Linear") },
  { "flat", N_ ("Flat") },
  { 0 },
};

const DkChoice dk_up_axis_choices[] = {
  { "auto", N_ ("Automatic") },
  { "y", "Y" },
  { "z", "Z" },
  { 0 },
};

const DkChoice dk_projection_choices[] = {
  { "perspective", N_ ("Perspective") },
  { "orthographic", N_ ("Orthographic") },
  { 0 },
};

static const DkOption model_rows[] = {
  { "model", N_ ("Model"), N_ ("The surface to draw"), MODEL_FIELD (kind), DK_ROW_CHOICE (models) },
  { "file", N_ ("File"), N_ ("Bézier patches in .bpt or Newell format, or polygons in OBJ or STL"),
    .kind = DK_OPTION_FILE, .when = { { "model", DK_WHEN_VALUE (DK_MODEL_FILE) } } },
  { "degree-u", N_ ("Degree across"), N_ ("One less than the control points from left to right"),
    MODEL_FIELD (degree_u), DK_ROW_INT (3, 1, DK_MAX_DEGREE), DK_SLIDER (1, 20), IF_SHEET },
  { "degree-v", N_ ("Degree along"), N_ ("One less than the control points from front to back"),
    MODEL_FIELD (degree_v), DK_ROW_INT (3, 1, DK_MAX_DEGREE), DK_SLIDER (1, 20), IF_SHEET },
  { "path", N_ ("Path"),
    N_ ("Half of the outline, starting in the middle of the foot. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, IF_REVOLVED },
  { "axis-distance", N_ ("Distance from the axis"),
    N_ ("How far the axis lies beside the path. With 0 they touch"), MODEL_FIELD (axis_distance),
    DK_ROW_PIXELS (0, 0, DK_MAX_CANVAS), DK_SLIDER (0, 500), IF_REVOLVED },
  { "body-width", N_ ("Wider by"), N_ ("Makes the body stouter or, below 0, slimmer"),
    MODEL_FIELD (body_width), DK_ROW_PERCENT (0, -40, 200),
    .when = { { "model", CLOSED | DK_WHEN_VALUE (DK_MODEL_MUG) | DK_WHEN_VALUE (DK_MODEL_BOX) } } },
  { "neck-length", N_ ("Neck longer by"), N_ ("Moves the shoulder down or, below 0, up"),
    MODEL_FIELD (neck_length), DK_ROW_PERCENT (0, -70, 100), IF_BOTTLE },
  { "neck-width", N_ ("Neck wider by"), N_ ("Makes the neck wider or, below 0, narrower"),
    MODEL_FIELD (neck_width), DK_ROW_PERCENT (0, -40, 300), IF_BOTTLE },
  { "closure", N_ ("Cap or ring pull"),
    N_ ("Gives a bottle a cap, and a can a bare lid with a ring pull"), MODEL_FIELD (has_closure),
    DK_ROW_BOOLEAN (TRUE), .when = { { "model", CLOSED } } },
};

const DkOptionTable *
dk_model_get_options (void)
{
  static const DkOptionTable table = DK_OPTION_TABLE (model_rows);

  return &table;
}

DkModelSettings
dk_model_settings_default (void)
{
  DkModelSettings settings = { 0 };

  dk_options_set_defaults (dk_model_get_options (), &settings);
  return settings;
}
