/* What Edit must ask before it reads a file, or draws over a layer. */
#pragma once

#include "result/dk-reopen.h"

typedef enum
{
  DK_EDIT_CANCEL,
  DK_EDIT_GO_ON,
  DK_EDIT_MAKE_FINAL, /* leave the pixels as they are */
} DkEditAnswer;

/* For a @context that has just been reopened from @drawables, with these @notes. */
DkEditAnswer dk_edit_ask (DkStoredResult result,
                          GObject *config,
                          DkImageContext *context,
                          GimpDrawable **drawables,
                          DkReopenNotes *notes);
