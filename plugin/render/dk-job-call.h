/* One call of a job: its arguments as settings, where its result goes, and the objects that it
 * names, fetched from GIMP.  Any thread can work from it. */
#pragma once

#include "render/dk-job.h"

enum
{
  DK_MAX_KEPT_MEGABYTES = 64, /* of the files that travel with a result */
  DK_MAX_FRAMES = 1000,
  DK_MAX_MEGAPIXELS = 2000, /* of a result, over all its frames */
};

/* The choices of the argument "output". */
typedef enum
{
  DK_OUTPUT_NEW_LAYER,
  DK_OUTPUT_LAYER,
  DK_OUTPUT_FILTER,
  DK_OUTPUT_UPDATE,
  DK_OUTPUT_PATH,
  DK_OUTPUT_SELECTION,
  DK_OUTPUT_MASK,
} DkOutput;

/* What the output comes to in this image, with any edit that is in progress. */
typedef enum
{
  DK_TO_NEW_LAYER, /* or one for each frame or part */
  DK_TO_NEW_GROUP,
  DK_TO_SELECTED_LAYER,
  DK_TO_NEW_FILTER,
  DK_TO_PIECE_FILTER, /* the selected part goes to a new layer, which gets the filter */
  DK_TO_EDITED_LAYER,
  DK_TO_EDITED_GROUP,
  DK_TO_EDITED_FILTER,
  DK_TO_PATH,
  DK_TO_SELECTION,
  DK_TO_MASK,
} DkDestination;

/* The box that a drawing is placed in.  Along an axis with no size, the job chooses. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
  double angle; /* degrees clockwise */
} DkPlacementSettings;

/* How a finished picture is moved and turned. */
typedef struct
{
  DkPoint offset;
  double rotation; /* degrees clockwise */
} DkPose;

struct DkJobCall
{
  const DkJob *job;
  GObject *arguments; /* the call's own copy, which a record or a filter stores */
  GError *fault;      /* of a text that is in use, and cannot be read */
  DkDestination destination;
  bool replaces_source; /* the result takes the place of the layer that it is made from */

  /* The settings that several jobs have. */
  DkOutput output;
  DkRenderSettings render;
  DkPlacementSettings placement;
  DkPose pose;
  gboolean cutting_line;
  gboolean fit_layer;
  gboolean fit_content;
  gboolean hide_source;
  gboolean grow_canvas;

  GFile *file;
  GFile *link_folder;      /* into which that file's links may also reach; may be NULL */
  GPtrArray *paths;        /* of DkPath, back to front */
  GPtrArray *source_paths; /* the same, for the outlines of a source that has any; may be NULL */
  GArray *stops;
  DkTexture *texture; /* a layer's or, without one, the pattern's */
  DkTexture *pattern;
  DkTexture *surroundings;
  char *font;

  GData *owned;           /* what the settings' members point to */
  max_align_t settings[]; /* the job's own struct */
};

/* The offset of a @member of the job's own Settings, for a row or a section. */
#define DK_SETTING(member) (offsetof (DkJobCall, settings) + offsetof (Settings, member))

/* Reads only the settings, with colours in sRGB.  What @arguments lack has its default. */
DkJobCall *dk_job_call_read (const DkJob *job, GObject *arguments);

/* As dk_job_call_read(), in the image's colours, with the destination that @snapshot implies. */
DkJobCall *dk_job_call_new (const DkJob *job, GObject *arguments, const DkSnapshot *snapshot);

void dk_job_call_free (DkJobCall *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkJobCall, dk_job_call_free)

static inline const void *
dk_job_call_get_settings (const DkJobCall *call)
{
  return call->settings;
}

/* A GFile that stands for a kept copy has its bundle as data under this key. */
#define DK_FILE_BUNDLE "deckle-bundle"

/* For a call that has a file. */
static inline DkFileSource
dk_job_call_get_file_source (const DkJobCall *call)
{
  return (DkFileSource) { call->file, call->link_folder,
                          g_object_get_data (G_OBJECT (call->file), DK_FILE_BUNDLE) };
}

int dk_job_call_count_frames (const DkJobCall *call);
DkOptionUse dk_job_call_get_option_use (const DkJobCall *call, const char *name);

static inline bool
dk_job_call_uses (const DkJobCall *call, const DkOption *option)
{
  return dk_job_call_get_option_use (call, option->name) == DK_OPTION_IN_USE;
}

static inline bool
dk_job_call_makes_line (const DkJobCall *call)
{
  return call->cutting_line
         && dk_job_call_get_option_use (call, "cutting-line") == DK_OPTION_IN_USE;
}

/* For a job that can be a filter. */
static inline DkRegionOrigin
dk_job_call_get_region_origin (const DkJobCall *call)
{
  return call->job->engine->filter->get_region_origin (call->settings, &call->render);
}

static inline bool
dk_job_call_adds_layer (const DkJobCall *call)
{
  return call->destination == DK_TO_NEW_LAYER || call->destination == DK_TO_NEW_GROUP
         || call->destination == DK_TO_PIECE_FILTER;
}

static inline bool
dk_job_call_edits (const DkJobCall *call)
{
  return call->destination == DK_TO_EDITED_LAYER || call->destination == DK_TO_EDITED_GROUP
         || call->destination == DK_TO_EDITED_FILTER;
}

/* Whether the result is all of its layer's content, and so has a record. */
static inline bool
dk_job_call_fills_own_layer (const DkJobCall *call)
{
  return call->destination == DK_TO_NEW_LAYER || call->destination == DK_TO_NEW_GROUP
         || call->destination == DK_TO_EDITED_LAYER || call->destination == DK_TO_EDITED_GROUP;
}

static inline bool
dk_job_call_is_filter (const DkJobCall *call)
{
  return call->destination == DK_TO_NEW_FILTER || call->destination == DK_TO_PIECE_FILTER
         || call->destination == DK_TO_EDITED_FILTER;
}

/* Whether the result is a filter on the selected layer itself. */
static inline bool
dk_job_call_filters_in_place (const DkJobCall *call)
{
  return call->destination == DK_TO_NEW_FILTER || call->destination == DK_TO_EDITED_FILTER;
}

static inline bool
dk_job_call_gives_edge (const DkJobCall *call)
{
  return call->destination == DK_TO_PATH || call->destination == DK_TO_SELECTION
         || call->destination == DK_TO_MASK;
}
