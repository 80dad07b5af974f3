/* The C driver for ecc19 cores: freestanding C99, with no allocation and no global state.
 *
 * Numbers are big-endian byte strings of any length; leading zeros do not count. Names are those of
 * the program's .entry, .input and .output lines. One thread at a time may use a device.
 * ecc19_schemes.h builds signatures and key agreement on these calls, and ecc19_queue.h drives a cluster.
 */
#ifndef ECC19_H
#define ECC19_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ecc19_map.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef enum ecc19_error {
    ECC19_OK,

    /* The bytes are no image that this driver can read. */
    ECC19_ERROR_NOT_AN_IMAGE,
    ECC19_ERROR_IMAGE_VERSION,
    ECC19_ERROR_IMAGE_LENGTH,
    ECC19_ERROR_IMAGE_CHECKSUM,
    ECC19_ERROR_IMAGE_MALFORMED,

    /* The device is no core that this driver can drive. */
    ECC19_ERROR_NOT_A_CORE,
    ECC19_ERROR_CORE_VERSION,

    /* Refusals, which change nothing in the core. */
    ECC19_ERROR_WRONG_FIELD,
    ECC19_ERROR_WRONG_DEGREE,
    ECC19_ERROR_NO_ROOM,
    ECC19_ERROR_NOT_LOADED,
    ECC19_ERROR_RUNNING,
    ECC19_ERROR_NOT_RUNNING,
    ECC19_ERROR_NO_RESULT,
    ECC19_ERROR_NO_ENTRY,
    ECC19_ERROR_NO_INPUT,
    ECC19_ERROR_NO_OUTPUT,
    ECC19_ERROR_KEY_RANGE,
    ECC19_ERROR_INPUT_TOO_WIDE,
    ECC19_ERROR_OUTPUT_TOO_WIDE,

    /* The run trapped, and its completion says why. The image and the key stay. */
    ECC19_ERROR_TRAP,

    /* A binary core refused the image at the end of the load, and now holds none. */
    ECC19_ERROR_WRONG_POLYNOMIAL,

    /* Faults. The core's state is unknown, so the driver tries to wipe it and forgets the image,
     * rather than risk a run with half a key. Loading or attaching works from any state. */
    ECC19_ERROR_BUS,
    ECC19_ERROR_TIMEOUT,
    ECC19_ERROR_DISTURBED,

    /* A refusal: the entry reads an input that was not given. The device's `missing_input` names it. */
    ECC19_ERROR_MISSING_INPUT,

    /* Refusals that concern the core `vault`. */
    ECC19_ERROR_NO_FEATURE,
    ECC19_ERROR_NO_IMAGE,
    ECC19_ERROR_BUFFER_TOO_SHORT,

    /* The core runs only the images of its ROM. It is wiped, and the driver has no image. */
    ECC19_ERROR_NOT_IN_ROM,

    /* The run did not get its message. The core is wiped, and the image stays. */
    ECC19_ERROR_MISSING_MESSAGE,
    ECC19_ERROR_UNREADABLE,

    /* A fault: the time ran out while the run waited for its source of entropy. */
    ECC19_ERROR_STARVED,

    /* Refusals that concern outlines. */
    ECC19_ERROR_NO_OUTLINE,
    ECC19_ERROR_ONLY_OUTLINE,

    /* The core holds another image than the outline's, or none. It is wiped, and the driver has no
     * image. A reset brings the preloaded one back. */
    ECC19_ERROR_IMAGE_REPLACED,

    /* A call of ecc19_schemes.h was given something that it cannot use. */
    ECC19_ERROR_WRONG_SCHEME,
    ECC19_ERROR_FLAGS,
    ECC19_ERROR_WRONG_HASH,
    ECC19_ERROR_DIGEST_LENGTH,
    ECC19_ERROR_KEY_LENGTH,
    ECC19_ERROR_SEALED_KEY,
    ECC19_ERROR_PUBLIC_KEY,
    ECC19_ERROR_SIGNATURE_ENCODING,

    /* The verdict on a well-formed signature that is not the key's for the message. */
    ECC19_ERROR_INVALID_SIGNATURE,

    /* A call of ecc19_schemes.h could not reach a result that is safe to give out. */
    ECC19_ERROR_HASH_FAILED,
    ECC19_ERROR_MESSAGE_CHANGED,
    ECC19_ERROR_WITHHELD,
    ECC19_ERROR_NO_USABLE_NUMBER,

    /* Refusals of ecc19_queue.h. */
    ECC19_ERROR_NO_QUEUE,
    ECC19_ERROR_QUEUE_CLOSED,
    ECC19_ERROR_QUEUE_FULL
} ecc19_error;

