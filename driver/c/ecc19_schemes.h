/* Signatures and key agreement as single calls on bytes: ECDSA, ECDH, Ed25519 and X25519.
 *
 * Each call uses the device's attached image, and refuses one of another scheme. After it,
 * `device->last_run` has the trap or the FAIL code behind an error.
 *
 * On an accelerator, `key` is the private key: a big-endian number exactly as long as n, or the 32
 * bytes of Ed25519 or X25519. On `vault` it is a sealed key: its first ECC19_SEALED_BYTES, or all of it.
 *
 * A call that takes or makes a key wipes the core, key slot included, and clears its own variables,
 * whatever its result. After an error every output is zero. No output may overlap an input.
 */
#ifndef ECC19_SCHEMES_H
#define ECC19_SCHEMES_H

#include "ecc19.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The hash ---- */

#define ECC19_MAX_DIGEST_BYTES 64u
#define ECC19_MAX_BLOCK_BYTES 144u

typedef struct ecc19_part {
    const void *bytes; /* may be NULL if `length` is 0 */
    size_t length;
} ecc19_part;

typedef struct ecc19_hash {
    /* Hashes the parts, joined in order, into `digest`, which overlaps none of them; or returns
     * false. While signing, the parts are secret: take the same time for any, and keep no copy. */
    bool (*compute)(void *context, const ecc19_part *parts, size_t count, uint8_t *digest);
    void *context;
    size_t digest_length; /* 20, 28, 32, 48 or 64 */
    size_t block_length;  /* as HMAC pads its key: 64 for SHA-256, 128 for SHA-384 and SHA-512 */
} ecc19_hash;

/* ---- ECDSA and ECDH, on any prime curve ---- */

/* Capacities that suit every curve. */
#define ECC19_MAX_NUMBER_BYTES 66u
#define ECC19_MAX_POINT_BYTES 133u
#define ECC19_MAX_SIGNATURE_BYTES 139u

/* Flags for signing and verifying. */
#define ECC19_RAW 1u       /* The signature is r and then s, each as long as n, rather than DER. */
#define ECC19_PREHASHED 2u /* The message is a digest, of 20, 28, 32, 48 or 64 bytes. */
#define ECC19_LOW_S 4u     /* Signing gives, and verifying requires, the lower of s and n - s. */

/* The flag for a public key. */
#define ECC19_COMPRESSED 8u

/* Gives the public key as a point of SEC 1. */
ecc19_error ecc19_ecdsa_public_key(ecc19_device *device, const uint8_t *key, size_t key_length,
                                   uint32_t flags, uint8_t *point, size_t capacity, size_t *length);

/* Signs with the nonce of RFC 6979, and gives the signature out only once it has verified. `vault`
 * makes a nonce of its own, so there a digest needs no `hash`. `capacity` must suit the curve's
 * longest signature: in DER, 72 bytes at 256 bits. */
ecc19_error ecc19_ecdsa_sign(ecc19_device *device, const ecc19_hash *hash, const uint8_t *key,
                             size_t key_length, const void *message, size_t message_length,
                             uint32_t flags, uint8_t *signature, size_t capacity, size_t *length);

/* Gives ECC19_OK only for a valid signature. `point` is compressed or uncompressed. `hash` may be
 * NULL for a digest, and on `vault`, which then hashes the message itself by SHA-256. */
ecc19_error ecc19_ecdsa_verify(ecc19_device *device, const ecc19_hash *hash, const uint8_t *point,
                               size_t point_length, const void *message, size_t message_length,
                               uint32_t flags, const uint8_t *signature, size_t signature_length);

/* Gives the x coordinate of the key times the point `peer`, as long as p. Derive keys from it. */
ecc19_error ecc19_ecdh(ecc19_device *device, const uint8_t *key, size_t key_length,
                       const uint8_t *peer, size_t peer_length, uint8_t *secret, size_t capacity,
                       size_t *length);

/* ---- Ed25519 (RFC 8032). `hash` is SHA-512. `vault` has its own, so there it may be NULL. ---- */

ecc19_error ecc19_ed25519_public_key(ecc19_device *device, const ecc19_hash *hash,
                                     const uint8_t *key, size_t key_length, uint8_t public_key[32]);

/* Gives the signature out only once it has verified. The message is read several times, so it must
 * lie where nobody else can write. */
ecc19_error ecc19_ed25519_sign(ecc19_device *device, const ecc19_hash *hash, const uint8_t *key,
                               size_t key_length, const void *message, size_t message_length,
                               uint8_t signature[64]);

/* Gives ECC19_OK only for a valid signature. */
ecc19_error ecc19_ed25519_verify(ecc19_device *device, const ecc19_hash *hash,
                                 const uint8_t public_key[32], const void *message,
                                 size_t message_length, const uint8_t signature[64]);

/* ---- X25519 (RFC 7748) ---- */

ecc19_error ecc19_x25519_public_key(ecc19_device *device, const uint8_t *key, size_t key_length,
                                    uint8_t public_key[32]);

/* Gives the shared secret; derive keys from it. A peer of small order is refused. */
ecc19_error ecc19_x25519(ecc19_device *device, const uint8_t *key, size_t key_length,
                         const uint8_t peer[32], uint8_t secret[32]);

/* ---- Sealed keys, on `vault` ---- */

#define ECC19_SEALED_BYTES 288u

/* Makes a key on the attached image's curve. `host_random` should be fresh random bytes, so that keys
 * differ even if the core's entropy repeats itself. It need not be kept secret. */
ecc19_error ecc19_generate(ecc19_device *device, const uint8_t host_random[32],
                           uint8_t sealed[ECC19_SEALED_BYTES]);

/* Seals a private key, given as to an accelerator. It crosses the bus as two shares, of which `mask`
 * is one. That should be fresh random bytes, and is as secret as the key. */
ecc19_error ecc19_import(ecc19_device *device, const uint8_t *key, size_t key_length,
                         const uint8_t mask[32], uint8_t sealed[ECC19_SEALED_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
