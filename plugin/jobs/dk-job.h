/* A job is one entry of the menu: its option tables, and a function from
 * their values to something that renders.  Arguments, dialog, preview and
 * output are the same code for all. */
#pragma once

#include "common/dk-recipe.h"
#include "host/dk-stage.h"
#include "sampling/dk-render-options.h"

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
  double scale;  /* pixels for each of the canvas's; below 1 in a preview */
  int frame;     /* of an animation */
  double time;   /* the same, from 0 up to 1 */
  bool draft;    /* speed matters more than looks */
  bool for_mask; /* the layer's mask stands in for its pixels */
  GCancellable *cancellable;
} DkShot;

/* What a job makes: a scene or an effect. */
typedef struct
{
  DkScene *scene;
  DkEffect *effect;
  DkPoint origin;         /* of the scene, on the canvas */
  double units;           /* the canvas's for each of the scene's; 1 at first */
  DkRect extent;          /* of the scene; it starts as the whole canvas */
  DkRect canvas;          /* what the image's should become */
  const Babl *space;      /* of the colours */
  const DkRegion *region; /* that was followed, for a filter to store; the stage keeps it */
  double lens_zoom;       /* the effect's source is magnified by this much, unless it is 0 */
  DkPoint lens_center;
  bool used_selection; /* as its input, so that it does not also limit the result */
  char *name;          /* for a new layer */
  char *warning;       /* about what was left out */

} DkArtwork;

/* A section of a job's settings, placed within a DkOrder. */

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
  bool alters_layer;      /* rather than drawing over it */
  bool moves_mask;        /* along with the pixels */
  const DkRecipe *recipe; /* if it can be a filter */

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

  /* Whether @option has no effect, for a reason that its own table cannot state. */
  bool (*vetoes) (const DkOrder *order, const DkOptionSpec *option);

  /* The content of the file for the export option @name. */
  char *(*export) (const DkOrder *order, DkStage *stage, const char *name, GError **error);

  /* Changes the rest of the image, in the same undo step. */
  void (*finish) (const DkOrder *order, const DkStage *stage);
};

extern const DkJob dk_shape_job;
extern const DkJob dk_svg_job;
extern const DkJob dk_tear_job;
extern const DkJob dk_cut_out_job;
extern const DkJob dk_outline_job;
extern const DkJob dk_surface_job;
extern const DkJob dk_warp_job;

/* The sections that end every job's list. */
extern const DkOptionTable dk_drawing_output_options;
extern const DkOptionTable dk_altering_output_options;
extern const DkOptionTable dk_filter_output_options;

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
