/* A job is one entry of the menu: its option tables, and a function from their values to an
 * effect.  Arguments, dialog, preview and output are the same code for all. */
#pragma once

#include "common/dk-filter-type.h"
#include "common/dk-points.h"
#include "context/dk-image-context.h"

typedef struct DkJob DkJob;

typedef enum
{
  DK_OUTPUT_NEW_LAYER,
  DK_OUTPUT_LAYER,
  DK_OUTPUT_FILTER,
  DK_OUTPUT_UPDATE, /* only ever asked for: a call then has the output of the earlier result */

  /* These take only the result's edge. */
  DK_OUTPUT_PATH,
  DK_OUTPUT_SELECTION,
  DK_OUTPUT_MASK,
} DkOutput;

#define DK_ALL_EDGE_OUTPUTS                                                                        \
  (1U << DK_OUTPUT_PATH | 1U << DK_OUTPUT_SELECTION | 1U << DK_OUTPUT_MASK)

enum
{
  DK_MAX_SECTIONS = 14,
  DK_MAX_PAGES = 6,
  DK_MAX_FRAMES = 1000,
  DK_MAX_MEGAPIXELS = 2000, /* of a result, over all its frames */
};

/* One call's arguments, with all that they name fetched from GIMP, so that any thread can work
 * from them. */
typedef struct
{
  const DkJob *job;
  DkOutput output_choice;
  DkRenderSettings render;
  double frame_angle;
  gboolean fit_layer;
  gboolean hide_source;
  gboolean cut_to_selection;

  /* What those amount to in this image. */
  DkOutput output; /* for an update, that of the result being replaced */
  bool updates;
  bool replaces_source; /* the result takes the place of the layer that it is made from */
  bool cuts_piece;      /* the selected part goes to a new layer, which gets the filter */

  GFile *file;
  GFile *link_folder; /* into which that file's links may also reach; may be NULL */
  GPtrArray *paths;   /* of DkPath, back to front */
  GArray *stops;
  DkTexture *texture; /* a layer's or, without one, the pattern's */
  DkTexture *pattern;
  char *font;

  GPtrArray *strings;     /* owns the text in the settings */
  max_align_t settings[]; /* the job's own struct */
} DkJobCall;

/* With every option's default. */
DkJobCall *dk_job_call_new_default (const DkJob *job);
void dk_job_call_free (DkJobCall *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkJobCall, dk_job_call_free)

/* Multiplies every length, apart from the sampling's. */
void dk_job_call_scale (DkJobCall *call, double factor);

static inline bool
dk_job_call_adds_layer (const DkJobCall *call)
{
  return !call->updates && (call->output == DK_OUTPUT_NEW_LAYER || call->cuts_piece);
}

static inline bool
dk_job_call_gives_edge (const DkJobCall *call)
{
  return call->output >= DK_OUTPUT_PATH;
}

static inline const void *
dk_job_call_get_settings (const DkJobCall *call)
{
  return call->settings;
}

static inline void *
dk_job_call_edit_settings (DkJobCall *call)
{
  return call->settings;
}

/* Which picture of a call is wanted. */
typedef struct
{
  double scale;         /* pixels for each canvas pixel; below 1 in a preview */
  const DkRect *window; /* the only part that will be rendered, or NULL */
  int frame;            /* of an animation */
  double time;          /* the same, from 0 up to 1 */
  int part;             /* from 1, of a result that is split into layers; 0 for all of it */
  bool draft;           /* speed matters more than looks */
  bool for_mask;        /* the layer's mask is in place of its pixels */
  GCancellable *cancellable;
  const DkUnderlay *underlay; /* which the job itself sets, for its effect */
} DkRenderRequest;

/* What a job makes. */
typedef struct
{
  DkEffect *effect;
  const DkSource *source; /* what the effect reads; the context owns it */
  const DkSource *whole;  /* the same, before a selected part was taken from it */
  DkFrame frame;          /* for the handles; set even if the job then fails */
  DkCut closed_band;      /* by which the image closes up; its length may be 0 */
  DkCut
    source_band;   /* that the source layer has lost, which the output sets as it closes that up */
  bool closes_all; /* layers that cross that band close up too, and so do paths and guides */
  DkPoint shift;   /* whole canvas pixels by which a new layer is moved from where it is drawn */
  DkRect canvas;   /* what the image's canvas should become */
  const Babl *space;      /* of the effect's colours */
  const DkRegion *region; /* the selection or path, for a filter to store; the context owns it */
  double source_zoom;     /* how much the source is magnified before the effect reads it */
  DkPoint zoom_center;
  bool used_selection;   /* as an input, so the selection does not also limit the result */
  bool lifted_selection; /* the source is the selected part, which has left a hole in the whole */
  bool used_mask;        /* the source is the pixels as their mask shows them */
  bool has_soft_edge; /* a selection or mask takes the effect's alpha, rather than its outlines */
  char *name;         /* for a new layer, as are the next two */
  bool hidden;
  DkBlend blend;
  char *warning; /* about what was left out */
} DkJobResult;

/* The section for a @member of a job's settings, placed within a DkJobCall. */
#define DK_SECTION(get_table, Settings, member)                                                    \
  { get_table, offsetof (DkJobCall, settings) + offsetof (Settings, member) }

/* A page of the dialog.  Its options have spaces between them, or plus signs to share a row.
 * "preset-menu" is the menu of presets. */
typedef struct
{
  const char *title; /* untranslated */
  const char *options;
} DkPage;

struct DkJob
{
  const char *procedure;
  const char *title; /* these four are untranslated */
  const char *menu_label;
  const char *blurb;
  const char *help;

