/* A document's files as a bundle keeps them. */
#pragma once

#include "base/dk-bundler.h"

/* A DkBundleCleaner for documents, style sheets and pictures. */
GBytes *dk_svg_clean_file (DkBundler *bundler, GFile *file, GBytes *bytes);
