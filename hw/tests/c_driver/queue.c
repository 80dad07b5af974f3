/* What the C driver must do with a cluster of three cores. main.rs provides it, and the files. */

#include "ecc19_queue.h"

#include "bench.h"

static wires bus;
static ecc19_device cluster;
static ecc19_image probe;
static ecc19_queue queue;
static const uint8_t key = 19;

static ecc19_error submit(uint8_t x, const char *entry) {
    const ecc19_input input = {"x", &x, 1};
    return ecc19_queue_submit(&queue, 1000u + x, entry, &input, 1);
}

static void open_afresh(void) {
    GIVES(ecc19_attach(&cluster, &probe), OK);
    GIVES(ecc19_set_key(&cluster, &key, 1), OK);
    GIVES(ecc19_queue_open(&queue, &cluster), OK);
}

/* Job 4 runs out of its budget, and the products from job 14 on do not fit a byte. */
static void gives_each_job_its_own_result(void) {
    uint8_t next = 1, product, square[2];
    const ecc19_wanted outputs[] = {{"product", &product, 1}, {"square", square, 2}}, absent = {"x", square, 2};
    uint32_t tag;
    ecc19_completion completion;
    open_afresh();
    CHECK(queue.cores == 3);
    GIVES(ecc19_queue_collect(&queue, &tag, NULL, 0, NULL), ERROR_NOT_RUNNING);
    GIVES(ecc19_queue_submit(&queue, 0, "main", NULL, 0), ERROR_MISSING_INPUT);
    for (uint8_t x = 1; x <= 20; ++x) {
        for (; next <= 20 && queue.pending < queue.cores; ++next) GIVES(submit(next, next == 4 ? "spin" : "main"), OK);
        if (x == 1) {
            GIVES(submit(0, "main"), ERROR_QUEUE_FULL);
            GIVES(ecc19_queue_close(&cluster), ERROR_RUNNING);
            GIVES(ecc19_queue_open(&queue, &cluster), ERROR_RUNNING);
            GIVES(ecc19_run(&cluster, "spin", NULL, 0, NULL), ERROR_RUNNING);
            GIVES(ecc19_queue_collect(&queue, &tag, &absent, 1, NULL), ERROR_NO_OUTPUT);
        }
        const ecc19_error error = ecc19_queue_collect(&queue, &tag, outputs, 2, &completion);
        CHECK(error == (x == 4 ? ECC19_ERROR_TRAP : x >= 14 ? ECC19_ERROR_OUTPUT_TOO_WIDE : ECC19_OK));
        CHECK(tag == 1000u + x && (completion.trap_cause == ECC19_TRAP_BUDGET) == (x == 4));
        CHECK(product == (error ? 0 : x * key) && square[1] == (error ? 0 : x * x));
    }
    GIVES(ecc19_queue_close(&cluster), OK);
    GIVES(submit(1, "main"), ERROR_QUEUE_CLOSED);
    GIVES(ecc19_output(&cluster, "product", &product, 1), ERROR_NO_RESULT);
    GIVES(ecc19_queue_open_streams(&cluster), OK);
    GIVES(submit(1, "main"), ERROR_QUEUE_CLOSED);
    GIVES(ecc19_queue_close(&cluster), OK);
}

static void notices_a_lost_write(uint32_t address, uint32_t value) {
    uint32_t tag;
    open_afresh();
    bus.lost_address = address;
    bus.lost_value = value;
    const ecc19_error error = submit(2, "spin");
    GIVES(error ? error : ecc19_queue_collect(&queue, &tag, NULL, 0, NULL), ERROR_DISTURBED);
    GIVES(submit(2, "main"), ERROR_QUEUE_CLOSED);
    bus.lost_address = 0;
}

int main(int count, char **arguments) {
    const file image = read_file("probe");
    (void)arguments;
    GIVES(ecc19_image_parse(&probe, image.bytes, image.length), OK);
    GIVES(ecc19_open(&cluster, &pipe_bus, &bus), OK);
    cluster.budget = 50;
    if (count > 1) {
        GIVES(ecc19_load(&cluster, &probe), OK);
        GIVES(ecc19_queue_open(&queue, &cluster), ERROR_NO_QUEUE);
        return 0;
    }
    gives_each_job_its_own_result();
    bus.mute = true;
    notices_a_lost_write(ECC19_REGISTER_TAG, 1002);
    notices_a_lost_write(ECC19_REGISTER_COMMAND, ECC19_COMMAND_START);
    notices_a_lost_write(ECC19_REGISTER_COMMAND, ECC19_COMMAND_ACKNOWLEDGE);
    return 0;
}
