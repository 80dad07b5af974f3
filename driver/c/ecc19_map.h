/* Generated from the isa crate by `cargo xtask generate`. Do not edit. */
#ifndef ECC19_MAP_H
#define ECC19_MAP_H

/* The register port. Addresses count bytes. */
#define ECC19_PORT_BYTES                 0x40000u
#define ECC19_IDENTITY                   0x45433139u
#define ECC19_MAP_VERSION                1u
#define ECC19_WORD_STRIDE                128u
#define ECC19_DEFAULT_BUDGET             10000000u

/* Registers, by address. */
#define ECC19_REGISTER_IDENTITY          0x00u /* 0x45433139, "EC19" in ASCII */
#define ECC19_REGISTER_VERSION           0x04u /* The version of this register map */
#define ECC19_REGISTER_CORE              0x08u /* The number of the core's profile */
#define ECC19_REGISTER_FIELD             0x0cu /* The kind of field: 1 for prime, 2 for binary */
#define ECC19_REGISTER_MAX_BITS          0x10u /* The length of the longest modulus, or the degree of a binary core's field */
#define ECC19_REGISTER_CODE_CAPACITY     0x14u /* The size of code memory, in instructions */
#define ECC19_REGISTER_DATA_CAPACITY     0x18u /* The size of data memory, in words */
#define ECC19_REGISTER_IMAGES            0x1cu /* The number of images in the ROM */
#define ECC19_REGISTER_COMMAND           0x20u /* Takes one command */
#define ECC19_REGISTER_STATUS            0x24u /* The status bits */
#define ECC19_REGISTER_INTERRUPT_ENABLE  0x28u /* If bit 0 is set, the interrupt line follows the status bit `Done` */
#define ECC19_REGISTER_ENTRY             0x2cu /* The code address at which the next run starts. In version 2, the number of a declared entry, counted from 0 in the image's order */
#define ECC19_REGISTER_BUDGET            0x30u /* The most instructions that a run may execute */
#define ECC19_REGISTER_CYCLES            0x34u /* The cycles that the last run took, modulo 2^32 */
#define ECC19_REGISTER_TRAP_CAUSE        0x38u /* Why the last run trapped, or 0 if it did not */
#define ECC19_REGISTER_TRAP_ADDRESS      0x3cu /* The code address at which the last run trapped, or 0 */
#define ECC19_REGISTER_TRAP_CODE         0x40u /* The operand of the `FAIL` that ended the last run, or 0 */
#define ECC19_REGISTER_WAITED            0x44u /* The cycles for which the last run also waited for the message or for entropy. It stops at 2^32 - 1 */
#define ECC19_REGISTER_IMAGE             0x48u /* The number of the image that the window `Rom` shows and `Select` loads, below `Images` */
#define ECC19_REGISTER_PIECE             0x4cu /* While `Hungry`: the number of bytes that the window `Message` holds. Fewer than 128 end the message */
#define ECC19_REGISTER_BITS              0x50u /* The length of the image's longer modulus, from 1 to `MaxBits` */
#define ECC19_REGISTER_CODE_END          0x54u /* The image's number of instructions, at most `CodeCapacity` */
#define ECC19_REGISTER_CONSTANT_END      0x58u /* The data address at which constants end and inputs begin */
#define ECC19_REGISTER_INPUT_END         0x5cu /* The data address at which inputs end and scratch words begin */
#define ECC19_REGISTER_SCRATCH_END       0x60u /* The data address at which scratch words end and outputs begin */
#define ECC19_REGISTER_DATA_END          0x64u /* The data address at which outputs end, at most `DataCapacity` */
#define ECC19_REGISTER_CHECKSUM          0x68u /* The image's checksum, by which a host recognises it later. `vault` clears it when it detects a fault */
#define ECC19_REGISTER_PIECES            0x6cu /* The number of pieces that the core has taken since `Start`, modulo 256 */