  DkSection sections[DK_MAX_SECTIONS];
  gsize settings_size;
  bool alters_layer;    /* it changes the selected layer's pixels, rather than drawing over them */
  bool moves_pixels;    /* to other places, so the layer's mask must move too */
  bool lifts_selection; /* it works on the selected part as on a layer of its own */
  bool has_own_size;    /* a width or height of 0 takes a file's, rather than the selection's */
  bool closes_up;       /* it takes a band out of the image */
  bool makes_group;     /* its parts go in a layer group, and are edited together */
  bool moves_by_border; /* a drag inside its frame does something else */
  const char *place_page;     /* a page for the options of the group "Place"; NULL for their own */
  guint edge_outputs;         /* a bit for each DkOutput that takes only the edge */
  const char *first_values;   /* that its dialog starts from, as dk_options_parse() reads them */
  int first_preset;           /* the look that its dialog starts from */
  const DkFilterType *filter; /* NULL if it cannot be one */

  /* For a job that moves pixels or parts: the options, beside colours, that move nothing. */
  const char *const *painting_options;

  /* The options that these list come first.  The others follow, each on its group's page. */
  DkPage pages[DK_MAX_PAGES];

  /* Runs on any thread.  @result comes with the context's canvas and colour space. */
  bool (*prepare) (const DkJobCall *call,
                   DkImageContext *context,
                   const DkRenderRequest *request,
                   DkJobResult *result,
                   GError **error);

  /* The rest may be NULL. */

  /* Fills in the values that stand for the image's own. */
  void (*complete_values) (DkJobCall *call, const DkImageContext *context);

  /* Makes the values that the dialog starts with suit the image. */
  void (*set_initial_values) (GObject *config, const DkImageContext *context);

  /* Call this after each change in the dialog.  It resets what that has made meaningless. */
  void (*reconcile_values) (GObject *config);

  /* Sets the arguments that place the result in @frame. */
  void (*set_frame) (GObject *config, const DkFrame *frame);

  /* Scales the lengths that are not options in pixels. */
  void (*scale_values) (DkJobCall *call, double factor);

  /* Whether the context must hold what lies beneath the layer. */
  bool (*needs_underlay) (const DkJobCall *call);

  /* More than one makes an animation, on new layers. */
  int (*count_frames) (const DkJobCall *call);

  /* How many new layers the result is split into.  With 0 it is not split. */
  int (*count_parts) (const DkJobCall *call,
                      DkImageContext *context,
                      const DkRenderRequest *request);

  /* Whether @option has no effect, for a reason that its own table cannot state. */
  bool (*option_is_unused) (const DkJobCall *call, const DkOption *option);

  /* Whether it has one, although its own table says not. */
  bool (*option_is_also_used) (const DkJobCall *call, const DkOption *option);

  /* The paths of the files that the call's file links to, and may not read.  NULL ends the list. */
  const char *const *(*list_outside_links) (const DkJobCall *call, DkImageContext *context);

  /* The content of the file that the option @name asks for. */
  char *(*export_text) (const DkJobCall *call,
                        DkImageContext *context,
                        const char *name,
                        GError **error);
};

const DkOptionTable *dk_output_get_options (void);

/* Only the choices of "output" differ from job to job. */
bool dk_job_offers_choice (const DkJob *job, const DkOption *option, int choice);
int dk_job_get_default_choice (const DkJob *job, const DkOption *option);

#define DK_OUTPUT_SECTION { dk_output_get_options, offsetof (DkJobCall, output_choice) }
#define DK_RENDER_SECTION { dk_render_get_options, offsetof (DkJobCall, render) }

#define DK_LINK_FOLDER_OPTION                                                                      \
  "link-folder", N_ ("Folder for links"),                                                          \
    N_ ("The file’s links may reach into this folder, as well as into its own. This is never "     \
        "stored"),                                                                                 \
    .kind = DK_OPTION_FOLDER

int dk_job_call_count_frames (const DkJobCall *call);

/* Tells the call's file, with the folder that its links may reach, from any other. */
char *dk_job_call_identify_file (const DkJobCall *call);

/* As the job's own function, but NULL if there are none. */
const char *const *dk_job_call_list_outside_links (const DkJobCall *call, DkImageContext *context);

/* For an effect at @bounds, with no region. */
DkEffectInputs dk_job_call_get_inputs (const DkJobCall *call,
                                       const DkRenderRequest *request,
                                       DkRect bounds);

/* Makes @scene the result, within @bounds.  @matrix takes it to the canvas. */
bool dk_job_result_set_scene (DkJobResult *result,
                              DkScene *scene,
                              DkMatrix matrix,
                              DkRect bounds,
                              const DkJobCall *call,
                              const DkRenderRequest *request,
                              GError **error);

/* Steps through all of a job's options.  Start with only `job` set. */
typedef struct
{
  const DkJob *job;
  const DkSection *section;
  const DkOptionTable *table;
  const DkOption *option;
} DkOptionIter;

bool dk_option_iter_next (DkOptionIter *iter);

/* Whether an earlier table has the option too, as with the seed.  It is still one
 * argument. */
bool dk_option_iter_is_repeat (const DkOptionIter *iter);

/* Whether the option has any effect on @call. */
bool dk_option_iter_is_used (const DkOptionIter *iter, const DkJobCall *call);

/* Whether it belongs to the kind of thing that @call makes, even if a switch or a zero turns it
 * off. */
bool dk_option_iter_is_relevant (const DkOptionIter *iter, const DkJobCall *call);
