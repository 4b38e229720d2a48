/* The colours that a model has before it is lit.  They are linear and premultiplied. */
#pragma once

#include "shading/dk-label.h"
#include "shading/dk-subject.h"

/* Starts zeroed. */
typedef struct
{
  DkRgba color;
  DkRgba trim_color;
  DkTexture *texture; /* the label or, without one, what lies all over the model; may be NULL */
  bool has_label;
  DkLabel label;
  DkCamera camera;

  DkModel *model;
  DkFinish *finishes; /* for each vertex; NULL if all are plain */
  const DkMesh *mesh;
  bool is_opaque;
} DkCoat;

/* @projected is to have a vertex for each of the @subject's. */
bool dk_coat_init (DkCoat *coat, const DkMesh *projected, const DkSubject *subject, GError **error);
void dk_coat_clear (DkCoat *coat);

/* The kind of finish at one of the mesh's vertices. */
static inline int
dk_coat_get_kind (const DkCoat *coat, const DkVertex *vertex)
{
  return coat->finishes != NULL ? coat->finishes[vertex - coat->mesh->vertices.items].kind
                                : DK_FINISH_PLAIN;
}

/* Sets @color, if a finish of this @kind has just one. */
static inline bool
dk_coat_get_even_color (const DkCoat *coat, int kind, DkRgba *color)
{
  bool is_trim = kind == DK_FINISH_TRIM || kind == DK_FINISH_SIDE;

  *color = is_trim ? coat->trim_color : coat->color;
  return is_trim || (kind == DK_FINISH_PLAIN && (coat->texture == NULL || coat->has_label));
}

/* @is_printed gets whether the colour comes from a picture. */
DkRgba dk_coat_get_color (const DkCoat *coat, const DkSurfacePoint *point, bool *is_printed);

/* Quick, and false only if the label is not at this @position of view space. */
static inline bool
dk_coat_may_have_label (const DkCoat *coat, DkVector position)
{
  return coat->has_label
         && fabs (dk_vector_dot (dk_vector_subtract (position, coat->label.origin),
                                 coat->label.axes[1]))
              <= 0.5 * coat->label.size.y + 4 / coat->camera.scale + 0.05;
}

/* The label at @point, on the side that has the unit @normal. */
DkRgba dk_coat_get_label (const DkCoat *coat, const DkSurfacePoint *point, DkVector normal);

/* Whether the colours agree at two vertices in one place. */
bool dk_coat_looks_alike (const DkCoat *coat, const DkVertex *first, const DkVertex *second);
