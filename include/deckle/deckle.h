/* All of libdeckle. */
#pragma once

#include <deckle/dk-outline.h>
#include <deckle/dk-renderer.h>
#include <deckle/dk-rip.h>
#include <deckle/dk-shape.h>
#include <deckle/dk-surface.h>
#include <deckle/dk-svg.h>
#include <deckle/dk-tear.h>
#include <deckle/dk-version.h>
#include <deckle/dk-warp.h>
