/* Loading and running images. */

#include "ecc19.h"

#include "ecc19_bytes.h"
#include "ecc19_run.h"
#include "ecc19_vault.h"

/* ---- The memory-mapped bus ---- */

static bool mmio_read(void *base, uint32_t address, uint32_t *value) {
    *value = ((volatile uint32_t *)base)[address / LIMB_BYTES];
    return true;
}

static bool mmio_write(void *base, uint32_t address, uint32_t value) {
    ((volatile uint32_t *)base)[address / LIMB_BYTES] = value;
    return true;
}

const ecc19_bus ecc19_mmio = {mmio_read, mmio_write};

/* ---- Words ---- */

/* Fills the start of a window with words of an image, at the core's own width. */
static void put_words(ecc19_device *device, uint32_t window, const ecc19_image *image,
                      const uint8_t *words, uint32_t count) {
    for (uint32_t word = 0; word < count; ++word, words += LIMB_BYTES * image->limbs) {
        for (uint32_t limb = 0; limb < core_limbs(device); ++limb) {
            const uint32_t value = limb < image->limbs ? image_limb(words, limb) : 0;
            put(device, limb_address(window, word, limb), value);
        }
    }
}

/* Whether key - n borrows. Every byte is visited, and none steers a branch. */
static bool is_below_order(const ecc19_image *image, const uint8_t *key, size_t length) {
    const size_t width = LIMB_BYTES * image->limbs;
    const uint8_t *const order = image->slots + ECC19_SLOT_MODULUS_N * width;
    uint32_t borrow = 0;
    for (size_t index = 0; index < width || index < length; ++index) {
        const uint32_t subtrahend = index < width ? order[index] : 0;
        borrow = (number_byte(key, length, index) - subtrahend - borrow) >> 31;
    }
    return borrow;
}

/* ---- Loading ---- */

ecc19_error ecc19_open(ecc19_device *device, const ecc19_bus *bus, void *context) {
    device->budget = ECC19_DEFAULT_BUDGET;
    device->timeout = ECC19_DEFAULT_TIMEOUT;
    device->bus = bus;
    device->context = context;
    device->image = NULL;
    device->fault = ECC19_OK;
    clear_bytes(&device->last_run, sizeof device->last_run);
    forget_run(device);

    require(device, get(device, ECC19_REGISTER_IDENTITY) == ECC19_IDENTITY, ECC19_ERROR_NOT_A_CORE);
    device->version = get(device, ECC19_REGISTER_VERSION);
    require(device, device->version == ECC19_MAP_VERSION || is_vault(device),
            ECC19_ERROR_CORE_VERSION);
    device->core = get(device, ECC19_REGISTER_CORE);
    device->field = get(device, ECC19_REGISTER_FIELD);
    device->max_bits = get(device, ECC19_REGISTER_MAX_BITS);
    device->code_capacity = get(device, ECC19_REGISTER_CODE_CAPACITY);
    device->data_capacity = get(device, ECC19_REGISTER_DATA_CAPACITY);
    device->rom_images = is_vault(device) ? get(device, ECC19_REGISTER_IMAGES) : 0;
    require(device, core_limbs(device) <= ECC19_WORD_STRIDE / LIMB_BYTES, ECC19_ERROR_NOT_A_CORE);
    /* The device may be something else, which must not even be sent a wipe. */
    if (device->fault) device->bus = NULL;
    return device->fault;
}

static ecc19_error admit(const ecc19_device *device, const ecc19_image *image) {
    if (!device->bus) return ECC19_ERROR_NOT_A_CORE;
    if (!image->symbols_end) return ECC19_ERROR_NOT_AN_IMAGE;
    if (image->field != device->field) return ECC19_ERROR_WRONG_FIELD;
    if (image->field == ECC19_FIELD_BINARY && image->bits != device->max_bits) {
        return ECC19_ERROR_WRONG_DEGREE;
    }
    if (image->needs_vault && !is_vault(device)) return ECC19_ERROR_NO_FEATURE;
    const bool fits = image->bits <= device->max_bits && image->code_end <= device->code_capacity &&
                      image->data_end <= device->data_capacity;
    return fits ? ECC19_OK : ECC19_ERROR_NO_ROOM;
}