/* Values for the command register. */
#define ECC19_COMMAND_BEGIN_LOAD         1u /* At any time: stops a run, forgets the image, clears the key and all data memory, and starts loading */
#define ECC19_COMMAND_COMMIT             2u /* While loading and not busy: ends loading. Refused if the image's sizes are out of order or beyond the core's, or if a binary core was given another polynomial than its own */
#define ECC19_COMMAND_START              3u /* With an image loaded and not busy: clears the outputs and runs from `Entry` */
#define ECC19_COMMAND_WIPE               4u /* At any time: stops a run and clears the key, registers, inputs, scratch words and outputs. A loaded image stays; a load is abandoned */
#define ECC19_COMMAND_ACKNOWLEDGE        5u /* At any time: clears `Done` */
#define ECC19_COMMAND_CLAIM              6u /* At any time: sets `Claimed` */
#define ECC19_COMMAND_SELECT             7u /* At any time: clears all that `BeginLoad` would, and loads the image `Image` from the ROM. The core is busy meanwhile */

/* Masks of the status register. */
#define ECC19_STATUS_BUSY                0x01u /* The core is running or wiping, as it also does after reset */
#define ECC19_STATUS_LOADING             0x02u /* An image is being loaded */
#define ECC19_STATUS_LOADED              0x04u /* An image has been committed */
#define ECC19_STATUS_DONE                0x08u /* A run has ended and its state is wiped. Every command but `Commit` and `Claim` clears it */
#define ECC19_STATUS_CLAIMED             0x10u /* `Claim` has been given since the last reset. A host that finds it clear again knows that its key and inputs are lost */
#define ECC19_STATUS_HUNGRY              0x20u /* The run awaits a piece of the message */
#define ECC19_STATUS_WORKING             0x40u /* `Busy`, and not `Hungry` */
#define ECC19_STATUS_STARVED             0x80u /* The core awaits entropy */
#define ECC19_STATUS_UNHEALTHY           0x100u /* The entropy source has failed a health test since reset */
#define ECC19_STATUS_CLUSTERED           0x200u /* This is a cluster of cores, with a queue of jobs */

/* Windows, by first address. */
#define ECC19_WINDOW_MESSAGE             0x800u /* Write only, while `Hungry`: a piece of the message, with its first byte in the low bits of the first limb */
#define ECC19_WINDOW_SLOTS               0x1000u /* Write only: the curve's constants while loading, the key once loaded */
#define ECC19_WINDOW_CODE                0x8000u /* Write only, while loading: one instruction in each limb */
#define ECC19_WINDOW_ROM                 0x10000u /* Read only: the file of the image `Image`, and zeros after it */
#define ECC19_WINDOW_DATA                0x20000u /* Constants are written while loading. Once loaded, inputs are written and outputs are read */

/* Words of the slot window. */
#define ECC19_SLOT_MODULUS_P             0u
#define ECC19_SLOT_MODULUS_N             1u
#define ECC19_SLOT_R_SQUARED_P           2u
#define ECC19_SLOT_R_SQUARED_N           3u
#define ECC19_SLOT_R_INVERSE_P           4u
#define ECC19_SLOT_R_INVERSE_N           5u
#define ECC19_SLOT_NEGATED_INVERSE_P     6u
#define ECC19_SLOT_NEGATED_INVERSE_N     7u
#define ECC19_SLOT_KEY                   8u

/* The image format, and its limits. */
#define ECC19_IMAGE_MAGIC                0x39314589u
#define ECC19_IMAGE_VERSION              1u
#define ECC19_OUTLINE_MAGIC              0x4f314589u
#define ECC19_OUTLINE_VERSION            1u
#define ECC19_IMAGE_HEADER_LIMBS         10u
#define ECC19_IMAGE_SLOTS                8u
#define ECC19_GRAIN_BITS                 64u
#define ECC19_INSTRUCTION_BITS           19u
#define ECC19_MAX_BITS                   521u
#define ECC19_MAX_CODE_WORDS             8192u
#define ECC19_MAX_DATA_WORDS             1024u

/* Limbs of an image's header, by position. */
#define ECC19_HEADER_MAGIC               0u
#define ECC19_HEADER_VERSION             1u
#define ECC19_HEADER_LENGTH              2u
#define ECC19_HEADER_FIELD               3u
#define ECC19_HEADER_BITS                4u
#define ECC19_HEADER_CODE_END            5u
#define ECC19_HEADER_CONSTANT_END        6u
#define ECC19_HEADER_INPUT_END           7u
#define ECC19_HEADER_SCRATCH_END         8u
#define ECC19_HEADER_DATA_END            9u

