/* A job is one entry of the menu, and has a folder in plugin/jobs.  Its engine turns options into
 * an effect on any thread, and is compiled without GIMP's headers.  Its other hooks run on the main
 * thread.  Arguments, dialog, preview and output are the same code for all jobs. */
#pragma once

#include "render/dk-placement.h"
#include "render/dk-snapshot.h"

typedef struct DkJob DkJob;
typedef struct DkJobCall DkJobCall;
typedef struct DkJobRun DkJobRun;
typedef struct DkMeasurements DkMeasurements;

/* Only the main thread's code can see into these. */
typedef struct DkDelivery DkDelivery;
typedef struct DkEditor DkEditor;
typedef struct DkFrontEnd DkFrontEnd;
typedef struct DkImageContext DkImageContext;
typedef struct DkRearranger DkRearranger;
typedef struct DkReopening DkReopening;

/* What a job does with the selected layer. */
typedef enum
{
  DK_SOURCE_UNUSED,   /* the job draws over it */
  DK_SOURCE_IN_PLACE, /* the result is made from its pixels, and lies on them */
  DK_SOURCE_MOVED,    /* its pixels go to other places, so its mask must move too */
  DK_SOURCE_PICTURED, /* it is shown on a model, in no place that can be traced back */
} DkSourceUse;

typedef enum
{
  DK_OPTION_IRRELEVANT,   /* it does not belong to the kind of thing that is made */
  DK_OPTION_SWITCHED_OFF, /* it belongs, but a switch or a zero takes its effect away */
  DK_OPTION_IN_USE,
} DkOptionUse;

/* What a job needs of the image's other layers. */
typedef enum
{
  DK_UNDERLAY_NONE,
  DK_UNDERLAY_BENEATH, /* what lies below the selected layer */
  DK_UNDERLAY_ALL,     /* the picture as it is seen, apart from the result itself */
} DkUnderlayUse;

typedef struct
{
  const DkSection *sections; /* whose offsets count from the DkJobCall */
  gsize settings_size;
  DkSourceUse source_use;

  /* Sets the run's result, which comes with the snapshot's canvas and colour space. */
  bool (*prepare) (DkJobRun *run, GError **error);

  /* The rest may be zero. */

  const DkFilterType *filter; /* its settings are the first member of the job's */

  bool can_pose;    /* it has the rows of dk-pose.h */
  bool finds_fonts; /* by their names, and so also in GIMP's own folders */

  bool paths_are_outlines; /* the paths that it gives are the edge of its picture */

  /* For a job that moves pixels: the options, beside colours and shadows, that move nothing. */
  const char *painting_options;

  /* A zeroed struct in which the job keeps costly values from one run to the next. */
  gsize cache_size;
  void (*clear_cache) (void *cache);

  /* Corrects the @usual use of the option @name, which its table's conditions give. */
  DkOptionUse (*get_option_use) (const DkJobCall *call, const char *name, DkOptionUse usual);

  /* Changes the call's destination, or those of its arguments that stand for the image's values. */
  void (*resolve) (DkJobCall *call, const DkSnapshot *snapshot);

  /* Whether the settings hold curves, which stand in for paths unless one is chosen. */
  bool (*has_own_curves) (const DkJobCall *call);

  /* Puts into the call's arguments what a filter must keep of the objects that have been fetched.
   */
  void (*keep_objects) (DkJobCall *call, const DkSnapshot *snapshot);

  /* What the snapshot's underlay must hold. */
  DkUnderlayUse (*get_underlay_use) (const DkJobCall *call);

  /* The name of a layer that holds just the result. */
  char *(*name_result) (const DkJobCall *call);

  /* For a dialog: adds the numbers that the prepared @run has chosen for its automatic options. */
  void (*measure) (const DkJobRun *run, DkMeasurements *measurements);

  /* Whether the result has lines that a draft without antialiasing would break up. */
  bool (*has_fine_lines) (const DkJobCall *call);

  /* More than one makes an animation, on new layers. */
  int (*count_frames) (const DkJobCall *call);

  /* How many layers the result is split into; 0 if it is not split. */
  int (*count_parts) (const DkJobRun *run);

  /* The paths of the files that the call's file links to, and may not read.  NULL ends the list. */
  const char *const *(*list_outside_links) (const DkJobRun *run);

  /* The call's file and its links, for a layer to keep. */
  GVariant *(*make_bundle) (const DkJobRun *run, GError **error);

  /* The content of the file that the option @name asks for. */
  char *(*export_text) (const DkJobRun *run, const char *name, GFile *file, GError **error);
} DkJobEngine;

/* A page of the dialog.  dk-page.h gives the form of its options. */
typedef struct
{
  const char *title; /* untranslated; NULL ends a list */
  const char *options;
} DkPage;

/* How a job is pictured in a small sample, on a canvas of DK_SAMPLE_CANVAS. */
typedef struct
{
  const char *values; /* that are set after a preset's, as in "x=8 width=40" */
  double scale;       /* on a preset's lengths */
  DkRect layer;       /* where the selected layer lies */
  bool is_emblem;     /* that layer is a figure on a clear ground, rather than a photograph */
  const char
    *path; /* the points of a curve that stands for the selected paths; a bar starts another */
  const char *preset_values; /* that are set only in the samples of presets */

  /* Sets whatever else the sample's @arguments need.  May be NULL. */
  void (*complete) (GObject *arguments);
} DkSampleScene;