static bool holds(ecc19_device *device, const ecc19_image *image) {
    return get(device, ECC19_REGISTER_STATUS) & ECC19_STATUS_LOADED &&
           get(device, ECC19_REGISTER_CHECKSUM) == image->checksum;
}

/* A binary core does not tell its polynomial, but refuses to commit an image with another, and
 * `admit` has left it no other reason. Whether or not the bus reports that, the load goes on. */
static void commit(ecc19_device *device) {
    const uint32_t refused = ECC19_STATUS_LOADING | ECC19_STATUS_CLAIMED;
    uint32_t status;
    if (device->fault) return;
    command(device, ECC19_COMMAND_COMMIT);
    if (device->field == ECC19_FIELD_BINARY &&
        device->bus->read(device->context, ECC19_REGISTER_STATUS, &status) &&
        (status & refused) == refused) {
        device->fault = ECC19_ERROR_WRONG_POLYNOMIAL;
    }
}

static void put_image(ecc19_device *device, const ecc19_image *image) {
    command(device, ECC19_COMMAND_BEGIN_LOAD);
    confirm(device, ECC19_STATUS_LOADING);
    put(device, ECC19_REGISTER_BITS, image->bits);
    put(device, ECC19_REGISTER_CODE_END, image->code_end);
    put(device, ECC19_REGISTER_CONSTANT_END, image->constant_end);
    put(device, ECC19_REGISTER_INPUT_END, image->input_end);
    put(device, ECC19_REGISTER_SCRATCH_END, image->scratch_end);
    put(device, ECC19_REGISTER_DATA_END, image->data_end);
    put(device, ECC19_REGISTER_CHECKSUM, image->checksum);
    put_words(device, ECC19_WINDOW_SLOTS, image, image->slots, ECC19_IMAGE_SLOTS);
    put_words(device, ECC19_WINDOW_DATA, image, image->constants, image->constant_end);
    for (uint32_t index = 0; index < image->code_end; ++index) {
        put(device, ECC19_WINDOW_CODE + LIMB_BYTES * index, image_limb(image->code, index));
    }
    commit(device);
}

static ecc19_error take_over(ecc19_device *device, const ecc19_image *image, bool may_keep) {
    const ecc19_error refusal = admit(device, image);
    if (refusal) return refusal;
    if (image->reads && !may_keep) return ECC19_ERROR_ONLY_OUTLINE;
    command(device, ECC19_COMMAND_CLAIM);
    if (may_keep && holds(device, image)) {
        command(device, ECC19_COMMAND_WIPE);
    } else if (image->reads) {
        require(device, false, ECC19_ERROR_IMAGE_REPLACED);
    } else if (is_vault(device)) {
        select_image(device, image);
    } else {
        put_image(device, image);
    }
    confirm(device, ECC19_STATUS_LOADED);
    device->image = image;
    device->notes.used = 0;
    forget_run(device);
    return conclude(device);
}

ecc19_error ecc19_load(ecc19_device *device, const ecc19_image *image) {
    return take_over(device, image, false);
}

ecc19_error ecc19_attach(ecc19_device *device, const ecc19_image *image) {
    return take_over(device, image, true);
}

ecc19_error ecc19_read_rom(ecc19_device *device, uint32_t number, void *buffer, size_t capacity,
                           size_t *length) {
    *length = 0;
    if (!device->bus) return ECC19_ERROR_NOT_A_CORE;
    if (number >= device->rom_images) return ECC19_ERROR_NO_IMAGE;
    if (device->running) return ECC19_ERROR_RUNNING;
    if (!device->image) {
        command(device, ECC19_COMMAND_CLAIM);
        command(device, ECC19_COMMAND_WIPE);
    }
    const uint32_t found = copy_rom(device, open_rom(device, number), buffer, capacity);
    const ecc19_error fault = conclude(device);
    if (fault) return fault;
    *length = found;
    return found > capacity ? ECC19_ERROR_BUFFER_TOO_SHORT : ECC19_OK;
}

/* ---- Running ---- */

ecc19_error ecc19_set_key(ecc19_device *device, const uint8_t *key, size_t length) {
    const ecc19_error refusal = check_ready(device);
    if (refusal) return refusal;
    if (!is_below_order(device->image, key, length)) return ECC19_ERROR_KEY_RANGE;
    confirm(device, ECC19_STATUS_LOADED);
    put_number(device, ECC19_WINDOW_SLOTS, ECC19_SLOT_KEY, key, length);
    return conclude(device);
}

