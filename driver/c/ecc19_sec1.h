/* The host's part of SEC 1: numbers, points and signatures. Only the driver's own sources include
 * this.
 *
 * A scalar is big-endian and as long as n, and a coordinate as long as p. A `pair` is two of them
 * without a gap: r and s, or x and y.
 */
#ifndef ECC19_SEC1_H
#define ECC19_SEC1_H

#include "ecc19_call.h"

#define PAIR_BYTES (2 * ECC19_MAX_NUMBER_BYTES)
#define SIGNATURE_FLAGS (ECC19_RAW | ECC19_PREHASHED | ECC19_LOW_S)

/* The first byte of a point. A compressed point with an odd y has one more than TAG_EVEN. */
#define TAG_EVEN 2u
#define TAG_UNCOMPRESSED 4u

typedef struct prime_curve {
    size_t coordinate_length, scalar_length;
    uint32_t spare_bits; /* the zeros above n in its first byte */
    uint8_t order[ECC19_MAX_NUMBER_BYTES];
} prime_curve;

/* ---- ecc19_sec1.c ---- */

bool ecc19_is_weierstrass(const ecc19_image *image);
ecc19_error ecc19_curve_of(prime_curve *curve, const ecc19_image *image);

/* ecc19_call_begin, for a call on this curve that takes the flags `known`. */
ecc19_error ecc19_curve_begin(ecc19_device *device, prime_curve *curve, uint32_t flags, uint32_t known);

/* Requires a private key from 1 to n - 1. Only the verdict affects the time that this takes. */
ecc19_error ecc19_check_scalar(const prime_curve *curve, const uint8_t *key, size_t length);

/* The scalar made of as many leading bits as n has: bits2int of RFC 6979. It may be n or more. */
void ecc19_leading_bits(const prime_curve *curve, uint8_t *scalar, const uint8_t *bytes, size_t length);

/* The scalar z that ECDSA signs for a message, or for a digest with ECC19_PREHASHED. */
ecc19_error ecc19_message_scalar(const prime_curve *curve, const ecc19_hash *hash,
                                 const ecc19_part *message, uint32_t flags, uint8_t *z);

/* Reads a point. The core works out the y of a compressed one, and checks any when it uses it. */
ecc19_error ecc19_read_point(ecc19_device *device, const prime_curve *curve, const uint8_t *point,
                             size_t length, uint8_t *xy);

static inline void give_point(input_list *list, const prime_curve *curve, const uint8_t *xy) {
    give(list, "key_x", xy, curve->coordinate_length);
    give(list, "key_y", xy + curve->coordinate_length, curve->coordinate_length);
}

/* ---- ecc19_der.c: signatures in DER, or with ECC19_RAW as they are ---- */

size_t ecc19_longest_signature(const prime_curve *curve, uint32_t flags);
size_t ecc19_write_signature(const prime_curve *curve, const uint8_t *rs, uint32_t flags, uint8_t *to);
ecc19_error ecc19_read_signature(const prime_curve *curve, const uint8_t *from, size_t length,
                                 uint32_t flags, uint8_t *rs);

/* ---- ecc19_ecdsa_verify.c ---- */

/* Verifies a signature of z or, if that is NULL, of a message that the core hashes. */
ecc19_error ecc19_verify_pair(ecc19_device *device, const prime_curve *curve, const uint8_t *xy,
                              const uint8_t *z, const ecc19_part *message, uint32_t flags,
                              const uint8_t *rs);

/* ---- ecc19_ecdh.c ---- */

/* Begins a list with a sealed key, or leaves it empty and writes a private key to the key slot. */
ecc19_error ecc19_give_key(ecc19_device *device, const prime_curve *curve, input_list *list,
                           const uint8_t *key, size_t length);

/* Gives the core a key, and has it compute the public key. */
ecc19_error ecc19_public_pair(ecc19_device *device, const prime_curve *curve, const uint8_t *key,
                              size_t length, uint8_t *xy);

#endif
