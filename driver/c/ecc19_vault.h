/* What register map 2 adds: the ROM and the message. Only the driver's own sources include this. */
#ifndef ECC19_VAULT_H
#define ECC19_VAULT_H

#include "ecc19_access.h"
#include "ecc19_limbs.h"

static inline bool is_vault(const ecc19_device *device) {
    return device->version == ECC19_VAULT_MAP_VERSION;
}

/* ---- The ROM ---- */

/* The length that the header of the file in the window states. */
static inline uint32_t rom_length(ecc19_device *device) {
    return get(device, ECC19_WINDOW_ROM + LIMB_BYTES * ECC19_HEADER_LENGTH);
}

/* Turns the window onto an image, and gives its length. */
static inline uint32_t open_rom(ecc19_device *device, uint32_t number) {
    confirm(device, 0);
    put(device, ECC19_REGISTER_IMAGE, number);
    require(device, get(device, ECC19_REGISTER_IMAGE) == number, ECC19_ERROR_DISTURBED);
    return rom_length(device);
}

/* Copies the file in the window if there is room, and gives its length back. */
static inline uint32_t copy_rom(ecc19_device *device, uint32_t length, uint8_t *bytes, size_t room) {
    require(device, length > 0 && length <= ECC19_ROM_BYTES, ECC19_ERROR_DISTURBED);
    uint32_t limb = 0;
    for (uint32_t index = 0; !device->fault && length <= room && index < length; ++index) {
        limb = index % LIMB_BYTES ? limb >> 8 : get(device, ECC19_WINDOW_ROM + index);
        bytes[index] = (uint8_t)limb;
    }
    confirm(device, 0);
    return length;
}

/* A file ends with its checksum. */
static inline bool is_in_rom(ecc19_device *device, uint32_t number, const ecc19_image *image) {
    return open_rom(device, number) == image->length && image->length <= ECC19_ROM_BYTES &&
           get(device, ECC19_WINDOW_ROM + image->length - LIMB_BYTES) == image->checksum;
}

/* Has the core load the image of its ROM that has this length and checksum. */
static inline void select_image(ecc19_device *device, const ecc19_image *image) {
    uint32_t number = 0;
    command(device, ECC19_COMMAND_WIPE); /* The ROM can be read only while the core is idle. */
    while (!device->fault && number < device->rom_images && !is_in_rom(device, number, image)) {
        ++number;
    }
    confirm(device, 0);
    require(device, number < device->rom_images, ECC19_ERROR_NOT_IN_ROM);
    command(device, ECC19_COMMAND_SELECT);
    confirm(device, ECC19_STATUS_LOADED);
    /* Had `Select` been lost, the image before would still be loaded. */
    require(device, get(device, ECC19_REGISTER_CHECKSUM) == image->checksum, ECC19_ERROR_DISTURBED);
}

/* ---- The message ---- */

/* Waits until the run has ended or wants a piece, and tells whether it wants one. */
static inline bool is_hungry(ecc19_device *device) {
    return wait_clear(device, ECC19_STATUS_WORKING) & ECC19_STATUS_HUNGRY && !device->fault;
}

static inline void put_piece(ecc19_device *device, const uint8_t *bytes, size_t count) {
    uint32_t limb = 0;
    for (uint32_t index = 0; index < count; ++index) {
        const uint32_t place = index % LIMB_BYTES;
        limb = (place ? limb : 0) | (uint32_t)bytes[index] << 8 * place;
        if (place == LIMB_BYTES - 1 || index == count - 1) {
            put(device, ECC19_WINDOW_MESSAGE + index - place, limb);
        }
    }
    put(device, ECC19_REGISTER_PIECE, (uint32_t)count);
}

/* Gives a run the message as often as it asks, until it has ended. A short piece, even an empty one,
 * ends a pass. A bus may lose a write of `Piece` in silence, so the core's count of them is checked. */
static inline void serve(ecc19_device *device, const ecc19_message *message) {
    uint8_t buffer[ECC19_PIECE_BYTES], pieces = 0;
    size_t offset = 0;
    while (is_hungry(device)) {
        require(device, message, ECC19_ERROR_MISSING_MESSAGE);
        if (!message) return;
        const size_t left = message->length - offset;
        const size_t count = left < sizeof buffer ? left : sizeof buffer;
        const uint8_t *piece = buffer;
        if (count > 0 && message->read) {
            const bool is_read = message->read(message->source, offset, buffer, count);
            require(device, is_read, ECC19_ERROR_UNREADABLE);
            if (!is_read) return;
        } else if (count > 0) {
            piece = (const uint8_t *)message->source + offset;
        }
        put_piece(device, piece, count);
        require(device, get(device, ECC19_REGISTER_PIECES) == ++pieces, ECC19_ERROR_DISTURBED);
        offset = count < sizeof buffer ? 0 : offset + count;
    }
    require(device, offset == 0, ECC19_ERROR_DISTURBED);
}

#endif
