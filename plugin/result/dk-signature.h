/* What a layer's pixels were, in enough detail to tell painting from moving and scaling. */
#pragma once

#include <deckle/deckle.h>
#include <gegl.h>
#include <stdbool.h>

enum
{
  DK_MAX_THUMBNAIL = 64,
};

typedef struct
{
  DkRect content;   /* the bounds of all that is not clear, from the layer's corner */
  guint64 checksum; /* of the pixels there, wherever that lies */
  guint format;     /* a hash of the pixel format's name */

  /* The mean colours of a grid over the layer: linear, premultiplied and 0 to 255. */
  int columns;
  int rows;
  guint8 thumbnail[DK_MAX_THUMBNAIL * DK_MAX_THUMBNAIL * 4];
} DkSignature;

/* Measures @buffer, which starts at the origin.  With @areas, an array of GeglRectangle, the rest
 * is known to be clear and is not read.  With a @model, the grid is the same as that one's. */
void dk_signature_measure (DkSignature *signature,
                           GeglBuffer *buffer,
                           const GArray *areas,
                           const DkSignature *model);

/* Whether two thumbnails show one picture.  @cell is the fewest pixels across a cell of either.
 * With @in_gray, only their lightness and alpha count. */
bool dk_signature_looks_like (const DkSignature *signature,
                              const DkSignature *other,
                              double cell,
                              bool in_gray);

/* The mean difference, of 255, between two thumbnails of one size. */
double dk_signature_get_distance (const DkSignature *signature, const DkSignature *other);

/* Makes @signature that of a clear layer, which no picture matches. */
void dk_signature_forget (DkSignature *signature);
