/* What Ed25519 and X25519 share. Only the driver's own sources include this.
 *
 * Their standards write numbers in little-endian order, and the driver takes them in big-endian.
 */
#ifndef ECC19_CURVE25519_H
#define ECC19_CURVE25519_H

#include "ecc19_call.h"
#include "ecc19_limbs.h"

#define NUMBER_BYTES 32u
#define TOP_BIT 0x80u /* bit 255, in the highest byte */

/* The firmware also assembles for other curves of these shapes, whose encodings differ. */
static inline bool has_moduli_of_curve25519(const ecc19_image *image) {
    static const uint32_t moduli[] = {
        /* p = 2^255 - 19 */
        0xffffffed, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0x7fffffff,
        /* n, the prime order */
        0x5cf5d3ed, 0x5812631a, 0xa2f79cd6, 0x14def9de, 0x00000000, 0x00000000, 0x00000000, 0x10000000};
    bool is_same = LIMB_BYTES * image->limbs == NUMBER_BYTES;
    for (size_t limb = 0; is_same && limb < sizeof moduli / sizeof *moduli; ++limb) {
        is_same = image_limb(image->slots, limb) == moduli[limb];
    }
    return is_same;
}

/* The scalar for 32 secret bytes: a multiple of 8 whose highest bit is 254. */
static inline void clamp(uint8_t *scalar, const uint8_t *bytes) {
    reverse_bytes(scalar, bytes, NUMBER_BYTES);
    scalar[0] = (uint8_t)((scalar[0] & ~TOP_BIT) | TOP_BIT >> 1);
    scalar[NUMBER_BYTES - 1] &= 0xf8u;
}

/* Stores the low 255 bits of an encoded point, and gives the top one. */
static inline uint8_t unpack(uint8_t *number, const uint8_t *encoded) {
    reverse_bytes(number, encoded, NUMBER_BYTES);
    const uint8_t top = number[0] >> 7;
    number[0] &= (uint8_t)~TOP_BIT;
    return top;
}

/* Reads an output in the standards' order. */
static inline ecc19_error output_reversed(ecc19_device *device, const char *name, uint8_t *bytes) {
    const ecc19_error error = ecc19_output(device, name, bytes, NUMBER_BYTES);
    reverse_bytes(bytes, bytes, NUMBER_BYTES);
    return error;
}

#endif
