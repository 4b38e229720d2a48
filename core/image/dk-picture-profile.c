#include "image/dk-picture-profile.h"

#include <lcms2.h>

/* GdkPixbuf has spread a grey picture over three channels, so every fourth byte is its grey. */
bool
dk_picture_convert_to_srgb (GdkPixbuf *pixels, const void *profile, gsize size)
{
  const cmsUInt32Number spread_grey =
    COLORSPACE_SH (PT_GRAY) | CHANNELS_SH (1) | EXTRA_SH (3) | BYTES_SH (1);
  cmsHPROFILE own = cmsOpenProfileFromMem (profile, (cmsUInt32Number) size);
  cmsHPROFILE srgb = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform =
    own != NULL
      ? cmsCreateTransform (own,
                            cmsGetColorSpace (own) == cmsSigGrayData ? spread_grey : TYPE_RGBA_8,
                            srgb, TYPE_RGBA_8, INTENT_RELATIVE_COLORIMETRIC,
                            cmsFLAGS_BLACKPOINTCOMPENSATION)
      : NULL;
  guint8 *row = gdk_pixbuf_get_pixels (pixels);

  for (int y = 0; transform != NULL && y < gdk_pixbuf_get_height (pixels);
       y++, row += gdk_pixbuf_get_rowstride (pixels))
    cmsDoTransform (transform, row, row, (cmsUInt32Number) gdk_pixbuf_get_width (pixels));
  if (transform != NULL)
    cmsDeleteTransform (transform);
  cmsCloseProfile (own);
  cmsCloseProfile (srgb);
  return transform != NULL;
}
