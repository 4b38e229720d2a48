/* The rows that the jobs which picture a model share.  Each macro takes the type of settings that
 * have a `view` and a `tessellation`. */
#pragma once

#include <deckle/dk-model.h>

#include "options/dk-options-private.h"

extern const DkChoice dk_curving_choices[];
extern const DkChoice dk_material_choices[];
extern const DkChoice dk_projection_choices[];
extern const DkChoice dk_up_axis_choices[];

/* clang-format off */

#define DK_VIEW_MEMBER(Settings, member) \
  .offset = offsetof (Settings, view.member), .ignored_by_presets = TRUE
#define DK_ORBIT_ROWS(Settings, usual_azimuth, usual_elevation) \
  { "azimuth", N_ ("View from the side"), N_ ("How far the eye has gone round the model"), \
    DK_VIEW_MEMBER (Settings, azimuth), DK_ROW_DEGREES (usual_azimuth, -3600, 3600), \
    DK_SLIDER (-180, 180) }, \
  { "elevation", N_ ("View from above"), N_ ("How far the eye is above the model"), \
    DK_VIEW_MEMBER (Settings, elevation), DK_ROW_DEGREES (usual_elevation, -3600, 3600), \
    DK_SLIDER (-90, 90) }, \
  { "zoom", N_ ("Zoom"), N_ ("Enlarges the picture about its middle"), \
    DK_VIEW_MEMBER (Settings, zoom), DK_ROW_DOUBLE (1, 0.01, 1000), DK_SLIDER (0.2, 5) }, \
  { "projection", N_ ("Projection"), N_ ("Whether distant parts look smaller"), \
    DK_VIEW_MEMBER (Settings, projection), DK_ROW_CHOICE (dk_projection_choices) }, \
  { "field-angle", N_ ("Field of view"), \
    N_ ("The camera’s angle of view. A wider one brings the eye closer"), \
    DK_VIEW_MEMBER (Settings, field_angle), DK_ROW_DEGREES (30, 1, 180), \
    .when = { { "projection", DK_WHEN_VALUE (DK_PROJECTION_PERSPECTIVE) } } }
#define DK_VIEW_ROWS(Settings) \
  DK_ORBIT_ROWS (Settings, 30, 25), \
  { "visual-radius", N_ ("Radius in view"), \
    N_ ("How far from its middle the picture reaches, in the model’s units; 0 fits the model"), \
    DK_VIEW_MEMBER (Settings, visual_radius), .is_automatic = TRUE, DK_ROW_DOUBLE (0, 0, 1e6), \
    DK_SLIDER (0, 1000) }, \
  { "up-axis", N_ ("Up axis"), \
    N_ ("Which of the model’s axes points up. Automatic is Z for STL, .bpt and Newell files, " \
        "and otherwise Y"), \
    DK_VIEW_MEMBER (Settings, up_axis), DK_ROW_CHOICE (dk_up_axis_choices) }

#define DK_CURVING_ROW(Settings) \
  { "curving", N_ ("Curve polygons"), N_ ("How a file’s polygons bend to follow their normals"), \
    .offset = offsetof (Settings, tessellation.curving), DK_ROW_CHOICE (dk_curving_choices), \
    .initial = DK_CURVING_FLAT }

#define DK_CREASE_ROW(Settings) \
  { "crease-angle", N_ ("Crease angle"), \
    N_ ("Faces that meet more sharply are inked and, if the file does not say otherwise, not " \
        "smoothed"), \
    .offset = offsetof (Settings, tessellation.crease_angle), DK_ROW_DEGREES (30, 0, 180) }

/* Each argument is the designator of an angle's offset. */
#define DK_LIGHT_ROWS(azimuth, elevation) \
  { "light-azimuth", N_ ("Light from the side"), \
    N_ ("How far to the right of the eye the lamp is. It can be dragged in the preview"), \
    azimuth, .ignored_by_presets = TRUE, DK_ROW_DEGREES (-35.03, -180, 180) }, \
  { "light-elevation", N_ ("Light from above"), N_ ("How far above the eye the lamp is"), \
    elevation, .ignored_by_presets = TRUE, DK_ROW_DEGREES (37.42, -90, 90) }

/* These take the type of settings that have the members of a DkSurfaceSettings. */
#define DK_INK_ROWS(Settings) \
  { "ink-width", N_ ("Ink width"), \
    N_ ("The width of the lines along silhouettes, borders and creases; 0 for none"), \
    .offset = offsetof (Settings, lines.ink_width), DK_ROW_PIXELS (0, 0, 100), \
    DK_SLIDER (0, 10) }, \
  { "ink-color", N_ ("Ink color"), N_ ("The color of the line"), \
    .offset = offsetof (Settings, lines.ink_color), DK_ROW_COLOR (0.08F, 0.08F, 0.1F, 1), \
    .when = { { "ink-width", DK_WHEN_SET } } }, \
  { "ink-roughness", N_ ("Roughness"), N_ ("How much the width wavers, like a hand-inked line’s"), \
    .offset = offsetof (Settings, lines.ink_roughness), DK_ROW_PERCENT (0, 0, 100), \
    .when = { { "ink-width", DK_WHEN_SET } } }

#define DK_GROUND_COLOR_ROWS(Settings) \
  { "shadow-opacity", N_ ("Shadow opacity"), N_ ("How dark the shadow is"), \
    .offset = offsetof (Settings, shadow_opacity), DK_ROW_PERCENT (90, 0, 100), \
    .when = { { "ground-shadow", DK_WHEN_SET } } }, \
  { "shadow-color", N_ ("Shadow color"), N_ ("The color of the shadow"), \
    .offset = offsetof (Settings, shadow_color), DK_ROW_COLOR (0, 0, 0, 1), \
    .when = { { "ground-shadow", DK_WHEN_SET } } }

#define DK_SURROUNDINGS_ROW \
  { "surroundings", N_ ("Surroundings"), \
    N_ ("A layer to mirror in place of the studio. One of 2:1 is taken as a panorama"), \
    .kind = DK_OPTION_LAYER, .role = DK_ROLE_SURROUNDINGS, .optional = TRUE, \
    .ignored_by_presets = TRUE, \
    .when = { { "material", ~(DK_WHEN_VALUE (DK_MATERIAL_CLASSIC) | DK_WHEN_VALUE (DK_MATERIAL_TOON)) } } }

/* clang-format on */