/* Kinds of field, in an image's header and in the core's register. */
#define ECC19_FIELD_PRIME                1u
#define ECC19_FIELD_BINARY               2u

/* Kinds of symbol in an image. */
#define ECC19_SYMBOL_CURVE               1u
#define ECC19_SYMBOL_ENTRY               2u
#define ECC19_SYMBOL_INPUT               3u
#define ECC19_SYMBOL_SECRET_INPUT        4u
#define ECC19_SYMBOL_OUTPUT              5u

/* The instructions that decide which inputs an entry reads. */
#define ECC19_IS_LOAD(word)              (((word) & 0x78000u) == 0x50000u)
#define ECC19_IS_STORE(word)             (((word) & 0x78000u) == 0x58000u)
#define ECC19_IS_LOADX(word)             (((word) & 0x78200u) == 0x60000u)
#define ECC19_IS_SHIFTBIT(word)          (((word) & 0x7fc00u) == 0x69800u)
#define ECC19_IS_SETX(word)              (((word) & 0x7fc00u) == 0x6a800u)
#define ECC19_IS_ADDX(word)              (((word) & 0x7fc00u) == 0x6ac00u)
#define ECC19_IS_RET(word)               (((word) & 0x7ffffu) == 0x6c000u)
#define ECC19_IS_HALT(word)              (((word) & 0x7ffffu) == 0x6c400u)
#define ECC19_IS_FAIL(word)              (((word) & 0x7fc00u) == 0x6c800u)
#define ECC19_IS_JMP(word)               (((word) & 0x7e000u) == 0x70000u)
#define ECC19_IS_CALL(word)              (((word) & 0x7e000u) == 0x72000u)
#define ECC19_IS_BT(word)                (((word) & 0x7e000u) == 0x74000u)
#define ECC19_IS_BF(word)                (((word) & 0x7e000u) == 0x76000u)
#define ECC19_IS_ENDLOOP(word)           (((word) & 0x7e000u) == 0x7a000u)

/* Masks of their operands. */
#define ECC19_OPERAND_ADDRESS            0x3ffu
#define ECC19_OPERAND_BASE               0x1ffu
#define ECC19_OPERAND_TARGET             0x1fffu
#define ECC19_OPERAND_POSITION           0x3ffu
#define ECC19_OPERAND_OFFSET             0x3ffu

/* The one input that a run may leave out although its entry reads it. */
#define ECC19_OPTIONAL_INPUT             "require_low_s"

/* The core `vault`, and the images and instructions that need it. */
#define ECC19_VAULT_MAP_VERSION          2u
#define ECC19_ROM_BYTES                  0x10000u
#define ECC19_PIECE_BYTES                128u
#define ECC19_VAULT_IMAGE_VERSION        2u
#define ECC19_VAULT_WORD_BYTES           32u
#define ECC19_NEEDS_VAULT(word) ( \
    (((word) & 0x7801fu) == 0x40010u) || \
    (((word) & 0x7801fu) == 0x40011u) || \
    (((word) & 0x7801fu) == 0x40012u) || \
    (((word) & 0x7801fu) == 0x40013u) || \
    (((word) & 0x7801fu) == 0x40014u) || \
    (((word) & 0x7801fu) == 0x40015u) || \
    (((word) & 0x7801fu) == 0x40016u) || \
    (((word) & 0x7801fu) == 0x40017u) || \
    (((word) & 0x7801fu) == 0x40018u) || \
    (((word) & 0x783ffu) == 0x40001u) || \
    (((word) & 0x7ffffu) == 0x40021u) || \
    (((word) & 0x7ffffu) == 0x40041u) || \
    (((word) & 0x783ffu) == 0x40061u) || \
    (((word) & 0x7ffffu) == 0x40081u) || \
    (((word) & 0x783ffu) == 0x400a1u) || \
    (((word) & 0x783ffu) == 0x400c1u) || \
    (((word) & 0x783ffu) == 0x400e1u) || \
    (((word) & 0x783ffu) == 0x40101u) || \
    (((word) & 0x783ffu) == 0x40121u) || \
    (((word) & 0x783ffu) == 0x40008u) || \
    (((word) & 0x7ffffu) == 0x40201u) || \
    (((word) & 0x7ffffu) == 0x40221u) || \
    (((word) & 0x783ffu) == 0x40241u) || \
    (((word) & 0x7ffffu) == 0x40261u) || \
    (((word) & 0x7ffffu) == 0x40281u) || \
    (((word) & 0x783ffu) == 0x40208u) || \
    (((word) & 0x7ffffu) == 0x40301u) || \
    (((word) & 0x783ffu) == 0x40308u))