ecc19_error ecc19_start(ecc19_device *device, const char *entry, const ecc19_input *inputs,
                        size_t input_count) {
    uint32_t address;
    ecc19_error refusal = check_ready(device);
    if (refusal) return refusal;
    /* Even if this run is refused, the outputs of the last must not pass for its own. */
    device->has_result = false;
    refusal = admit_run(device, entry, inputs, input_count, &address);
    if (refusal) return refusal;
    device->entry = is_vault(device) ? ecc19_image_entry_number(device->image, address) : address;

    /* If `Done` were left from an earlier run and `Start` were lost, that run's end would pass for
     * this one's. */
    const uint32_t status = confirm(device, ECC19_STATUS_LOADED);
    require(device, !(status & ECC19_STATUS_DONE), ECC19_ERROR_DISTURBED);
    put_run(device, device->entry, inputs, input_count);
    device->running = true;
    return conclude(device);
}

ecc19_error ecc19_finish_with_message(ecc19_device *device, const ecc19_message *message,
                                      ecc19_completion *completion) {
    ecc19_completion unwanted;
    if (!completion) completion = &unwanted;
    if (!device->running) return ECC19_ERROR_NOT_RUNNING;

    if (is_vault(device)) serve(device, message);
    get_completion(device, device->entry, completion);
    if (is_vault(device)) completion->waited = get(device, ECC19_REGISTER_WAITED);
    confirm(device, ECC19_STATUS_DONE);
    command(device, ECC19_COMMAND_ACKNOWLEDGE);
    device->running = false;
    device->has_result = completion->trap_cause == 0;
    const ecc19_error fault = conclude(device);
    return fault || device->has_result ? fault : ECC19_ERROR_TRAP;
}

ecc19_error ecc19_finish(ecc19_device *device, ecc19_completion *completion) {
    return ecc19_finish_with_message(device, NULL, completion);
}

ecc19_error ecc19_run_with_message(ecc19_device *device, const char *entry,
                                   const ecc19_input *inputs, size_t input_count,
                                   const ecc19_message *message, ecc19_completion *completion) {
    const ecc19_error error = ecc19_start(device, entry, inputs, input_count);
    return error ? error : ecc19_finish_with_message(device, message, completion);
}

ecc19_error ecc19_run(ecc19_device *device, const char *entry, const ecc19_input *inputs,
                      size_t input_count, ecc19_completion *completion) {
    return ecc19_run_with_message(device, entry, inputs, input_count, NULL, completion);
}

/* Stores an output in the last of `length` bytes. */
static ecc19_error get_output(ecc19_device *device, const char *name, uint8_t *bytes, size_t length) {
    uint32_t word;
    const ecc19_error refusal = check_ready(device);
    if (refusal) return refusal;
    if (!ecc19_image_find(device->image, ECC19_SYMBOL_OUTPUT, name, &word)) {
        return ECC19_ERROR_NO_OUTPUT;
    }
    if (!device->has_result) return ECC19_ERROR_NO_RESULT;

    const bool fits = get_number(device, word, bytes, length);
    confirm(device, ECC19_STATUS_LOADED);
    const ecc19_error fault = conclude(device);
    return fault || fits ? fault : ECC19_ERROR_OUTPUT_TOO_WIDE;
}

ecc19_error ecc19_output(ecc19_device *device, const char *name, uint8_t *bytes, size_t length) {
    clear_bytes(bytes, length);
    const ecc19_error error = get_output(device, name, bytes, length);
    if (error) clear_bytes(bytes, length);
    return error;
}

ecc19_error ecc19_enable_interrupt(ecc19_device *device, bool enable) {
    if (!device->bus) return ECC19_ERROR_NOT_A_CORE;
    put(device, ECC19_REGISTER_INTERRUPT_ENABLE, enable);
    return conclude(device);
}

ecc19_error ecc19_wipe(ecc19_device *device) {
    if (!device->bus) return ECC19_ERROR_NOT_A_CORE;
    forget_run(device);
    command(device, ECC19_COMMAND_WIPE);
    (void)wait_clear(device, ECC19_STATUS_BUSY);
    return conclude(device);
}
