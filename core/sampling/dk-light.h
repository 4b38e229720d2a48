/* Conversions between the three spaces a colour passes through: encoded (the
 * sRGB curve, where layers are composited), averaged (the user's choice) and
 * linear (the output).  Colours are premultiplied unless named straight.
 */
#pragma once

#include <deckle/dk-sampling.h>

#include "base/dk-rgba.h"

typedef struct
{
  DkLight space;
  float gamma;
} DkLightCurve;

/* Unlike powf(), the same on every system.  Good to about 1e-6; 0 for a base of 0 or less. */
static inline DkRgba
dk_rgba_power (DkRgba base, float exponent)
{
  const gint32 root_half = 0x3f3504f3;
  const float rounder = 0x1.8p23F;

  /* base = 2^octave * mantissa, with the mantissa within a factor of root 2 of 1. */
  DkRgbaBits shifted = (DkRgbaBits) dk_rgba_max (base, dk_rgba_splat (1e-12F)) - root_half;
  DkRgba octave = __builtin_convertvector (shifted >> 23, DkRgba);
  DkRgba mantissa = (DkRgba) ((shifted & 0x7fffff) + root_half);
  DkRgba ratio = (mantissa - 1) / (mantissa + 1);
  DkRgba square = ratio * ratio;
  DkRgba series =
    (2.88539008F + square * 0.96179665F) + square * square * (0.57658454F + square * 0.43425594F);
  DkRgba power =
    dk_rgba_min (dk_rgba_max ((octave + ratio * series) * exponent, dk_rgba_splat (-100)),
                 dk_rgba_splat (100));

  DkRgba whole = (power + rounder) - rounder;
  DkRgba part = power - whole;
  DkRgba part_squared = part * part;
  DkRgba high = (0.00961844F + part * 0.00133989F) + part_squared * 0.00015353F;
  DkRgba result = (1 + part * 0.69314720F)
                  + part_squared * ((0.24022648F + part * 0.05550332F) + part_squared * high);

  result *= (DkRgba) ((__builtin_convertvector (whole, DkRgbaBits) + 127) << 23);
  return dk_rgba_select (base > 0, result, DK_TRANSPARENT);
}

/* Decoding and encoding are arranged to keep 1 exactly. */
static inline DkRgba
dk_light_decode_lanes (DkRgba encoded)
{
  DkRgba curved = dk_rgba_power (1 + (encoded - 1) * (1 / 1.055F), 2.4F);

  return dk_rgba_select (encoded > 0.04045F, curved, encoded * (1 / 12.92F));
}

static inline DkRgba
dk_light_decode_straight (DkRgba encoded)
{
  return dk_rgba_with_alpha (dk_light_decode_lanes (encoded), encoded[DK_ALPHA]);
}

static inline DkRgba
dk_light_encode_straight (DkRgba linear)
{
  DkRgba curved = 1 + (dk_rgba_power (linear, 1 / 2.4F) - 1) * 1.055F;

  return dk_rgba_with_alpha (dk_rgba_select (linear > 0.0031308F, curved, linear * 12.92F),
                             linear[DK_ALPHA]);
}

static inline DkRgba
dk_light_decode (DkRgba encoded)
{
  return dk_rgba_premultiply (dk_light_decode_straight (dk_rgba_unpremultiply (encoded)));
}

static inline DkRgba
dk_light_encode (DkRgba linear)
{
  return dk_rgba_premultiply (dk_light_encode_straight (dk_rgba_unpremultiply (linear)));
}

static inline DkRgba
dk_light_raise (DkRgba color, float exponent)
{
  DkRgba straight = dk_rgba_power (dk_rgba_unpremultiply (color), exponent);

  return dk_rgba_premultiply (dk_rgba_with_alpha (straight, color[DK_ALPHA]));
}

static inline DkRgba
dk_light_from_encoded (DkLightCurve curve, DkRgba encoded)
{
  if (curve.space == DK_LIGHT_LINEAR)
    return dk_light_decode (encoded);
  return curve.space == DK_LIGHT_GAMMA ? dk_light_raise (encoded, curve.gamma) : encoded;
}

static inline DkRgba
dk_light_from_linear (DkLightCurve curve, DkRgba linear)
{
  return curve.space == DK_LIGHT_LINEAR ? linear
                                        : dk_light_from_encoded (curve, dk_light_encode (linear));
}

static inline DkRgba
dk_light_to_linear (DkLightCurve curve, DkRgba averaged)
{
  if (curve.space == DK_LIGHT_LINEAR)
    return averaged;
  return dk_light_decode (curve.space == DK_LIGHT_GAMMA ? dk_light_raise (averaged, 1 / curve.gamma)
                                                        : averaged);
}

/* Linear light to sRGB bytes, indexed by a float's leading bits.  Eleven bits
 * of mantissa choose the right byte unless the value is within 0.04 of a tie.
 */
enum
{
  DK_BYTE_TABLE_SHIFT = 12,
  DK_BYTE_TABLE_FIRST = 0x39000000 >> DK_BYTE_TABLE_SHIFT, /* 2^-13, which still encodes as 0 */
  DK_BYTE_TABLE_LAST = 0x3f800000 >> DK_BYTE_TABLE_SHIFT,  /* 1 */
};

typedef struct
{
  guint8 bytes[DK_BYTE_TABLE_LAST - DK_BYTE_TABLE_FIRST + 1];
  float linear[256]; /* the other way */
  float alpha[256];
} DkByteTable;

/* Made on first use, and never changed. */
const DkByteTable *dk_byte_table_get (void);

static inline DkRgba
dk_light_from_bytes (const DkByteTable *table, const guint8 *bytes)
{
  return (DkRgba) { table->linear[bytes[0]], table->linear[bytes[1]], table->linear[bytes[2]], 1 }
         * table->alpha[bytes[3]];
}