#define DK_SAMPLE_CANVAS ((DkRect) { 0, 0, 128, 96 })

typedef enum
{
  DK_MENU_CHANGE,
  DK_MENU_DRAW,
  DK_MENU_EDGES,
  DK_MENU_BEND_AND_MODEL,
} DkMenuSection;

struct DkJob
{
  const char *procedure;
  DkMenuSection section;
  const char *title; /* these four are untranslated */
  const char *menu_label;
  const char *blurb;
  const char *help;
  const DkJobEngine *engine;
  const DkPage *pages; /* the dialog adds the output and the sampling */

  /* The rest may be zero. */

  const char *methods;         /* the rows that the last page has beside the sampling */
  const char *pictured_choice; /* the option whose choices are shown as pictures */
  const char *never_greyed; /* the options that `reconcile_values` switches on when they change */
  const char
    *first_focus; /* the text that is selected as the dialog opens, so that typing replaces it */
  DkSampleScene sample;
  const char *layer_name; /* untranslated: a result's name, with %s for its source's */

  /* A second entry in the menu, with a window of its own. */
  const DkFrontEnd *front_end;

  const char *first_values; /* that the dialog starts from, as in "model=mug fit-layer=1" */
  int first_preset;         /* the look that the dialog starts from */

  /* Gives @call what it needs of the image, beyond the objects that its options name.  A layer in
   * DK_ROLE_OUTLINE is left for this to read. */
  bool (*fetch) (DkJobCall *call, GObject *config, DkImageContext *context, GError **error);

  /* Makes the values that the dialog starts with suit the image. */
  void (*suit_image) (GObject *config, const DkImageContext *context);

  /* Clears the options that conflict with the one just changed in the dialog. */
  void (*reconcile_values) (GObject *config);

  /* Sets the arguments that give the result this @placement. */
  void (*set_placement) (GObject *config, const DkPlacement *placement);

  /* Adds the job's tools to the dialog's canvas, and its own buttons. */
  void (*add_tools) (DkEditor *editor);

  /* What OK does to the source layer, if that is more than hiding it or changing it. */
  const char *(*describe_original) (const DkJobCall *call);

  /* Shifts the coordinates of a new result.  @config is NULL while its values can still change. */
  void (*shift_origin) (DkImageContext *context, GObject *config);

  /* Comes before the image changes.  Returns false, with no error if the user said no, to stop. */
  bool (*check) (const DkDelivery *delivery, GError **error);

  /* Makes the job's other changes to the image, in the undo step that puts a result in. */
  void (*commit) (const DkDelivery *delivery);

  /* Places a reopened result where its layer now is, if scaling its placement is not enough. */
  void (*restore) (const DkReopening *reopening);

  /* For a job whose path is optional: whether the selected paths stand in for it. */
  bool (*takes_selected_paths) (const DkImageContext *context);

  /* For a job that reads no source: the layer option that holds its design. */
  const char *design_option;

  /* Makes @config give a source at @larger the place that it gave one at @footprint.  Without this,
   * a larger design is reduced first. */
  void (*enlarge_footprint) (GObject *config, DkRect footprint, DkRect larger);

  /* For a job that moves the image's other layers too. */
  const DkRearranger *rearranger;
};

/* Every job, in the menu's order.  The build writes this list, which NULL ends. */
extern const DkJob *const dk_all_jobs[];

/* Tells the shared code of the @jobs. */
void dk_jobs_register (const DkJob *const *jobs);
const DkJob *const *dk_jobs_list (void);

/* The job, or NULL if there is none. */
const DkJob *dk_jobs_find (const char *procedure);
const DkJob *dk_jobs_find_by_operation (const char *operation);

static inline DkOptionIter
dk_job_iterate (const DkJob *job)
{
  return (DkOptionIter) { job->engine->sections };
}

/* With every default. */
GObject *dk_job_new_arguments (const DkJob *job);

/* The section whose table has the job's own presets, or NULL. */
const DkSection *dk_job_find_preset_section (const DkJob *job);

static inline bool
dk_job_reads_source (const DkJob *job)
{
  return job->engine->source_use != DK_SOURCE_UNUSED;
}

static inline bool
dk_job_moves_pixels (const DkJob *job)
{
  return job->engine->source_use == DK_SOURCE_MOVED;
}

static inline bool
dk_job_pictures_source (const DkJob *job)
{
  return job->engine->source_use == DK_SOURCE_PICTURED;
}

static inline bool
dk_job_rearranges (const DkJob *job)
{
  return job->rearranger != NULL;
}

/* Whether the job moves the source's pixels within their own layer, and no other layer. */
static inline bool
dk_job_bends (const DkJob *job)
{
  return dk_job_moves_pixels (job) && !dk_job_rearranges (job);
}

/* The parts that are made from a source go in a group, and are edited together. */
static inline bool
dk_job_makes_pieces (const DkJob *job)
{
  return dk_job_reads_source (job) && job->engine->count_parts != NULL;
}
