/* All of libdeckle. */
#pragma once

#include <deckle/dk-renderer.h>
