/* The blend modes of W3C Compositing and Blending Level 1. */
#pragma once

#include <deckle/dk-scene.h>

#include "base/dk-rgba.h"

/* Colours are encoded and premultiplied. */
DkRgba dk_blend (DkBlend mode, DkRgba front, DkRgba back);

DkRgba dk_mask_apply (DkMaskMode mode, DkRgba mask, DkRgba color);
