/* A job is one entry of the menu: its option tables, and a function from
 * their values to something that renders.  Arguments, dialog, preview and
 * output are the same code for all. */
#pragma once

#include "effect/dk-effect-private.h"
#include "host/dk-stage.h"
#include "options/dk-options.h"

typedef struct DkJob DkJob;

typedef enum
{
  DK_OUTPUT_NEW_LAYER,
  DK_OUTPUT_LAYER,
  DK_OUTPUT_FILTER,
} DkOutput;

/* One call's values, with all that they refer to fetched from GIMP, so that
 * any thread can work from them. */
typedef struct
{
  const DkJob *job;
  DkOutput output;
  DkRenderSettings render;

  GFile *file;
  GPtrArray *paths; /* of DkPath, back to front */
  GArray *stops;
  DkTexture *texture;
  GPtrArray *strings; /* owns the text in the settings */

  max_align_t settings[]; /* the job's own struct */
} DkOrder;

static inline const void *
dk_order_get_settings (const DkOrder *order)
{
  return order->settings;
}

/* Which picture is wanted. */
typedef struct
{
  double scale; /* pixels for each of the canvas's; below 1 in a preview */
  int frame;    /* of an animation */
  GCancellable *cancellable;
} DkShot;

/* What a job makes: a scene or an effect. */
typedef struct
{
  DkScene *scene;
  DkEffect *effect;
  DkPoint origin;      /* of the scene, on the canvas */
  DkRect extent;       /* of the scene; it starts as the whole canvas */
  DkRect canvas;       /* what the image's should become */
  const Babl *space;   /* of the colours */
  bool used_selection; /* as its input, so that it does not also limit the result */
  char *name;          /* for a new layer */
  char *warning;       /* about what was left out */

} DkArtwork;

/* A table, and where its struct lies in a DkOrder. */
typedef struct
{
  const DkOptionTable *table;
  gsize offset;
} DkSection;

#define DK_SECTION(table, Settings, member)                                                        \
  { &(table), offsetof (DkOrder, settings) + offsetof (Settings, member) }

enum
{
  DK_MAX_SECTIONS = 6,
};

struct DkJob
{
  const char *procedure;
  const char *title; /* these four are untranslated */
  const char *menu_label;
  const char *blurb;
  const char *help;

  DkSection sections[DK_MAX_SECTIONS]; /* in the order of the arguments */
  gsize settings_size;
  bool alters_layer; /* rather than drawing over it */

  /* Runs on any thread.  @artwork comes with the stage's canvas and space. */
  bool (*prepare) (const DkOrder *order,
                   DkStage *stage,
                   const DkShot *shot,
                   DkArtwork *artwork,
                   GError **error);

  /* The rest may be NULL. */

  /* Makes the values that the dialog starts with suit the image. */
  void (*greet) (GObject *config, const DkStage *stage);

  /* More than one makes an animation, on new layers. */
  int (*count_frames) (const DkOrder *order);
};

extern const DkJob dk_shape_job;
extern const DkJob dk_svg_job;
extern const DkJob dk_tear_job;
extern const DkJob dk_surface_job;

/* The sections that end every job's list. */
extern const DkOptionTable dk_drawing_output_options;
extern const DkOptionTable dk_altering_output_options;
extern const DkOptionTable dk_render_options;

#define DK_COMMON_SECTIONS(output_table)                                                           \
  { &(output_table), offsetof (DkOrder, output) },                                                 \
  {                                                                                                \
    &dk_render_options, offsetof (DkOrder, render)                                                 \
  }

/* Steps through all of a job's options.  Start with only `job` set. */
typedef struct
{
  const DkJob *job;
  const DkSection *section;
  const DkOptionSpec *option;
} DkOptionWalk;

bool dk_option_walk_next (DkOptionWalk *walk);

/* Tables may share an option, such as the seed.  It is one argument. */
bool dk_option_walk_is_repeat (const DkOptionWalk *walk);

/* Whether the option has any effect on @order. */
bool dk_option_walk_applies (const DkOptionWalk *walk, const DkOrder *order);

int dk_order_count_frames (const DkOrder *order);
