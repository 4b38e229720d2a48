/* One state of one mark.  It never changes, so the steps of Undo share it. */
#pragma once

#include "jobs/shape/dk-shape-engine.h"
#include "preview/dk-backdrop.h"

/* A font as GIMP has it, and as Pango describes it. */
typedef struct
{
  GObject *resource;
  const char *description;
} DkMarkFont;

typedef struct
{
  int id;          /* which all its states share */
  DkJobCall *call; /* NULL for another kind of layer, which only lies among the marks */
  const DkSnapshot *snapshot;
  DkPlacement placement;
  GObject *font;

  GimpLayer *layer;       /* that holds an earlier state, or NULL */
  bool is_changed;        /* from that state */
  const DkSource *pixels; /* which show in place of a drawing of the call; may be NULL */
  DkBlending blending;
} DkMark;

/* Takes @call, which may be NULL.  The rest of the mark may be set until it is in a list. */
DkMark *dk_mark_new (DkJobCall *call, const DkSnapshot *snapshot);

/* The same mark with other @arguments.  With a NULL @font, it keeps its own. */
DkMark *dk_mark_new_state (const DkMark *mark, GObject *arguments, const DkMarkFont *font);

DkMark *dk_mark_ref (const DkMark *mark);
void dk_mark_unref (DkMark *mark);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMark, dk_mark_unref)

static inline bool
dk_mark_is (const DkMark *mark, DkShapeKind kind)
{
  return mark->call != NULL && dk_shape_engine_get_shape (mark->call)->kind == kind;
}

/* 0 unless the mark is a step whose text is a number. */
int dk_mark_get_step_number (const DkMark *mark);
