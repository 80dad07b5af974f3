/* Multiples of a point by a key: the public key, and ECDH (SEC 1, section 3.3.1). */

#include "ecc19_sec1.h"

ecc19_error ecc19_give_key(ecc19_device *device, const prime_curve *curve, input_list *list,
                           const uint8_t *key, size_t length) {
    if (seals_keys(device->image)) return ecc19_give_sealed(list, key, length);
    list->count = 0;
    const ecc19_error error = ecc19_check_scalar(curve, key, length);
    return error ? error : ecc19_set_key(device, key, length);
}

ecc19_error ecc19_public_pair(ecc19_device *device, const prime_curve *curve, const uint8_t *key,
                              size_t length, uint8_t *xy) {
    const size_t width = curve->coordinate_length;
    const bool is_sealed = seals_keys(device->image);
    input_list list;
    ecc19_error error = ecc19_give_key(device, curve, &list, key, length);
    if (!error) error = ecc19_call_run(device, "public_key", &list, NULL);
    if (!error) error = ecc19_output(device, is_sealed ? "result_x" : "public_x", xy, width);
    return error ? error : ecc19_output(device, is_sealed ? "result_y" : "public_y", xy + width, width);
}

static ecc19_error write_public_key(ecc19_device *device, const uint8_t *key, size_t key_length,
                                    uint32_t flags, uint8_t *point, size_t capacity, size_t *length) {
    uint8_t xy[PAIR_BYTES];
    prime_curve curve;
    ecc19_error error = ecc19_curve_begin(device, &curve, flags, ECC19_COMPRESSED);
    if (error) return error;
    const bool is_compressed = flags & ECC19_COMPRESSED;
    *length = 1 + (is_compressed ? 1 : 2) * curve.coordinate_length;
    if (capacity < *length) return ECC19_ERROR_BUFFER_TOO_SHORT;
    error = ecc19_public_pair(device, &curve, key, key_length, xy);
    if (error) return error;
    const uint32_t parity = xy[2 * curve.coordinate_length - 1] & 1u;
    point[0] = (uint8_t)(is_compressed ? TAG_EVEN + parity : TAG_UNCOMPRESSED);
    copy_bytes(point + 1, xy, *length - 1);
    return ECC19_OK;
}

ecc19_error ecc19_ecdsa_public_key(ecc19_device *device, const uint8_t *key, size_t key_length,
                                   uint32_t flags, uint8_t *point, size_t capacity, size_t *length) {
    ecc19_error error = write_public_key(device, key, key_length, flags, point, capacity, length);
    error = ecc19_call_end(device, error, NULL, 0, point, capacity);
    if (error) *length = 0;
    return error;
}

static ecc19_error agree(ecc19_device *device, const uint8_t *key, size_t key_length,
                         const uint8_t *peer, size_t peer_length, uint8_t *secret, size_t capacity,
                         size_t *length) {
    uint8_t xy[PAIR_BYTES];
    prime_curve curve;
    input_list list;
    ecc19_error error = ecc19_curve_begin(device, &curve, 0, 0);
    if (error) return error;
    *length = curve.coordinate_length;
    if (capacity < *length) return ECC19_ERROR_BUFFER_TOO_SHORT;
    error = ecc19_read_point(device, &curve, peer, peer_length, xy);
    if (!error) error = ecc19_give_key(device, &curve, &list, key, key_length);
    if (error) return error;
    give_point(&list, &curve, xy);
    /* On a curve with a cofactor the vault checks the peer's order, so the plain product is safe. */
    if (has_symbol(device->image, ECC19_SYMBOL_INPUT, "with_cofactor")) {
        give(&list, "with_cofactor", NULL, 0);
    }
    error = ecc19_call_run(device, "ecdh", &list, NULL);
    return error ? error : ecc19_output(device, "secret_result", secret, *length);
}

ecc19_error ecc19_ecdh(ecc19_device *device, const uint8_t *key, size_t key_length,
                       const uint8_t *peer, size_t peer_length, uint8_t *secret, size_t capacity,
                       size_t *length) {
    ecc19_error error = agree(device, key, key_length, peer, peer_length, secret, capacity, length);
    error = ecc19_call_end(device, error, NULL, 0, secret, capacity);
    if (error) *length = 0;
    return error;
}