/* A cluster's registers, by address. */
#define ECC19_REGISTER_CORES             0x70u /* The number of cores */
#define ECC19_REGISTER_QUEUE             0x74u /* The state of the queue. It opens only on loaded and idle cores, and closes only if `Jobs` is 0 */
#define ECC19_REGISTER_JOBS              0x78u /* The jobs that have been started and not yet acknowledged, and 256 more while the cluster holds part of another */
#define ECC19_REGISTER_TAG               0x7cu /* A write gives the next job its tag. A read gives the oldest job's */

/* States of its queue. */
#define ECC19_QUEUE_CLOSED               0u /* Every write reaches all cores. So it is after reset, `Wipe` and `BeginLoad` */
#define ECC19_QUEUE_REGISTERS            1u /* The host gives jobs and takes results through the registers */
#define ECC19_QUEUE_STREAMS              2u /* Jobs and results are packets on the two streams */

/* Its limit, and the verdicts of its streams. */
#define ECC19_MAX_CORES                  16u
#define ECC19_VERDICT_MALFORMED          256u /* The job's packet ended early, or named an entry, an input or an output that cannot be */
#define ECC19_VERDICT_WIPED              257u /* `Wipe` or `BeginLoad` has cut the result's packet short */

/* Causes of a trap. */
#define ECC19_TRAP_BUDGET                1u
#define ECC19_TRAP_CODE_ADDRESS          2u
#define ECC19_TRAP_ILLEGAL_INSTRUCTION   3u
#define ECC19_TRAP_DATA_ADDRESS          4u
#define ECC19_TRAP_STORE_TO_CONSTANT     5u
#define ECC19_TRAP_CALL_OVERFLOW         6u
#define ECC19_TRAP_CALL_UNDERFLOW        7u
#define ECC19_TRAP_LOOP_OVERFLOW         8u
#define ECC19_TRAP_LOOP_UNDERFLOW        9u
#define ECC19_TRAP_FAIL                  10u
#define ECC19_TRAP_UNIT_ORDER            11u
#define ECC19_TRAP_ENTROPY               12u
#define ECC19_TRAP_ROOT_SECRET           13u
#define ECC19_TRAP_FAULT                 14u
#define ECC19_TRAP_MESSAGES(X) \
    X(ECC19_TRAP_BUDGET, "instruction budget exhausted") \
    X(ECC19_TRAP_CODE_ADDRESS, "code address beyond the image") \
    X(ECC19_TRAP_ILLEGAL_INSTRUCTION, "illegal instruction") \
    X(ECC19_TRAP_DATA_ADDRESS, "data address beyond the image") \
    X(ECC19_TRAP_STORE_TO_CONSTANT, "store to a constant") \
    X(ECC19_TRAP_CALL_OVERFLOW, "call stack overflow") \
    X(ECC19_TRAP_CALL_UNDERFLOW, "call stack underflow") \
    X(ECC19_TRAP_LOOP_OVERFLOW, "loop stack overflow") \
    X(ECC19_TRAP_LOOP_UNDERFLOW, "loop stack underflow") \
    X(ECC19_TRAP_FAIL, "FAIL") \
    X(ECC19_TRAP_UNIT_ORDER, "port used out of order") \
    X(ECC19_TRAP_ENTROPY, "the entropy source failed a health test") \
    X(ECC19_TRAP_ROOT_SECRET, "the root secret is all zeros or all ones") \
    X(ECC19_TRAP_FAULT, "the core has detected a fault in its state")

