/* All that is needed to make a layer's content again, and its text in the layer's parasite.
 * That text comes from files, so nothing in it is trusted.  docs/formats.md describes it. */
#pragma once

#include "render/dk-job.h"
#include "result/dk-signature.h"

#define DK_RECORD_PARASITE "deckle-result"

/* Marks a group whose layers are the parts of one result. */
#define DK_GROUP_PARASITE "deckle-parts"

/* What arguments name, as text.  Each may be NULL. */
typedef enum
{
  DK_LINK_FILE,         /* a file's name or, from release 0.2 and earlier, its URI */
  DK_LINK_PATHS,        /* lasting names, with spaces between them */
  DK_LINK_GRADIENT,     /* a resource's name */
  DK_LINK_LAYER,        /* a lasting name */
  DK_LINK_PATTERN,      /* a resource's name */
  DK_LINK_SOURCE,       /* the lasting name of the layer that this one was made from */
  DK_LINK_FONT,         /* a resource's name */
  DK_LINK_FILE_ID,      /* under which the user's own GIMP knows where that file lies */
  DK_LINK_CUTTING_LINE, /* a lasting name */
  DK_LINK_PART,         /* the name of this part of a split result */
  DK_LINK_SURROUNDINGS, /* a lasting name */
  DK_N_LINKS,
} DkLinkKind;

/* Boxes are in the job's coordinates unless they say otherwise.  The image's are those of the
 * upright one. */
typedef struct
{
  const DkJob *job;
  GObject *arguments;
  char *links[DK_N_LINKS];
  GArray *stops; /* of DkStop, as the gradient was; may be NULL */

  DkRect canvas;       /* in the image's coordinates, as is the next */
  DkRect image_box;    /* of the layer */
  DkRect box;          /* of the layer */
  DkRect source_box;   /* of the source layer, without what its filters add */
  DkRect source_place; /* of the source layer, in the image's coordinates */
  DkRect footprint;    /* that a design is fitted into; empty for the first one */
  DkFacing facing;
  DkCut closed_band; /* by which the image closed up; its length may be 0 */
  DkCut source_band; /* the same for the source layer */
  DkPlacement placement;
  DkBox path_box;
  char *path_checksum; /* NULL if it used no paths */
  DkPoint line_shape;  /* tells whether the cutting line has been edited */
  int part;            /* as in a DkRenderRequest */
  int n_parts;         /* in its group, when that was made */
  DkSignature signature;

  gboolean selection_clips; /* the result holds only what lies within the selection */
  gboolean has_moved_mask;  /* the layer's mask, if it has one, is its source's, moved by the job */
  gboolean lacks_links;     /* it was drawn without links that lie outside the file's folder */

  DkRect selection_box;
  guint8 *selection; /* a byte for each of its pixels; NULL if there was none */
} DkRecord;

/* With the default arguments. */
DkRecord *dk_record_new (const DkJob *job);
void dk_record_free (DkRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkRecord, dk_record_free)

/* Makes the arguments those of a picture that @matrix has scaled. */
void dk_record_scale_arguments (const DkRecord *record, DkMatrix matrix);

char *dk_record_to_text (const DkRecord *record);

/* @resolution is the image's.  The error says whether the text is damaged or too new. */
DkRecord *dk_record_parse (const char *text, double resolution, GError **error);
