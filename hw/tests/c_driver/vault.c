/* What the C driver must do on `vault`. vault.rs provides the core, its ROM and the files. */

#include <stdlib.h>
#include <string.h>

#include "bench.h"

static wires bus;
static ecc19_device core;
static ecc19_image probe;
static file text;

static ecc19_image parse(file source) {
    ecc19_image image;
    GIVES(ecc19_image_parse(&image, source.bytes, source.length), OK);
    return image;
}

/* The file "digests" has the probe's two outputs for each prefix of the text, from the empty one on. */
static bool has_hashed(size_t length) {
    static file digests;
    uint8_t found[64];
    if (!digests.bytes) digests = read_file("digests");
    return !ecc19_output(&core, "first", found, 32) && !ecc19_output(&core, "second", found + 32, 32) &&
           memcmp(found, digests.bytes + sizeof found * length, sizeof found) == 0;
}

static ecc19_error hash(size_t length) {
    const ecc19_message message = {text.bytes, length, NULL};
    return ecc19_run_with_message(&core, "hash", NULL, 0, &message, NULL);
}

/* Reads the text, for as many calls as `source` allows. */
static unsigned reads;
static bool read_text(const void *source, size_t offset, uint8_t *bytes, size_t count) {
    memcpy(bytes, text.bytes + offset, count);
    return reads++ < *(const unsigned *)source;
}

static void reads_the_rom_and_selects_only_what_it_holds(void) {
    static uint8_t buffer[ECC19_ROM_BYTES];
    const file own = read_file("probe");
    const ecc19_image absent = parse(read_file("absent"));
    size_t length;
    CHECK(core.version == 2 && core.rom_images == 3);
    GIVES(ecc19_read_rom(&core, 3, buffer, sizeof buffer, &length), ERROR_NO_IMAGE);
    GIVES(ecc19_read_rom(&core, 1, buffer, own.length - 1, &length), ERROR_BUFFER_TOO_SHORT);
    CHECK(length == own.length && buffer[0] == 0);
    GIVES(ecc19_read_rom(&core, 1, buffer, own.length, &length), OK);
    CHECK(length == own.length && memcmp(buffer, own.bytes, length) == 0);

    GIVES(ecc19_load(&core, &probe), OK);
    GIVES(ecc19_attach(&core, &absent), ERROR_NOT_IN_ROM);
    GIVES(hash(0), ERROR_NOT_LOADED);
    GIVES(ecc19_attach(&core, &probe), OK);
    GIVES(ecc19_read_rom(&core, 0, buffer, sizeof buffer, &length), OK);
    CHECK(hash(3) == ECC19_OK && has_hashed(3));
}

static void streams_from_memory_and_from_a_reader(void) {
    const size_t lengths[] = {0, 1, 2, 3, 4, 127, 128, 129, 256, 300};
    for (size_t index = 0; index < sizeof lengths / sizeof *lengths; ++index) {
        CHECK(hash(lengths[index]) == ECC19_OK && has_hashed(lengths[index]));
    }
    GIVES(ecc19_run(&core, "hash", NULL, 0, NULL), ERROR_MISSING_MESSAGE);

    /* Two passes take six reads. */
    for (unsigned allowed = 0; allowed <= 6; ++allowed) {
        const ecc19_message message = {&allowed, 300, read_text};
        ecc19_completion end;
        reads = 0;
        GIVES(ecc19_start(&core, "hash", NULL, 0), OK);
        const ecc19_error error = ecc19_finish_with_message(&core, &message, &end);
        CHECK(allowed == 6 ? !error && end.waited > 0 : error == ECC19_ERROR_UNREADABLE);
        CHECK(has_hashed(300) == (allowed == 6));
    }
}

static void notices_a_lost_write(void) {
    const ecc19_image other = parse(read_file("other"));
    const uint32_t writes[][2] = {{ECC19_REGISTER_PIECE, 128},
                                  {ECC19_REGISTER_PIECE, 2},
                                  {ECC19_REGISTER_IMAGE, 1},
                                  {ECC19_REGISTER_COMMAND, ECC19_COMMAND_SELECT}};
    for (size_t index = 0; index < sizeof writes / sizeof *writes; ++index) {
        GIVES(ecc19_load(&core, &other), OK);
        bus.lost_address = writes[index][0];
        bus.lost_value = writes[index][1];
        const ecc19_error error = ecc19_load(&core, &probe);
        GIVES(error ? error : hash(130), ERROR_DISTURBED);
        bus.lost_address = 0;
    }
}

static void names_a_dead_source(void) {
    GIVES(ecc19_attach(&core, &probe), OK);
    core.timeout = 100;
    GIVES(ecc19_run(&core, "gather", NULL, 0, NULL), OK);
    ask("starve");
    GIVES(ecc19_run(&core, "gather", NULL, 0, NULL), ERROR_STARVED);
}

int main(void) {
    text = read_file("text");
    probe = parse(read_file("probe"));
    bus.mute = true;
    GIVES(ecc19_open(&core, &pipe_bus, &bus), OK);
    if (core.version == 1) {
        const ecc19_image widened = parse(read_file("widened"));
        GIVES(ecc19_load(&core, &probe), ERROR_NO_FEATURE);
        GIVES(ecc19_load(&core, &widened), OK);
        GIVES(ecc19_run(&core, "main", NULL, 0, NULL), OK);
        return EXIT_SUCCESS;
    }
    reads_the_rom_and_selects_only_what_it_holds();
    streams_from_memory_and_from_a_reader();
    notices_a_lost_write();
    names_a_dead_source();
    return EXIT_SUCCESS;
}