/* How a run ended. */
typedef struct ecc19_completion {
    uint32_t cycles;       /* modulo 2^32 */
    uint32_t trap_cause;   /* 0, or one of ECC19_TRAP_* */
    uint32_t trap_address; /* the instruction that was not carried out */
    uint32_t trap_code;    /* the operand of FAIL; the built-in firmware's are ECC19_FAIL_* */
    uint32_t waited;       /* further cycles, of waiting for the message or for entropy */
} ecc19_completion;

/* Each gives a constant string, for any number. */
const char *ecc19_error_message(ecc19_error error);
const char *ecc19_trap_message(uint32_t trap_cause);
const char *ecc19_fail_message(uint32_t trap_code);

/* ---- Images ---- */

/* A checked image. It points into the bytes that it was parsed from, which must outlive it. One from
 * ecc19_adopt is an outline: it has no code, no constants, and only the slots p and n. */
typedef struct ecc19_image {
    uint32_t field, bits, code_end;
    uint32_t constant_end, input_end, scratch_end, data_end;
    uint32_t checksum;
    uint32_t limbs; /* in each of its words */
    const uint8_t *slots, *code, *constants, *symbols, *symbols_end;
    uint32_t version, length; /* of its file */
    bool needs_vault;         /* for the instructions of `logic` or `ports` */
    const uint8_t *reads;     /* NULL, or in an outline the inputs that each entry reads */
} ecc19_image;

/* Checks the checksum and the bounds of a file from `ecc19 asm`. The bytes need no alignment. After
 * an error `image` is one that no core loads. */
ecc19_error ecc19_image_parse(ecc19_image *image, const void *bytes, size_t length);

/* Whether the image has a symbol of this name and kind (ECC19_SYMBOL_*); if so, gives its address. */
bool ecc19_image_find(const ecc19_image *image, uint32_t kind, const char *name, uint32_t *address);

/* ---- Buses ---- */

/* Access to the register port, one 32-bit limb at a time. Addresses count bytes from its start. A
 * callback returns false if the access failed; a bus that cannot tell returns true. */
typedef struct ecc19_bus {
    bool (*read)(void *context, uint32_t address, uint32_t *value);
    bool (*write)(void *context, uint32_t address, uint32_t value);
} ecc19_bus;

/* Volatile accesses. Its context is the address of the port's ECC19_PORT_BYTES, which must be mapped
 * as device memory, so that accesses reach the core uncached and in order. */
extern const ecc19_bus ecc19_mmio;

/* ---- Devices ---- */

#define ECC19_DEFAULT_TIMEOUT 10000000u

/* A name within an image's bytes. It has no final zero, so print it with "%.*s". */
typedef struct ecc19_name {
    const char *text;
    uint32_t length;
} ecc19_name;

/* The driver's notes of which inputs the entries read: room for 24 entries with up to 32 inputs,
 * and for at least one with any number. */
#define ECC19_NOTE_LIMBS 48u

typedef struct ecc19_notes {
    uint32_t used, limbs[ECC19_NOTE_LIMBS];
} ecc19_notes;

typedef struct ecc19_device {
    /* Settings, which the caller may change after ecc19_open. */
    uint32_t budget;  /* the most instructions that a run may execute */
    uint32_t timeout; /* the most status reads that a wait may repeat; each takes at least a cycle */

    /* What the core reports of itself. */
    uint32_t core, field, max_bits, code_capacity, data_capacity;
    uint32_t version;    /* of its register map */
    uint32_t rom_images; /* 0 unless it is a `vault` */

    /* After ECC19_ERROR_MISSING_INPUT, the first input that the run lacked. */
    ecc19_name missing_input;

    /* After a call of ecc19_schemes.h, how its last run ended; all zero if it made none. */
    ecc19_completion last_run;

    /* The driver's own. */
    const ecc19_bus *bus;
    void *context;
    const ecc19_image *image;
    ecc19_error fault;
    bool running, has_result;
    uint32_t entry; /* the address or the number of the run in progress */
    uint32_t queue_state;
    ecc19_notes notes;
} ecc19_device;

