/* A job is one entry of the menu, and has a folder in plugin/jobs.  Its engine turns options into
 * an effect on any thread, and is compiled without GIMP's headers.  Its other hooks run on the main
 * thread.  Arguments, dialog, preview and output are the same code for all jobs. */
#pragma once

#include "render/dk-placement.h"
#include "render/dk-snapshot.h"

typedef struct DkJob DkJob;
typedef struct DkJobCall DkJobCall;
typedef struct DkJobRun DkJobRun;

/* Only the main thread's code can see into these. */
typedef struct DkDelivery DkDelivery;
typedef struct DkEditor DkEditor;
typedef struct DkImageContext DkImageContext;
typedef struct DkRearranger DkRearranger;
typedef struct DkReopening DkReopening;

/* What a job does with the selected layer. */
typedef enum
{
  DK_SOURCE_UNUSED,   /* the job draws over it */
  DK_SOURCE_IN_PLACE, /* the result is made from its pixels, and lies on them */
  DK_SOURCE_MOVED,    /* its pixels go to other places, so its mask must move too */
} DkSourceUse;

typedef enum
{
  DK_OPTION_IRRELEVANT,   /* it does not belong to the kind of thing that is made */
  DK_OPTION_SWITCHED_OFF, /* it belongs, but a switch or a zero takes its effect away */
  DK_OPTION_IN_USE,
} DkOptionUse;

typedef struct
{
  const DkSection *sections; /* whose offsets count from the DkJobCall */
  gsize settings_size;
  DkSourceUse source_use;

  /* Sets the run's result, which comes with the snapshot's canvas and colour space. */
  bool (*prepare) (DkJobRun *run, GError **error);

  /* The rest may be zero. */

  const DkFilterType *filter; /* its settings are the first member of the job's */

  /* For a job that moves pixels: the options, beside colours and shadows, that move nothing. */
  const char *painting_options;

  /* A zeroed struct in which the job keeps costly values from one run to the next. */
  gsize cache_size;
  void (*clear_cache) (void *cache);

  /* Corrects the @usual use of the option @name, which its table's conditions give. */
  DkOptionUse (*get_option_use) (const DkJobCall *call, const char *name, DkOptionUse usual);

  /* Changes the call's destination, or those of its arguments that stand for the image's values. */
  void (*resolve) (DkJobCall *call, const DkSnapshot *snapshot);

  /* Whether the snapshot must hold what lies beneath the layer. */
  bool (*needs_underlay) (const DkJobCall *call);

  /* More than one makes an animation, on new layers. */
  int (*count_frames) (const DkJobCall *call);

  /* How many layers the result is split into; 0 if it is not split. */
  int (*count_parts) (const DkJobRun *run);

  /* The paths of the files that the call's file links to, and may not read.  NULL ends the list. */
  const char *const *(*list_outside_links) (const DkJobRun *run);

  /* The content of the file that the option @name asks for. */
  char *(*export_text) (const DkJobRun *run, const char *name, GError **error);
} DkJobEngine;

/* On a page, this stands for the menu of the job's presets. */
#define DK_PRESET_MENU "preset-menu"

/* These options show below every page. */
#define DK_FOOTER_OPTIONS "output hide-source"

/* A page of the dialog.  Its options have spaces between them, or plus signs to share a row. */
typedef struct
{
  const char *title; /* untranslated; NULL ends a list */
  const char *options;
} DkPage;

struct DkJob
{
  const char *procedure;
  const char *title; /* these four are untranslated */
  const char *menu_label;
  const char *blurb;
  const char *help;
  const DkJobEngine *engine;
  const DkPage *pages; /* the dialog adds the output and the sampling */

  /* The rest may be zero. */

  const char *first_values; /* that the dialog starts from, as in "model=mug fit-layer=1" */
  int first_preset;         /* the look that the dialog starts from */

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

  /* Stores whatever the job keeps with the image, in the undo step that puts a result in. */
  void (*commit) (const DkDelivery *delivery);

  /* Places a reopened result where its layer now is, if scaling its placement is not enough. */
  void (*restore) (const DkReopening *reopening);

  /* For a job that moves the image's other layers too. */
  const DkRearranger *rearranger;
};

/* Every job, in the menu's order.  The build writes this list, which NULL ends. */
extern const DkJob *const dk_all_jobs[];

/* Tells the shared code of the @jobs.  Ends the program if a page names an option that is not
 * there. */
void dk_jobs_register (const DkJob *const *jobs);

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
