/* Adopting the image of a preloaded core, by its outline. docs/image.md describes the format. */

#include "ecc19.h"

#include "ecc19_access.h"
#include "ecc19_reader.h"
#include "ecc19_vault.h"

#define OUTLINE_SLOTS 2u /* p and n */

static bool read_body(ecc19_image *image, reader *body) {
    const uint8_t *head;
    uint32_t entries_found;
    if (!take(body, 2, &head)) return false;
    image->checksum = image_limb(head, 0);
    const uint32_t entries = image_limb(head, 1);
    /* Should the product wrap around, the symbols cannot hold that many entries. */
    return take(body, OUTLINE_SLOTS * image->limbs, &image->slots) &&
           take(body, entries * input_limbs(image), &image->reads) &&
           read_symbols(image, body, &entries_found) && entries_found == entries;
}

static ecc19_error parse(ecc19_image *image, const uint8_t *start, size_t length) {
    const ecc19_error error = check_framing(start, length, ECC19_OUTLINE_MAGIC, ECC19_OUTLINE_VERSION);
    if (error) return error;

    reader body = {start + LIMB_BYTES * ECC19_IMAGE_HEADER_LIMBS, start + length - LIMB_BYTES};
    if (!read_header(image, start) || !read_body(image, &body)) return ECC19_ERROR_IMAGE_MALFORMED;
    image->code = image->constants = NULL;
    image->needs_vault = false;
    image->symbols_end = body.end;
    return ECC19_OK;
}

ecc19_error ecc19_adopt(ecc19_device *device, ecc19_image *image, void *buffer, size_t capacity) {
    image->symbols_end = NULL;
    image->length = 0;
    if (!device->bus) return ECC19_ERROR_NOT_A_CORE;
    if (is_vault(device) || get(device, ECC19_REGISTER_IMAGES) == 0) {
        return device->fault ? conclude(device) : ECC19_ERROR_NO_OUTLINE;
    }

    device->image = NULL;
    forget_run(device);
    command(device, ECC19_COMMAND_CLAIM);
    command(device, ECC19_COMMAND_WIPE);
    const uint32_t length = copy_rom(device, rom_length(device), buffer, capacity);
    ecc19_error error = conclude(device);
    if (error) return error;
    image->length = length;
    if (length > capacity) return ECC19_ERROR_BUFFER_TOO_SHORT;
    error = parse(image, buffer, length);
    return error ? error : ecc19_attach(device, image);
}