typedef struct ecc19_input {
    const char *name;
    const uint8_t *bytes;
    size_t length;
} ecc19_input;

/* A message for the core to hash. If `read` is NULL, `source` points at its bytes. Otherwise `read`
 * copies `count` of them, at most ECC19_PIECE_BYTES, or returns false. The firmware may ask for the
 * message several times; each pass goes from offset 0 to the end, in order. */
typedef struct ecc19_message {
    const void *source;
    size_t length;
    bool (*read)(const void *source, size_t offset, uint8_t *bytes, size_t count);
} ecc19_message;

/* Checks that the bus leads to a core. It writes nothing. Until it succeeds, nothing else does. */
ecc19_error ecc19_open(ecc19_device *device, const ecc19_bus *bus, void *context);

/* Loads an image, whatever the core was doing. This clears the key. The device refers to `image`
 * until another is loaded. A `vault` selects the image in its ROM, by its length and checksum. */
ecc19_error ecc19_load(ecc19_device *device, const ecc19_image *image);

/* Like ecc19_load, but if the core already holds the image, from its ROM or from an earlier host,
 * it is only wiped. The image is recognised by its checksum. */
ecc19_error ecc19_attach(ecc19_device *device, const ecc19_image *image);

/* Room for the outline of any built-in firmware. */
#define ECC19_OUTLINE_BYTES 1024u

/* Attaches the image of a preloaded core, of which the host needs no copy. This claims and wipes the
 * core, and reads the image's outline into `buffer`, which must outlive `image`. With
 * ECC19_ERROR_BUFFER_TOO_SHORT, `image->length` is the capacity needed. ecc19_attach takes `image`
 * for as long as the core holds it, and ecc19_load never does. It is in ecc19_outline.c. */
ecc19_error ecc19_adopt(ecc19_device *device, ecc19_image *image, void *buffer, size_t capacity);

/* Copies the file of an image in the ROM, for ecc19_image_parse, and gives its length. It gives that
 * with ECC19_ERROR_BUFFER_TOO_SHORT too; no image is longer than ECC19_ROM_BYTES. The core must be
 * idle for this, so unless the device has an image, it is claimed and wiped first. */
ecc19_error ecc19_read_rom(ecc19_device *device, uint32_t number, void *buffer, size_t capacity,
                           size_t *length);

/* Writes the key slot. The key must be below n; 0 clears the slot. Only `length` and the verdict
 * affect the time that this takes. */
ecc19_error ecc19_set_key(ecc19_device *device, const uint8_t *key, size_t length);

/* Runs an entry to its end. It refuses a run that lacks an input which the entry reads, but for
 * ECC19_OPTIONAL_INPUT, which is then zero. `completion` may be NULL. */
ecc19_error ecc19_run(ecc19_device *device, const char *entry, const ecc19_input *inputs,
                      size_t input_count, ecc19_completion *completion);

/* The halves of ecc19_run, for a host that has other work until the interrupt. */
ecc19_error ecc19_start(ecc19_device *device, const char *entry, const ecc19_input *inputs,
                        size_t input_count);
ecc19_error ecc19_finish(ecc19_device *device, ecc19_completion *completion);

/* ecc19_run and ecc19_finish, for an entry that reads a message. Such a run raises no interrupt
 * until it has been given the message. */
ecc19_error ecc19_run_with_message(ecc19_device *device, const char *entry,
                                   const ecc19_input *inputs, size_t input_count,
                                   const ecc19_message *message, ecc19_completion *completion);
ecc19_error ecc19_finish_with_message(ecc19_device *device, const ecc19_message *message,
                                      ecc19_completion *completion);

/* Reads an output of the last run, padded to `length` bytes. After an error they are all zero. A run
 * that trapped or was refused has no outputs. */
ecc19_error ecc19_output(ecc19_device *device, const char *name, uint8_t *bytes, size_t length);

/* Chooses whether the end of a run raises the interrupt line, which stays up until ecc19_finish. */
ecc19_error ecc19_enable_interrupt(ecc19_device *device, bool enable);

/* Stops any run, and clears the key, the inputs and the outputs. A loaded image stays. */
ecc19_error ecc19_wipe(ecc19_device *device);

#ifdef __cplusplus
}
#endif

#endif
