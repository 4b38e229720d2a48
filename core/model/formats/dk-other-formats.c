#include "model/formats/dk-other-formats.h"

enum
{
  SEARCHED_BYTES = 400,
};

static const struct
{
  const char *name;
  const char *start; /* a pattern */
  const char *endings;
} formats[] = {
  { "glTF", "glTF|\\s*\\{.*\"(asset|accessors|scenes?)\"", "gltf|glb|vrm" },
  { "PLY", "ply\\s", "ply" },
  { "FBX", "Kaydara FBX|; FBX", "fbx" },
  { "COLLADA", ".*<COLLADA", "dae" },
  { "Blender", "BLENDER", "blend" },
  { "USD", "#usda|PXR-USDC", "usd[acz]?" },
  { "STEP", "ISO-10303-21", "step|stp" },
  { "OFF", "C?N?OFF\\s", "off" },
  { "VRML", "#VRML", "wrl|vrml" },
  { "X3D", ".*<X3D", "x3d" },
  { "AMF", ".*<amf", "amf" },
  { "Rhino", "3D Geometry File Format", "3dm" },
  { "3MF", NULL, "3mf" },
  { "3DS", NULL, "3ds" },
  { "3ds Max", NULL, "max" },
  { "Maya", "//Maya", "ma|mb" },
  { "Cinema 4D", NULL, "c4d" },
  { "SketchUp", NULL, "skp" },
  { "IGES", NULL, "iges|igs" },
  { "DXF", NULL, "dxf" },
  /* Several of those are zipped, so this comes last. */
  { "ZIP", "PK\003\004", "zip" },
};

const char *
dk_name_other_format (GBytes *bytes, const char *name)
{
  g_autofree char *start = g_strndup (g_bytes_get_data (bytes, NULL), SEARCHED_BYTES);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *ending = g_strdup_printf ("\\.(%s)$", formats[i].endings);

      if (g_regex_match_simple (ending, name, G_REGEX_CASELESS | G_REGEX_RAW, 0)
          || (formats[i].start != NULL
              && g_regex_match_simple (formats[i].start, start,
                                       G_REGEX_ANCHORED | G_REGEX_DOTALL | G_REGEX_RAW, 0)))
        return formats[i].name;
    }
  return NULL;
}
