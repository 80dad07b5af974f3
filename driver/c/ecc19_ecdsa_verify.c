/* Verifying ECDSA (SEC 1, section 4.1.4). The core checks the key and the ranges of r and s. */

#include "ecc19_sec1.h"

#define HASHING_ENTRY "verify_sha256"

ecc19_error ecc19_verify_pair(ecc19_device *device, const prime_curve *curve, const uint8_t *xy,
                              const uint8_t *z, const ecc19_part *message, uint32_t flags,
                              const uint8_t *rs) {
    const size_t width = curve->scalar_length;
    const uint8_t yes = 1;
    input_list list;
    list.count = 0;
    give_point(&list, curve, xy);
    give(&list, "claimed_r", rs, width);
    give(&list, "claimed_s", rs + width, width);
    if (flags & ECC19_LOW_S) give(&list, "require_low_s", &yes, 1);
    if (!z) return ecc19_call_verify(device, HASHING_ENTRY, &list, message);
    give(&list, "digest", z, width);
    return ecc19_call_verify(device, "verify", &list, NULL);
}

ecc19_error ecc19_ecdsa_verify(ecc19_device *device, const ecc19_hash *hash, const uint8_t *point,
                               size_t point_length, const void *message, size_t message_length,
                               uint32_t flags, const uint8_t *signature, size_t signature_length) {
    const ecc19_part whole = {message, message_length};
    uint8_t xy[PAIR_BYTES], rs[PAIR_BYTES], z[ECC19_MAX_NUMBER_BYTES];
    prime_curve curve;
    ecc19_error error = ecc19_curve_begin(device, &curve, flags, SIGNATURE_FLAGS);
    if (error) return error;

    const bool core_hashes = !hash && !(flags & ECC19_PREHASHED) &&
                             has_symbol(device->image, ECC19_SYMBOL_ENTRY, HASHING_ENTRY);
    error = ecc19_read_signature(&curve, signature, signature_length, flags, rs);
    if (!error && !core_hashes) error = ecc19_message_scalar(&curve, hash, &whole, flags, z);
    if (!error) error = ecc19_read_point(device, &curve, point, point_length, xy);
    if (error) return error;
    return ecc19_verify_pair(device, &curve, xy, core_hashes ? NULL : z, &whole, flags, rs);
}
