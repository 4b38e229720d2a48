/* An animation in which a model turns full circle. */
#pragma once

#include "render/dk-job-call.h"

typedef enum
{
  DK_TURN_AZIMUTH,
  DK_TURN_ELEVATION,
  DK_TURN_BOTH,
} DkTurn;

typedef struct
{
  int frames;
  DkTurn turn;
} DkTurntable;

const DkOptionTable *dk_turntable_get_options (void);

/* Corrects the @usual use of the option @name: an edited layer cannot become an animation. */
DkOptionUse dk_turntable_get_option_use (const DkJobCall *call,
                                         const char *name,
                                         DkOptionUse usual);

/* The camera at a @time of the turntable, from 0 up to 1. */
DkView dk_turntable_turn_view (const DkTurntable *turntable, DkView view, double time);