/* Operands of FAIL in the built-in firmware. */
#define ECC19_FAIL_NO_KEY                1u
#define ECC19_FAIL_NONCE_RANGE           2u
#define ECC19_FAIL_ZERO_R                3u
#define ECC19_FAIL_ZERO_S                4u
#define ECC19_FAIL_COORDINATE_RANGE      5u
#define ECC19_FAIL_OFF_CURVE             6u
#define ECC19_FAIL_R_RANGE               7u
#define ECC19_FAIL_S_RANGE               8u
#define ECC19_FAIL_HIGH_S                9u
#define ECC19_FAIL_INFINITY              10u
#define ECC19_FAIL_MISMATCH              11u
#define ECC19_FAIL_NONCANONICAL          12u
#define ECC19_FAIL_ZERO_SECRET           13u
#define ECC19_FAIL_RESPONSE_RANGE        14u
#define ECC19_FAIL_OUTSIDE_SUBGROUP      15u
#define ECC19_FAIL_FIELD_RANGE           16u
#define ECC19_FAIL_SCALAR_RANGE          17u
#define ECC19_FAIL_SEALED_FORMAT         18u
#define ECC19_FAIL_OTHER_CURVE           19u
#define ECC19_FAIL_OTHER_DEVICE          20u
#define ECC19_FAIL_BROKEN_SEAL           21u
#define ECC19_FAIL_MESSAGE_CHANGED       22u
#define ECC19_FAIL_FAULT                 23u
#define ECC19_FAIL_UNPROTECTED           24u
#define ECC19_FAIL_MESSAGES(X) \
    X(ECC19_FAIL_NO_KEY, "the key slot is empty") \
    X(ECC19_FAIL_NONCE_RANGE, "the nonce is not between 1 and n - 1") \
    X(ECC19_FAIL_ZERO_R, "the nonce gives r = 0") \
    X(ECC19_FAIL_ZERO_S, "the nonce gives s = 0") \
    X(ECC19_FAIL_COORDINATE_RANGE, "a coordinate of the public key is not below p") \
    X(ECC19_FAIL_OFF_CURVE, "the public key is not on the curve") \
    X(ECC19_FAIL_R_RANGE, "the signature's r is not between 1 and n - 1") \
    X(ECC19_FAIL_S_RANGE, "the signature's s is not between 1 and n - 1") \
    X(ECC19_FAIL_HIGH_S, "the signature's s is above n/2") \
    X(ECC19_FAIL_INFINITY, "the signature leads to the point at infinity") \
    X(ECC19_FAIL_MISMATCH, "the signature does not match the key and the message") \
    X(ECC19_FAIL_NONCANONICAL, "a point is not in its canonical encoding") \
    X(ECC19_FAIL_ZERO_SECRET, "the shared secret is zero: the peer's key has small order") \
    X(ECC19_FAIL_RESPONSE_RANGE, "the signature's s is not below n") \
    X(ECC19_FAIL_OUTSIDE_SUBGROUP, "the public key is not in the subgroup of prime order") \
    X(ECC19_FAIL_FIELD_RANGE, "a coordinate of the public key is not below 2^m") \
    X(ECC19_FAIL_SCALAR_RANGE, "the private key is not between 1 and n - 1") \
    X(ECC19_FAIL_SEALED_FORMAT, "the sealed key has a header that this firmware does not know") \
    X(ECC19_FAIL_OTHER_CURVE, "the key was sealed for another curve") \
    X(ECC19_FAIL_OTHER_DEVICE, "the key was sealed under another root secret") \
    X(ECC19_FAIL_BROKEN_SEAL, "the sealed key's tag is wrong") \
    X(ECC19_FAIL_MESSAGE_CHANGED, "the message differs between its passes") \
    X(ECC19_FAIL_FAULT, "the result fails its check: a fault has disturbed the run") \
    X(ECC19_FAIL_UNPROTECTED, "the entry needs masks, but has not called `begin_protection`")

#endif
