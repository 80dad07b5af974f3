/* A prime curve's numbers and points as bytes (SEC 1, section 2.3). */

#include "ecc19_sec1.h"

#include "ecc19_limbs.h"

bool ecc19_is_weierstrass(const ecc19_image *image) {
    return has_symbol(image, ECC19_SYMBOL_INPUT, "key_x");
}

static uint32_t bit_length(const uint8_t *little_endian, uint32_t length) {
    uint32_t bits = 8 * length;
    while (bits > 0 && !(little_endian[(bits - 1) / 8] >> (bits - 1) % 8 & 1)) --bits;
    return bits;
}

ecc19_error ecc19_curve_of(prime_curve *curve, const ecc19_image *image) {
    const uint32_t width = LIMB_BYTES * image->limbs;
    const uint8_t *const n = image->slots + ECC19_SLOT_MODULUS_N * width;
    const uint32_t p_bits = bit_length(image->slots + ECC19_SLOT_MODULUS_P * width, width);
    const uint32_t n_bits = bit_length(n, width);
    /* Parsing has bounded `bits`, but not the moduli, and every buffer relies on this. */
    if (p_bits < 2 || n_bits < 2 || p_bits > image->bits || n_bits > image->bits) {
        return ECC19_ERROR_IMAGE_MALFORMED;
    }
    curve->coordinate_length = ceil_div(p_bits, 8);
    curve->scalar_length = ceil_div(n_bits, 8);
    curve->spare_bits = 8 * ceil_div(n_bits, 8) - n_bits;
    reverse_bytes(curve->order, n, curve->scalar_length);
    return ECC19_OK;
}

ecc19_error ecc19_curve_begin(ecc19_device *device, prime_curve *curve, uint32_t flags, uint32_t known) {
    const ecc19_error error = ecc19_call_begin(device, ecc19_is_weierstrass);
    if (error) return error;
    return flags & ~known ? ECC19_ERROR_FLAGS : ecc19_curve_of(curve, device->image);
}

ecc19_error ecc19_check_scalar(const prime_curve *curve, const uint8_t *key, size_t length) {
    if (length != curve->scalar_length) return ECC19_ERROR_KEY_LENGTH;
    const uint32_t is_positive = number_excess(key, length, 0) != 0;
    return is_positive & is_below(key, curve->order, length) ? ECC19_OK : ECC19_ERROR_KEY_RANGE;
}

void ecc19_leading_bits(const prime_curve *curve, uint8_t *scalar, const uint8_t *bytes, size_t length) {
    if (length < curve->scalar_length) {
        copy_padded(scalar, curve->scalar_length, bytes, length);
        return;
    }
    uint32_t window = 0;
    for (size_t index = 0; index < curve->scalar_length; ++index) {
        window = window << 8 | bytes[index];
        scalar[index] = (uint8_t)(window >> curve->spare_bits);
    }
}

ecc19_error ecc19_message_scalar(const prime_curve *curve, const ecc19_hash *hash,
                                 const ecc19_part *message, uint32_t flags, uint8_t *z) {
    uint8_t digest[ECC19_MAX_DIGEST_BYTES];
    if (flags & ECC19_PREHASHED) {
        if (!is_digest_length(message->length)) return ECC19_ERROR_DIGEST_LENGTH;
        ecc19_leading_bits(curve, z, message->bytes, message->length);
        return ECC19_OK;
    }
    if (!is_hash(hash)) return ECC19_ERROR_WRONG_HASH;
    const ecc19_error error = hash_parts(hash, message, 1, digest);
    if (!error) ecc19_leading_bits(curve, z, digest, hash->digest_length);
    return error;
}

ecc19_error ecc19_read_point(ecc19_device *device, const prime_curve *curve, const uint8_t *point,
                             size_t length, uint8_t *xy) {
    const size_t width = curve->coordinate_length;
    if (length == 1 + 2 * width && point[0] == TAG_UNCOMPRESSED) {
        copy_bytes(xy, point + 1, 2 * width);
        return ECC19_OK;
    }
    if (length != 1 + width || (point[0] & ~1u) != TAG_EVEN) return ECC19_ERROR_PUBLIC_KEY;

    /* `decompress` takes the lowest bit of y, which is the tag's too. */
    input_list list;
    list.count = 0;
    copy_bytes(xy, point + 1, width);
    copy_padded(xy + width, width, point, 1);
    give_point(&list, curve, xy);
    const ecc19_error error = ecc19_call_run(device, "decompress", &list, NULL);
    return error ? error : ecc19_output(device, "public_y", xy + width, width);
}
