/* Torn edges.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-effect.h>
#include <deckle/dk-paint.h>
#include <deckle/dk-sampling.h>

G_BEGIN_DECLS

typedef struct
{
  gboolean top;
  gboolean right;
  gboolean bottom;
  gboolean left;
  double depth;
  double pitch;
  int seed;
  double line_width;
  DkColor line_color;
  gint64 reserved[16];
} DkTearSettings;

DK_API DkTearSettings dk_tear_settings_default (void);

/* Tears the picture that lies at @bounds on the canvas.  @render may be NULL. */
DK_API DkEffect *dk_tear_new (const DkTearSettings *settings,
                              DkRect bounds,
                              const DkRenderSettings *render,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS
